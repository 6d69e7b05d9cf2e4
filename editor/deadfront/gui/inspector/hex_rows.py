"""The form for the selected hexes: their units and tiles, with their markers and labels after them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from deadfront.board.hexes import Hex
from deadfront.draw.previews import paint_cell
from deadfront.draw.style import DEFAULT_STYLE
from deadfront.gui.canvas.hex_description import describe_role
from deadfront.gui.forms.binding import MIXED, Binding, EditTarget
from deadfront.gui.forms.click_editors import CheckBox, ComboBox, TextLabel
from deadfront.gui.forms.picture_editors import PictureLabel
from deadfront.gui.forms.row import ComboItem, FormRow, FormSection
from deadfront.gui.forms.text_editors import EditableComboBox, SpinBox, WrappingSpinBox
from deadfront.gui.inspector import common_rows as common
from deadfront.gui.inspector.arrival_rows import arrival_sections, delay_row
from deadfront.gui.inspector.common_rows import none, sides, unstated
from deadfront.gui.inspector.extra_rows import extras_section, foreign_name, with_other
from deadfront.gui.inspector.label_rows import label_extras, label_rows
from deadfront.gui.inspector.marker_rows import adding_row, marker_extras, marker_sections
from deadfront.i18n import N_, ngettext, tr
from deadfront.pieces.catalogue import BEHAVIOURS, EQUIPMENT, nation_named
from deadfront.pieces.house import ROLES, SWITCHES
from deadfront.pieces.values import Layer
from deadfront.scenario import edits, placing
from deadfront.scenario.cells import TILE_LAYERS, Cell, Tile, Unit
from deadfront.scenario.model import MAX_LINE, Scenario
from deadfront.wording import listed

_LAYERS = {
    Layer.UNIT: N_("Unit"),
    Layer.TERRAIN: N_("Terrain"),
    Layer.STRUCTURE: N_("Structure"),
    Layer.OBSTACLE: N_("Obstacle"),
}
_MAX_NAMED = 8
_TAKE_TWO = ("bridge", *BEHAVIOURS["headquarters"].families)  # behaviours


def hex_sections(scenario: Scenario, places: Sequence[Hex]) -> list[FormSection]:
    if not places:
        advice = tr("Select a hex to edit what is on it. Select several to change them all at once.")
        return [FormSection("advice", "", [FormRow(TextLabel, advice)])]
    cells: EditTarget[Cell] = EditTarget(
        scenario,
        lambda now: {place: now.at(place) for place in places},
        lambda now, place, cell: edits.set_cells(now, {place: cell}),
    )
    sections = [FormSection("where", "", _title_rows(scenario, places))]
    sections += arrival_sections(scenario, places, _unit_rows)
    targets = {tr("Hex"): cells.part("extra")}
    for layer in (Layer.UNIT, *TILE_LAYERS):
        if pieces := _layer(scenario, places, layer):
            is_unit = layer is Layer.UNIT
            rows = chain(_unit_rows(pieces), [delay_row(places)]) if is_unit else _tile_rows(pieces, layer)
            sections.append(FormSection(layer, _heading(pieces, layer), rows, remove=pieces.removal))
            targets[tr(_LAYERS[layer])] = pieces.part("extra")
    sections += marker_sections(scenario, places)
    targets |= marker_extras(scenario, places)
    if len(places) > 1:
        sections.append(FormSection("more", tr("Markers"), [adding_row(places)]))
    else:
        more = [adding_row(places), *label_rows(scenario, places[0])]
        sections.append(FormSection("more", tr("Markers and labels"), more))
        targets |= label_extras(scenario, places[0])
    return [*sections, extras_section(targets)]


def _title_rows(scenario: Scenario, places: Sequence[Hex]) -> Iterator[FormRow]:
    board = scenario.board
    if len(places) == 1:
        title = tr("Hex {hex}", hex=board.name(places[0]))
        names = [section.label for section in board.sections_of(places[0])]
        detail = ngettext("{names} section", "{names} sections", len(names), names=listed(names)).capitalize()
    else:
        title = ngettext("{n} hex", "{n} hexes", len(places))
        detail = ", ".join(board.names(places[:_MAX_NAMED])) + ("…" if places[_MAX_NAMED:] else "")
    cell = scenario.at(places[0])
    picture = (
        paint_cell,
        cell,
        DEFAULT_STYLE,
        scenario.face,
        scenario.nation_of(cell.unit) if cell.unit else None,
    )
    yield FormRow(
        PictureLabel, title, Binding(picture if len(places) == 1 else None), hint=detail, look="title"
    )


def _layer(scenario: Scenario, places: Sequence[Hex], layer: Layer) -> EditTarget[Any]:
    def put(now: Scenario, place: Hex, piece: Tile | Unit | None) -> Scenario:
        return edits.update_cell(now, place, **{layer.value: piece})

    return EditTarget(
        scenario, lambda now: {at: piece for at in places if (piece := getattr(now.at(at), layer))}, put
    )


def _heading(pieces: EditTarget[Any], layer: Layer) -> str:
    name, number = pieces.value(lambda piece: piece.kind.name), len(pieces.objects)
    if name is not MIXED:
        return common.name_with_count(name, number)
    return {
        Layer.UNIT: ngettext("{n} unit", "{n} units", number),
        Layer.TERRAIN: ngettext("{n} terrain tile", "{n} terrain tiles", number),
        Layer.STRUCTURE: ngettext("{n} structure", "{n} structures", number),
        Layer.OBSTACLE: ngettext("{n} obstacle", "{n} obstacles", number),
    }[layer]


def _tile_rows(tiles: EditTarget[Tile], layer: Layer) -> Iterator[FormRow]:
    yield from foreign_name(tr("Name"), tiles.field("piece"))
    if turning := tiles.where(lambda tile: tile.kind.orientations > 1):
        turned = turning.bind(
            lambda tile: tile.turn + 1,
            lambda tile, turn: replace(tile, orientation=(turn - 1) % tile.kind.orientations + 1),
        )
        most = max(tile.kind.orientations for tile in turning.objects)
        yield FormRow(WrappingSpinBox, tr("Orientation"), turned, limits=(1, most))
    yield from _behaviour_rows(tiles, tr("Behaviour"), "behaviour")
    if tiles.where(lambda tile: tile.second_behaviour or (tile.behaviour and tile.kind.family in _TAKE_TWO)):
        yield from _behaviour_rows(tiles, tr("And also"), "second_behaviour")
    if owned := tiles.where(lambda tile: tile.owner or tile.behaviour or layer is not Layer.TERRAIN):
        tip = tr("Whose bunker, headquarters or sea wall it is.")
        yield FormRow(ComboBox, tr("Owner"), owned.field("owner"), (unstated(), *sides()), tip=tip)


def _behaviour_rows(pieces: EditTarget[Any], label: str, name: str) -> Iterator[FormRow]:
    items, binding = common.behaviour_items(pieces), common.behaviour_binding(pieces, name)
    if items or binding.value:
        yield from with_other(FormRow(ComboBox, label, binding, (none(), *items)))
    if binding.value in BEHAVIOURS:
        yield FormRow(TextLabel, BEHAVIOURS[binding.value].note)


def _unit_rows(units: EditTarget[Unit]) -> Iterator[FormRow]:
    yield from with_other(FormRow(ComboBox, tr("Kind"), units.field("piece"), common.piece_items(Layer.UNIT)))
    yield _nation_row(units)
    badges = (none(), *common.by_name(common.piece_items(Layer.BADGE)))
    yield from with_other(FormRow(ComboBox, tr("Badge"), units.field("badge"), badges))
    most = max(unit.stats.most_figures if unit.undead else 99 for unit in units.objects)
    yield FormRow(
        SpinBox, tr("Figures"), units.bind(lambda unit: unit.strength, placing.with_figures), limits=(1, most)
    )
    yield from _role_rows(units.where(lambda unit: unit.is_infantry or unit.role) or units)
    yield from _behaviour_rows(units, tr("Behaviour"), "behaviour")
    yield FormRow(
        CheckBox, tr("Worth no medal"), units.field("no_medal"), tip=tr("Destroying it scores nothing.")
    )
    equipment = (none(), *common.tr_items(EQUIPMENT))
    yield FormRow(
        EditableComboBox, tr("Equipment"), units.field("equipment"), equipment, (0, MAX_LINE), tr("None")
    )


def _nation_row(units: EditTarget[Unit]) -> FormRow:
    code = units.value(lambda unit: units.root.nation_of(replace(unit, nation=None)))
    known = tr("Automatic") if code in (MIXED, None) else tr("Auto: {nation}", nation=nation_named(code).name)
    tip = tr("Left empty, it is worked out from the figures, the badge and the side's country.")
    return common.country_row(
        tr("Nation"), units.field("nation"), ComboItem(None, tr("Automatic")), known, tip
    )


def _role_rows(units: EditTarget[Unit]) -> Iterator[FormRow]:
    def give(now: Scenario, role: str | None) -> Scenario:
        others = units.where(lambda unit: unit.role != role)
        now = others.edit(lambda unit, _: replace(unit, role=role, experienced=False))(now, None)
        needed = ROLES[role].rule_set if role else ""
        return edits.set_switch(now, needed, True) if needed in SWITCHES else now

    role = Binding(units.value(lambda unit: unit.role), give, "role")
    roles = (ComboItem(each.id, each.name, each.summary) for each in ROLES.values())
    yield FormRow(ComboBox, tr("Role"), role, (none(), *roles))
    if role.value in ROLES:
        yield FormRow(TextLabel, describe_role(units.root.undead, units.objects[0]))
    if able := units.where(
        lambda unit: unit.experienced or (unit.role and ROLES[unit.role].experienced_points)
    ):
        yield FormRow(CheckBox, tr("Experienced"), able.field("experienced"))
