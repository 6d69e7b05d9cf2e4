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
from deadfront.gui.canvas.edit_session import EditSession, FloatingClip
from deadfront.gui.widgets import dialogs
from deadfront.i18n import pgettext, tr
from deadfront.scenario import clips, placing, transforms, turning
from deadfront.scenario.clips import EVERYTHING, Parts
from deadfront.scenario.edits import Edit
from deadfront.scenario.model import Scenario
from deadfront.scenario.references import HexMap, hexes_in_use
from deadfront.scenario.turning import Symmetry

CLIP_TYPE = "application/x-deadfront-hexes"


class _GroupTurn(NamedTuple):
    """A group part-way round. Each turn starts afresh from `start`, so it wipes out nothing it passes."""

    start: Scenario
    places: frozenset[Hex]
    steps: int
    reached: tuple[Scenario, frozenset[Hex]] | None = None


class EditOperations:
    def __init__(self, session: EditSession, show_message: Callable[[str], None]) -> None:
        self._session, self._document, self._show_message = session, session.document, show_message
        self._turning: _GroupTurn | None = None

    @property
    def targets(self) -> frozenset[Hex]:
        """The selection, or without one the hex pointed at."""
        place = self._session.place
        return self._document.selection or frozenset([place] if place else [])

    @property
    def _parts(self) -> Parts:
        toolbox = self._session.toolbox
        return (toolbox.parts if toolbox.tool.selects else None) or EVERYTHING

    def apply(self, title: str, edit: Edit) -> None:
        self._session.cancel()
        self._document.apply(title, edit(self._document.value))

    def select_all(self) -> None:
        self._session.toolbox.set_tool("select")
        self._document.select(self._document.value.board.hexes)

    def delete(self) -> None:
        """A single hex loses its top piece, as it would to a drag."""
        places, parts = self.targets, self._parts
        if len(places) == 1:
            parts = clips.top_part(self._document.value.at(min(places)), parts)
        self.apply(tr("Delete"), lambda scenario: clips.clear(scenario, places, parts))

    def copy(self) -> bool:
        from deadfront.formats.files import encode

        if clip := self._clip():
            data = QMimeData()
            data.setData(CLIP_TYPE, encode(clip, "z44"))
            QGuiApplication.clipboard().setMimeData(data)
        return clip is not None

    def cut(self) -> None:
        if self.copy():
            self.apply(tr("Cut"), lambda scenario: clips.clear(scenario, self.targets, self._parts))

    def paste(self) -> None:
        from deadfront.formats.files import decode

        data = QGuiApplication.clipboard().mimeData()
        try:
            clip = decode(bytes(data.data(CLIP_TYPE).data())) if data and data.hasFormat(CLIP_TYPE) else None
        except FileError:
            clip = None
        if clip and clip.cells:
            self._float(FloatingClip(clip, tr("Paste")))
        else:
            self._show_message(tr("There is nothing to paste. Select some hexes and copy them first."))

    def duplicate(self) -> None:
        if clip := self._clip():
            self._float(FloatingClip(clip, tr("Duplicate")))

    def turn(self, steps: int) -> None:
        """Turns what is in hand, or else the targets; counter-clockwise for positive steps."""
        session, toolbox = self._session, self._session.toolbox
        piece = toolbox.stamp.kind if toolbox.tool.uses_stamp else None
        if session.floating:
            session.float_clip(session.floating._replace(steps=session.floating.steps + steps))
        elif piece and piece.orientations > 1:
            ghost = placing.stamp(self._document.value, place := session.place or Hex(0, 0), toolbox.stamp)
            tile = turning.turned(getattr(ghost.at(place), piece.layer), steps)
            toolbox.set_stamp(toolbox.stamp._replace(orientation=tile.turn + 1))
        elif not toolbox.tool.selects and session.place:
            self.turn_hexes(frozenset([session.place]), steps)
        else:
            self.turn_hexes(self.targets, steps)

    def turn_hexes(self, places: frozenset[Hex], steps: int) -> None:
        if len(places) == 1:
            self.apply(
                pgettext("rotate", "Turn"), lambda scenario: clips.turn_tile(scenario, min(places), steps)
            )
        elif places:
            self._turn_group(places, steps)

    def mirror(self) -> None:
        self._rearrange(
            tr("Mirror the board"), transforms.mirror, transforms.mirror_map(self._document.value.board)
        )

    def swap_sides(self) -> None:
        self._rearrange(
            tr("Swap the sides"), transforms.swap_sides, transforms.swap_map(self._document.value)
        )
        if self._document.value.face is Face.BEACH:
            self._show_message(tr("The sea stays at the bottom, so only the units have changed ends."))

    def resize(self, board: Board) -> None:
        before = self._document.value
        if board is not before.board:
            self._rearrange(
                tr("Change the board's size"),
                partial(transforms.resize, board=board),
                transforms.resize_map(before, board),
            )
            if lost := len(hexes_in_use(before)) - len(hexes_in_use(self._document.value)):
                self._show_message(
                    tr("What was on or aimed at {n} of the hexes did not fit. Undo brings it back.", n=lost)
                )

    def change_face(self, face: Face, parent: QWidget) -> None:
        before = self._document.value
        if face is before.face:
            return
        turned_over = replace(before, face=face)
        suited = transforms.retile(turned_over)
        if count := sum(cell != suited.at(place) for place, cell in before.cells.items()):
            detail = tr("There is a better match for {n:tile/tiles} on this map.", n=count)
            if Face.WINTER in (face, before.face):
                detail += " " + tr("A frozen river can be crossed, and an open one cannot.")
            choices = {tr("Change the tiles"): suited, tr("Keep the tiles"): turned_over}
            question = tr("Change the tiles to suit the {face} face?", face=face.label.lower())
            choice = dialogs.ask(parent, question, detail, *choices)
            if choice is None:
                return
            turned_over = choices[choice]
        self.apply(tr("Change the board's face"), lambda _: turned_over)

    def _rearrange(self, title: str, edit: Edit, hex_map: HexMap) -> None:
        self._session.cancel()
        self._session.apply_move(title, edit(self._document.value), hex_map)
        self._document.select(())

    def _clip(self) -> Scenario | None:
        self._session.cancel_drag()
        clip = clips.copy(self._document.value, self.targets, self._parts)
        if not clip.cells:
            self._show_message(tr("Select some hexes with pieces on them first."))
        return clip if clip.cells else None

    def _float(self, floating: FloatingClip) -> None:
        self._session.toolbox.set_tool("select")
        self._session.float_clip(floating)
        self._show_message(tr("Click to put it down. R turns it, and Esc cancels."))

    def _turn_group(self, places: frozenset[Hex], steps: int) -> None:
        self._session.cancel()
        now, last = self._document.value, self._turning
        turn = last if last and last.reached == (now, places) else _GroupTurn(now, places, 0)
        turn = turn._replace(steps=(turn.steps + steps) % 6)
        symmetry, pivot = Symmetry(turn.steps), clips.central_hex(turn.places)
        destinations = {place: symmetry.about(pivot, place) for place in turn.places}
        if turned := clips.move(turn.start, destinations, self._parts, symmetry):
            before = {place: Symmetry((turn.steps - steps) % 6).about(pivot, place) for place in turn.places}
            self._session.apply_move(
                pgettext("rotate", "Turn"),
                replace(turned, texts=now.texts),
                {before[at]: destinations[at] for at in destinations}.get,
            )
            self._document.select(destinations.values())
        else:
            self._show_message(tr("There is no room on the board to turn it that way."))
        self._turning = turn._replace(reached=(self._document.value, self._document.selection))
