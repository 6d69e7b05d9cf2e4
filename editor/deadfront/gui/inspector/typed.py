"""The editors that are typed into. Every keystroke that makes sense is in the document at once."""

import re
from datetime import date
from typing import Any, cast

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from deadfront.formats.dates import parse_date
from deadfront.gui import theme
from deadfront.gui.inspector.binding import MIXED
from deadfront.gui.inspector.choosing import Choice
from deadfront.gui.inspector.editor import Editor

_PROSE_LINES = (2, 14)  # a box grows with its text between these
_PADDING = 20


class Number(Editor):
    typed = True

    def build(self) -> QWidget:
        self.box = QSpinBox(self)
        self.box.valueChanged.connect(self._change)
        return self.box

    def configure(self) -> None:
        self._set_range(self.row.binding.value is MIXED)

    def display(self, value: Any) -> None:
        self._set_range(value is MIXED)
        self.box.setValue(self.box.minimum() if value is MIXED else value)

    def leave(self) -> None:
        super().leave()
        self.revert()

    def _set_range(self, mixed: bool) -> None:
        least, most = self.row.limits
        if (least - mixed, most) != (self.box.minimum(), self.box.maximum()):
            self.box.setRange(least - mixed, most)
        if mixed != bool(self.box.specialValueText()):
            self.box.setSpecialValueText("Mixed" if mixed else "")

    def _change(self, value: int) -> None:
        if value >= self.row.limits[0]:
            self.send(value)


class Dial(Number):
    """A number that comes round again, as an orientation does."""

    def display(self, value: Any) -> None:
        super().display(value)
        self.box.setWrapping(value is not MIXED)


class Line(Editor):
    typed = True

    def build(self) -> QWidget:
        self.line = QLineEdit(self)
        self.line.textEdited.connect(self.take)
        return self.line

    def configure(self) -> None:
        self.line.setPlaceholderText("Mixed" if self.row.binding.value is MIXED else self.row.hint)

    def display(self, value: Any) -> None:
        self.configure()
        if (text := "" if value is MIXED or not value else self.written(value)) != self.line.text():
            self.line.setText(text)
            if not self.line.hasFocus():
                self.line.setCursorPosition(0)

    def written(self, value: Any) -> str:
        return str(value)

    def take(self, text: str) -> None:
        _send_text(self, text)


class WideLine(Line):
    stacked = True


class _Parsed(Line):
    """While its text means nothing, the document has the value from before the typing began."""

    _before: tuple[Any] | None = None

    def parse(self, text: str) -> Any:
        """Raises ValueError, with advice."""
        raise NotImplementedError

    def display(self, value: Any) -> None:
        self._before = None
        super().display(value)

    def take(self, text: str) -> None:
        before = self._before = self._before or (self.row.binding.value,)
        try:
            self.send(self.parse(text))
        except ValueError as error:
            if before[0] is not MIXED:
                self.send(before[0])
            advice = str(error)
            self.say(f"{advice[:1].upper()}{advice[1:]}.", "muted")

    def leave(self) -> None:
        super().leave()
        self._before = None
        if self.message.isHidden():
            self.revert()
        else:
            theme.set_look(self.message, "error")


class Day(_Parsed):
    def parse(self, text: str) -> date | None:
        return parse_date(text) if text.strip() else None


class Hexes(_Parsed):
    """Hexes by name, or picked on the map. The row's items are the board's hexes."""

    def build(self) -> QWidget:
        self.add_button("hex", "Pick on the map", self._pick)
        return super().build()

    def written(self, value: Any) -> str:
        names = {item.value: item.name for item in self.row.items}
        return ", ".join(names[place] for place in value if place in names)

    def parse(self, text: str) -> tuple[Any, ...]:
        places = {item.name.lower(): item.value for item in self.row.items}
        names = re.findall(r"[^\s,;]+", text)
        for name in names:
            if name.lower() not in places:
                raise ValueError(f'"{name[:20]}" is not a hex of this board')
        return tuple(dict.fromkeys(places[name.lower()] for name in names))

    def _pick(self) -> None:
        self.host.pick(self.title(), self.row.binding)


class OpenChoice(Choice):
    """A list that also takes any other text. No text is the value None."""

    typed = True

    def build(self) -> QWidget:
        super().build()
        self.box.setEditable(True)
        self.line = cast(QLineEdit, self.box.lineEdit())
        self.box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.box.editTextChanged.connect(self._take)
        return self.box

    def display(self, value: Any) -> None:
        super().display(value)
        self.line.setPlaceholderText("Mixed" if value is MIXED else self.row.hint)
        if value is None or self.box.currentIndex() < 0:
            self.box.setEditText("" if value in (None, MIXED) else value)
        self.line.setCursorPosition(0)

    def leave(self) -> None:
        super().leave()
        if not self.box.view().isVisible():
            self.revert()

    def _take(self, text: str) -> None:
        for item in self.row.items:
            if item.name.lower() == text.strip().lower():
                return self.send(item.value)
        return _send_text(self, text.strip()) if text.strip() else self.send(None)

    def _choose(self, index: int) -> None:
        super()._choose(index)
        self.leave()


class Prose(Editor):
    typed = stacked = True

    def build(self) -> QWidget:
        self.box = QPlainTextEdit(self, tabChangesFocus=True, undoRedoEnabled=False)
        self.box.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.box.document().setDocumentMargin(2)
        self.box.textChanged.connect(self._take)
        return self.box

    def configure(self) -> None:
        self.box.setPlaceholderText(self.row.hint)

    def display(self, value: Any) -> None:
        if value != self._text():
            cursor, scrolled = self.box.textCursor().position(), self.box.verticalScrollBar().value()
            self.box.setPlainText(value)
            if self.box.hasFocus():
                self._return_to(cursor, scrolled)
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._fit()
        return event.type() is not QEvent.Type.Wheel and super().eventFilter(watched, event)

    def _return_to(self, position: int, scrolled: int) -> None:
        cursor = self.box.textCursor()
        cursor.setPosition(min(position, self.box.document().characterCount() - 1))
        self.box.setTextCursor(cursor)
        self.box.verticalScrollBar().setValue(scrolled)

    def _text(self) -> str:
        # toPlainText would turn no-break spaces into ordinary ones.
        return re.sub("[\u2028\u2029]", "\n", self.box.document().toRawText())

    def _take(self) -> None:
        _send_text(self, self._text())
        self._fit()

    def _fit(self) -> None:
        least, most = _PROSE_LINES
        metrics, room = self.box.fontMetrics(), QRect(0, 0, max(self.box.width() - _PADDING, 1), 0)
        # The box itself knows the height only of the lines that it has shown.
        text = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, self._text()[:2000] + " ")
        lines = min(max(round(text.height() / metrics.lineSpacing()), least), most)
        self.box.setFixedHeight(lines * (metrics.lineSpacing() + 1) + _PADDING)


def _send_text(editor: Editor, text: str) -> None:
    if len(text) > (most := editor.row.limits[1]):
        editor.revert(f"That would make {len(text):,} characters; the most is {most:,}.")
    else:
        editor.send(text)
