"""A widget that shows a scenario with marks over it, pans, zooms and has tooltips. It edits nothing."""

from collections.abc import Iterable
from itertools import chain

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QInputDevice,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.draw.board import changed_hexes
from deadfront.draw.frame import board_rect
from deadfront.draw.style import DEFAULT_STYLE, BoardStyle
from deadfront.draw.text import printable
from deadfront.gui.canvas.board_cache import BoardCache
from deadfront.gui.canvas.camera import Camera
from deadfront.gui.canvas.hex_description import describe_hex
from deadfront.gui.canvas.marks import Mark, hexagon, hexes_path, stacked
from deadfront.gui.look import theme
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.gui.widgets import plain
from deadfront.scenario.model import Scenario

_ZOOM_STEP = 1.25
_NOTCH = 120  # a mouse wheel's, in Qt's units
_ZOOM_REST = 70  # ms without zooming, after which the board is painted sharp


class BoardCanvas(QWidget):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.camera = Camera()
        self.marks: dict[Mark, QRectF] = {}  # in the order of painting, with their bounds
        self._cache = BoardCache(scenario, DEFAULT_STYLE)
        self._layers: dict[str, list[Mark]] = {}
        self.pan_from: QPointF | None = None  # while a button is held that pans, or else clicks
        self._panned = False
        self._ghost: Scenario | None = None
        self._ghost_shape = QPainterPath()
        self._ghost_picture: tuple[QRectF, QPixmap] | None = None
        self._refiner = DelayTimer(self, 0, self._refine)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(160, 120)
        self.setMouseTracking(True)

    @property
    def scenario(self) -> Scenario:
        return self._cache.scenario

    def sizeHint(self) -> QSize:
        return QSize(760, 500)

    def position_of(self, place: Hex) -> QPointF:
        return self.camera.transform.map(QPointF(*plane.centre(place)))

    def point_at(self, position: QPointF) -> plane.Point:
        point = self.camera.to_plane(position)
        return point.x(), point.y()

    def show_scenario(self, scenario: Scenario, style: BoardStyle = DEFAULT_STYLE) -> None:
        cache = self._cache
        if scenario is cache.scenario and style == cache.style:
            return
        resized = scenario.board is not cache.scenario.board
        self._update_rects(cache.show(scenario, style))
        if resized:
            self._update_camera()

    def show_marks(self, marks: Iterable[Mark], layer: str = "") -> None:
        """In place of those that the layer had."""
        old, self._layers[layer] = self.marks, list(marks)
        self.marks = {mark: old.get(mark) or mark.bounds() for mark in stacked(chain(*self._layers.values()))}
        both = old | self.marks
        self._update_rects(both[mark] for mark in old.keys() ^ self.marks.keys())

    def show_ghost(self, ghost: Scenario | None) -> None:
        """Shows faintly the hexes in which another scenario differs."""
        shown = self.scenario
        if ghost is shown:
            ghost = None
        if ghost is self._ghost or ghost == self._ghost:
            return
        changed = changed_hexes(shown, ghost) if ghost else ()
        shape = hexes_path(frozenset(changed))
        self._update_rects([self._ghost_shape.boundingRect(), shape.boundingRect()])
        self._ghost, self._ghost_shape, self._ghost_picture = ghost, shape, None

    def zoom_in(self) -> None:
        self.zoom(_ZOOM_STEP, self.zoom_anchor())

    def zoom_out(self) -> None:
        self.zoom(1 / _ZOOM_STEP, self.zoom_anchor())

    def zoom_to_fit(self) -> None:
        self.camera.fit()
        self.camera_moved()

    def zoom(self, factor: float, anchor: QPointF) -> None:
        self.camera.zoom(factor, anchor)
        self._refiner.start(_ZOOM_REST)
        self.camera_moved()

    def zoom_anchor(self) -> QPointF:
        return QRectF(self.rect()).center()

    def pan(self, by: QPointF) -> None:
        self.camera.pan(by)
        self.camera_moved()

    def reveal(self, places: Iterable[Hex]) -> None:
        area = QRectF()
        for place in places:
            area |= hexagon(place).boundingRect().adjusted(-0.3, -0.3, 0.3, 0.3)
        if not area.isNull() and not self.camera.visible.contains(area):
            self.camera.reveal(area)
            self.camera_moved()

    def camera_moved(self) -> None:
        self.update()

    def hover(self, place: Hex | None) -> None:
        """The mouse is over this hex, which may be off the board; with None, it has left."""

    def click(self, button: Qt.MouseButton) -> None:
        """A button was pressed and let go without panning."""

    def has_tooltip(self, place: Hex) -> bool:
        return place in self.scenario.board

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip:
            self._show_tooltip(event)
            return True
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() is Qt.NativeGestureType.ZoomNativeGesture:
                self.zoom(1 + event.value(), event.position())
                return True
        elif event.type() is QEvent.Type.DevicePixelRatioChange:
            self._update_camera()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pan_from, self._panned = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shaky_click = self.camera.fitted and event.buttons() & Qt.MouseButton.LeftButton
        if self.pan_from is not None and not shaky_click:
            by = event.position() - self.pan_from
            if self._panned or by.manhattanLength() > QApplication.startDragDistance():
                self.pan(by)
                self.pan_from, self._panned = event.position(), True
        self.hover(plane.hex_at(*self.point_at(event.position())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        clicked, self.pan_from = self.pan_from is not None and not self._panned, None
        self.mouseMoveEvent(event)
        if clicked:
            self.click(event.button())

    def leaveEvent(self, event: QEvent) -> None:
        self.hover(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        angle, keys = event.angleDelta(), event.modifiers()
        two_fingers = (
            event.phase() is not Qt.ScrollPhase.NoScrollPhase
            or event.deviceType() is QInputDevice.DeviceType.TouchPad
            or angle.x() != 0
            or angle.y() % _NOTCH != 0  # all that tells them from a wheel on Windows
        )
        if keys & Qt.KeyboardModifier.ControlModifier or not (two_fingers or keys):
            self.zoom(_ZOOM_STEP ** (angle.y() / _NOTCH), event.position())
        else:
            by = QPointF(angle) / 2 if event.pixelDelta().isNull() else QPointF(event.pixelDelta())
            sideways = keys & Qt.KeyboardModifier.ShiftModifier and not by.x()
            self.pan(QPointF(by.y(), 0) if sideways else by)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_camera()
        self._refiner.start(_ZOOM_REST)

    def paintEvent(self, event: QPaintEvent) -> None:
        cache, camera = self._cache, self.camera
        if not cache.covers(camera.visible):
            self._reallocate_cache()
        dirty = camera.transform.inverted()[0].mapRect(QRectF(event.rect()))
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.colours().backdrop))
            painter.setTransform(camera.transform)
            cache.paint(painter, camera.visible)
            self._paint_ghost(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for mark, bounds in self.marks.items():
                if bounds.intersects(dirty):
                    mark.paint(painter)
        if not self._refiner.isActive():
            self._refiner.start(0)

    def _show_tooltip(self, event: QHelpEvent) -> None:
        place = plane.hex_at(*self.point_at(QPointF(event.pos())))
        lines = describe_hex(self.scenario, place).splitlines() if self.has_tooltip(place) else []
        area = self.camera.transform.mapRect(hexagon(place).boundingRect()).toRect()
        QToolTip.showText(event.globalPos(), plain.tooltip("\n".join(map(printable, lines))), self, area)

    def _paint_ghost(self, painter: QPainter) -> None:
        if self._ghost is None or self._ghost_shape.isEmpty():
            return
        if self._ghost_picture is None:
            self._ghost_picture = self._cache.picture_of(self._ghost, self._ghost_shape.boundingRect())
        area, picture = self._ghost_picture
        painter.save()
        painter.setClipPath(self._ghost_shape)
        painter.setOpacity(0.72)
        painter.drawPixmap(area, picture, QRectF(picture.rect()))
        painter.restore()

    def _update_rects(self, rects: Iterable[QRectF]) -> None:
        for rect in filter(QRectF.isValid, rects):
            self.update(self.camera.transform.mapRect(rect).toAlignedRect().adjusted(-1, -1, 1, 1))

    def _update_camera(self) -> None:
        area = board_rect(self._cache.scenario.board, self._cache.style)
        self.camera.frame(area, QSizeF(self.size()), self.devicePixelRatioF())
        self.camera_moved()

    def _density(self) -> float:
        return self.camera.scale * self.devicePixelRatioF()

    def _reallocate_cache(self) -> None:
        self._cache.reallocate(self._density(), self.camera.visible)
        self._ghost_picture = None

    def _refine(self) -> None:
        if not self.isVisible() or self.camera.visible.isEmpty():
            return
        if self._cache.density != self._density():
            self._reallocate_cache()
        if patch := self._cache.refine(self.camera.visible):
            self._update_rects([patch])
            self._refiner.start(0)
