"""Starting the editor."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from deadfront.draw.fonts import FAMILY, load_fonts
from deadfront.gui import background, theme
from deadfront.gui.crashes import Reporter
from deadfront.gui.window import MainWindow

# The GUI thread waits this long for each turn while background work runs. Python's own 5 ms makes it stutter.
_SECONDS_A_TURN = 0.0002


def run(paths: Sequence[Path]) -> int:
    application = QApplication(sys.argv[:1])
    window = start(application, paths)
    sys.setswitchinterval(_SECONDS_A_TURN)
    sys.excepthook = Reporter(window, window.desk.keep_work).report
    code = application.exec()
    background.stop_all()
    return code


def start(application: QApplication, paths: Sequence[Path]) -> MainWindow:
    application.setApplicationName("Deadfront")
    application.setDesktopFileName("deadfront")
    load_fonts()
    font = application.font()  # the size stays the system's
    font.setFamily(FAMILY)
    application.setFont(font)
    theme.follow(application)
    window = MainWindow()
    if (
        sys.platform == "darwin"
    ):  # elsewhere files come as arguments, and a filter would only slow every event
        application.installEventFilter(FinderRequests(window, window.opener.open))
    window.launch(paths)
    return window


class FinderRequests(QObject):
    """macOS hands over a double-clicked file as an event."""

    def __init__(self, parent: QObject, open_files: Callable[[list[Path]], object]) -> None:
        super().__init__(parent)
        self._open_files = open_files

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._open_files([Path(event.file())])
            return True
        return False
