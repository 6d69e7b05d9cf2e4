"""phrases.toml, as regular expressions. Each is compiled only when a text calls for it."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from deadfront.pieces.dice import DieFace, faces
from deadfront.pieces.values import Side

LANGUAGES = ("en", "fr", "de")


@cache
def data(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


@cache
def _data() -> dict[str, Any]:
    numbers = "|".join(" ".join(data("phrases")["numbers"].values()).split())
    return data("phrases") | {"words": data("phrases")["words"] | {"number": numbers}}


def _expanded(phrase: str) -> str:
    return re.sub(r"\{([a-z_]+)\}", lambda name: _expanded(_data()["words"][name[1]]), phrase)


@cache
def pattern(phrase: str) -> re.Pattern[str]:
    # Only the first use of a group keeps its name, and a space inside [...] stays a space.
    named: set[str] = set()

    def once(group: re.Match[str]) -> str:
        again = group[1] in named
        named.add(group[1])
        return "(?:" if again else group[0]

    source = re.sub(r"\(\?P<(\w+)>", once, _expanded(phrase))
    return re.compile(re.sub(r" (?!\\t)", r"(?:[^\\S\\n]+)", source), re.IGNORECASE | re.MULTILINE)


def for_setting(setting: str, sentence: str) -> Iterator[tuple[str, re.Pattern[str]]]:
    """Its phrases that may be there, each with its language: texts are often filed under the wrong one."""
    for code in LANGUAGES:
        for phrase in _data()[code].get(setting, ()):
            if all(pattern(part).search(sentence) for part in _short_parts(phrase)):
                yield code, pattern(phrase)


@cache
def _short_parts(phrase: str) -> list[str]:
    """What lies between its spaces, but for sides and numbers, which are slow to compile and to look for."""
    parts = (phrase[slice(*part.span())] for part in re.finditer(r"\S+", brackets_masked(phrase)))
    return [part for part in parts if not re.search(r"\{(?:army|both|n)\}", part)]


def brackets_masked(phrase: str) -> str:
    """Of the same length, with # for all that is in round brackets."""
    while (fewer := re.sub(r"\([^()]*\)", lambda inner: "#" * len(inner[0]), phrase)) != phrase:
        phrase = fewer
    return phrase


def topics() -> dict[str, re.Pattern[str]]:
    return {topic: pattern(phrase) for topic, phrase in _data()["topics"].items()}


def words_for(language: str, what: str) -> Any:
    return _data()[language]["say"][what]


@lru_cache(maxsize=512)
def side_in(words: str) -> Side | None:
    """The first that is named."""
    found = pattern(r"\b(?:(?P<allies>{allies})|{axis})").search(words)
    return found and (Side.ALLIES if found["allies"] else Side.AXIS)


def kind_in(words: str) -> str:
    return next(kind for kind in ("gas", "dogs", "zombie") if pattern(f"{{{kind}}}").fullmatch(words))


def number_in(word: str) -> int:
    if word.isdecimal():
        return int(word)
    numbers = _data()["numbers"].items()
    return next(int(number) for number, words in numbers if pattern(words.replace(" ", "|")).fullmatch(word))


def faces_in(words: str) -> tuple[DieFace, ...]:
    return faces(face for face, phrase in _data()["faces"].items() if pattern(phrase).search(words))
