"""Terrain, structures and obstacles."""

import re
from functools import lru_cache
from typing import NamedTuple

from deadfront.board.hexes import Direction
from deadfront.board.layout import Face
from deadfront.draw.art import Art
from deadfront.draw.colours import ColourScheme
from deadfront.draw.ground import OWN_GROUND
from deadfront.draw.library import drawing, first_drawing, first_name, recoloured
from deadfront.draw.networks import networks, river_middle
from deadfront.draw.outline import rectangle, unit_vector
from deadfront.draw.sketch import Shape, Sketch, TextShape, transformed
from deadfront.draw.text import printable
from deadfront.pieces.catalogue import EFFECTS, lookup
from deadfront.pieces.values import Layer, Piece
from deadfront.scenario.cells import Tile

COUNTER_AT = 9j  # a counter sits low on its hex, which leaves the top to the terrain

_LANDSCAPE_PREFIX = re.compile("^(winter|desert|pacific)-")
_ABOVE_A_COUNTER, _SHRUNK = -31j, 0.56


class TileContext(NamedTuple):
    """How its surroundings change a tile's picture."""

    face: Face
    covered: bool  # something stands on the middle of the hex, so what matters must move aside
    mirrored: bool = False
    loose: frozenset[Direction] = frozenset()  # see `networks.loose_ends`


@lru_cache(maxsize=1024)
def tile_art(tile: Tile, layer: Layer, context: TileContext, ink_saver: bool) -> Art:
    face, covered, mirrored, loose = context
    piece = lookup(tile.piece, layer)
    ground = piece.landscape if piece.landscape in OWN_GROUND else face
    scheme = ColourScheme(piece.landscape, ground, ink_saver)
    if piece.family == "unknown":
        return Art(_unknown(piece, covered), scheme)
    sketch = _rotated_drawing(tile, piece, covered)
    if piece.layer is Layer.TERRAIN:
        behaviour = transformed(first_drawing(f"behaviour-{tile.behaviour}"), river_middle(piece, tile.turn))
        sketch = _base(piece) + networks(piece, tile.turn, loose) + sketch
        sketch = transformed(sketch, mirrored=mirrored) + _tile_border(sketch) + behaviour
    if prefix := _LANDSCAPE_PREFIX.match(piece.id):
        sketch += first_drawing(f"sign-{prefix[1]}")
    return Art(sketch, scheme)


def may_mirror(piece: Piece) -> bool:
    """Some hexes show these the other way round, so that a wood or a city is no wallpaper."""
    return piece.family in ("forest", "jungle", "hedgerow", "marsh", "town") and not _is_raised(piece)


def _is_raised(piece: Piece) -> bool:
    return EFFECTS[piece.effects or "open"].elevation > 0


def hides_ground(sketch: Sketch) -> bool:
    """Whether it starts by filling its whole hex."""
    corners = [{*part.outline.points} for part in sketch[:1] + drawing("hex") if isinstance(part, Shape)]
    return len(corners) == 2 and corners[0] == corners[1]


def _tile_border(sketch: Sketch) -> Sketch:
    """Keeps tiles of one kind from running together, where the grid's line would be lost on them."""
    if not hides_ground(sketch) or sketch[0].fill == "sand":
        return ()
    return recoloured(drawing("tile-rim"), face=str(sketch[0].fill))


def _rotated_drawing(tile: Tile, piece: Piece, covered: bool) -> Sketch:
    name = first_name(f"{piece.id}-{tile.behaviour}", piece.id, _LANDSCAPE_PREFIX.sub("", piece.id))
    if name is None:
        return ()
    turn = unit_vector(_angle(piece, tile.turn))
    aside = first_drawing(f"{name}-aside") if covered else ()
    if aside or piece.family == "bunker":
        return transformed(
            aside or drawing(name), COUNTER_AT * (1 - turn), turn
        )  # these turn around the counter
    if covered and piece.family in ("landmark", "ship", "oasis"):
        return transformed(drawing(name), _ABOVE_A_COUNTER, _SHRUNK)
    return transformed(drawing(name), by=turn)


def _base(piece: Piece) -> Sketch:
    if piece.edges and _is_raised(piece):
        return drawing("hill")
    return first_drawing(f"under-{piece.id}", f"under-{piece.family}")


def _angle(piece: Piece, turn: int) -> float:
    """How far to turn a drawing, which shows orientation 1 or has its long side or front to the east."""
    if piece.axes:
        return piece.axes[turn]
    if piece.family == "train":
        return 60 * (Direction[piece.facings[turn]] if piece.facings else min(piece.exits("rail", turn)))
    return turn * (60 if piece.layer is Layer.TERRAIN else 180)


def _unknown(piece: Piece, covered: bool) -> Sketch:
    if piece.layer is Layer.TERRAIN:
        return drawing("unknown-terrain") + placeholder(piece.name, -34j, 58)
    return placeholder(piece.name, 40j if piece.layer is Layer.OBSTACLE else -18j if covered else 0, 70)


def placeholder(name: str, at: complex, width: float) -> Sketch:
    """A dashed box with a piece's name in it."""
    text = printable(name if len(name) <= 24 else name[:23] + "…")
    box = rectangle(at.real - width / 2, at.imag - 8, width, 16, 2)
    return Shape(box, "white", "red", 1.2, (3, 2), flat_cap=True), TextShape(
        text or "?", at, 11
    ).shrunk_to_fit(width - 5)
