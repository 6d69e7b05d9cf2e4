"""Tunes the automatic players' weights by self-play, and prints them for players/weights.py.

    tune_players.py FOLDER MINUTES

Two players, whose weights differ from the present ones in opposite ways, swap sides over a few of the
folder's scenarios; the weights then move a little toward the winner's. No win rate is aimed at.
"""

import os
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from deadfront.board.layout import STANDARD
from deadfront.convert.converter import ConversionError, ConversionOptions, convert
from deadfront.engine.state import Tally
from deadfront.formats.files import load, scenario_files
from deadfront.playtest import program
from deadfront.playtest.match import Match, play_games
from deadfront.playtest.players.memory import new_player
from deadfront.playtest.players.weights import DEFAULT_WEIGHTS
from deadfront.playtest.program import set_up

Vector = NDArray[np.float64]

HELD_OUT = ("2-", "5-", "15-", "24-", "25-")  # the scenarios whose published win rates are our check
FIXED = (
    "aggression",
    "drive",
    "boldness",
    "impatience",
    "activity",
    "noise",
    "dead_prize",
    "ending_attack",
    "ending_defence",
    "dash",
    "blocking",
    "hurry",
    "stalling",
    "evasion",
)
SIGNED = ("ground",)

START = np.array(list(DEFAULT_WEIGHTS.values()))
NUDGES = np.array([0 if name in FIXED else max(0.4 * abs(at), 0.005) for name, at in DEFAULT_WEIGHTS.items()])
FLOORS = np.array([-np.inf if name in SIGNED else min(at, 0.001) for name, at in DEFAULT_WEIGHTS.items()])
RATE = 0.12
MEDAL = 0.1  # of margin, against a win: it tells the better player sooner


def battles(folder: Path) -> list[Match]:
    """The standard boards, and every third again with its undead."""
    scenarios = [load(path) for path in scenario_files(folder) if not path.name.startswith(HELD_OUT)]
    scenarios = [scenario for scenario in scenarios if scenario.board is STANDARD]
    for scenario in scenarios[::3]:
        with suppress(ConversionError):
            scenarios.append(convert(scenario, ConversionOptions()).scenario)
    matches = [Match() for _ in scenarios]
    for match, scenario in zip(matches, scenarios, strict=True):
        set_up(match, scenario)
    return matches


def allied_edge(game: Match, allies: Vector, axis: Vector, seed: int) -> float:
    for side, weights in enumerate((allies, axis)):
        game.players[side] = new_player(dict(zip(DEFAULT_WEIGHTS, np.maximum(weights, FLOORS), strict=True)))
    game.tally = Tally()
    program.call(play_games, game, seed, 0, 4)
    wins, medals = game.tally.wins, game.tally.medals
    return ((wins[0] - wins[1]) / 2 + MEDAL * (medals[0] - medals[1])) / sum(wins)


def climb(weights: Vector, games: list[Match], seconds: float) -> Vector:
    """Changes the weights, which the threads share, and returns their mean over the later half."""
    started, done, late = time.monotonic(), 0.0, []
    while done < 1:
        nudge, seed = NUDGES * np.random.choice((-1, 1), len(NUDGES)), random.getrandbits(40)
        up, down = weights + nudge, weights - nudge
        edges = [
            allied_edge(game, up, down, seed) - allied_edge(game, down, up, seed)
            for game in random.sample(games, min(len(games), 4))
        ]
        weights[:] = np.maximum(weights + RATE * (1.1 - done) * nudge * np.mean(edges) / 2, FLOORS)
        if (done := (time.monotonic() - started) / seconds) > 0.5:
            late.append(weights.copy())
    return np.array(late).mean(axis=0)


def main(folder: Path, minutes: float) -> None:
    weights, tables = START.copy(), [battles(folder) for _ in range(os.cpu_count() or 1)]
    with ThreadPoolExecutor(len(tables)) as pool:
        means = list(pool.map(lambda games: climb(weights, games, 60 * minutes), tables))
    for name, value in zip(DEFAULT_WEIGHTS, np.mean(means, axis=0), strict=True):
        print(f'    "{name}": {float(f"{value:.2g}")},')


if __name__ == "__main__":
    main(Path(sys.argv[1]), float(sys.argv[2]))
