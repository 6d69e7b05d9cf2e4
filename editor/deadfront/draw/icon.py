"""The application's icon."""

from PySide6.QtGui import QImage

from deadfront.draw.art import Art, Placed
from deadfront.draw.colours import Palette
from deadfront.draw.library import drawing
from deadfront.draw.painting import paint_vectors
from deadfront.draw.previews import preview_image


def app_icon_image(size: int) -> QImage:
    icon = Placed(Art(drawing("app-icon"), Palette()))
    return preview_image(lambda painter: paint_vectors(painter, [icon]), size)
