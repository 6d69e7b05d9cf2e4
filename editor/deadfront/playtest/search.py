"""The search for an even, lively game among placements of the undead and changes to the settings.

It always plays the smallest change that may yet do, until one is sure to. It is held to a number of games
and not to a time, so it finds the same on any machine.
"""

from collections.abc import Callable, Sequence
from itertools import product
from math import log

import numpy as np

from deadfront.pieces.values import Side
from deadfront.playtest.changes import allowed_steps
from deadfront.playtest.estimate import CALIBRATION, log_odds
from deadfront.playtest.forecast import Floats, Forecast
from deadfront.playtest.placements import KILLS_THAT_MATTER, SEARCH_SEED, worth_playing
from deadfront.playtest.playing import Playtest
from deadfront.playtest.results import Result
from deadfront.scenario.model import Scenario
from deadfront.scenario.settings import Setting, rebalanced

MAX_GAMES = 12_000
_LONG_GAME = 12  # rounds; longer games count for more than one
_BATCH = 250

_AIM = log(0.53 / 0.47) / CALIBRATION  # an estimate within 3 points of even, in the players' log-odds
_KILLS_AIM = log(1.08 * KILLS_THAT_MATTER)
_FAINT, _SURE = 0.15, 0.94  # chances of meeting both aims
_MAX_STEPS, _UNDEAD_STEP = 10, 3  # a step in the undead's numbers counts as so many
_BOTH_MEDALS = 2  # both targets may rise by this much, since a longer game gives the undead their time
_FEWER = 0.9  # among changes of one size, the preference for each setting left alone

# What a step usually does, give or take: to its side's log-odds, and to the log of the undead's kills.
_USUAL = {
    "cards": (0.25, 0.1, 0.0, 0.04),
    "medals": (-0.7, 0.18, 0.13, 0.07),
    "dice": (0.0, 0.25, 0.22, 0.15),
    "move": (0.0, 0.1, 0.07, 0.1),
}
_PLACEMENT_SPREAD, _KILLS_SPREAD = 0.3, 0.3

TableCell = tuple[int, int]  # a placement, and a combination of settings


class Search:
    def __init__(self, placed: Sequence[Scenario], results: Sequence[Result], undead_too: bool) -> None:
        """`results` are from a first few games with each placement."""
        self._placed = placed
        allowed = allowed_steps(placed[0], undead_too)
        self._settings = list(allowed)
        self._steps, self._sizes = _combinations(allowed)
        usual = np.array([_USUAL[each.key] for each in allowed], np.float32).reshape(-1, 4).T
        signs = np.array([-1 if each.owner is Side.AXIS else 1 for each in allowed], np.float32)
        self._odds = Forecast(len(placed), _PLACEMENT_SPREAD, self._steps, usual[0] * signs, usual[1])
        self._kills = Forecast(len(placed), _KILLS_SPREAD, self._steps, usual[2], usual[3])
        self._playtests: dict[TableCell, Playtest] = {}
        self._games: dict[TableCell, int] = {}
        self._eligible = np.array(worth_playing(results), np.float32)[:, None]
        self._preference = _FEWER ** np.count_nonzero(self._steps, axis=1)
        for row, result in enumerate(results):
            self._learn((row, 0), result)

    def run(self, progress: Callable[[float], None]) -> tuple[int, Scenario]:
        """The placement's index, and its scenario with the settings changed."""
        spent = 0.0
        while spent < 1:
            chances = self._chances(spent)
            cell = self._smallest(chances, _FAINT + (_SURE - _FAINT) * spent**2)
            if chances[cell] >= _SURE:
                break
            if cell not in self._playtests:
                self._playtests[cell] = Playtest(self._scenario(cell))
            result = self._playtests[cell].play(_BATCH, SEARCH_SEED, self._games.get(cell, 0))
            self._learn(cell, result)
            spent += max(result.games, result.rounds / _LONG_GAME) / MAX_GAMES
            progress(min(spent, 1))
        else:
            cell = self._best_played()
        return cell[0], self._scenario(cell)

    def _scenario(self, cell: TableCell) -> Scenario:
        scenario, steps = self._placed[cell[0]], zip(self._settings, self._steps[cell[1]], strict=True)
        return rebalanced(scenario, {each: each.value(scenario) + int(step) for each, step in steps if step})

    def _learn(self, cell: TableCell, result: Result) -> None:
        self._games[cell] = self._games.get(cell, 0) + result.games
        self._odds.learn(cell, *log_odds(result.wins_of(Side.ALLIES), result.wins_of(Side.AXIS)))
        kills = result.kills + 0.05
        self._kills.learn(cell, log(kills), (0.3 + 3 / kills) / result.games)  # they come in bunches

    def _chances(self, spent: float) -> Floats:
        """Of meeting both aims. Where the undead cannot be made to matter, the liveliest will do."""
        even = (self._odds.chance_above(-_AIM) - self._odds.chance_above(_AIM)) * self._eligible
        both = even * self._kills.chance_above(_KILLS_AIM)
        if both.max() >= _FAINT * (0.2 + spent):
            return both
        liveliest = self._kills.mean[self._eligible[:, 0] > 0, 0].max()
        return even * self._kills.chance_above(min(float(liveliest) + log(0.7), _KILLS_AIM))

    def _smallest(self, chances: Floats, least: float) -> TableCell:
        """The likeliest of the smallest changes that have this chance, or nearly the best one."""
        hopeful = chances >= min(least, 0.9 * chances.max())
        size = self._sizes[hopeful.any(axis=0)].min()
        scores = np.where(hopeful & (self._sizes == size), chances * self._preference, -1)
        row, column = np.unravel_index(scores.argmax(), scores.shape)
        return int(row), int(column)

    def _best_played(self) -> TableCell:
        chances = self._chances(1)
        return max(
            (cell for cell in self._games if self._eligible[cell[0], 0]),
            key=lambda cell: (chances[cell] * _FEWER ** self._sizes[cell[1]], -abs(self._odds.mean[cell])),
        )


def _combinations(allowed: dict[Setting, list[int]]) -> tuple[Floats, Floats]:
    """The steps of each, and its size; no change comes first. The sides never gain or lose cards together."""
    owned: dict[str, list[Setting]] = {"cards": [], "medals": []}
    for each in allowed:
        owned.setdefault(each.key if isinstance(each.owner, Side) else "undead", []).append(each)
    choices = []
    for group, settings in owned.items():
        steps = product(*(sorted([0, *allowed[each]], key=abs) for each in settings))
        choices.append([each for each in steps if _is_sensible(group, each)])
    table = np.array([sum(parts, ()) for parts in product(*choices)], np.float32)
    sizes = abs(table) @ np.array([1 if isinstance(each.owner, Side) else _UNDEAD_STEP for each in allowed])
    return table[sizes <= _MAX_STEPS], sizes[sizes <= _MAX_STEPS]


def _is_sensible(group: str, steps: tuple[int, ...]) -> bool:
    if group == "undead":
        return len(steps) - steps.count(0) <= 2
    if len(steps) < 2 or steps[0] * steps[1] <= 0:
        return True
    return group == "medals" and 0 < min(steps) <= _BOTH_MEDALS
