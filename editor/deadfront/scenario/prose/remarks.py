"""Words that give no rule: history, reasons, citations and the author's own remarks."""

import re
from functools import lru_cache
from itertools import dropwhile

from deadfront.scenario.prose.tagging import (
    grammar,
    has_tags,
    plain_tags,
    stem,
    tags_in,
    with_numbers_read,
    word_class,
)

CITATION = re.compile(
    r"\((?:(?:(?:see|voir|cf\.?) )?((?:actions?|troops?|troupes?|terrains?|nations?|swas?)"
    r" ?\d+[^()]*(?:\([^()]*\) ?)?)"
    r"|(?:see|voir|refer|cf)\b[^()]*|[^()]{0,25}\bp(?:age|p?\.?) ?\d+[^()]{0,25})\)",
    re.IGNORECASE,
)
_BRACKETED = re.compile(r"\([^()]*\)")
_NUMBERING = re.compile(r"^\d\d?\) ")
_PAST = re.compile(
    r"(?<!\bis )(?<!\bare )(?<!\bbe )(?<!\bnot )\b[a-z]{3,}ed (?:the|a|in|on|to|at|by|for)\b|\b19[34]\d\b"
    r"|\w\w(?<!r)(?:aient|èrent)\b|\b(?:a|ont) (?:pas )?\w+é\b"
)
_VAGUE = ("because", "word", "noun", "adj", "sky")


@lru_cache(maxsize=64)
def words_in(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


@lru_cache(maxsize=1024)
def stems_in(text: str) -> frozenset[str]:
    return frozenset(map(stem, words_in(text)))


def _if_it_matters(remark: re.Match[str]) -> str:
    """What is in brackets may be no more than a name or a description."""
    kinds = {tag.partition(":")[0] for tag in plain_tags(remark[0], opens=False)}
    vague = kinds & {"word", "noun", "past", "author"}
    return "" if vague and kinds <= {*grammar()["remarks"].split()} else remark[0]


@lru_cache(maxsize=2048)
def row_of(words: str, opens: bool) -> str:
    """Their tags, less the asides and the reasons that they give."""
    kept: list[str] = []
    words = _BRACKETED.sub(_if_it_matters, _NUMBERING.sub("", words))
    for index, part in enumerate(words.split(";")):
        tags = plain_tags(part, opens and not index)
        if "because" in tags:
            start = tags.index("because")
            # A reason that comes first ends at the last comma.
            rest = plain_tags(part.rpartition(",")[2], False) if not start and "," in part else []
            if not start and "," not in part and part[0].isupper():
                rest = list(dropwhile(lambda tag: tag.startswith(_VAGUE), tags))
            reason = with_numbers_read(tags[start : len(tags) - len(rest)])
            if not has_tags(reason, grammar()["limits"]):
                tags = tags[:start] + rest
        kept += tags
    return with_numbers_read(kept)


def _has_only(row: str, *kinds: str) -> bool:
    allowed = " ".join(grammar()[kind] for kind in kinds).split()
    return all(not tags_in(tag).isdisjoint(allowed) for tag in row.split())


def is_history(text: str, row: str) -> bool:
    """Or else it says what some pieces stand for."""
    if has_tags(row, grammar()["mechanics"]):
        return False
    words = words_in(text)
    if len(parts := re.split(grammar()["consequence"] + "|;", text)) > 1:  # a rule may follow from it
        return all(is_remark(part, row_of(part, False)) for part in parts if part.strip(" ."))
    if not word_class("represents").isdisjoint(words) and _has_only(row, "remarks", "things"):
        return True
    return bool(has_tags(row, "past") or _PAST.search(text)) and word_class("present").isdisjoint(words)


def is_remark(text: str, row: str) -> bool:
    """A statement that speaks of nothing on the board, or in which the author speaks of making it."""
    words = words_in(text)
    if not words or words[0] in word_class("circumstances") - {"in", "en"}:
        return False
    if is_history(text, row):
        return not has_tags(row, "if|only|until|but|while")
    if has_tags(row, "author"):
        return _has_only(row, "remarks", "asides") and not has_tags(row, "not ~ move|not move")
    # Without such a verb it may be in a language of which we know no word.
    if words[0] in word_class("pronouns") or word_class("verbs").isdisjoint(words):
        return False
    if has_tags(row, "^(?:side|troop:resistance) ~ (?:sky|part)|^(?:side|troop:resistance) (?:sky|part)"):
        return _has_only(row, "remarks", "things") and not has_tags(row, "unit|arm|terrain|word")
    return _has_only(row, "remarks") and not has_tags(row, "unit|elite|side|this|^name")


def is_reason(text: str, row: str) -> bool:
    """For what leads up to a rule, as in "The river is low, so..." It may describe, but not limit."""
    words = words_in(text)
    if words and words[0] in word_class("circumstances"):
        return is_history(text, row) and not has_tags(row, "if|only|until|but|while")
    return is_history(text, row) or (_has_only(row, "remarks", "things") and has_tags(row, "word|sky"))


def has_pronoun(text: str) -> bool:
    return not word_class("pronouns").isdisjoint(words_in(text))
