"""The balance of the scenario being edited, measured afresh after each edit that affects play."""

from collections import deque

from PySide6.QtCore import QObject, Signal

from deadfront.gui.document import Document
from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.playtester import Playtester
from deadfront.gui.playtest.tasks import Reading
from deadfront.gui.timers import Later
from deadfront.playtest.essence import Essence, essence, why_unplayable
from deadfront.sheets.options import Estimate

_PAUSE = 50  # ms without an edit before games start
_REMEMBERED = 16  # finished readings, so that undoing or changing tabs costs no games


class Meter(QObject):
    changed = Signal()
    outdated = Signal()  # what was learnt of the scenario no longer holds

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.playtester = Playtester(self)
        self.playtester.preparing_changed.connect(self.changed)
        self.document: Document | None = None
        self.reading: Reading | None = None  # always of the scenario as it stands
        self.fault: str | None = None
        self._subject: Essence | None = None
        self._order: int | None = None
        self._finished: deque[tuple[Essence, Reading]] = deque(maxlen=_REMEMBERED)
        self._edited = Later(self, _PAUSE, self.catch_up)

    @property
    def measuring(self) -> bool:
        return self._order is not None

    @property
    def estimate(self) -> Estimate | None:
        """For the printed sheet."""
        self.catch_up()
        return Estimate(self.reading.result.summary, self.reading.result.unmodelled) if self.reading else None

    @property
    def status(self) -> str:
        """Why there is no reading."""
        if self.fault:
            return "No estimate"
        if self.playtester.preparing is not None:
            return f"Preparing the playtester, {self.playtester.preparing:.0%}"
        return "Playing…" if self.measuring else "Nothing to play"

    def set_document(self, document: Document | None) -> None:
        if self.document:
            self.document.stood.disconnect(self._note_edit)
        self.document = document
        if document:
            document.stood.connect(self._note_edit)
        self.catch_up()

    def catch_up(self) -> None:
        self._edited.stop()
        subject = essence(self.document.settled) if self.document else None
        if subject != self._subject:
            self._subject = subject
            self.measure()
            self.outdated.emit()

    def measure(self) -> None:
        self.playtester.cancel(self._order)
        self._order = self.fault = None
        self.reading = next(
            (reading for subject, reading in self._finished if subject == self._subject), None
        )
        if self.document and self.reading is None and not why_unplayable(self.document.settled):
            self._order = self.playtester.ask(
                tasks.measure, self.document.settled, each=self._take, failed=self._fail, done=self._finish
            )
        self.changed.emit()

    def _note_edit(self) -> None:
        self._edited.when_quiet()

    def _take(self, reading: Reading) -> None:
        self.reading = reading
        self.changed.emit()

    def _finish(self) -> None:
        self._order = None
        if self._subject and self.reading:
            self._finished.append((self._subject, self.reading))
        self.changed.emit()

    def _fail(self, fault: str) -> None:
        self._order, self.reading, self.fault = None, None, fault
        self.changed.emit()
