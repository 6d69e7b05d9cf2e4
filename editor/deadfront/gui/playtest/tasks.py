"""What the worker process can be asked to do.

The editor imports this module only to name a task, so each imports the engine for itself.
"""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deadfront.convert.converter import ConversionOptions
from deadfront.playtest import experiments, placements
from deadfront.playtest.experiments import Variation
from deadfront.playtest.results import Balanced, Lock, Progress, Replay, Result, Suggestion, Trial
from deadfront.scenario.model import Scenario

# A quick first figure, then enough games to be within about a point and a half.
_BATCHES = (50, 150, 300, 500, 1000, 1000, 1000)
GAMES = sum(_BATCHES)
_JOBS = max(1, (os.cpu_count() or 1) - 1)  # one core stays free for the editor


class MeterReading(NamedTuple):
    result: Result
    baseline: Result | None = None  # the same scenario without its undead, if it has any


def prepare(progress: Progress) -> Iterator[None]:
    from deadfront.playtest import program

    if not program.is_compiled():
        progress(0)
    program.load(progress)
    yield None


def measure(progress: Progress, scenario: Scenario) -> Iterator[MeterReading]:
    """Ever tighter readings."""
    from deadfront.playtest.comparison import baseline_of
    from deadfront.playtest.playing import Playtest

    versions = [scenario, *filter(None, [baseline_of(scenario)])]
    playtests = [Playtest(version) for version in versions]
    totals = [Result() for _ in versions]
    for games in _BATCHES:
        totals = [
            total + playtest.play(games, start=total.games, jobs=_JOBS, progress=progress)
            for playtest, total in zip(playtests, totals, strict=True)
        ]
        yield MeterReading(*totals)


def experiment(
    progress: Progress, scenario: Scenario, variations: Sequence[Variation], games: int
) -> Iterator[Trial]:
    return experiments.experiment(scenario, variations, games, jobs=_JOBS, progress=progress)


def replay(_: Progress, scenario: Scenario, number: int) -> Iterator[Replay]:
    from deadfront.playtest.replay import record

    yield record(scenario, number)


def suggest(progress: Progress, scenario: Scenario, locks: Sequence[Lock] = ()) -> Iterator[list[Suggestion]]:
    from deadfront.playtest.balance import suggestions

    yield suggestions(scenario, progress, locks)


def rate(progress: Progress, scenarios: Sequence[Scenario]) -> Iterator[list[Result]]:
    return placements.rate(scenarios, progress)


def balance(
    progress: Progress, scenario: Scenario, request: ConversionOptions, undead_too: bool = False
) -> Iterator[Balanced]:
    from deadfront.playtest.balance import balanced_conversion

    yield balanced_conversion(scenario, request, undead_too, progress)
