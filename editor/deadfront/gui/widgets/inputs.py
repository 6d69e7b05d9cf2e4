"""Fields that take text and numbers as people type or paste them, and say so when they cannot."""

import re
from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QLineEdit, QSpinBox, QToolTip, QWidget

from deadfront.i18n import tr

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def too_long(text: str, limit: int) -> str:
    """The message for a text over its limit, or nothing."""
    if len(text) <= limit:
        return ""
    return tr("That would make {length:,} characters; the most is {limit:,}.", length=len(text), limit=limit)


def _show_tip(field: QWidget, message: str) -> None:
    QToolTip.showText(field.mapToGlobal(field.rect().bottomLeft()), message, field)


class OneLineValidator(QValidator):
    """Joins pasted lines with spaces. With a limit, it refuses a longer text whole, where Qt would cut it."""

    def __init__(self, field: QLineEdit, limit: int | None = None) -> None:
        super().__init__(field)
        self._field, self._limit = field, limit
        field.setMaxLength(2**31 - 1)
        field.setValidator(self)

    def validate(self, text: str, cursor: int) -> tuple[QValidator.State, str, int]:
        line = " ".join(filter(None, text.replace("\t", " ").splitlines()))
        if self._limit and (message := too_long(line, self._limit)):
            _show_tip(self._field, message)
            return QValidator.State.Invalid, text, cursor
        return QValidator.State.Acceptable, line, max(cursor - len(text) + len(line), 0)


def line_edit(name: str, placeholder: str = "", limit: int | None = None) -> QLineEdit:
    field = QLineEdit(placeholderText=placeholder)
    field.setAccessibleName(name)
    OneLineValidator(field, limit)
    return field


def combo_box(name: str, entries: Mapping[str, object]) -> QComboBox:
    """`entries` gives each text its data."""
    box = QComboBox()
    box.setAccessibleName(name)
    for text, data in entries.items():
        box.addItem(text, data)
    return box


def explain_range(box: QSpinBox | QDoubleSpinBox) -> None:
    """Left alone, a spin box drops the digit that would take it out of range, so that 100 becomes 10."""

    def explain() -> None:
        least = box.minimum() + bool(box.specialValueText())
        _show_tip(box, tr("This takes a number from {least:g} to {most:g}.", least=least, most=box.maximum()))

    box.lineEdit().inputRejected.connect(explain)


class DecimalSpinBox(QDoubleSpinBox):
    """Takes a point or a comma for the decimal mark. Qt would skip one of them, as a mark for thousands."""

    def __init__(self, least: float, limit: float, suffix: str) -> None:
        super().__init__(decimals=1, minimum=least, maximum=limit, suffix=suffix)
        explain_range(self)

    def validate(self, text: str, cursor: int) -> tuple[QValidator.State, str, int]:
        return super().validate(re.sub("[.,]", self.locale().decimalPoint(), text), cursor)
