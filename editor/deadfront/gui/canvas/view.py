"""A document's board, edited with the mouse or the keyboard."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.gui import plain
from deadfront.gui.canvas import keys
from deadfront.gui.canvas.captions import caption
from deadfront.gui.canvas.editing import Editing
from deadfront.gui.canvas.label_editor import LabelEditor
from deadfront.gui.canvas.marks import ALARM, Mark, hexagon, region
from deadfront.gui.canvas.menu import HexMenu
from deadfront.gui.canvas.notice import Notice
from deadfront.gui.canvas.operations import Operations
from deadfront.gui.canvas.pane import BoardPane
from deadfront.gui.canvas.scene import Scene, style_for
from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.gui.document import Document
from deadfront.gui.timers import Later
from deadfront.scenario import clips, placing

_BUTTON, _KEY, _WITH = Qt.MouseButton, Qt.Key, Qt.KeyboardModifier
_SHOWING_TIME = 4000  # ms


class BoardView(BoardPane):
    """Without a toolbox it is read-only."""

    hovered = Signal(object)  # a Hex, or None

    def __init__(
        self, document: Document, toolbox: Toolbox | None = None, parent: QWidget | None = None
    ) -> None:
        super().__init__(document.scenario, parent)
        self.document = document
        self.editing = Editing(document, toolbox or Toolbox(self), self)
        self.notice = Notice(self, self.editing.finish_picking, self.editing.cancel)
        self.operations = Operations(self.editing, self.notice.say)
        self._scene = Scene(self.editing)
        self._locked = False
        self._shown: list[Mark] = []
        self._hovered: Hex | None = None
        self._mouse: QPointF | None = None  # None while the keyboard has the pointer
        self._pan_from: QPointF | None = None
        self._panned = self._painted = False
        self._forget_shown = Later(self, _SHOWING_TIME, partial(self.show_hexes, ()))
        self._after_first_frame = Later(self, 0, self._refresh)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Board")
        self.setAccessibleDescription(
            "Arrows move the hex cursor, Enter uses the tool, and Space starts a drag."
        )
        for signal in (document.changed, document.selection_changed, self.editing.changed):
            signal.connect(self._refresh)
        self.editing.toolbox.changed.connect(self._refresh)
        self.editing.label_wanted.connect(self._edit_label)
        self.locked = toolbox is None

    @property
    def locked(self) -> bool:
        """While it is, there is no editing, but pan, zoom and tooltips go on."""
        return self._locked

    @locked.setter
    def locked(self, locked: bool) -> None:
        self._locked = locked
        self.cancel()

    def cancel(self) -> None:
        self.editing.cancel()

    def say(self, text: str) -> None:
        self.notice.say(text)

    def show_hexes(self, places: Iterable[Hex]) -> None:
        """Brings them into view, ringed for a few seconds."""
        shown = [place for place in places if place in self.document.scenario.board]
        self._shown = region(shown, ALARM, 0.22, 0.07)
        if shown:
            self.reveal(shown)
            self._forget_shown.when_quiet()
        self._refresh()

    def pick_hexes(self, initial: Iterable[Hex], done: Callable[[list[Hex]], object]) -> None:
        """Lets the user change a group of hexes. `done` is called unless that is cancelled."""
        if not self.locked:
            self.editing.pick(initial, done)
            self.setFocus()

    def menu_at(self, place: Hex) -> HexMenu:
        self.cancel()
        if place not in self.document.selection:
            self.document.select([place])
        menu = HexMenu(self, self.editing, self.operations, place)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return menu

    def zoom_anchor(self) -> QPointF:
        place = self.editing.place
        return self._mouse or (self.position_of(place) if place else super().zoom_anchor())

    def camera_moved(self) -> None:
        super().camera_moved()
        if self._mouse is not None and self._pan_from is None:
            self._point(self.point_at(self._mouse), QApplication.keyboardModifiers())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip:
            self._show_tooltip(event.pos())
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if event.button() is _BUTTON.LeftButton and not self.locked:
            self._shown = []
            self.editing.press()
        elif event.button() is _BUTTON.RightButton and self.editing.dragging:
            self.editing.cancel_drag()
        else:
            self._pan_from, self._panned = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse = event.position()
        if self._pan_from is None:
            self._point(self.point_at(self._mouse), event.modifiers())
        elif (
            self._panned
            or (self._mouse - self._pan_from).manhattanLength() > QApplication.startDragDistance()
        ):
            self.pan(self._mouse - self._pan_from)
            self._pan_from, self._panned = self._mouse, True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        still = self._pan_from is not None and not self._panned
        self._pan_from = None
        self.mouseMoveEvent(event)
        if event.button() is _BUTTON.LeftButton:
            self.editing.release()
        elif event.button() is _BUTTON.RightButton and still:
            self._open_menu()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        # The right button also pans, so its menu waits for the release.
        if event.reason() is not QContextMenuEvent.Reason.Mouse:
            self._steer(self._cursor(), _WITH.NoModifier)
            self._open_menu()

    def leaveEvent(self, event: QEvent) -> None:
        if self._mouse is not None and not self.editing.dragging:
            self._mouse = None
            self.editing.point(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, editing = event.key(), self.editing
        if key in keys.MOVING:
            place = editing.place
            board = self.document.scenario.board
            self._steer(keys.moved(board, place, key) if place else self._cursor(), event.modifiers())
        elif self.locked:
            super().keyPressEvent(event)
        elif key == _KEY.Key_Escape:
            self.notice.hide()
            editing.back_out()
        elif key in keys.ENTER and editing.picking:
            editing.finish_picking()
        elif key in (*keys.ENTER, _KEY.Key_Space):
            if not event.isAutoRepeat():
                self._use_tool(event)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._steer(self._cursor(), _WITH.NoModifier)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._pan_from = None
        self.editing.cancel_drag()

    def hideEvent(self, event: QHideEvent) -> None:
        self.cancel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.notice.place()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            self._after_first_frame.soon()

    def _point(self, point: plane.Point, held: Qt.KeyboardModifier) -> None:
        self.editing.point(point, bool(held & _WITH.ShiftModifier), bool(held & _WITH.ControlModifier))

    def _cursor(self) -> Hex:
        board = self.document.scenario.board
        middle = Hex(board.rows // 2, board.last_col // 4 * 2)
        return self.editing.place or (
            clips.middle(self.document.selection) if self.document.selection else middle
        )

    def _steer(self, place: Hex, held: Qt.KeyboardModifier) -> None:
        self._mouse = None
        self._point(plane.centre(place), held)
        self.reveal([place])
        if QAccessible.isActive():
            QAccessible.updateAccessibility(
                QAccessibleAnnouncementEvent(self, caption(self.document.scenario, place))
            )

    def _use_tool(self, event: QKeyEvent) -> None:
        """Enter clicks. Space takes hold, and either key then lets go."""
        editing = self.editing
        if not editing.dragging:
            self._steer(self._cursor(), event.modifiers())
            editing.press()
            if event.key() == _KEY.Key_Space and not editing.picking:
                return
        editing.release()

    def _open_menu(self) -> None:
        place = self.editing.place
        if self.editing.floating:
            self.cancel()
        elif place and not self.locked and not self.editing.picking:
            self.menu_at(place).popup(self.mapToGlobal((self._mouse or self.position_of(place)).toPoint()))

    def _show_tooltip(self, position: QPoint) -> None:
        place, scenario = plane.hex_at(*self.point_at(QPointF(position))), self.document.scenario
        text = caption(scenario, place) if place in scenario.board and not self.editing.dragging else ""
        area = self.camera.transform.mapRect(hexagon(place).boundingRect()).toRect()
        QToolTip.showText(self.mapToGlobal(position), plain.tooltip(text), self, area)

    def _edit_label(self, place: Hex) -> None:
        lines = [line for label in self.document.settled.at(place).labels for line in label.lines]
        editor = LabelEditor(self, "\n".join(lines), self.position_of(place))
        editor.written.connect(partial(self._write_label, place))

    def _write_label(self, place: Hex, text: str) -> None:
        if place in self.document.settled.board:
            self.operations.apply("Label", partial(placing.write_label, place=place, text=text))

    def _refresh(self) -> None:
        editing, scene, outcome = self.editing, self._scene, self.editing.outcome
        live = not self.locked
        self.show_scenario(self.document.scenario, style_for(editing.toolbox))
        self.show_ghost(outcome.scenario if live and outcome and not editing.dragging else None)
        # The overlays load networkx and shapely, which the first frame must not wait for.
        marks = [*(scene.glow() if live else ()), *scene.overlays()] if self._painted else []
        self.show_marks([*marks, *self._shown, *scene.handling()])
        arrow = self.locked or editing.toolbox.tool.id == "select"
        self.setCursor(Qt.CursorShape.ArrowCursor if arrow else Qt.CursorShape.CrossCursor)
        self.notice.count_picked(len(editing.picking.chosen) if editing.picking else None)
        if editing.place != self._hovered:
            self._hovered = editing.place
            self.hovered.emit(editing.place)
