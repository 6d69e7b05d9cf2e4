"""Small turns of phrase, and the entry that most lists on a sheet are made of."""

from collections.abc import Container, Hashable
from typing import NamedTuple

from deadfront.board.layout import Surface
from deadfront.pieces.house import Role, Switch
from deadfront.pieces.values import Side
from deadfront.scenario.cells import Cell
from deadfront.scenario.model import Scenario, SuddenDeath
from deadfront.wording import counted

NO_BREAK = "\N{NO-BREAK SPACE}"

Picture = Cell | Surface | Switch | SuddenDeath

# The rules that the author's own words explain in full, by `Entry.tells`. The sheet adds only their hexes.
Explained = Container[Hashable]
AS_WRITTEN = "as the text says"


class ListEntry(NamedTuple):
    name: str
    text: str
    picture: Picture | None = None
    number: int | None = None


def top_down(scenario: Scenario) -> tuple[Side, Side]:
    return scenario.top, scenario.top.enemy


def reach(role: Role) -> str:
    """In both measures."""
    return f'{counted(role.reach, "hex", "hexes")} ({role.inches}")'
