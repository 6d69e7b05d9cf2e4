"""One thing that the user can ask for. Menus, tool bars and command search are built from these."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtGui import QKeySequence

T = TypeVar("T")
Shortcut = str | QKeySequence.StandardKey
Keys = Shortcut | tuple[Shortcut, ...]

REDO_KEYS = (QKeySequence.StandardKey.Redo, "Ctrl+Shift+Z")


class Command(NamedTuple):
    id: str
    title: str
    run: Callable[[], object]
    menu: str = ""  # "board", or "board/size" for a submenu; none for a command that has only its keys
    section: str = ""  # a line parts the sections of a menu
    shortcut: Keys = ()
    icon: str = ""  # a name in `icons.SHAPES`
    tip: str = ""
    enabled: Callable[[], bool] = lambda: True  # asked after every edit, so it must be cheap
    checked: Callable[[], bool] | None = None  # makes it a switch, which `run` flips


class MenuSection(NamedTuple, Generic[T]):
    """Makes the commands of one part of a menu. They act on what `target` gives, and need it to exist."""

    menu: str
    name: str
    target: Callable[[], T | None]
    prepare: Callable[[T], object] = bool  # runs on the target before any of them

    def command(
        self, command_id: str, title: str, run: Callable[[T], object], keys: Keys = (), icon: str = "",
        tip: str = "", enabled: Callable[[T], bool] = bool, checked: Callable[[T], bool] | None = None,
    ) -> Command:  # fmt: skip
        def on_target() -> None:
            if target := self.target():
                self.prepare(target)
                run(target)

        def ask(question: Callable[[T], bool]) -> Callable[[], bool]:
            return lambda: (target := self.target()) is not None and question(target)

        state = ask(enabled), ask(checked) if checked else None
        return Command(command_id, title, on_target, self.menu, self.name, keys, icon, tip, *state)
