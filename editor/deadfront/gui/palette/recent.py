"""A button for one of the recent pieces, with its number key."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from deadfront.gui import plain, theme
from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.gui.palette.grid import paint_chosen
from deadfront.gui.palette.pictures import Pictures

_PICTURE = 26


class RecentButton(QAbstractButton):
    def __init__(self, toolbox: Toolbox, pictures: Pictures, slot: int) -> None:
        super().__init__()
        self._toolbox, self._pictures, self._slot = toolbox, pictures, slot
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # its key does as well
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.MinimumExpanding, QSizePolicy.Policy.Fixed)
        pictures.drawn.connect(self.update)
        toolbox.changed.connect(self._relabel)
        self._relabel()

    def sizeHint(self) -> QSize:
        return QSize(_PICTURE, _PICTURE + self.fontMetrics().height() + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        toolbox, stamp = self._toolbox, self._toolbox.recent[self._slot]
        with QPainter(self) as painter:
            paint_chosen(
                painter, self.rect(), toolbox.tool.holds and toolbox.held.plain == stamp, self.underMouse()
            )
            self._pictures.paint(painter, QRect((self.width() - _PICTURE) // 2, 3, _PICTURE, _PICTURE), stamp)
            painter.setPen(QColor(theme.colours().muted))
            number = self.rect().adjusted(0, _PICTURE + 2, 0, 0)
            painter.drawText(number, Qt.AlignmentFlag.AlignCenter, str(self._slot + 1))

    def _relabel(self) -> None:
        name = f"{self._toolbox.recent[self._slot].name} ({self._slot + 1})"
        self.setAccessibleName(name)
        self.setToolTip(plain.tooltip(name))
        self.update()
