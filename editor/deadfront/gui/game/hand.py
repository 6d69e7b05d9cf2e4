"""The hand, as a row of cards."""

from collections.abc import Collection, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from deadfront.draw.cards import SIZE, paint_card, paint_card_back
from deadfront.gui.look import theme
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import discard
from deadfront.i18n import tr
from deadfront.pieces.values import Side
from deadfront.playtest.live.values import Answer, Card

_LIFT, _EDGE, _GAP = 8, 3, 2
_BUTTON = SIZE.toSize() + QSize(2 * _EDGE, 2 * _EDGE + _LIFT)


@lru_cache(maxsize=128)
def card_picture(card: Card | None, side: Side, downward: bool, ratio: float) -> QPixmap:
    """With None, a card's back."""
    picture = QPixmap((SIZE * ratio).toSize())
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        if card:
            paint_card(painter, card, downward)
        else:
            paint_card_back(painter, side)
    return picture


class CardButton(QAbstractButton):
    pointed = Signal(bool)

    def __init__(self, card: Card | None, side: Side, downward: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self.card, self._side, self._downward = card, side, downward
        self.note = ""
        self.dimmed = False
        self.setFixedSize(_BUTTON)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(f"{card.title} {card.subtitle}".strip() if card else tr("A hidden card"))
        self.setAccessibleDescription(card.text if card else "")

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.raise_()
            self.pointed.emit(True)
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self.pointed.emit(False)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, active = theme.colours(), self.isEnabled() and (self.underMouse() or self.hasFocus())
        face = QRectF(QPointF(_EDGE, _EDGE + (0 if active or self.isDown() else _LIFT)), SIZE)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(
                face.topLeft(), card_picture(self.card, self._side, self._downward, self.devicePixelRatioF())
            )
            if self.dimmed:
                veil = QColor(colours.window)
                veil.setAlphaF(0.5)
                painter.fillRect(face, veil)
            if active or self.note:
                painter.setPen(QPen(QColor(colours.undead if self.note else colours.accent), 3))
                painter.drawRoundedRect(face, 8, 8)
            if self.note:
                pill = QRectF(face.center().x() - 38, face.top() + 70, 76, 17)
                painter.setBrush(QColor(colours.undead))
                painter.drawRoundedRect(pill.adjusted(1, 1, -1, -1), 7, 7)
                painter.setPen(QColor(colours.base))
                painter.setFont(theme.bold(self.font()))
                painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, self.note)


class HandView(QWidget):
    """A row, or `upright` two columns. Cards overlap when there are too many."""

    picked = Signal(object)  # a Card
    pointed = Signal(object)  # a Card, or None

    def __init__(self, top: Side, upright: bool) -> None:
        super().__init__()
        self.buttons: list[CardButton] = []
        self._top, self._upright = top, upright
        self._shown: tuple[Side | None, Sequence[Card | None]] = (None, ())
        self.setMinimumSize(_BUTTON.width() * (1 + upright), _BUTTON.height())

    def show_cards(self, side: Side, cards: Sequence[Card | None]) -> None:
        if (side, cards) == self._shown:
            return
        self._shown = (side, cards)
        discard(self.buttons)
        self.buttons = [CardButton(card, side, side is self._top, self) for card in cards]
        for number, button in enumerate(self.buttons, 1):
            button.setToolTip(
                plain.tooltip(tr("Key {key}", key=number) if number < 10 and button.card else "")
            )
            button.clicked.connect(lambda *_, card=button.card: self.picked.emit(card))
            button.pointed.connect(partial(self._point, button))
            button.show()
        self._arrange()

    def offer(self, options: Collection[Answer], notes: dict[Card, str]) -> None:
        """While one is to be picked, those of no use are dimmed. A note goes on its card's first copy."""
        cards, notes = {each.card for each in options}, dict(notes)
        useful = {each.card for each in options if each.look != "idle"}
        for button in self.buttons:
            button.setEnabled(button.card in cards)
            button.setCursor(Qt.CursorShape.PointingHandCursor)
            button.dimmed = bool(cards) and button.card not in useful
            button.note = notes.pop(button.card, "") if button.card else ""
            button.update()

    def press(self, index: int) -> None:
        if index < len(self.buttons):
            self.buttons[index].click()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _point(self, button: CardButton, pointed: bool) -> None:
        self.pointed.emit(button.card if pointed and button.isEnabled() else None)

    def _arrange(self) -> None:
        across, span = (2, QSize.height) if self._upright else (1, QSize.width)
        room, gaps = span(self.size() - _BUTTON), (len(self.buttons) - 1) // across
        pitch = min(span(_BUTTON) + _GAP, room / max(gaps, 1))
        for index, button in enumerate(self.buttons):
            along = round((room - gaps * pitch) / 2 + index // across * pitch)
            button.move(QPoint(index % 2 * _BUTTON.width(), along) if self._upright else QPoint(along, 0))
