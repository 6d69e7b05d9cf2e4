"""A strip above the board for news that should not interrupt."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import discard, row
from deadfront.i18n import tr


class Banner(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("look", "banner")
        self.message = plain.label(wrap=True)
        self.buttons: dict[str, QPushButton] = {}
        self._row = row((self.message, 1), on=self, margins=(12, 6, 8, 6))
        self.hide()

    def show_message(self, message: str, choices: Mapping[str, Callable[[], object]] | None = None) -> None:
        discard(self.buttons.values())
        choices = choices or {tr("OK"): self.hide}
        self.buttons = {
            text: plain.button(text, partial(self._choose, then)) for text, then in choices.items()
        }
        for button in self.buttons.values():
            self._row.addWidget(button)
        self.message.setText(message)
        self.show()

    def _choose(self, then: Callable[[], object]) -> None:
        self.hide()
        then()
