"""Playing a scenario many times over, on all cores."""

import os
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from typing import TypeVar

from deadfront.engine.setup.sides import SIDES
from deadfront.engine.state import MARGIN, Tally
from deadfront.playtest import program
from deadfront.playtest.match import Match, play_games
from deadfront.playtest.players.weights import DEFAULT_WEIGHTS, Weights
from deadfront.playtest.program import set_up
from deadfront.playtest.results import GameEnd, Progress, Result
from deadfront.playtest.sentences import game_end
from deadfront.playtest.unmodelled import unmodelled
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.played import as_played

Key = TypeVar("Key")

_SMALLEST_BATCH, _LARGEST_BATCH = 10, 200  # games between two reports of progress
_MAX_JOBS = 64


class Playtest:
    """A game is fixed by the seed and its number, so results never depend on how the work is shared out."""

    def __init__(
        self, scenario: Scenario, allies: Weights = DEFAULT_WEIGHTS, axis: Weights = DEFAULT_WEIGHTS
    ) -> None:
        self.scenario, self._from_text, _ = as_played(scenario)
        self._match = Match()
        set_up(self._match, self.scenario, allies, axis)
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
        jobs = min(jobs or os.cpu_count() or 1, _MAX_JOBS)
        size = min(max(games // (8 * jobs), _SMALLEST_BATCH), _LARGEST_BATCH)
        batches = range(start, start + games, size)
        matches = [Match.from_buffer_copy(self._match) for _ in range(min(jobs, len(batches)))]
        idle: SimpleQueue[Match] = SimpleQueue()
        for match in matches:
            idle.put(match)

        def play_batch(first: int) -> None:
            match = idle.get()
            program.call(play_games, match, seed, first, min(size, start + games - first))
            idle.put(match)

        pool = ThreadPoolExecutor(jobs)
        try:
            for done, _ in enumerate(pool.map(play_batch, batches), 1):
                if progress:
                    progress(done / len(batches))
        finally:
            pool.shutdown(cancel_futures=True)
        return sum(
            (self._result(match.tally) for match in matches),
            Result(from_text=self._from_text, unmodelled=self._unmodelled, dead_side=self.scenario.dead_side),
        )

    def _result(self, tally: Tally) -> Result:
        hexes, endings = self.scenario.board.hexes, Counter[GameEnd]()
        for winner, counts in enumerate(tally.end_reasons):
            for reason, count in enumerate(counts):
                if count:
                    endings[game_end(self.scenario, winner, reason)] += count
        return Result(
            games=sum(tally.wins),
            wins=sum((Counter({end.winner: count}) for end, count in endings.items()), Counter()),
            endings=endings,
            dead_side=self.scenario.dead_side,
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
