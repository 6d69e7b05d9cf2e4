"""Commands as Qt actions, in menus."""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QToolBar, QToolButton

from deadfront.gui.commands.command import Command
from deadfront.gui.look import icons
from deadfront.gui.widgets import plain
from deadfront.i18n import N_, tr

# By `Command.menu`, which is the same in every language.
_MENUS = {
    "file": N_("&File"),
    "edit": N_("&Edit"),
    "tools": N_("&Tools"),
    "board": N_("&Board"),
    "zombies": N_("&Zombies"),
    "view": N_("&View"),
    "help": N_("&Help"),
}
_SUBMENUS = {
    "file/export": N_("Export"),
    "view/panels": N_("Panels"),
    "view/theme": N_("Theme"),
    "view/language": N_("Language"),
}
_MAC_ROLES = {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}


class ActionCollection:
    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self.menus = {name: window.menuBar().addMenu(tr(title)) for name, title in _MENUS.items()}
        self.by_id: dict[str, Command] = {}
        self._actions: dict[str, QAction] = {}
        self._last_section: dict[str, str] = {}
        for menu in self.menus.values():
            menu.aboutToShow.connect(self.refresh)

    def __getitem__(self, command_id: str) -> QAction:
        return self._actions[command_id]

    def add(self, commands: Iterable[Command]) -> None:
        for command in commands:
            action = self._action(command)
            self.by_id[command.id], self._actions[command.id] = command, action
            self._window.addAction(action)
            if command.menu:
                self._menu_for(command).addAction(action)
        self.refresh()

    def refresh(self) -> None:
        for command in self.by_id.values():
            action = self._actions[command.id]
            action.setEnabled(enabled := command.enabled())
            if command.checked:
                action.setChecked(enabled and command.checked())

    def fill_bar(self, bar: QToolBar, groups: Iterable[Iterable[str]], with_text: Iterable[str]) -> None:
        """The commands in `with_text` show their title beside their icon."""
        bar.setIconSize(QSize(20, 20))
        for group in groups:
            if bar.actions():
                bar.addSeparator()
            bar.addActions([self[name] for name in group])
        for name in with_text:
            if isinstance(button := bar.widgetForAction(self[name]), QToolButton):
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)

    def _action(self, command: Command) -> QAction:
        action = QAction(plain.caption(command.title), self._window, checkable=bool(command.checked))
        action.setMenuRole(_MAC_ROLES.get(command.id, QAction.MenuRole.NoRole))
        action.setShortcuts(_keys(command))
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        heading = command.title.rstrip("…") + (f"  ({keys})" if keys else "")
        action.setToolTip(plain.tooltip(f"{heading}\n{command.tip}") if command.tip else heading)
        action.setStatusTip(command.tip)
        if command.icon:
            action.setIcon(icons.icon(command.icon))
            action.setIconVisibleInMenu(not command.checked)  # it would take the place of the tick
        action.triggered.connect(lambda: self._run(command))
        return action

    def _run(self, command: Command) -> None:
        if command.enabled():
            command.run()
        self.refresh()

    def _menu_for(self, command: Command) -> QMenu:
        name = command.menu if command.menu in self.menus else command.menu.partition("/")[0]
        if self._last_section.setdefault(name, command.section) != command.section:
            self._last_section[name] = command.section
            self.menus[name].addSeparator()
        if command.menu not in self.menus:
            self.menus[command.menu] = self.menus[name].addMenu(tr(_SUBMENUS[command.menu]))
        return self.menus[command.menu]


def menu_titles(command: Command) -> list[str]:
    """Of its menu, then of any submenu."""
    titles = (_MENUS[command.menu.partition("/")[0]], _SUBMENUS.get(command.menu))
    return [tr(title).replace("&", "") for title in titles if title]


def _keys(command: Command) -> list[QKeySequence]:
    keys: list[QKeySequence] = []
    for shortcut in command.shortcut if isinstance(command.shortcut, tuple) else (command.shortcut,):
        found = [QKeySequence(shortcut)] if isinstance(shortcut, str) else QKeySequence.keyBindings(shortcut)
        keys += [key for key in found if key not in keys]  # given twice, a key would be ambiguous
    return keys
