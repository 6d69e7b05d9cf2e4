"""Runs the tools' gestures on a document: the preview under the cursor, the drag, and its one undo step."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.gui.canvas import gestures
from deadfront.gui.canvas.gestures import Gesture, Outcome, Pointer, Press
from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.gui.documents.document import Document
from deadfront.scenario.model import Scenario
from deadfront.scenario.references import HexMap


class FloatingClip(NamedTuple):
    """A clip that follows the pointer until it is put down."""

    clip: Scenario
    title: str
    steps: int = 0


class HexPicking(NamedTuple):
    """A group of hexes being chosen for another panel. The document's selection is left alone."""

    chosen: frozenset[Hex]
    done: Callable[[list[Hex]], object]


class EditSession(QObject):
    changed = Signal()
    label_requested = Signal(object)
    message_ready = Signal(str)

    def __init__(self, document: Document, toolbox: Toolbox, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.document, self.toolbox = document, toolbox
        self.pointer: Pointer | None = None
        self.outcome: Outcome | None = None  # of the drag so far, or of a press where the pointer rests
        self.floating: FloatingClip | None = None
        self.picking: HexPicking | None = None
        self._drag: Gesture | None = None
        self._keys = (False, False)
        self._tool_and_stamp = (toolbox.tool, toolbox.stamp)
        self._board = document.value.board
        self._just_pressed: Hex | None = None
        document.undo_stack.indexChanged.connect(self._on_undo_stack_changed)
        toolbox.changed.connect(self._toolbox_changed)

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    @property
    def busy(self) -> bool:
        return bool(self._drag or self.floating or self.picking)

    @property
    def place(self) -> Hex | None:
        """The hex of the board that is pointed at."""
        place = self.pointer.place if self.pointer else None
        return place if place is not None and place in self.document.scenario.board else None

    @property
    def selection(self) -> frozenset[Hex]:
        """As it shows. The document, and with it the other panels, learns of a drag's only when it ends."""
        if self._drag and self.outcome and self.outcome.selection is not None:
            return frozenset(filter(self.document.scenario.board.__contains__, self.outcome.selection))
        return self.picking.chosen if self.picking else self.document.selection

    def point(self, point: plane.Point | None, shift: bool = False, control: bool = False) -> None:
        """The pointer has moved, or with None has left."""
        if self._drag:
            if point and self.pointer:
                self.pointer = self.pointer.moved_to(point)
                self._show(self._drag.send(self.pointer))
            return
        before = self.place, self._keys
        self.pointer, self._keys = Pointer(point) if point else None, (shift, control)
        if (self.place, self._keys) != before:
            if self.place != self._just_pressed:
                self._just_pressed = None
            self._preview()

    def press(self) -> None:
        if self.pointer and not self._drag:
            self._drag = self._gesture(self.pointer)
            self._show(next(self._drag))

    def release(self) -> None:
        outcome, selection = self.outcome, self.selection
        if self._drag is None or outcome is None:
            return
        if self.picking:
            self.picking = self.picking._replace(chosen=selection)
        else:
            self.document.select(selection)
        self._drag = self.outcome = self.floating = None
        self._just_pressed = self.place
        self.apply_move(outcome.title, outcome.scenario, outcome.hex_map)
        if message := outcome.message():
            self.message_ready.emit(message)
        if outcome.picked:
            self.toolbox.set_sample(*outcome.picked)
        if outcome.label_at:
            self.label_requested.emit(outcome.label_at)
        self._preview()

    def apply_move(self, title: str, scenario: Scenario, hex_map: HexMap | None) -> None:
        """One undo step, in which the hex names in the texts follow their hexes if the user agrees."""
        if hex_map:
            from deadfront.gui.canvas.hex_names_dialog import offer_renaming

            scenario = offer_renaming(QApplication.activeWindow(), self.document.value, scenario, hex_map)
        self.document.apply(title, scenario)

    def cancel_drag(self) -> None:
        if self._drag:
            self._drag = self.outcome = None
            self.document.cancel_preview()
            self._preview()

    def cancel(self) -> None:
        """Drops all that is unfinished."""
        self.cancel_drag()
        self.floating = self.picking = None
        self._preview()

    def escape(self) -> None:
        """Escape: one step toward the select tool with nothing selected."""
        if self._drag:
            self.cancel_drag()
        elif self.floating or self.picking:
            self.cancel()
        elif self.toolbox.tool.id != "select":
            self.toolbox.set_tool("select")
        else:
            self.document.select(())

    def float_clip(self, floating: FloatingClip) -> None:
        self.cancel()
        self.floating, self._just_pressed = floating, None
        self._preview()

    def pick(self, initial: Iterable[Hex], done: Callable[[list[Hex]], object]) -> None:
        self.cancel()
        self.picking = HexPicking(frozenset(initial), done)
        self._preview()

    def finish_picking(self) -> None:
        if picking := self.picking:
            self.cancel()
            picking.done(sorted(picking.chosen))

    def _start(self) -> gestures.GestureFactory:
        if self.picking:
            return gestures.toggle
        if self.floating:
            return gestures.paste(self.floating.clip, self.floating.steps, self.floating.title)
        return self.toolbox.tool.start

    def _gesture(self, pointer: Pointer) -> Gesture:
        stamp, parts = self.toolbox.stamp, self.toolbox.parts
        press = Press(self.document.value, pointer, self.selection, stamp, parts, *self._keys)
        return self._start()(press._replace(timing=self.toolbox.timing))

    def _show(self, outcome: Outcome) -> None:
        if outcome is self.outcome and not (self.pointer and self.pointer.trail):
            return
        self.outcome = outcome
        self.document.preview(outcome.scenario)
        self.changed.emit()

    def _preview(self) -> None:
        # Straight after a click, a preview of the next one would hide what the first did.
        resting = self.pointer if self.place not in (None, self._just_pressed) else None
        self.outcome = next(self._gesture(resting)) if resting else None
        self.changed.emit()

    def _on_undo_stack_changed(self) -> None:
        """An undo, or another panel's edit, pulls the ground from under a drag."""
        self._drag, self._just_pressed = None, self.place
        if self.document.value.board is not self._board:
            self._board, self.picking = self.document.value.board, None
        self._preview()

    def _toolbox_changed(self) -> None:
        tool_and_stamp = (self.toolbox.tool, self.toolbox.stamp)
        if tool_and_stamp != self._tool_and_stamp:
            self._tool_and_stamp, self._just_pressed = tool_and_stamp, None
            self.cancel()
        elif not self._drag:
            self._preview()
