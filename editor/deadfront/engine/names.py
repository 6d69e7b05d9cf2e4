"""The names that the engine gives to its numbers."""

from enum import IntEnum, auto

NONE = -1  # no hex, unit, side or card
ALLIES, AXIS, THE_DEAD, DRAW = 0, 1, 2, 3  # the sides, and the other outcomes of a game
ANY_NUMBER = 999
DAYLIGHT = 6
ROUND_LIMIT = 150  # a game that lasts longer is a draw
RANGE = 8  # the longest of any unit


class Arm(IntEnum):
    INFANTRY = 0
    ARMOR = 1
    ARTILLERY = 2


class Symbol(IntEnum):
    """Sets of a die's six sides, a bit each. Two of them show infantry."""

    INFANTRY = 0b000011
    ARMOR = 0b000100
    GRENADE = 0b001000
    STAR = 0b010000
    FLAG = 0b100000


class Nature(IntEnum):
    LIVING = 0
    ZOMBIE = 1
    DOGS = 2
    RISEN = 3  # Halloween's


class RoleId(IntEnum):
    PLAIN = 0
    CONTROLLER = 1
    HANDLER = 2
    MACHINE_GUN = 3
    ANTI_TANK = 4
    TERNTADUST = 5
    VAMPHYR = 6
    ZOMBIE = 7  # as against a stray


class TerrainKind(IntEnum):
    """The kinds of terrain that have a rule beyond their figures in the catalogue."""

    PLAIN = 0
    OCEAN = 1
    BEACH = 2
    HEDGEROW = 3
    JUNGLE = 4
    MARSH = 5
    WADI = 6
    TRENCH = 7
    LAKE = 8
    FROZEN_RIVER = 9


class Obstruction(IntEnum):
    """Where an obstruction lies on a line of sight, a bit each."""

    CROSSED = 1
    LEFT = 2
    RIGHT = 4
    NO_INFANTRY_FIRE = 8
    NO_FIRE = 16


class CardKind(IntEnum):
    RECON = 0
    PROBE = 1
    ATTACK = 2
    ASSAULT = 3
    RECON_IN_FORCE = 4
    PINCER_MOVE = 5
    GENERAL_ADVANCE = 6
    DIRECT_FROM_HQ = 7
    MOVE_OUT = 8
    INFANTRY_ASSAULT = 9
    ARMOR_ASSAULT = 10
    ARTILLERY_BOMBARD = 11
    CLOSE_ASSAULT = 12
    FIREFIGHT = 13
    DIG_IN = 14
    BEHIND_ENEMY_LINES = 15
    MEDICS = 16
    FINEST_HOUR = 17
    BARRAGE = 18
    AIR_POWER = 19
    COUNTER_ATTACK = 20
    AMBUSH = 21
    # What a card or an order may amount to, though the deck has no such card.
    AIR_STRIKE = 22
    ANY_UNIT = 23
    ON_THE_MOVE = 24
    LONE_UNIT = 25  # any one unit, even for Marines


class Decision(IntEnum):
    """What a player may be asked, and what the options are. Where it may decline, NONE is among them."""

    ARRIVE = auto()  # hexes beside `place`, which is taken
    SET_ASIDE = auto()  # cards, for the commissar
    PLAY = auto()  # indices into `View.plays`; `number` have been played in this turn
    DISCARD = auto()  # the cards that a Recon has drawn
    INITIATIVE = auto()  # no or yes, as 0 or 1; `number` is the general's zone
    MISHAP = auto()  # units, to suffer the initiative's flag or grenade
    ORDER = auto()  # units; `number` is the CardKind of the order
    HEAL = auto()  # units
    STRIKE = auto()  # units, after those in `View.struck`; `number` is the CardKind
    NEXT_MOVE = auto()  # units; `number` have moved
    MOVE = auto()  # hexes for `unit`, its own among them; `View.routes` lead there
    EXIT = auto()  # no or yes, for `unit` on reaching `place`
    NEXT_BATTLE = auto()  # units
    TARGET = auto()  # units, for `unit` to attack
    OVERRUN = auto()  # the same, for its second attack
    CUT_WIRE = auto()  # no or yes
    SEAL_CAVE = auto()  # no or yes
    TAKE_GROUND = auto()  # no or yes, onto `place`; `number` is 1 if it could attack again
    AMBUSH = auto()  # no, or with the card yes: at the attacker on `place` with `number` dice
    BATTLE_BACK = auto()  # no or yes, in the same way
    REACTION_FIRE = auto()  # the same, for a machine gun
    IGNORE_FLAGS = auto()  # how many, of the `number` rolled
    RETREAT = auto()  # hexes; `View.routes` lead there
    LEAD = auto()  # zombie units to activate or packs to release; `unit` has led `number` in this turn
    RUN_PACK = auto()  # hexes, for the pack just released; `View.routes` lead there
    LOSE_CONTROL = auto()  # zombie units
    RAISE = auto()  # hexes, for `number` figures that fell on `place`
    NEXT_RISEN = auto()  # units
    STEER = auto()  # hexes, for the next step of risen that have taken `number`
    RECOVER = auto()  # no or yes, with `number` dice, in place of a move and a battle
    ATTRITION = auto()  # units, to lose a figure; `number` are still to be lost
    AVOID = auto()  # hexes with a hazard, on the way of `unit` to `place`; `View.routes` has that way


class EventKind(IntEnum):
    """What a replay tells of."""

    CHANGE = 0  # a hex looks different
    TURN = 1
    LIGHT = 2
    LAND = 3
    LOST_IN_DROP = 4
    PLAY = 5
    ROLL_FOR_ORDERS = 6
    MOVE = 7
    EXIT = 8
    DIG_IN = 9
    HEAL = 10
    ATTACK = 11
    AMBUSH = 12
    BATTLE_BACK = 13
    STRIKE = 14
    SAVE = 15
    HOLD = 16
    RETREAT = 17
    CORNERED = 18
    TAKE_GROUND = 19
    FALL = 20
    MINES = 21
    CLEAR = 22
    ICE = 23
    SEAL = 24
    REACTION_FIRE = 25
    PINNED = 26
    UNDEAD_PHASE = 27
    RELEASE = 28
    RUN_WILD = 29
    GROW = 30
    RISE = 31
    TURN_UNDEAD = 32
    OBJECTIVE = 33
    OBJECTIVE_LOST = 34
    ROLL_TO_ARRIVE = 35
    ARRIVE = 36
    WAIT = 37
    HEADQUARTERS_LOST = 38
    HEADQUARTERS_REGAINED = 39
    ROLL_FOR_ATTRITION = 40
    ATTRITION = 41
    ROLL_FOR_GAS = 42
    STAY_DEAD = 43


class EndReason(IntEnum):
    """Why a game is over."""

    MEDALS = 0
    NO_UNITS = 1
    SUDDEN_DEATH = 2
    EMPTY_DECK = 3
    BOTH_AT_ONCE = 4
    ROUND_LIMIT = 5
    ENDING = 6  # the scenario's first; its others take the numbers that follow


class EndingKind(IntEnum):
    ROUND = 0
    DESTROYED = 1
    REACHED = 2
