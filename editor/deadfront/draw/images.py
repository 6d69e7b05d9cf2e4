"""A board as a picture."""

from pathlib import Path

from PySide6.QtGui import QImage, QPainter

from deadfront.draw.application import ensure_application
from deadfront.draw.board import board_rect, paint_board
from deadfront.draw.frame import board_box
from deadfront.draw.png import encode_png
from deadfront.draw.scene import board_scene
from deadfront.draw.style import DEFAULT_STYLE, BoardStyle
from deadfront.draw.svg import svg_document
from deadfront.formats.disk import write_atomically
from deadfront.formats.errors import FileError
from deadfront.scenario.model import Scenario

DEFAULT_WIDTH = 2570
WIDTHS = range(100, 10_001)


def board_image(scenario: Scenario, width: int, style: BoardStyle = DEFAULT_STYLE) -> QImage:
    ensure_application()
    rect = board_rect(scenario.board, style)
    scale = width / rect.width()
    image = QImage(width, max(int(rect.height() * scale), 1), QImage.Format.Format_RGB32)
    image.fill(0xFFFFFFFF)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        painter.translate(-rect.topLeft())
        paint_board(painter, scenario, style)
    return image


def write_png(
    scenario: Scenario, path: Path, width: int = DEFAULT_WIDTH, style: BoardStyle = DEFAULT_STYLE
) -> None:
    if width not in WIDTHS:
        raise FileError(
            f"{path}: a picture cannot be {width} pixels wide. Choose from {WIDTHS[0]} to {WIDTHS[-1]},"
            " or export SVG or PDF, which scale to any size."
        )
    write_atomically(path, encode_png(board_image(scenario, width, style)))


def write_svg(scenario: Scenario, path: Path, style: BoardStyle = DEFAULT_STYLE) -> None:
    document = svg_document(board_scene(scenario, style), board_box(scenario.board, style), scenario.title)
    write_atomically(path, document.encode())
