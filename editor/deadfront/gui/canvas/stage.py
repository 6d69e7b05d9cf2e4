"""A document's board, kept in step with its edits, overlays and selection."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import (
    QHideEvent,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from deadfront.board.hexes import Hex
from deadfront.gui.canvas.editing import Editing
from deadfront.gui.canvas.label_editor import LabelEditor
from deadfront.gui.canvas.mark_source import MarkSource, style_for
from deadfront.gui.canvas.marks import ALARM, Mark, region
from deadfront.gui.canvas.menu import HexMenu
from deadfront.gui.canvas.notice import Notice
from deadfront.gui.canvas.operations import Operations
from deadfront.gui.canvas.pane import BoardPane
from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.gui.document import Document
from deadfront.gui.timers import Later
from deadfront.scenario import edits

_SHOWING_TIME = 4000  # ms


class Stage(BoardPane):
    hovered = Signal(object)  # a Hex, or None

    def __init__(
        self, document: Document, toolbox: Toolbox | None = None, parent: QWidget | None = None
    ) -> None:
        super().__init__(document.scenario, parent)
        self.document = document
        self.editing = Editing(document, toolbox or Toolbox(self), self)
        self.notice = Notice(self, self.editing.finish_picking, self.editing.cancel)
        self.operations = Operations(self.editing, self.notice.say)
        self._scene = MarkSource(self.editing)
        self._locked = False
        self._shown: list[Mark] = []
        self._hovered: Hex | None = None
        self._painted = False
        self._forget_shown = Later(self, _SHOWING_TIME, self._forget_hexes)
        self._after_first_frame = Later(self, 0, self._refresh)
        self.setAccessibleName("Board")
        for signal in (document.changed, document.selection_changed, self.editing.changed):
            signal.connect(self._refresh)
        self.editing.toolbox.changed.connect(self._refresh)
        self.editing.label_wanted.connect(self._edit_label)
        self.editing.remarked.connect(self.say)
        document.stood.connect(self._forget_hexes)  # what they pointed out may be mended
        document.finishing.connect(self.finish)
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
        """Ends all that is under way. A label being typed is kept."""
        for editor in self.findChildren(LabelEditor):
            editor.finish()
        self.editing.cancel()

    def finish(self) -> None:
        """Like `cancel`, but hexes being picked are kept too."""
        self.editing.finish_picking()
        self.cancel()

    def say(self, text: str) -> None:
        self.notice.say(text)

    def show_hexes(self, places: Iterable[Hex]) -> None:
        """Brings them into view, ringed for a few seconds."""
        shown = [place for place in places if place in self.document.scenario.board]
        if not (shown or self._shown):
            return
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

    def hideEvent(self, event: QHideEvent) -> None:
        self.finish()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.notice.place()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            self._after_first_frame.soon()

    def _forget_hexes(self) -> None:
        self.show_hexes(())

    def _edit_label(self, place: Hex) -> None:
        lines = [line for label in self.document.settled.at(place).labels[:1] for line in label.lines]
        editor = LabelEditor(self, "\n".join(lines), self.position_of(place))
        editor.refused.connect(self.say)
        editor.written.connect(partial(self._write_label, place))

    def _write_label(self, place: Hex, text: str) -> None:
        if place in self.document.settled.board:
            self.operations.apply("Label", partial(edits.set_label, place=place, text=text.strip()))

    def _refresh(self) -> None:
        editing, scene, outcome = self.editing, self._scene, self.editing.outcome
        live = not self.locked
        self.show_scenario(self.document.scenario, style_for(editing.toolbox))
        self.show_ghost(outcome.scenario if live and outcome and not editing.dragging else None)
        # The overlays load networkx and shapely, which the first frame must not wait for.
        marks = [*(scene.glow() if live else ()), *scene.overlays()] if self._painted else []
        self.show_marks([*marks, *self._shown, *scene.selection_and_pointer()])
        arrow = self.locked or editing.toolbox.tool.id == "select"
        self.setCursor(Qt.CursorShape.ArrowCursor if arrow else Qt.CursorShape.CrossCursor)
        self.notice.advise(scene.advice() if live and self._painted else "")
        self.notice.count_picked(len(editing.selection) if editing.picking else None)
        if editing.place != self._hovered:
            self._hovered = editing.place
            self.hovered.emit(editing.place)
