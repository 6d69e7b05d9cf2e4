"""The names that the engine gives to its numbers."""

from enum import IntEnum

NONE = -1  # no hex, unit, side or card
ALLIES, AXIS, DRAW = 0, 1, 2
ANY_NUMBER = 999
DAYLIGHT = 6
RANGE = 8  # the longest of any unit


class Arm(IntEnum):
    INFANTRY = 0
    ARMOR = 1
    ARTILLERY = 2


class Face(IntEnum):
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


class Role(IntEnum):
    PLAIN = 0
    CONTROLLER = 1
    HANDLER = 2
    MACHINE_GUN = 3
    ANTI_TANK = 4
    TERNTADUST = 5
    VAMPHYR = 6
    WULFEN = 7


class Troop(IntEnum):
    """The kinds of troops that have a battle rule of their own."""

    PLAIN = 0
    BIG_GUN = 1
    ENGINEERS = 2
    SNIPER = 3
    FLAME_TANK = 4
    ANTI_TANK_WEAPON = 5
    MORTAR = 6
    MACHINE_GUN = 7
    HEAVY_ANTI_TANK = 8
    TIGER = 9


class Ground(IntEnum):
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


class Line(IntEnum):
    """Where an obstruction lies on a line of sight, a bit each."""

    CROSSED = 1
    LEFT = 2
    RIGHT = 4
    NO_INFANTRY_FIRE = 8
    NO_FIRE = 16


class Card(IntEnum):
    """A card in the deck is its kind times four, plus its section from its holder's left."""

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


class Deed(IntEnum):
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


class Ending(IntEnum):
    """Why a game is over."""

    MEDALS = 0
    NO_UNITS = 1
    SUDDEN_DEATH = 2
    EMPTY_DECK = 3
    BOTH_AT_ONCE = 4
    ROUND_LIMIT = 5
