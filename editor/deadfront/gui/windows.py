"""Showing windows and dialogs."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QWidget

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


def agreed(dialog: QDialog) -> bool:
    """Runs a dialog, which can be read until control returns to the event loop."""
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return accepted


def lay_side_by_side(window: QWidget, board: QWidget, side: QWidget) -> None:
    """Fills a window with a board, which takes the spare room, and a column beside it."""
    row = QHBoxLayout(window)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(0)
    row.addWidget(board, 1)
    row.addWidget(side)
