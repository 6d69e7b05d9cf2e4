"""Noticing that another program has changed or removed a document's file."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QFileSystemWatcher, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from deadfront.formats.errors import FileError
from deadfront.gui.documents import file_io
from deadfront.gui.documents.file_document import FileDocument, FileState
from deadfront.gui.scheduling import background
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.i18n import tr

_FileContents = tuple[tuple[int, ...], object]  # its signature, and its value or None


class FileWatcher(QObject):
    def __init__(self, document: FileDocument[Any], banner: QWidget, tell: Callable[..., None]) -> None:
        """`tell` shows a message in the banner, and any choices. It hides once the file is in step again."""
        super().__init__(banner)
        self._document, self._banner, self._tell = document, banner, tell
        self._file_state: FileState[Any] | None = None
        self._last_signature: tuple[int, ...] = ()
        self._files = QFileSystemWatcher(self)
        self._check_timer = DelayTimer(self, 200, self._check)
        self._files.fileChanged.connect(self._check_timer.debounce)
        self._files.directoryChanged.connect(self._check_timer.debounce)
        # Network folders send no notice, so coming back to the editor is a reason to look too.
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.applicationStateChanged.connect(self._check_timer.debounce)
        document.committed.connect(self._watch)
        self._watch()

    def _watch(self) -> None:
        if self._document.file_state is not self._file_state:
            if self._file_state:
                self._banner.hide()
            self._file_state = self._document.file_state
            self._last_signature = self._file_state.signature
            self._check_timer.debounce()

    def _check(self) -> None:
        file_state, known = self._document.file_state, self._last_signature
        if watched := self._files.files() + self._files.directories():
            self._files.removePaths(watched)
        if path := file_state.path:
            # A file that is saved by replacing it drops out of the watch, so it is added afresh each time.
            self._files.addPaths([str(path), str(path.parent)])
            read = partial(_read_if_changed, path, known, self._document.read)
            background.run(self, read, partial(self._compare, file_state))

    def _compare(self, file_state: FileState[Any], contents: _FileContents | None) -> None:
        if contents is None or file_state is not self._document.file_state:
            return
        signature, theirs = contents
        name = self._document.name
        if theirs is not None and theirs in (file_state.saved, self._document.value):
            self._document.set_file_state(replace(file_state, saved=theirs, signature=signature))
            return
        # What is on the disk no longer backs the document up. The old signature stays, so that Save asks.
        self._file_state, self._last_signature = replace(file_state, saved=None), signature
        self._document.set_file_state(self._file_state)
        if not signature:
            self._tell(tr("{name} was moved or deleted. Save to keep what you see here.", name=name))
        elif theirs is None:
            self._tell(
                tr(
                    "{name} was changed by another program, and can no longer be read. "
                    "Save to keep what you see here.",
                    name=name,
                )
            )
        else:
            seen = replace(file_state, saved=theirs, signature=signature)
            choices = {
                tr("Reload"): lambda: self._reload(theirs, seen),
                tr("Keep Mine"): lambda: self._document.set_file_state(seen),
            }
            self._tell(tr("{name} was changed by another program.", name=name), choices)

    def _reload(self, theirs: object, file_state: FileState[Any]) -> None:
        self._document.apply(tr("Reload"), theirs)
        self._document.set_file_state(file_state)


def _read_if_changed(
    path: Path, known: tuple[int, ...], load: Callable[[Path], object]
) -> _FileContents | None:
    signature = file_io.file_signature(path)
    if signature == known:
        return None
    with suppress(FileError):
        return signature, load(path)
    return signature, None
