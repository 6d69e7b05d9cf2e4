"""One thing that the user can ask for. Menus, tool bars and command search are built from these."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QKeySequence

Shortcut = str | QKeySequence.StandardKey
Keys = Shortcut | tuple[Shortcut, ...]

REDO_KEYS = (QKeySequence.StandardKey.Redo, "Ctrl+Shift+Z")


def always() -> bool:
    return True


class Command(NamedTuple):
    id: str
    title: str
    run: Callable[[], object]
    menu: str = ""  # "Board", or "Board/Size" for a submenu; none for a command that has only its keys
    section: str = ""  # a line parts the sections of a menu
    shortcut: Keys = ()
    icon: str = ""  # a name in `icons.SHAPES`
    tip: str = ""
    enabled: Callable[[], bool] = always  # asked after every edit, so it must be cheap
    checked: Callable[[], bool] | None = None  # makes it a switch, which `run` flips
