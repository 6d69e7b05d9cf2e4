"""Hexes in words."""

from collections.abc import Iterable

from deadfront.board.hexes import Hex
from deadfront.scenario.model import Scenario
from deadfront.wording import listed

_LONGEST_NAME = 40  # characters; a longer label is a remark


def named(scenario: Scenario, *places: Hex) -> str:
    return listed(scenario.board.names(places))


def hex_list(scenario: Scenario, places: Iterable[Hex]) -> str:
    """From left to right, as a player scans the board. Any that are off it are left out."""
    on_board = {place for place in places if place in scenario.board}
    return ", ".join(scenario.board.names(sorted(on_board, key=lambda place: (place.col, -place.row))))


def landmark(scenario: Scenario, *places: Hex) -> str:
    """As a player would point it out: "Cider press (G7)", "the church (G7)", or on bare ground "G7"."""
    cells = [scenario.at(place) for place in places]
    labels = [" ".join(" ".join(label.lines).split()) for cell in cells for label in cell.labels]
    tiles = {tile.kind.name.lower() if (tile := cell.structure or cell.terrain) else "" for cell in cells}
    names = {label for label in labels if 0 < len(label) <= _LONGEST_NAME} or {
        f"the {tile}" for tile in tiles if tile
    }
    hexes = hex_list(scenario, places)
    return f"{min(names)} ({hexes})" if len(names) == 1 and (labels or len(tiles) == 1) else hexes
