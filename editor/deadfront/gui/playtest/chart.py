"""How many games ended with each lead in medals. Allied leads are on the left, as on the meter."""

from collections import Counter

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from deadfront.gui.look import theme
from deadfront.gui.playtest.share_bar import side_colour
from deadfront.gui.widgets import plain
from deadfront.i18n import tr
from deadfront.pieces.values import Side
from deadfront.playtest.results import Result

_HEIGHT = 78
_MIN_SPAN = 4


def _leader(margin: int) -> Side | None:
    return None if margin == 0 else Side.ALLIES if margin > 0 else Side.AXIS


class MarginChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._result = Result()
        self.setFixedHeight(_HEIGHT)
        self.setAccessibleName(tr("Medal margins"))

    @property
    def margins(self) -> Counter[int]:
        return self._result.margins

    def show_result(self, result: Result) -> None:
        self._result = result
        self.setAccessibleDescription(" ".join(map(self._describe, sorted(+self.margins, reverse=True))))
        self.update()

    def columns(self) -> dict[int, QRectF]:
        span = max([_MIN_SPAN, *map(abs, self.margins)])
        width = self.width() / (2 * span + 1)
        return {
            margin: QRectF((span - margin) * width, 0, width, self.height() - self.fontMetrics().height())
            for margin in range(-span, span + 1)
        }

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.margins.total():
            columns = self.columns()
            margin = min(columns, key=lambda each: abs(columns[each].center().x() - event.pos().x()))
            QToolTip.showText(event.globalPos(), plain.tooltip(self._describe(margin)), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, metrics = theme.colours(), self.fontMetrics()
        most = max([1, *self.margins.values()])
        with QPainter(self) as painter:
            painter.setPen(QColor(colours.muted))
            for margin, column in self.columns().items():
                empty = column.height() * (1 - self.margins[margin] / most)
                painter.fillRect(
                    column.adjusted(1, empty, -1, 0), side_colour(_leader(margin), self._result.dead_side)
                )
                painter.fillRect(column.adjusted(0, column.height(), 0, 1), QColor(colours.line))
                if margin % int(metrics.horizontalAdvance("00 ") / column.width() + 1) == 0:
                    below = QRectF(column.center().x() - 20, column.bottom() + 1, 40, metrics.height())
                    painter.drawText(below, Qt.AlignmentFlag.AlignCenter, str(abs(margin)))

    def _describe(self, margin: int) -> str:
        share = self.margins[margin] / self.margins.total()
        if leader := _leader(margin):
            who = leader.called(self._result.dead_side)
            return tr(
                "{who} ahead by {n:medal/medals}: {share:.0%} of games.", who=who, n=abs(margin), share=share
            )
        return tr("Level: {share:.0%} of games.", share=share)
