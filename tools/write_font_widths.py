"""Writes the widths of the bold font's letters, by which a board is laid out without Qt."""

from collections import defaultdict

from PySide6.QtGui import QRawFont

from deadfront.draw.application import ensure_application
from deadfront.draw.text import EM, WIDTHS_FILE, printable

ALPHABETS = (range(0x530), range(0x1E00, 0x2300))  # Latin, Greek, Cyrillic, punctuation and signs


def widths_text() -> str:
    ensure_application()
    font = QRawFont(str(WIDTHS_FILE.with_name("Inter-Bold.otf")), EM)
    by_width: dict[int, str] = defaultdict(str)
    for letter in (chr(code) for codes in ALPHABETS for code in codes):
        [glyph] = font.glyphIndexesForString(letter)
        if glyph and printable(letter) == letter:
            [advance] = font.advancesForGlyphIndexes([glyph], QRawFont.LayoutFlag.UseDesignMetrics)
            by_width[round(advance.x())] += letter
    return "".join(f"{width} {letters}\n" for width, letters in sorted(by_width.items()))


if __name__ == "__main__":
    WIDTHS_FILE.write_text(widths_text(), encoding="utf-8", newline="\n")
