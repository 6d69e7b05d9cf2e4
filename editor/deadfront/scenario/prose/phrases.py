"""phrases.toml, as regular expressions. Each is compiled only when a text speaks of its setting."""

import re
import tomllib
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from deadfront.pieces.dice import DieFace, faces
from deadfront.pieces.values import Side

LANGUAGES = ("en", "fr", "de")
_SPACE = re.compile(r"[^\S\n ]")

Form = Callable[[str], str]


@cache
def data(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


@cache
def _data() -> dict[str, Any]:
    numbers = "|".join(" ".join(data("phrases")["numbers"].values()).split())
    return data("phrases") | {"words": data("phrases")["words"] | {"number": numbers}}


def _expanded(phrase: str, words: dict[str, str]) -> str:
    return re.sub(r"\{([a-z_]+)\}", lambda name: _expanded(words[name[1]], words), phrase)


def lowered(text: str) -> str:
    """Of the same length, with plain spaces."""
    return _SPACE.sub(" ", text.replace("İ", "I").lower())


def masked(text: str) -> str:
    """Lowered, with a capital for each letter of a side or a number, which makes for far smaller patterns."""
    marks = pattern(r"\b(?:(?P<A>{allies})|(?P<X>{axis})|(?P<N>{number})\b)")
    letters = list(lowered(text))
    for found in marks.finditer(text):
        letters[slice(*found.span())] = str(found.lastgroup) * len(found[0])
    return "".join(letters)


@cache
def pattern(phrase: str, form: Form | None = None) -> re.Pattern[str]:
    """For a text as it is written, or as `form` gives it."""
    # Only the first use of a group keeps its name, and a space inside [...] stays a space.
    named: set[str] = set()

    def once(group: re.Match[str]) -> str:
        again = group[1] in named
        named.add(group[1])
        return "(?:" if again else group[0]

    words = _data()["words"] | ({"allies": "A+", "axis": "X+", "number": "N+"} if form is masked else {})
    source = re.sub(r"\(\?P<(\w+)>", once, _expanded(phrase, words))
    if form:
        return re.compile(re.sub(r" (\?)?", lambda space: " *" if space[1] else " +", source), re.MULTILINE)
    return re.compile(re.sub(r" (?!\\t)", r"(?:[^\\S\\n]+)", source), re.IGNORECASE | re.MULTILINE)


def for_setting(setting: str, form: Form, words: str) -> Iterator[tuple[str, re.Pattern[str]]]:
    """Its phrases in each language that the words may be in: texts are often filed under the wrong one."""
    for code in LANGUAGES:
        if pattern(_data()[code]["cue"], lowered).search(words):
            yield from ((code, pattern(each, form)) for each in _data()[code].get(setting, ()))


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
