"""Small phrases for messages, and words as they are searched for."""

import re
from collections.abc import Iterable
from unicodedata import normalize

from deadfront.i18n import tr


def listed(words: Iterable[str], last: str = "and") -> str:
    *first, final = words
    if not first:
        return final
    parts = {"first": ", ".join(first), "last": final}
    return tr("{first} or {last}", **parts) if last == "or" else tr("{first} and {last}", **parts)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


def fold(text: str) -> str:
    """As it may be typed: without capitals, accents or curly apostrophes."""
    return re.sub("[\u0300-\u036f]", "", normalize("NFKD", text.casefold())).replace("’", "'")


def did_you_mean(wrong: str, names: Iterable[str]) -> str:
    """A sentence to append, with its leading space; or nothing, if no name is close."""
    from difflib import get_close_matches

    return "".join(
        " " + tr('Did you mean "{name}"?', name=near) for near in get_close_matches(wrong, names, 1)
    )
