"""Turns a sentence into a row of tags, so that all the ways of saying a thing come out alike."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from deadfront.scenario.prose import phrases

# A name such as May-sur-Orne, a range of numbers, or any other word.
_WORD = re.compile(
    r"[A-Z]\w+-(?:(?:sur|sous|en|la|le|les|de|du|des|au|aux|et|on|am)-)+\w+"
    r"|(?<=\d) ?(?:[-–]|to|à|through) ?(?=\d)|[^\W_]+|[&+%<>]"
)
_HEX_OR_NUMBER = re.compile(r"(?P<at>[A-Za-z]\d\d?)|(?P<n>\d\d?)|(?P<nth>\d\d?)(?:st|nd|rd|th|er|e|ème)")
_TAG = re.compile(r"\w+:\w*|[\w-]+(?![\w-]|\(\?!:)")
_PLAIN_TAG = re.compile(r"[\w:-]+")
_IN_ORDER_TO = (("to",), ("pour",))
_NOUNS = ("terrain", "arm", "side", "elite", "troop", "para", "unit", "hex", "is:", "name", "adj")
# Those that a verb may have, and those with which vocabulary.toml may list it.
_ENDINGS = {
    "en": (("ing", "ed", "d"), ("", "e")),
    "fr": (("ent", "er", "ez", "ant", "era", "eront", "é", "ée", "és", "ées", "e"), ("e", "er", "ez", "ent")),
}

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
    entries: Lexicon = {
        (stem(word),): f"n:{number}" for number, words in numbers.items() for word in words.split()
    }
    for tags, words in phrases.data("vocabulary")[language].items():
        entries |= {tuple(map(stem, entry.split())): tags for entry in words.split(",")}
    return entries


@cache
def _entry_sizes(language: str) -> dict[tuple[str, ...], range]:
    """The numbers of words to try, longest first, by the first two."""
    return {entry[:2]: range(len(entry), 0, -1) for entry in sorted(_lexicon(language), key=len)}


@lru_cache(maxsize=8192)
def has_tags(row: str, phrase: str) -> bool:
    """Most alternatives are single tags, or have one that the row lacks, and so need no pattern."""
    tags = tags_in(row)
    for needed, rest in _alternatives(phrase):
        if needed <= tags and (not rest or tag_pattern(rest).search(row)):
            return True
    return False


@lru_cache(maxsize=4096)
def tags_in(row: str) -> frozenset[str]:
    """Each with and without its value."""
    tags = row.split()
    return frozenset(tags + [tag.partition(":")[0] for tag in tags if ":" in tag])


@cache
def _alternatives(phrase: str) -> list[tuple[frozenset[str], str]]:
    """Each as the tags that it cannot do without, and itself unless it is just one."""
    found = []
    for part in re.finditer(r"[^|]+", _brackets_masked(phrase)):
        source, plain = phrase[slice(*part.span())], filter(_PLAIN_TAG.fullmatch, part[0].strip("^$").split())
        found.append((frozenset(plain), "" if _PLAIN_TAG.fullmatch(source) else source))
    return found


def _brackets_masked(phrase: str) -> str:
    """Of the same length, with # for all that is in round brackets."""
    while (fewer := re.sub(r"\([^()]*\)", lambda inner: "#" * len(inner[0]), phrase)) != phrase:
        phrase = fewer
    return phrase


@cache
def tag_pattern(phrase: str) -> re.Pattern[str]:
    """See rule_phrases.toml."""
    source = re.sub(r"(\w+)s\?", r"(?:\1s|\1)", phrase).replace("~ ", r"(?:\S+ )*?")
    source = _TAG.sub(lambda tag: tag[0] + r"(?::\S+)?" * (tag[0] in word_class("valued")), source)
    # No part of a tag is given back, or a row of many could be matched in ever so many ways.
    source = rf"(?<!\S)(?:{source})(?!\S)".replace(r"\S+", r"\S++").replace(r"\S*", r"\S*+")
    return re.compile(source)


def grammar() -> dict[str, Any]:
    return phrases.data("rule_phrases")


@cache
def word_class(name: str) -> frozenset[str]:
    return frozenset(grammar()["words"][name].split())


@lru_cache(maxsize=1024)
def plain_tags(sentence: str, opens: bool = True) -> list[str]:
    """In the language that knows more of its words. With `opens`, its first capital means nothing."""
    words = _WORD.findall(sentence)
    english = _tags(words, "en", opens)
    if "the" in words or not _unknown(english):
        return english
    accented = any(word.islower() and not word.isascii() for word in words)
    if not accented and word_class("french").isdisjoint(map(str.lower, words)):
        return english
    return min(english, _tags(words, "fr", opens), key=_unknown)


def _unknown(tags: list[str]) -> int:
    return sum(tag.startswith(("word", "noun", "name", "adj")) for tag in tags)


def _tags(words: list[str], language: str, opens: bool) -> list[str]:
    lexicon, sizes = _lexicon(language), _entry_sizes(language)
    stems, index = tuple(map(stem, words)), 0
    entries: list[tuple[str, str]] = []  # each with its last word
    unknown: list[int] = []
    while index < len(words):
        for size in sizes.get(stems[index : index + 2], (1,)):
            if index + size <= len(words) and (tags := lexicon.get(stems[index : index + size])) is not None:
                break
        else:
            tags = _unlisted(words, index, opens, entries[-1][1] if entries else "")
            if tags.startswith("word"):
                tags = _other_form(words[index].lower(), language, tags)
                unknown.append(len(entries))
        index += size
        if tags.startswith("n:") and stems[index : index + 1] in _IN_ORDER_TO and _ends_in_holding(entries):
            tags = tags.replace("n:", "need:")  # "hold two to win the medal" is not two medals
        entries.append((stems[index - 1], tags))
    for index in reversed(unknown):
        if entries[index][1].startswith("word") and _describes(entries, index):
            entries[index] = (entries[index][0], "adj")
    return " ".join(_with_nouns(entries) if unknown else [tags for _, tags in entries]).split()


def _ends_in_holding(entries: list[tuple[str, str]]) -> bool:
    return has_tags(" ".join(tags for _, tags in entries if tags), "(?:hold|enter)(?: least)?$")


@lru_cache(maxsize=2048)
def _other_form(word: str, language: str, unknown: str) -> str:
    """The tags of a known verb with another ending, or of a long word with a slip of the fingers."""
    lexicon, (endings, listed) = _lexicon(language), _ENDINGS[language]
    roots = [word.removesuffix(each) for each in endings if word[3:].endswith(each)]
    verbs = (lexicon.get((stem(root + each),)) for root in roots for each in listed)
    places = range(1, len(word) - 1) if len(word) > 5 else ()
    slips = [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in places]
    slips += [word[:at] + word[at] * (word[at] != word[at + 1]) * 2 + word[at + 1 :] for at in places]
    found: list[str | None] = [tags for tags in verbs if tags and ":" not in tags]
    found += [lexicon.get((stem(each),)) for each in slips]
    return next((tags for tags in found if tags is not None), unknown)


def _with_nouns(entries: list[tuple[str, str]]) -> Iterator[str]:
    """An unknown word is a `noun` where it follows a preposition, and so is not what the sentence does."""
    governed, before = False, ""
    for word, tags in entries:
        if tags.startswith("word"):
            like_a_verb = before in word_class("prepositions") and word.endswith(("ing", "er", "ir"))
            governed &= before != "to" and not like_a_verb
            tags = tags.replace("word", "noun") if governed else tags
        elif word in word_class("prepositions"):
            governed = True
        elif word not in word_class("articles") and word not in word_class("determiners") and tags != "adj":
            governed = False
        before = word
        yield tags


def _describes(entries: list[tuple[str, str]], index: int) -> bool:
    """Whether an unknown word is an adjective, as in "the swollen river" and "la rivière boueuse est"."""
    (word_before, before), (word_after, after) = (
        entries[at] if 0 <= at < len(entries) else ("", "") for at in (index - 1, index + 1)
    )
    if word_after in ("de", "du"):  # "ferme du Bois"
        name_follows = any(tags.startswith("name") for _, tags in entries[index + 2 : index + 4])
        return name_follows and word_before in ("and", "of", "the")
    ends_a_name = before.startswith("name") and not entries[index][0].endswith(("ing", "ed"))
    if ends_a_name and (not after or after.startswith(("medal", "win", "and", "is"))):
        return word_after in ("is", "are", "and", "win", "count")  # "Cider press is"
    leads = word_before in word_class("determiners") or before.startswith(("side", "n:", "elite", "word"))
    trails = before.startswith(_NOUNS) and word_after in ("est", "sont")
    return (leads and after.startswith(_NOUNS)) or trails


def _unlisted(words: list[str], index: int, opens: bool, tags_before: str) -> str:
    word, before = words[index], words[index - 1] if index else ""
    after_a_name = before.istitle() and tags_before.startswith(("name", "terrain"))
    if after_a_name and word.isdecimal() and int(word[:4]) > 12:
        return f"name:{word}"  # Hill 60
    if found := _HEX_OR_NUMBER.fullmatch(word):
        return f"{found.lastgroup}:{found[str(found.lastgroup)]}"
    if before.isdecimal() and word.strip() in ("-", "–", "to", "à", "through"):
        return "to"
    if opens and not index:  # "Repairing the bridge" and "Sabotage of it" name no place
        follows = words[1:3]
        before_article = follows[:1] and follows[0] in word_class("articles") and not follows[-1].istitle()
        if before_article or word.endswith(("ing", "ed", "ly")):
            word = word.lower()
    return f"{'name' if word[0].isupper() or word[0].isdecimal() else 'word'}:{stem(word.strip())}"


def with_numbers_read(tags: list[str]) -> str:
    """As one row, in which each number is tagged with what it counts."""
    row = " ".join(tags)
    present = tags_in(row)
    for cue, phrase, replacement in _rewrites():
        while cue <= present and (rewritten := tag_pattern(phrase).sub(replacement, row)) != row:
            row = " ".join(rewritten.split())
            present = tags_in(row)
    return row


@cache
def _rewrites() -> list[tuple[frozenset[str], str, str]]:
    return [(frozenset(cue.split()), phrase, new) for cue, phrase, new in grammar()["rewrites"]]
