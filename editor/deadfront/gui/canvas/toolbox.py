"""What the user has in hand, shared by a window's palette and all its boards."""

import json

from PySide6.QtCore import QObject, Signal

from deadfront.board.layout import Face
from deadfront.gui.canvas.overlays import OVERLAYS
from deadfront.gui.canvas.tools import LAYERS, ON_TOP, TOOLS
from deadfront.i18n import tr
from deadfront.scenario.arrival_edits import Timing, can_arrive
from deadfront.scenario.clips import Parts
from deadfront.scenario.palette_items import STAMPS, STARTERS, suited
from deadfront.scenario.placing import Stamp

PIECE_TYPE = "application/x-deadfront-piece"  # a drag of the piece in hand


class Toolbox(QObject):
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.tool = TOOLS["select"]
        self._assigned = list(STARTERS)  # by number key, as the user left them
        self.favourites = list(STARTERS)  # the same, or their like on the face in use
        self.stamp = self.favourites[0]
        self.timing: Timing | None = None  # with one, the unit in hand is placed as an arrival
        self.overlays = frozenset(overlay.id for overlay in OVERLAYS.values() if overlay.default)
        self._layers: dict[bool, str] = {}  # the selecting tools share one

    @property
    def hint(self) -> str:
        hint, piece = tr(self.tool.hint), self.stamp.name
        if not self.tool.uses_stamp:
            return hint
        if self.timing:
            return tr(
                "{piece}, arriving in round {round}: {hint}", piece=piece, round=self.timing.round, hint=hint
            )
        return tr("{piece}: {hint}", piece=piece, hint=hint)

    @property
    def layer(self) -> str:
        return self._layers.get(self.tool.selects, ON_TOP) if self.tool.layered else ON_TOP

    @property
    def parts(self) -> Parts | None:
        return LAYERS[self.layer]

    def set_tool(self, tool_id: str) -> None:
        self.tool = TOOLS[tool_id]
        self.changed.emit()

    def set_layer(self, layer: str) -> None:
        self._layers[self.tool.selects] = layer
        self.changed.emit()

    def set_stamp(self, stamp: Stamp) -> None:
        """Takes up a piece, and the brush too, unless the fill is in hand and the piece is ground."""
        self.stamp, self.timing = stamp, self.timing if can_arrive(stamp) else None
        filling = self.tool.id == "fill" and stamp.kind is not None and stamp.kind.layer == "terrain"
        self.set_tool("fill" if filling else "brush")

    def set_sample(self, stamp: Stamp, timing: Timing | None) -> None:
        self.timing = timing
        self.set_stamp(stamp)

    def set_round(self, first: int | None) -> None:
        """In which the unit in hand arrives; None to have it start on the map."""
        self.set_sample(self.stamp, Timing(first) if first else None)

    def set_face(self, face: Face) -> None:
        """Exchanges the pieces at hand for their like on another face."""
        self.stamp = suited(self.stamp, face)
        self.favourites = [suited(each, face) for each in self._assigned]
        self.changed.emit()

    def assign(self, slot: int) -> None:
        """Puts the piece in hand on a number key. Nothing else changes what a key stands for."""
        if self.stamp.plain in STAMPS:
            self._assigned[slot] = self.favourites[slot] = self.stamp.plain
            self.changed.emit()

    def set_overlay(self, overlay_id: str, on: bool) -> None:
        self.overlays = self.overlays | {overlay_id} if on else self.overlays - {overlay_id}
        self.changed.emit()

    def state(self) -> str:
        recent = [[each.piece, each.role] for each in self._assigned]
        return json.dumps({"overlays": sorted(self.overlays), "recent": recent})

    def restore(self, text: str) -> None:
        """Takes what it can from a `state`, which may be another version's."""
        try:
            state = json.loads(text)
        except ValueError:
            return
        overlays, recent = state.get("overlays"), state.get("recent")
        if isinstance(overlays, list):
            self.overlays = frozenset(name for name in OVERLAYS if name in overlays)
        if isinstance(recent, list):
            for slot, entry in enumerate(recent[: len(STARTERS)]):
                known = (each for each in STAMPS if [each.piece, each.role] == entry)
                self._assigned[slot] = self.favourites[slot] = next(known, STARTERS[slot])
        self.changed.emit()
