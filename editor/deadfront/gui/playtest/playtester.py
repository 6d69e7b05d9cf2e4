"""Asking the worker process for things. All callbacks run on the GUI thread."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, Signal

from deadfront.gui.playtest.connection import WorkerConnection
from deadfront.gui.playtest.messages import PREPARATION, Task, TaskReply, TaskRequest
from deadfront.i18n import tr

Callback = Callable[[Any], object]


@dataclass
class _PendingTask:
    owner: object
    request: TaskRequest
    callbacks: dict[str, Callback | None]  # by the kind of reply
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
        owner: object,
        task: Task,
        *arguments: object,
        each: Callback,
        failed: Callback,
        progress: Callback | None = None,
        done: Callback | None = None,
    ) -> None:
        """In place of any earlier request of that owner. A callback is given the value of its reply."""
        self.cancel(owner)
        request = TaskRequest(next(self._numbers), task, arguments)
        callbacks = {"item": each, "failed": failed, "progress": progress, "done": done}
        self._pending[request.number] = _PendingTask(owner, request, callbacks)
        self.start().send(request)

    def is_busy(self, owner: object) -> bool:
        return any(task.owner is owner for task in self._pending.values())

    def cancel(self, owner: object) -> None:
        """Nothing more is heard of its request, even what is already on its way."""
        for number in [number for number, task in self._pending.items() if task.owner is owner]:
            del self._pending[number]
            self.start().send(TaskRequest(number))

    def _on_reply(self, reply: TaskReply) -> None:
        if reply.number == PREPARATION:
            self._set_preparing(reply.value if reply.kind == "progress" else None)
        elif task := self._pending.get(reply.number):
            if reply.kind in ("done", "failed"):
                del self._pending[reply.number]
            if callback := task.callbacks[reply.kind]:
                callback(reply.value)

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
