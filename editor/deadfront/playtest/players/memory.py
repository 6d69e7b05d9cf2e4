"""What an automatic player keeps from one question to the next."""

from ctypes import Structure
from functools import cache
from math import comb
from typing import Annotated

from deadfront.engine.names import NONE, CardKind
from deadfront.engine.position import HEXES, UNITS, IndexList, RandomState
from deadfront.engine.state import PlayList, RouteList
from deadfront.engine.structs import Array, Int8, Int16, struct
from deadfront.engine.tables import ENDINGS, MAP
from deadfront.playtest.players.weights import Weights, WeightTable

MAX_DICE, MAX_FIGURES = 7, 8  # beyond these, it judges the odds no better
_THREATS_A_HEX = 7


@struct
class UnitNotes(Structure):
    """What it makes of a unit in this turn."""

    # Of a foe.
    prize: float
    cornered: bool
    footing: int  # the cover and objective that a flag would cost it
    incoming: int  # the dice that ordered units still mean to roll at it
    # Of a friend.
    appraised: bool
    gain: float  # from an order
    march: float  # from an order without a battle
    strike: float  # from the battle alone
    standing_strike: float  # from a battle without a move
    goal: int  # the hex that it would move to
    victim: int  # whom it would attack from there, or NONE
    volley: int  # with how many dice
    choices: int  # the foes that it might reach


@struct
class ThreatMap(Structure):
    """The dice that a foe could bring on each hex next turn, in tenths. It holds for one piece on one hex."""

    piece: int
    hex: int
    mapped: bool
    tenths: Annotated[Array[Int8], MAP]


@struct
class Player(Structure):
    weights: WeightTable
    generator: RandomState  # its own, so that its choices never disturb the dice
    promises: Annotated[Array[float], len(CardKind)]
    # By the sides that hit, the dice and the figures.
    kill_odds: Annotated[Array[Array[Array[float]]], 7, MAX_DICE + 1, MAX_FIGURES + 1]
    mean_hits: Annotated[Array[Array[Array[float]]], 7, MAX_DICE + 1, MAX_FIGURES + 1]
    # The board, as last looked at.
    turn: int
    unit_count: int
    notes: Annotated[Array[UnitNotes], UNITS]
    threats: Annotated[Array[ThreatMap], UNITS]
    known_threats: Annotated[Array[Array[ThreatMap]], HEXES, _THREATS_A_HEX]  # a cache, by hex and piece
    foes: IndexList
    friends: IndexList  # the living
    to_enemy: Annotated[Array[Array[Int8]], 3, MAP]  # by arm
    to_goal: Annotated[Array[Array[Int8]], 3, MAP]
    prizes: Annotated[Array[float], MAP]  # for standing there
    pulls: Annotated[Array[float], MAP]  # for standing near the hex of an ending
    orders: Annotated[Array[float], 3]  # that the section cards in hand hold for each front
    drive: float
    stakes: Annotated[
        Array[float], ENDINGS
    ]  # in medals, on each unit that an ending names; below 0 if it loses
    last_units: int  # the endings that it would win by destroying one more unit, a bit each
    holding_out: bool  # against the dead, with only the clock to beat
    rounds_left: int  # after this one
    # The unit in focus.
    targets: IndexList  # the foes that it might reach
    other_hexes: IndexList  # of its friends
    danger: Annotated[Array[Int16], MAP]  # the threats of the foes near it, together
    exposed: Annotated[Array[Int16], MAP]  # the same, less as far as they have other targets
    die_cost: float  # of each die that may be rolled at it
    end_risk: Annotated[Array[float], MAX_DICE + 2]  # by the dice that may be rolled at it
    unit_drive: float
    # Scratch.
    best: int  # the option whose worth was last returned
    steer_goal: int  # the hex that it is steering risen toward
    candidates: IndexList
    merits: Annotated[Array[float], UNITS]  # of the candidates
    struck: IndexList
    plays: PlayList
    routes: RouteList


# The orders that it hopes to get from a card that it keeps.
_PROMISES = {
    CardKind.RECON: 1,
    CardKind.PROBE: 2,
    CardKind.ATTACK: 3,
    CardKind.ASSAULT: 4,
    CardKind.RECON_IN_FORCE: 3.5,
    CardKind.PINCER_MOVE: 4,
    CardKind.GENERAL_ADVANCE: 4.5,
    CardKind.DIRECT_FROM_HQ: 7,
    CardKind.MOVE_OUT: 4.5,
    CardKind.INFANTRY_ASSAULT: 3.5,
    CardKind.ARMOR_ASSAULT: 6.5,
    CardKind.ARTILLERY_BOMBARD: 1.5,
    CardKind.CLOSE_ASSAULT: 3.5,
    CardKind.FIREFIGHT: 4,
    CardKind.DIG_IN: 1.5,
    CardKind.BEHIND_ENEMY_LINES: 1.5,
    CardKind.MEDICS: 0.5,
    CardKind.FINEST_HOUR: 5,
    CardKind.BARRAGE: 3.5,
    CardKind.AIR_POWER: 3.5,
    CardKind.COUNTER_ATTACK: 4,
    CardKind.AMBUSH: 4,
    CardKind.ANY_UNIT: 1,
    CardKind.LONE_UNIT: 1,
}


def new_player(weights: Weights) -> Player:
    player = Player.from_buffer_copy(_blank_player())
    player.weights = WeightTable(**weights)
    return player


@cache
def _blank_player() -> Player:
    player = Player(turn=NONE)
    player.promises[:] = [_PROMISES.get(kind, 0) for kind in CardKind]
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
