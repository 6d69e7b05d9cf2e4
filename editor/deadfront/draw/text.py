"""What can be known of text without Qt."""

from functools import cache, lru_cache
from pathlib import Path

FAMILY = "Inter"
EM = 1000  # the size at which the widths are given
WIDTHS_FILE = Path(__file__).with_name("fonts") / "bold-widths.txt"  # a width and its letters, a line each

# Control characters and non-characters: they have no glyph, and XML cannot hold them.
_UNPRINTABLE = dict.fromkeys(
    [*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029, *range(0xD800, 0xE000), 0xFFFE, 0xFFFF], " "
)


@cache
def _widths() -> dict[str, int]:
    rows = (line.split(" ", 1) for line in WIDTHS_FILE.read_text(encoding="utf-8").splitlines())
    return {letter: int(width) for width, letters in rows for letter in letters}


@lru_cache(maxsize=4096)
def bold_width(text: str) -> float:
    """The room for a line of bold text, as a multiple of its size. A letter that we lack gets a square."""
    return sum(_widths().get(letter, EM) for letter in text) / EM


def printable(text: str) -> str:
    """One line of text, with a space for each character that cannot be shown."""
    return text.translate(_UNPRINTABLE)
