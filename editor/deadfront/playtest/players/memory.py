"""What an automatic player keeps from one question to the next."""

import json
from ctypes import Structure
from enum import IntEnum, auto
from functools import cache
from math import comb
from pathlib import Path
from typing import Annotated

from deadfront.engine.names import NONE, CardKind
from deadfront.engine.orders import SECTIONS
from deadfront.engine.position import HEXES, UNITS, IndexList, RandomState
from deadfront.engine.state import PlayList, RouteList
from deadfront.engine.structs import Array, Int8, Int16, Int64, struct
from deadfront.engine.tables import ENDINGS, MAP
from deadfront.playtest.players.weights import Weights, WeightTable

MAX_DICE, MAX_FIGURES = 7, 8  # beyond these, it judges the odds no better
NEAR = 2  # hexes, within which units support each other
FRONT_LINE = 4  # hexes from the enemy
_THREATS_A_HEX = 7
TABLES_FILE = Path(__file__).with_name("learned.json")  # in thousandths
TABLE_SIZE = 160


class Table(IntEnum):
    """See `learned`."""

    STEPS = 0
    COVER = auto()
    COMMAND = auto()
    SUPPORT = auto()
    DEPTH = auto()
    GROUND = auto()
    GOAL = auto()
    DANGER = auto()
    EXPOSURE = auto()
    HEAT = auto()
    CORNER = auto()
    BLOCKING = auto()
    ENDGAME = auto()
    PREY = auto()
    VICTIM = auto()
    VOLLEY = auto()
    TEAMWORK = auto()
    FOOTING = auto()
    FINISH = auto()
    FOLLOW_UP = auto()
    ERRAND = auto()
    URGENCY = auto()
    GAIN = auto()
    CARD_GAIN = auto()
    CARD_STAGE = auto()
    TEMPO = auto()
    SECTION = auto()
    SECTION_HAND = auto()
    REFUGE_GAP = auto()
    REFUGE_COVER = auto()


@struct
class UnitNotes(Structure):
    """What it makes of a unit in this turn."""

    # Of a foe.
    prize: float
    cornered: bool
    footing: int  # the cover and objective that a flag would cost it
    incoming: int  # the dice that ordered units still mean to roll at it
    aim: int  # the unit that it threatens most
    aim_tenths: int
    other_tenths: int  # its next greatest threat
    # Of a friend.
    appraised: bool
    surroundings: Int64  # a digest of what it was last appraised amid, or 0
    danger: int  # where it stands, in tenths of a die
    gain: float  # from an order
    eagerness: float  # what `learned` adds to that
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
    tables: Annotated[Array[Array[float]], len(Table), TABLE_SIZE]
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
    to_goal: Annotated[Array[Array[Int8]], 3, MAP]  # below 0 within the range of one
    to_weak: Annotated[Array[Int8], MAP]  # to a foe with one figure
    support: Annotated[Array[Int8], MAP]  # friends within two hexes
    cuts_off: Annotated[Array[Int8], MAP]  # foes that would retreat there
    boxes_in: Annotated[Array[Int8], MAP]  # friends that would
    prizes: Annotated[Array[float], MAP]  # for standing there
    pulls: Annotated[Array[float], MAP]  # for standing near the hex of an ending
    orders: Annotated[Array[float], 3]  # that the section cards in hand hold for each front
    command: Annotated[Array[Int8], 1 << SECTIONS]  # those, for a hex of these sections
    manned: Annotated[Array[int], 3]  # units on each front
    engaged: Annotated[Array[int], 3]  # those near the enemy
    arms: Annotated[Array[int], 3]  # units of each
    drive: float
    lure: float
    situation: Int64  # a digest of what bears on all its units
    experience: float  # as the weight, where the tables hold
    engaged_in_all: int
    home_row: int
    stance: int  # 0 to 2, as it has fewer figures than the enemy or more
    stage: int  # three times the medals that it lacks, and those that the enemy does; each from 0 to 2
    surveyed: bool  # whether its units still stand as `survey_friends` found them
    stakes: Annotated[
        Array[float], ENDINGS
    ]  # in medals, on each unit that an ending names; below 0 if it loses
    last_units: int  # the endings that it would win by destroying one more unit, a bit each
    holding_out: bool  # against the dead, with only the clock to beat
    rounds_left: int  # after this one
    # The unit in focus.
    targets: IndexList  # the foes that it might reach
    danger: Annotated[Array[Int16], MAP]  # the threats of the foes near it, together
    exposed: Annotated[Array[Int16], MAP]  # the same, less as far as they have other targets
    die_cost: float  # of each die that may be rolled at it
    end_risk: Annotated[Array[float], MAX_DICE + 2]  # by the dice that may be rolled at it
    unit_drive: float
    by_steps: Annotated[Array[float], FRONT_LINE + 2]  # the worth of being so far from the enemy
    heat: int  # from 0 to 4, as the foes nearby can bring more dice on others
    # Scratch.
    best: int  # the option whose worth was last returned
    steer_goal: int  # the hex that it is steering risen toward
    candidates: IndexList
    merits: Annotated[Array[float], UNITS]  # of the candidates
    struck: IndexList
    watched: int  # in training, the tables whose look-ups are noted, a bit each
    looked_up: IndexList
    plays: PlayList
    routes: RouteList


def new_player(weights: Weights) -> Player:
    player = Player.from_buffer_copy(_blank_player())
    player.weights = WeightTable(**weights)
    player.promises[:] = [weights.get(f"keep_{kind.name.lower()}", 1) for kind in CardKind]
    return player


@cache
def _blank_player() -> Player:
    player = Player(turn=NONE)
    for name, row in json.loads(TABLES_FILE.read_bytes()).items():
        player.tables[Table[name]][: len(row)] = [value / 1000 for value in row]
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
