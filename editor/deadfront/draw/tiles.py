"""The ground, and the terrain, structures and obstacles that lie on it."""

import re
from functools import lru_cache
from random import Random
from typing import NamedTuple

from deadfront.board.hexes import Direction, Hex
from deadfront.board.layout import Board, Face, Surface
from deadfront.draw.art import Art
from deadfront.draw.fonts import printable
from deadfront.draw.library import drawing, first_drawing, first_name
from deadfront.draw.networks import networks
from deadfront.draw.outline import heading, joined, rectangle
from deadfront.draw.palette import Palette
from deadfront.draw.sketch import Shape, Sketch, Words, moved
from deadfront.pieces.catalogue import EFFECTS, lookup
from deadfront.pieces.values import Layer, Piece
from deadfront.scenario.cells import Tile

COUNTER_AT = 9j  # a counter sits low on its hex, which leaves the top to the terrain

_VARIANTS = 5
_OWN_GROUND = (Face.WINTER, Face.DESERT)
_LANDSCAPE_PREFIX = re.compile("^(winter|desert|pacific)-")
_ABOVE_A_COUNTER, _SHRUNK = -31j, 0.56


class Ground(NamedTuple):
    """What is printed on one hex of the board."""

    face: Face = Face.COUNTRYSIDE
    strip: str = "land"  # or, toward the sea: dunes, beach, surf, shallows, ocean
    variant: int = 0


def ground_at(board: Board, face: Face, place: Hex) -> Ground:
    here, below = board.surface(place, face), board.surface(place.shifted(1, 1), face)
    strip = str(here)
    if here is not below:
        strip = "dunes" if here is Surface.LAND else "surf"
    elif here is Surface.OCEAN and board.surface(place.shifted(-1, 1), face) is not here:
        strip = "shallows"
    return Ground(face, strip, (place.row * 7 + place.col * place.col // 3 + place.col) % _VARIANTS)


@lru_cache(maxsize=256)
def ground_art(ground: Ground, ink_saver: bool) -> Art:
    sketch = drawing(f"ground-{ground.strip}")
    if not ink_saver:
        sketch = sketch[:1] + _texture(ground) + sketch[1:]
    return Art(sketch, Palette(ground.face, ground.face, ink_saver))


def _texture(ground: Ground) -> Sketch:
    """Patches and tufts, scattered differently for each variant."""
    kind = {"land": ground.face, "dunes": ground.face, "surf": "beach", "shallows": "ocean"}.get(
        ground.strip, ground.strip
    )
    if kind is Face.BEACH:
        kind = Face.COUNTRYSIDE
    chance = Random(ground.variant)
    shapes = []
    for part, count, reach in zip(drawing(f"texture-{kind}"), (2, 2, 5), (22, 27, 38), strict=True):
        assert isinstance(part, Shape)
        start = chance.uniform(0, 360)
        spots = [
            heading(start + 360 * index / count) * reach * chance.uniform(0.5, 1) for index in range(count)
        ]
        copies = (part.outline.moved(spot, chance.uniform(0.7, 1.1)) for spot in spots)
        shapes.append(part._replace(outline=joined(copies)))
    return tuple(shapes)


def floor_art(tile: Tile | None, ground: Ground, ink_saver: bool) -> Art:
    """The ground that shows around a tile: the board's own, unless the tile brings snow, sand or dry land."""
    landscape = tile.kind.landscape if tile else None
    if landscape in _OWN_GROUND:
        ground = Ground(Face(landscape), "land", ground.variant)
    elif landscape and ground.strip in ("surf", "shallows", "ocean"):
        ground = ground._replace(strip="beach")
    return ground_art(ground, ink_saver)


@lru_cache(maxsize=1024)
def tile_art(tile: Tile, layer: Layer, face: Face, covered: bool, ink_saver: bool) -> Art:
    """`covered` says that something stands on the middle of the hex, so what matters must move aside."""
    piece = lookup(tile.piece, layer)
    ground = piece.landscape if piece.landscape in _OWN_GROUND else face
    palette = Palette(piece.landscape, ground, ink_saver)
    if piece.family == "unknown":
        return Art(_unknown(piece, covered), palette)
    sketch = _turned(tile, piece, covered)
    if piece.layer is Layer.TERRAIN:
        behaviour = first_drawing(f"behaviour-{tile.behaviour}")
        sketch = _under(piece) + networks(piece, tile.turn) + sketch + behaviour
    if prefix := _LANDSCAPE_PREFIX.match(piece.id):
        sketch += first_drawing(f"sign-{prefix[1]}")
    return Art(sketch, palette)


def hides_ground(art: Art) -> bool:
    """Whether it starts by filling its whole hex."""
    return bool(art.parts) and art.parts[0][0] == drawing("hex")[0][0]


def _turned(tile: Tile, piece: Piece, covered: bool) -> Sketch:
    name = first_name(f"{piece.id}-{tile.behaviour}", piece.id, _LANDSCAPE_PREFIX.sub("", piece.id))
    if name is None:
        return ()
    turn = heading(_angle(piece, tile.turn))
    aside = first_drawing(f"{name}-aside") if covered else ()
    if aside or piece.family == "bunker":
        return moved(aside or drawing(name), COUNTER_AT * (1 - turn), turn)  # these turn around the counter
    if covered and piece.family in ("landmark", "ship", "oasis"):
        return moved(drawing(name), _ABOVE_A_COUNTER, _SHRUNK)
    return moved(drawing(name), by=turn)


def _under(piece: Piece) -> Sketch:
    if piece.edges and EFFECTS[piece.effects or "open"].elevation:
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
    return Shape(box, "white", "red", 1.2, (3, 2), blunt=True), Words(text or "?", at, 11).fitted(width - 5)
