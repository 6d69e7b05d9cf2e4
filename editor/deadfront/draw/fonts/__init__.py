"""The bundled typeface, so that maps and sheets come out alike on every machine."""

import re
from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

FAMILY = "Inter"

# Control characters and non-characters: they have no glyph, and XML cannot hold them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_MEASURING_SIZE = 100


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


@lru_cache(maxsize=4096)
def bold_width(text: str) -> float:
    """The width of a line of bold text, as a multiple of its size."""
    return QFontMetricsF(font(_MEASURING_SIZE, bold=True)).horizontalAdvance(text) / _MEASURING_SIZE


def printable(text: str) -> str:
    """One line of text, with a space for each character that cannot be shown."""
    return _UNPRINTABLE.sub(" ", text)
