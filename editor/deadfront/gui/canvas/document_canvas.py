"""A document's board, kept in step with its edits, overlays and selection."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QPaintEvent, QResizeEvent

from deadfront.board.hexes import Hex
from deadfront.gui.canvas.board_canvas import BoardCanvas
from deadfront.gui.canvas.context_menu import HexMenu
from deadfront.gui.canvas.edit_session import EditSession
from deadfront.gui.canvas.label_editor import LabelEditor
from deadfront.gui.canvas.mark_source import MarkSource, style_for
from deadfront.gui.canvas.marks import ALARM, region
from deadfront.gui.canvas.operations import EditOperations
from deadfront.gui.canvas.toast import Toast
from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.gui.documents.document import Document
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.i18n import tr
from deadfront.scenario import edits

_HIGHLIGHT_TIME = 4000  # ms


class DocumentCanvas(BoardCanvas):
    hovered = Signal(object)  # a Hex, or None

    def __init__(self, document: Document, toolbox: Toolbox | None) -> None:
        super().__init__(document.scenario)
        self.document = document
        self.session = EditSession(document, toolbox or Toolbox(self), self)
        self.toast = Toast(self, self.session.finish_picking, self.session.cancel)
        self.operations = EditOperations(self.session, self.toast.show_message)
        self._mark_source = MarkSource(self.session)
        self.read_only = toolbox is None  # then it only pans, zooms and shows tooltips
        self._hovered: Hex | None = None
        self._painted = False
        self._highlight_timer = DelayTimer(self, _HIGHLIGHT_TIME, self._clear_highlight)
        self._after_first_frame = DelayTimer(self, 0, self._refresh)
        self.setAccessibleName(tr("Board"))
        for signal in (document.changed, document.selection_changed, self.session.changed):
            signal.connect(self._refresh)
        self.session.toolbox.changed.connect(self._refresh)
        self.session.label_requested.connect(self._edit_label)
        self.session.message_ready.connect(self.show_message)
        document.committed.connect(self._clear_highlight)  # what they pointed out may be mended
        document.finish_requested.connect(self.finish)
        document.highlight_requested.connect(self.highlight_hexes)
        document.pick_requested.connect(self.pick_hexes)
        document.marks_requested.connect(self.show_marks)
        self._refresh()

    def cancel(self) -> None:
        """Ends all that is under way. A label being typed is kept."""
        for editor in self.findChildren(LabelEditor):
            editor.finish()
        self.session.cancel()

    def finish(self) -> None:
        """Like `cancel`, but hexes being picked are kept too."""
        self.session.finish_picking()
        self.cancel()

    def show_message(self, text: str) -> None:
        self.toast.show_message(text)

    def highlight_hexes(self, places: Iterable[Hex]) -> None:
        """Brings them into view, ringed for a few seconds."""
        shown = [place for place in places if place in self.document.scenario.board]
        self.show_marks(region(shown, ALARM, 0.22, 0.07), "highlight")
        if shown:
            self.reveal(shown)
            self._highlight_timer.debounce()

    def pick_hexes(self, initial: Iterable[Hex], done: Callable[[list[Hex]], object]) -> None:
        """Lets the user change a group of hexes. `done` is called unless that is cancelled."""
        self.session.pick(initial, done)
        self.setFocus()

    def menu_at(self, place: Hex) -> HexMenu:
        self.cancel()
        if place not in self.document.selection:
            self.document.select([place])
        menu = HexMenu(self, self.session, self.operations, place)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return menu

    def hideEvent(self, event: QHideEvent) -> None:
        self.finish()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.toast.reposition()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            self._after_first_frame.throttle()

    def _clear_highlight(self) -> None:
        self.highlight_hexes(())

    def _edit_label(self, place: Hex) -> None:
        lines = [line for label in self.document.value.at(place).labels[:1] for line in label.shown]
        editor = LabelEditor(self, "\n".join(lines), self.position_of(place))
        editor.refused.connect(self.show_message)
        editor.written.connect(partial(self._write_label, place))

    def _write_label(self, place: Hex, text: str) -> None:
        if place in self.document.value.board:
            self.operations.apply(tr("Label"), partial(edits.set_label, place=place, text=text.strip()))
            if any(label.translations for label in self.document.value.at(place).labels[:1]):
                self.document.select([place])
                self.show_message(tr("Its wording in other languages is kept: see the Hex panel."))

    def _refresh(self) -> None:
        session, source, outcome = self.session, self._mark_source, self.session.outcome
        live = not self.read_only
        self.show_scenario(self.document.scenario, style_for(session.toolbox))
        self.show_ghost(outcome.scenario if live and outcome and not session.dragging else None)
        # The overlays load networkx and shapely, which the first frame must not wait for.
        marks = [*(source.glow() if live else ()), *source.overlays()] if self._painted else []
        self.show_marks([*marks, *source.selection_and_pointer()])
        arrow = self.read_only or session.toolbox.tool.id == "select"
        shape = Qt.CursorShape.ArrowCursor if arrow else Qt.CursorShape.CrossCursor
        if shape is not self.cursor().shape():  # setting it is a call to the window system
            self.setCursor(shape)
        self.toast.show_hint(source.hint() if live and self._painted else "")
        self.toast.count_picked(len(session.selection) if session.picking else None)
        if session.place != self._hovered:
            self._hovered = session.place
            self.hovered.emit(session.place)
