"""Small phrases for messages."""

from collections.abc import Iterable


def listed(words: Iterable[str], last: str = "and") -> str:
    *first, final = words
    return f"{', '.join(first)} {last} {final}" if first else final


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


def did_you_mean(wrong: str, names: Iterable[str]) -> str:
    """A sentence to append, with its leading space; or nothing, if no name is close."""
    from difflib import get_close_matches

    return "".join(f' Did you mean "{near}"?' for near in get_close_matches(wrong, names, 1))
