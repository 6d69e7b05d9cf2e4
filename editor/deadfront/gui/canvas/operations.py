"""Edits asked for by a key or a menu rather than a gesture: the clipboard, turning, and the whole board."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from deadfront.board.hexes import Hex
from deadfront.board.layout import Board, Face
from deadfront.formats.errors import FileError
from deadfront.gui import plain
from deadfront.gui.canvas.editing import Editing, Floating
from deadfront.scenario import clips, placing, transforms, turning
from deadfront.scenario.clips import EVERYTHING, Parts
from deadfront.scenario.edits import Edit
from deadfront.scenario.model import Scenario
from deadfront.scenario.references import HexMap, hexes_in_use
from deadfront.scenario.turning import Symmetry
from deadfront.wording import counted

CLIP_TYPE = "application/x-deadfront-hexes"
_PUT_DOWN = "Click to put it down. R turns it, and Esc cancels."


class _Turning(NamedTuple):
    """A group part-way round. Each turn starts afresh from `start`, so it wipes out nothing it passes."""

    start: Scenario
    places: frozenset[Hex]
    steps: int
    reached: tuple[Scenario, frozenset[Hex]] | None = None


class Operations:
    def __init__(self, editing: Editing, say: Callable[[str], None]) -> None:
        self._editing, self._document, self._say = editing, editing.document, say
        self._turning: _Turning | None = None

    @property
    def targets(self) -> frozenset[Hex]:
        """The selection, or without one the hex pointed at."""
        place = self._editing.place
        return self._document.selection or frozenset([place] if place else [])

    @property
    def _parts(self) -> Parts:
        toolbox = self._editing.toolbox
        return (toolbox.parts if toolbox.tool.selects else None) or EVERYTHING

    def apply(self, title: str, edit: Edit) -> None:
        self._editing.cancel()
        self._document.apply(title, edit(self._document.settled))

    def select_all(self) -> None:
        self._editing.toolbox.use("select")
        self._document.select(self._document.settled.board.hexes)

    def delete(self) -> None:
        """A single hex loses its top piece, as it would to a drag."""
        places, parts = self.targets, self._parts
        if len(places) == 1:
            parts = clips.top_part(self._document.settled.at(min(places)), parts)
        self.apply("Delete", lambda scenario: clips.clear(scenario, places, parts))

    def copy(self) -> bool:
        from deadfront.formats.files import encode

        if clip := self._clip():
            data = QMimeData()
            data.setData(CLIP_TYPE, encode(clip, "z44"))
            QGuiApplication.clipboard().setMimeData(data)
        return clip is not None

    def cut(self) -> None:
        if self.copy():
            self.apply("Cut", lambda scenario: clips.clear(scenario, self.targets, self._parts))

    def paste(self) -> None:
        from deadfront.formats.files import decode

        data = QGuiApplication.clipboard().mimeData()
        try:
            clip = decode(bytes(data.data(CLIP_TYPE).data())) if data and data.hasFormat(CLIP_TYPE) else None
        except FileError:
            clip = None
        if clip and clip.cells:
            self._float(Floating(clip, "Paste"))
        else:
            self._say("There is nothing to paste. Select some hexes and copy them first.")

    def duplicate(self) -> None:
        if clip := self._clip():
            self._float(Floating(clip, "Duplicate"))

    def turn(self, steps: int) -> None:
        """Turns what is in hand, or else the targets; counter-clockwise for positive steps."""
        editing, toolbox = self._editing, self._editing.toolbox
        piece = toolbox.held.kind if toolbox.tool.holds else None
        if editing.floating:
            editing.float_clip(editing.floating._replace(steps=editing.floating.steps + steps))
        elif piece and piece.orientations > 1:
            ghost = placing.stamp(self._document.settled, place := editing.place or Hex(0, 0), toolbox.held)
            tile = turning.turned(getattr(ghost.at(place), piece.layer), steps)
            toolbox.hold(toolbox.held._replace(orientation=tile.turn + 1))
        elif not toolbox.tool.selects and editing.place:
            self.turn_hexes(frozenset([editing.place]), steps)
        else:
            self.turn_hexes(self.targets, steps)

    def turn_hexes(self, places: frozenset[Hex], steps: int) -> None:
        if len(places) == 1:
            self.apply("Turn", lambda scenario: clips.turn_tile(scenario, min(places), steps))
        elif places:
            self._turn_group(places, steps)

    def mirror(self) -> None:
        self._rearrange(
            "Mirror the board", transforms.mirror, transforms.mirror_map(self._document.settled.board)
        )

    def swap_sides(self) -> None:
        self._rearrange("Swap the sides", transforms.swap_sides, transforms.swap_map(self._document.settled))
        if self._document.settled.face is Face.BEACH:
            self._say("The sea stays at the bottom, so only the units have changed ends.")

    def resize(self, board: Board) -> None:
        before = self._document.settled
        if board is not before.board:
            self._rearrange(
                "Change the board's size",
                partial(transforms.resize, board=board),
                transforms.resize_map(before, board),
            )
            if lost := len(hexes_in_use(before)) - len(hexes_in_use(self._document.settled)):
                self._say(f"What was on or aimed at {lost} of the hexes did not fit. Undo brings it back.")

    def change_face(self, face: Face, parent: QWidget) -> None:
        before = self._document.settled
        if face is before.face:
            return
        turned_over = replace(before, face=face)
        suited = transforms.retile(turned_over)
        if count := sum(cell != suited.at(place) for place, cell in before.cells.items()):
            detail = f"There is a better match for {counted(count, 'tile')} on this map."
            if Face.WINTER in (face, before.face):
                detail += " A frozen river can be crossed, and an open one cannot."
            choices = {"Change the tiles": suited, "Keep the tiles": turned_over}
            choice = plain.ask(parent, f"Change the tiles to suit the {face} face?", detail, *choices)
            if choice is None:
                return
            turned_over = choices[choice]
        self.apply("Change the board's face", lambda _: turned_over)

    def _rearrange(self, title: str, edit: Edit, hex_map: HexMap) -> None:
        self._editing.cancel()
        self._editing.apply_move(title, edit(self._document.settled), hex_map)
        self._document.select(())

    def _clip(self) -> Scenario | None:
        self._editing.cancel_drag()
        clip = clips.copy(self._document.settled, self.targets, self._parts)
        if not clip.cells:
            self._say("Select some hexes with pieces on them first.")
        return clip if clip.cells else None

    def _float(self, floating: Floating) -> None:
        self._editing.toolbox.use("select")
        self._editing.float_clip(floating)
        self._say(_PUT_DOWN)

    def _turn_group(self, places: frozenset[Hex], steps: int) -> None:
        self._editing.cancel()
        now, last = self._document.settled, self._turning
        turn = last if last and last.reached == (now, places) else _Turning(now, places, 0)
        turn = turn._replace(steps=(turn.steps + steps) % 6)
        symmetry, pivot = Symmetry(turn.steps), clips.middle(turn.places)
        goes = {place: symmetry.about(pivot, place) for place in turn.places}
        if turned := clips.move(turn.start, goes, self._parts, symmetry):
            before = {place: Symmetry((turn.steps - steps) % 6).about(pivot, place) for place in turn.places}
            self._editing.apply_move(
                "Turn", replace(turned, texts=now.texts), {before[at]: goes[at] for at in goes}.get
            )
            self._document.select(goes.values())
        else:
            self._say("There is no room on the board to turn it that way.")
        self._turning = turn._replace(reached=(self._document.settled, self._document.selection))
