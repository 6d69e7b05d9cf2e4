"""Typing a label where it will stand."""

from PySide6.QtCore import QMimeData, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from deadfront.gui.widgets.inputs import ENTER
from deadfront.i18n import tr
from deadfront.scenario.model import MAX_LABEL_LINES, MAX_LINE


def label_error(text: str) -> str:
    """Why a label cannot have this text, or nothing."""
    lines = text.splitlines()
    if len(lines) <= MAX_LABEL_LINES and all(len(line) <= MAX_LINE for line in lines):
        return ""
    return tr(
        "A label holds at most {lines} lines of {length} characters.", lines=MAX_LABEL_LINES, length=MAX_LINE
    )


class LabelEditor(QPlainTextEdit):
    """Enter or a click elsewhere keeps the text, and Escape drops it."""

    written = Signal(str)
    refused = Signal(str)

    def __init__(self, board: QWidget, text: str, centre: QPointF) -> None:
        super().__init__(board)
        self._board, self._first, self._open = board, text, True
        self.setPlainText(text)
        self.setAccessibleName(tr("Label"))
        self.setPlaceholderText(tr("Place name"))
        self.setToolTip(tr("Shift+Enter starts another line"))
        self.setTabChangesFocus(True)
        self.resize(160, self.fontMetrics().lineSpacing() * 2 + 22)
        x = min(max(round(centre.x()) - self.width() // 2, 0), board.width() - self.width())
        self.move(x, min(max(round(centre.y()) + 12, 0), board.height() - self.height()))
        self.selectAll()
        self.show()
        self.setFocus()

    def finish(self, keep: bool = True) -> None:
        if self._open:
            self._open = False
            if keep and self.toPlainText() != self._first:
                self.written.emit(self.toPlainText())
            if self.hasFocus():
                self._board.setFocus()
            self.hide()
            self.deleteLater()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in ENTER
        if event.key() == Qt.Key.Key_Escape:
            self.finish(keep=False)
        elif enter and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            if self._takes("\n"):
                self.insertPlainText("\n")
        elif enter:
            self.finish()
        elif not event.text().isprintable() or self._takes(event.text()):
            super().keyPressEvent(event)
        event.accept()  # an arrow at the end of the text is not for the board

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if self._takes(event.commitString()):
            super().inputMethodEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if self._takes(source.text()):
            super().insertFromMimeData(source)

    def _takes(self, added: str) -> bool:
        """What would not fit is refused whole."""
        text, cursor = self.toPlainText(), self.textCursor()
        if error := added and label_error(
            text[: cursor.selectionStart()] + added + text[cursor.selectionEnd() :]
        ):
            self.refused.emit(error)
        return not error

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() is not Qt.FocusReason.PopupFocusReason:
            self.finish()
