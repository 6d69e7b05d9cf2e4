"""Fills the automatic players' tables by self-play, and writes them to players/learned.json.

    train_players.py FOLDER MINUTES

Each choice is made twice with noise, and the second is played. What follows, less the luck of the dice, is
regressed on how the two differed. So the tables learn what a choice causes, and no win rate is aimed at.
"""

import json
import os
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from ctypes import Structure
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import numba
import numpy as np
from tune_players import standard_boards

from deadfront.engine.board import is_alive
from deadfront.engine.chance import count_sides, showing
from deadfront.engine.decisions import consult
from deadfront.engine.distances import fill_tables
from deadfront.engine.endings import is_over
from deadfront.engine.firepower import dice_if_seen
from deadfront.engine.game import play_turn
from deadfront.engine.journal import note
from deadfront.engine.names import ALLIES, AXIS, NONE, CardKind, Decision, EventKind
from deadfront.engine.position import UnitState
from deadfront.engine.setup.game import lay_out_game
from deadfront.engine.structs import Array, Int16, struct
from deadfront.playtest.match import Match, begin_match
from deadfront.playtest.native.library import CompiledLibrary
from deadfront.playtest.players.automatic import choose
from deadfront.playtest.players.hand import play_worth
from deadfront.playtest.players.learned import for_order, look_up
from deadfront.playtest.players.memory import (
    MAX_DICE,
    MAX_FIGURES,
    TABLE_SIZE,
    TABLES_FILE,
    Player,
    Table,
    new_player,
)
from deadfront.playtest.players.orders import merit_now
from deadfront.playtest.players.positions import refuge_worth, standing_worth
from deadfront.playtest.players.targets import attack_worth
from deadfront.playtest.players.weights import DEFAULT_WEIGHTS
from deadfront.rules.hunt import leaders_of
from deadfront.scenario.model import Scenario

ENTRIES = len(Table) * TABLE_SIZE
SAMPLES, LOOK_UPS, TURNS = 4096, 48, 512
NOISE = 0.15
WOUND = 0.7  # the part of a unit's medal that goes with its figures
WIN = 0.5  # medals
SOONEST, LATEST = 3, 9  # turns after a choice, over which the lead is averaged
MEDAL = 1.5  # in the players' measure of worth
RIDGE = 100_000  # an entry is halved toward 0 if it has only so many samples
OUTLIER = 2.0  # medals
ROUNDS = 5


@struct
class Sample(Structure):
    """The choice that was played, less the one that was not."""

    outcome: float
    worth: float
    signs: Annotated[Array[float], 8]  # of what is to follow whichever is played
    turn: int
    side: int
    unplayed: int  # how many of the entries, at the front, are those of the other
    count: int
    entries: Annotated[Array[Int16], LOOK_UPS]


@struct
class Lesson(Match):
    luck: float  # the Allies', in medals
    leads: Annotated[Array[float], TURNS]  # theirs after each turn, less luck
    sample_count: int
    samples: Annotated[Array[Sample], SAMPLES]


def watched_look_up(player: Player, table: int, index: int) -> float:
    """Notes the entry, if its table is watched."""
    if player.watched >> table & 1:
        player.looked_up.items[player.looked_up.count] = table * TABLE_SIZE + index
        player.looked_up.count += 1
    return player.tables[table][index]


def _tables(first: int, last: int) -> int:
    return (2 << last) - (1 << first)


def _watch(game: Lesson, player: Player, option: int, victim: int) -> float:
    """The worth of an option, with its look-ups noted."""
    decision, unit = game.question.decision, game.units[max(game.question.unit, 0)]
    if decision == Decision.PLAY:
        player.watched = _tables(Table.CARD_GAIN, Table.SECTION_HAND)
        return play_worth(game, player, game.plays.items[option])
    player.watched = _tables(Table.STEPS, Table.REFUGE_COVER)
    if decision == Decision.ORDER:
        for_order(game, player, game.units[option])
        return merit_now(game, player, option, game.question.number)
    if decision == Decision.RETREAT:
        return refuge_worth(game, player, unit, option)
    place, worth = unit.hex + 0, 0.0
    if decision == Decision.MOVE:
        place, worth = option, standing_worth(game, player, unit, option)
    if victim != NONE:
        dice = dice_if_seen(game, unit, place, game.units[victim])
        worth += attack_worth(game, player, unit, place, game.units[victim], dice)
    return worth


def _try(game: Lesson, player: Player, sign: int) -> int:
    """Makes a noisy choice, and adds it to the sample or takes it off."""
    moving, notes = game.question.decision == Decision.MOVE, player.notes[max(game.question.unit, 0)]
    player.weights.noise = NOISE
    option = choose(game, player)
    player.weights.noise = 0.0
    marked = notes.volley if moving else 0
    if marked:
        player.notes[notes.victim].incoming -= marked
    if option != NONE:
        worth = _watch(game, player, option, notes.victim if moving else option)
        game.samples[game.sample_count].worth += sign * worth
        game.samples[game.sample_count].signs[7] += min(worth, 3.0) * (
            game.question.decision == Decision.PLAY
        )
    if marked and sign > 0:
        player.notes[notes.victim].incoming += marked
    player.watched = 0
    return option


def _is_taught(game: Lesson) -> bool:
    decision = game.question.decision
    if decision == Decision.ORDER:
        return game.options.count > 2 and game.question.number != CardKind.DIG_IN
    aims = decision == Decision.TARGET or decision == Decision.OVERRUN
    others = decision == Decision.PLAY or decision == Decision.MOVE or decision == Decision.RETREAT
    return (aims and game.options.count > 2) or (others and game.options.count > 1)


def _read_signs(game: Lesson, sample: Sample) -> None:
    player, signs, sign = game.players[game.side], sample.signs, 1 if game.question.side == game.side else -1
    for index in range(len(signs)):
        signs[index] = 0.0
    signs[0], signs[1] = sign, sign * (game.question.decision == Decision.PLAY)
    for index in range(game.ordered.count):
        signs[2] += sign * min(player.notes[game.ordered.items[index]].strike, 1.0)
    for index in range(player.foes.count):
        signs[3] += sign * player.notes[player.foes.items[index]].aim_tenths / 30
    signs[4] = sign * player.engaged_in_all
    signs[5] = sign * (player.friends.count - player.foes.count)
    signs[6] = sign * (game.armies[game.side].medals - game.armies[1 - game.side].medals)


def explore(game: Lesson) -> int:
    player, decision = game.players[game.question.side], game.question.decision
    if game.sample_count == SAMPLES or not _is_taught(game):
        return choose(game, player)
    if decision == Decision.PLAY or decision == Decision.ORDER:
        choose(game, player)  # appraises the units, with no noise
    sample = game.samples[game.sample_count]
    sample.worth, player.looked_up.count = 0.0, 0
    _read_signs(game, sample)
    other = _try(game, player, -1)
    sample.unplayed = player.looked_up.count
    option = _try(game, player, 1)
    if option != other and min(option, other) != NONE and abs(sample.worth) < 4 * NOISE:
        sample.turn, sample.side, sample.count = game.turn, game.question.side, player.looked_up.count
        for index in range(sample.count):
            sample.entries[index] = player.looked_up.items[index]
        game.sample_count += 1
    return option


def note_luck(game: Lesson, kind: int, unit: UnitState, end: int, hits: int) -> None:
    """In place of the journal. The faces that hit are taken to be the usual ones."""
    if kind == EventKind.ATTACK or kind == EventKind.AMBUSH or kind == EventKind.STRIKE:
        target, odds = game.units[game.cells[end].unit], game.players[0]
        sides, figures = count_sides(target.hit_by), min(target.figures, MAX_FIGURES)
        dice, usual = min(showing(game, 0b111111), MAX_DICE), min(showing(game, target.hit_by), figures)
        luck = WOUND * (usual - odds.mean_hits[sides][dice][figures]) / target.full
        luck += (1 - WOUND) * ((usual == figures) - odds.kill_odds[sides][dice][figures])
        game.luck += luck * target.medals * (1 if target.side == AXIS else -1)


def _lead(game: Lesson) -> float:
    lead = game.armies[ALLIES].medals - game.armies[AXIS].medals - game.luck
    for index in range(game.unit_count):
        unit = game.units[index]
        if is_alive(unit):
            lead += WOUND * unit.medals * (1 - unit.figures / unit.full) * (1 if unit.side == AXIS else -1)
    return lead + WIN * ((game.winner == ALLIES) - (game.winner == AXIS))


def _outcome(game: Lesson, turn: int) -> float:
    """The first turns count in full: any discount on the enemy's reply would teach rashness."""
    total = 0.0
    for later in range(turn + SOONEST, turn + LATEST):
        total += game.leads[min(later, game.turn)]
    return total / (LATEST - SOONEST) - game.leads[turn - 1]


def play_lessons(game: Lesson, seed: int, count: int) -> None:
    game.sample_count = 0
    for number in range(count):
        first, game.luck = game.sample_count, 0.0
        begin_match(game, seed, number)
        for turn in range(game.turn + 1):
            game.leads[turn] = _lead(game)
        while not is_over(game):
            play_turn(game)
            game.leads[game.turn] = _lead(game)
        for index in range(first, game.sample_count):
            sample = game.samples[index]
            sample.outcome = _outcome(game, sample.turn) * (1 if sample.side == ALLIES else -1)


PROGRAM = CompiledLibrary(
    [fill_tables, play_lessons], {consult: explore, look_up: watched_look_up, note: note_luck}
)


@numba.njit(nogil=True)
def add_evidence(samples: Any, tables: Any, gram: Any, moments: Any) -> None:
    """For least squares, of what the worth without the tables leaves unexplained."""
    row = np.zeros(ENTRIES)
    for sample in samples:
        entries = np.unique(sample.entries[: sample.count])
        for index in range(sample.count):
            row[sample.entries[index]] += 1 if index >= sample.unplayed else -1
        entries = entries[row[entries] != 0]
        unexplained = 2 * MEDAL * sample.outcome - sample.worth + (row[entries] * tables[entries]).sum()
        for one in entries:
            moments[one] += row[one] * unexplained
            for other in entries:
                gram[one, other] += row[one] * row[other]
        row[entries] = 0


def new_lesson(scenario: Scenario) -> Lesson:
    lesson = Lesson()
    lay_out_game(lesson, scenario, leaders_of(scenario))
    lesson.players[:] = [new_player(DEFAULT_WEIGHTS)] * 2
    PROGRAM.call(fill_tables, lesson)
    return lesson


def gather(lessons: list[Lesson], tables: Any, seconds: float) -> tuple[Any, Any]:
    gram, moments = np.zeros((ENTRIES, ENTRIES), np.float32), np.zeros(ENTRIES)
    deadline = time.monotonic() + seconds
    for lesson in lessons:
        for player in lesson.players:
            np.frombuffer(player.tables)[:] = tables
    while time.monotonic() < deadline:
        lesson = random.choice(lessons)
        PROGRAM.call(play_lessons, lesson, random.getrandbits(31), 24)
        samples = np.frombuffer(lesson.samples, np.dtype(Sample))[: lesson.sample_count]
        signs = np.column_stack((samples["signs"], samples["side"], 1 - samples["side"]))
        expected = signs @ np.linalg.lstsq(signs.T @ signs, signs.T @ samples["outcome"])[0]
        samples["outcome"] = np.clip(samples["outcome"] - expected, -OUTLIER, OUTLIER)
        add_evidence(samples, tables, gram, moments)
    return gram, moments


def solve(gram: Any, moments: Any) -> Any:
    seen, tables = np.flatnonzero(gram.diagonal()), np.zeros(ENTRIES)
    tables[seen] = np.linalg.solve(gram[np.ix_(seen, seen)] + RIDGE * np.eye(len(seen)), moments[seen])
    return tables


def write(tables: Any, path: Path) -> None:
    rows = np.rint(1000 * tables).astype(int).reshape(len(Table), TABLE_SIZE)
    lines = [f'"{table.name}": {json.dumps(np.trim_zeros(rows[table], "b").tolist())}' for table in Table]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def main(folder: Path, minutes: float) -> None:
    lessons, jobs = [new_lesson(each) for each in standard_boards(folder)], os.cpu_count() or 1
    shares = [lessons[job::jobs] for job in range(min(jobs, len(lessons)))]
    gram, moments, tables = np.zeros((ENTRIES, ENTRIES)), np.zeros(ENTRIES), np.zeros(ENTRIES)
    with ThreadPoolExecutor(jobs) as pool:
        for _ in range(ROUNDS):
            for more, sums in pool.map(partial(gather, tables=tables, seconds=60 * minutes / ROUNDS), shares):
                gram, moments = gram + more, moments + sums
            tables = solve(gram, moments)
    write(tables, TABLES_FILE)


if __name__ == "__main__":
    main(Path(sys.argv[1]), float(sys.argv[2]))
