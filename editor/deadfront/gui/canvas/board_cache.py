"""A picture of the board in and around the window, in which only what changes is painted again."""

from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion, QTransform

from deadfront.draw.board import changed_rects, paint_board
from deadfront.draw.frame import board_rect
from deadfront.draw.style import BoardStyle
from deadfront.scenario.model import Scenario

_PATCH = 256  # pixels; painting one must not hold up the next frame
_MARGIN = 0.25  # of the window, on each side


class BoardCache:
    """Its rectangles are in device pixels, counted from the plane's origin."""

    def __init__(self, scenario: Scenario, style: BoardStyle) -> None:
        self.scenario, self.style = scenario, style
        self.density = 0.0  # pixels across a hex
        self._area, self._picture = QRect(), QPixmap()
        self._dirty = QRegion()  # to be painted before it is seen
        self._stretched = QRegion()  # stretched from another zoom, which will do for a moment

    def show(self, scenario: Scenario, style: BoardStyle) -> list[QRectF]:
        """Returns what now looks different, in the plane."""
        if style == self.style:
            changed = changed_rects(self.scenario, scenario, style)
        else:
            changed = [board_rect(scenario.board, style)]
        if scenario.board is not self.scenario.board:
            self._area, self._picture, self.density = QRect(), QPixmap(), 0.0
        self.scenario, self.style = scenario, style
        for rect in changed:
            self._dirty += self._pixels(rect) & self._area
        return changed

    def covers(self, visible: QRectF) -> bool:
        return not self._area.isEmpty() and self._area.contains(self._pixels(visible))

    def reallocate(self, density: float, visible: QRectF) -> None:
        """Starts a picture for another zoom or another part of the board, from what the old one has."""
        old, old_rect = self._picture, self._plane(self._area) if self.density else QRectF()
        stretch = QTransform.fromScale(*[density / (self.density or density)] * 2)
        inherited = stretch.map(QRegion(self._area) - self._dirty)
        sharp = QRegion(self._area) - self._stretched if density == self.density else QRegion()
        dx, dy = visible.width() * _MARGIN, visible.height() * _MARGIN
        self.density = density
        self._area = self._pixels(
            visible.adjusted(-dx, -dy, dx, dy) & board_rect(self.scenario.board, self.style)
        )
        self._dirty, self._stretched = QRegion(self._area) - inherited, QRegion(self._area) - sharp
        self._picture = QPixmap(self._area.size())
        self._picture.fill(Qt.GlobalColor.transparent)
        if not old.isNull() and not self._picture.isNull():
            with self._painter(self._picture, self._area) as painter:
                painter.drawPixmap(old_rect, old, QRectF(old.rect()))

    def refine(self, visible: QRectF) -> QRectF | None:
        """Paints one patch that is waiting, those in view first, and returns it; None when all is done."""
        waiting = self._stretched + self._dirty
        if waiting.isEmpty():
            return None
        in_view = waiting & self._pixels(visible)
        first = _rects(waiting if in_view.isEmpty() else in_view)[0]
        patch = QRect(first.left(), first.top(), _PATCH, _PATCH) & self._area
        self._repaint(patch)
        return self._plane(patch)

    def paint(self, painter: QPainter, visible: QRectF) -> None:
        """With a painter that works in the plane."""
        for rect in _merged_rects(self._dirty & self._pixels(visible)):
            self._repaint(rect)
        painter.drawPixmap(self._plane(self._area), self._picture, QRectF(self._picture.rect()))

    def picture_of(self, scenario: Scenario, part: QRectF) -> tuple[QRectF, QPixmap]:
        """A part of another scenario at this zoom, and just where it goes in the plane.

        It goes without the roles' ranges, which reach far beyond the part and take milliseconds each.
        """
        area = self._pixels(part) & self._area
        picture = QPixmap(area.size())
        if not picture.isNull():
            picture.fill(Qt.GlobalColor.transparent)
            with self._painter(picture, area) as painter:
                paint_board(painter, scenario, replace(self.style, ranges=False), self._plane(area))
        return self._plane(area), picture

    def _repaint(self, rect: QRect) -> None:
        with self._painter(self._picture, self._area) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            painter.fillRect(self._plane(rect), Qt.GlobalColor.transparent)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            paint_board(painter, self.scenario, self.style, self._plane(rect))
        self._dirty -= rect
        self._stretched -= rect

    def _painter(self, picture: QPixmap, area: QRect) -> QPainter:
        painter = QPainter(picture)
        painter.translate(-area.topLeft())
        painter.scale(self.density, self.density)
        return painter

    def _pixels(self, rect: QRectF) -> QRect:
        return QRectF(rect.topLeft() * self.density, rect.size() * self.density).toAlignedRect()

    def _plane(self, rect: QRect) -> QRectF:
        exact = QRectF(rect)
        return QRectF(exact.topLeft() / self.density, exact.size() / self.density)


def _rects(region: QRegion) -> list[QRect]:
    return list(cast("Iterable[QRect]", region))  # as it is, though its type stub does not say so


def _merged_rects(region: QRegion) -> list[QRect]:
    """A region comes in thin bands. Each costs a call to the painter, so those that touch are joined."""
    merged: list[QRect] = []
    for rect in _rects(region):
        touching = [other for other in merged if other.adjusted(0, 0, 0, 1).intersects(rect)]
        merged = [other for other in merged if other not in touching]
        for other in touching:
            rect = rect | other
        merged.append(rect)
    return merged
