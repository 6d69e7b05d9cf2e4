"""The board alone, shown in its usual place before the editor is built around it."""

from PySide6.QtCore import QEventLoop, QPoint, QRect, QRectF, QSizeF, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QMainWindow, QWidget

from deadfront.draw.painting import paint
from deadfront.gui import storage, theme
from deadfront.gui.canvas.camera import Camera
from deadfront.gui.forerunner import Picture

_SETTING = "window/board"
_BARS_AND_PANELS = (285, 105, -305, -143)  # what they usually take off each edge of the window
_PATIENCE = 100  # ms


class FirstSight(QWidget):
    def __init__(self, picture: Picture) -> None:
        super().__init__()
        self._box, self._scene = picture
        self._waiting = QEventLoop(self)
        self.painted = False

    def show_in(self, window: QMainWindow) -> None:
        """Returns once it is on the screen. Clicks and keys are kept for the editor."""
        window.setCentralWidget(self)
        window.show()
        hold_input(self._waiting, _PATIENCE)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, table, camera = theme.colours_for(theme.chosen()), self._table(), Camera()
        camera.frame(QRectF(*self._box), QSizeF(table.size()), self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.window))
            painter.fillRect(table, QColor(colours.table))
            painter.setTransform(camera.transform * QTransform.fromTranslate(table.x(), table.y()))
            paint(painter, self._scene)
        self.painted = True
        self._waiting.quit()

    def _table(self) -> QRect:
        last = storage.settings().value(_SETTING)
        fits = isinstance(last, QRect) and self.rect().contains(last)
        return last if fits else self.rect().adjusted(*_BARS_AND_PANELS)


def hold_input(loop: QEventLoop, milliseconds: int) -> None:
    """Until the loop is ended, or the time is up: a window that starts minimised is never painted."""
    QTimer.singleShot(milliseconds, loop, loop.quit)
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def remember_place(board: QWidget) -> None:
    storage.settings().setValue(_SETTING, QRect(board.mapTo(board.window(), QPoint()), board.size()))
