"""Rows and lists of items that more than one form has."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import Any

from deadfront.board.hexes import Hex
from deadfront.board.layout import Board
from deadfront.caching import cache_by_language
from deadfront.gui.forms.binding import Binding, EditTarget, replaced, spliced
from deadfront.gui.forms.row import ComboItem, FormRow
from deadfront.gui.forms.text_editors import EditableComboBox, HexesEdit
from deadfront.i18n import tr
from deadfront.pieces.catalogue import BEHAVIOURS, NATIONS, in_layer
from deadfront.pieces.values import Layer, Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Unit
from deadfront.scenario.model import MAX_ROUNDS, Scenario
from deadfront.wording import fold

_MAX_COUNTRY = 20


def tr_items(names: Mapping[Any, str]) -> tuple[ComboItem, ...]:
    """From a constant that gives each value its English name."""
    return tuple(ComboItem(value, tr(name)) for value, name in names.items())


@cache
def by_name(items: tuple[ComboItem, ...]) -> tuple[ComboItem, ...]:
    return tuple(sorted(items, key=lambda item: fold(item.name)))


def unstated() -> ComboItem:
    return ComboItem(None, tr("Not stated"))


def none() -> ComboItem:
    return ComboItem(None, tr("None"))


def sides() -> tuple[ComboItem, ...]:
    return tuple(ComboItem(side, side.label) for side in Side)


@cache_by_language()
def piece_items(layer: Layer) -> tuple[ComboItem, ...]:
    return tuple(ComboItem(piece.id, piece.name) for piece in in_layer(layer))


@cache_by_language()
def round_items() -> tuple[ComboItem, ...]:
    return tuple(ComboItem(each, tr("In round {round}", round=each)) for each in range(1, MAX_ROUNDS + 1))


def stacked_targets(
    scenario: Scenario, places: Sequence[Hex], field: str, kind_of: Callable[[Any], Any]
) -> dict[tuple[Any, int], EditTarget[Any]]:
    """The markers or arrivals of some hexes, by kind and copy: a kind that is twice on a hex has two."""

    def grouped(now: Scenario) -> dict[tuple[Any, int], dict[tuple[Hex, int], Any]]:
        groups: dict[tuple[Any, int], dict[tuple[Hex, int], Any]] = {}
        for place in places:
            kinds = list(map(kind_of, stack := getattr(now.at(place), field)))
            for index, kind in enumerate(kinds):
                groups.setdefault((kind, kinds[:index].count(kind)), {})[place, index] = stack[index]
        return groups

    def find(group: tuple[Any, int], now: Scenario) -> dict[tuple[Hex, int], Any]:
        return grouped(now).get(group, {})

    def put(now: Scenario, key: tuple[Hex, int], item: Any) -> Scenario:
        place, index = key
        return edits.update_cell(now, place, **{field: spliced(getattr(now.at(place), field), index, item)})

    return {group: EditTarget(scenario, partial(find, group), put) for group in grouped(scenario)}


def name_with_count(name: str, number: int) -> str:
    return name if number == 1 else f"{name} × {number}"


def title_with_count(title: str, number: int) -> str:
    """For a folded section, to show that there is something in it."""
    return f"{title} ({number})" if number else title


def fits(obj: Any, behaviour: str | None) -> bool:
    """One that names no families is for any unit, and one that we do not know for any piece."""
    if behaviour not in BEHAVIOURS:
        return True
    families = BEHAVIOURS[behaviour].families
    return obj.kind.family in families if families else isinstance(obj, Unit)


def behaviour_items(target: EditTarget[Any]) -> tuple[ComboItem, ...]:
    """Those that suit any of the pieces."""
    kinds = {obj.piece: obj for obj in target.objects}.values()
    return tuple(
        ComboItem(each.id, each.name, each.note)
        for each in BEHAVIOURS.values()
        if any(fits(obj, each.id) for obj in kinds)
    )


def behaviour_binding(target: EditTarget[Any], name: str) -> Binding:
    """A behaviour goes only on the pieces that it suits, so a loose selection will do."""
    suited = {family for each in BEHAVIOURS.values() for family in each.families}
    shown = target.where(lambda obj: getattr(obj, name) or obj.kind.family in suited) or target
    return shown.bind(
        lambda obj: getattr(obj, name),
        lambda obj, value: replaced(obj, **{name: value}) if fits(obj, value) else obj,
        name,
    )


def country_row(label: str, binding: Binding, unset: ComboItem, hint: str, tip: str) -> FormRow:
    upper = binding._replace(write=lambda root, code: binding.write(root, code and code.upper()))
    countries = by_name(tuple(ComboItem(each.id, each.name) for each in NATIONS.values()))
    return FormRow(EditableComboBox, label, upper, (unset, *countries), (0, _MAX_COUNTRY), hint, tip)


def hexes_row(label: str, binding: Binding, board: Board, hint: str = "", tip: str = "") -> FormRow:
    return FormRow(HexesEdit, label, binding, _hex_items(board), hint=hint or tr("None"), tip=tip)


@cache
def _hex_items(board: Board) -> tuple[ComboItem, ...]:
    return tuple(ComboItem(place, board.name(place)) for place in board.hexes)
