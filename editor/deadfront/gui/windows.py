"""Showing windows and dialogs."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget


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
