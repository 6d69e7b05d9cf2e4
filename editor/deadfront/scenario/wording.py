"""Hexes in words."""

from collections.abc import Iterable

from deadfront.board.hexes import Hex
from deadfront.scenario.model import Scenario
from deadfront.wording import listed


def named(scenario: Scenario, *places: Hex) -> str:
    return listed(scenario.board.names(places))


def hex_list(scenario: Scenario, places: Iterable[Hex]) -> str:
    """From left to right, as a player scans the board. Any that are off it are left out."""
    on_board = {place for place in places if place in scenario.board}
    return ", ".join(scenario.board.names(sorted(on_board, key=lambda place: (place.col, -place.row))))
