"""Fits the estimate's one number to published win rates, and prints the table for docs/playtester.md.

    python tools/fit_estimate.py FOLDER

FOLDER holds the published scenarios, which are played as they come. Put the number that is printed into
`CALIBRATION` in playtest/estimate.py, after any change to the rules or the players.
"""

import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from deadfront.formats.files import load
from deadfront.pieces.values import Side
from deadfront.playtest.estimate import CALIBRATION, Estimate
from deadfront.playtest.playing import Playtest
from deadfront.playtest.results import Result

# How often the Allies win between people, by the number that starts the file's name.
PUBLISHED = {2: 0.69, 5: 0.42, 24: 0.60, 25: 0.81, 15: 0.50, 9596: 0.51}
GAMES = 10_000


class Battle(NamedTuple):
    title: str
    published: float
    result: Result

    def estimate(self, calibration: float) -> Estimate:
        wins, partial = self.result.wins, self.result.estimate.partial
        return Estimate.of(wins[Side.ALLIES], wins[Side.AXIS], self.result.games, partial, calibration)

    def error(self, calibration: float) -> float:
        return abs(self.estimate(calibration).allies - self.published)


def fit(battles: Sequence[Battle]) -> float:
    """By least squares, to two places. At 1 nothing is pulled toward even."""
    tried = (hundredths / 100 for hundredths in range(1, 101))
    return min(tried, key=lambda calibration: sum(each.error(calibration) ** 2 for each in battles))


def print_table(battles: Sequence[Battle]) -> None:
    fitted = fit(battles)
    print("| Scenario | Allies win, published | Automatic players | Estimate | Error, in points |")
    print("|---|---|---|---|---|")
    for each in battles:
        shares = f"{each.published:.0%} | {each.result.share(Side.ALLIES).value:.0%}"
        print(f"| {each.title} | {shares} | {each.estimate(fitted)} | {100 * each.error(fitted):.1f} |")
    raw, calibrated = (100 * mean(each.error(number) for each in battles) for number in (1, fitted))
    print(f"| Mean error | | {raw:.1f} points | | {calibrated:.1f} |")
    unseen = mean(each.error(fit([other for other in battles if other is not each])) for each in battles)
    covered = sum(
        each.estimate(fitted).low <= each.published <= each.estimate(fitted).high for each in battles
    )
    print(f"\nMean error with each scenario left out of its own fit: {100 * unseen:.1f} points")
    print(f"Published rates inside the range: {covered} of {len(battles)}")
    print(f"CALIBRATION = {fitted} (the code has {CALIBRATION})")


def main(folder: Path) -> None:
    battles = []
    for number, published in PUBLISHED.items():
        if not (path := next(folder.glob(f"{number}-*.m44"), None)):
            sys.exit(f"{folder} has no file {number}-*.m44")
        scenario = load(path)
        battles.append(Battle(scenario.title, published, Playtest(scenario).play(GAMES)))
    print_table(battles)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
