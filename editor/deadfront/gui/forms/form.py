"""A form that follows a description: it keeps the widgets of rows that stay, so focus and cursor stay too."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from deadfront.gui.forms.binding import Binding, Write
from deadfront.gui.forms.click_editors import SectionHeader
from deadfront.gui.forms.row import FormRow, FormSection, RowEditor
from deadfront.gui.look import theme
from deadfront.gui.widgets.layouts import STRETCH, column


class _FormBody(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards: dict[str, list[RowEditor]] = {}  # by section

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.colours().line))
            painter.setBrush(QColor(theme.colours().base))
            for editors in self.cards.values():
                around = QRectF(editors[0].geometry() | editors[-1].geometry())
                painter.drawRoundedRect(around.adjusted(-5.5, 8.5, 5.5, 5.5), 8, 8)


class Form(QScrollArea):
    def __init__(self, name: str) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(260)
        self._body = _FormBody()
        self._column = column(STRETCH, on=self._body, margins=(10, 6, 10, 12), spacing=5)
        self.setWidget(self._body)
        self.editors: dict[object, RowEditor] = {}
        self._hidden: dict[object, RowEditor] = {}  # kept for when their rows return, as making one is slow
        self._folded: dict[str, bool] = {}  # by the user
        self._opened: set[str] = set()  # by having something in them; they stay so when it is removed
        self._subject_key: object = None

    def build_sections(self) -> list[FormSection]:
        raise NotImplementedError

    def subject_key(self) -> object:
        """What the form is about. When that changes, half-typed text is dropped."""
        return None

    def commit(self, title: str, write: Write, value: Any, merge_key: object = None) -> None:
        """Makes the edit and refreshes, or raises ValidationError."""
        raise NotImplementedError

    def pick(self, title: str, binding: Binding) -> None:
        """Lets the user pick a row's hexes on a map."""
        raise NotImplementedError

    def refresh(self) -> None:
        before, self.editors, self._body.cards = self.editors, {}, {}
        order = list(before)
        if (subject_key := self.subject_key()) != self._subject_key:
            self._opened.clear()
        alike: Counter[object] = Counter()
        for section, row in self._rows():
            kind = (section.key, row.editor, row.key, row.binding.name, bool(row.remove))
            alike[kind] += 1
            key = (kind, alike[kind])
            stays = key in before
            editor = (before if stays else self._hidden).pop(key, None) or row.editor(self, self._body, row)
            self.editors[key] = editor
            if section.card:
                self._body.cards.setdefault(section.key, []).append(editor)
            name = ": ".join(filter(None, dict.fromkeys((section.title, row.label))))
            editor.show_row(row, name, not stays or subject_key != self._subject_key)
        self._subject_key = subject_key
        self._column.setEnabled(False)  # or each row that is shown lays out all the others
        if order != list(self.editors):
            self._arrange()
        for gone, editor in before.items():
            if editor.isAncestorOf(self.window().focusWidget() or self):
                self._focus_first(order[order.index(gone) :])
            self._column.removeWidget(editor)
            editor.hide()
            # Its ways of editing hold on to the whole scenario, which may be closed by now.
            editor.row = editor.row._replace(binding=Binding(editor.row.binding.value), remove=None)
            self._hidden[gone] = editor
        self._column.setEnabled(True)
        self._column.activate()
        if self._body.cards:
            self._body.update()

    def _rows(self) -> Iterator[tuple[FormSection, FormRow]]:
        for section in self.build_sections():
            if not section.folded:
                self._opened.add(section.key)
            folded = self._folded.get(section.key, section.key not in self._opened)
            if section.title:
                binding = Binding(folded, partial(self._fold, section.key))
                header = FormRow(SectionHeader, section.title, binding, look="card" * section.card)
                yield section, header._replace(remove=section.remove)
            for row in () if folded else section.rows:
                yield section, row

    def _fold(self, key: str, _: None, folded: bool) -> None:
        self._folded[key] = folded
        self.refresh()

    def _arrange(self) -> None:
        for index, editor in enumerate(self.editors.values()):
            if self._column.indexOf(editor) != index:
                self._column.removeWidget(editor)
                self._column.insertWidget(index, editor)
            editor.show()
        for first, second in pairwise(_tab_stops(self.editors.values())):
            self.setTabOrder(first, second)

    def _focus_first(self, keys: list[object]) -> None:
        """The focused row is going. Left to Qt, the focus would jump and scroll the form with it."""
        following = _tab_stops(self.editors[key] for key in keys if key in self.editors)
        for widget in (following or _tab_stops(self.editors.values()))[:1]:
            widget.setFocus()


def _tab_stops(editors: Iterable[RowEditor]) -> list[QWidget]:
    widgets = (widget for editor in editors for widget in editor.tab_stops())
    return [widget for widget in widgets if widget.focusPolicy() is not Qt.FocusPolicy.NoFocus]
