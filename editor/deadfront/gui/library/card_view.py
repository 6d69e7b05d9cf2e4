"""Entries as a grid of cards."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QHelpEvent, QImage, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from deadfront.draw.board import thumbnail
from deadfront.gui.library.entries import LibraryEntry, cover
from deadfront.gui.look import icons, theme
from deadfront.gui.scheduling.image_cache import ImageCache
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.inputs import ENTER
from deadfront.gui.widgets.item_views import Index, make_grid
from deadfront.i18n import tr

_PICTURE = QSize(224, 142)
_GAP, _PADDING = 6, 9
_MAX_CACHED = 120


def _draw(key: tuple[LibraryEntry, float]) -> QImage:
    entry, pixel_ratio = key
    return thumbnail(scenario, _PICTURE, pixel_ratio) if (scenario := cover(entry.path)) else QImage()


class CardView(QListWidget):
    chosen = Signal(Path)

    def __init__(self) -> None:
        super().__init__()
        make_grid(self, tr("Scenarios"))
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setUniformItemSizes(True)
        self.entries: list[LibraryEntry] = []  # by row
        self.thumbnails = ImageCache(_draw, _MAX_CACHED, self)
        self.setItemDelegate(_CardDelegate(self))
        self.clicked.connect(lambda: _DoubleClickFilter(self))
        self.clicked.connect(self._choose)
        self.thumbnails.drawn.connect(self.viewport().update)

    def show_entries(self, entries: list[LibraryEntry]) -> None:
        """If they only add to those that show, the view stays as it is."""
        if entries[: len(self.entries)] != self.entries:
            self.clear()
        self.entries = entries
        self.addItems([f"{entry.title}, {entry.details}" for entry in entries[self.count() :]])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.currentIndex().isValid():
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The cards share the width between them."""
        border, width = 2 * (_GAP + _PADDING), self.viewport().width() - 2
        columns = max(1, width // (_PICTURE.width() + border))
        height = _PICTURE.height() + border + 2 * self.fontMetrics().height() + _PADDING
        self.setGridSize(QSize(width // columns, height))
        # A picture that was dropped while in sight would be drawn again, and drop another, without end.
        self.thumbnails.most = max(_MAX_CACHED, columns * (self.viewport().height() // height + 2))
        super().resizeEvent(event)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(30)  # left alone, a notch of the wheel leaps three rows

    def _choose(self, index: Index) -> None:
        self.chosen.emit(self.entries[index.row()].path)


class _DoubleClickFilter(QObject):
    """A click opens a card, so the rest of a double click would land on the board that takes its place."""

    def __init__(self, card_view: CardView) -> None:
        super().__init__(card_view)
        if window := card_view.window().windowHandle():
            window.installEventFilter(self)
        QTimer.singleShot(QApplication.doubleClickInterval(), self, self.deleteLater)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, card_view: CardView) -> None:
        super().__init__(card_view)
        self._card_view = card_view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._card_view.gridSize()

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        if index.isValid():
            entry = self._card_view.entries[index.row()]
            text = plain.tooltip(entry.error_message or f"{entry.title}\n{entry.path}")
            QToolTip.showText(event.globalPos(), text, view.viewport(), option.rect)
        return index.isValid()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, colours = self._card_view.entries[index.row()], theme.colours()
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
        _write(painter, line, entry.title, theme.bold(option.font), colours.text)
        _write(painter, line.translated(0, line.height()), entry.details, option.font, colours.muted)
        painter.restore()

    def _paint_picture(self, painter: QPainter, entry: LibraryEntry, room: QRect) -> None:
        if entry.error_message:
            icons.icon("error", "faint").paint(painter, QRect(room.center() - QPoint(20, 20), QSize(40, 40)))
        elif image := self._card_view.thumbnails.get((entry, self._card_view.devicePixelRatio())):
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
