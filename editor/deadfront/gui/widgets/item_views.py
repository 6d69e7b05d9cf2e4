"""What the lists and grids have in common."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListView, QListWidget

from deadfront.gui.look import theme

Index = QModelIndex | QPersistentModelIndex


def make_grid(view: QListView, name: str) -> None:
    """Its scroll bar always shows, because its cells share out the width that is left."""
    view.setAccessibleName(name)
    view.setProperty("look", "flat")
    view.setResizeMode(QListView.ResizeMode.Adjust)
    view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)


def list_widget(name: str, look: str = "", wrap: bool = False) -> QListWidget:
    """It never scrolls sideways."""
    view = QListWidget()
    view.setAccessibleName(name)
    view.setProperty("look", look)
    view.setWordWrap(wrap)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return view


def paint_highlight(
    painter: QPainter, rect: QRect, chosen: bool, hovered: bool, focused: bool = False
) -> None:
    colours = theme.colours()
    if chosen or hovered or focused:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(colours.accent) if chosen or focused else QColor(colours.hover))
        painter.setBrush(QColor(colours.highlight if chosen else colours.hover))
        painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
