"""A row of a form, as plain data, and what the widgets that show rows have in common."""

from collections.abc import Callable, Iterable
from textwrap import shorten
from typing import Any, NamedTuple, Protocol

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QGridLayout, QToolButton, QWidget

from deadfront.gui.forms.binding import Binding, ValidationError, Write
from deadfront.gui.look import icons, theme
from deadfront.gui.widgets import plain
from deadfront.i18n import tr

_LABEL_WIDTH = 14  # in average characters
_UNDO_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
_CONTESTED_KEYS = ("Ctrl+U", "Ctrl+E")  # on Linux a field takes them, and the first wipes it out


class ComboItem(NamedTuple):
    value: Any
    name: str
    tip: str = ""


class FormRow(NamedTuple):
    editor: type["RowEditor"]
    label: str
    binding: Binding = Binding()
    items: tuple[ComboItem, ...] = ()
    limits: tuple[int, int] = (0, 99)  # of a number, or of a text's length
    hint: str = ""  # shown while there is no value
    tip: str = ""
    look: str = ""
    remove: Write | None = None  # gives the row a button for it
    note: str = ""  # under its label, which it makes stand out
    enabled: bool = True
    key: object = None  # an id, if its binding has no name. Rows that are alike are told apart by their order


class FormSection(NamedTuple):
    key: str
    title: str
    rows: Iterable[FormRow]  # not read while the section is folded
    folded: bool = False  # unless the user has unfolded it
    remove: Write | None = None
    card: bool = False  # it is drawn on one


class FormHost(Protocol):
    def commit(self, title: str, write: Write, value: Any, merge_key: object = None) -> None: ...

    def pick(self, title: str, binding: Binding) -> None: ...


class RowEditor(QWidget):
    """Shows one row after another. It changes the model only when the user acts on its control."""

    labelled = True  # False where the control shows the label itself
    stacked = False  # the label goes above the control
    merges_edits = False  # changes in a row merge, and the control is left alone while it makes them

    def __init__(self, host: FormHost, parent: QWidget, row: FormRow) -> None:
        super().__init__(parent)
        self.host, self.row = host, row
        self._submitting, self._merge_key = False, object()
        self._appearance: object = None
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setHorizontalSpacing(4)
        self.grid.setVerticalSpacing(3)
        self.grid.setColumnStretch(1, 1)
        self.label, self.message = plain.label(look="muted", wrap=True), plain.label(wrap=True)
        self.buttons: list[QToolButton] = []
        self.control = self.build()
        self.control.installEventFilter(self)
        if self.control.focusPolicy() is Qt.FocusPolicy.WheelFocus:
            self.control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        if row.remove:
            self.add_button("close", tr("Remove"), self._remove)
        self._lay_out()

    def build(self) -> QWidget:
        raise NotImplementedError

    def configure(self) -> None:
        """Takes on all of the row but its value."""

    def display(self, value: Any) -> None:
        """Shows a value, with the control's signals blocked."""

    def add_button(self, icon: str, action: str, run: Callable[[], None]) -> None:
        button = QToolButton(self)
        button.setIcon(icons.icon(icon, "muted"))
        button.setToolTip(action)
        button.clicked.connect(run)
        self.buttons.append(button)

    def fit_label(self, room: int = 9999) -> None:
        """Labels line up. One gives up the width that it does not use, if there is less `room` for it."""
        usual = _LABEL_WIDTH * self.fontMetrics().averageCharWidth()
        used = self.fontMetrics().horizontalAdvance(self.row.label) + 6
        self.label.setFixedWidth(min(usual, max(room, used)))

    def tab_stops(self) -> list[QWidget]:
        """What the Tab key may visit, in order."""
        return [self.control, *self.buttons]

    def show_row(self, row: FormRow, name: str, force_reset: bool) -> None:
        """`force_reset` says that the row is now about something else, whatever its value."""
        stale = force_reset or self._appearance is None or row.binding.value != self.row.binding.value
        self.row = row
        self.control.setAccessibleName(name)
        for button in self.buttons:
            button.setAccessibleName(f"{name}: {button.toolTip()}")
        appearance = (row.label, row.items, row.limits, row.hint, row.tip, row.look, row.note, row.enabled)
        if appearance != self._appearance:
            self._appearance = appearance
            self._apply_row()
        if stale and not (self._submitting and self.merges_edits):
            self.reset()

    def reset(self) -> None:
        """Shows a value that was not typed here."""
        self.end_step()
        self.revert()

    def end_step(self) -> None:
        """Further changes are a new undo step."""
        self._merge_key = object()

    def submit(self, value: Any) -> None:
        self.show_message("")
        self._submitting = True
        try:
            self.host.commit(
                self.title(), self.row.binding.write, value, self._merge_key if self.merges_edits else None
            )
        except ValidationError as error:
            self.revert(str(error))
        else:
            if not self.merges_edits:
                self.revert()
        finally:
            self._submitting = False

    def title(self) -> str:
        """Of the undo step."""
        return tr("Change “{field}”", field=self.row.label)

    def revert(self, error_message: str = "") -> None:
        self.control.blockSignals(True)
        self.display(self.row.binding.value)
        self.control.blockSignals(False)
        self.show_message(error_message)

    def show_message(self, message: str, look: str = "error") -> None:
        if message or not self.message.isHidden():
            self.message.setText(message)
            self.message.setVisible(bool(message))
            self.control.setAccessibleDescription(message or self.row.tip)
            theme.set_look(self.message, look)

    def finish(self) -> None:
        """Sends what has been typed, if it does not go with every keystroke."""

    def focus_lost(self) -> None:
        """The focus has gone."""
        self.end_step()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.FocusOut:
            self.focus_lost()
        wheel = event.type() is QEvent.Type.Wheel  # it is for scrolling the form
        if wheel or (isinstance(event, QKeyEvent) and _is_window_key(event)):
            event.ignore()
            return True
        return False

    def _apply_row(self) -> None:
        self.label.setText(f"{self.row.label}\n{self.row.note}".strip())
        theme.set_look(self.label, "changed" if self.row.note else "muted")
        self.control.setEnabled(self.row.enabled)
        self.setToolTip(plain.tooltip(self.row.tip))
        self.control.setAccessibleDescription(f"{self.row.note} {self.row.tip}".strip())
        self.control.blockSignals(True)
        self.configure()
        self.control.blockSignals(False)

    def _lay_out(self) -> None:
        beside = self.labelled and not self.stacked
        self.grid.addWidget(self.label, 0, 0, 1, 1 if beside else 2)
        if beside:
            self.fit_label()
            self.grid.addWidget(self.control, 0, 1)
        else:
            self.grid.addWidget(self.control, int(self.stacked), 0, 1, -1 if self.stacked else 2)
        for column, button in enumerate(self.buttons, 2):
            self.grid.addWidget(button, 0, column)
        self.grid.addWidget(self.message, 2, 0, 1, -1)
        self.label.setVisible(self.labelled)
        self.message.hide()

    def _remove(self) -> None:
        if self.row.remove:
            self.host.commit(
                tr("Remove “{name}”", name=shorten(self.row.label, 40, placeholder="…")),
                self.row.remove,
                None,
            )


def _is_window_key(event: QKeyEvent) -> bool:
    """Undo is the document's, not the field's own."""
    keys = QKeySequence(event.keyCombination()).toString()
    return keys in _CONTESTED_KEYS or any(map(event.matches, _UNDO_KEYS))
