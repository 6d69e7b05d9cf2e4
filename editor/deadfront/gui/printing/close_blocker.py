"""Keeping a window open while it writes a file, so that there is still somewhere to tell of a failure."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget


class CloseBlocker(QObject):
    """Puts off a request to close until every file is written. A failure calls it off, for another try."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window, self._writing, self._closing = window, 0, False

    @classmethod
    def of(cls, window: QWidget) -> "CloseBlocker":
        return next((child for child in window.children() if isinstance(child, cls)), None) or cls(window)

    def begin(self) -> None:
        self._writing += 1
        self._window.installEventFilter(self)

    def end(self, written: bool) -> None:
        self._writing -= 1
        self._closing &= written
        if not self._writing:
            self._window.removeEventFilter(self)
            if self._closing:
                QTimer.singleShot(0, self._window, self._window.close)
            self._closing = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.Close:
            return False
        self._closing = True
        event.ignore()
        return True
