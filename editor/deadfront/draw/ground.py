"""The ground that is printed on the board."""

from collections.abc import Iterator
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.board.layout import Board, Face, Surface
from deadfront.draw.art import Art
from deadfront.draw.colours import ColourScheme
from deadfront.draw.library import drawing
from deadfront.draw.outline import joined, unit_vector
from deadfront.draw.sketch import Shape
from deadfront.scenario.cells import Tile

OWN_GROUND = (Face.WINTER, Face.DESERT)  # the landscapes whose tiles bring their ground with them

_VARIANTS = 5
_TEXTURES = {"beach": "beach", "surf": "beach", "shallows": "ocean", "ocean": "ocean"}
_SCATTER = ((1, 22), (2, 27), (5, 38))  # for each shape of a texture: how many, and how far from the middle


class HexGround(NamedTuple):
    """What is printed on one hex of the board."""

    face: Face = Face.COUNTRYSIDE
    strip: str = "land"  # or, toward the sea: dunes, beach, surf, shallows, ocean
    variant: int = 0


@cache
def ground_at(board: Board, face: Face, place: Hex) -> HexGround:
    here, below = board.surface(place, face), board.surface(place.shifted(1, 1), face)
    strip = str(here)
    if here is not below:
        strip = "dunes" if here is Surface.LAND else "surf"
    elif here is Surface.OCEAN and board.surface(place.shifted(-1, 1), face) is not here:
        strip = "shallows"
    return HexGround(face, strip, (place.row * 7 + place.col * place.col // 3 + place.col) % _VARIANTS)


@lru_cache(maxsize=256)
def ground_art(ground: HexGround, ink_saver: bool) -> Art:
    sketch = drawing(f"ground-{ground.strip}")
    if not ink_saver:
        sketch = (sketch[0], *_texture(ground), *sketch[1:])
    return Art(sketch, ColourScheme(ground.face, ground.face, ink_saver))


def _texture(ground: HexGround) -> Iterator[Shape]:
    """Patches and tufts, scattered differently for each variant."""
    land = Face.COUNTRYSIDE if ground.face is Face.BEACH else ground.face
    parts = (
        part for part in drawing(f"texture-{_TEXTURES.get(ground.strip, land)}") if isinstance(part, Shape)
    )
    random = Random(ground.variant)
    for part, (count, reach) in zip(parts, _SCATTER, strict=True):
        start = random.uniform(0, 360)
        spots = [unit_vector(start + 360 * n / count) * reach * random.uniform(0.5, 1) for n in range(count)]
        yield part._replace(
            outline=joined(part.outline.transformed(at, random.uniform(0.8, 1.1)) for at in spots)
        )


def ground_under(tile: Tile | None, ground: HexGround, ink_saver: bool) -> Art:
    """The ground that shows around a tile: the board's own, unless the tile brings snow, sand or dry land."""
    landscape = tile.kind.landscape if tile else None
    if landscape in OWN_GROUND:
        ground = HexGround(Face(landscape), "land", ground.variant)
    elif landscape and ground.strip in ("surf", "shallows", "ocean"):
        ground = ground._replace(strip="beach")
    return ground_art(ground, ink_saver)
