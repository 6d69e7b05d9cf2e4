"""A result as a tug of war: Allied wins from the left, Axis wins from the right, and all others between."""

from itertools import pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from deadfront.gui.look import theme
from deadfront.i18n import number, tr
from deadfront.pieces.values import Side
from deadfront.playtest.results import Result, Winner, short_name
from deadfront.scenario.cells import UNDEAD

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_THICKNESS, _OVERHANG = 8, 2


def side_colour(winner: Winner, dead_side: Side | None = None) -> QColor:
    """The theme's colours bear the winners' names."""
    return QColor(getattr(theme.colours(), UNDEAD if winner and winner == dead_side else winner or "faint"))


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
                paint_shares(painter, track, self.result)
            else:
                message = self.fontMetrics().elidedText(
                    self.message, Qt.TextElideMode.ElideRight, self.width()
                )
                painter.drawText(line, LEFT, message)
                fill_track(painter, track, 0, 1, QColor(colours.line))
                fill_track(painter, track, 0, self.progress, QColor(colours.accent))

    def _paint_figures(self, painter: QPainter, line: QRectF, result: Result) -> None:
        estimate, dead = result.estimate, result.dead_side
        middle = tr("partial") if estimate.partial else f"±{(estimate.high - estimate.low) * 50:.0f}"
        if not dead and result.wins[UNDEAD]:
            middle = tr("Dead {share:.0%}", share=result.share(UNDEAD).value)
            painter.setPen(side_colour(UNDEAD))
        if estimate.partial:
            painter.setPen(QColor(theme.colours().warning))
        painter.drawText(line, Qt.AlignmentFlag.AlignCenter, middle)
        painter.setFont(theme.bold(self.font()))
        painter.setPen(side_colour(Side.ALLIES, dead))
        painter.drawText(line, LEFT, f"{short_name(Side.ALLIES, dead)} {number(estimate.allies, '.0%')}")
        painter.setPen(side_colour(Side.AXIS, dead))
        painter.drawText(line, RIGHT, f"{number(estimate.axis, '.0%')} {short_name(Side.AXIS, dead)}")


def paint_shares(painter: QPainter, track: QRectF, result: Result) -> None:
    """The estimate's range is paler, a partial one is hatched, and a tick marks an even game."""
    colours, estimate = theme.colours(), result.estimate
    allies, axis = estimate.allies, 1 - estimate.axis
    stops = pairwise((0, allies, allies + result.share(None).value, axis, 1))
    for (start, end), winner in zip(stops, (Side.ALLIES, None, UNDEAD, Side.AXIS), strict=True):
        fill_track(painter, track, start, end, side_colour(winner, result.dead_side))
    haze = QColor(colours.window)
    haze.setAlphaF(0.5)
    fill_track(painter, track, estimate.low, estimate.high, haze)
    if estimate.partial:
        fill_track(painter, track, 0, 1, QBrush(QColor(colours.window), Qt.BrushStyle.BDiagPattern))
    tick = QRectF(track.center().x() - 0.75, track.top() - _OVERHANG, 1.5, track.height() + 2 * _OVERHANG)
    painter.fillRect(tick, QColor(colours.text))


def fill_track(painter: QPainter, track: QRectF, start: float, end: float, colour: QColor | QBrush) -> None:
    whole, part = QPainterPath(), QPainterPath()
    whole.addRoundedRect(track, track.height() / 2, track.height() / 2)
    part.addRect(track.adjusted(track.width() * start, -1, track.width() * (end - 1), 1))
    painter.fillPath(whole.intersected(part), colour)
