"""The application's icon."""

from PySide6.QtGui import QImage

from deadfront.draw.art import Art, PlacedArt
from deadfront.draw.colours import ColourScheme
from deadfront.draw.library import drawing
from deadfront.draw.painting import paint_vectors
from deadfront.draw.previews import preview_image


def app_icon_image(size: int) -> QImage:
    icon = PlacedArt(Art(drawing("app-icon"), ColourScheme()))
    return preview_image(lambda painter: paint_vectors(painter, [icon]), size)
