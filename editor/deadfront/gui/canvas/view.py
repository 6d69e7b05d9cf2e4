"""A document's board, edited with the mouse or the keyboard."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QApplication

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.gui.canvas import cursor_keys
from deadfront.gui.canvas.document_canvas import DocumentCanvas
from deadfront.gui.canvas.hex_description import describe_hex
from deadfront.gui.canvas.toolbox import PIECE_TYPE, Toolbox
from deadfront.gui.documents.document import Document
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.gui.widgets.inputs import ENTER
from deadfront.i18n import tr
from deadfront.scenario import clips

_BUTTON, _KEY, _MODIFIER = Qt.MouseButton, Qt.Key, Qt.KeyboardModifier
_SCROLL_INTERVAL = 16  # ms, while a drag is held outside the view


class BoardView(DocumentCanvas):
    """Without a toolbox it is read-only."""

    def __init__(self, document: Document, toolbox: Toolbox | None = None) -> None:
        self._mouse: QPointF | None = None  # None while the keyboard has the pointer
        self._space_held = False
        super().__init__(document, toolbox)
        self._scroll = DelayTimer(self, _SCROLL_INTERVAL, self._auto_scroll)
        self.setAcceptDrops(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleDescription(
            tr("Arrows move the hex cursor, Enter uses the tool, and Space starts a drag.")
        )

    def zoom_anchor(self) -> QPointF:
        place = self.session.place
        return self._mouse or (self.position_of(place) if place else super().zoom_anchor())

    def camera_moved(self) -> None:
        super().camera_moved()
        self._update_pointer(QApplication.keyboardModifiers())

    def click(self, button: Qt.MouseButton) -> None:
        if button is _BUTTON.RightButton:
            self._open_menu()

    def has_tooltip(self, place: Hex) -> bool:
        return super().has_tooltip(place) and not self.session.dragging

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if event.button() is _BUTTON.LeftButton and not (self.read_only or self._space_held):
            self.highlight_hexes(())
            self.toast.dismiss()
            self.session.press()
        elif event.button() is _BUTTON.RightButton and self.session.dragging:
            self.session.cancel_drag()
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse = event.position()
        if self.pan_from is None:
            self._point(self.point_at(self._mouse), event.modifiers())
            self._scroll.throttle()
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() is _BUTTON.LeftButton:
            self.session.release()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        # The right button also pans, so its menu waits for the release.
        if event.reason() is not QContextMenuEvent.Reason.Mouse:
            self._move_cursor(self._cursor(), _MODIFIER.NoModifier)
            self._open_menu()

    def leaveEvent(self, event: QEvent) -> None:
        if self._mouse is not None and not self.session.dragging:
            self._mouse = None
            self.session.point(None)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(PIECE_TYPE) and not self.read_only)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self.session.point(self.point_at(event.position()))

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.session.point(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self.session.point(self.point_at(event.position()))
        self.session.press()
        self.session.release()
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, session = event.key(), self.session
        if key in cursor_keys.MOVING:
            place = session.place
            board = self.document.scenario.board
            self._move_cursor(
                cursor_keys.moved(board, place, key) if place else self._cursor(), event.modifiers()
            )
        elif key == _KEY.Key_Space and self._mouse is not None:
            self._space_held = True  # as in other drawing programs, it makes the mouse pan
        elif key in (_KEY.Key_Shift, _KEY.Key_Control):
            self._update_pointer(QApplication.queryKeyboardModifiers())
        elif self.read_only:
            super().keyPressEvent(event)
        elif key == _KEY.Key_Escape:
            self.toast.dismiss()
            session.escape()
        elif key in ENTER and session.picking:
            session.finish_picking()
        elif key in (*ENTER, _KEY.Key_Space):
            if not event.isAutoRepeat():
                self._use_tool(event)
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == _KEY.Key_Space and not event.isAutoRepeat():
            self._space_held = False
        elif event.key() in (_KEY.Key_Shift, _KEY.Key_Control):
            self._update_pointer(QApplication.queryKeyboardModifiers())
        super().keyReleaseEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._move_cursor(self._cursor(), _MODIFIER.NoModifier)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.pan_from, self._space_held = None, False
        self.session.cancel_drag()

    def _point(self, point: plane.Point, modifiers: Qt.KeyboardModifier) -> None:
        self.session.point(
            point, bool(modifiers & _MODIFIER.ShiftModifier), bool(modifiers & _MODIFIER.ControlModifier)
        )

    def _update_pointer(self, modifiers: Qt.KeyboardModifier) -> None:
        if self._mouse is not None and self.pan_from is None:
            self._point(self.point_at(self._mouse), modifiers)

    def _auto_scroll(self) -> None:
        if self.session.dragging and self._mouse is not None and not self.camera.fitted:
            x, y = self._mouse.x(), self._mouse.y()
            beyond = QPointF(x - min(max(x, 0), self.width()), y - min(max(y, 0), self.height()))
            if not beyond.isNull():
                self.pan(-beyond / 4)
                self._scroll.throttle()

    def _cursor(self) -> Hex:
        board = self.document.scenario.board
        middle = Hex(board.rows // 2, board.last_col // 4 * 2)
        return self.session.place or (
            clips.central_hex(self.document.selection) if self.document.selection else middle
        )

    def _move_cursor(self, place: Hex, modifiers: Qt.KeyboardModifier) -> None:
        self._mouse = None
        self._point(plane.centre(place), modifiers)
        self.reveal([place])
        if QAccessible.isActive():
            QAccessible.updateAccessibility(
                QAccessibleAnnouncementEvent(self, describe_hex(self.document.scenario, place))
            )

    def _use_tool(self, event: QKeyEvent) -> None:
        """Enter clicks. Space takes hold, and either key then lets go."""
        session = self.session
        if not session.dragging:
            self._move_cursor(self._cursor(), event.modifiers())
            session.press()
            if event.key() == _KEY.Key_Space and not session.picking:
                return
        session.release()

    def _open_menu(self) -> None:
        place = self.session.place
        if self.session.floating:
            self.cancel()
        elif place and not self.read_only and not self.session.picking:
            self.menu_at(place).popup(self.mapToGlobal((self._mouse or self.position_of(place)).toPoint()))
