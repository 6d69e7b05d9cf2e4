"""The board and its pieces as rows for a page."""

from PySide6.QtGui import QPainter

from deadfront.board import plane
from deadfront.board.layout import Face, Surface
from deadfront.draw.board import paint_board
from deadfront.draw.frame import board_rect
from deadfront.draw.previews import (
    paint_cell,
    paint_ground,
    paint_piece,
    paint_sudden_death,
    paint_switch,
    paint_unit,
)
from deadfront.draw.style import BoardStyle
from deadfront.pieces.house import Switch
from deadfront.scenario.cells import Cell
from deadfront.scenario.model import Scenario, SuddenDeath
from deadfront.sheets.content.wording import Picture
from deadfront.sheets.flow import Row


def map_picture(scenario: Scenario, style: BoardStyle, width: float, max_height: float) -> Row:
    """As large as fits, and centred in the width."""
    bounds = board_rect(scenario.board, style)
    scale = min(width / bounds.width(), max_height / bounds.height())

    def paint(painter: QPainter) -> None:
        painter.translate((width - bounds.width() * scale) / 2, 0)
        painter.scale(scale, scale)
        painter.translate(-bounds.topLeft())
        paint_board(painter, scenario, style)

    return Row(bounds.height() * scale, paint)


def cell_picture(subject: Picture, face: Face, width: float, ink_saver: bool) -> Row:
    """Of the one thing on a hex, of bare sand or sea, of a switch's emblem, or of a sudden-death hex."""
    style = BoardStyle(ink_saver=ink_saver)
    is_unit = isinstance(subject, Cell) and subject.unit is not None
    height = width * (1 if is_unit else plane.HEX_HEIGHT)

    def paint(painter: QPainter) -> None:
        painter.translate(width / 2, height / 2)
        painter.scale(width, width)
        if isinstance(subject, Surface):
            paint_ground(painter, Face.BEACH, subject, style)
        elif isinstance(subject, Switch):
            paint_switch(painter, subject.id, style)
        elif isinstance(subject, SuddenDeath):
            paint_sudden_death(painter, subject.side, style, face)
        elif subject.unit:
            painter.scale(1.12, 1.12)
            paint_unit(painter, subject.unit, subject.unit.nation, style)
        elif subject.markers:
            paint_piece(painter, subject.markers[0].kind, style, face=face)
        else:
            paint_cell(painter, subject, style, face)

    return Row(height, paint)
