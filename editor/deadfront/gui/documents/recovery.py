"""Autosave, and recovery after a crash.

Each unsaved document has a draft in the recovery folder: an ordinary .z44 or .c44 file, a note of where it
belongs, and a lock held while an editor has it open. A draft whose lock is free was left behind by a crash.
"""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile, QObject, Signal

from deadfront.formats.disk import write_atomically
from deadfront.formats.errors import FileError
from deadfront.gui import storage
from deadfront.gui.documents.file_document import FileDocument, FileState, T
from deadfront.gui.scheduling import background
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.i18n import tr

_MAX_MILLISECONDS_UNSAVED = 1500


class Draft:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._note = self.path.with_suffix(".home")
        self._lock = QLockFile(str(self.path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # stale only when its editor is dead, however old

    def try_lock(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def write(self, value: T, file_state: FileState[T], save: Callable[[T, Path], None]) -> None:
        with suppress(OSError):  # the writing reports it
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.try_lock()
        note = [str(file_state.path or ""), file_state.signature, str(file_state.suggested_path or "")]
        write_atomically(self._note, json.dumps(note).encode())
        save(value, self.path)

    def file_state(self) -> FileState[Any]:
        """Where its document belongs. Without the note, it is only nameless."""
        with suppress(OSError, ValueError, TypeError):
            path, signature, suggested_path = json.loads(self._note.read_bytes())
            path, suggested_path = (Path(each) if each else None for each in (path, suggested_path))
            return FileState(path, None, tuple(signature), suggested_path)
        return FileState()

    def discard(self) -> None:
        if self._lock.isLocked():
            with suppress(OSError):
                self.path.unlink(missing_ok=True)
                self._note.unlink(missing_ok=True)
            self._lock.unlock()

    def quarantine(self) -> Path:
        """Keeps a draft that cannot be read, without offering it at every launch."""
        kept = self.path.with_suffix(".damaged")
        with suppress(OSError):
            self.path.replace(kept)
            self.discard()
        return kept


def new_draft(suffix: str) -> Draft:
    return Draft(_folder() / f"{os.urandom(8).hex()}.{suffix}")


def orphaned_drafts(suffix: str) -> Iterator[Draft]:
    """The drafts that no running editor holds. They are ours from here on."""
    return (draft for draft in map(Draft, sorted(_folder().glob(f"[!.]*.{suffix}"))) if draft.try_lock())


def _folder() -> Path:
    return storage.data_folder() / "recovery"


class Autosave(QObject):
    failed = Signal(str)

    def __init__(self, document: FileDocument[Any], draft: Draft) -> None:
        super().__init__(document)
        self._document, self._draft = document, draft
        self._job: background.Job | None = None
        self._failing = False
        self._timer = DelayTimer(self, _MAX_MILLISECONDS_UNSAVED, self.write_draft)
        document.committed.connect(self._on_committed)

    def write_draft(self) -> None:
        """Starts to write the draft, or will as soon as the last writing is over."""
        if self._job:
            self._timer.throttle()
        elif self._document.unsaved:
            document = self._document
            write = partial(self._draft.write, document.value, document.file_state, document.write)
            self._job = background.run(self, write, self._on_written, self._on_failed)

    def discard(self) -> None:
        self._timer.stop()
        if self._job:
            self._job.cancel()
            self._job.wait()
            self._job = None
        self._draft.discard()

    def _on_committed(self) -> None:
        if self._document.unsaved:
            self._timer.throttle()
        else:
            self.discard()

    def _on_written(self, _: None) -> None:
        self._job, self._failing = None, False

    def _on_failed(self, error: Exception) -> None:
        self._job = None
        if not isinstance(error, FileError):
            raise error
        if not self._failing:
            self._failing = True
            self.failed.emit(tr("Autosave is not working, so save often. {error}", error=error))
