"""The engine's records of a hex, and of the line between two."""

from ctypes import Structure
from typing import Annotated

from deadfront.playtest.engine.names import RANGE
from deadfront.playtest.native.structs import Array, Int8, Int16, struct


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
    plateau: Int16  # the same for connected hexes of one height
    blocks_sight: bool
    bare_height: bool  # only its height blocks sight
    barrier: Int8  # Line.NO_INFANTRY_FIRE or Line.NO_FIRE
    water: bool
    road: bool
    cliff: bool
    takes_sandbags: bool
    spotters: bool


@struct
class Cell(Structure):
    """What may change on a hex."""

    unit: Int16
    sandbags: bool
    wire: bool
    cave: bool
    gas: bool
    gas_used: bool  # in this turn
    rising: Int8  # zombie figures that share the hex with the living
    mined: bool
    mines_of: Int8  # NONE if they are everyone's enemy
    mine_strength: Int8
    mines_known: bool


@struct
class Obstacle(Structure):
    cover: Annotated[Array[Int8], 3]
    handicap: Annotated[Array[Int8], 3]
    ignore_flags: int


@struct
class SightLine(Structure):
    length: int
    rows: Annotated[Array[Int8], 3 * RANGE]  # from its start
    cols: Annotated[Array[Int8], 3 * RANGE]
    parts: Annotated[Array[Int8], 3 * RANGE]  # of Line
