"""Rows and lists of items that more than one form has."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from deadfront.board.layout import Board
from deadfront.gui.inspector.binding import Binding, Subject, changed
from deadfront.gui.inspector.editor import Item, Row
from deadfront.gui.inspector.typed import Hexes, OpenChoice
from deadfront.pieces.catalogue import BEHAVIOURS, NATIONS, in_layer
from deadfront.pieces.values import Layer, Side
from deadfront.scenario.cells import Unit

UNSTATED = Item(None, "Not stated")
NONE = Item(None, "None")
SIDES = tuple(Item(side, side.title()) for side in Side)
_COUNTRIES = tuple(
    sorted((Item(each.id, each.name) for each in NATIONS.values()), key=lambda item: item.name)
)
_MOST_COUNTRY = 20


@cache
def piece_items(layer: Layer) -> tuple[Item, ...]:
    return tuple(Item(piece.id, piece.name) for piece in in_layer(layer))


def several(name: str, number: int) -> str:
    return name if number == 1 else f"{name} × {number}"


def fits(thing: Any, behaviour: str | None) -> bool:
    """One that names no families is for any unit, and one that we do not know for any piece."""
    if behaviour not in BEHAVIOURS:
        return True
    families = BEHAVIOURS[behaviour].families
    return thing.kind.family in families if families else isinstance(thing, Unit)


def behaviour_items(subject: Subject[Any]) -> tuple[Item, ...]:
    """Those that suit any of the pieces."""
    kinds = {thing.piece: thing for thing in subject.things}.values()
    return tuple(
        Item(each.id, each.name, each.note)
        for each in BEHAVIOURS.values()
        if any(fits(thing, each.id) for thing in kinds)
    )


def behaviour_binding(subject: Subject[Any], name: str) -> Binding:
    """A behaviour goes only on the pieces that it suits, so a loose selection will do."""
    suited = {family for each in BEHAVIOURS.values() for family in each.families}
    shown = subject.where(lambda thing: getattr(thing, name) or thing.kind.family in suited) or subject
    return shown.bind(
        lambda thing: getattr(thing, name),
        lambda thing, value: changed(thing, **{name: value}) if fits(thing, value) else thing,
    )


def country_row(label: str, binding: Binding, unset: Item, hint: str, tip: str) -> Row:
    upper = binding._replace(write=lambda root, code: binding.write(root, code and code.upper()))
    return Row(OpenChoice, label, upper, (unset, *_COUNTRIES), (0, _MOST_COUNTRY), hint, tip)


def hexes_row(label: str, binding: Binding, board: Board, hint: str = "None", tip: str = "") -> Row:
    return Row(Hexes, label, binding, _hex_items(board), hint=hint, tip=tip)


@cache
def _hex_items(board: Board) -> tuple[Item, ...]:
    return tuple(Item(place, board.name(place)) for place in board.hexes)


def without(entries: Mapping[str, Any], key: str) -> dict[str, Any]:
    return {name: value for name, value in entries.items() if name != key}
