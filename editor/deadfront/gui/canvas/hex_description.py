"""A hex in words, for its tooltip and for screen readers."""

from deadfront.board.hexes import Hex
from deadfront.i18n import tr
from deadfront.pieces.catalogue import BEHAVIOURS, lookup
from deadfront.pieces.house import ROLES
from deadfront.pieces.undead import UndeadRules
from deadfront.pieces.values import Layer
from deadfront.scenario import aid
from deadfront.scenario.arrivals import paradrop_sentence, wave_sentence
from deadfront.scenario.cells import Marker, Tile, Unit
from deadfront.scenario.endings import ending_sentence, sudden_death_sentence
from deadfront.scenario.ground import effects_at
from deadfront.scenario.model import Scenario, Wave
from deadfront.scenario.placing import Stamp


def _piece_name(piece: Tile | Marker) -> str:
    notes: list[str] = []
    behaviour = BEHAVIOURS.get(piece.behaviour or "")
    if behaviour and behaviour.id != piece.kind.family:
        notes.append(behaviour.name.lower())
    if isinstance(piece, Marker) and piece.side:
        notes.append(piece.side.label)
    return f"{piece.kind.name} ({', '.join(notes)})" if notes else piece.kind.name


def describe_role(undead: UndeadRules, unit: Unit) -> str:
    """With the scenario's numbers for it, if it has any."""
    kind = unit.undead_kind if unit.undead else str(unit.role)
    numbers = aid.stats(undead, kind) if kind in undead._fields else []
    return " ".join([ROLES[str(unit.role)].summary, *(f"{each}." for each in numbers)])


def _unit_lines(scenario: Scenario, unit: Unit) -> list[str]:
    parts = [Stamp(unit.piece, unit.role).name if unit.undead else unit.kind.name]
    if unit.badge:
        parts.append(lookup(unit.badge, Layer.BADGE).name)
    if unit.role and not unit.undead:
        parts.append(ROLES[unit.role].name.lower())
    parts.append(tr("{n:figure/figures}", n=unit.strength))
    return [", ".join(parts), *([describe_role(scenario.undead, unit)] if unit.role else [])]


def describe_hex(scenario: Scenario, place: Hex) -> str:
    from deadfront.sheets.content.base_rules import describe  # the player aid's own words

    cell, surface = scenario.at(place), scenario.board.surface(place, scenario.face)
    bare = [] if cell.terrain else [surface.label]
    ground = ", ".join([*bare, *map(_piece_name, cell.tiles), *map(_piece_name, cell.markers)])
    label = " ".join(line for each in cell.labels for line in each.shown).strip()
    heading = tr("{hex}: {text}", hex=scenario.board.name(place), text=ground)
    lines = [heading, label, describe(effects_at(scenario, place))]
    lines += _unit_lines(scenario, cell.unit) if cell.unit else ()
    lines += [wave_sentence(scenario, Wave(each, (place,))) for each in cell.arrivals]
    lines += [paradrop_sentence(scenario, each) for each in scenario.all_paradrops if each.target == place]
    lines += [sudden_death_sentence(scenario, each) for each in scenario.sudden_death if place in each.hexes]
    lines += [ending_sentence(scenario, each) for each in scenario.endings if place in each.hexes]
    return "\n".join(filter(None, lines))
