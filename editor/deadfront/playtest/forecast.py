"""What is known of every placement under every combination of settings, from the few that were played."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]

_UNKNOWN = 3.0  # the spread of the battle's own level, before any game
_PROBIT = 0.851  # tanh of this many standard deviations is within 0.02 of the normal curve's


class Forecast:
    """A Gaussian process over a table with a row for each placement and a column for each combination.

    A cell is the sum of the battle's level, its placement's effect, the effects of its settings' steps, and a
    part of its own. So a game tells something of every cell, and most of the one that it was played in.
    """

    def __init__(
        self, placements: int, placement_spread: float, steps: Floats, slopes: Floats, doubts: Floats
    ) -> None:
        """`steps` has a row for each combination. A step does `slopes`, give or take `doubts`."""
        # A setting may do more one way than the other, and each further step more or less than the last.
        further = [
            np.clip(steps - np.clip(steps, -taken, taken), -1, 1)
            for taken in range(int(abs(steps).max(initial=0)))
        ]
        parts = [steps, *(each / 2 for each in (np.maximum(steps, 0), np.minimum(steps, 0), *further))]
        self._features = np.hstack([part * doubts for part in parts])
        self._placement = placement_spread**2
        self._own = self._placement / 8 * (1 + abs(steps).sum(axis=1)) / 2
        self._updates: list[Floats] = []
        self.mean: Floats = np.tile(steps @ slopes, (placements, 1))
        spread = _UNKNOWN**2 + self._placement + (self._features**2).sum(axis=1) + self._own
        self.variance: Floats = np.tile(spread, (placements, 1))

    def learn(self, cell: tuple[int, int], value: float, variance: float) -> None:
        row, column = cell
        covariance = np.tile(_UNKNOWN**2 + self._features @ self._features[column], (len(self.mean), 1))
        covariance[row] += self._placement
        covariance[cell] += self._own[column]
        for update in self._updates:
            covariance -= update * update[cell]
        spread = np.sqrt(covariance[cell] + np.float32(variance))
        update = covariance / spread
        self.mean += update * (value - self.mean[cell]) / spread
        self.variance -= update**2
        self._updates.append(update)

    def chance_above(self, least: float) -> Floats:
        deviations = (self.mean - least) / np.sqrt(np.maximum(self.variance, 1e-6))
        return np.asarray((1 + np.tanh(_PROBIT * deviations)) / 2)
