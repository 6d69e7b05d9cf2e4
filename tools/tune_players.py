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
from math import exp
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from deadfront.board.layout import STANDARD
from deadfront.convert.converter import ConversionError, ConversionOptions, convert
from deadfront.engine.state import Tally
from deadfront.formats.files import load, scenario_files
from deadfront.playtest import program
from deadfront.playtest.match import Match, play_games
from deadfront.playtest.players.memory import Player, new_player
from deadfront.playtest.players.weights import DEFAULT_WEIGHTS, Weights
from deadfront.playtest.program import set_up
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.played import as_played

Vector = NDArray[np.float64]

HELD_OUT = ("2-", "5-", "15-", "24-", "25-", "9596-")  # those whose published win rates are our check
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
# These may be below 0, and move by steps of this size. The others move by a share of themselves.
SIGNED = {"ground": 0.03, "pairing": 0.03}
SHARE = 0.45
RATE = 0.05
MEDAL = 0.1  # of margin, against a win: it tells the better player sooner


def standard_boards(folder: Path) -> list[Scenario]:
    paths = [path for path in scenario_files(folder) if not path.name.startswith(HELD_OUT)]
    return [as_played(each).scenario for each in map(load, paths) if each.board is STANDARD]


def battles(folder: Path) -> list[Match]:
    """The standard boards, and every third again with its undead."""
    scenarios = standard_boards(folder)
    for scenario in scenarios[::3]:
        with suppress(ConversionError):
            scenarios.append(convert(scenario, ConversionOptions()).scenario)
    matches = [Match() for _ in scenarios]
    for match, scenario in zip(matches, scenarios, strict=True):
        set_up(match, scenario)
    return matches


def weights_at(steps: Vector) -> Weights:
    """So many steps from the present ones."""
    return {
        name: at if name in FIXED else at + SIGNED[name] * step if name in SIGNED else at * exp(SHARE * step)
        for (name, at), step in zip(DEFAULT_WEIGHTS.items(), steps.tolist(), strict=True)
    }


def allied_edge(game: Match, allies: Player, axis: Player, seed: int) -> float:
    game.players[:], game.tally = (allies, axis), Tally()
    program.call(play_games, game, seed, 0, 4)
    wins, medals = game.tally.wins, game.tally.medals
    return ((wins[0] - wins[1]) / 2 + MEDAL * (medals[0] - medals[1])) / sum(wins)


def climb(steps: Vector, games: list[Match], seconds: float) -> Vector:
    """Changes the steps, which the threads share, and returns their mean over the last third."""
    started, done, late = time.monotonic(), 0.0, []
    while done < 1:
        nudge, seed = np.random.choice((-1.0, 1.0), len(steps)), random.getrandbits(40)
        up, down = new_player(weights_at(steps + nudge)), new_player(weights_at(steps - nudge))
        edges = [
            allied_edge(game, up, down, seed) - allied_edge(game, down, up, seed)
            for game in random.sample(games, min(len(games), 4))
        ]
        steps += RATE * (1.3 - done) * nudge * np.mean(edges) / 2
        if (done := (time.monotonic() - started) / seconds) > 2 / 3:
            late.append(steps.copy())
    return np.array(late).mean(axis=0)


def main(folder: Path, minutes: float) -> None:
    steps, tables = np.zeros(len(DEFAULT_WEIGHTS)), [battles(folder) for _ in range(os.cpu_count() or 1)]
    with ThreadPoolExecutor(len(tables)) as pool:
        means = list(pool.map(lambda games: climb(steps, games, 60 * minutes), tables))
    for name, value in weights_at(np.mean(means, axis=0)).items():
        print(f'    "{name}": {float(f"{value:.2g}")},')


if __name__ == "__main__":
    main(Path(sys.argv[1]), float(sys.argv[2]))
