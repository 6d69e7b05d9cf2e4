"""Save, Save As, and the question asked on closing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from deadfront.formats.errors import FileError
from deadfront.formats.filenames import real_path
from deadfront.gui.documents import file_dialogs, file_io, locations
from deadfront.gui.documents.file_document import FileDocument
from deadfront.gui.scheduling import background
from deadfront.gui.widgets import dialogs
from deadfront.i18n import tr


class FileSaver:
    def __init__(self, window: QWidget, show_message: Callable[[str], object]) -> None:
        self._window, self._show_message = window, show_message

    def save(self, document: FileDocument[Any]) -> bool:
        path = document.path
        if path is None or document.file_state.suggested_path:
            return self.save_as(document)
        if file_io.file_signature(path) not in (document.file_state.signature, ()):
            question = tr("{name} was changed by another program.", name=path.name)
            answer = dialogs.ask(
                self._window, question, tr("Saving here loses those changes."), tr("Save As…"), tr("Replace")
            )
            if answer != tr("Replace"):
                return bool(answer) and self.save_as(document)
        return self._write(document, path)

    def save_as(self, document: FileDocument[Any]) -> bool:
        suggested_path = locations.suggested_path_for(document)
        path = file_dialogs.choose_target(self._window, tr("Save As"), suggested_path, document.suffixes)
        return path is not None and self._write(document, path)

    def may_close(self, document: FileDocument[Any]) -> bool:
        if not document.unsaved:
            return True
        question = tr("Save the changes to {name}?", name=document.name)
        answer = dialogs.ask(
            self._window, question, tr("They are lost if you do not."), tr("Save"), tr("Don't Save")
        )
        return self.save(document) if answer == tr("Save") else answer is not None

    def _write(self, document: FileDocument[Any], path: Path) -> bool:
        write = partial(file_io.write, document.value, real_path(path), document.write)
        try:
            document.set_file_state(background.wait_for(write))
        except FileError as error:
            headline = tr("{name} was not saved. Try Save As, in another place.", name=document.name)
            dialogs.warn(self._window, headline, str(error))
            return False
        locations.remember(locations.RECENT_FILES, real_path(path))
        self._show_message(tr("Saved {path}", path=path))
        return True
