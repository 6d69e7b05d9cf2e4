"""The strip under the board, with the question and its buttons."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy

from deadfront.gui.look import theme
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import column, row
from deadfront.playtest.live.values import Answer

SPACE, ESCAPE = "Space", "Esc"  # not translated


class BarButton(NamedTuple):
    text: str
    act: Callable[[], object]
    key: str  # as QKeySequence reads it
    primary: bool = False
    option: Answer | None = None


class PromptBar(QFrame):
    pointed = Signal(object)  # the Answer of the button under the pointer, or None

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "banner")
        self.text, self.detail = plain.label(look="heading"), plain.label(look="muted")
        self.choices: Sequence[BarButton] = ()
        self._tip = ""
        self.buttons: list[QPushButton] = []
        for label in (self.text, self.detail):  # a long text must not widen the window
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._row = row((column(self.text, self.detail, spacing=0), 1), on=self, margins=(14, 4, 10, 4))
        self.setFixedHeight(2 * self.fontMetrics().height() + 14)

    def show_choices(self, text: str, choices: Sequence[BarButton] = (), tip: str = "") -> None:
        self.text.setText(text)
        self._tip = tip
        self.show_detail("")
        self.choices = choices
        while len(self.buttons) < len(choices):
            self._add_button(len(self.buttons))
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(choices))
        for button, choice in zip(self.buttons, choices, strict=False):
            button.setText(plain.caption(plain.with_key(choice.text, choice.key)))
            theme.set_look(button, "primary" if choice.primary else "")

    def show_detail(self, text: str) -> None:
        """In place of the tip."""
        self.detail.setText(text or self._tip)
        self.detail.setVisible(bool(text or self._tip))
        self.text.setWordWrap(not (text or self._tip))  # the bar has two lines

    def press(self, key: str) -> bool:
        """Whether any button has that key."""
        choice = next((each for each in self.choices if each.key == key), None)
        if choice:
            choice.act()
        return choice is not None

    def _add_button(self, index: int) -> None:
        button = plain.button("", lambda: self.choices[index].act())
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # each has a key
        button.setMinimumWidth(40)  # many must not widen the window
        button.installEventFilter(self)
        self.buttons.append(button)
        self._row.addWidget(button)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            options = {button: each.option for button, each in zip(self.buttons, self.choices, strict=False)}
            self.pointed.emit(
                options.get(cast(QPushButton, watched)) if event.type() is QEvent.Type.Enter else None
            )
        return False
