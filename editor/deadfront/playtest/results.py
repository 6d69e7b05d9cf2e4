"""What a playtest finds: plain values that can be sent between processes. Imports nothing slow."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from math import sqrt
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.pieces.values import Side
from deadfront.scenario.edits import Edit
from deadfront.scenario.model import Scenario

# Told the fraction of some work that is done. To stop the work, it raises an exception.
Progress = Callable[[float], None]

CAVEAT = "An estimate from automatic players; people may play it differently."
_Z95 = 1.96


class Share(NamedTuple):
    """A fraction of the games, with its 95% interval."""

    value: float
    low: float
    high: float

    @classmethod
    def of(cls, count: float, games: int) -> "Share":
        """Wilson's interval, which stays honest near 0% and 100%."""
        if not games:
            return cls(0.0, 0.0, 1.0)
        value, slack = count / games, _Z95**2 / games
        middle = (value + slack / 2) / (1 + slack)
        spread = sqrt(slack * (value * (1 - value) + slack / 4)) / (1 + slack)
        return cls(value, max(0.0, middle - spread), min(1.0, middle + spread))

    def __str__(self) -> str:
        return f"{self.value:.0%} ({self.low * 100:.0f}–{self.high:.0%})"


@dataclass(frozen=True)
class Result:
    """Totals over a number of games; see `per_game`. Results of one scenario add up with `+`."""

    games: int = 0
    wins: Counter[Side | None] = field(default_factory=Counter)  # None is a draw
    medals: Counter[Side] = field(default_factory=Counter)
    margins: Counter[int] = field(default_factory=Counter)  # games, by Allied medals less Axis medals
    rounds: int = 0  # a round is a turn each
    deaths: Counter[Hex] = field(default_factory=Counter)  # living units destroyed
    roaming: Counter[Hex] = field(default_factory=Counter)  # rounds that ended with undead there
    contacts: int = 0  # games in which the undead attacked
    contact_rounds: int = 0  # the round of their first attack, over those games
    undead_kills: Counter[Side] = field(default_factory=Counter)  # figures, by the side that lost them
    friendly_fire: Counter[Side] = field(default_factory=Counter)  # of those, by their own side's undead
    undead_raised: int = 0  # figures
    undead_destroyed: int = 0  # figures
    unmodelled: tuple[str, ...] = ()  # what the scenario uses and the games left out

    def __add__(self, other: "Result") -> "Result":
        totals = {each.name: getattr(self, each.name) + getattr(other, each.name) for each in fields(self)}
        totals["unmodelled"] = tuple(dict.fromkeys(totals["unmodelled"]))
        return Result(**totals)

    def share(self, winner: Side | None) -> Share:
        """How often that side wins, or with None how often nobody does."""
        return Share.of(self.wins[winner], self.games)

    @property
    def balance(self) -> Share:
        """The Allies' share with draws counted half, so that 50% is even."""
        return Share.of(self.wins[Side.ALLIES] + self.wins[None] / 2, self.games)

    @property
    def lean(self) -> float:
        """How far from even it is, either way: 0 to 0.5."""
        return abs(self.balance.value - 0.5)

    @property
    def first_contact(self) -> float | None:
        """The mean round of the undead's first attack, in the games that had one."""
        return self.contact_rounds / self.contacts if self.contacts else None

    def per_game(self, total: int) -> float:
        return total / self.games if self.games else 0.0

    @property
    def summary(self) -> str:
        allies, axis = self.share(Side.ALLIES), self.share(Side.AXIS)
        return f"Allies win {allies}, Axis {axis}, in {self.games:,} games between automatic players."


class Step(NamedTuple):
    """One thing that happened in a game, and the board after it."""

    sentence: str
    scenario: Scenario
    round: int  # 0 during the set-up
    side: Side | None  # whose turn it is; None in the set-up and the phase of the undead
    card: str | None  # the card in play
    dice: tuple[str, ...]  # infantry, armor, grenade, star or flag
    medals: dict[Side, int]
    hexes: tuple[Hex, ...]  # where it happened: one hex, or from and to


class Replay(NamedTuple):
    steps: list[Step]
    winner: Side | None


class Suggestion(NamedTuple):
    """A small change, and how the scenario played before and after it."""

    text: str
    edit: Edit
    before: Result
    after: Result
    hexes: tuple[Hex, ...] = ()
