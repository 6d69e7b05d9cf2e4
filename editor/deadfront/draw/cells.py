"""Arranges all that shares a hex so that each piece can be read."""

from functools import lru_cache
from typing import NamedTuple

from deadfront.board.hexes import Direction
from deadfront.caching import cache_by_language
from deadfront.draw.arrivals import arrivals_art, fill_the_top
from deadfront.draw.art import Art
from deadfront.draw.counters import unit_art
from deadfront.draw.emblems import piece_emblem
from deadfront.draw.ground import HexGround, ground_under
from deadfront.draw.sketch import Sketch, TextShape, boxed_text, transformed
from deadfront.draw.style import BoardStyle
from deadfront.draw.text import printable
from deadfront.draw.tiles import TileContext, hides_ground, may_mirror, tile_art
from deadfront.i18n import N_, tr
from deadfront.pieces.catalogue import BEHAVIOURS, EQUIPMENT, FOREIGN
from deadfront.pieces.values import Layer
from deadfront.scenario.cells import Cell, Marker, Tile

_SLOTS = (-32 - 26j, 32 - 26j, -38 + 25j, 38 + 25j, -42j, -40, 40, 39j)
_SLOT_SIZE, _LONE_SIZE = 0.31, 0.48
_CAPTION_AT, _CAPTION_SIZE, _MAX_CAPTIONS = 41j, 9.5, 3

# Behaviours that the picture already shows have no caption; any not named here has its own name.
_CAPTIONS = {
    "plain-hill": "",
    "plain-mountain": "",
    "minefield": "",
    "exit": "",
    "sea-wall": "",
    "steep-hill": N_("Steep"),
    "impassable": N_("No entry"),
    "impassable-blocking": N_("No entry or fire"),
    "fordable": N_("Fordable"),
    "wide-river": N_("Wide"),
    "headquarters": N_("HQ"),
    "bridge-section": N_("Long bridge"),
    "resistance": N_("Resistance"),
    "slow-armor": N_("Moves 2"),
    "slow-elite-armor": N_("Moves 2"),
    "two-medals": N_("2 medals"),
    "decoy-medal": N_("Decoy medal"),
}


class CellArt(NamedTuple):
    """The board's lines run between the two."""

    below: tuple[Art, ...]  # the first fills the hex
    above: tuple[Art, ...]


@cache_by_language(4096)
def cell_art(
    cell: Cell,
    ground: HexGround,
    nation: str | None,
    style: BoardStyle,
    loose: frozenset[Direction] = frozenset(),
    arriving: tuple[str | None, ...] = (),
) -> CellArt:
    """`arriving` has the real nations of its arrivals."""
    unit = cell.unit if style.units else None
    covered = bool(unit) or cell.has("bunker")
    below = [ground_under(cell.terrain, ground, style.ink_saver)]
    if cell.terrain:
        mirrored = ground.variant % 2 == 1 and may_mirror(cell.terrain.kind)
        terrain = tile_art(
            cell.terrain, Layer.TERRAIN, TileContext(ground.face, covered, mirrored, loose), style.ink_saver
        )
        below = [terrain] if hides_ground(terrain.parts) else [*below, terrain]
    above = [
        tile_art(tile, layer, TileContext(ground.face, covered), style.ink_saver)
        for layer, tile in ((Layer.STRUCTURE, cell.structure), (Layer.OBSTACLE, cell.obstacle))
        if tile
    ]
    if unit:
        above.append(unit_art(unit, nation, style.ink_saver))
    if cell.arrivals:
        nations = arriving or (each.unit.kind.nation for each in cell.arrivals)
        arrivals = tuple(zip(cell.arrivals, nations, strict=True))
        above.append(arrivals_art(arrivals, bool(cell.unit), style.ink_saver))
    if cell.markers:
        slots = _SLOTS[2:] + _SLOTS[:2] if fill_the_top(cell) else _SLOTS
        above.append(_markers_art(cell.markers, slots, alone=not (unit or cell.tiles or cell.arrivals)))
    if words := _captions(cell):
        above.append(_captions_art(words))
    return CellArt(tuple(below), tuple(above))


def _captions(cell: Cell) -> tuple[str, ...]:
    """The special rules of a hex's pieces, in a word or two each."""
    words = [_caption(behaviour) for behaviour in cell.behaviours]
    if cell.unit and cell.unit.equipment:
        known = EQUIPMENT.get(cell.unit.equipment)
        words.append(tr(known) if known else cell.unit.equipment.capitalize())
    words += [tile.owner.label for tile in cell.tiles if tile.owner and _needs_owner(tile, cell)]
    return tuple(dict.fromkeys(printable(word[:24]) for word in words if word))[:_MAX_CAPTIONS]


def _caption(behaviour: str) -> str:
    if behaviour in _CAPTIONS:
        return tr(_CAPTIONS[behaviour])
    return BEHAVIOURS[behaviour].name if behaviour in BEHAVIOURS else behaviour.removeprefix(FOREIGN)


def _needs_owner(tile: Tile, cell: Cell) -> bool:
    """A bunker is taken to belong to the unit in it."""
    return tile.kind.family == "bunker" and (cell.unit is None or cell.unit.side is not tile.owner)


@lru_cache(maxsize=256)
def _captions_art(words: tuple[str, ...]) -> Art:
    text = TextShape(" · ".join(words), _CAPTION_AT, _CAPTION_SIZE).shrunk_to_fit(88)
    return Art(boxed_text(text, "gold+++"))


@cache_by_language(256)
def _markers_art(markers: tuple[Marker, ...], slots: tuple[complex, ...], alone: bool) -> Art:
    if alone and len(markers) == 1:
        return Art(transformed(_marker_sketch(markers[0]), by=_LONE_SIZE))
    shown = zip(markers, slots, strict=False)
    return Art((part for marker, at in shown for part in transformed(_marker_sketch(marker), at, _SLOT_SIZE)))


def _marker_sketch(marker: Marker) -> Sketch:
    """With a tag for what a medal is worth, or whose mines or exit it is."""
    worth = marker.objective.worth if marker.objective else None
    text = f"×{worth}" if worth not in (None, 1) else marker.side.label if marker.side else ""
    return piece_emblem(marker.kind) + (
        boxed_text(TextShape(text, 49j, 28).shrunk_to_fit(70)) if text else ()
    )
