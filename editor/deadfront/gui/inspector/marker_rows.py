"""The form for the markers on the selected hexes: medals, exits, mines and the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce
from operator import attrgetter

from deadfront.board.hexes import Hex
from deadfront.gui.forms.binding import Binding, EditTarget
from deadfront.gui.forms.click_editors import CheckBox, ComboBox, MenuButton, PushButton
from deadfront.gui.forms.row import ComboItem, FormRow, FormSection
from deadfront.gui.forms.text_editors import SpinBox
from deadfront.gui.inspector import common_rows as common
from deadfront.gui.inspector.common_rows import none, sides, unstated
from deadfront.gui.inspector.extra_rows import ExtraTargets, foreign_name, with_other
from deadfront.i18n import N_, tr
from deadfront.pieces.catalogue import PIECES
from deadfront.pieces.values import Layer
from deadfront.scenario import edits, placing
from deadfront.scenario.cells import Marker, Objective
from deadfront.scenario.model import MAX_MARKERS, Scenario

_SIDE_LABELS = {"minefield": N_("Laid by"), "exit": N_("Exit for")}
_TERMS = (
    ("permanent", N_("Kept for good"), N_("Once won, it is not lost by leaving.")),
    ("last_to_occupy", N_("Kept until the enemy takes it"), ""),
    ("turn_start", N_("Judged at the start of the turn"), ""),
    ("majority", N_("Won by a majority"), N_("By holding more of the hexes than the enemy.")),
    ("any_hex", N_("Any one hex will do"), ""),
    ("sole_control", N_("No enemy on any of its hexes"), ""),
)


def marker_sections(scenario: Scenario, places: Sequence[Hex]) -> Iterator[FormSection]:
    """A section for each kind of marker. One that stands twice on a hex has two."""
    for index, ((piece, copy), markers) in enumerate(_markers(scenario, places).items()):
        title = common.name_with_count(markers.objects[0].kind.name, len(markers.objects))
        # A foreign marker's key must last while its name is retyped.
        key = f"{piece} {copy}" if piece in PIECES else f"foreign-{index}"
        yield FormSection(key, title, _marker_rows(markers, places), remove=markers.removal)


def marker_extras(scenario: Scenario, places: Sequence[Hex]) -> ExtraTargets:
    targets = {}
    for (_, copy), markers in _markers(scenario, places).items():
        name = markers.objects[0].kind.name + (f" {copy + 1}" if copy else "")
        targets[name] = markers.part("extra")
        if _has_objective(markers):
            targets[tr("{marker}: how it is won", marker=name)] = _objectives(markers).part("extra")
    return targets


def adding_row(places: Sequence[Hex]) -> FormRow:
    def add(now: Scenario, piece: str) -> Scenario:
        """On the hexes that lack one; if none does, each gets another."""
        added = reduce(lambda so_far, place: placing.stamp(so_far, place, placing.Stamp(piece)), places, now)
        if added != now:
            return added
        roomy = {place: cell for place in places if len((cell := now.at(place)).markers) < MAX_MARKERS}
        return edits.set_cells(
            now,
            {place: replace(cell, markers=(*cell.markers, Marker(piece))) for place, cell in roomy.items()},
        )

    return FormRow(MenuButton, tr("Add a marker"), Binding(None, add), common.piece_items(Layer.MARKER))


def _has_objective(markers: EditTarget[Marker]) -> bool:
    return any(marker.kind.family == "medal" or marker.objective for marker in markers.objects)


def _markers(scenario: Scenario, places: Sequence[Hex]) -> dict[tuple[str, int], EditTarget[Marker]]:
    return common.stacked_targets(scenario, places, "markers", attrgetter("piece"))


def _set_group(markers: EditTarget[Marker], scenario: Scenario, places: Sequence[Hex]) -> Scenario:
    """A medal's own hex counts without being listed."""
    for (own, index), marker in markers.find(scenario).items():
        group = tuple(place for place in places if place != own or not marker.winners)
        scenario = markers.put(scenario, (own, index), replace(marker, group=group))
    return scenario


def _marker_rows(markers: EditTarget[Marker], places: Sequence[Hex]) -> Iterator[FormRow]:
    """The fields that its kind has a use for, and any others that a file has filled."""
    family = markers.objects[0].kind.family
    yield from foreign_name(tr("Name"), markers.field("piece"))
    if family in _SIDE_LABELS or markers.where(lambda marker: marker.side):
        side = markers.bind(lambda marker: marker.side, placing.with_side)
        label = tr(_SIDE_LABELS[family]) if family in _SIDE_LABELS else tr("Side")
        yield FormRow(ComboBox, label, side, (unstated(), *sides()))
    if (items := common.behaviour_items(markers)) or markers.where(lambda marker: marker.behaviour):
        yield from with_other(
            FormRow(ComboBox, tr("Behaviour"), markers.field("behaviour"), (none(), *items))
        )
    if family in ("medal", "exit") or markers.where(lambda marker: marker.group):
        group = markers.field("group")._replace(write=partial(_set_group, markers))
        tip = tr("The hexes that count besides the marker's own.")
        yield common.hexes_row(tr("More hexes"), group, markers.root.board, tr("Just this one"), tip)
        if len(markers.objects) == 1 < len(places):
            use = Binding(None, lambda now, _: group.write(now, tuple(places)))
            yield FormRow(PushButton, tr("Use the selected hexes"), use)
    if _has_objective(markers):
        yield from _objective_rows(markers)


def _objectives(markers: EditTarget[Marker]) -> EditTarget[Objective]:
    return markers.through(
        lambda marker: marker.objective or Objective(),
        lambda marker, objective: replace(marker, objective=None if objective == Objective() else objective),
    )


def _objective_rows(markers: EditTarget[Marker]) -> Iterator[FormRow]:
    objectives = _objectives(markers)
    yield FormRow(SpinBox, tr("Hexes to hold"), objectives.optional("hexes_needed", 1))
    yield FormRow(
        SpinBox, tr("Medals"), objectives.optional("worth", 1), tip=tr("What the objective is worth.")
    )
    if not markers.objects[0].kind.side or objectives.where(lambda objective: objective.side):
        yield FormRow(
            ComboBox, tr("Won by"), objectives.field("side"), (ComboItem(None, tr("Either side")), *sides())
        )
    for name, label, tip in _TERMS:
        yield FormRow(CheckBox, tr(label), objectives.optional(name, False), tip=tr(tip))
