"""A hex in words, for its tooltip and for screen readers."""

from deadfront.board.hexes import Hex
from deadfront.board.layout import Surface
from deadfront.pieces.catalogue import BEHAVIOURS, lookup
from deadfront.pieces.house import ROLES
from deadfront.pieces.values import Layer
from deadfront.scenario.cells import Marker, Tile, Unit
from deadfront.scenario.ground import effects_at
from deadfront.scenario.model import Scenario
from deadfront.scenario.placing import Stamp
from deadfront.wording import counted


def _piece_name(piece: Tile | Marker) -> str:
    notes: list[str] = []
    behaviour = BEHAVIOURS.get(piece.behaviour or "")
    if behaviour and behaviour.id != piece.kind.family:
        notes.append(behaviour.name.lower())
    if isinstance(piece, Marker) and piece.side:
        notes.append(piece.side.title())
    return f"{piece.kind.name} ({', '.join(notes)})" if notes else piece.kind.name


def _unit_lines(unit: Unit) -> list[str]:
    parts = [Stamp(unit.piece, unit.role).name if unit.undead else unit.kind.name]
    if unit.badge:
        parts.append(lookup(unit.badge, Layer.BADGE).name)
    if unit.role and not unit.undead:
        parts.append(ROLES[unit.role].name.lower())
    parts.append(counted(unit.strength, "figure"))
    return [", ".join(parts), *([ROLES[unit.role].summary] if unit.role else [])]


def describe_hex(scenario: Scenario, place: Hex) -> str:
    from deadfront.sheets.content.base_rules import describe  # the player aid's own words

    cell, surface = scenario.at(place), scenario.board.surface(place, scenario.face)
    bare = [] if cell.terrain else ["Open ground" if surface is Surface.LAND else surface.title()]
    ground = ", ".join([*bare, *map(_piece_name, cell.tiles), *map(_piece_name, cell.markers)])
    label = " ".join(line for each in cell.labels for line in each.lines).strip()
    lines = [f"{scenario.board.name(place)}: {ground}", label, describe(effects_at(scenario, place))]
    return "\n".join(filter(None, [*lines, *(_unit_lines(cell.unit) if cell.unit else ())]))
