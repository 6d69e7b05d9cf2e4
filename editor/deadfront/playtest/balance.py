"""Finding an even game: among the placements of the undead, and among small changes.

The best of many short trials owes something to luck, so every figure that is reported comes from fresh seeds.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from deadfront.convert.converter import Conversion, ConversionOptions, alternatives
from deadfront.pieces.values import Side
from deadfront.playtest.changes import BalanceChange, changes
from deadfront.playtest.playing import Playtest
from deadfront.playtest.results import Progress, Result, Suggestion
from deadfront.rules.checker import check
from deadfront.scenario.model import Scenario
from deadfront.wording import counted

EVEN = 0.05  # a lean no greater than this needs no mending
_SEARCH_SEED, _CONFIRMING_SEED = 101, 102
_PLACEMENTS = 24
_STAGES = ((200, 8), (600, 3), (1500, 1))  # the games that each plays, and how many go through
_CHANGE_STAGES = ((400, 1),)
_NOTICEABLE = 0.02
_CONFIRMING_GAMES = 1500
_KILLS_THAT_MATTER = 2.0  # figures a game
_IDLENESS = 0.2  # undead that kill nobody are as bad as leaning this much further

_Stages = Sequence[tuple[int, int]]
_Cost = Callable[[Result], float]


class Balanced(NamedTuple):
    conversion: Conversion
    result: Result


class _Search:
    """Plays games, and reports progress toward the number expected."""

    def __init__(self, progress: Progress | None, expected: int) -> None:
        self._progress, self._expected, self._played = progress, expected, 0

    def play(self, playtest: Playtest, games: int, seed: int, start: int = 0) -> Result:
        result = playtest.play(games, seed, start, progress=lambda done: self._report(done * games))
        self._played += games
        return result

    def _report(self, games: float) -> None:
        if self._progress:
            self._progress(min((self._played + games) / self._expected, 1.0))

    def best(self, scenarios: Sequence[Scenario], stages: _Stages, cost: _Cost) -> tuple[int, Result]:
        """The index of the one that comes through every stage, and its result on fresh seeds."""
        playtests = [Playtest(scenario) for scenario in scenarios]
        results = dict.fromkeys(range(len(scenarios)), Result())
        for games, through in stages:
            if len(results) > through:
                for index, result in results.items():
                    results[index] = result + self.play(playtests[index], games, _SEARCH_SEED, result.games)
                results = dict(sorted(results.items(), key=lambda entry: cost(entry[1]))[:through])
        [index] = results
        return index, self.play(playtests[index], _CONFIRMING_GAMES, _CONFIRMING_SEED)


def _games_in(stages: _Stages, entrants: int) -> int:
    total = _CONFIRMING_GAMES
    for games, through in stages:
        total += games * entrants * (entrants > through)
        entrants = min(entrants, through)
    return total


def _kills(result: Result) -> float:
    return result.per_game(result.undead_kills.total())


def _placement_cost(result: Result) -> float:
    return result.estimate.lean + _IDLENESS * max(1 - _kills(result) / _KILLS_THAT_MATTER, 0)


def balanced_conversion(
    scenario: Scenario, request: ConversionOptions, progress: Progress | None = None
) -> Balanced:
    """The placement in which the undead matter and the result is nearest even. Raises Refusal."""
    conversions = list(islice(alternatives(scenario, request), _PLACEMENTS))
    search = _Search(progress, _games_in(_STAGES, len(conversions)))
    index, result = search.best([each.scenario for each in conversions], _STAGES, _placement_cost)
    report = [
        *conversions[index].report,
        f"Playtested {counted(len(conversions), 'placement')} and took the one nearest even.",
        f"{result.summary} The undead kill {_kills(result):.1f} figures a game.",
    ]
    if result.estimate.lean > 2 * EVEN:
        report.append("It is still lopsided: the playtester can suggest changes to cards, medals and units.")
    return Balanced(Conversion(conversions[index].scenario, report), result)


def suggestions(scenario: Scenario, progress: Progress | None = None) -> list[Suggestion]:
    """The best change of each kind that evens it and breaks no rule, best first; none if it is even."""
    first_look = _Search(progress, 10 * _CONFIRMING_GAMES)
    before = first_look.play(Playtest(scenario), _CONFIRMING_GAMES, _CONFIRMING_SEED)
    if before.estimate.lean <= EVEN:
        return []
    kinds = _legal_changes(scenario, before)
    expected = sum(_games_in(_CHANGE_STAGES, len(rivals)) for rivals in kinds)
    search = _Search(progress and (lambda done: progress(0.1 + 0.9 * done)), expected)
    found = []
    for rivals in kinds:
        index, after = search.best([each.edit(scenario) for each in rivals], _CHANGE_STAGES, _change_cost)
        if _change_cost(after) < _change_cost(before) - _NOTICEABLE:
            found.append(
                Suggestion(rivals[index].text, rivals[index].edit, before, after, rivals[index].hexes)
            )
    return sorted(found, key=lambda each: _change_cost(each.after))


def _legal_changes(scenario: Scenario, result: Result) -> list[list[BalanceChange]]:
    """By kind."""
    weaker, problems = Side.ALLIES if result.balance.value < 0.5 else Side.AXIS, _problem_count(scenario)
    kinds = defaultdict(list)
    for change in changes(scenario, weaker, result):
        if _problem_count(change.edit(scenario)) <= problems:
            kinds[change.kind].append(change)
    return list(kinds.values())


def _change_cost(result: Result) -> float:
    """A game that nobody can win is even, but no better for it."""
    return result.estimate.lean + (1 - result.share(Side.ALLIES).value - result.share(Side.AXIS).value) / 2


def _problem_count(scenario: Scenario) -> int:
    return sum(finding.fails(True) for finding in check(scenario))
