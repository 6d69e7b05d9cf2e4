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
_HEATS = ((200, 8), (600, 3), (1500, 1))  # the games that each plays, and how many go through
_CHANGE_HEATS = ((400, 1),)
_NOTICEABLE = 0.02
_CONFIRMING_GAMES = 1500
_KILLS_THAT_MATTER = 2.0  # figures a game
_IDLENESS = 0.2  # undead that kill nobody are as bad as leaning this much further

_Heats = Sequence[tuple[int, int]]
_Fault = Callable[[Result], float]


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

    def best(self, scenarios: Sequence[Scenario], heats: _Heats, fault: _Fault) -> tuple[int, Result]:
        """The index of the one that comes through every heat, and its result on fresh seeds."""
        playtests = [Playtest(scenario) for scenario in scenarios]
        results = dict.fromkeys(range(len(scenarios)), Result())
        for games, through in heats:
            if len(results) > through:
                for index, result in results.items():
                    results[index] = result + self.play(playtests[index], games, _SEARCH_SEED, result.games)
                results = dict(sorted(results.items(), key=lambda entry: fault(entry[1]))[:through])
        [index] = results
        return index, self.play(playtests[index], _CONFIRMING_GAMES, _CONFIRMING_SEED)


def _games_in(heats: _Heats, entrants: int) -> int:
    total = _CONFIRMING_GAMES
    for games, through in heats:
        total += games * entrants * (entrants > through)
        entrants = min(entrants, through)
    return total


def _kills(result: Result) -> float:
    return result.per_game(result.undead_kills.total())


def _placement_fault(result: Result) -> float:
    return result.lean + _IDLENESS * max(1 - _kills(result) / _KILLS_THAT_MATTER, 0)


def balanced_conversion(
    scenario: Scenario, request: ConversionOptions, progress: Progress | None = None
) -> Balanced:
    """The placement in which the undead matter and the result is nearest even. Raises Refusal."""
    conversions = list(islice(alternatives(scenario, request), _PLACEMENTS))
    trials = _Trials(progress, _games_in(_HEATS, len(conversions)))
    index, result = trials.best([each.scenario for each in conversions], _HEATS, _placement_fault)
    report = [
        *conversions[index].report,
        f"Playtested {counted(len(conversions), 'placement')} and took the one nearest even.",
        f"{result.summary} The undead kill {_kills(result):.1f} figures a game.",
    ]
    if result.lean > 2 * EVEN:
        report.append("It is still lopsided: the playtester can suggest changes to cards, medals and units.")
    return Balanced(Conversion(conversions[index].scenario, report), result)


def suggestions(scenario: Scenario, progress: Progress | None = None) -> list[Suggestion]:
    """The best change of each kind that evens it and breaks no rule, best first; none if it is even."""
    first_look = _Trials(progress, 10 * _CONFIRMING_GAMES)
    before = first_look.play(Playtest(scenario), _CONFIRMING_GAMES, _CONFIRMING_SEED)
    if before.lean <= EVEN:
        return []
    kinds = _legal_changes(scenario, before)
    expected = sum(_games_in(_CHANGE_HEATS, len(rivals)) for rivals in kinds)
    trials = _Trials(progress and (lambda done: progress(0.1 + 0.9 * done)), expected)
    found = []
    for rivals in kinds:
        index, after = trials.best([each.edit(scenario) for each in rivals], _CHANGE_HEATS, _change_fault)
        if _change_fault(after) < _change_fault(before) - _NOTICEABLE:
            found.append(
                Suggestion(rivals[index].text, rivals[index].edit, before, after, rivals[index].hexes)
            )
    return sorted(found, key=lambda each: _change_fault(each.after))


def _legal_changes(scenario: Scenario, result: Result) -> list[list[BalanceChange]]:
    """By kind."""
    weaker, faults = Side.ALLIES if result.balance.value < 0.5 else Side.AXIS, _faults(scenario)
    kinds = defaultdict(list)
    for change in changes(scenario, weaker, result):
        if _faults(change.edit(scenario)) <= faults:
            kinds[change.kind].append(change)
    return list(kinds.values())


def _change_fault(result: Result) -> float:
    """A game that nobody can win is even, but no better for it."""
    return result.lean + (1 - result.share(Side.ALLIES).value - result.share(Side.AXIS).value) / 2


def _faults(scenario: Scenario) -> int:
    return sum(finding.fails(True) for finding in check(scenario))
