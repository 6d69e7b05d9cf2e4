"""A result as a tug of war: Allied wins from the left, Axis wins from the right, and draws between."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from deadfront.gui.look import theme
from deadfront.pieces.values import Side
from deadfront.playtest.results import Result

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_THICKNESS, _OVERHANG = 8, 2


def side_colour(side: Side | None) -> QColor:
    colours = theme.colours()
    return QColor({Side.ALLIES: colours.allies, Side.AXIS: colours.axis, None: colours.faint}[side])


class ShareBar(QWidget):
    """With no result it shows a remark, and how far some work has come."""

    def __init__(self) -> None:
        super().__init__()
        self.result: Result | None = None
        self.message, self.progress = "", 0.0
        self.setFixedHeight(self.fontMetrics().height() + _THICKNESS + 2 * _OVERHANG)

    def show_result(self, result: Result | None, message: str = "", progress: float | None = None) -> None:
        self.result, self.message, self.progress = result, message, progress or 0.0
        self.setAccessibleDescription(result.summary if result else message)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        line = QRectF(0, 0, self.width(), self.fontMetrics().height())
        track = QRectF(0, line.bottom() + _OVERHANG, self.width(), _THICKNESS)
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.muted))
            if self.result:
                self._paint_figures(painter, line, self.result)
                _paint_shares(painter, track, self.result)
            else:
                message = self.fontMetrics().elidedText(
                    self.message, Qt.TextElideMode.ElideRight, self.width()
                )
                painter.drawText(line, _LEFT, message)
                _fill(painter, track, 0, 1, QColor(colours.line))
                _fill(painter, track, 0, self.progress, QColor(colours.accent))

    def _paint_figures(self, painter: QPainter, line: QRectF, result: Result) -> None:
        balance = result.balance
        painter.drawText(line, Qt.AlignmentFlag.AlignCenter, f"est. ±{(balance.high - balance.low) * 50:.1f}")
        bold = self.font()
        bold.setBold(True)
        painter.setFont(bold)
        painter.setPen(side_colour(Side.ALLIES))
        painter.drawText(line, _LEFT, f"Allies {result.share(Side.ALLIES).value:.0%}")
        painter.setPen(side_colour(Side.AXIS))
        painter.drawText(line, _RIGHT, f"{result.share(Side.AXIS).value:.0%} Axis")


def _paint_shares(painter: QPainter, track: QRectF, result: Result) -> None:
    """The doubtful stretch is paler, and a tick marks an even game."""
    colours, balance = theme.colours(), result.balance
    allies, axis = result.share(Side.ALLIES).value, 1 - result.share(Side.AXIS).value
    for start, end, side in ((0, allies, Side.ALLIES), (allies, axis, None), (axis, 1, Side.AXIS)):
        _fill(painter, track, start, end, side_colour(side))
    haze = QColor(colours.window)
    haze.setAlphaF(0.5)
    _fill(painter, track, balance.low, balance.high, haze)
    tick = QRectF(track.center().x() - 0.75, track.top() - _OVERHANG, 1.5, track.height() + 2 * _OVERHANG)
    painter.fillRect(tick, QColor(colours.text))


def _fill(painter: QPainter, track: QRectF, start: float, end: float, colour: QColor) -> None:
    whole, part = QPainterPath(), QPainterPath()
    whole.addRoundedRect(track, track.height() / 2, track.height() / 2)
    part.addRect(track.width() * start, track.top() - 1, track.width() * (end - start), track.height() + 2)
    painter.fillPath(whole.intersected(part), colour)
