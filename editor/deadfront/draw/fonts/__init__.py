"""The bundled typeface, so that maps and sheets come out alike on every machine."""

from functools import cache
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase

from deadfront.draw.text import FAMILY


@cache
def load_fonts() -> None:
    for path in sorted(Path(__file__).parent.glob("*.otf")):
        if QFontDatabase.addApplicationFontFromData(path.read_bytes()) < 0:
            raise RuntimeError(f"The font {path} cannot be loaded. Install Deadfront again.")


def font(pixel_size: float, bold: bool = False, italic: bool = False) -> QFont:
    """Unhinted, so that it scales evenly. The size is rounded to a whole number of the painter's units."""
    load_fonts()
    chosen = QFont(FAMILY)
    chosen.setPixelSize(max(round(pixel_size), 1))
    chosen.setBold(bold)
    chosen.setItalic(italic)
    chosen.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    chosen.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    # A substituted glyph has no character in a PDF, and so cannot be searched for.
    for feature in ("liga", "calt", "ccmp"):
        chosen.setFeature(QFont.Tag(feature), 0)
    return chosen
