"""Hexes and units in words."""

from collections.abc import Iterable

from deadfront.board.hexes import Hex
from deadfront.pieces.catalogue import lookup, nation_named
from deadfront.pieces.house import ROLES
from deadfront.pieces.values import Layer
from deadfront.scenario.cells import Unit
from deadfront.scenario.model import Scenario
from deadfront.scenario.placing import Stamp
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
    tiles = {
        _common_noun(tile.kind.name) if (tile := cell.structure or cell.terrain) else "" for cell in cells
    }
    names = {label for label in labels if 0 < len(label) <= _LONGEST_NAME} or {
        f"the {tile}" for tile in tiles if tile
    }
    hexes = hex_list(scenario, places)
    return f"{min(names)} ({hexes})" if len(names) == 1 and (labels or len(tiles) == 1) else hexes


def _common_noun(name: str) -> str:
    return name if name.startswith(("Pacific", "HQ")) else name[0].lower() + name[1:]


def unit_name(scenario: Scenario, unit: Unit) -> str:
    """By its real nation, with its badge and role."""
    if unit.role and unit.undead:
        return Stamp(unit.piece, unit.role).name
    name, nation = unit.kind.name, scenario.nation_of(unit)
    if nation and unit.kind.nation not in (nation, None):
        name = f"{nation_named(nation).adjective} {name.partition(' ')[2]}"
    details = [lookup(unit.badge, Layer.BADGE).name] if unit.badge else []
    if unit.role:
        details.append(ROLES[unit.role].name + (", experienced" if unit.experienced else ""))
    details += ["worth no medal"] * unit.no_medal
    details += [unit.equipment] if unit.equipment else []
    return f"{name} ({'; '.join(details)})" if details else name
