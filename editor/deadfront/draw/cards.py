"""Command cards. The painter's origin is a card's top left corner, and the card is `SIZE` large."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from deadfront.draw.art import UNITS, plain_art
from deadfront.draw.colours import ColourScheme
from deadfront.draw.fonts import bold_width, font
from deadfront.draw.library import drawing, recoloured
from deadfront.draw.painting import paint_art
from deadfront.playtest.live.values import Card

SIZE = QSizeF(120, 148)
_FACE = QRectF(QPointF(), SIZE).adjusted(1, 1, -1, -1)
_TITLE, _PICTURE, _TEXT = QRectF(5, 5, 110, 23), QRectF(5, 28, 110, 58), QRectF(6, 88, 108, 56)
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_ARROW = ((0, -21), (14, -9), (10, -9), (10, 11), (-10, 11), (-10, -9), (-14, -9))


def _colour(name: str) -> QColor:
    return QColor(ColourScheme().fill(name))


def paint_card(painter: QPainter, card: Card, downward: bool) -> None:
    """A section card's arrows point the way that its holder advances on the screen."""
    _paint_blank(painter, "paper")
    painter.fillRect(_TITLE, _colour("allies-" if card.fronts else "frame"))
    painter.fillRect(_PICTURE, _colour("ground+" if card.fronts else "sand"))
    size = min(13, int((_TITLE.width() - 6) / bold_width(card.title)))
    _write(painter, _TITLE, card.title, size, "paper", bold=True)
    if card.fronts:
        _paint_fronts(painter, card.fronts, downward)
    else:
        _paint_picture(painter, f"card-{card.kind}", "ink", _PICTURE.center(), 1.12)
    if card.subtitle:
        _write(painter, QRectF(6, 87, 108, 15), card.subtitle, 11, "ink", bold=True)
    _write(painter, _TEXT.adjusted(0, 13 * bool(card.subtitle), 0, 0), card.text, 11, "ink")


def paint_card_back(painter: QPainter, side: str) -> None:
    _paint_blank(painter, f"{side}-")
    painter.setPen(QPen(_colour(f"{side}++"), 1.5))
    painter.drawRoundedRect(_FACE.adjusted(7, 7, -7, -7), 4, 4)
    _paint_picture(painter, "skull", f"{side}++", _FACE.center(), 0.8, f"{side}-")


def _paint_blank(painter: QPainter, colour: str) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(_colour("ink+"), 1))
    painter.setBrush(_colour(colour))
    painter.drawRoundedRect(_FACE, 7, 7)


def _paint_fronts(painter: QPainter, fronts: tuple[str, ...], downward: bool) -> None:
    width, flip = _PICTURE.width() / len(fronts), -1 if downward else 1
    for index, units in enumerate(fronts):
        third = QRectF(_PICTURE.left() + index * width, _PICTURE.top(), width, _PICTURE.height())
        if index:
            painter.setPen(QPen(_colour("grid"), 1, Qt.PenStyle.DashLine))
            painter.drawLine(third.topLeft(), third.bottomLeft())
        if units:
            painter.setPen(QPen(_colour("red--"), 1))
            painter.setBrush(_colour("red"))
            painter.drawPolygon(
                QPolygonF([third.center() + QPointF(x, (y + 5) * 1.3 * flip) for x, y in _ARROW])
            )
            size = 18 if len(units) == 1 else min(12, int(20 / bold_width(units)))
            _write(painter, third.translated(0, 3 * flip), units, size, "white", bold=True)


def _write(painter: QPainter, rect: QRectF, text: str, size: int, colour: str, bold: bool = False) -> None:
    painter.setPen(_colour(colour))
    for smaller in range(size, size - 4, -1):
        painter.setFont(font(smaller, bold))
        if painter.boundingRect(rect, _WRAPPED, text).height() <= rect.height():
            break
    painter.drawText(rect, _WRAPPED, text)


def _paint_picture(
    painter: QPainter, name: str, ink: str, at: QPointF, zoom: float, face: str = "sand"
) -> None:
    art = plain_art(recoloured(drawing(name), figure=ink, face=face))
    paint_art(painter, art, (at.x(), at.y()), UNITS * zoom)
