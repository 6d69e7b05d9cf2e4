"""The drawings, kept as text in the .toml files here. Each is centred on 0 0, and a hex is 100 wide.

A drawing has one shape a line, from back to front:

    roof O 0 0 9              filled with a colour (see `colours`), along an outline (see `outline`)
    roof/ink:1.5 O 0 0 9      filled, and edged with a line of that width
    /ink:2:4:3 M 0 0 9 9      a line alone, here with dashes of 4 and gaps of 3
    "TD" ink 0 0 12           text: colour, centre and size
    @tree 0 0; 20 5 .8 30     another drawing, once for each x y [scale [degrees]]; a negative scale mirrors
    @tree leaf=red 0 0        the same, with one colour in place of another

The copies on one line are merged shape by shape, which keeps PDFs quick, so they should not overlap.
A piece's drawing bears its id. sets/ has a file for each rule set, with `role-ID` and `switch-ID` emblems
and, if a role is to have them, its own `figure-ID` and (for the undead) `counter-ID`.
"""

import re
import tomllib
from functools import cache
from pathlib import Path

from deadfront.caching import cache_by_language
from deadfront.draw.outline import joined, numbers, parse, unit_vector
from deadfront.draw.sketch import Shape, Sketch, TextShape, transformed, with_colours
from deadfront.i18n import tr

_SWAP = re.compile(r"(\w+)=(\S+)")


@cache
def _sources() -> dict[str, str]:
    files = sorted(Path(__file__).parent.rglob("*.toml"))
    return {name: text for file in files for name, text in tomllib.loads(file.read_text("utf-8")).items()}


def first_name(*wanted: str) -> str | None:
    return next((name for name in wanted if name in _sources()), None)


def first_drawing(*wanted: str) -> Sketch:
    """The first of these that the library has, or nothing."""
    name = first_name(*wanted)
    return drawing(name) if name else ()


@cache_by_language(None)
def drawing(name: str) -> Sketch:
    return tuple(part for text in _sources()[name].strip().splitlines() for part in _read(text))


def recoloured(sketch: Sketch, **swaps: str) -> Sketch:
    """With some colours in place of others, their lighter and darker tones included."""

    def swap(colour_name: str) -> str:
        name = colour_name.rstrip("+-")
        return swaps.get(name, name) + colour_name[len(name) :]

    return with_colours(sketch, swap)


def _read(text: str) -> Sketch:
    head, _, rest = text.strip().partition(" ")
    if head.startswith("@"):
        return _copies(drawing(head[1:]), rest)
    if head.startswith('"'):
        colour_name, x, y, size = rest.split()
        return (
            _translated(TextShape(head.strip('"'), complex(float(x), float(y)), float(size), colour_name)),
        )
    fill, _, pen = head.partition("/")
    colour_name, *measures = pen.split(":")
    width, *dashes = map(float, measures or ["1"])
    return (Shape(parse(rest), fill or None, colour_name or None, width, tuple(dashes), bool(dashes)),)


def _translated(english: TextShape) -> TextShape:
    """It takes no more room than the English."""
    first, _, second = tr("SUDDEN DEATH").partition(" ")
    words = {"EXIT": tr("EXIT"), "STRAY": tr("STRAY"), "SUDDEN": first, "DEATH": second}
    text = words.get(english.text, english.text)
    return english if text == english.text else english._replace(text=text).shrunk_to_fit(english.width)


def _copies(sketch: Sketch, text: str) -> Sketch:
    def copy(x: float = 0, y: float = 0, scale: float = 1, degrees: float = 0) -> Sketch:
        return transformed(sketch, complex(x, y), abs(scale) * unit_vector(degrees), mirrored=scale < 0)

    if swaps := dict(_SWAP.findall(text)):
        sketch = recoloured(sketch, **swaps)
    copies = [copy(*numbers(place)) for place in _SWAP.sub("", text).split(";")]
    return tuple(
        parts[0]._replace(outline=joined(part.outline for part in parts))
        if isinstance(parts[0], Shape)
        else parts[0]
        for parts in zip(*copies, strict=True)
    )
