"""Users' text, made fit to draw."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from PySide6.QtGui import QFontMetricsF

from deadfront.draw.application import ensure_application
from deadfront.draw.fonts import EM, font
from deadfront.i18n import N_, tr
from deadfront.wording import listed

# Control characters and non-characters: they have no glyph, and XML cannot hold them.
_CONTROLS = [*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029, *range(0xD800, 0xE000), 0xFFFC, 0xFFFE, 0xFFFF]
# Word processors paste the signs of Symbol and Wingdings as private-use characters. Most are bullets.
_PASTED = {0xF020: " ", 0xF02D: "–", 0xF0AE: "→", 0xF0DF: "←", 0xF0E0: "→", 0xF0E8: "→", 0xF0FC: "✓"}
_REPLACEMENTS = dict.fromkeys([*_CONTROLS, 0x3000], " ") | _PASTED | {0xFFFD: "?"}
_BULLET = "•"
_PRIVATE_USE, *_MARKS = "Co", "Cf", "Mn", "Mc", "Me"  # not translated: Unicode categories
_UNUSUAL = re.compile("[^ -~¡-ÿ]")

# The first word of a letter's Unicode name is its script, which these are better known by.
_SCRIPTS = {
    "HANGUL": [N_("Korean")],
    "HIRAGANA": [N_("Japanese")],
    "KATAKANA": [N_("Japanese")],
    "CJK": [N_("Chinese"), N_("Japanese")],
}


def printable(text: str) -> str:
    """One line of as many characters, in which only a letter that no font has can come out as a box."""
    return _UNUSUAL.sub(lambda found: _drawable(found[0].translate(_REPLACEMENTS)), text)


def missing_fonts(texts: Iterable[str]) -> str:
    """A warning that names each script in the texts for which this computer has no font, or nothing."""
    lacking = sorted(filter(_is_lacking, set("".join(texts).translate(_REPLACEMENTS))))
    names = {unicodedata.name(each, "other").split()[0] for each in lacking if each.isalpha()}
    scripts = sorted({tr(script) for name in names for script in _SCRIPTS.get(name, [name.title()])})
    if scripts:
        return tr(
            "This computer has no font for {scripts} text, which prints as boxes. Install a Noto font.",
            scripts=listed(scripts, "or"),
        )
    if lacking:
        return tr(
            "This computer has no font for {signs}, so • is printed instead.", signs=" ".join(lacking[:10])
        )
    return ""


def _drawable(character: str) -> str:
    if unicodedata.category(character) == _PRIVATE_USE:
        return _BULLET
    return _BULLET if _is_lacking(character) and not character.isalpha() else character


@cache
def _is_lacking(character: str) -> bool:
    """From our font and all the system's. Marks and joiners go with their letters."""
    if character.isascii() or unicodedata.category(character) in (_PRIVATE_USE, *_MARKS):
        return False
    ensure_application()
    return not QFontMetricsF(font(EM)).inFontUcs4(ord(character))
