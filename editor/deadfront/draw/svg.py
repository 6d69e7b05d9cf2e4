"""A scene as SVG: each art defined once, and text left as text."""

from collections.abc import Sequence
from html import escape

from deadfront.draw.art import GRAIN, UNITS, Placed
from deadfront.draw.box import Box
from deadfront.draw.sketch import Shape, Words
from deadfront.draw.text import FAMILY, printable

_SCALE = UNITS * GRAIN
_PIXELS_A_HEX = 100
# The others are no wider than ours, so that text stays on its plate where ours is not installed.
_FONTS = f"{FAMILY}, Helvetica, Arial, 'Liberation Sans', sans-serif"


def svg_document(scene: Sequence[Placed], view: Box, title: str) -> str:
    ids = {art: f"a{number}" for number, art in enumerate(dict.fromkeys(placed.art for placed in scene))}
    box = " ".join(f"{value * _SCALE:.0f}" for value in view)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' width="{view.width * _PIXELS_A_HEX:.0f}" height="{view.height * _PIXELS_A_HEX:.0f}"'
        f' viewBox="{box}" stroke-linecap="round" stroke-linejoin="round"'
        f' font-family="{_FONTS}" font-weight="bold" text-anchor="middle">',
        f"<title>{escape(printable(title))}</title>",
    ]
    defined = set()
    for art, x, y in scene:
        move = f'transform="translate({x * _SCALE:.0f} {y * _SCALE:.0f})"'
        # Browsers do not search the text of a <use>, so art with words is written out each time.
        if any(isinstance(part, Words) for part in art.parts):
            lines.append(f"<g {move}>{''.join(map(_element, art.parts))}</g>")
            continue
        if art not in defined:
            defined.add(art)
            lines.append(f'<defs><g id="{ids[art]}">{"".join(map(_element, art.parts))}</g></defs>')
        lines.append(f'<use xlink:href="#{ids[art]}" {move}/>')
    return "\n".join([*lines, "</svg>\n"])


def _element(part: Shape | Words) -> str:
    if isinstance(part, Words):
        return (
            f'<text x="{part.at.real * GRAIN:.0f}" y="{part.baseline * GRAIN:.0f}"'
            f' font-size="{part.size * GRAIN:.0f}" fill="{part.fill}">{escape(part.text)}</text>'
        )
    data = "".join(step + " ".join(map(str, values)) for step, values in part.outline.commands(GRAIN))
    pen = f' stroke="{part.line}" stroke-width="{part.width * GRAIN:.0f}"' if part.line else ""
    if part.dashes:
        pen += f' stroke-dasharray="{" ".join(f"{length * GRAIN:.1f}" for length in part.dashes)}"'
    if part.blunt:
        pen += ' stroke-linecap="butt"'
    return f'<path d="{data}" fill="{part.fill or "none"}"{pen}/>'
