"""What an automatic player keeps from one question to the next. All worth is in medals."""

from ctypes import Structure
from enum import IntEnum, auto
from functools import cache
from math import comb
from pathlib import Path
from typing import Annotated, Any

from deadfront.engine.names import NONE
from deadfront.engine.orders import SECTIONS
from deadfront.engine.position import UNITS, IndexList, RandomState
from deadfront.engine.state import PlayList, RouteList
from deadfront.engine.structs import Array, Int8, Int16, struct
from deadfront.engine.tables import ENDINGS, MAP
from deadfront.playtest.players.weights import Weights, WeightTable

MAX_DICE, MAX_FIGURES = 7, 8  # beyond these, it judges the odds no better
FEATURES, VALUES, NEURONS = 36, 16, 32
NETWORK_FILE = Path(__file__).with_name("network.bin")  # `Player.network`, little-endian
BY_ARM, WHOLE_ARMY = 3, 6  # in `Player.forces`, after the fronts


class Topic(IntEnum):
    """What is being rated. Each has a network of its own."""

    PLAY = 0
    DISCARD = auto()
    ORDER = auto()
    NEXT_MOVE = auto()
    MOVE = auto()
    RETREAT = auto()
    NEXT_BATTLE = auto()
    TARGET = auto()
    # The parts of a position's worth.
    UNIT = auto()
    CARD = auto()
    ROLL = auto()  # what a figure or a flag changes it by; only training asks


@struct
class UnitNotes(Structure):
    """What it makes of a unit in this turn."""

    prize: float  # what its loss would mean
    kind: int  # see `kind_of_unit`
    # Of a foe.
    cornered: bool
    incoming: int  # the dice that ordered units still mean to roll at it
    # Of a friend.
    victim: int  # of its best attack, or NONE
    volley: int  # the dice of that attack
    close: bool  # whether that is a close assault
    counted: int  # its dice among the victim's `incoming`
    strike: float  # the worth of that attack
    exposure: int  # the threat where it would make it
    standing_volley: int  # the same, without a move
    standing_strike: float
    refuge: int  # the least threat that it can move to
    errand: float  # the worth of an objective, of recovering or of leading undead
    merit: float  # of an ordinary order
    stays: bool  # on the exit that it has moved to


@struct
class Force(Structure):
    """Totals over some of its units."""

    units: int
    near: int  # those close to the enemy
    dice: int  # that they could roll
    threat: int  # that could be rolled at them
    orders: int  # that the hand holds for them


@struct
class Player(Structure):
    shared: Annotated[Array[Int16], NEURONS]  # the input from the features that all options have in common
    features: Annotated[Array[Int8], FEATURES]
    topic: int
    network: Annotated[Array[Array[Array[Array[Int16]]]], len(Topic), FEATURES, VALUES, NEURONS]
    weights: WeightTable
    generator: RandomState  # its own, so that its choices never disturb the dice
    # By the sides that hit, the dice and the figures.
    kill_odds: Annotated[Array[Array[Array[float]]], 7, MAX_DICE + 1, MAX_FIGURES + 1]
    mean_hits: Annotated[Array[Array[Array[float]]], 7, MAX_DICE + 1, MAX_FIGURES + 1]
    # The board, as last surveyed.
    turn: int
    side: int
    notes: Annotated[Array[UnitNotes], UNITS]
    noted: int  # the most units that it has had notes on
    foes: IndexList
    friends: IndexList  # the living; once appraised, those that most merit an order first
    fire: Annotated[Array[Int8], MAP]  # the dice that living foes could roll at a hex without moving
    threat: Annotated[Array[Int8], MAP]  # the same, after moving
    bites: Annotated[Array[Int8], MAP]  # the same, of the undead
    contact: Annotated[Array[Int8], MAP]  # foes beside it
    cuts_off: Annotated[Array[Int8], MAP]  # whether a foe would retreat there
    to_enemy: Annotated[Array[Array[Int8]], 3, MAP]  # by arm
    to_goal: Annotated[Array[Array[Int8]], 3, MAP]  # the same, and further for a lesser goal
    to_post: Annotated[Array[Int8], MAP]  # to a hex that the enemy wants
    prizes: Annotated[Array[float], MAP]  # for standing there
    command: Annotated[Array[Int8], 1 << SECTIONS]  # orders in hand, for a hex of these sections
    forces: Annotated[Array[Force], WHOLE_ARMY + 1]
    drive: float
    lure_range: int  # hexes from which a goal draws its units
    prospects: Annotated[Array[int], 2]  # what goals offer it and the enemy; see `objectives`
    stakes: Annotated[Array[float], ENDINGS]  # on each unit that an ending names; below 0 if it loses
    last_units: int  # the endings that it would win by destroying one more unit, a bit each
    clock: int  # 1 if it wins when time runs out, and -1 if it loses
    rounds_left: int  # after this one
    holding_out: bool  # against the dead, with only the clock to beat
    # The unit in focus.
    targets: IndexList  # the foes that it might reach
    exposed: Annotated[Array[Int8], MAP]  # the threat, less as far as foes have other targets
    support: Annotated[Array[Int8], MAP]  # from friends within two hexes
    chances: Annotated[Array[Int8], MAP]  # its best attack from there next turn, as in `Reach.dice`
    kills: Annotated[Array[Int8], MAP]  # the same, on a last figure
    in_the_way: Annotated[Array[Int8], MAP]  # of a shot that a friend has planned
    # Scratch.
    options: IndexList  # of the choice being made
    worths: Annotated[Array[float], UNITS + 1]
    best: int  # the option whose worth was last returned
    steer_goal: int  # the hex that it is steering risen toward
    candidates: IndexList
    struck: IndexList
    plays: PlayList
    routes: RouteList


def new_player(weights: Weights) -> Player:
    player = Player.from_buffer_copy(_blank_player())
    player.weights = WeightTable(**weights)
    return player


@cache
def _blank_player() -> Player:
    player = Player(turn=NONE)
    network: Any = player.network
    memoryview(network).cast("B")[:] = NETWORK_FILE.read_bytes()
    for sides in range(7):
        for dice in range(MAX_DICE + 1):
            chances = [
                comb(dice, n) * sides**n * (6 - sides) ** (dice - n) / 6**dice for n in range(dice + 1)
            ]
            for figures in range(MAX_FIGURES + 1):
                player.kill_odds[sides][dice][figures] = sum(chances[figures:])
                player.mean_hits[sides][dice][figures] = sum(
                    min(n, figures) * p for n, p in enumerate(chances)
                )
    return player
