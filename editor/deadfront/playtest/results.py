"""What a playtest finds: plain values that can be sent between processes. Imports nothing slow."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from enum import StrEnum
from math import sqrt
from typing import Any, NamedTuple

from deadfront.board.hexes import Hex
from deadfront.convert.converter import Conversion
from deadfront.i18n import N_, tr
from deadfront.pieces.dice import DieFace
from deadfront.pieces.values import Side
from deadfront.playtest.estimate import Z95, Estimate
from deadfront.scenario.cells import UNDEAD
from deadfront.scenario.edits import Edit
from deadfront.scenario.model import Scenario

# Told the fraction of some work that is done. To stop the work, it raises an exception.
Progress = Callable[[float], None]

Winner = str | None  # a Side, UNDEAD, or None for a draw

CAVEAT = N_(
    "The estimate is for games between people: the automatic players' result, pulled toward even. "
    "Its range covers the model's own error as well as the dice."
)


def part_of(progress: Progress | None, start: float, end: float) -> Progress:
    return lambda done: progress(start + (end - start) * done) if progress else None


def short_name(side: Side, dead_side: Side | None) -> str:
    return side.label if dead_side is None else tr("Dead") if side is dead_side else tr("Living")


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
        value, slack = count / games, Z95**2 / games
        middle = (value + slack / 2) / (1 + slack)
        spread = sqrt(slack * (value * (1 - value) + slack / 4)) / (1 + slack)
        return cls(value, max(0.0, middle - spread), min(1.0, middle + spread))


class GameEnd(NamedTuple):
    winner: Winner
    sentence: str  # who wins, and how


@dataclass(frozen=True)
class Result:
    """Totals over a number of games; see `per_game`. Results of one scenario add up with `+`."""

    games: int = 0
    wins: Counter[Winner] = field(default_factory=Counter)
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
    endings: Counter[GameEnd] = field(default_factory=Counter)
    dead_side: Side | None = None  # in a game against the dead, whose wins are under UNDEAD
    from_text: tuple[str, ...] = ()  # the rules that were played and are only in its texts
    unmodelled: tuple[str, ...] = ()  # what the scenario uses and the games left out

    def __add__(self, other: "Result") -> "Result":
        added = [each.name for each in fields(self) if each.name != "dead_side"]
        totals = {name: getattr(self, name) + getattr(other, name) for name in added}
        totals |= {name: tuple(dict.fromkeys(totals[name])) for name in ("from_text", "unmodelled")}
        return Result(**totals, dead_side=self.dead_side or other.dead_side)

    def wins_of(self, winner: Winner) -> int:
        """For the side whose place the dead take, theirs."""
        return self.wins[UNDEAD if winner and winner == self.dead_side else winner]

    def share(self, winner: Winner) -> Share:
        return Share.of(self.wins_of(winner), self.games)

    @property
    def balance(self) -> Share:
        """The Allied side's share, with the games that neither side wins counted half: 50% is even."""
        return Share.of((self.games + self.wins_of(Side.ALLIES) - self.wins_of(Side.AXIS)) / 2, self.games)

    @property
    def estimate(self) -> Estimate:
        """For games between people. The dead count as the side whose place they take."""
        allies, axis = self.wins_of(Side.ALLIES), self.wins_of(Side.AXIS)
        return Estimate.of(allies, axis, self.games, partial=bool(self.unmodelled))

    @property
    def shown_side(self) -> Side:
        """Whose wins are told, where one figure must do."""
        return self.dead_side.enemy if self.dead_side else Side.ALLIES

    @property
    def shown_estimate(self) -> Estimate:
        """With that side in the Allies' place."""
        return self.estimate if self.shown_side is Side.ALLIES else self.estimate.mirrored()

    @property
    def kills(self) -> float:
        """Figures that the undead kill in a game."""
        return self.per_game(self.undead_kills.total())

    @property
    def kills_sentence(self) -> str:
        return tr("The undead kill {kills:.1f} figures a game.", kills=self.kills)

    @property
    def first_contact(self) -> float | None:
        """The mean round of the undead's first attack, in the games that had one."""
        return self.contact_rounds / self.contacts if self.contacts else None

    def per_game(self, total: int) -> float:
        return total / self.games if self.games else 0.0

    @property
    def summary(self) -> str:
        estimate = self.shown_estimate
        if self.dead_side:
            wins = N_("The living win about {share:.0%} of games ({range})")
        elif self.wins[UNDEAD]:
            wins = N_("The Allies win about {share:.0%} of games ({range}), and the dead {dead:.0%}")
        else:
            wins = N_("The Allies win about {share:.0%} of games ({range})")
        return tr(
            "{wins}: {partial:an estimate|a partial estimate} from {games:automatic game/automatic games}.",
            wins=tr(wins, share=estimate.allies, range=estimate.range_text, dead=self.share(UNDEAD).value),
            partial=estimate.partial,
            games=self.games,
        )


class Step(NamedTuple):
    """One thing that happened in a game, and the board after it."""

    sentence: str
    scenario: Scenario
    round: int  # 0 during the set-up
    side: Side | None  # whose turn it is; None in the set-up and the phase of the undead
    card: str | None  # the card in play
    dice: tuple[DieFace, ...]
    medals: dict[Side, int]
    hexes: tuple[Hex, ...]  # where it happened: one hex, or from and to


class Replay(NamedTuple):
    steps: list[Step]
    winner: Winner


class Trial(NamedTuple):
    """One combination of an experiment's values."""

    settings: dict[str, Any]  # by name, such as "zombie.move"
    scenario: Scenario
    result: Result


class Balanced(NamedTuple):
    conversion: Conversion
    result: Result


class Lock(StrEnum):
    """What a designer may keep out of the suggestions."""

    CARDS = "cards"
    MEDALS = "medals"
    ROUNDS = "rounds"  # the last one
    UNITS = "units"  # the living, and their sandbags
    PLACEMENT = "placement"  # of the undead and their leaders
    NUMBERS = "numbers"  # the undead's


class Suggestion(NamedTuple):
    """A small change, and how the scenario played before and after it."""

    text: str
    edit: Edit
    before: Result
    after: Result
    hexes: tuple[Hex, ...] = ()

    @property
    def effect(self) -> str:
        before, after = self.before.shown_estimate, self.after.shown_estimate
        return tr(
            "{who} {before:.0%} → {after:.0%} ({change}{partial:|, partial})",
            who=short_name(self.before.shown_side, self.before.dead_side),
            before=before.allies,
            after=after.allies,
            change=after.change_from(before),
            partial=after.partial,
        )
