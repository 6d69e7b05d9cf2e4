"""A board as a picture, with its notes below it."""

from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from deadfront.draw.application import ensure_application
from deadfront.draw.art import PlacedArt
from deadfront.draw.board import board_scene
from deadfront.draw.frame import board_rect
from deadfront.draw.note_list import note_list
from deadfront.draw.painting import paint
from deadfront.draw.png import encode_png
from deadfront.draw.style import DEFAULT_STYLE, BoardStyle
from deadfront.draw.svg import svg_document
from deadfront.formats.disk import write_atomically
from deadfront.scenario.model import Scenario

DEFAULT_WIDTH = 2570
WIDTHS = range(100, 10_001)


def board_image(scenario: Scenario, width: int, style: BoardStyle = DEFAULT_STYLE) -> QImage:
    scene, rect = _scene(scenario, style)
    scale = width / rect.width()
    image = QImage(width, max(int(rect.height() * scale), 1), QImage.Format.Format_RGB32)
    image.fill(0xFFFFFFFF)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        painter.translate(-rect.topLeft())
        paint(painter, scene)
    return image


def write_png(
    scenario: Scenario, path: Path, width: int = DEFAULT_WIDTH, style: BoardStyle = DEFAULT_STYLE
) -> None:
    write_atomically(path, encode_png(board_image(scenario, width, style)))


def write_svg(scenario: Scenario, path: Path, style: BoardStyle = DEFAULT_STYLE) -> None:
    write_atomically(path, svg_document(*_scene(scenario, style), scenario.title).encode())


def _scene(scenario: Scenario, style: BoardStyle) -> tuple[list[PlacedArt], QRectF]:
    ensure_application()
    rect = board_rect(scenario.board, style)
    listed = note_list(scenario, rect) if style.labels else []
    return board_scene(scenario, style) + listed, rect | listed[0].bounds if listed else rect
