"""The editors that are typed into. Every keystroke that makes sense is in the document at once."""

import re
from datetime import date
from os.path import commonprefix
from typing import Any, cast

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from deadfront.gui.forms.binding import MIXED
from deadfront.gui.forms.click_editors import ComboBox
from deadfront.gui.forms.text_undo import UndoableTextEditor
from deadfront.gui.look import theme
from deadfront.gui.widgets.inputs import OneLineValidator, explain_range
from deadfront.gui.widgets.languages import date_in_words, typed_date
from deadfront.i18n import tr
from deadfront.wording import sentence

_PROSE_LINES = (2, 14)  # a box grows with its text between these
_PADDING = 20


class SpinBox(UndoableTextEditor):
    def build(self) -> QWidget:
        self.box = QSpinBox(self)
        self.line = self.box.lineEdit()
        self.line.textEdited.connect(self.note_edit)
        explain_range(self.box)
        self.box.valueChanged.connect(self._change)
        return self.box

    def configure(self) -> None:
        self._set_range(self.row.binding.value is MIXED)

    def display(self, value: Any) -> None:
        self._set_range(value is MIXED)
        self.box.setValue(self.box.minimum() if value is MIXED else value)

    def focus_lost(self) -> None:
        super().focus_lost()
        self.revert()

    def _set_range(self, mixed: bool) -> None:
        least, most = self.row.limits
        if (least - mixed, most) != (self.box.minimum(), self.box.maximum()):
            self.box.setRange(least - mixed, most)
        if mixed != bool(self.box.specialValueText()):
            self.box.setSpecialValueText(tr("Mixed") if mixed else "")

    def _change(self, value: int) -> None:
        self._text = self.text()  # the arrows change it too
        if value >= self.row.limits[0]:
            self.submit(value)


class WrappingSpinBox(SpinBox):
    """A number that comes round again, as an orientation does."""

    def display(self, value: Any) -> None:
        super().display(value)
        self.box.setWrapping(value is not MIXED)


class LineEdit(UndoableTextEditor):
    def build(self) -> QWidget:
        self.line = QLineEdit(self)
        OneLineValidator(self.line)
        self.line.textEdited.connect(self.note_edit)
        self.line.textEdited.connect(self.on_text_edited)
        return self.line

    def configure(self) -> None:
        self.line.setPlaceholderText(tr("Mixed") if self.row.binding.value is MIXED else self.row.hint)

    def display(self, value: Any) -> None:
        self.configure()
        if (text := "" if value is MIXED or not value else self.to_text(value)) != self.line.text():
            old = self.line.text()
            self.line.setText(text)
            self.line.setCursorPosition(_end_of_change(old, text) if self.line.hasFocus() else 0)

    def to_text(self, value: Any) -> str:
        return str(value)

    def on_text_edited(self, text: str) -> None:
        self.submit_text(text)


class WideLineEdit(LineEdit):
    stacked = True


class ParsedLineEdit(LineEdit):
    """While its text means nothing, the document has the value from before the typing began."""

    _before: tuple[Any] | None = None

    def parse(self, text: str) -> Any:
        """Raises ValueError, with advice."""
        raise NotImplementedError

    def display(self, value: Any) -> None:
        self._before = None
        super().display(value)

    def on_text_edited(self, text: str) -> None:
        before = self._before = self._before or (self.row.binding.value,)
        try:
            self.submit(self.parse(text))
        except ValueError as error:
            if before[0] is not MIXED:
                self.submit(before[0])
            self.show_message(sentence(str(error)), "muted")

    def focus_lost(self) -> None:
        super().focus_lost()
        self._before = None
        if self.message.isHidden():
            self.revert()
        else:
            theme.set_look(self.message, "error")


class DateEdit(ParsedLineEdit):
    def parse(self, text: str) -> date | None:
        return typed_date(text) if text.strip() else None

    def to_text(self, value: Any) -> str:
        return date_in_words(value)


class HexesEdit(ParsedLineEdit):
    """Hexes by name, or picked on the map. The row's items are the board's hexes."""

    def build(self) -> QWidget:
        self.add_button("hex", tr("Pick on the map"), self._pick)
        return super().build()

    def to_text(self, value: Any) -> str:
        names = {item.value: item.name for item in self.row.items}
        return ", ".join(names[place] for place in value if place in names)

    def parse(self, text: str) -> tuple[Any, ...]:
        places = {item.name.lower(): item.value for item in self.row.items}
        names = re.findall(r"[^\s,;]+", text)
        for name in names:
            if name.lower() not in places:
                raise ValueError(tr('"{name}" is not a hex of this board', name=name[:20]))
        return tuple(dict.fromkeys(places[name.lower()] for name in names))

    def _pick(self) -> None:
        self.host.pick(self.title(), self.row.binding)


class EditableComboBox(UndoableTextEditor, ComboBox):
    """A list that also takes any other text. No text is the value None."""

    def build(self) -> QWidget:
        super().build()
        self.box.setEditable(True)
        self.line = cast(QLineEdit, self.box.lineEdit())
        OneLineValidator(self.line)
        self.line.textEdited.connect(self.note_edit)
        self.box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.box.editTextChanged.connect(self._on_edited)
        return self.box

    def display(self, value: Any) -> None:
        super().display(value)
        self.line.setPlaceholderText(tr("Mixed") if value is MIXED else self.row.hint)
        if value is None or self.box.currentIndex() < 0:
            self.box.setEditText("" if value in (None, MIXED) else value)
        self.line.setCursorPosition(0)

    def focus_lost(self) -> None:
        super().focus_lost()
        if not self.box.view().isVisible():
            self.revert()

    def _on_edited(self, text: str) -> None:
        for item in self.row.items:
            if item.name.lower() == text.strip().lower():
                return self.submit(item.value)
        return self.submit_text(text.strip()) if text.strip() else self.submit(None)

    def _choose(self, index: int) -> None:
        super()._choose(index)
        self.focus_lost()


class TextEdit(UndoableTextEditor):
    stacked = True

    def build(self) -> QWidget:
        self.box = QPlainTextEdit(self, tabChangesFocus=True, undoRedoEnabled=False)
        self.box.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.box.document().setDocumentMargin(2)
        self.box.textChanged.connect(self._on_edited)
        return self.box

    def configure(self) -> None:
        self.box.setPlaceholderText(self.row.hint)

    def display(self, value: Any) -> None:
        if value != self.text():
            self.set_text(value)
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._fit()
        return event.type() is not QEvent.Type.Wheel and super().eventFilter(watched, event)

    def set_text(self, text: str) -> None:
        old, scrolled = self.text(), self.box.verticalScrollBar().value()
        self.box.setPlainText(text)
        if self.box.hasFocus():
            self.box.verticalScrollBar().setValue(scrolled)
            cursor = self.box.textCursor()
            cursor.setPosition(min(_end_of_change(old, text), self.box.document().characterCount() - 1))
            self.box.setTextCursor(cursor)

    def text(self) -> str:
        # toPlainText would turn no-break spaces into ordinary ones.
        return re.sub("[\u2028\u2029]", "\n", self.box.document().toRawText())

    def _on_edited(self) -> None:
        self.note_edit()
        self.submit_text(self.text())
        self._fit()

    def _fit(self) -> None:
        least, most = _PROSE_LINES
        metrics, room = self.box.fontMetrics(), QRect(0, 0, max(self.box.width() - _PADDING, 1), 0)
        # The box itself knows the height only of the lines that it has shown.
        text = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, self.text()[:2000] + " ")
        lines = min(max(round(text.height() / metrics.lineSpacing()), least), most)
        self.box.setFixedHeight(lines * (metrics.lineSpacing() + 1) + _PADDING)


def _end_of_change(old: str, new: str) -> int:
    """Where the cursor belongs after an undo or a redo."""
    start = len(commonprefix([old, new]))  # noqa: RUF071
    return len(new) - len(commonprefix([old[start:][::-1], new[start:][::-1]]))  # noqa: RUF071
