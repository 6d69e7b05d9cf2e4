"""The records of what a scenario fixes for all its games."""

from ctypes import Structure
from typing import Annotated

from deadfront.engine.names import RANGE
from deadfront.engine.position import HEXES, UnitState
from deadfront.engine.structs import Array, Int8, Int16, struct

MAP = 256  # a table by hex, padded so that whole tables are added with vector instructions
ROWS, COLUMNS = 17, 53  # of the largest boards, with a column off each side
ENDINGS = 20
MODELS = 10  # kinds of living unit whose reach is tabled; any more share the table of one of their arm


@struct
class Terrain(Structure):
    """What never changes on a hex."""

    row: Int8
    col: Int8
    sections: Int8  # a bit each, from the bottom player's left
    ground: Int8
    near: Annotated[Array[Int16], 6]  # by direction
    cost: Annotated[Array[Array[Int8]], 3, 6]  # of leaving, by arm and direction; 0 if barred
    impassable: Annotated[Array[bool], 3]  # by arm
    stops: Annotated[Array[bool], 3]
    no_battle_on_entry: Annotated[Array[bool], 3]
    handicap: Annotated[Array[Int8], 3]
    cover: Annotated[Array[Array[Int8]], 2, 3]  # by the defender's side and the attacker's arm
    height_cover: Annotated[Array[Int8], 3]  # only against lower ground, or from outside a wadi
    ignore_flags: Annotated[Array[Array[Int8]], 2, 3]  # by side and arm
    exit: Annotated[Array[bool], 2]  # by side
    elevation: Int8
    blocks_sight: bool
    bare_height: bool  # only its height blocks sight
    barrier: Int8  # Obstruction.NO_INFANTRY_FIRE or Obstruction.NO_FIRE
    water: bool
    road: bool
    cliff: bool
    takes_sandbags: bool
    spotters: bool
    headquarters: Annotated[Array[bool], 2]  # by side
    recovery: Int8  # dice, or NONE for one a card
    endings: int  # those that reaching it may bring about, a bit each


@struct
class Obstacle(Structure):
    cover: Annotated[Array[Int8], 3]
    handicap: Annotated[Array[Int8], 3]
    ignore_flags: int


@struct
class SightOffsets(Structure):
    length: int
    rows: Annotated[Array[Int8], 3 * RANGE]  # from its start
    cols: Annotated[Array[Int8], 3 * RANGE]
    parts: Annotated[Array[Int8], 3 * RANGE]  # of Obstruction


@struct
class Moves(Structure):
    count: Int16
    battling: Int16  # so many, at the front, leave it its battle
    hexes: Annotated[Array[Int16], 62]


@struct
class Reach(Structure):
    """What a kind of unit can do on an empty board. Dice are those without a move, plus 8 times the most."""

    unit: UnitState
    moves: Annotated[Array[Moves], HEXES]
    dice: Annotated[Array[Array[Int8]], HEXES, MAP]  # by its hex and the target's
    dice_at: Annotated[Array[Array[Int8]], HEXES, MAP]  # by the target's hex and its own


@struct
class Goal(Structure):
    """An objective or a sudden death, for one side."""

    id: int
    side: int
    worth: int
    needed: int
    permanent: bool
    majority: bool
    sole_control: bool
    last_to_occupy: bool
    turn_start: bool
    sudden_death: bool
    rival: int  # the same medal, for the other side
    size: int
    hexes: Annotated[Array[Int16], HEXES]


@struct
class ArrivalRule(Structure):
    """One unit of a paradrop, or an arrival on one hex."""

    unit: UnitState
    owner: int  # a side, or THE_DEAD
    hex: int
    first: int  # round; 0 is before the first turn
    every: int
    last: int
    roll: int  # a set of Symbol, or 0 for no roll
    scatter: int  # random steps, or NONE if it is not dropped
    gas: bool


@struct
class EndingRule(Structure):
    kind: int
    winner: int  # a side, THE_DEAD, or NONE for the side with more medals
    round: int
    by: int  # a side, or THE_DEAD


@struct
class CardFace(Structure):
    kind: int
    section: int  # from its holder's left


@struct
class CardUse(Structure):
    """What the scenario lets one side do with a kind of card."""

    banned: bool
    as_itself: bool
    substitute: int  # a CardKind, or NONE


@struct
class OrderRule(Structure):
    units: int  # that it orders
    each_section: bool
    arm: int  # or NONE for any
    bonus: int
    on_the_move: int
    gung_ho: bool  # whether Marines order one more


@struct
class Rules(Structure):
    # Each is on when the house-rule switch of its name is.
    battle_back: bool
    exposed_artillery: bool
    halloween: bool
    restless_risen: bool
    # The rest are filled in by `setup.game`.
    overlord: bool
    breakthrough: bool
    reshuffle: bool
    desert: bool
    infantry_exits_double: bool
    light_rolled_by: int  # a side, or NONE
    dusk: bool
    undead: bool  # whether there are or may be any
    dead_side: int  # in a game against the dead, or NONE
    zombies_led: int  # units, by one controller
    packs_led: int
    rises_on: int  # from the gas, a set of Symbol
    machine_guns: bool
    first: int  # a side, or NONE for each in turn
