"""The size, title and order of windows."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

_FRAME = QSize(32, 72)  # room for any system's title bar and borders


def fit_to_screen(window: QWidget, size: QSize) -> None:
    """Gives it this size, or fills the screen if there is no room for that."""
    window.resize(size.boundedTo(window.screen().availableSize() - _FRAME))
    if window.size() != size:
        window.setWindowState(Qt.WindowState.WindowMaximized)


def bring_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()


def set_title(window: QWidget, name: str, kind: str, unsaved: bool) -> None:
    shown = " ".join(name.split()).replace("[*]", "[*][*]")
    window.setWindowTitle(f"{shown}[*] – {kind}" if name else f"{kind}[*]")
    if window.isWindowModified() != unsaved:  # Qt would send the title again, which takes 0.4 ms an edit
        window.setWindowModified(unsaved)
