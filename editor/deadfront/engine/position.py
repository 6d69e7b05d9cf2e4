"""All that changes in a game: the position that both sides see, and the secrets that neither sees whole."""

from collections.abc import Iterator
from ctypes import Structure
from typing import Annotated

from deadfront.board.layout import BOARDS
from deadfront.engine.names import RANGE
from deadfront.engine.structs import Array, Int8, Int16, Int64, struct

HEXES = max(len(board.hexes) for board in BOARDS.values())
UNITS = 2 * HEXES  # the place of a fallen unit is free again only from the next turn
CARDS = 80
GOALS = 128
ARRIVALS = 512


@struct
class IndexList(Structure):
    """Units, hexes or cards."""

    count: int
    items: Annotated[Array[Int16], UNITS + 1]

    def __iter__(self) -> Iterator[int]:
        return iter(self.items[: self.count])


def append(indices: IndexList, item: int) -> None:
    indices.items[indices.count] = item
    indices.count += 1


def take(indices: IndexList, index: int) -> int:
    """Removes an item. The last takes its place."""
    indices.count -= 1
    item, indices.items[index] = indices.items[index], indices.items[indices.count]
    return item


def contains(indices: IndexList, item: int) -> bool:
    return item in indices.items[: indices.count]


def sort(indices: IndexList) -> None:
    items = indices.items
    for last in range(1, indices.count):
        index, item = last, items[last]
        while index and item < items[index - 1]:
            items[index], index = items[index - 1], index - 1
        items[index] = item


@struct
class UnitState(Structure):
    marked_by: Int64  # the big guns that have its range, a bit each
    needed_by: int  # the endings that hold once all such units are destroyed, a bit each
    id: Int16
    piece: Int16  # its index in `UnitBuilder.pieces`; units of one piece have the same values
    model: Int16  # its index in `View.reaches`, if it is living
    hex: Int16  # NONE once it is gone
    since: Int16  # the turn in which it came or went
    figures: Int16
    full: Int16  # figures that it started with
    handler: Int16  # of a pack that is waiting
    side: Int8
    arm: Int8
    nature: Int8
    role: Int8
    usual: Int8  # figures that its kind has
    medals: Int8  # for destroying it
    move: Int8
    move_and_battle: Int8
    range: Int8
    dice: Annotated[Array[Int8], RANGE + 1]  # by distance
    hit_by: Int8  # a set of Symbol
    # As in `Troops`.
    retreat_reach: Int8
    most_close_cover: Int8
    stars_hit: Annotated[Array[bool], 3]  # by arm
    spares_armor: bool
    needs_sight: bool
    ignores_cover: bool
    set_up_only: bool
    battles_on_entry: bool
    takes_ground: bool
    overruns: bool
    marks_targets: bool
    clears_obstacles: bool
    rerolls_hits: bool
    # From the scenario.
    ignores_a_flag: bool
    japanese: bool
    british: bool
    cannot_exit: bool
    werewolf: bool  # one of its figures is
    # Of the undead.
    hits_on: Int8  # a set of Symbol
    most_figures: Int8
    grows: bool
    wild: bool  # nobody controls it
    released: bool  # a pack, in this round
    # In this turn.
    order: Int8  # a CardKind, or NONE
    pace: Int8
    battle_pace: Int8  # how far it may move and still battle
    bonus: Int8  # dice
    battle_range: Int8  # what its move has left it; 0 if it may not battle
    shrugged: Int8  # hits
    move_due: bool
    battle_due: bool
    moved: bool
    has_battled: bool
    has_fired: bool  # a machine gun, out of turn
    halted: bool  # by terrain; of the risen, once they have run


@struct
class HexState(Structure):
    unit: Int16
    sandbags: bool
    wire: bool
    cave: bool
    gas: bool
    gas_used: bool  # in this turn
    rising: Int8  # zombie figures that share the hex with the living
    mined: bool
    mines_of: Int8  # NONE if they are everyone's enemy
    known_mines: Int8  # their strength, or 0 until it is revealed
    captured: bool  # a headquarters
    cost_a_card: bool  # its capture did


@struct
class Play(Structure):
    """A card as it is played."""

    card: Int8
    kind: Int8  # what it is played as
    zone: Int8  # the sections that it acts in, a bit each
    meant: Int8  # as `kind`, before the night or the lack of an arm changes it


@struct
class ArmyState(Structure):
    back: int  # the first of its two directions of retreat
    target: int  # medals
    medals: int  # with the objectives that it holds
    living: int  # units
    exits: int
    exits_needed: int
    first_hand: int
    full_hand: int
    ambushes: int  # cards to replace at the end of this turn
    cards_held: int  # as its turn began
    air_dice: int
    attrition: int  # dice
    last_play: Play
    repeats: int  # the kind of card that a Counter-Attack would make of it
    on_top: bool
    commissar: bool
    gung_ho: bool
    high_command: bool
    air_strikes: bool
    spotters: bool
    has_exits: bool
    kills_score_nothing: bool


@struct
class Position(Structure):
    round: int
    turn: int  # each player's and each phase of the undead
    first: int
    side: int  # on turn, or NONE for the undead
    winner: int
    end_reason: int
    escaped: int  # as `UnitState.needed_by`, of the units that have left by an exit
    quiet: int  # turns since a living figure fell
    visibility: int
    spare_actions: int  # of the restless risen
    contact: bool  # whether any undead have attacked
    zombies_have_attacked: bool
    roll: Annotated[Array[int], 6]  # how many dice show each side
    armies: Annotated[Array[ArmyState], 2]
    held: Annotated[Array[bool], GOALS]
    arrived: Annotated[Array[int], 3]  # the last round whose arrivals have come, by side or THE_DEAD
    waiting: Annotated[Array[Int8], ARRIVALS]  # units that have found no room
    cells: Annotated[Array[HexState], HEXES]
    unit_count: int
    units: Annotated[Array[UnitState], UNITS]  # last, so that a copy can stop at those in use


@struct
class RandomState(Structure):
    bits: Int64


@struct
class Hand(Structure):
    """A card is its index in `View.card_faces`."""

    size: int
    aside: int  # the commissar's card, which is among the rest
    cards: Annotated[Array[Int8], CARDS]


@struct
class Secrets(Structure):
    generator: RandomState
    hands: Annotated[Array[Hand], 2]
    deck: IndexList
    discards: IndexList
    mines: Annotated[Array[Int8], HEXES]  # their strengths
