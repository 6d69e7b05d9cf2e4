"""A rule that a sentence gives, in terms of the data."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from deadfront.board.hexes import Hex
from deadfront.i18n import tr
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Cell
from deadfront.scenario.model import MAX_ENTRIES, Scenario
from deadfront.scenario.prose.clauses import Clause
from deadfront.scenario.prose.lookup import Lookup

Enter = Callable[[Scenario, tuple[Hex, ...]], Scenario]


class Entry(NamedTuple):
    summary: str = ""  # without its hexes
    enter: Enter | None = None  # None: the data has it
    hexes: tuple[Hex, ...] = ()
    guess: bool = False  # the words do not say which hexes
    assumed: bool = False  # it only confirms what is played where the data is silent
    tells: Hashable = None  # what the author's words explain in full, so that a sheet need not

    def applied(self, scenario: Scenario) -> Scenario:
        return self.enter(scenario, self.hexes) if self.enter else scenario


# One that gives no entries only makes sure that the data has what the words say.
Reader = Callable[[Lookup, Clause], Iterable[Entry] | None]
READERS: dict[str, Reader] = {}
R = TypeVar("R", bound=Reader)


def reader(function: R) -> R:
    READERS[function.__name__] = function
    return function


def for_side(name: str, side: Side) -> str:
    return tr("{rule} ({side:Allies|Axis})", rule=name, side=side)


def setting(summary: str, present: object, edit: edits.Edit, tells: Hashable = None) -> Entry:
    """A rule that is about no hex."""
    return Entry(summary, None if present else lambda scenario, _: edit(scenario), tells=tells)


def on_each_hex(change: Callable[[Cell], Cell]) -> Enter:
    return partial(edits.change_cells, change=change)


def with_option(name: str, value: Any, scenario: Scenario) -> Scenario:
    return replace(scenario, options={**scenario.options, name: value})


def with_added(field: str, value: Any, scenario: Scenario) -> Scenario:
    """For one of a scenario's lists, such as its endings."""
    values = tuple(dict.fromkeys((*getattr(scenario, field), value)))
    changes: dict[str, Any] = {field: values[:MAX_ENTRIES]}
    return replace(scenario, **changes)
