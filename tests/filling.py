"""Filling in a form as a user does, finding its fields by their accessible names."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

CONTROL = Qt.KeyboardModifier.ControlModifier


def fields(form):
    found = (widget for widget in form.findChildren(QWidget) if widget.isVisible())
    return [widget for widget in found if widget.accessibleName()]


def field(form, name):
    """The one field whose name ends so."""
    (widget,) = [each for each in fields(form) if f": {each.accessibleName()}".endswith(f": {name}")]
    return widget


def has(form, name):
    return any(each.accessibleName().endswith(name) for each in fields(form))


def says(form, words):
    labels = (*form.findChildren(QLabel), *(editor.control for editor in form.editors.values()))
    return any(words in label.text() for label in labels if hasattr(label, "text") and label.isVisible())


def press(form, name):
    button = field(form, name)
    assert isinstance(button, QAbstractButton)
    button.setFocus()
    QTest.keyClick(button, Qt.Key.Key_Space)


def choose(form, name, item):
    box = field(form, name)
    index = box.findText(item)
    assert index >= 0
    box.setCurrentIndex(index)
    box.activated.emit(index)


def retype(form, name, text):
    widget = field(form, name)
    widget.setFocus()
    QTest.keyClick(widget, Qt.Key.Key_A, CONTROL)
    if text:
        QTest.keyClicks(widget, text)
    else:
        QTest.keyClick(widget, Qt.Key.Key_Backspace)
    return widget
