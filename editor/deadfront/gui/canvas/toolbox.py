"""What the user has in hand, shared by a window's palette and all its boards."""

import json

from PySide6.QtCore import QObject, Signal

from deadfront.board.layout import Face
from deadfront.gui.canvas.overlays import OVERLAYS
from deadfront.gui.canvas.tools import LAYERS, ON_TOP, TOOLS
from deadfront.scenario.clips import Parts
from deadfront.scenario.placing import Stamp
from deadfront.scenario.stock import STAMPS, STARTERS, suited

PIECE_TYPE = "application/x-deadfront-piece"  # a drag of the piece in hand


class Toolbox(QObject):
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.tool = TOOLS["select"]
        self.recent = list(STARTERS)  # by number key; each keeps its key until it is the longest unused
        self.held = self.recent[0]
        self.overlays = frozenset(overlay.id for overlay in OVERLAYS.values() if overlay.usual)
        self._by_last_use = self.recent[::-1]
        self._layers: dict[bool, str] = {}  # the selecting tools share one

    @property
    def hint(self) -> str:
        return f"{self.held.name}: {self.tool.hint}" if self.tool.holds else self.tool.hint

    @property
    def layer(self) -> str:
        return self._layers.get(self.tool.selects, ON_TOP) if self.tool.layered else ON_TOP

    @property
    def parts(self) -> Parts | None:
        return LAYERS[self.layer]

    def use(self, tool_id: str) -> None:
        self.tool = TOOLS[tool_id]
        self.changed.emit()

    def keep_to(self, layer: str) -> None:
        self._layers[self.tool.selects] = layer
        self.changed.emit()

    def hold(self, stamp: Stamp) -> None:
        """Takes up a piece, and the brush too, unless the fill is in hand and the piece is ground."""
        self.held = stamp
        if stamp.plain in STAMPS:
            self._remember(stamp.plain)
        filling = self.tool.id == "fill" and stamp.kind is not None and stamp.kind.layer == "terrain"
        self.use("fill" if filling else "brush")

    def suit(self, face: Face) -> None:
        """Exchanges the pieces at hand for their like on another face."""
        self.held = suited(self.held, face)
        for slot, old in enumerate(self.recent):
            if (new := suited(old, face)) not in self.recent:
                self.recent[slot] = self._by_last_use[self._by_last_use.index(old)] = new
        self.changed.emit()

    def show(self, overlay_id: str, on: bool) -> None:
        self.overlays = self.overlays | {overlay_id} if on else self.overlays - {overlay_id}
        self.changed.emit()

    def state(self) -> str:
        recent = [[each.piece, each.role] for each in self.recent]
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
            known = [each for entry in recent for each in STAMPS if [each.piece, each.role] == entry]
            self.recent = list(dict.fromkeys([*known, *STARTERS]))[: len(STARTERS)]
            self._by_last_use = self.recent[::-1]
        self.changed.emit()

    def _remember(self, stamp: Stamp) -> None:
        leaving = stamp if stamp in self.recent else self._by_last_use[0]
        self.recent[self.recent.index(leaving)] = stamp
        self._by_last_use.remove(leaving)
        self._by_last_use.append(stamp)
