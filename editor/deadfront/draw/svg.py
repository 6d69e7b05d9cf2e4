"""A scene as SVG, with each art and each letter defined once.

Letters are outlines, since a viewer's own font may not tell l from I. The same text lies over them unseen, to
be searched and copied. Text in a script that our font lacks is left to the viewer.
"""

# not translated

from collections.abc import Sequence
from functools import cache
from html import escape

from PySide6.QtCore import QRectF
from PySide6.QtGui import QRawFont

from deadfront.draw.art import PRECISION, UNITS, PlacedArt
from deadfront.draw.fonts import EM, bold_width, font
from deadfront.draw.sketch import Shape, TextShape
from deadfront.draw.text import printable

_SCALE = UNITS * PRECISION
_PIXELS_PER_HEX = 100
_COMMANDS = "MLC "  # for each QPainterPath.ElementType


def svg_document(scene: Sequence[PlacedArt], view: QRectF, title: str) -> str:
    ids = {art: f"a{number}" for number, art in enumerate(dict.fromkeys(placed.art for placed in scene))}
    texts = {art: [part for part in art.parts if isinstance(part, TextShape)] for art in ids}
    letters = sorted({letter for parts in texts.values() for part in parts for letter in part.text})
    box = " ".join(f"{value * _SCALE:.0f}" for value in (view.x(), view.y(), view.width(), view.height()))
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' width="{view.width() * _PIXELS_PER_HEX:.0f}" height="{view.height() * _PIXELS_PER_HEX:.0f}"'
        f' viewBox="{box}" stroke-linecap="round" stroke-linejoin="round"'
        ' font-family="Helvetica, Arial, sans-serif" font-weight="bold" text-anchor="middle">',
        f"<title>{escape(printable(title))}</title>",
        "<defs>",
        *(f'<path id="c{ord(letter)}" d="{_glyph(letter)}"/>' for letter in letters if _glyph(letter)),
        *(f'<g id="{name}">{"".join(map(_element, art.parts))}</g>' for art, name in ids.items()),
        "</defs>",
    ]
    for art, x, y in scene:
        move = f'transform="translate({x * _SCALE:.0f} {y * _SCALE:.0f})"'
        # Browsers do not search the text of a <use>, so it is written out each time.
        lines += [f'<use xlink:href="#{ids[art]}" {move}/>', *(_text(part, move) for part in texts[art])]
    return "\n".join([*lines, "</svg>\n"])


@cache
def _glyph(letter: str) -> str | None:
    """Its path data, or None if our font lacks it."""
    raw = QRawFont.fromFont(font(EM, bold=True))
    if not raw.supportsCharacter(ord(letter)):
        return None
    path = raw.pathForGlyph(raw.glyphIndexesForString(letter)[0])
    elements = map(path.elementAt, range(path.elementCount()))
    return "".join(f"{_COMMANDS[each.type.value]}{each.x:.0f} {each.y:.0f}" for each in elements)


def _is_outlined(text: str) -> bool:
    return None not in map(_glyph, text)


def _text(part: TextShape, move: str) -> str:
    unseen = ' fill-opacity="0"' if _is_outlined(part.text) else ""
    return (
        f'<text x="{part.at.real * PRECISION:.0f}" y="{part.baseline * PRECISION:.0f}" {move}'
        f' font-size="{part.size * PRECISION:.0f}" fill="{part.fill}"{unseen}>{escape(part.text)}</text>'
    )


def _letters(part: TextShape) -> str:
    advances = (bold_width(part.text[: end + 1]) - bold_width(letter) for end, letter in enumerate(part.text))
    uses = (
        f'<use xlink:href="#c{ord(letter)}" x="{x * EM:.0f}"/>'
        for letter, x in zip(part.text, advances, strict=True)
        if _glyph(letter)
    )
    left = (part.at.real - part.width / 2) * PRECISION
    move = f"translate({left:.0f} {part.baseline * PRECISION:.0f}) scale({part.size * PRECISION / EM:.4f})"
    return f'<g transform="{move}" fill="{part.fill}">{"".join(uses)}</g>'


def _element(part: Shape | TextShape) -> str:
    if isinstance(part, TextShape):
        return _letters(part) if _is_outlined(part.text) else ""
    data = "".join(step + " ".join(map(str, values)) for step, values in part.outline.commands(PRECISION))
    pen = f' stroke="{part.stroke}" stroke-width="{part.width * PRECISION:.0f}"' if part.stroke else ""
    if part.dashes:
        pen += f' stroke-dasharray="{" ".join(f"{length * PRECISION:.1f}" for length in part.dashes)}"'
    if part.flat_cap:
        pen += ' stroke-linecap="butt"'
    return f'<path d="{data}" fill="{part.fill or "none"}"{pen}/>'
