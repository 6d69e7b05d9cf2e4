"""A line of news or instructions that lies over the board."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import row
from deadfront.i18n import tr

_READING_TIME = 6000  # ms


class Toast(QFrame):
    def __init__(self, board: QWidget, done: Callable[[], None], cancel: Callable[[], None]) -> None:
        super().__init__(board)
        self._board, self._hint = board, ""
        self.text = plain.label(wrap=True)
        self.done, self.cancel = plain.button(tr("Done"), done, "primary"), plain.button(tr("Cancel"), cancel)
        self._timer = DelayTimer(self, _READING_TIME, self.hide)
        self.setProperty("look", "card")
        self.setCursor(Qt.CursorShape.ArrowCursor)
        row((self.text, 1), self.done, self.cancel, on=self, margins=(12, 6, 12, 6))
        for button in (self.done, self.cancel):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.hide()
        self.hide()

    def show_message(self, text: str) -> None:
        self._open(text, buttons=False)
        self._timer.start()

    def show_hint(self, text: str) -> None:
        """New advice stays until it is dismissed or holds no longer, which no text says."""
        old, self._hint = self._hint, text
        if text and text != old:
            self._open(text, buttons=False)
            self._timer.stop()
        elif old and not text and self.text.text() == old:
            self.hide()

    def dismiss(self) -> None:
        if self.done.isHidden():
            self.hide()

    def count_picked(self, count: int | None) -> None:
        """Stays, with its buttons, for as long as hexes are being picked."""
        if count is not None:
            self._open(tr("Click hexes to add or remove them: {n:chosen/chosen}.", n=count), buttons=True)
            self._timer.stop()
        elif not self.done.isHidden():
            self.done.hide()
            self.hide()

    def reposition(self) -> None:
        """At the top, where it covers the frame rather than hexes."""
        buttons = (
            0 if self.done.isHidden() else self.done.sizeHint().width() + self.cancel.sizeHint().width() + 16
        )
        width = min(
            self.fontMetrics().horizontalAdvance(self.text.text()) + buttons + 36, self._board.width() - 16
        )
        self.setGeometry((self._board.width() - width) // 2, 6, width, self.heightForWidth(width))

    def _open(self, text: str, buttons: bool) -> None:
        self.text.setText(text)
        self.done.setVisible(buttons)
        self.cancel.setVisible(buttons)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not buttons)
        self.show()
        self.reposition()
