"""A game's record, in three layers: the position, the view that a player gets, and the whole game."""

from ctypes import Structure, addressof, memmove, sizeof, string_at
from typing import Annotated, NamedTuple

from deadfront.engine import tables
from deadfront.engine.names import RANGE, CardKind, EndReason
from deadfront.engine.position import (
    ARRIVALS,
    CARDS,
    GOALS,
    HEXES,
    Hand,
    HexState,
    IndexList,
    Play,
    Position,
    Secrets,
    UnitState,
)
from deadfront.engine.structs import Array, Int8, Int16, Int64, struct
from deadfront.engine.tables import COLUMNS, ENDINGS, MAP, MODELS, ROWS

MARGIN = 20  # wider margins of medals are counted as this
EVENTS = 8192  # told in one turn
_PLAYS = 320


@struct
class Route(Structure):
    """The way to a hex, as its last step."""

    hex: int
    previous: int  # a route
    spent: int
    left: int
    paved: bool  # wholly on road


@struct
class RouteList(Structure):
    """What a search has found. The first is staying put."""

    count: int
    found: Annotated[Array[Route], HEXES]
    by_hex: Annotated[Array[Int16], HEXES]  # good only where that route agrees


@struct
class Detour(Structure):
    """The search for another way to `place`."""

    decision: int  # that picked the hex
    place: int
    avoided: IndexList
    unasked: int  # of those, the first so many made the safest way; the player picked the rest
    hazards: IndexList  # on the way that was found


@struct
class PlayList(Structure):
    count: int
    items: Annotated[Array[Play], _PLAYS]


@struct
class Question(Structure):
    """`names.Decision` says what each of these means for each kind."""

    decision: int
    side: int  # who is asked
    unit: int
    place: int
    number: int


@struct
class View(Position):
    """What the player who is being asked can know."""

    # The question, and what its options stand for.
    question: Question
    options: IndexList
    hand: Hand  # their own
    cards_left: int  # in the deck
    orders_left: int  # of those being given, with the one that is asked for
    plays: PlayList
    routes: RouteList
    detour: Detour
    no_detours: bool  # in a game that was saved before there were any
    ordered: IndexList  # the units that have an order in this turn
    struck: IndexList  # the targets so far of Barrage or aircraft
    # The scenario.
    rules: tables.Rules
    hex_count: int
    terrain: Annotated[Array[tables.Terrain], HEXES]
    plateaus: Annotated[Array[Int16], HEXES]  # the same for connected hexes of one height
    goal_count: int
    goals: Annotated[Array[tables.Goal], GOALS]
    ending_count: int
    endings: Annotated[Array[tables.EndingRule], ENDINGS]
    arrival_count: int
    arrivals: Annotated[Array[tables.ArrivalRule], ARRIVALS]
    card_faces: Annotated[Array[tables.CardFace], CARDS]
    card_rules: Annotated[Array[tables.OrderRule], len(CardKind)]
    card_uses: Annotated[Array[Array[tables.CardUse]], 2, len(CardKind)]  # by side
    sandbags: tables.Obstacle
    wire: tables.Obstacle
    infantry: UnitState
    # Tables.
    hex_at: Annotated[Array[Array[Int16]], ROWS, COLUMNS]  # by row, and column + 1
    lines: Annotated[Array[Array[tables.SightOffsets]], 2 * RANGE + 1, 4 * RANGE + 1]  # by offset
    distance: Annotated[Array[Array[Int8]], HEXES, MAP]
    walk: Annotated[Array[Array[Array[Int8]]], 3, HEXES, MAP]  # by arm, goal and start
    obstructions: Annotated[Array[Array[Int8]], HEXES, MAP]  # that terrain puts between two hexes
    model_count: int
    reaches: Annotated[Array[tables.Reach], MODELS]


@struct
class Tally(Structure):
    """Totals over games; see `playtest.results.Result`."""

    wins: Annotated[Array[Int64], 4]
    end_reasons: Annotated[Array[Array[Int64]], 4, EndReason.ENDING + ENDINGS]  # by winner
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
    kind: int
    piece: int  # of the unit that it is about
    start: int
    end: int
    number: int
    dice: Annotated[Array[int], 6]
    medals: Annotated[Array[int], 2]  # just before it
    play: Play  # the latest of the side on turn
    cell: HexState  # after a change


@struct
class Journal(Structure):
    kept: bool
    shown: Annotated[Array[Event], HEXES]  # the last change told of each hex
    length: int
    events: Annotated[Array[Event], EVENTS]


@struct
class Game(View):
    """Of fixed size. Each thread plays on its own copy."""

    secrets: Secrets
    # How a game starts, and what may come on later.
    start: Position
    full_deck: IndexList
    mine_markers: Annotated[Array[Int8], 9]  # their strengths
    drifts: Annotated[Array[Array[Int8]], 7, 2]  # rows and columns: a step each way, or none
    raised_zombies: UnitState
    gas_zombies: UnitState
    risen: Annotated[Array[UnitState], 2]  # by side
    # What is written down, and never read by a rule.
    tally: Tally
    journal: Journal

    def choose(self) -> int:
        """The answer of whoever sits on `question.side`: one of `options`."""
        raise NotImplementedError


class Snapshot(NamedTuple):
    """A game between two turns, in a few kilobytes. It fits any game of the same scenario."""

    position: bytes
    secrets: bytes

    @classmethod
    def of(cls, game: Game) -> "Snapshot":
        used = vars(Position)["units"].offset + game.unit_count * sizeof(UnitState)
        return cls(string_at(addressof(game), used), bytes(game.secrets))

    def restore(self, game: Game) -> None:
        memmove(addressof(game), self.position, len(self.position))
        game.secrets = Secrets.from_buffer_copy(self.secrets)
