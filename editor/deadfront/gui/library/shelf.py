"""Entries as a grid of cards."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from deadfront.gui import icons, plain, theme
from deadfront.gui.library.entries import Entry
from deadfront.gui.library.thumbnails import Thumbnails

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_PICTURE = QSize(224, 142)
_GAP, _PADDING = 6, 9
_TOP = QModelIndex()


class Model(QAbstractListModel):
    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        entry = self.entries[index.row()]
        if role == Role.DisplayRole:
            return entry.title
        if role == Role.AccessibleDescriptionRole:
            return entry.details
        return (
            plain.tooltip(entry.fault or f"{entry.title}\n{entry.path}") if role == Role.ToolTipRole else None
        )

    def show(self, entries: list[Entry]) -> None:
        if entries != self.entries:
            self.beginResetModel()
            self.entries = entries
            self.endResetModel()

    def extend(self, entries: list[Entry]) -> None:
        if entries:
            self.beginInsertRows(_TOP, len(self.entries), len(self.entries) + len(entries) - 1)
            self.entries += entries
            self.endInsertRows()


class Shelf(QListView):
    chosen = Signal(Path)

    def __init__(self) -> None:
        super().__init__(viewMode=QListView.ViewMode.IconMode, uniformItemSizes=True)
        self.setAccessibleName("Scenarios")
        self.setProperty("look", "flat")
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.cards = Model(self)
        self.thumbnails = Thumbnails(_PICTURE, self)
        self.thumbnails.arrived.connect(self.viewport().update)
        self.setModel(self.cards)
        self.setItemDelegate(_Card(self))
        self.clicked.connect(self._choose)
        self.cards.modelReset.connect(self._look_afresh)
        self.verticalScrollBar().valueChanged.connect(self._look_afresh)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The cards share the width between them."""
        border, width = 2 * (_GAP + _PADDING), self.viewport().width() - 2
        columns = max(1, width // (_PICTURE.width() + border))
        height = _PICTURE.height() + border + 2 * self.fontMetrics().height() + _PADDING
        self.setGridSize(QSize(width // columns, height))
        super().resizeEvent(event)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(30)  # left alone, a notch of the wheel leaps three rows

    def _choose(self, index: Index) -> None:
        self.chosen.emit(self.cards.entries[index.row()].path)

    def _look_afresh(self) -> None:
        self.thumbnails.forget_waiting()
        self.viewport().update()


class _Card(QStyledItemDelegate):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__(shelf)
        self._shelf = shelf

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._shelf.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, colours = self._shelf.cards.entries[index.row()], theme.colours()
        lit = option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus)
        card = option.rect.adjusted(_GAP, _GAP, -_GAP, -_GAP)
        inside = card.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours.accent if lit else colours.line), 2 if lit else 1))
        painter.setBrush(QColor(colours.base))
        painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        self._paint_picture(painter, entry, QRect(inside.topLeft(), QSize(inside.width(), _PICTURE.height())))
        line = QRect(
            inside.left(),
            inside.top() + _PICTURE.height() + _PADDING,
            inside.width(),
            option.fontMetrics.height(),
        )
        bold = QFont(option.font)
        bold.setWeight(QFont.Weight.DemiBold)
        _write(painter, line, entry.title, bold, colours.text)
        _write(painter, line.translated(0, line.height()), entry.details, option.font, colours.muted)
        painter.restore()

    def _paint_picture(self, painter: QPainter, entry: Entry, room: QRect) -> None:
        if entry.fault:
            icons.icon("error", "faint").paint(painter, QRect(room.center() - QPoint(20, 20), QSize(40, 40)))
        elif image := self._shelf.thumbnails.get(entry, self._shelf.devicePixelRatio()):
            place = QRect(QPoint(), image.deviceIndependentSize().toSize())
            place.moveCenter(room.center())
            painter.drawImage(place.topLeft(), image)
        else:
            painter.fillRect(room, theme.colours().window)


def _write(painter: QPainter, line: QRect, text: str, font: QFont, colour: str) -> None:
    painter.setFont(font)
    painter.setPen(colour)
    short = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, line.width())
    painter.drawText(line, Qt.TextFlag.TextSingleLine, short)
