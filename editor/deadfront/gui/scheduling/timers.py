"""Putting work off, so that a burst of edits costs one update."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


class DelayTimer(QTimer):
    def __init__(self, parent: QObject, milliseconds: int, work: Callable[[], object]) -> None:
        super().__init__(parent, singleShot=True, interval=milliseconds)
        self.timeout.connect(work)

    def throttle(self) -> None:
        """Runs within the interval, however often it is asked."""
        if not self.isActive():
            self.start()

    def debounce(self) -> None:
        """Runs once it has not been asked for a whole interval."""
        self.start()
