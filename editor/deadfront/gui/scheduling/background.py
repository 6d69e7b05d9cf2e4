"""Work off the GUI thread. The work touches no widget; the callbacks run on the GUI thread."""

import gc
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QObject, QThread, QTimer, Signal

_MILLISECONDS_BETWEEN_COLLECTIONS = 500

T = TypeVar("T")
Failed = Callable[[Exception], object]


class Job(QThread):
    """Hands over each item of its work as it comes, then calls `done`.

    Once it is cancelled, or its owner is gone, it calls nothing back and stops at its next item.
    """

    ended = Signal()
    _produced = Signal(object)
    _raised = Signal(object)

    def __init__(
        self,
        owner: QObject,
        work: Callable[[], Iterable[Any]],
        each: Callable[[Any], object],
        done: Callable[[], object] | None = None,
        failed: Failed | None = None,
    ) -> None:
        # A thread must outlive its work, which its owner need not.
        super().__init__(QCoreApplication.instance())
        self._work, self._each, self._done, self._failed = work, each, done, failed
        self.owner: QObject | None = owner  # until it is cancelled or over
        self._produced.connect(self._deliver)
        self._raised.connect(self._fail)
        self.finished.connect(self._finish)
        owner.destroyed.connect(self.cancel)
        self.start()

    def cancel(self) -> None:
        self.owner = None

    def run(self) -> None:
        try:
            for item in self._work():
                if self.owner is None:
                    return
                self._produced.emit(item)
        except Exception as error:
            self._raised.emit(error)

    def _deliver(self, item: Any) -> None:
        if self.owner is not None:
            self._each(item)

    def _fail(self, error: Exception) -> None:
        if self.owner is None:
            return
        self.cancel()
        if self._failed is None:
            raise error
        self._failed(error)

    def _finish(self) -> None:
        self.wait()
        self.deleteLater()
        owner, self.owner = self.owner, None
        self.ended.emit()
        if self._done and owner is not None:
            self._done()


def run(
    owner: QObject,
    work: Callable[[], T],
    done: Callable[[T], object] | None = None,
    failed: Failed | None = None,
) -> Job:
    """Hands the result to `done`. With no `failed`, an exception is raised again on the GUI thread."""
    return Job(owner, lambda: [work()], done or (lambda _: None), failed=failed)


def is_busy(owner: QObject) -> bool:
    return any(job.owner is owner for job in running())


def cancel(owner: QObject) -> None:
    for job in running():
        if job.owner is owner:
            job.cancel()


def wait_for(work: Callable[[], T]) -> T:
    """For short work whose result is needed at once: the window goes on painting, and input waits."""
    loop = QEventLoop()
    results: list[T] = []
    errors: list[Exception] = []
    job = run(loop, work, results.append, errors.append)
    job.ended.connect(loop.quit)
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    if not results and not errors:  # the application is quitting, which ends every loop
        job.wait()
        QCoreApplication.sendPostedEvents(job, QEvent.Type.MetaCall)
    if errors:
        raise errors[0]
    return results[0]


def collect_garbage_on_gui_thread() -> None:
    """Takes over from Python's collector, which runs on whichever thread is busy.

    A Qt object in a cycle would be destroyed on that thread, and Qt does not survive that.
    """

    def collect() -> None:
        counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
        if due := [generation for generation, (count, most) in enumerate(counts) if count > most]:
            gc.collect(due[-1])

    gc.disable()
    gc.freeze()  # all that is loaded by now stays, and need not be searched again and again
    timer = QTimer(QCoreApplication.instance())
    timer.timeout.connect(collect)
    timer.start(_MILLISECONDS_BETWEEN_COLLECTIONS)


def running() -> list[Job]:
    """The jobs that have yet to report back."""
    application = QCoreApplication.instance()
    return list(application.findChildren(Job)) if application else []


def stop_all() -> None:
    """Cancels every job and waits for it, so that none is cut short in the middle of a file."""
    jobs = running()
    for job in jobs:
        job.cancel()
    for job in jobs:
        job.wait()
