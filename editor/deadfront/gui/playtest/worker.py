"""The worker process. Each request gets a thread, so that a long search never keeps the meter waiting."""

import os
import signal
import sys
import threading
from collections import defaultdict
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.messages import PREPARATION, Task, TaskReply, TaskRequest, pack

_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


class _CancelledError(Exception):
    pass


def serve(pipe: Connection) -> None:
    """Runs until the editor's end of the pipe closes, as it does however the editor ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is meant for the editor
    _lower_priority()
    try:
        pipe.send(None)  # the greeting, before which the editor sends nothing
        Worker(pipe).listen()
    finally:
        os._exit(0)  # without waiting for games or a compilation that nobody wants any more


def _lower_priority() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(-1), _BELOW_NORMAL_PRIORITY_CLASS)  # -1 is this process
    else:
        with suppress(OSError):
            os.nice(_NICENESS)


class Worker:
    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._sending = threading.Lock()
        self._prepared = threading.Event()
        self._wanted: set[int] = set()
        self._locks: dict[Task, threading.Lock] = defaultdict(threading.Lock)

    def listen(self) -> None:
        self._on_request(TaskRequest(PREPARATION, tasks.prepare))
        with suppress(EOFError, OSError):
            while True:
                self._on_request(self._pipe.recv())

    def _on_request(self, request: TaskRequest) -> None:
        if request.task is None:
            self._wanted.discard(request.number)
        else:
            self._wanted.add(request.number)
            lock = self._locks[request.task]
            threading.Thread(target=self._perform, args=(lock, *request), daemon=True).start()

    def _perform(self, lock: threading.Lock, number: int, task: Task, arguments: tuple[Any, ...]) -> None:
        """One request of a kind at a time, so that those cancelled by a burst of edits are never begun."""
        if number != PREPARATION:
            self._prepared.wait()
        with lock, suppress(_CancelledError):
            try:
                self._require(number)
                for item in task(lambda done: self._reply(TaskReply(number, "progress", done)), *arguments):
                    self._reply(TaskReply(number, "item", item))
                self._reply(TaskReply(number, "done"))
            except Exception as error:
                self._reply(TaskReply(number, "failed", str(error) or type(error).__name__))
        self._wanted.discard(number)
        self._prepared.set()

    def _require(self, number: int) -> None:
        if number not in self._wanted:
            raise _CancelledError

    def _reply(self, reply: TaskReply) -> None:
        self._require(reply.number)
        with self._sending, suppress(OSError):  # with the editor gone, `listen` is about to end the process
            self._pipe.send_bytes(pack(reply))
