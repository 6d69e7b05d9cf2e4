"""Files handed to the editor: dropped on its window, or double-clicked in the macOS Finder."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent, QFileOpenEvent
from PySide6.QtWidgets import QWidget


class FileDropFilter(QObject):
    def __init__(self, window: QWidget, open_files: Callable[[list[Path]], object]) -> None:
        super().__init__(window)
        self._open_files = open_files
        window.setAcceptDrops(True)
        window.installEventFilter(self)
        # The Finder's requests go to the application. Elsewhere, filtering that would slow every event.
        if sys.platform == "darwin" and (application := QCoreApplication.instance()):
            application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._open_soon([Path(event.file())])
            return True
        if isinstance(event, QDropEvent) and watched is self.parent():
            paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the file manager would delete them
            event.setAccepted(bool(paths))
            if event.type() == QEvent.Type.Drop:
                self._open_soon(paths)
            return True
        return False

    def _open_soon(self, paths: list[Path]) -> None:
        """The file manager is kept waiting until the event returns."""
        QTimer.singleShot(0, self, lambda: self._open_files(paths))
