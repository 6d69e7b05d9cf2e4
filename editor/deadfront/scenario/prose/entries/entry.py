"""A rule that a sentence gives, in terms of the data."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeVar

from deadfront.board.hexes import Hex
from deadfront.i18n import tr
from deadfront.pieces.values import Side
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.clauses import Clause
from deadfront.scenario.prose.lookup import Lookup, NotUnderstood

T = TypeVar("T")


class Entry(NamedTuple):
    summary: str = ""  # without its hexes
    enter: Callable[[Scenario, tuple[Hex, ...]], Scenario] | None = None  # None: the data has it
    hexes: tuple[Hex, ...] = ()
    guess: bool = False  # the words do not say which hexes
    assumed: bool = False  # it only confirms what is played where the data is silent
    tells: Hashable = None  # what the author's words explain in full, so that a sheet need not

    def applied(self, scenario: Scenario) -> Scenario:
        return self.enter(scenario, self.hexes) if self.enter else scenario


Reader = Callable[[Lookup, Clause], Iterable[Entry]]
READERS: dict[str, Reader] = {}


def reader(function: Reader) -> Reader:
    READERS[function.__name__] = function
    return function


def sure(value: T | None) -> T:
    """For what a rule cannot do without."""
    if not value:
        raise NotUnderstood
    return value


def for_side(name: str, side: Side) -> str:
    return tr("{rule} ({side:Allies|Axis})", rule=name, side=side)


def setting(
    summary: str, present: object, edit: Callable[[Scenario], Scenario], tells: Hashable = None
) -> Entry:
    """A rule that is about no hex."""
    return Entry(summary, None if present else lambda scenario, _: edit(scenario), tells=tells)
