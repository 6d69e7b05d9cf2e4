"""Which part of the board shows, and how large."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QTransform

MAX_SCALE = 320.0  # pixels across a hex
_MARGIN = 10


class Camera:
    def __init__(self) -> None:
        self.scale = 1.0
        self.origin = QPointF()  # the plane's, in the window
        self.transform = QTransform()  # from the plane to the window
        self.fitted = True  # until the user zooms in, the board follows the window's size
        self._board, self._window, self._ratio = QRectF(0, 0, 1, 1), QSizeF(1, 1), 1.0

    @property
    def visible(self) -> QRectF:
        """The part of the board in the window."""
        return QRectF(self.to_plane(QPointF()), self._window / self.scale) & self._board

    def to_plane(self, position: QPointF) -> QPointF:
        return (position - self.origin) / self.scale

    def frame(self, board: QRectF, window: QSizeF, pixel_ratio: float) -> None:
        refit = self.fitted or board != self._board
        self._board, self._window, self._ratio = board, window, pixel_ratio
        if refit or self.scale <= self._fitting_scale():
            self.fit()
        else:
            self.pan(QPointF())

    def fit(self) -> None:
        self.scale, self.fitted = self._fitting_scale(), True
        self._place(QRectF(QPointF(), self._window).center() - self._board.center() * self.scale)

    def zoom(self, factor: float, anchor: QPointF) -> None:
        """What is under the anchor stays there. Zooming out ends with the whole board in view."""
        scale = min(self.scale * factor, MAX_SCALE)
        if scale <= self._fitting_scale() * 1.001:
            self.fit()
        else:
            anchored = self.to_plane(anchor)
            self.scale, self.fitted = scale, False
            self._place(anchor - anchored * scale)

    def pan(self, by: QPointF) -> None:
        """The board always covers the window's middle, so it cannot be lost."""
        if self.fitted:
            return
        board, middle = self._board, QRectF(QPointF(), self._window).center()
        wanted = self.to_plane(middle - by)
        x = min(max(wanted.x(), board.left()), board.right())
        y = min(max(wanted.y(), board.top()), board.bottom())
        self._place(middle - QPointF(x, y) * self.scale)

    def reveal(self, area: QRectF) -> None:
        """Moves as little as will bring an area of the plane into the window."""
        shown = self.transform.mapRect(area)
        width, height = self._window.width(), self._window.height()
        if shown.width() > width or shown.height() > height:
            self.fit()
        else:
            dx = max(-shown.left(), 0) + min(width - shown.right(), 0)
            dy = max(-shown.top(), 0) + min(height - shown.bottom(), 0)
            self.pan(QPointF(dx, dy))

    def _fitting_scale(self) -> float:
        width, height = self._window.width() - 2 * _MARGIN, self._window.height() - 2 * _MARGIN
        return min(max(min(width / self._board.width(), height / self._board.height()), 2), MAX_SCALE)

    def _place(self, origin: QPointF) -> None:
        # On a whole device pixel, the cached picture is copied to the screen without blurring.
        self.origin = QPointF((origin * self._ratio).toPoint()) / self._ratio
        self.transform = QTransform(self.scale, 0, 0, self.scale, self.origin.x(), self.origin.y())
