"""Colours are written as a name or #rrggbb, made a tone lighter by each + after it and darker by each -.

All are opaque and flat, since a printer driver turns anything else into pixels.
"""

from functools import cache
from typing import NamedTuple

from deadfront.pieces.values import Side

WHITE, BLACK = "#ffffff", "#000000"

_COLOURS = {
    "ink": "#26241f",
    "paper": "#fbf6e6",
    "white": WHITE,
    "red": "#c2362b",
    "orange": "#ee8a26",
    "gold": "#f2c53d",
    "green": "#3d7d46",
    "blue": "#2c5aa0",
    "purple": "#6a3d94",
    "toxic": "#b6f23a",
    "night": "#17131c",
    "frame": "#33382f",
    "allies": "#4d7a34",
    "axis": "#4a5b74",
    "ground": "#b1c478",
    "grid": "#74854d",
    "sand": "#ecdba8",
    "water": "#4f9ccb",
    "sea": "#4690bd",
    "bank": "#d5cf9c",
    "leaf": "#4e9440",
    "crown": "#84bd58",
    "wood": "#9a7043",
    "earth": "#b08d5a",
    "slope": "#c4b769",
    "top": "#e3dd9a",
    "rock": "#9b9488",
    "stone": "#c4beb0",
    "steel": "#6f7a82",
    "wall": "#f1e6cb",
    "roof": "#c25a3c",
    "slate": "#66728a",
    "canvas": "#8c9460",
    "track": "#e9d9ac",
    "paving": "#cfc3a0",
}
_LANDSCAPES = {
    "winter": {
        "ground": "#edf2f5",
        "grid": "#8c9fb0",
        "water": "#b5dcec",
        "bank": "#ffffff",
        "leaf": "#37695c",
        "crown": "#ffffff",
        "earth": "#a59b90",
        "slope": "#d5e0ea",
        "top": WHITE,
        "wall": "#c9a57c",
        "roof": "#fbfdff",
        "slate": "#f2f7fb",
        "track": "#c3bdb4",
        "paving": "#d3d9de",
    },
    "desert": {
        "ground": "#e8cb8e",
        "grid": "#a5834c",
        "bank": "#f3e2b3",
        "slope": "#d6a561",
        "top": "#f2d8a0",
        "rock": "#b57f52",
        "stone": "#dcc59a",
        "canvas": "#f2e7c9",
        "track": "#f7ebc8",
        "paving": "#d9b676",
    },
    "jungle": {"leaf": "#256b45", "crown": "#58a84e", "track": "#f3eedb"},
}

# The Allies' counters are light and the Axis's dark, so that the sides differ in greyscale too.
_NATIONS = {
    "US": "#d3e2a2",
    "GB": "#e8cd94",
    "RU": "#f2a58c",
    "FR": "#a9c8f0",
    "CA": "#f3c9c0",
    "PL": "#f4e4e4",
    "NL": "#f9bd74",
    "BE": "#f0dc78",
    "GR": "#bfe3f2",
    "NO": "#c9c6ee",
    "AU": "#dcd27e",
    "NZ": "#b5dcc4",
    "CN": "#9fd6dc",
    "YU": "#d9b8d9",
    "ES": "#f5c9a0",
    "DE": "#4b5d78",
    "JP": "#8d4a22",
    "IT": "#2f6b58",
    "FI": "#2e6c96",
    "RO": "#75622a",
    "HU": "#7d3a48",
    "SK": "#5b4c85",
}
_OTHER_NATIONS = {Side.ALLIES: "#d8d8c4", Side.AXIS: "#5d5d5d", None: "#d9d9d9"}
_TONE = 0.16
_BROAD = 5  # a line wider than this is a band of colour, such as a river


def nation_colour(code: str | None, side: Side | None) -> str:
    """A nation's own colour; where it fights for the other side, toned to pass for one of that side's."""
    colour = _NATIONS.get(code or "", _OTHER_NATIONS[side])
    if is_dark(colour) == (side is Side.AXIS):
        return colour
    return mixed(colour, BLACK if side is Side.AXIS else WHITE, 0.55)


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def is_dark(colour: str) -> bool:
    red, green, blue = _channels(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue < 140


class ColourScheme(NamedTuple):
    """`landscape` colours the piece and `ground` what it stands on. A pale scheme saves ink."""

    landscape: str | None = None
    ground: str | None = None
    pale: bool = False

    def fill(self, colour_name: str) -> str:
        return _resolve(self, colour_name, self.pale)

    def stroke(self, colour_name: str, width: float) -> str:
        # A dark band is the edging of a lighter one, and so shows only as a thin line.
        return _resolve(self, colour_name, self.pale and width > _BROAD and not colour_name.endswith("--"))


@cache
def _resolve(scheme: ColourScheme, colour_name: str, pale: bool) -> str:
    name = colour_name.rstrip("+-")
    if pale and name in ("ground", "paper", "frame"):
        return WHITE
    landscape = scheme.ground if name in ("ground", "grid", "bank") else scheme.landscape
    colour = name if name[0] == "#" else _LANDSCAPES.get(landscape or "", {}).get(name) or _COLOURS[name]
    for tone in colour_name[len(name) :]:
        colour = mixed(colour, WHITE if tone == "+" else "#141a24", _TONE)
    return mixed(colour, WHITE, 0.72) if pale and name != "ink" else colour
