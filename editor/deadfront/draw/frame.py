"""What is printed on and around a bare board: its frame, its grid and its section lines."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QRectF

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.board.layout import Board, Face, Surface
from deadfront.caching import cache_by_language
from deadfront.draw.art import UNITS, Art, PlacedArt, to_sketch
from deadfront.draw.colours import ColourScheme
from deadfront.draw.outline import joined, polyline, rectangle
from deadfront.draw.sketch import Shape, TextShape, boxed_text
from deadfront.draw.style import BoardStyle
from deadfront.i18n import tr
from deadfront.pieces.values import Side

_SIDE_MARGIN, _END_MARGIN, _BARE_MARGIN = 0.36, 0.6, 0.02
_BAND_HEIGHT, _BAND_FROM_BOARD = 24, 42


def board_rect(board: Board, style: BoardStyle) -> QRectF:
    """All that is painted, in the units of `plane`. The frame lies above and left of the origin."""
    x, y = (_SIDE_MARGIN, _END_MARGIN) if style.frame else (_BARE_MARGIN, _BARE_MARGIN)
    return QRectF(0, 0, *plane.extent(board)).adjusted(-x, -y, x, y)


@cache_by_language(32)
def background(board: Board, top: Side, style: BoardStyle, dead: Side | None) -> tuple[PlacedArt, ...]:
    scheme = ColourScheme(pale=style.ink_saver)
    rect = board_rect(board, style)
    sheet = rectangle(rect.x() * UNITS, rect.y() * UNITS, rect.width() * UNITS, rect.height() * UNITS)
    scene = [PlacedArt(Art([Shape(sheet, "frame" if style.frame else "white")], scheme, sprite=False))]
    if style.frame:
        scene += _coordinates(board, "ink" if style.ink_saver else "paper")
        scene += _player_bands(board, top, dead, style.ink_saver)
    return tuple(scene)


def _coordinates(board: Board, colour_name: str) -> Iterator[PlacedArt]:
    """Capitals and their rows' numbers stand outside the hexes; the rest, in the notches between them."""
    width, height = plane.extent(board)
    for col in range(board.last_col + 1):
        place = Hex(col % 2, col)
        art, inset = _coordinate(board.name(place)[0], colour_name), 0.04 if col % 2 else -0.14
        yield from (PlacedArt(art, plane.centre(place)[0], y) for y in (inset, height - inset))
    for row in range(board.rows):
        place = Hex(row, row % 2)
        art, inset = _coordinate(board.name(place)[1:], colour_name), 0.22 if row % 2 else -0.18
        yield from (PlacedArt(art, x, plane.centre(place)[1]) for x in (inset, width - inset))


@lru_cache(maxsize=256)
def _coordinate(text: str, colour_name: str) -> Art:
    return Art([TextShape(text, -2j if text.islower() else 0, 19, colour_name)])


def _player_bands(board: Board, top: Side, dead: Side | None, ink_saver: bool) -> Iterator[PlacedArt]:
    """A band along each player's edge, naming the sections as that player sees them. The dead have none."""
    width, height = plane.extent(board)
    stops = [0, *(plane.centre(Hex(1, col))[0] for col in board.section_lines), width]
    names = [section.label for section in board.sections]
    reach = _BAND_FROM_BOARD / UNITS
    for side, y, seen in ((top, -reach, names[::-1]), (top.enemy, height + reach, names)):
        bands = list(zip((f"{side.label} · {name}" for name in seen), pairwise(stops), strict=True))
        fill, letters = ("night", "toxic") if side is dead else (side, "white")
        for name, (left, right) in [(tr("The dead"), (0, width))] if side is dead else bands:
            length = (right - left) * UNITS - 4
            band = rectangle(-length / 2, -_BAND_HEIGHT / 2, length, _BAND_HEIGHT, 5)
            words = TextShape(name.upper(), 0, 15, "ink" if ink_saver else letters)
            art = Art([Shape(band, fill, f"{fill}++", 1), words], ColourScheme(pale=ink_saver))
            yield PlacedArt(art, (left + right) / 2, y)


@lru_cache(maxsize=32)
def grid(board: Board, face: Face, ink_saver: bool) -> tuple[PlacedArt, ...]:
    """A row at a time, so that a small repaint draws little. Rows alike share their art."""
    colours = {Surface.LAND: "grid", Surface.BEACH: "sand---", Surface.OCEAN: "sea--"}

    @lru_cache
    def row_art(odd: int, last: bool, colour_name: str) -> Art:
        corners = [
            list(map(to_sketch, plane.corners(Hex(0, col)))) for col in range(odd, board.last_col + 1, 2)
        ]
        lines = [
            polyline(
                [corners[0][4], *(point for each in corners for point in each[3:1:-1]), *corners[-1][1::-1]]
            )
        ]
        lines += [polyline(each[:2]) for each in corners[:-1]]
        if last:
            lines.append(polyline([*(point for each in corners for point in each[4:]), corners[-1][0]]))
        elif not odd:
            lines += [polyline(corners[0][4:]), polyline([corners[-1][5], corners[-1][0]])]
        return Art(
            [Shape(joined(lines), None, colour_name, 1.3, flat_cap=True)],
            ColourScheme(ground=face),
            sprite=False,
        )

    def placed(row: int) -> PlacedArt:
        colour_name = "steel++" if ink_saver else colours[board.surface(Hex(row, row % 2), face)]
        return PlacedArt(row_art(row % 2, row == board.rows - 1, colour_name), 0, row * plane.ROW_PITCH)

    return tuple(map(placed, range(board.rows)))


@lru_cache(maxsize=8)
def section_lines(board: Board) -> tuple[PlacedArt, ...]:
    top, bottom = plane.HEX_HEIGHT / 4, plane.extent(board)[1] - plane.HEX_HEIGHT / 4
    centre_line = polyline([to_sketch((0, top)), to_sketch((0, bottom))])
    strokes = [
        Shape(centre_line, None, "white", 4.6, flat_cap=True),
        Shape(centre_line, None, "red", 2.8, (11, 6), flat_cap=True),
    ]
    art = Art(strokes, sprite=False)
    return tuple(PlacedArt(art, plane.centre(Hex(1, col))[0]) for col in board.section_lines)


@lru_cache(maxsize=1024)
def hex_name_art(name: str, low: bool) -> Art:
    return Art(boxed_text(TextShape(name, 48j if low else -45j, 10.5), "white", None))
