"""Small turns of phrase, and the entry that most lists on a sheet are made of."""

from collections.abc import Container, Hashable
from typing import NamedTuple

from deadfront.board.layout import Surface
from deadfront.i18n import tr
from deadfront.pieces.house import Role, Switch
from deadfront.pieces.phrasing import on_a_table
from deadfront.pieces.values import Side
from deadfront.scenario.cells import Cell
from deadfront.scenario.model import Scenario, SuddenDeath

NO_BREAK = "\N{NO-BREAK SPACE}"

Picture = Cell | Surface | Switch | SuddenDeath

# The rules that the author's own words explain in full, by `Entry.tells`. The sheet adds only their hexes.
Explained = Container[Hashable]


class ListEntry(NamedTuple):
    name: str
    text: str
    picture: Picture | None = None
    number: int | None = None


def top_down(scenario: Scenario) -> tuple[Side, Side]:
    return scenario.top, scenario.top.enemy


def reach(role: Role) -> str:
    """In both measures."""
    return tr("{n:hex/hexes}", n=role.reach) + f" ({on_a_table(role.inches)})"


def as_written(subject: str) -> str:
    return tr("{subject}, as the text says.", subject=subject)


def dotted(*parts: str) -> str:
    return "  ·  ".join(filter(None, parts))
