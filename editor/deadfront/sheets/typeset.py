"""Breaks plain text into lines that come out alike on every device."""

from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat, QTextLayout, QTextOption

from deadfront.draw.fonts import font
from deadfront.draw.text import printable
from deadfront.sheets.flow import Row
from deadfront.sheets.page import paint_at

INK, MUTED, HAIRLINE, ACCENT = "#1d1f1c", "#5c5e56", "#bdb9aa", "#8a2a1c"

# Qt sizes fonts in whole pixels, so text is set this many times too large and painted smaller.
_OVERSAMPLING = 10


class TextStyle(NamedTuple):
    size: float
    bold: bool = False
    italic: bool = False
    colour: str = INK
    leading: float = 1.36
    tracking: float = 0  # between letters, as a share of the size
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft

    def centred(self) -> "TextStyle":
        return self._replace(align=Qt.AlignmentFlag.AlignHCenter)

    def right_aligned(self) -> "TextStyle":
        return self._replace(align=Qt.AlignmentFlag.AlignRight)


def text_rows(text: str, style: TextStyle, width: float, indent: float = 0, bold_start: int = 0) -> list[Row]:
    """One paragraph, whose first and last lines are never left alone in a column."""
    if not text:
        return []
    layout = _layout(text, style, bold_start)
    pitch = style.size * style.leading
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth((width - indent) * _OVERSAMPLING)
        # A fixed baseline, so that a letter from a fallback font does not shift its line.
        baseline = pitch / 2 + style.size * 0.36
        line.setPosition(QPointF(indent * _OVERSAMPLING, baseline * _OVERSAMPLING - line.ascent()))
    layout.endLayout()
    count, colour = layout.lineCount(), QColor(style.colour)

    def row(index: int) -> Row:
        def paint(painter: QPainter) -> None:
            painter.scale(1 / _OVERSAMPLING, 1 / _OVERSAMPLING)
            painter.setPen(colour)
            layout.lineAt(index).draw(painter, QPointF())

        return Row(pitch, paint, keep=index < count - 1 and index in (0, count - 2))

    return [row(index) for index in range(count)]


def draw_text(painter: QPainter, x: float, y: float, width: float, text: str, style: TextStyle) -> None:
    """Paints text at once, for captions that are no part of a flow."""
    for index, row in enumerate(text_rows(text, style, width)):
        paint_at(painter, x, y + index * row.height, row.paint)


def _layout(text: str, style: TextStyle, bold_start: int) -> QTextLayout:
    layout = QTextLayout(printable(text), _font(style))
    layout.setTextOption(_option(style.align))
    layout.setCacheEnabled(True)
    if bold_start:
        opening = QTextLayout.FormatRange()
        opening.start, opening.length, opening.format = 0, bold_start, _bold(style)
        layout.setFormats([opening])
    return layout


@cache
def _option(align: Qt.AlignmentFlag) -> QTextOption:
    option = QTextOption(align)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    return option


@lru_cache(maxsize=256)
def _bold(style: TextStyle) -> QTextCharFormat:
    bold = QTextCharFormat()
    bold.setFont(_font(style._replace(bold=True)))
    return bold


@lru_cache(maxsize=256)
def _font(style: TextStyle) -> QFont:
    chosen = QFont(font(round(style.size * _OVERSAMPLING), style.bold, style.italic))
    if style.tracking:
        chosen.setLetterSpacing(
            QFont.SpacingType.AbsoluteSpacing, style.tracking * style.size * _OVERSAMPLING
        )
    return chosen
