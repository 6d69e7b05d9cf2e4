"""The one board painter, for screen, paper and PNG. It works in the units of `board.plane`."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from deadfront.board.layout import Board
from deadfront.draw.box import Box
from deadfront.draw.frame import board_box
from deadfront.draw.painting import paint
from deadfront.draw.scene import board_scene, changed_boxes
from deadfront.draw.style import DEFAULT_STYLE, BoardStyle
from deadfront.scenario.model import Scenario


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
    paint(painter, board_scene(scenario, style, Box(part.x(), part.y(), part.width(), part.height())))
    painter.restore()


def board_rect(board: Board, style: BoardStyle) -> QRectF:
    return QRectF(*board_box(board, style))


def changed_rects(before: Scenario, after: Scenario, style: BoardStyle = DEFAULT_STYLE) -> list[QRectF]:
    return [QRectF(*box) for box in changed_boxes(before, after, style)]
