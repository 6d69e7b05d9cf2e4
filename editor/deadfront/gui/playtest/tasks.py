"""What the worker process can be asked to do.

The editor imports this module only to name a task, so each imports the engine for itself.
"""

import os
from collections.abc import Iterator
from typing import NamedTuple

from deadfront.convert.converter import Conversion, ConversionOptions
from deadfront.playtest.results import Progress, Replay, Result, Suggestion
from deadfront.scenario.model import Scenario

# A quick first figure, then enough games to be within about a point and a half.
_BATCHES = (50, 150, 300, 500, 1000, 1000, 1000)
GAMES = sum(_BATCHES)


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
    from deadfront.engine.setup.game import has_undead
    from deadfront.playtest.comparison import without_undead
    from deadfront.playtest.playing import Playtest

    jobs = max(1, (os.cpu_count() or 1) - 1)  # one core stays free for the editor
    versions = [scenario, without_undead(scenario)] if has_undead(scenario) else [scenario]
    playtests = [Playtest(version) for version in versions]
    totals = [Result() for _ in versions]
    for games in _BATCHES:
        totals = [
            total + playtest.play(games, start=total.games, jobs=jobs, progress=progress)
            for playtest, total in zip(playtests, totals, strict=True)
        ]
        yield MeterReading(*totals)


def replay(_: Progress, scenario: Scenario, number: int) -> Iterator[Replay]:
    from deadfront.playtest.replay import record

    yield record(scenario, number)


def suggest(progress: Progress, scenario: Scenario) -> Iterator[list[Suggestion]]:
    from deadfront.playtest.balance import suggestions

    yield suggestions(scenario, progress)


def balance(progress: Progress, scenario: Scenario, request: ConversionOptions) -> Iterator[Conversion]:
    from deadfront.playtest.balance import balanced_conversion

    yield balanced_conversion(scenario, request, progress).conversion
