"""Finding an even game: among the placements of the undead, and among small changes.

The best of many short trials owes something to luck, so every figure that is reported comes from fresh seeds.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from deadfront.convert.converter import Conversion, Request, alternatives
from deadfront.pieces.values import Side
from deadfront.playtest.changes import changes
from deadfront.playtest.playing import Playtest
from deadfront.playtest.results import Progress, Result, Suggestion
from deadfront.rules.checker import check
from deadfront.rules.wording import counted
from deadfront.scenario.model import Scenario

EVEN = 0.05  # a lean no greater than this needs no mending
_SEARCH_SEED, _CONFIRMING_SEED = 101, 102
_PLACEMENTS = 24
_HEATS = ((200, 8), (600, 3), (1500, 1))  # the games that each plays, and how many go through
_SUGGESTION_HEATS = ((400, 5),)
_CONFIRMING_GAMES = 2000
_KILLS_THAT_MATTER = 2.0  # figures a game
_IDLENESS = 0.2  # undead that kill nobody are as bad as leaning this much further


class Balanced(NamedTuple):
    conversion: Conversion
    result: Result


class _Trials:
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

    def best(
        self,
        scenarios: Sequence[Scenario],
        heats: Sequence[tuple[int, int]],
        fault: Callable[[Result], float],
    ) -> Iterator[tuple[int, Result]]:
        """The indices of those that come through every heat, each with its result on fresh seeds."""
        playtests = [Playtest(scenario) for scenario in scenarios]
        results = dict.fromkeys(range(len(scenarios)), Result())
        for games, through in heats:
            if len(results) > through:
                for index, result in results.items():
                    results[index] = result + self.play(playtests[index], games, _SEARCH_SEED, result.games)
                results = dict(sorted(results.items(), key=lambda entry: fault(entry[1]))[:through])
        for index in results:
            yield index, self.play(playtests[index], _CONFIRMING_GAMES, _CONFIRMING_SEED)


def _games_in(heats: Sequence[tuple[int, int]], entrants: int) -> int:
    total = 0
    for games, through in heats:
        total += games * entrants * (entrants > through)
        entrants = min(entrants, through)
    return total + entrants * _CONFIRMING_GAMES


def _kills(result: Result) -> float:
    return result.per_game(result.undead_kills.total())


def _placement_fault(result: Result) -> float:
    return result.lean + _IDLENESS * max(1 - _kills(result) / _KILLS_THAT_MATTER, 0)


def balanced_conversion(scenario: Scenario, request: Request, progress: Progress | None = None) -> Balanced:
    """The placement in which the undead matter and the result is nearest even. Raises Refusal."""
    conversions = list(islice(alternatives(scenario, request), _PLACEMENTS))
    trials = _Trials(progress, _games_in(_HEATS, len(conversions)))
    [(index, result)] = trials.best([each.scenario for each in conversions], _HEATS, _placement_fault)
    report = [
        *conversions[index].report,
        f"Playtested {counted(len(conversions), 'placement')} and took the one nearest even.",
        f"{result.summary} The undead kill {_kills(result):.1f} figures a game.",
    ]
    if result.lean > 2 * EVEN:
        report.append("It is still lopsided: the playtester can suggest changes to cards, medals and units.")
    return Balanced(Conversion(conversions[index].scenario, report), result)


def suggestions(scenario: Scenario, progress: Progress | None = None) -> list[Suggestion]:
    """The changes that bring it nearer even and break no rule, best first; none if it is even already."""
    before = Playtest(scenario).play(
        _CONFIRMING_GAMES, _CONFIRMING_SEED, progress=progress and _tenth(progress)
    )
    if before.lean <= EVEN:
        return []
    weaker, faults = Side.ALLIES if before.balance.value < 0.5 else Side.AXIS, _faults(scenario)
    legal = [
        change for change in changes(scenario, weaker, before) if _faults(change.edit(scenario)) <= faults
    ]
    trials = _Trials(
        progress and (lambda done: progress(0.1 + 0.9 * done)), _games_in(_SUGGESTION_HEATS, len(legal))
    )
    tried = trials.best([change.edit(scenario) for change in legal], _SUGGESTION_HEATS, _change_fault)
    return [
        Suggestion(legal[index].text, legal[index].edit, before, after, legal[index].hexes)
        for index, after in sorted(tried, key=lambda entry: _change_fault(entry[1]))
        if _change_fault(after) < _change_fault(before)
    ]


def _tenth(progress: Progress) -> Progress:
    return lambda done: progress(0.1 * done)


def _change_fault(result: Result) -> float:
    """A game that nobody can win is even, but no better for it."""
    return result.lean + result.share(None).value / 2


def _faults(scenario: Scenario) -> int:
    return sum(finding.fails(True) for finding in check(scenario))
