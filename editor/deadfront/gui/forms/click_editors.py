"""The editors that are clicked, and those that only show something."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from deadfront.gui.forms.binding import MIXED
from deadfront.gui.forms.row import RowEditor
from deadfront.gui.look import icons, theme
from deadfront.gui.widgets import plain
from deadfront.i18n import tr

_HEADER_PADDING = 44  # with its arrow
_BOX_PADDING = 36  # around the text of a closed list


def shrinkable(widget: QWidget) -> QWidget:
    """A long text must not widen the panel."""
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)
    return widget


def set_wrapped_text(button: QAbstractButton, text: str, width: int) -> None:
    """On two lines at most. Qt does not wrap a button's text."""
    words, metrics = text.split(" "), button.fontMetrics()
    fitting = sum(metrics.horizontalAdvance(" ".join(words[: at + 1])) <= width for at in range(len(words)))
    lines = filter(None, (" ".join(words[:fitting]), " ".join(words[fitting:])))
    elided = (metrics.elidedText(line, Qt.TextElideMode.ElideRight, width) for line in lines)
    button.setText("\n".join(map(plain.caption, elided)))


class TextLabel(RowEditor):
    labelled = False

    def build(self) -> QWidget:
        self.text = plain.label(wrap=True)
        return shrinkable(self.text)

    def configure(self) -> None:
        self.text.setText(self.row.label)
        theme.set_look(self.text, self.row.look or "muted")


class SectionHeader(RowEditor):
    """Its value is whether its section is folded."""

    labelled = False

    def build(self) -> QWidget:
        self.grid.setContentsMargins(0, 9, 0, 0)
        self.button = QToolButton(self)
        self.button.setFont(theme.bold(QFont()))
        self.button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.button.clicked.connect(self._toggle)
        return shrinkable(self.button)

    def configure(self) -> None:
        set_wrapped_text(self.button, self.row.label, self.button.width() - _HEADER_PADDING)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.configure()

    def display(self, value: Any) -> None:
        self.button.setIcon(icons.icon("next" if value else "down", "muted"))
        self.button.setAccessibleDescription(tr("Folded") if value else tr("Unfolded"))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.y() > self.height() and self.row.look != "card":  # no rule above the first
            with QPainter(self) as painter:
                painter.fillRect(0, 4, self.width(), 1, QColor(theme.colours().line))

    def _toggle(self) -> None:
        self.row.binding.write(None, not self.row.binding.value)


class PushButton(RowEditor):
    labelled = False

    def build(self) -> QWidget:
        self.button = QPushButton(self)
        self.button.setProperty("look", self.row.look)
        self.button.clicked.connect(self.submit)
        return shrinkable(self.button)

    def configure(self) -> None:
        self.button.setText(plain.caption(self.row.label))

    def title(self) -> str:
        return self.row.label


class CheckBox(RowEditor):
    labelled = False

    def build(self) -> QWidget:
        self.box = QCheckBox(self)
        self.box.clicked.connect(self._toggle)
        return shrinkable(self.box)

    def display(self, value: Any) -> None:
        self.box.setChecked(value is not MIXED and bool(value))
        text = tr("{option} (some)", option=self.row.label) if value is MIXED else self.row.label
        self.box.setText(plain.caption(text))

    def title(self) -> str:
        return tr("{on:Switch off|Switch on} “{option}”", on=self.box.isChecked(), option=self.row.label)

    def _toggle(self) -> None:
        self.submit(self.box.isChecked())


class ComboBox(RowEditor):
    def build(self) -> QWidget:
        self.box = QComboBox(self)
        self.box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.box.setMinimumContentsLength(4)
        self.box.setMaxVisibleItems(18)
        self.box.activated.connect(self._choose)
        return self.box

    def configure(self) -> None:
        self.box.clear()
        for index, item in enumerate(self.row.items):
            self.box.addItem(item.name)
            self.box.setItemData(index, plain.tooltip(item.tip), Qt.ItemDataRole.ToolTipRole)
        widest = max((self.fontMetrics().horizontalAdvance(item.name) for item in self.row.items), default=0)
        self.box.view().setMinimumWidth(min(widest + 44, 400))
        self.display(self.row.binding.value)

    def display(self, value: Any) -> None:
        values = [item.value for item in self.row.items]
        # A value that is not on offer came from a file, and stays until another is chosen.
        unlisted = "" if value in values else str(value or self.row.hint)
        self.box.setPlaceholderText(tr("Mixed") if value is MIXED else unlisted)
        self.box.setCurrentIndex(values.index(value) if value in values else -1)
        self._fit_choice()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_choice()

    def _fit_choice(self) -> None:
        needed = self.fontMetrics().horizontalAdvance(self.box.currentText()) + _BOX_PADDING
        self.fit_label(self.width() - needed)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Letters look through the list, where the window would take them for its tools' keys.
        if event.type() is QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            bare = not event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
            if bare and event.text().isalnum():
                event.accept()
        return super().eventFilter(watched, event)

    def _choose(self, index: int) -> None:
        self.submit(self.row.items[index].value)


class MenuButton(ComboBox):
    """A choice of things to do, under its label. It acts only on an item picked from the open list."""

    labelled = False

    def display(self, value: Any) -> None:
        self.box.setPlaceholderText(f"{self.row.label}…")
        self.box.setCurrentIndex(-1)

    def title(self) -> str:
        return self.row.label

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            steps = Qt.Key.Key_Home <= event.key() <= Qt.Key.Key_PageDown
            if steps or event.text().isalnum():
                self.box.showPopup()
                return True
        return super().eventFilter(watched, event)
