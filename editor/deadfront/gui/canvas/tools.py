"""The table of tools, and of the layers that some of them can be kept to."""

import sys
from typing import NamedTuple

from deadfront.gui.canvas import gestures
from deadfront.scenario.clips import EVERYTHING, Parts


class Tool(NamedTuple):
    id: str  # also its icon
    name: str
    key: str
    start: gestures.GestureFactory
    hint: str
    uses_stamp: bool = False  # it puts down the palette's piece
    layered: bool = False
    selects: bool = False
    draws: bool = False


def _path_tool(name: str, key: str, network: str) -> Tool:
    hint = f"Drag to draw a {name}. It turns, forks and crosses by itself; drag back to shorten it."
    return Tool(name, name.capitalize(), key, gestures.path(network, f"Draw {name}"), hint, draws=True)


_SELECT_HINT = (
    "Drag a piece to move it, or drag from bare ground to select. Shift adds. Right-click for more."
)
_CONTROL = "Cmd" if sys.platform == "darwin" else "Ctrl"
_LASSO_HINT = f"Draw around hexes to select them, then drag them. Shift adds, {_CONTROL} takes away."
_BRUSH_HINT = "Click or drag to place. R turns, Shift erases, Esc puts the brush down."
_FILL_HINT = "Click to cover a stretch of the same ground, or the selection."
_ERASER_HINT = "Click or drag to rub out. Choose a layer under the palette."

TOOLS = {
    tool.id: tool
    for tool in (
        Tool("select", "Select", "V", gestures.select, _SELECT_HINT, layered=True, selects=True),
        Tool("lasso", "Lasso", "L", gestures.lasso, _LASSO_HINT, layered=True, selects=True),
        Tool("brush", "Brush", "B", gestures.brush, _BRUSH_HINT, uses_stamp=True),
        Tool("fill", "Fill", "F", gestures.fill, _FILL_HINT, uses_stamp=True),
        Tool("eraser", "Eraser", "E", gestures.eraser, _ERASER_HINT, layered=True),
        Tool("eyedropper", "Eyedropper", "I", gestures.eyedropper, "Click a piece to paint with its like."),
        Tool("label", "Label", "T", gestures.label, "Click a hex to name it."),
        _path_tool("river", "W", "water"),
        _path_tool("road", "D", "road"),
        _path_tool("railway", "Y", "rail"),
    )
}

ON_TOP = "Whatever is on top"
LAYERS: dict[str, Parts | None] = {
    ON_TOP: None,
    "Everything": EVERYTHING,
    "Units": ("unit",),
    "Arrivals": ("arrivals",),
    "Medals and markers": ("markers",),
    "Obstacles": ("obstacle",),
    "Bunkers and bridges": ("structure",),
    "Terrain": ("terrain",),
    "Labels": ("labels",),
}
