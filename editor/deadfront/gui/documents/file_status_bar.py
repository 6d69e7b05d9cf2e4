"""The strip above a document that keeps its draft, watches its file, and tells what became of either."""

from typing import Any

from PySide6.QtWidgets import QWidget

from deadfront.gui.documents.file_document import FileDocument
from deadfront.gui.documents.file_watcher import FileWatcher
from deadfront.gui.documents.recovery import Autosave, Draft, new_draft
from deadfront.gui.widgets.banner import Banner
from deadfront.i18n import tr


class FileStatusBar(Banner):
    def __init__(self, document: FileDocument[Any], recovered: Draft | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.autosave = Autosave(document, recovered or new_draft(document.suffixes[0]))
        self.autosave.failed.connect(self.show_message)
        self._undo_stack = document.undo_stack
        FileWatcher(document, self)
        if recovered:
            self.show_message(
                tr("Deadfront did not close properly. This is your unsaved work: save it to keep it.")
            )

    def shut_down(self) -> None:
        """The user has agreed to close the document."""
        self.autosave.discard()
        self._undo_stack.blockSignals(True)  # it announces its own end
