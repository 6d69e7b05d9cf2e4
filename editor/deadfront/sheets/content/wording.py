"""Small turns of phrase, and the entry that most lists on a sheet are made of."""

from collections.abc import Iterable
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.board.layout import Surface
from deadfront.pieces.house import Role, Switch
from deadfront.pieces.values import Side
from deadfront.rules.wording import counted
from deadfront.scenario.cells import Cell
from deadfront.scenario.model import Scenario

NO_BREAK = "\N{NO-BREAK SPACE}"

Picture = Cell | Surface | Switch


class Entry(NamedTuple):
    name: str
    text: str
    picture: Picture | None = None
    number: int | None = None


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


def hex_list(scenario: Scenario, places: Iterable[Hex]) -> str:
    """From left to right, as a player scans the board. Any that are off it are left out."""
    on_board = {place for place in places if place in scenario.board}
    return ", ".join(scenario.board.names(sorted(on_board, key=lambda place: (place.col, -place.row))))


def top_down(scenario: Scenario) -> tuple[Side, Side]:
    return scenario.top, scenario.top.enemy


def reach(role: Role) -> str:
    """In both measures."""
    return f'{counted(role.reach, "hex", "hexes")} ({role.inches}")'
