"""Turns a sentence into a row of tags, so that all the ways of saying a thing come out alike."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

from deadfront.scenario.prose import phrases

# A name such as May-sur-Orne, a range of numbers, or any other word.
_WORD = re.compile(r"[A-Z]\w+(?:-[a-z]+)+-[A-ZÉ]\w+|(?<=\d) ?(?:[-–]|to|à|through) ?(?=\d)|[^\W_]+|[&+%<>]")
_HEX_OR_NUMBER = re.compile(r"(?P<at>[A-Za-z]\d\d?)|(?P<n>\d\d?)|(?P<nth>\d\d?)(?:st|nd|rd|th|er|e|ème)")
_ARTICLES = frozenset(["of", "the", "a", "an", "de", "du", "le", "la", "les", "un", "une"])
_MAX_ENTRY = 6  # words

Lexicon = dict[tuple[str, ...], str]


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    word = word.lower()
    if len(word) <= 3:  # "dé" is not "de"
        return word
    if not word.isascii():
        word = "".join(each for each in unicodedata.normalize("NFD", word) if not unicodedata.combining(each))
    word = word if word.endswith("ss") else word.removesuffix("s")
    return word.removesuffix("e") if len(word) > 4 else word


@cache
def _lexicon(language: str) -> Lexicon:
    numbers = phrases.data("phrases")["numbers"]
    entries = {(stem(word),): f"n:{number}" for number, words in numbers.items() for word in words.split()}
    for tags, words in phrases.data("vocabulary")[language].items():
        entries |= {tuple(map(stem, entry.split())): tags for entry in words.split(",")}
    return entries


@cache
def tag_pattern(phrase: str) -> re.Pattern[str]:
    """See rule_phrases.toml."""
    source = phrase.replace(" ~ ", r"(?::\S+)?(?:\s\S+)*?\s").replace(" ", r"(?::\S+)?\s")
    return re.compile(rf"(?<!\S)(?:{source})(?::\S+)?(?!\S)")


def grammar() -> dict[str, Any]:
    return phrases.data("rule_phrases")


def plain_tags(sentence: str, opens: bool = True) -> list[str]:
    """In the language that knows more of its words. With `opens`, its first capital means nothing."""
    words = _WORD.findall(sentence)
    english = _tags(words, _lexicon("en"), opens)
    if _unknown(english) <= len(words) // 5 and "word" not in english[:2]:
        return english
    return min(english, _tags(words, _lexicon("fr"), opens), key=_unknown)


def _unknown(tags: list[str]) -> int:
    return sum(tag == "word" or tag.startswith("name:") for tag in tags)


def _tags(words: list[str], lexicon: Lexicon, opens: bool) -> list[str]:
    stems, tags, index = tuple(map(stem, words)), [], 0
    while index < len(words):
        for size in range(min(_MAX_ENTRY, len(words) - index), 0, -1):
            if (known := lexicon.get(stems[index : index + size])) is not None:
                tags += known.split()
                break
        else:
            tags.append(_unlisted(words, index, opens))
        index += size
    return tags


def _unlisted(words: list[str], index: int, opens: bool) -> str:
    word = words[index]
    if found := _HEX_OR_NUMBER.fullmatch(word):
        return f"{found.lastgroup}:{found[str(found.lastgroup)]}"
    if index and words[index - 1].isdecimal() and word.strip() in ("-", "–", "to", "à", "through"):
        return "to"
    if word[0].islower() or not word[0].isalnum():
        return "word"
    if opens and not index:  # "Repairing the bridge" and "Sabotage of it" name no place
        follows = words[1:3]
        before_article = follows[:1] and follows[0] in _ARTICLES and not follows[-1].istitle()
        if before_article or word.endswith(("ing", "ed", "ly")):
            return "word"
    return f"name:{stem(word)}"


def with_numbers_read(tags: list[str]) -> str:
    """As one row, in which each number is tagged with what it counts."""
    row = " ".join(tags)
    for phrase, replacement in grammar()["rewrites"]:
        while (rewritten := " ".join(tag_pattern(phrase).sub(replacement, row).split())) != row:
            row = rewritten
    return row
