"""Any command, by typing part of its name."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QLayout,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from deadfront.gui.commands.actions import ActionCollection, menu_titles
from deadfront.gui.commands.command import Command
from deadfront.gui.look import theme
from deadfront.gui.widgets.inputs import line_edit
from deadfront.gui.widgets.item_views import Index, list_widget
from deadfront.gui.widgets.layouts import column
from deadfront.i18n import tr
from deadfront.wording import fold

_ID, _SHORTCUT = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_WIDTH, _MAX_ROWS = 520, 12
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class CommandSearch(QFrame):
    def __init__(self, actions: ActionCollection, window: QWidget) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("look", "popup")
        self._actions = actions
        self.field = line_edit(tr("Command"), tr("Type a command"))
        self.field.setMinimumWidth(_WIDTH)
        self.field.textChanged.connect(self._filter)
        self.field.returnPressed.connect(self._run)
        self.field.installEventFilter(self)
        self.results = list_widget(tr("Matching commands"), "flat")
        self.results.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.results.setItemDelegate(_ShortcutDelegate(self))
        self.results.itemClicked.connect(self._run)
        column(self.field, self.results, on=self, margins=11).setSizeConstraint(
            QLayout.SizeConstraint.SetFixedSize
        )
        self.move(window.mapToGlobal(QPoint((window.width() - _WIDTH) // 2, 70)))
        self._filter("")
        self.field.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key()
        if pressed in _LIST_KEYS:
            QApplication.sendEvent(self.results, event)
        return pressed in _LIST_KEYS

    def _filter(self, typed: str) -> None:
        words = fold(typed).split()
        usable = [command for command in self._actions.by_id.values() if command.menu and command.enabled()]
        matches = [command for command in usable if all(word in _search_text(command) for word in words)]
        self.results.clear()
        for command in sorted(matches, key=lambda each: -sum(word in fold(each.title) for word in words)):
            keys = self._actions[command.id].shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            item = QListWidgetItem(" › ".join([*menu_titles(command)[1:], command.title]), self.results)
            item.setData(_ID, command.id)
            item.setData(_SHORTCUT, keys)
        self.results.setCurrentRow(0)
        self.results.setVisible(bool(matches))
        self.results.setFixedHeight(max(self.results.sizeHintForRow(0), 0) * min(len(matches), _MAX_ROWS))

    def _run(self) -> None:
        if item := self.results.currentItem():
            action = self._actions[item.data(_ID)]
            self.close()
            self._actions.refresh()
            action.trigger()


def _search_text(command: Command) -> str:
    return fold(" ".join([command.title, *menu_titles(command), command.menu, command.tip]))


class _ShortcutDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        painter.setPen(theme.colours().muted)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(option.rect.adjusted(0, 0, -8, 0), right, index.data(_SHORTCUT))
