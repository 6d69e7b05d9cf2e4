"""Asking the worker process for things. All callbacks run on the GUI thread."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, Signal

from deadfront.gui.playtest.connection import WorkerConnection
from deadfront.gui.playtest.messages import PREPARATION, Task, TaskReply, TaskRequest
from deadfront.i18n import tr


@dataclass
class _PendingTask:
    request: TaskRequest
    each: Callable[[Any], object]
    failed: Callable[[str], object]
    progress: Callable[[float], object] | None
    done: Callable[[], object] | None
    retried: bool = False


class Playtester(QObject):
    """If the process dies, a new one is given its unfinished requests, each of them once more."""

    preparing_changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.preparing: float | None = None  # how much of the engine is compiled, while that goes on
        self.connection: WorkerConnection | None = None
        self._pending: dict[int, _PendingTask] = {}
        self._numbers = count(PREPARATION + 1)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.stop)

    def start(self) -> WorkerConnection:
        if self.connection is None:
            self.connection = WorkerConnection()
            self.connection.reported.connect(self._on_reply)
            self.connection.lost.connect(self._recover)
            self.connection.open()
        return self.connection

    def stop(self) -> None:
        self._pending.clear()
        connection, self.connection = self.connection, None
        if connection:
            connection.lost.disconnect(self._recover)
            connection.close()

    def submit(
        self,
        task: Task,
        *arguments: object,
        each: Callable[[Any], object],
        failed: Callable[[str], object],
        progress: Callable[[float], object] | None = None,
        done: Callable[[], object] | None = None,
    ) -> int:
        """Returns the number to cancel it by."""
        request = TaskRequest(next(self._numbers), task, arguments)
        self._pending[request.number] = _PendingTask(request, each, failed, progress, done)
        self.start().send(request)
        return request.number

    def cancel(self, number: int | None) -> None:
        """Nothing more is heard of that request, even what is already on its way."""
        if number in self._pending and self.connection:
            del self._pending[number]
            self.connection.send(TaskRequest(number))

    def _on_reply(self, reply: TaskReply) -> None:
        if reply.number == PREPARATION:
            self._set_preparing(reply.value if reply.kind == "progress" else None)
        elif task := self._pending.get(reply.number):
            self._deliver(task, reply)

    def _deliver(self, task: _PendingTask, reply: TaskReply) -> None:
        if reply.kind in ("done", "failed"):
            del self._pending[reply.number]
        if reply.kind == "item":
            task.each(reply.value)
        elif reply.kind == "failed":
            task.failed(reply.value)
        elif reply.kind == "progress" and task.progress:
            task.progress(reply.value)
        elif reply.kind == "done" and task.done:
            task.done()

    def _recover(self) -> None:
        if self.connection:
            self.connection.close()
        self.connection = None
        self._set_preparing(None)
        for task in list(self._pending.values()):
            if task.retried:
                message = tr("The playtester stopped unexpectedly.")
                self._on_reply(TaskReply(task.request.number, "failed", message))
            else:
                task.retried = True
                self.start().send(task.request)

    def _set_preparing(self, fraction: float | None) -> None:
        if fraction != self.preparing:
            self.preparing = fraction
            self.preparing_changed.emit()
