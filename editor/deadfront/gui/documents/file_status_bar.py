"""The strip above a document that keeps its draft, watches its file, and tells what became of either."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from deadfront.gui.documents.file_document import FileDocument
from deadfront.gui.documents.file_watcher import FileWatcher
from deadfront.gui.documents.recovery import Autosave, Draft, new_draft
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import discard, row
from deadfront.i18n import tr


class FileStatusBar(QFrame):
    def __init__(self, document: FileDocument[Any], recovered: Draft | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("look", "banner")
        self.message = plain.label(wrap=True)
        self.buttons: dict[str, QPushButton] = {}
        self._row = row((self.message, 1), on=self, margins=(12, 6, 8, 6))
        self.hide()
        self.autosave = Autosave(document, recovered or new_draft(document.suffixes[0]))
        self.autosave.failed.connect(self.show_message)
        self._undo_stack = document.undo_stack
        FileWatcher(document, self, self.show_message)
        if recovered:
            self.show_message(
                tr("Deadfront did not close properly. This is your unsaved work: save it to keep it.")
            )

    def show_message(self, message: str, choices: Mapping[str, Callable[[], object]] | None = None) -> None:
        discard(self.buttons.values())
        choices = choices or {tr("OK"): self.hide}
        self.buttons = {text: plain.button(text, then) for text, then in choices.items()}
        for button in self.buttons.values():
            self._row.addWidget(button)
        self.message.setText(message)
        self.show()

    def shut_down(self) -> None:
        """The user has agreed to close the document."""
        self.autosave.discard()
        self._undo_stack.blockSignals(True)  # it announces its own end
