"""Any command, by typing part of its name."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from deadfront.gui import theme
from deadfront.gui.actions import Actions
from deadfront.gui.commands import Command
from deadfront.gui.lists import Index
from deadfront.gui.widgets.inputs import line_edit

_ID, _ASIDE = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_WIDTH, _MOST_ROWS = 520, 12
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class CommandSearch(QFrame):
    def __init__(self, actions: Actions, window: QWidget) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("look", "popup")
        self._actions = actions
        self.field = line_edit("Command", "Type a command")
        self.field.setMinimumWidth(_WIDTH)
        self.field.textChanged.connect(self._narrow)
        self.field.returnPressed.connect(self._run)
        self.field.installEventFilter(self)
        self.found = QListWidget()
        self.found.setAccessibleName("Matching commands")
        self.found.setProperty("look", "flat")
        self.found.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.found.setItemDelegate(_WithAside(self))
        self.found.itemClicked.connect(self._run)
        column = QVBoxLayout(self)
        column.addWidget(self.field)
        column.addWidget(self.found)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        self.move(window.mapToGlobal(QPoint((window.width() - _WIDTH) // 2, 70)))
        self._narrow("")
        self.field.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in _LIST_KEYS
        ):
            QApplication.sendEvent(self.found, event)
            return True
        return False

    def _narrow(self, typed: str) -> None:
        words = typed.casefold().split()
        usable = [
            command for command in self._actions.commands.values() if command.menu and command.enabled()
        ]
        matches = [command for command in usable if all(word in _wording(command) for word in words)]
        self.found.clear()
        for command in sorted(
            matches, key=lambda each: -sum(word in each.title.casefold() for word in words)
        ):
            keys = self._actions[command.id].shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            item = QListWidgetItem(" › ".join([*command.menu.split("/")[1:], command.title]), self.found)
            item.setData(_ID, command.id)
            item.setData(_ASIDE, keys)
        self.found.setCurrentRow(0)
        self.found.setVisible(bool(matches))
        self.found.setFixedHeight(max(self.found.sizeHintForRow(0), 0) * min(len(matches), _MOST_ROWS))

    def _run(self) -> None:
        if item := self.found.currentItem():
            action = self._actions[item.data(_ID)]
            self.close()
            self._actions.refresh()
            action.trigger()


def _wording(command: Command) -> str:
    return f"{command.title} {command.menu} {command.tip}".casefold()


class _WithAside(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        painter.setPen(theme.colours().muted)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(option.rect.adjusted(0, 0, -8, 0), right, index.data(_ASIDE))
