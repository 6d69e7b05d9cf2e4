"""The strip above a document that keeps its draft, watches its file, and tells what became of either."""

from typing import Any

from PySide6.QtWidgets import QWidget

from deadfront.gui.banner import Banner
from deadfront.gui.filed import Filed
from deadfront.gui.filing.recovery import Autosave, Draft, new_draft
from deadfront.gui.filing.watching import Watcher


class Guard(Banner):
    def __init__(self, document: Filed[Any], recovered: Draft | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.autosave = Autosave(document, recovered or new_draft(document.suffixes[0]))
        self.autosave.failed.connect(self.tell)
        self._history = document.history
        Watcher(document, self)
        if recovered:
            self.tell("Deadfront did not close properly. This is your unsaved work: save it to keep it.")

    def stand_down(self) -> None:
        """The user has agreed to close the document."""
        self.autosave.discard()
        self._history.blockSignals(True)  # it announces its own end
