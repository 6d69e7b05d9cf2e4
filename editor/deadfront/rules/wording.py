"""Small phrases for messages."""

from collections.abc import Iterable

from deadfront.board.hexes import Hex
from deadfront.scenario.model import Scenario


def listed(words: Iterable[str], last: str = "and") -> str:
    *first, final = words
    return f"{', '.join(first)} {last} {final}" if first else final


def did_you_mean(wrong: str, names: Iterable[str]) -> str:
    """A sentence to append, with its leading space; or nothing, if no name is close."""
    from difflib import get_close_matches

    return "".join(f' Did you mean "{near}"?' for near in get_close_matches(wrong, names, 1))


def named(scenario: Scenario, *places: Hex) -> str:
    return listed(scenario.board.names(places))


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
