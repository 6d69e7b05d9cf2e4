"""Pieces as a grid of pictures under headings."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QMimeData, QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QDrag, QFont, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from deadfront.gui.canvas.hex_description import describe_role
from deadfront.gui.canvas.toolbox import PIECE_TYPE
from deadfront.gui.look import theme
from deadfront.gui.palette.piece_images import PieceImages
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.inputs import ENTER
from deadfront.gui.widgets.item_views import Index, make_grid, paint_highlight
from deadfront.i18n import tr
from deadfront.pieces.catalogue import EFFECTS
from deadfront.pieces.undead import UndeadRules
from deadfront.scenario.cells import Unit
from deadfront.scenario.palette_items import Group
from deadfront.scenario.placing import Stamp

_PICTURE, _MIN_WIDTH = 48, 60
_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap


class PieceGrid(QListWidget):
    chosen = Signal(object)

    def __init__(self, images: PieceImages) -> None:
        super().__init__()
        self.images = images
        self.stamps: list[Stamp | None] = []  # by row; None for a heading
        self.stamp: Stamp | None = None
        self.setItemDelegate(_PieceDelegate(self))
        make_grid(self, tr("Pieces"))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setDragEnabled(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(24)
        self.clicked.connect(self.choose)
        images.drawn.connect(self.viewport().update)

    def fill(self, groups: Mapping[Group, Sequence[Stamp]]) -> None:
        self.clear()
        self.stamps = []
        for group, stamps in groups.items():
            self.stamps += [None, *stamps]
            QListWidgetItem(group.title, self).setFlags(Qt.ItemFlag.NoItemFlags)
            self.addItems([stamp.name for stamp in stamps])
        self.update_tips()
        self.scrollToTop()

    def update_tips(self) -> None:
        for index, stamp in enumerate(self.stamps):
            if stamp:
                self.item(index).setToolTip(_tip(stamp, self.images.undead))

    def set_stamp(self, stamp: Stamp | None) -> None:
        self.stamp = stamp
        self.viewport().update()

    def choose(self, index: QModelIndex) -> None:
        if index.isValid() and (stamp := self.stamps[index.row()]):
            self.chosen.emit(stamp)

    def first(self) -> QModelIndex:
        return self.model().index(1, 0)

    def startDrag(self, actions: Qt.DropAction) -> None:
        """The piece goes into the brush, so the drag need carry nothing."""
        self.choose(self.currentIndex())
        drag, data = QDrag(self), QMimeData()
        data.setData(PIECE_TYPE, b"")
        drag.setMimeData(data)
        drag.exec(Qt.DropAction.CopyAction)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER, Qt.Key.Key_Space):
            self.choose(self.currentIndex())
        else:
            super().keyPressEvent(event)


def _tip(stamp: Stamp, undead: UndeadRules) -> str:
    piece = stamp.kind
    effects = EFFECTS.get(piece.effects or "") if piece else None
    about = effects.note if effects else ""
    if stamp.role:
        about = describe_role(undead, Unit(stamp.piece or "", role=stamp.role))
    return plain.tooltip(f"{stamp.name}\n{about}".strip())


class _PieceDelegate(QStyledItemDelegate):
    def __init__(self, grid: PieceGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        width = self._grid.viewport().width() - 2
        if self._grid.stamps[index.row()] is None:
            return QSize(width, self._grid.fontMetrics().height() + 12)
        width //= max(width // _MIN_WIDTH, 1)
        metrics, room = QFontMetrics(self._small_font()), QRect(0, 0, width - 2, 0)
        needed = metrics.boundingRect(room, _WRAPPED, self._name(index, room)).height()
        return QSize(width, _PICTURE + max(needed, 2 * metrics.height()) + 8)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, stamp, rect = self._grid, self._grid.stamps[index.row()], option.rect
        painter.save()
        if stamp is None:
            painter.setFont(theme.bold(grid.font()))
            painter.setPen(QColor(theme.colours().muted))
            painter.drawText(rect.adjusted(4, 0, 0, -3), Qt.AlignmentFlag.AlignBottom, index.data())
        else:
            hovered = QStyle.StateFlag.State_MouseOver in option.state
            focused = grid.hasFocus() and index == grid.currentIndex()
            paint_highlight(painter, rect, stamp == grid.stamp, hovered, focused)
            square = QRect(rect.center().x() - _PICTURE // 2 + 1, rect.top() + 4, _PICTURE, _PICTURE)
            grid.images.paint(painter, square, stamp)
            room = rect.adjusted(1, _PICTURE + 5, -1, 0)
            painter.setFont(self._small_font())
            painter.setPen(QColor(theme.colours().text))
            painter.drawText(room, _WRAPPED, self._name(index, room))
        painter.restore()

    def _name(self, index: Index, room: QRect) -> str:
        """It takes the lines that it needs; only a word wider than the cell is cut."""
        metrics, words = QFontMetrics(self._small_font()), index.data().split()
        return " ".join(metrics.elidedText(word, Qt.TextElideMode.ElideRight, room.width()) for word in words)

    def _small_font(self) -> QFont:
        small = QFont(self._grid.font())
        small.setPixelSize(round(self._grid.fontInfo().pixelSize() * 0.84))
        return small
