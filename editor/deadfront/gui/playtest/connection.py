"""One worker process, and the pipe to it. Whatever could block is done on a thread."""

import multiprocessing
import os
import threading
from contextlib import suppress
from multiprocessing.connection import wait
from queue import SimpleQueue

from PySide6.QtCore import QObject, Signal

from deadfront.gui.playtest import worker
from deadfront.gui.playtest.messages import TaskRequest, pack


class WorkerConnection(QObject):
    """It has no parent, since its threads signal through it until they end."""

    reported = Signal(object)
    lost = Signal()  # the process has ended, or could not be started

    def __init__(self) -> None:
        super().__init__()
        # Spawned on every system: Windows can do nothing else, and Qt's threads do not survive a fork.
        context = multiprocessing.get_context("spawn")
        self._pipe, self._far_end = context.Pipe()
        self.process = context.Process(target=worker.serve, args=(self._far_end,), daemon=True)
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._launched = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def open(self) -> None:
        # Or the new Python would import from the folder that we were run in.
        os.environ["PYTHONSAFEPATH"] = "1"
        self._thread.start()

    def send(self, request: TaskRequest) -> None:
        self._outbox.put(pack(request))

    def close(self) -> None:
        """Ends the process. It holds nothing worth saving."""
        self._launched.wait()
        self._kill()
        self._thread.join()

    def _run(self) -> None:
        writer = threading.Thread(target=self._write, daemon=True)
        try:
            with suppress(EOFError, OSError):
                self._launch()
                self._await_greeting()
                writer.start()
                while True:
                    self.reported.emit(self._pipe.recv())
        finally:
            self._kill()
            self._outbox.put(None)
            if self.process.pid:
                self.process.join()
            if writer.is_alive():
                writer.join()
            self._pipe.close()
            self.lost.emit()

    def _launch(self) -> None:
        try:
            self.process.start()
        finally:
            self._far_end.close()  # or the pipe would stay open after the process has gone
            self._launched.set()

    def _await_greeting(self) -> None:
        """On Windows the pipe outlives a process that never took its end: using it would block for ever."""
        if self._pipe not in wait([self._pipe, self.process.sentinel]):
            raise EOFError
        self._pipe.recv()

    def _kill(self) -> None:
        if self.process.pid:
            with suppress(PermissionError):  # Windows' answer for a process that is already ending
                self.process.kill()

    def _write(self) -> None:
        with suppress(OSError):
            for packed in iter(self._outbox.get, None):
                self._pipe.send_bytes(packed)
