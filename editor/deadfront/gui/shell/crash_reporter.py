"""An unexpected exception is shown, and the work is kept."""

import sys
import traceback
from collections.abc import Callable
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from deadfront.gui.widgets import dialogs
from deadfront.i18n import tr


class CrashReporter(QObject):
    """Its `report` takes the place of `sys.excepthook`."""

    _caught = Signal(str, str)

    def __init__(self, window: QWidget, autosave_all: Callable[[], object]) -> None:
        super().__init__(window)
        self._window, self._autosave_all = window, autosave_all
        self._showing = False
        self._shown: set[str] = set()
        # Queued, because the error may lie in the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, trace)
        self._caught.emit(
            f"{kind.__name__}: {error}", "".join(traceback.format_exception(kind, error, trace))
        )

    def _show(self, summary: str, details: str) -> None:
        # An error in painting comes back with every frame; saying so each time would lock the user out.
        if self._showing or details in self._shown:
            return
        self._shown.add(details)
        self._showing = True
        try:
            self._autosave_all()
            headline = tr("Something went wrong in Deadfront. Your work is still here, and can be saved.")
            dialogs.warn(self._window, headline, summary, details)
        finally:
            self._showing = False
