"""Rows that compare versions of a battle: who wins each, and how many figures the undead kill."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from deadfront.draw.previews import paint_dice
from deadfront.gui.look import theme
from deadfront.gui.playtest.share_bar import LEFT, RIGHT, fill_track, paint_shares
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.item_views import paint_highlight
from deadfront.gui.widgets.layouts import STRETCH, column, discard
from deadfront.i18n import number, tr
from deadfront.pieces.values import Side
from deadfront.playtest.results import Result
from deadfront.scenario.wording import with_colon

_COLUMNS = ((0.02, 0.34), (0.34, 0.48), (0.5, 0.74), (0.76, 0.87), (0.88, 0.99))  # shares of the width
_THICKNESS, _DIE = 8, 18
_ELIDE = Qt.TextElideMode.ElideRight


def _columns(widget: QWidget) -> list[QRectF]:
    """For the value, the wins as a figure and a bar, and the kills likewise."""
    width = widget.width()
    return [QRectF(width * left, 0, width * (right - left), widget.height()) for left, right in _COLUMNS]


def _track(room: QRectF) -> QRectF:
    return QRectF(room.left(), room.center().y() - _THICKNESS / 2, room.width(), _THICKNESS)


class TrialHeader(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._wins = ""
        self.setFixedHeight(self.fontMetrics().height() + 4)

    def show_sides(self, dead_side: Side | None) -> None:
        self._wins = tr("Living win") if dead_side else tr("Allies win")
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        _, wins, bar, _, kills = _columns(self)
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.colours().muted))
            painter.drawText(wins | bar, LEFT, self._wins)
            painter.drawText(bar | kills, RIGHT, tr("Undead kills"))


class TrialRow(QAbstractButton):
    """It is checked while its version is the one shown. A `value` of die faces is drawn as dice."""

    def __init__(self, text: str, value: Any = None) -> None:
        super().__init__()
        self.value, self.most_kills = value, 0.0
        self.result: Result | None = None
        self.setText(text)
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedHeight(self.fontMetrics().height() + 8)

    @property
    def kills(self) -> float:
        return self.result.kills if self.result else 0.0

    def show_result(self, result: Result) -> None:
        self.result = result
        words = f"{result.summary} {result.kills_sentence}"
        self.setAccessibleDescription(words)
        self.setToolTip(plain.tooltip(with_colon(self.text().capitalize(), words)))

    def paintEvent(self, event: QPaintEvent) -> None:
        value, wins, wins_bar, kills, kills_bar = _columns(self)
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_highlight(painter, self.rect(), self.isChecked(), self.underMouse(), self.hasFocus())
            painter.setPen(QColor(colours.text))
            self._paint_value(painter, value)
            if self.result is None:
                fill_track(painter, _track(wins_bar), 0, 1, QColor(colours.line))
                return
            painter.drawText(wins, RIGHT, number(self.result.shown_estimate.allies, ".0%"))
            paint_shares(painter, _track(wins_bar), self.result)
            painter.drawText(kills, RIGHT, number(self.kills, ".1f"))
            fill_track(
                painter, _track(kills_bar), 0, self.kills / (self.most_kills or 1), QColor(colours.undead)
            )

    def _paint_value(self, painter: QPainter, room: QRectF) -> None:
        if self.value and isinstance(self.value, tuple):
            paint_dice(painter, room, self.value, _DIE)
        else:
            painter.drawText(
                room, LEFT, self.fontMetrics().elidedText(self.text(), _ELIDE, int(room.width()))
            )


class TrialList(QWidget):
    """Its `header` goes above it, where it need not scroll with the rows."""

    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[TrialRow] = []
        self.header = TrialHeader()
        self._column = column(STRETCH, on=self, spacing=0)

    def clear(self) -> None:
        discard(self.rows)
        self.rows = []
        self.header.hide()

    def add(self, text: str, value: Any = None) -> None:
        added = TrialRow(text, value)
        added.clicked.connect(partial(self.picked.emit, len(self.rows)))
        self._column.insertWidget(len(self.rows), added)
        self.rows.append(added)
        added.show()

    def show_result(self, index: int, result: Result) -> None:
        """The kills of all rows are drawn to one scale."""
        self.rows[index].show_result(result)
        self.header.show_sides(result.dead_side)
        most = max(each.kills for each in self.rows)
        for each in self.rows:
            each.most_kills = most
            each.update()
