"""Save, Save As, and the question asked on closing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from deadfront.formats.errors import FileError
from deadfront.formats.filenames import real_path
from deadfront.gui import background, plain
from deadfront.gui.filed import Filed
from deadfront.gui.filing import homes, places


class Saver:
    def __init__(self, window: QWidget, say: Callable[[str], object]) -> None:
        self._window, self._say = window, say

    def save(self, document: Filed[Any]) -> bool:
        path = document.path
        if path is None or document.home.proposal:
            return self.save_as(document)
        if homes.stamp_of(path) not in (document.home.stamp, ()):
            question = f"{path.name} was changed by another program."
            answer = plain.ask(
                self._window, question, "Saving here loses those changes.", "Save As…", "Replace"
            )
            if answer != "Replace":
                return bool(answer) and self.save_as(document)
        return self._write(document, path)

    def save_as(self, document: Filed[Any]) -> bool:
        proposal = places.proposal_for(document)
        path = places.choose_target(self._window, "Save As", proposal, document.suffixes)
        return path is not None and self._write(document, path)

    def may_close(self, document: Filed[Any]) -> bool:
        if not document.unsaved:
            return True
        question = f"Save the changes to {document.name}?"
        answer = plain.ask(self._window, question, "They are lost if you do not.", "Save", "Don't Save")
        return self.save(document) if answer == "Save" else answer is not None

    def _write(self, document: Filed[Any], path: Path) -> bool:
        write = partial(homes.write, document.settled, real_path(path), document.write)
        try:
            document.rehome(background.wait_for(write))
        except FileError as error:
            headline = f"The {document.noun} was not saved. Try Save As, in another place."
            plain.warn(self._window, headline, str(error))
            return False
        places.remember(places.RECENT_FILES, real_path(path))
        self._say(f"Saved {path}")
        return True
