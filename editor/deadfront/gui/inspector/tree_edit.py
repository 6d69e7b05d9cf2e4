"""The editor for names and values that nest. What it sends is not a value but a function that changes one."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QLineEdit,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from deadfront.formats.parsing import MOST_BYTES
from deadfront.gui.forms.binding import MIXED
from deadfront.gui.forms.row import FormRow, RowEditor
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.inputs import ENTER, OneLineValidator
from deadfront.gui.widgets.item_views import Index
from deadfront.i18n import N_, ngettext, number, tr
from deadfront.scenario import unknown_keys
from deadfront.scenario.unknown_keys import Steps

_NAME, _VALUE = range(2)
_KINDS: dict[str, Any] = {
    N_("Text"): "",
    N_("Number"): 0,
    N_("Yes or no"): True,
    N_("Group"): {},
    N_("List"): [],
}
_MAX_LINES = 14  # beyond which it scrolls
_MAX_TIP = 500
_REMOVING = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
_EDITING = (Qt.Key.Key_F2, *ENTER)


class TreeEdit(RowEditor):
    stacked = True

    def build(self) -> QWidget:
        self._title = ""
        self.tree = QTreeWidget(self, columnCount=2)
        self.tree.setHeaderHidden(True)
        self.tree.setIndentation(14)
        self.tree.setStyleSheet("QTreeView { padding: 2px }")  # clear of the rounded corners
        self.tree.setUniformRowHeights(True)
        self.tree.setSelectionBehavior(QTreeWidget.SelectionBehavior.SelectItems)
        self.tree.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.tree.setEditTriggers(QTreeWidget.EditTrigger.NoEditTriggers)
        self.tree.setExpandsOnDoubleClick(False)
        self.tree.setItemDelegate(_CellDelegate(self.tree))
        self.tree.itemDoubleClicked.connect(self._open)
        self.tree.itemChanged.connect(self._on_edited)
        for signal in (self.tree.itemExpanded, self.tree.itemCollapsed, self.tree.currentItemChanged):
            signal.connect(self._fit)
        self.menu = QMenu(self)
        self.menu.aboutToShow.connect(self._offer_kinds)
        self.add_button("add", tr("Add an entry"), lambda: None)
        self.add_button("remove", tr("Remove the chosen entry"), self._remove_entry)
        self.buttons[0].setMenu(self.menu)
        self.buttons[0].setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        return self.tree

    def tab_stops(self) -> list[QWidget]:
        return [*self.buttons, self.tree]

    def title(self) -> str:
        return self._title

    def show_row(self, row: FormRow, name: str, force_reset: bool) -> None:
        other = force_reset or row.binding.value != self.row.binding.value
        if other and not self._submitting and (item := self.tree.currentItem()):
            self.tree.closePersistentEditor(item, self.tree.currentColumn())  # drops what is half typed
        super().show_row(row, name, force_reset)

    def finish(self) -> None:
        if isinstance(line := self.tree.indexWidget(self.tree.currentIndex()), QLineEdit):
            self.tree.commitData(line)
            self.tree.closeEditor(line, QStyledItemDelegate.EndEditHint.NoHint)

    def display(self, value: Any) -> None:
        first = not self.tree.topLevelItemCount()
        _fill(self.tree.invisibleRootItem(), value)
        if first and sum(1 for _ in unknown_keys.leaves(value)) < _MAX_LINES:
            self.tree.expandAll()
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self.tree.setColumnWidth(_NAME, self.tree.width() * 11 // 20)
        if isinstance(event, QKeyEvent) and _is_tree_key(event) and self.tree.hasFocus():
            event.accept()  # or the window would take it for its tools, or for the selected hexes
            if event.type() is QEvent.Type.KeyPress and (item := self.tree.currentItem()):
                self._press(item, event)
            return True
        return super().eventFilter(watched, event)

    def _press(self, item: QTreeWidgetItem, event: QKeyEvent) -> None:
        if event.key() in _REMOVING:
            self._remove_entry()
            return
        self._open(item, self.tree.currentColumn())
        if event.text().isalnum() and isinstance(line := self.tree.focusWidget(), QLineEdit):
            line.insert(event.text())

    def _fit(self) -> None:
        lines, item = 0, self.tree.topLevelItem(0)
        while item and lines < _MAX_LINES:
            lines, item = lines + 1, self.tree.itemBelow(item)
        if not lines and self.tree.hasFocus():
            self.buttons[0].setFocus()
        self.tree.setVisible(lines > 0)
        self.tree.setFixedHeight(lines * max(self.tree.sizeHintForRow(0), 0) + 2 * self.tree.frameWidth())
        self.buttons[1].setEnabled(self.tree.currentItem() is not None)

    def _value(self, steps: Steps) -> Any:
        return unknown_keys.value_at(self.row.binding.value, steps)

    def _change(self, title: str, steps: Steps, edit: Callable[..., Any], *given: Any) -> None:
        self._title = tr(title, name=_name_of(steps))
        self.submit(lambda data: edit(data, steps, *given))

    def _open(self, item: QTreeWidgetItem, column: int) -> None:
        steps = _steps(item)
        typed = not isinstance(self._value(steps), dict | list | bool)
        if isinstance(steps[-1], str) if column == _NAME else typed:
            self.tree.setCurrentItem(item, column)
            self.tree.editItem(item, column)
        else:
            item.setExpanded(not item.isExpanded())

    def _on_edited(self, item: QTreeWidgetItem, column: int) -> None:
        steps, text = _steps(item), item.text(column)
        old = self._value(steps)
        if column == _NAME and not text.strip():
            self.revert(tr("An entry needs a name."))
        elif column == _NAME:
            self._change(N_("Rename “{name}”"), steps, unknown_keys.with_name, text.strip())
        elif isinstance(old, bool):
            self._set(steps, item.checkState(_VALUE) is Qt.CheckState.Checked)
        elif (typed := _number(text)) is None and isinstance(old, int | float):
            self.revert(
                tr("{name} takes a number. For another kind of value, add a new entry.", name=_name_of(steps))
            )
        else:
            self._set(steps, text if isinstance(old, str) or typed is None else typed)

    def _set(self, steps: Steps, value: Any) -> None:
        self._change(N_("Change “{name}”"), steps, unknown_keys.with_value, value)

    def _offer_kinds(self) -> None:
        self.menu.clear()
        item = self.tree.currentItem()
        branch = item if unknown_keys.is_branch(self._value(_steps(item))) else item and item.parent()
        if branch:
            inner = self.menu.addMenu(plain.caption(tr("Inside {name}", name=_name_of(_steps(branch)))))
            self._list_kinds(inner, branch)
            self.menu.aboutToHide.connect(inner.deleteLater)
            self.menu.addSeparator()
        self._list_kinds(self.menu, None)

    def _list_kinds(self, menu: QMenu, branch: QTreeWidgetItem | None) -> None:
        for name, value in _KINDS.items():
            menu.addAction(tr(name), partial(self._add_entry, branch, value))

    def _add_entry(self, branch: QTreeWidgetItem | None, value: Any) -> None:
        steps, holder = _steps(branch), branch or self.tree.invisibleRootItem()
        step, before = unknown_keys.fresh_step(self._value(steps)), holder.childCount()
        self._change(N_("Add “{name}”"), (*steps, step), unknown_keys.with_entry, value)
        if holder.childCount() > before and (item := holder.child(before)):
            holder.setExpanded(True)
            column = _NAME if isinstance(step, str) else _VALUE
            self.tree.setFocus()
            self.tree.setCurrentItem(item, column)
            self._open(item, column)

    def _remove_entry(self) -> None:
        if steps := _steps(self.tree.currentItem()):
            self._change(N_("Remove “{name}”"), steps, unknown_keys.without_entry)


class _CellDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return super().sizeHint(option, index) + QSize(0, 8)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        line = QLineEdit(parent, maxLength=MOST_BYTES)  # Qt's own limit would cut a long text short
        if str(index.data()).isprintable():  # a value that has several lines keeps them
            OneLineValidator(line)
        line.setStyleSheet("padding: 0; border-radius: 0; min-height: 0")
        return line


def _is_tree_key(event: QKeyEvent) -> bool:
    bare = not event.modifiers() & ~(Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier)
    return bare and (event.key() in (*_REMOVING, *_EDITING) or event.text().isalnum())


def _fill(holder: QTreeWidgetItem, branch: Any) -> None:
    """Reuses the items that are there, so that what is open, chosen and in view stays so."""
    entries = unknown_keys.children(branch)
    while holder.childCount() > len(entries):
        holder.takeChild(holder.childCount() - 1)
    for index, (step, value) in enumerate(entries.items()):
        item = holder.child(index) or QTreeWidgetItem(holder)
        item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
        item.setData(_NAME, Qt.ItemDataRole.UserRole, step)
        for column, text in enumerate((step if isinstance(step, str) else f"{step + 1}.", _shown(value))):
            item.setText(column, text)
            item.setToolTip(column, plain.tooltip(text[:_MAX_TIP]))
        tick = Qt.CheckState.Checked if value else Qt.CheckState.Unchecked
        item.setData(_VALUE, Qt.ItemDataRole.CheckStateRole, tick if isinstance(value, bool) else None)
        _fill(item, value)


def _steps(item: QTreeWidgetItem | None) -> Steps:
    return (*_steps(item.parent()), item.data(_NAME, Qt.ItemDataRole.UserRole)) if item else ()


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return tr("Yes") if value else tr("No")
    if unknown_keys.is_branch(value):
        return ngettext("({n} entry)", "({n} entries)", len(value))
    if isinstance(value, float):
        return number(value, "")
    return tr("Mixed") if value is MIXED else "" if value is None else str(value)


def _name_of(steps: Steps) -> str:
    last = steps[-1]
    return last[:40] if isinstance(last, str) else f"{_name_of(steps[:-1])} {last + 1}"


def _number(text: str) -> int | float | None:
    """A comma is a decimal mark too, but not in "1,000" in a language where that is a thousand."""
    comma = ",(?![0-9]{3}$)" if "," in number(1000) else ","
    if found := re.fullmatch(rf"[-+]?[0-9]{{1,18}}((\.|{comma})[0-9]{{1,18}})?", text.strip()):
        return float(text.replace(",", ".")) if found[1] else int(text)
    return None
