"""Undo for the editors that are typed into."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from deadfront.gui.forms.row import RowEditor
from deadfront.gui.widgets.inputs import too_long

_PAUSE = 2000  # ms between two keys, after which they belong to different undo steps
_DELETING = (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)


class UndoableTextEditor(RowEditor):
    """Each run of typing, each run of deleting and each paste is one undo step of the document.

    Some text never reaches the document, such as half a date. Undo takes that back here first.
    """

    merges_edits = True
    line: QLineEdit

    _text = ""  # as of the last edit
    _key_time = 0
    _key_growth = 0  # 1 while the key just pressed types, and -1 while it deletes
    _run_growth = 0  # likewise for the step in progress; 0 if nothing may join it
    _undoable: tuple[tuple[str, Any], ...] = ()  # the text and the row's value before each step
    _redoable: tuple[str, ...] = ()

    def text(self) -> str:
        return self.line.text()

    def set_text(self, text: str) -> None:
        self.line.setText(text)

    def note_edit(self) -> None:
        """To be called when the user has changed the text, before its value is sent."""
        text = self.text()
        if not (
            self._key_growth == self._run_growth and (len(text) - len(self._text)) * self._run_growth > 0
        ):
            self.end_step()
            self._undoable += ((self._text, self.row.binding.value),)
        self._text, self._run_growth, self._key_growth, self._redoable = text, self._key_growth, 0, ()

    def submit_text(self, text: str) -> None:
        if message := too_long(text, self.row.limits[1]):
            self.revert(message)
        else:
            self.submit(text)

    def end_step(self) -> None:
        super().end_step()
        self._run_growth = 0

    def reset(self) -> None:
        super().reset()
        self._undoable = self._redoable = ()

    def revert(self, error_message: str = "") -> None:
        super().revert(error_message)
        self._text = self.text()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is not QEvent.Type.KeyRelease:
            if self._takes_undo_key(event):
                event.accept()
                return True
            if event.type() is QEvent.Type.KeyPress:
                self._note_key(event)
        elif event.type() is QEvent.Type.InputMethod:  # accents and Asian scripts come this way
            self._key_growth = 1
        return super().eventFilter(watched, event)

    def _note_key(self, event: QKeyEvent) -> None:
        if Qt.Key.Key_Shift <= event.key() <= Qt.Key.Key_CapsLock or event.key() >= Qt.Key.Key_AltGr:
            return  # modifiers and dead keys
        command = event.modifiers() == Qt.KeyboardModifier.ControlModifier
        types = event.text().isprintable() and event.text() and not command
        self._key_growth = -1 if event.key() in _DELETING else 1 if types else 0
        if not self._key_growth or event.timestamp() - self._key_time > _PAUSE:
            self._run_growth = 0
        self._key_time = event.timestamp()

    def _takes_undo_key(self, event: QKeyEvent) -> bool:
        pressed, now, value = event.type() is QEvent.Type.KeyPress, self.text(), self.row.binding.value
        if event.matches(QKeySequence.StandardKey.Redo) and self._redoable:
            if pressed:
                self._undoable += ((now, value),)
                self._restore(self._redoable[-1])
                self._redoable = self._redoable[:-1]
            return True
        if not event.matches(QKeySequence.StandardKey.Undo):
            return False
        while self._undoable[-1:] == ((now, value),):
            self._undoable = self._undoable[:-1]
        if not self._undoable or self._undoable[-1][1] != value:
            return False
        if pressed:
            self._redoable += (now,)
            self._restore(self._undoable[-1][0])
            self._undoable = self._undoable[:-1]
        return True

    def _restore(self, text: str) -> None:
        self.control.blockSignals(True)
        self.set_text(text)
        self.control.blockSignals(False)
        self._text = text
        self.end_step()
        self.show_message("")
