"""Typing a label where it will stand."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from deadfront.gui.canvas.keys import ENTER


class LabelEditor(QPlainTextEdit):
    """Enter or a click elsewhere keeps the text, and Escape drops it."""

    written = Signal(str)

    def __init__(self, board: QWidget, text: str, centre: QPointF) -> None:
        super().__init__(board)
        self._board, self._first, self._open = board, text, True
        self.setPlainText(text)
        self.setAccessibleName("Label")
        self.setPlaceholderText("Place name")
        self.setToolTip("Shift+Enter starts another line")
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
            self.insertPlainText("\n")
        elif enter:
            self.finish()
        else:
            super().keyPressEvent(event)
            event.accept()  # an arrow at the end of the text is not for the board

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() is not Qt.FocusReason.PopupFocusReason:
            self.finish()
