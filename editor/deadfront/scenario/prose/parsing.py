"""Cuts a text's sentences into clauses. It looks at no scenario."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from deadfront.pieces.values import Side
from deadfront.scenario.prose.clauses import Clause, Match, loose_match, match
from deadfront.scenario.prose.reading import MAX_SENTENCE, Sentence, read, unclaimed
from deadfront.scenario.prose.remarks import (
    CITATION,
    has_pronoun,
    is_history,
    is_reason,
    is_remark,
    row_of,
    words_in,
)
from deadfront.scenario.prose.tagging import grammar, has_tags, plain_tags, stem

# Where a sentence that is no one phrase is cut, to see whether each part is: the surest places first.
_JOINTS = (
    r"[;:]|=>| [-–—] |—",
    r"[;:(),]|=>| [-–—] |—",
    r"[;:(),]|=>| [-–—] |—|\b(?:and|et|while|whereas|tandis que|so(?! long)|(?=but |mais |which |qui ))\b",
)
_SO = (
    r":|=>| [-–—] |—|\b(?:so(?! long)|therefore|hence|thus|which means|meaning|si bien que|c.est pourquoi)\b"
)
# A few words before a colon are a mere title, unless they have this.
_NO_TITLE = r"(?!name|word|noun|adj|terrain|is|weather|sky|arrive|drop|mines|troop|rules|option:|sudden)\S+"
_SUBJECT = ("side", "nation", "terrain", "name", "part", "adj", "arm", "elite", "troop", "unit", "hex", "all")
_HAS_SUBJECT = "side|everyone|terrain|name|arm|troop|card|option|deck|air-pack"
_MAX_SENTENCES = 300  # in one text; the rest is quoted unread


class Parsed(NamedTuple):
    sentence: Sentence
    side: Side | None
    clauses: tuple[Clause, ...] | None  # those that it gives or adds to; None if it is not understood
    story: bool = False  # in a briefing, it may be taken as no more than that


@lru_cache(maxsize=512)
def parse(text: str) -> tuple[Parsed, ...]:
    parsed: list[Parsed] = []
    recent: list[Clause] = []
    for passage in read(text):
        introduced = False  # by words that are not understood, such as "From turn 5:"
        for sentence in passage.sentences:
            words = unclaimed(text, sentence)
            if len(parsed) >= _MAX_SENTENCES:
                return (*parsed, Parsed(Sentence((sentence.span[0], len(text)), (), False), None, None))
            if len(words) > MAX_SENTENCE:
                parsed.append(Parsed(sentence, passage.side, None))
                continue
            # "The Axis takes 4 cards, and draws..." has lost its subject to the claim.
            sides = [each for each in Side if any(claim.whose == each for claim in sentence.claims)]
            side = passage.side or (sides[0] if len(sides) == 1 else None)
            citations, words = CITATION.findall(words), CITATION.sub(" ", words)
            clauses = () if sentence.stock else _clauses(words, citations, side, recent)
            row = "" if sentence.stock else row_of(words, True)
            story = sentence.stock or not has_tags(row, grammar()["mechanics"])
            if clauses is None and is_history(words, row):
                clauses = ()
            if clauses is None:
                if recent and has_tags(row, r"^(?:but|only|this (?:rules|only|not|may not))"):
                    recent[-1].doubtful = True
                introduced |= words.rstrip().endswith(":")
                recent.clear()
            for clause in clauses or ():
                clause.doubtful |= introduced
            parsed.append(Parsed(sentence, passage.side, clauses, story))
    return tuple(parsed)


def _clauses(
    words: str, citations: list[str], side: Side | None, recent: list[Clause]
) -> tuple[Clause, ...] | None:
    """Adds to `recent`, and to the details of those there, only if the whole sentence is understood."""
    titles = {title: " ".join(plain_tags(title)) for title in map(str.lower, citations) if title}
    cited = " ".join(titles.values())
    # An action that is cited is a rule of its own, where a terrain or a troop is on the map.
    if has_tags(cited, "unplayed") or any(
        title.startswith("action") and has_tags(tags, "word|noun|sky") for title, tags in titles.items()
    ):
        return None
    # What it cites and does not name may be a rule that it gives in other words.
    named = " ".join([row_of(words, True), *(each.row for each in recent)]) if cited else ""
    kinds = [kind for kind in ("is", "option") if has_tags(cited, kind) and not has_tags(named, kind)]
    unnamed = " ".join(tag for tag in cited.split() if tag.partition(":")[0] in kinds)
    for loosely in (False, True):
        for subject, parts in _cuts(words, loosely):
            found = _matches(parts, Clause("", subject, frozenset(), side, cited), recent, loosely)
            if found is None:
                continue
            own = [clause for clause, _ in found if clause.rule]
            own += [Clause("explained", unnamed, frozenset(), side)] * bool(unnamed)
            recent += own
            for clause, head in found:
                if head and clause.row and not clause.rule:
                    head.details.append(clause)
                    head.doubtful |= clause.doubtful and clause.has("permanent|need|most")
            return tuple(dict.fromkeys([head for clause, head in found if head and not clause.rule] + own))
    return None


def _matches(parts: list[str], context: Clause, recent: list[Clause], loosely: bool) -> list[Match] | None:
    heads, found = list(recent), []
    for index, part in enumerate(parts):
        row, side = row_of(part, not index), context.addressee
        if context.row and not index and (has_pronoun(part) or not has_tags(row, _HAS_SUBJECT)):
            row = " ".join(tag for tag in f"{context.row} {row}".split() if tag != "this")
        if heads and has_tags(row, "card") and has_pronoun(part):
            side = side or heads[-1].side
        clause = Clause("", row, context.stems.union(map(stem, words_in(part))), side, context.cited)
        each = match(clause, heads)
        if not each and loosely:
            each = (clause, None) if is_remark(part, row) else loose_match(clause, heads)
        if not each:
            return None
        found.append(each)
        heads += [clause] * bool(clause.rule)
    return found


def _cuts(words: str, loosely: bool) -> Iterator[tuple[str, list[str]]]:
    """The ways to take it in parts, each with the tags for which a pronoun in the first stands."""
    yield "", [words]
    title, colon, rest = words.partition(":")
    if colon and len(title.split()) <= 3 and not has_tags(row_of(title, True), _NO_TITLE):
        words = rest
        yield "", [words]
    yield from (("", parts) for parts in _split(words))
    reason, *rule = re.split(_SO, words, maxsplit=1) if loosely else [words]
    if (
        loosely and not rule and not has_tags(row_of(words, True), "side|arm|troop|elite")
    ):  # "It is low and fordable"
        reason, *rule = re.split(r"\b(?:and|et)\b", words, maxsplit=1)
    if rule and rule[0].strip() and is_reason(reason, row_of(reason, True)):
        subject = " ".join(takewhile(lambda tag: tag.startswith(_SUBJECT), row_of(reason, True).split()))
        yield from ((subject, parts) for parts in (rule, *_split(rule[0])))


def _split(words: str) -> Iterator[list[str]]:
    count = 1
    for joint in _JOINTS:
        if len(parts := [part for part in re.split(joint, words) if part.strip(" .!")]) > count:
            count = len(parts)
            yield parts
