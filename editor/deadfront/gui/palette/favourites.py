"""The button of a number key, which shows its piece and can be given another."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QAction, QColor, QDragEnterEvent, QDropEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from deadfront.gui.canvas.toolbox import PIECE_TYPE, Toolbox
from deadfront.gui.look import theme
from deadfront.gui.palette.piece_images import PieceImages
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.item_views import paint_highlight
from deadfront.i18n import tr

_PICTURE = 26


class FavouriteButton(QAbstractButton):
    def __init__(self, toolbox: Toolbox, images: PieceImages, slot: int) -> None:
        super().__init__()
        self._toolbox, self._images, self._slot = toolbox, images, slot
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # its key does as well
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.MinimumExpanding, QSizePolicy.Policy.Fixed)
        self.setAcceptDrops(True)
        self._assign = QAction(self)
        self._assign.triggered.connect(lambda: toolbox.assign(slot))
        self.addAction(self._assign)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        images.drawn.connect(self.update)
        toolbox.changed.connect(self._relabel)
        self._relabel()

    def sizeHint(self) -> QSize:
        return QSize(_PICTURE, _PICTURE + self.fontMetrics().height() + 4)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(PIECE_TYPE))

    def dropEvent(self, event: QDropEvent) -> None:
        self._assign.trigger()
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        toolbox, stamp = self._toolbox, self._toolbox.favourites[self._slot]
        with QPainter(self) as painter:
            in_hand = toolbox.tool.uses_stamp and toolbox.stamp.plain == stamp
            paint_highlight(painter, self.rect(), in_hand, self.underMouse())
            self._images.paint(painter, QRect((self.width() - _PICTURE) // 2, 3, _PICTURE, _PICTURE), stamp)
            painter.setPen(QColor(theme.colours().muted))
            number = self.rect().adjusted(0, _PICTURE + 2, 0, 0)
            painter.drawText(number, Qt.AlignmentFlag.AlignCenter, str(self._slot + 1))

    def _relabel(self) -> None:
        name = f"{self._toolbox.favourites[self._slot].name} ({self._slot + 1})"
        self.setAccessibleName(name)
        self.setToolTip(plain.tooltip(name + "\n" + tr("Drag another piece here to give it this key.")))
        self._assign.setText(
            plain.caption(tr("Put {piece} on Key {key}", piece=self._toolbox.stamp.name, key=self._slot + 1))
        )
        self.update()
