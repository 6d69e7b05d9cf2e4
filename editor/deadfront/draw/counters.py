"""Units as counters: figure, nation, strength, badge and role. The sides differ in shape as well as tone."""

from functools import lru_cache

from deadfront.caching import cache_by_language
from deadfront.draw.art import Art
from deadfront.draw.colours import nation_colour
from deadfront.draw.emblems import piece_emblem, role_emblem
from deadfront.draw.library import drawing, first_drawing, recoloured
from deadfront.draw.sketch import Sketch, TextShape, transformed
from deadfront.draw.text import printable
from deadfront.draw.tiles import COUNTER_AT, placeholder
from deadfront.pieces.catalogue import lookup
from deadfront.pieces.values import Layer, Side
from deadfront.scenario.cells import Unit

_FIGURE, _CODE, _STRENGTH = -5.5j, -8 + 16.6j, 20 + 15j
_BADGE, _ROLE, _TOKEN_SIZE = 31 - 9j, -31 - 9j, 0.235


@cache_by_language(1024)
def unit_art(unit: Unit, nation: str | None, ink_saver: bool) -> Art:
    colour = nation_colour(nation, unit.side)
    if unit.undead:
        sketch = _undead(str(unit.role), "toxic", unit.strength, ink_saver)
        sketch += recoloured(drawing("counter-tag"), face=colour) + _code(
            nation, -21 + 19j, 15, _contrasting(unit.side)
        )
    else:
        sketch = _living(unit, nation, colour, ink_saver)
    if unit.badge:
        sketch += transformed(piece_emblem(lookup(unit.badge, Layer.BADGE)), _BADGE, _TOKEN_SIZE)
    if unit.role and not (unit.undead and first_drawing(f"figure-{unit.role}")):
        sketch += transformed(role_emblem(unit.role), _ROLE, _TOKEN_SIZE)
    if unit.experienced:
        sketch += drawing("counter-experienced")
    return Art(transformed(sketch, COUNTER_AT))


@lru_cache(maxsize=32)
def risen_art(figures: int, ink_saver: bool) -> Art:
    return Art(transformed(_undead("risen", "orange", figures, ink_saver), COUNTER_AT))


def _contrasting(side: Side | None) -> str:
    """The colour that shows on a side's colours."""
    return "paper" if side is Side.AXIS else "ink"


def _living(unit: Unit, nation: str | None, colour: str, ink_saver: bool) -> Sketch:
    face, figure = ("white", "ink") if ink_saver else (colour, _contrasting(unit.side))
    band = colour if ink_saver else colour + ("---" if unit.side is Side.AXIS else "-")
    blank = drawing("counter-axis" if unit.side is Side.AXIS else "counter-allies")
    if unit.kind.family == "unknown":
        picture = placeholder(unit.kind.name, _FIGURE, 50)
    else:
        picture = transformed(first_drawing(f"figure-{unit.role}", f"figure-{unit.kind.family}"), _FIGURE)
    if unit.kind.family in ("special-forces", "elite-armor"):
        picture += drawing("counter-elite")
    sketch = recoloured(blank + picture, face=face, band=band, figure=figure)
    return (
        sketch
        + _code(nation, _CODE, 28, _contrasting(unit.side))
        + _strength(unit.strength, _STRENGTH, "white")
    )


def _undead(kind: str, glow: str, figures: int, ink_saver: bool) -> Sketch:
    blank = first_drawing(f"counter-{kind}", "counter-undead")
    picture = first_drawing(f"figure-{kind}", "shambler")
    face, figure = ("white", "ink") if ink_saver else ("night", glow)
    sketch = recoloured(blank + transformed(picture, -1.5j, 1.25), face=face, figure=figure)
    return sketch + _strength(figures, 21 + 18j, glow)


def _code(nation: str | None, at: complex, room: float, colour_name: str) -> Sketch:
    return (TextShape(printable(nation[:3]), at, 9.5, colour_name).shrunk_to_fit(room),) if nation else ()


def _strength(figures: int, at: complex, colour_name: str) -> Sketch:
    disc = recoloured(drawing("counter-strength"), face=colour_name)
    return transformed((*disc, TextShape(str(figures), 0, 14.5).shrunk_to_fit(14)), at)
