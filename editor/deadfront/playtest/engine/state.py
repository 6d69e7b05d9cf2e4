"""Everything about a battle, in one record of fixed size. Each thread plays on its own copy."""

from ctypes import Structure
from typing import Annotated

from deadfront.board.layout import BOARDS
from deadfront.playtest.engine.hexes import Cell, Obstacle, SightLine, Terrain
from deadfront.playtest.engine.names import RANGE, Card
from deadfront.playtest.native.structs import Array, Int8, Int16, Int64, struct
from deadfront.playtest.players.style import Style

HEXES = max(len(board.hexes) for board in BOARDS.values())
MAP = 256  # a table by hex, padded so that whole tables are added with vector instructions
UNITS = 2 * HEXES  # the place of a fallen unit is free again only from the next turn
CARDS = 80
OBJECTIVES = 128
DROPS = 256
MARGIN = 20  # wider margins of medals are counted as this
MOST_DICE, MOST_FIGURES = 7, 8  # beyond these, the players judge the odds no better
EVENTS = 8192  # told in one turn


@struct
class Unit(Structure):
    id: int
    looks: int  # which of the set-up's pieces shows it
    hex: int  # NONE once it is gone
    side: int
    arm: int
    nature: int
    role: int
    troop: int
    figures: int
    full: int  # figures that it started with
    usual: int  # figures that its kind has
    medals: int  # for destroying it
    move: int
    move_and_battle: int
    range: int
    retreat_reach: int  # hexes a flag, at most
    dice: Annotated[Array[Int8], RANGE + 1]  # by distance
    needs_sight: bool
    battles_on_entry: bool
    takes_ground: bool
    overruns: bool
    ignores_a_flag: bool
    japanese: bool
    british: bool
    cannot_exit: bool
    werewolf: bool  # one of its figures is
    wild: bool  # undead that nobody controls
    master: int  # its controller or handler
    released: bool  # a pack, in this round
    ranged_by: Int64  # the big guns that have its range, a bit each
    shrugged: int  # hits in this turn
    has_fired: bool  # a machine gun, in this turn
    since: int  # the turn in which it came or went
    # Its order in this turn.
    order: int  # a Card, or NONE
    pace: int
    battle_pace: int  # how far it may move and still battle
    bonus: int  # dice
    battle_range: int  # what its move has left it; 0 if it may not battle
    moved: bool
    has_battled: bool
    halted: bool  # by terrain; of the risen, once they have run
    # What the players make of it.
    threat_from: int  # the hex for which its row of `Outlook.threats` was worked out
    prize: float
    cornered: bool
    footing: int  # the cover and objective that a flag would cost it
    incoming: int  # the dice that ordered units still mean to roll at it in this turn
    appraised: int  # the turn for which the rest hold
    gain: float  # from an order
    march: float  # from an order without a battle
    strike: float  # from the battle alone
    standing_strike: float  # from a battle without a move
    goal: int  # the hex that it would move to
    victim: int  # whom it would attack from there, or NONE
    volley: int  # with how many dice
    choices: int  # the foes that it might reach


@struct
class Objective(Structure):
    side: int
    worth: int
    needed: int
    permanent: bool
    majority: bool
    sole_control: bool
    last_to_occupy: bool
    turn_start: bool
    sudden_death: bool
    held: bool
    rival: int  # the same medal, for the other side
    size: int
    hexes: Annotated[Array[Int16], HEXES]


@struct
class Drop(Structure):
    unit: Unit
    target: int
    scatter: int


@struct
class CardRule(Structure):
    units: int  # that it orders
    each_section: bool
    arm: int  # or NONE for any
    bonus: int
    on_the_move: int
    gung_ho: bool  # whether Marines order one more
    promise: float  # what the players hope to get from it, in orders


@struct
class Play(Structure):
    """A card as it is played."""

    card: int
    kind: int  # what it amounts to
    repeats: int  # what a Counter-Attack would make of it
    zone: int  # the sections that it acts in
    worth: float


@struct
class Army(Structure):
    back: int  # the first of its two directions of retreat
    on_top: bool
    target: int  # medals
    medals: int  # with the objectives that it holds
    living: int  # units
    exits: int
    exits_needed: int
    first_hand: int
    full_hand: int
    held: int
    hand: Annotated[Array[Int8], CARDS]
    aside: int  # the commissar's card
    ambushes: int  # cards to replace at the end of this turn
    last_play: Play
    commissar: bool
    gung_ho: bool
    high_command: bool
    air_strikes: bool
    spotters: bool
    has_exits: bool
    air_dice: int
    style: Style


@struct
class Rules(Structure):
    overlord: bool
    breakthrough: bool
    reshuffle: bool
    desert: bool
    infantry_exits_double: bool
    light_rolled_by: int  # a side, or NONE
    dusk: bool
    battle_back: bool
    exposed_artillery: bool
    halloween: bool
    restless_risen: bool
    undead: bool  # whether there are or may be any
    machine_guns: bool
    first: int  # a side, or NONE for each in turn


@struct
class Route(Structure):
    """The way to a hex, as its last step."""

    hex: int
    previous: int  # a route
    next: int  # filled in for the route that is taken
    spent: int
    left: int
    paved: bool  # wholly on road


@struct
class Outlook(Structure):
    """The board as the player on turn sees it."""

    foe_count: int
    foes: Annotated[Array[Int16], UNITS]
    friend_count: int
    friends: Annotated[Array[Int16], UNITS]  # the living
    target_count: int
    targets: Annotated[Array[Int16], UNITS]  # the foes that the unit in hand might reach
    threats: Annotated[Array[Array[Int8]], UNITS, MAP]  # tenths of a die, by unit and hex
    danger_count: int
    dangers: Annotated[Array[Int16], UNITS]  # the foes near the unit in hand
    discounts: Annotated[Array[Int16], UNITS]  # off their threats, for having other targets
    to_enemy: Annotated[Array[Array[Int8]], 3, MAP]  # by arm
    to_goal: Annotated[Array[Array[Int8]], 3, MAP]
    prizes: Annotated[Array[float], MAP]  # for standing there
    orders: Annotated[Array[float], 3]  # that the section cards in hand hold for each front
    drive: float
    fear: float  # of each die, by the unit in hand
    dread: Annotated[Array[float], MOST_DICE + 2]  # of its end, by the dice that may be rolled at it
    urge: float  # its drive
    target: int  # of the best attack last looked for
    pick_count: int
    picks: Annotated[Array[Int16], UNITS]  # the units that the card in hand would order or strike
    candidate_count: int
    candidates: Annotated[Array[Int16], UNITS]
    merits: Annotated[Array[float], UNITS]  # of the candidates
    play: Play  # the best so far


@struct
class Tally(Structure):
    """Totals over games; see `results.Result`."""

    wins: Annotated[Array[Int64], 3]
    medals: Annotated[Array[Int64], 2]
    margins: Annotated[Array[Int64], 2 * MARGIN + 1]
    rounds: Int64
    deaths: Annotated[Array[Int64], HEXES]
    roaming: Annotated[Array[Int64], HEXES]
    contacts: Int64
    contact_rounds: Int64
    undead_kills: Annotated[Array[Int64], 2]
    friendly_fire: Annotated[Array[Int64], 2]
    undead_raised: Int64
    undead_destroyed: Int64


@struct
class Event(Structure):
    deed: int
    looks: int  # of the unit that it is about
    start: int
    end: int
    number: int
    dice: Annotated[Array[Int8], 6]
    medals: Annotated[Array[int], 2]  # just before it
    cell: Cell  # after a change


@struct
class Journal(Structure):
    kept: bool
    shown: Annotated[Array[Int64], HEXES]  # a digest of each hex as last told
    length: int
    events: Annotated[Array[Event], EVENTS]


@struct
class Game(Structure):
    # The game in play.
    random: Int64
    roll: Annotated[Array[int], 6]  # how many dice show each side
    round: int
    turn: int  # each player's and each phase of the undead
    first: int
    side: int  # on turn, or NONE for the undead
    winner: int
    ending: int
    quiet: int  # turns since a living figure fell
    visibility: int
    contact: bool  # whether any undead have attacked
    zombies_have_attacked: bool
    spare_actions: int  # of the restless risen
    armies: Annotated[Array[Army], 2]
    deck_size: int
    discarded: int
    deck: Annotated[Array[Int8], CARDS]
    discards: Annotated[Array[Int8], CARDS]
    ordered_count: int
    ordered: Annotated[Array[Int16], UNITS]
    unit_count: int
    units: Annotated[Array[Unit], UNITS]
    cells: Annotated[Array[Cell], HEXES]
    route_count: int
    routes: Annotated[Array[Route], HEXES]
    route_to: Annotated[Array[Int16], HEXES]  # good only where that route agrees
    prey_count: int
    prey: Annotated[Array[Int16], UNITS]
    noise: Annotated[Array[Int64], 2]
    outlook: Outlook
    tally: Tally
    # The scenario.
    rules: Rules
    hex_count: int
    terrain: Annotated[Array[Terrain], HEXES]
    objective_count: int
    objectives: Annotated[Array[Objective], OBJECTIVES]
    drop_count: int
    drops: Annotated[Array[Drop], DROPS]
    card_count: int
    cards: Annotated[Array[Int8], CARDS]
    card_rules: Annotated[Array[CardRule], len(Card)]
    first_armies: Annotated[Array[Army], 2]
    first_unit_count: int
    first_units: Annotated[Array[Unit], HEXES]
    first_cells: Annotated[Array[Cell], HEXES]
    sandbags: Obstacle
    wire: Obstacle
    infantry: Unit
    raised_zombies: Unit
    gas_zombies: Unit
    risen: Annotated[Array[Unit], 2]  # by side
    # Tables.
    mine_markers: Annotated[Array[Int8], 9]  # their strengths
    drifts: Annotated[Array[Array[Int8]], 7, 2]  # rows and columns: a step each way, or none
    hex_at: Annotated[Array[Array[Int16]], 17, 53]  # by row, and column + 1
    lines: Annotated[Array[Array[SightLine]], 2 * RANGE + 1, 4 * RANGE + 1]  # by offset
    distance: Annotated[Array[Array[Int8]], HEXES, MAP]
    walk: Annotated[Array[Array[Array[Int8]]], 3, HEXES, MAP]  # by arm, goal and start
    screens: Annotated[Array[Array[Int8]], HEXES, MAP]  # what terrain puts between two hexes, as Line
    kill_odds: Annotated[Array[Array[Array[float]]], 7, MOST_DICE + 1, MOST_FIGURES + 1]
    mean_hits: Annotated[Array[Array[Array[float]]], 7, MOST_DICE + 1, MOST_FIGURES + 1]
    journal: Journal
