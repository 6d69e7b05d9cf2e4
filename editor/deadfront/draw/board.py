"""The one board painter, for screen, paper and pictures. It works in the units of `board.plane`."""

from itertools import compress

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.caching import cache_by_identity
from deadfront.draw import frame, zones
from deadfront.draw.arrivals import fill_the_top
from deadfront.draw.art import PlacedArt
from deadfront.draw.cells import CellArt, cell_art
from deadfront.draw.ground import ground_at
from deadfront.draw.labels import lay_out_labels
from deadfront.draw.networks import loose_ends
from deadfront.draw.painting import paint
from deadfront.draw.rects import hex_rect, hexes_touching
from deadfront.draw.style import DEFAULT_STYLE, BoardStyle
from deadfront.scenario.model import Scenario

_THUMBNAIL_STYLE = BoardStyle(labels=False, ranges=False)


def paint_board(
    painter: QPainter, scenario: Scenario, style: BoardStyle = DEFAULT_STYLE, only: QRectF | None = None
) -> None:
    """Covers `board_rect`, or with `only` just the pixels that this rectangle touches."""
    if only is None:
        paint(painter, board_scene(scenario, style))
        return
    device = painter.deviceTransform()
    pixels, back = device.mapRect(only).toAlignedRect(), device.inverted()[0]
    part = back.mapRect(QRectF(pixels.adjusted(-1, -1, 1, 1)))
    painter.save()
    painter.setClipRect(back.mapRect(QRectF(pixels)), Qt.ClipOperation.IntersectClip)
    paint(painter, board_scene(scenario, style, part))
    painter.restore()


def thumbnail(scenario: Scenario, room: QSize, pixel_ratio: float) -> QImage:
    """The board in the middle of a clear picture."""
    board = frame.board_rect(scenario.board, _THUMBNAIL_STYLE)
    scale = min(room.width() / board.width(), room.height() / board.height())
    image = QImage(room * pixel_ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(pixel_ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.translate(room.width() / 2, room.height() / 2)
        painter.scale(scale, scale)
        painter.translate(-board.center())
        paint_board(painter, scenario, _THUMBNAIL_STYLE)
    return image


def board_scene(scenario: Scenario, style: BoardStyle, only: QRectF | None = None) -> list[PlacedArt]:
    """The art of a board from back to front, or as much of it as shows in a rectangle."""
    board = scenario.board
    places = board.hexes if only is None else hexes_touching(board, only)
    cells = [(plane.centre(place), _art_at(scenario, place, style)) for place in places]
    named = places if style.hex_names else ()

    def showing(*scene: PlacedArt) -> list[PlacedArt]:
        return [placed for placed in scene if only is None or only.intersects(placed.bounds)]

    background = frame.background(board, scenario.top, style, scenario.dead_side)
    return [
        *(background if only is None else compress(background, map(only.intersects, _bounds(background)))),
        *(PlacedArt(art.below[0], *at) for at, art in cells),
        *(PlacedArt(each, *at) for at, art in cells for each in art.below[1:]),
        *showing(*frame.grid(board, scenario.face, style.ink_saver), *_under_pieces(scenario, style)),
        *(PlacedArt(each, *at) for at, art in cells for each in art.above),
        *(_hex_name(scenario, place) for place in named),
        *showing(*_over_pieces(scenario, style)),
    ]


def changed_hexes(before: Scenario, after: Scenario) -> set[Hex]:
    old, new = before.cells.get, after.cells.get
    return {place for place in after.board.hexes if old(place) is not new(place) and old(place) != new(place)}


def changed_rects(before: Scenario, after: Scenario, style: BoardStyle = DEFAULT_STYLE) -> list[QRectF]:
    """What must be painted again after an edit."""
    if _backdrop(before) != _backdrop(after):
        return [frame.board_rect(board, style) for board in {before.board, after.board}]
    places = changed_hexes(before, after)
    # A river next door may have been joined, or left with a loose end.
    around = {near for place in places for near in after.board.neighbours[place]} - places
    places |= {near for near in around if loose_ends(before, near) != loose_ends(after, near)}
    if (before.allies, before.axis, before.texts) != (after.allies, after.axis, after.texts):
        # The units' nations may have changed.
        places |= {at for at in after.cells if _art_at(before, at, style) != _art_at(after, at, style)}
    rects = list(map(hex_rect, sorted(places)))
    marks = [{*_under_pieces(each, style), *_over_pieces(each, style)} for each in (before, after)]
    return rects + [placed.bounds.adjusted(-0.04, -0.04, 0.04, 0.04) for placed in marks[0] ^ marks[1]]


@cache_by_identity
def _bounds(scene: tuple[PlacedArt, ...]) -> list[QRectF]:
    return [placed.bounds for placed in scene]


def _hex_name(scenario: Scenario, place: Hex) -> PlacedArt:
    art = frame.hex_name_art(scenario.board.name(place), low=fill_the_top(scenario.at(place)))
    return PlacedArt(art, *plane.centre(place))


def _backdrop(scenario: Scenario) -> object:
    return scenario.board, scenario.face, scenario.top, scenario.dead_side


def _art_at(scenario: Scenario, place: Hex, style: BoardStyle) -> CellArt:
    cell = scenario.at(place)
    nation = scenario.nation_of(cell.unit) if cell.unit else None
    arriving = tuple(scenario.nation_of(each.unit) for each in cell.arrivals) if cell.arrivals else ()
    ground = ground_at(scenario.board, scenario.face, place)
    return cell_art(cell, ground, nation, style, loose_ends(scenario, place), arriving)


@cache_by_identity
def _under_pieces(scenario: Scenario, style: BoardStyle) -> list[PlacedArt]:
    return [
        *(frame.section_lines(scenario.board) if style.sections else ()),
        *zones.groups(scenario),
        *(zones.ranges(scenario) if style.ranges and style.units else ()),
    ]


@cache_by_identity
def _over_pieces(scenario: Scenario, style: BoardStyle) -> list[PlacedArt]:
    return [
        *zones.paradrops(scenario),
        *(PlacedArt(art, *plane.centre(place)) for place, art in zones.ending_tags(scenario)),
        *(lay_out_labels(scenario, style.ink_saver).art if style.labels else ()),
    ]
