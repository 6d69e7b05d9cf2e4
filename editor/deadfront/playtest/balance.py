"""Finding an even game: for a conversion, and among small changes to any scenario.

The best of many short trials owes something to luck, so every figure that is reported comes from fresh games.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from deadfront.convert.converter import Conversion, ConversionOptions, alternatives, convert
from deadfront.i18n import N_, tr
from deadfront.pieces.values import Side
from deadfront.playtest.changes import BalanceChange, changes, faults
from deadfront.playtest.key import why_unplayable
from deadfront.playtest.placements import EVEN, KILLS_THAT_MATTER, SEARCH_SEED, net_kills, outcome
from deadfront.playtest.playing import Playtest
from deadfront.playtest.results import Balanced, Lock, Progress, Result, Suggestion, part_of
from deadfront.playtest.search import Search
from deadfront.rules import gas
from deadfront.scenario import edits
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.statements import with_texts_in_step
from deadfront.scenario.settings import balance_changes
from deadfront.wording import listed

_PLACEMENTS = 24
_FIRST_GAMES, _MAX_FIRST_GAMES = 4000, 600  # for all placements together, and for any one
_CHANGE_GAMES = 300
_CONFIRMING_GAMES = 2000  # the very ones that `playtest` plays
_NOTICEABLE = 0.015


def _first_results(scenarios: Sequence[Scenario], games: int, progress: Progress) -> list[Result]:
    count = len(scenarios)
    return [
        Playtest(each).play(
            games, SEARCH_SEED, progress=part_of(progress, index / count, (index + 1) / count)
        )
        for index, each in enumerate(scenarios)
    ]


def balanced_conversion(
    scenario: Scenario, request: ConversionOptions, undead_too: bool = False, progress: Progress | None = None
) -> Balanced:
    """An even game in which the undead matter, by the smallest change. Raises ConversionError.

    Placement is free; then come cards and medals and, with `undead_too`, the undead's numbers.
    """
    conversions = list(islice(alternatives(scenario, request), _PLACEMENTS))
    if reason := why_unplayable(conversions[0].scenario):
        plain, why = conversions[0], tr("Not balanced. {reason}", reason=reason)
        return Balanced(plain._replace(report=[*plain.report, why]), Result())
    games = min(_FIRST_GAMES // len(conversions), _MAX_FIRST_GAMES)
    results = _first_results([each.scenario for each in conversions], games, part_of(progress, 0, 0.2))
    for mixed in _with_best_gas(scenario, request, conversions, results):
        conversions.append(mixed)
        results.append(Playtest(mixed.scenario).play(games, SEARCH_SEED))
    search = Search([each.scenario for each in conversions], results, undead_too)
    index, balanced = search.run(part_of(progress, 0.2, 0.85))
    result = Playtest(balanced).play(_CONFIRMING_GAMES, progress=part_of(progress, 0.85, 1))
    report = _search_report(balanced, result, len(conversions), undead_too) + conversions[index].report
    return Balanced(Conversion(balanced, report), result)


def _with_best_gas(
    scenario: Scenario, request: ConversionOptions, tried: Sequence[Conversion], results: Sequence[Result]
) -> Iterator[Conversion]:
    """The placements move one gas medal at a time. These join the moves that did best."""
    seen = [each.scenario.units for each in tried]
    usual = tried[0].scenario.with_role("gas")
    for merit in (net_kills, lambda result: result.kills):
        ranked = sorted(zip(tried, results, strict=True), key=lambda pair: -merit(pair[1]))
        better = [each.scenario for each, result in ranked if merit(result) > merit(results[0])]
        if moves := [at for each in better for at in each.with_role("gas") if at not in usual]:
            leaders = [*request.leaders, *gas.assignable(scenario.board, dict.fromkeys(moves))]
            mixed = convert(scenario, request._replace(leaders=leaders))
            if mixed.scenario.units not in seen:
                seen.append(mixed.scenario.units)
                yield mixed


def _search_report(scenario: Scenario, result: Result, placements: int, undead_too: bool) -> list[str]:
    changed = " ".join(balance_changes(scenario))
    played = tr("Playtested {n:placement/placements}.", n=placements)
    done = N_("Changed for balance: {changes}") if changed else N_("Cards and medals stay as they were.")
    lines = [f"{played} {tr(done, changes=changed)}", *outcome(scenario, result)]
    if result.kills < KILLS_THAT_MATTER:
        caves = gas.strongpoints(edits.set_switch(scenario, gas.CAVES, True)) != gas.strongpoints(scenario)
        ways = [tr("changing their numbers")] * (not undead_too) + [tr("gas in caves and trenches")] * caves
        lines.append(
            tr("No even game that was tried gave them more to do; {ways} might.", ways=listed(ways, "or"))
            if ways
            else tr("No even game that was tried gave them more to do.")
        )
    elif net_kills(result) < 0:
        lines.append(tr("No placement that was tried was both lively and harder on the enemy."))
    if result.estimate.lean > EVEN:
        lines.append(tr("It is still uneven: the playtester can suggest changes to the units."))
    return lines


def suggestions(
    scenario: Scenario, progress: Progress | None = None, locks: Collection[Lock] = ()
) -> list[Suggestion]:
    """The best change of each kind that evens it and breaks no rule, best first; none if it is even."""
    before = Playtest(scenario).play(_CONFIRMING_GAMES, progress=part_of(progress, 0, 0.1))
    if before.estimate.lean <= EVEN:
        return []
    kinds, found = _legal_changes(scenario, before, locks), []
    for done, rivals in enumerate(kinds):
        part = part_of(part_of(progress, 0.1, 1), done / len(kinds), (done + 1) / len(kinds))
        best = rivals[0]
        if len(rivals) > 1:
            changed = [_changed(scenario, each) for each in rivals]
            results = _first_results(changed, _CHANGE_GAMES, part_of(part, 0, 0.5))
            best = rivals[results.index(min(results, key=_unevenness))]
        after = Playtest(_changed(scenario, best)).play(_CONFIRMING_GAMES, progress=part_of(part, 0.5, 1))
        if _unevenness(after) < _unevenness(before) - _NOTICEABLE:
            found.append(Suggestion(best.text, best.edit, before, after, best.hexes))
    return sorted(found, key=lambda each: _unevenness(each.after))


def _changed(scenario: Scenario, change: BalanceChange) -> Scenario:
    """As the editor would make it."""
    return with_texts_in_step(scenario, change.edit(scenario))


def _legal_changes(scenario: Scenario, result: Result, locks: Collection[Lock]) -> list[list[BalanceChange]]:
    """By kind."""
    weaker, before = Side.ALLIES if result.balance.value < 0.5 else Side.AXIS, faults(scenario)
    kinds = defaultdict(list)
    for change in changes(scenario, weaker, result):
        if change.lock not in locks and faults(_changed(scenario, change)) <= before:
            kinds[change.kind].append(change)
    return list(kinds.values())


def _unevenness(result: Result) -> float:
    """A game that nobody can win is even, but no better for it."""
    estimate = result.estimate
    return estimate.lean + (1 - estimate.allies - estimate.axis) / 2
