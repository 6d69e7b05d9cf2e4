"""Showing users' text as typed. Left alone, Qt reads `<b>` as markup and `&` as a keyboard mnemonic."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMessageBox, QPushButton, QWidget


def label(text: str = "", look: str = "", wrap: bool = False) -> QLabel:
    """A look is one that the theme knows: title, heading, muted, error, warning or good."""
    widget = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setText(text)
    widget.setProperty("look", look)
    return widget


def button(text: str, clicked: Callable[[], object], look: str = "") -> QPushButton:
    widget = QPushButton(caption(text), autoDefault=False)
    widget.setProperty("look", look)
    widget.clicked.connect(lambda: clicked())
    return widget


def tooltip(text: str) -> str:
    """For anything that takes only rich text, or guesses."""
    return f"<p style='white-space: pre-wrap'>{escape(text)}</p>" if text else ""


def caption(text: str) -> str:
    """For a menu entry, tab, button or group box."""
    return " ".join(text.split()).replace("&", "&&")


def retitle(window: QWidget, name: str, kind: str, unsaved: bool) -> None:
    shown = " ".join(name.split()).replace("[*]", "[*][*]")
    window.setWindowTitle(f"{shown}[*] – {kind}" if name else f"{kind}[*]")
    if window.isWindowModified() != unsaved:  # Qt would send the title again, which takes 0.4 ms an edit
        window.setWindowModified(unsaved)


def ask(parent: QWidget | None, question: str, detail: str, *choices: str) -> str | None:
    """The choice taken, or None for Cancel. The first is the default."""
    box = _box(parent, QMessageBox.Icon.Question, question, detail)
    buttons = {
        box.addButton(caption(choice), QMessageBox.ButtonRole.AcceptRole): choice for choice in choices
    }
    box.setDefaultButton(next(iter(buttons)))
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.exec()
    return next((choice for button, choice in buttons.items() if button is box.clickedButton()), None)


def warn(parent: QWidget | None, headline: str, detail: str = "", more: str = "") -> None:
    """`more` is folded away behind a button."""
    box = _box(parent, QMessageBox.Icon.Warning, headline, detail)
    box.setDetailedText(more)
    box.addButton(QMessageBox.StandardButton.Ok)
    box.exec()


def tell(parent: QWidget | None, headline: str, detail: str) -> None:
    _box(parent, QMessageBox.Icon.NoIcon, headline, detail).exec()


def _box(parent: QWidget | None, icon: QMessageBox.Icon, headline: str, detail: str) -> QMessageBox:
    box = QMessageBox(icon, "Deadfront", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{headline}\n\n{detail}".strip())
    box.finished.connect(box.deleteLater)
    return box
