"""The table of tools, and of the layers that some of them can be kept to."""

import sys
from typing import NamedTuple

from deadfront.gui.canvas import gestures
from deadfront.i18n import N_
from deadfront.scenario.clips import EVERYTHING, Parts


class Tool(NamedTuple):
    id: str  # also its icon
    name: str  # in English, as is the hint
    key: str
    start: gestures.GestureFactory
    hint: str
    uses_stamp: bool = False  # it puts down the palette's piece
    layered: bool = False
    selects: bool = False
    draws: bool = False


_SELECT_HINT = N_(
    "Drag a piece to move it, or drag from bare ground to select. Shift adds. Right-click for more."
)
_LASSO_HINT = (
    N_("Draw around hexes to select them, then drag them. Shift adds, Cmd takes away.")
    if sys.platform == "darwin"
    else N_("Draw around hexes to select them, then drag them. Shift adds, Ctrl takes away.")
)
_PATH_HINT = N_("Drag to draw it. It turns, forks and crosses by itself; drag back to shorten it.")
_BRUSH_HINT = N_("Click or drag to place. R turns, Shift erases, Esc puts the brush down.")
_FILL_HINT = N_("Click to cover a stretch of the same ground, or the selection.")
_ERASER_HINT = N_("Click or drag to rub out. Choose a layer under the palette.")

TOOLS = {
    tool.id: tool
    for tool in (
        Tool("select", N_("Select"), "V", gestures.select, _SELECT_HINT, layered=True, selects=True),
        Tool("lasso", N_("Lasso"), "L", gestures.lasso, _LASSO_HINT, layered=True, selects=True),
        Tool("brush", N_("Brush"), "B", gestures.brush, _BRUSH_HINT, uses_stamp=True),
        Tool("fill", N_("Fill"), "F", gestures.fill, _FILL_HINT, uses_stamp=True),
        Tool("eraser", N_("Eraser"), "E", gestures.eraser, _ERASER_HINT, layered=True),
        Tool(
            "eyedropper",
            N_("Eyedropper"),
            "I",
            gestures.eyedropper,
            N_("Click a piece to paint with its like."),
        ),
        Tool("label", N_("Label"), "T", gestures.label, N_("Click a hex to name it.")),
        Tool("river", N_("River"), "W", gestures.path("water", N_("Draw river")), _PATH_HINT, draws=True),
        Tool("road", N_("Road"), "D", gestures.path("road", N_("Draw road")), _PATH_HINT, draws=True),
        Tool(
            "railway", N_("Railway"), "Y", gestures.path("rail", N_("Draw railway")), _PATH_HINT, draws=True
        ),
    )
}

ON_TOP = N_("Whatever is on top")
LAYERS: dict[str, Parts | None] = {
    ON_TOP: None,
    N_("Everything"): EVERYTHING,
    N_("Units"): ("unit",),
    N_("Arrivals"): ("arrivals",),
    N_("Medals and markers"): ("markers",),
    N_("Obstacles"): ("obstacle",),
    N_("Bunkers and bridges"): ("structure",),
    N_("Terrain"): ("terrain",),
    N_("Labels"): ("labels",),
}
