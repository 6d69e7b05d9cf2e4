"""The basic edits, each a function from one scenario to the next."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from deadfront.board.hexes import Hex
from deadfront.i18n import text_language
from deadfront.pieces.catalogue import PIECES, infantry_of
from deadfront.pieces.house import ROLES
from deadfront.pieces.undead import UndeadRules
from deadfront.pieces.values import Layer, Side
from deadfront.scenario.cells import EMPTY, Cell, Label, Marker, Tile, Unit
from deadfront.scenario.model import MAX_MARKERS, Scenario, Text, Wave
from deadfront.scenario.translations import reword_label

Edit = Callable[[Scenario], Scenario]


def set_cells(scenario: Scenario, changes: Mapping[Hex, Cell]) -> Scenario:
    """An undead unit is cut down to the most figures that it can hold here."""
    cells = {**scenario.cells, **changes}
    for place, cell in changes.items():
        if cell == EMPTY:
            del cells[place]
        elif any(unit.under(scenario.undead).oversized for unit in cell.all_units):
            cells[place] = cell.with_units(lambda unit: _cut_down(unit.under(scenario.undead)))
    return replace(scenario, cells=cells)


def _cut_down(unit: Unit) -> Unit:
    return replace(unit, figures=unit.stats.most_figures) if unit.oversized else unit


def update_cell(scenario: Scenario, place: Hex, **fields: Any) -> Scenario:
    return set_cells(scenario, {place: replace(scenario.at(place), **fields)})


def change_cells(scenario: Scenario, places: Iterable[Hex], change: Callable[[Cell], Cell]) -> Scenario:
    return set_cells(scenario, {place: change(scenario.at(place)) for place in places})


def update_unit(scenario: Scenario, place: Hex, **fields: Any) -> Scenario:
    return update_cell(scenario, place, unit=replace(scenario.units[place], **fields))


def update_undead(scenario: Scenario, kind: str, **values: Any) -> Scenario:
    """Changes a kind's numbers. Of its figures at the start and its most, the other gives way."""
    if "figures" in values:
        values.setdefault("most_figures", max(values["figures"], scenario.undead.stats(kind).most_figures))
    if "most_figures" in values:
        values.setdefault("figures", min(values["most_figures"], scenario.undead.stats(kind).figures))
    return set_undead(scenario, scenario.undead.updated(kind, **values))


def set_undead(scenario: Scenario, undead: UndeadRules) -> Scenario:
    return set_cells(replace(scenario, undead=undead), scenario.cells)


def update_army(scenario: Scenario, side: Side, **fields: Any) -> Scenario:
    army = scenario.army(side)._replace(**fields)
    return replace(scenario, allies=army) if side is Side.ALLIES else replace(scenario, axis=army)


def update_text(scenario: Scenario, language: str, **fields: Any) -> Scenario:
    return set_text(scenario, language, replace(scenario.texts.get(language, Text()), **fields))


def set_text(scenario: Scenario, language: str, text: Text) -> Scenario:
    texts = {**scenario.texts, language: text}
    return replace(scenario, texts={code: each for code, each in texts.items() if each != Text()})


def add_marker(scenario: Scenario, place: Hex, marker: Marker) -> Scenario:
    return update_cell(scenario, place, markers=(*scenario.at(place).markers, marker)[:MAX_MARKERS])


def place_piece(scenario: Scenario, place: Hex, piece_id: str, orientation: int = 1) -> Scenario:
    """Put a piece on a hex, in place of any in its layer. Markers gather; a badge needs a unit."""
    piece, cell = PIECES[piece_id], scenario.at(place)
    if piece.layer is Layer.UNIT:
        return update_cell(scenario, place, unit=Unit(piece_id))
    if piece.layer is Layer.BADGE:
        return update_unit(scenario, place, badge=piece_id) if cell.unit else scenario
    if piece.layer is Layer.MARKER:
        there = any(marker.piece == piece_id for marker in cell.markers)
        return scenario if there else add_marker(scenario, place, Marker(piece_id))
    tile = Tile(piece_id, orientation if piece.orientations > 1 else None)
    return update_cell(scenario, place, **{piece.layer.value: tile})


def erase(scenario: Scenario, place: Hex, layer: Layer) -> Scenario:
    if layer is Layer.BADGE:
        return update_unit(scenario, place, badge=None) if place in scenario.units else scenario
    if layer is Layer.MARKER:
        return update_cell(scenario, place, markers=())
    return update_cell(scenario, place, **{layer.value: None})


def set_label(scenario: Scenario, place: Hex, text: str) -> Scenario:
    """Write a hex's first label, as it is shown, a line for each line of the text; no text removes it."""
    old, *others = scenario.at(place).labels or (Label(),)
    first = [reword_label(old, text_language(), text)] if text.strip() else []
    return update_cell(scenario, place, labels=(*first, *others))


def move_unit(scenario: Scenario, start: Hex, end: Hex) -> Scenario:
    """Move a unit. One that stands at the end changes places with it, so that none is stacked or lost."""
    here, there = scenario.at(start), scenario.at(end)
    moved = set_cells(scenario, {start: replace(here, unit=there.unit), end: replace(there, unit=here.unit)})
    return follow_units(moved, {start: end, end: start})


def follow_units(scenario: Scenario, goes: Mapping[Hex, Hex]) -> Scenario:
    """An ending that waits for certain units to be destroyed follows them to their new hexes."""
    endings = tuple(
        each._replace(hexes=tuple(dict.fromkeys(goes.get(place, place) for place in each.hexes)))
        if each.when == "destroyed"
        else each
        for each in scenario.endings
    )
    return scenario if endings == scenario.endings else replace(scenario, endings=endings)


def with_waves(scenario: Scenario, waves: Iterable[Wave]) -> Scenario:
    """Adds each arrival to its hexes."""
    cells = dict(scenario.cells)
    for arrival, hexes in waves:
        for place in hexes:
            cell = cells.get(place, EMPTY)
            cells[place] = replace(cell, arrivals=(*cell.arrivals, arrival))
    return replace(scenario, cells=cells)


def give_role(scenario: Scenario, place: Hex, role: str | None) -> Scenario:
    return update_unit(scenario, place, role=role, experienced=False)


def give_roles(scenario: Scenario, roles: Mapping[Hex, str | None]) -> Scenario:
    for place, role in roles.items():
        scenario = give_role(scenario, place, role)
    return scenario


def undead_unit(role: str, nation: str | None = None) -> Unit:
    """A fresh unit of an undead role. Only strays have a choice of nation."""
    return Unit(infantry_of(nation or ROLES[role].nations[0]).id, role=role)


def undead_of_kind(kind: str, controlled: bool = True) -> Unit:
    """One that has that kind's numbers."""
    if kind == "gas":
        return undead_unit("stray", "JP")
    return undead_unit(kind if controlled or kind == "dogs" else "stray")


def set_switch(scenario: Scenario, switch: str, on: bool) -> Scenario:
    switches = scenario.house_rules
    return replace(scenario, house_rules=switches | {switch} if on else switches - {switch})


def waive(scenario: Scenario, rule: str, reason: str) -> Scenario:
    """Waive a rule, or with no reason hold the scenario to it again."""
    waivers = {each: why for each, why in {**scenario.waivers, rule: reason.strip()}.items() if why}
    still = waivers.keys() & scenario.waivers.keys()
    kept = {each: reasons for each, reasons in scenario.waiver_translations.items() if each in still}
    return replace(scenario, waivers=waivers, waiver_translations=kept)
