"""The balance of the scenario being edited, measured afresh after each edit that affects play."""

from collections import deque

from PySide6.QtCore import QObject, Signal

from deadfront.gui.documents.document import Document
from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.playtester import Playtester
from deadfront.gui.playtest.tasks import MeterReading
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.i18n import tr
from deadfront.playtest.key import PlaytestKey, playtest_key, why_unplayable
from deadfront.playtest.results import Result

_PAUSE = 50  # ms without an edit before games start
_REMEMBERED = 16  # finished readings, so that undoing or changing tabs costs no games


class BalanceMeter(QObject):
    changed = Signal()
    game_taken_over = Signal(object, int, int)  # in a replay: the scenario, the game's number and the step
    outdated = Signal()  # what was learnt of the scenario no longer holds

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.playtester = Playtester(self)
        self.playtester.preparing_changed.connect(self.changed)
        self.document: Document | None = None
        self.reading: MeterReading | None = None  # always of the scenario as it stands
        self.before_edit: Result | None = None  # the last full result for an earlier state of the document
        self.error_message: str | None = None
        self._key: PlaytestKey | None = None
        self._finished: deque[tuple[PlaytestKey, MeterReading]] = deque(maxlen=_REMEMBERED)
        self._edit_timer = DelayTimer(self, _PAUSE, self.sync)

    @property
    def measuring(self) -> bool:
        return self.playtester.is_busy(self)

    @property
    def estimate(self) -> Result | None:
        """For the printed sheet."""
        self.sync()
        return self.reading.result if self.reading else None

    @property
    def status(self) -> str:
        """Why there is no reading."""
        if self.error_message:
            return tr("No estimate")
        if self.playtester.preparing is not None:
            return tr("Preparing the playtester, {done:.0%}", done=self.playtester.preparing)
        return tr("Playing…") if self.measuring else tr("Nothing to play")

    def set_document(self, document: Document | None) -> None:
        if self.document:
            self.document.committed.disconnect(self._edit_timer.debounce)
        self.document = document
        if document:
            document.committed.connect(self._edit_timer.debounce)
        self.before_edit = None
        self._sync()

    def sync(self) -> None:
        self._sync(None if self.measuring else self.reading)

    def _sync(self, finished: MeterReading | None = None) -> None:
        self._edit_timer.stop()
        key = playtest_key(self.document.value) if self.document else None
        if key != self._key:
            self._key = key
            self.before_edit = finished.result if finished else self.before_edit
            self.measure()
            self.outdated.emit()

    def measure(self) -> None:
        self.playtester.cancel(self)
        self.error_message = None
        self.reading = next((reading for key, reading in self._finished if key == self._key), None)
        if self.document and self.reading is None and not why_unplayable(self.document.value):
            work = tasks.measure, self.document.value
            self.playtester.submit(
                self, *work, each=self._on_reading, failed=self._on_failed, done=self._finish
            )
        self.changed.emit()

    def _on_reading(self, reading: MeterReading) -> None:
        self.reading = reading
        self.changed.emit()

    def _finish(self, _: None) -> None:
        if self._key and self.reading:
            self._finished.append((self._key, self.reading))
        self.changed.emit()

    def _on_failed(self, error_message: str) -> None:
        self.reading, self.error_message = None, error_message
        self.changed.emit()
