"""The bundled typeface, so that maps and sheets come out alike on every machine.

It is Inter, with a small l and a capital I that cannot be confused: see tools/make_fonts.py.
"""

from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

FAMILY = "Deadfront Sans"  # not translated
EM = 1000  # the size at which text is measured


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
    return chosen


@lru_cache(maxsize=4096)
def bold_width(text: str) -> float:
    """The width of a line of bold text, as a multiple of its size."""
    return QFontMetricsF(font(EM, bold=True)).horizontalAdvance(text) / EM
