"""From the automatic players' wins to an estimate for games between people. Imports nothing slow.

Two equal players turn an edge into a win more surely than a mixed field of people does, so the log-odds of
their result are scaled down.
"""

from math import exp, hypot, log, sqrt
from typing import NamedTuple

from deadfront.i18n import number, tr

CALIBRATION = 0.6  # the one number that is fitted to published win rates, by tools/fit_estimate.py

# The model's own error, in log-odds either way. These are set, and not fitted.
MODEL_ERROR = 0.5  # 12 points near even: the 95% range that goes with a mean error of 5 points
PARTIAL_ERROR = 1.0  # with a rule that is not played

Z95 = 1.96


class Estimate(NamedTuple):
    """Shares of all games. What is left of them is draws, and games that both sides lose."""

    allies: float
    axis: float
    low: float  # of the Allies' share
    high: float
    luck: float  # how far either way the dice alone leave that share in doubt
    partial: bool

    @classmethod
    def of(
        cls, allies: int, axis: int, games: int, partial: bool = False, calibration: float = CALIBRATION
    ) -> "Estimate":
        decided = (allies + axis) / games if games else 1.0
        odds, variance = log_odds(allies, axis)
        middle, dice = calibration * odds, calibration * Z95 * sqrt(variance)
        margin = hypot(dice, PARTIAL_ERROR if partial else MODEL_ERROR)

        def share(offset: float) -> float:
            return decided / (1 + exp(-middle - offset))

        luck = (share(dice) - share(-dice)) / 2
        return cls(share(0), decided - share(0), share(-margin), share(margin), luck, partial)

    @property
    def lean(self) -> float:
        """How far from even it is, either way: 0 to 0.5."""
        return abs(self.allies - self.axis) / 2

    def mirrored(self) -> "Estimate":
        """With the sides exchanged, to give the Axis's range."""
        decided = self.allies + self.axis
        return self._replace(
            allies=self.axis, axis=self.allies, low=decided - self.high, high=decided - self.low
        )

    def change_from(self, before: "Estimate") -> str:
        """Two versions of a battle share the model's error, so only the dice blur their difference."""
        points = round(self.allies * 100) - round(before.allies * 100)  # of the figures as they are shown
        doubt = max(hypot(self.luck, before.luck) * 100, 1)
        change = f"{'+' if points > 0 else '−' if points else ''}{abs(points)}"
        return tr("{change} ±{doubt:.0f} points", change=change, doubt=doubt)

    @property
    def range_text(self) -> str:
        return f"{self.low * 100:.0f}–{number(self.high, '.0%')}"

    def __str__(self) -> str:
        figures = {"share": self.allies, "range": self.range_text, "partial": self.partial}
        return tr("{share:.0%} ({range}{partial:|, partial})", **figures)


def log_odds(wins: float, losses: float) -> tuple[float, float]:
    """And their variance. Half a game on each side keeps both finite."""
    wins, losses = wins + 0.5, losses + 0.5
    return log(wins / losses), 1 / wins + 1 / losses
