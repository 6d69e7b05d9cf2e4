"""Playing a scenario many times over, on all cores."""

import os
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from typing import TypeVar

from deadfront.playtest import program
from deadfront.playtest.engine.game import play_games
from deadfront.playtest.engine.state import MARGIN, Game, Tally
from deadfront.playtest.players.style import SENSIBLE, Weights
from deadfront.playtest.results import Progress, Result
from deadfront.playtest.setup.battle import set_up
from deadfront.playtest.setup.sides import SIDES
from deadfront.playtest.setup.unmodelled import unmodelled
from deadfront.scenario.model import Scenario

Key = TypeVar("Key")

_SMALLEST_BATCH, _LARGEST_BATCH = 10, 200  # games between two reports of progress
_MOST_JOBS = 64


class Playtest:
    """A game is fixed by the seed and its number, so results never depend on how the work is shared out."""

    def __init__(self, scenario: Scenario, allies: Weights = SENSIBLE, axis: Weights = SENSIBLE) -> None:
        self.scenario = scenario
        self._game = set_up(scenario, allies, axis).game
        self._unmodelled = unmodelled(scenario)

    def play(
        self,
        games: int,
        seed: int = 0,
        start: int = 0,
        jobs: int | None = None,
        progress: Progress | None = None,
    ) -> Result:
        """Plays the games numbered from `start`."""
        jobs = min(jobs or os.cpu_count() or 1, _MOST_JOBS)
        size = min(max(games // (8 * jobs), _SMALLEST_BATCH), _LARGEST_BATCH)
        batches = range(start, start + games, size)
        tables = [Game.from_buffer_copy(self._game) for _ in range(min(jobs, len(batches)))]
        idle: SimpleQueue[Game] = SimpleQueue()
        for table in tables:
            idle.put(table)

        def play_batch(first: int) -> None:
            table = idle.get()
            program.call(play_games, table, seed, first, min(size, start + games - first))
            idle.put(table)

        pool = ThreadPoolExecutor(jobs)
        try:
            for done, _ in enumerate(pool.map(play_batch, batches), 1):
                if progress:
                    progress(done / len(batches))
        finally:
            pool.shutdown(cancel_futures=True)
        return sum((self._result(table.tally) for table in tables), Result(unmodelled=self._unmodelled))

    def _result(self, tally: Tally) -> Result:
        hexes = self.scenario.board.hexes
        return Result(
            games=sum(tally.wins),
            wins=_counts((*SIDES, None), tally.wins),
            medals=_counts(SIDES, tally.medals),
            margins=_counts(range(-MARGIN, MARGIN + 1), tally.margins),
            rounds=tally.rounds,
            deaths=_counts(hexes, tally.deaths),
            roaming=_counts(hexes, tally.roaming),
            contacts=tally.contacts,
            contact_rounds=tally.contact_rounds,
            undead_kills=_counts(SIDES, tally.undead_kills),
            friendly_fire=_counts(SIDES, tally.friendly_fire),
            undead_raised=tally.undead_raised,
            undead_destroyed=tally.undead_destroyed,
        )


def _counts(keys: Iterable[Key], totals: Iterable[int]) -> Counter[Key]:
    return Counter(dict(zip(keys, totals, strict=False)))
