"""Showing users' text as typed. Left alone, Qt reads `<b>` as markup and `&` as a keyboard mnemonic."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLabel, QPushButton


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
    return f"<p style='white-space: pre-wrap'>{escape(text)}</p>" if text else ""  # not translated


def caption(text: str) -> str:
    """For a menu entry, tab, button or group box."""
    return " ".join(text.split()).replace("&", "&&")


def with_key(text: str, key: str | Qt.Key) -> str:
    """The key has the name that Qt's translation gives it."""
    return f"{text} ({QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)})"
