"""The application's icon."""

from PySide6.QtGui import QImage

from deadfront.draw.art import Art
from deadfront.draw.library import drawing
from deadfront.draw.painting import paint_art
from deadfront.draw.previews import preview_image


def app_icon_image(size: int) -> QImage:
    return preview_image(lambda painter: paint_art(painter, Art(drawing("app-icon"))), size)
