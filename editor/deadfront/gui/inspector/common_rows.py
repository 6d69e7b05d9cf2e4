"""Rows and lists of items that more than one form has."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from textwrap import shorten
from typing import Any

from deadfront.board.layout import Board
from deadfront.gui.inspector.binding import Binding, Subject, Write, changed
from deadfront.gui.inspector.choosing import Note
from deadfront.gui.inspector.editor import Item, Row
from deadfront.gui.inspector.typed import Hexes, OpenChoice
from deadfront.pieces.catalogue import BEHAVIOURS, NATIONS, in_layer
from deadfront.pieces.values import Layer, Side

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
    return behaviour is None or thing.kind.family in BEHAVIOURS[behaviour].families


def behaviour_items(subject: Subject[Any]) -> tuple[Item, ...]:
    """Those that suit any of the pieces."""
    families = {thing.kind.family for thing in subject.things}
    return tuple(
        Item(each.id, each.name, each.note)
        for each in BEHAVIOURS.values()
        if families.intersection(each.families)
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


def kept_row(key: str, value: Any, remove: Write, owner: str = "") -> Row:
    """Something from a file that means nothing to us."""
    text = f"{key}: {json.dumps(value, ensure_ascii=False)}"[:2000]
    tip = f"Kept from the file as it is, and not played:\n{text}"
    return Row(Note, shorten(text, 90, placeholder="…"), tip=tip, remove=remove, key=(owner, key))


def kept_rows(subject: Subject[Any], owner: str = "") -> Iterator[Row]:
    kept = {key: value for thing in subject.things for key, value in thing.extra.items()}
    for key, value in kept.items():
        yield kept_row(key, value, _dropping(subject, key), owner)


def _dropping(subject: Subject[Any], key: str) -> Write:
    return subject.edit(lambda thing, _: changed(thing, extra=without(thing.extra, key)))
