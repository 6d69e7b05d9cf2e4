"""Single pieces for palettes, legends and counter sheets: centred on the origin, where a hex is 1 wide."""

from collections.abc import Callable
from math import sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from deadfront.board.layout import Face, Surface
from deadfront.draw.art import UNITS, Art, PlacedArt, plain_art
from deadfront.draw.cells import CellArt, cell_art
from deadfront.draw.counters import risen_art, unit_art
from deadfront.draw.emblems import piece_emblem, role_emblem, switch_emblem
from deadfront.draw.ground import OWN_GROUND, HexGround, ground_art
from deadfront.draw.labels import number_art
from deadfront.draw.library import drawing, recoloured
from deadfront.draw.painting import paint_art, paint_vectors
from deadfront.draw.sketch import Sketch
from deadfront.draw.style import DEFAULT_STYLE, BoardStyle
from deadfront.draw.tiles import COUNTER_AT
from deadfront.draw.zones import zone_art
from deadfront.pieces.values import Layer, Piece, Side
from deadfront.scenario.cells import Cell, Unit, cell_with

_COUNTER_ZOOM = 1.16  # as large as it can be with a badge and a role
_PREVIEW_SPAN = 1.2  # hex widths


def paint_piece(
    painter: QPainter,
    piece: Piece,
    style: BoardStyle = DEFAULT_STYLE,
    orientation: int = 1,
    face: Face = Face.COUNTRYSIDE,
) -> None:
    """Any piece of the catalogue, or an unknown one, about as large as a hex."""
    if piece.layer is Layer.UNIT:
        paint_unit(painter, Unit(piece.id), piece.nation, style)
    elif piece.layer in (Layer.MARKER, Layer.BADGE):
        paint_art(painter, plain_art(piece_emblem(piece)), zoom=0.9)
    else:
        cell = cell_with(piece.id, piece.layer, orientation)
        if piece.landscape in OWN_GROUND:
            face = Face(piece.landscape)
        afloat = piece.family in ("ship", "pier")
        _paint_hex(painter, cell_art(cell, HexGround(face, "ocean" if afloat else "land"), None, style))


def paint_cell(
    painter: QPainter,
    cell: Cell,
    style: BoardStyle = DEFAULT_STYLE,
    face: Face = Face.COUNTRYSIDE,
    nation: str | None = None,
) -> None:
    """A hex as on the board, but for its label."""
    art = cell_art(cell, HexGround(face), nation or (cell.unit.kind.nation if cell.unit else None), style)
    _paint_hex(painter, art)


def paint_ground(
    painter: QPainter, face: Face, surface: Surface = Surface.LAND, style: BoardStyle = DEFAULT_STYLE
) -> None:
    """A bare hex of the board."""
    _paint_hex(painter, CellArt((ground_art(HexGround(face, surface), style.ink_saver),), ()))


def paint_unit(painter: QPainter, unit: Unit, nation: str | None, style: BoardStyle = DEFAULT_STYLE) -> None:
    """A counter, enlarged to fit a square of 1."""
    _paint_counter(painter, unit_art(unit, nation, style.ink_saver))


def paint_risen(painter: QPainter, figures: int, style: BoardStyle = DEFAULT_STYLE) -> None:
    """Halloween's risen, who are never part of a set-up."""
    _paint_counter(painter, risen_art(figures, style.ink_saver))


def paint_role(painter: QPainter, role: str, style: BoardStyle = DEFAULT_STYLE) -> None:
    """A role's round emblem, 1 across."""
    paint_art(painter, plain_art(_for_ink_saver(role_emblem(role), style)))


def paint_switch(painter: QPainter, switch: str, style: BoardStyle = DEFAULT_STYLE) -> None:
    paint_art(painter, plain_art(_for_ink_saver(switch_emblem(switch), style)))


def paint_sudden_death(
    painter: QPainter, side: Side, style: BoardStyle = DEFAULT_STYLE, face: Face = Face.COUNTRYSIDE
) -> None:
    """A bare hex, marked as on the board."""
    ground = ground_art(HexGround(face), style.ink_saver)
    _paint_hex(painter, CellArt((ground,), (zone_art("zone-sudden-death", side),)))


def paint_note_number(painter: QPainter, number: int) -> None:
    """As on the map, but 1 across."""
    art = number_art(number)
    paint_art(painter, art, zoom=1 / art.bounds.height())


def paint_die(painter: QPainter, symbol: str) -> None:
    paint_art(painter, plain_art(drawing(f"die-{symbol}")))


def paint_dice(painter: QPainter, room: QRectF, dice: tuple[str, ...], size: float, tilt: float = 0) -> None:
    """In a row from the left, and smaller if they must be."""
    pitch = min(size, room.width() / max(1, len(dice)))
    for index, face in enumerate(dice):
        at, turn = (room.left() + (index + 0.5) * pitch, room.center().y()), sin(index * 2.4 + len(dice))
        paint_art(painter, plain_art(drawing(f"die-{face}")), at, 0.92 * pitch, tilt * turn)


def preview_image(paint: Callable[[QPainter], None], size: int) -> QImage:
    """What one of the painters above draws, on a transparent square that holds a whole hex."""
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.translate(size / 2, size / 2)
        painter.scale(size / _PREVIEW_SPAN, size / _PREVIEW_SPAN)
        paint(painter)
    return image


def app_icon_image(size: int) -> QImage:
    return preview_image(lambda painter: paint_art(painter, Art(drawing("app-icon"))), size)


def _for_ink_saver(emblem: Sketch, style: BoardStyle) -> Sketch:
    """House emblems are a bright `glow` on `night`; to save ink, they are dark on white."""
    return (
        recoloured(emblem, night="white", toxic="ink", orange="ink", gold="ink")
        if style.ink_saver
        else emblem
    )


def _paint_hex(painter: QPainter, art: CellArt) -> None:
    rim = plain_art(drawing("hex-rim"))
    paint_vectors(painter, map(PlacedArt, (*art.below, rim, *art.above)))


def _paint_counter(painter: QPainter, art: Art) -> None:
    paint_art(painter, art, (0, -_COUNTER_ZOOM * COUNTER_AT.imag / UNITS), _COUNTER_ZOOM)
