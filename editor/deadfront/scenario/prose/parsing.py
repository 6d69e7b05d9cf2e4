"""Cuts a text's sentences into clauses. It looks at no scenario."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from deadfront.pieces.values import Side
from deadfront.scenario.prose.clauses import Clause, Matched, loose_match, match
from deadfront.scenario.prose.reading import MAX_SENTENCE, Sentence, read, unclaimed
from deadfront.scenario.prose.remarks import CITATION, has_pronoun, is_reason, is_remark, row_of, stems_in
from deadfront.scenario.prose.tagging import grammar, has_tags, plain_tags

# A few words before a colon are a mere title, unless they have this.
_NO_TITLE = r"(?!name|word|noun|adj|terrain|is|weather|sky|arrive|drop|mines|troop|rules|option:|sudden)\S+"
_SUBJECT = ("side", "nation", "terrain", "name", "part", "adj", "arm", "elite", "troop", "unit", "hex", "all")
_HAS_SUBJECT = "side|everyone|terrain|name|arm|troop|card|option|deck|air-pack"
# Details that alter the rule that they add to.
_ALTERS = "permanent|need|most|turn-start|put (?:this|hex|empty)|this ~ (?:edge|at)"
_MAX_SENTENCES = 300  # in one text; the rest is quoted unread


class Care(Enum):
    """A sentence is tried in each of these ways in turn."""

    EXACT = auto()  # every word has its place in a phrase
    REMARKS = auto()  # but for parts that give no rule
    LOOSE = auto()  # and for words that only describe, if the data has all that it says


class Cut(NamedTuple):
    parts: Sequence[str]
    reason: str = ""  # the tags of what led up to them


class Parsed(NamedTuple):
    sentence: Sentence
    clauses: tuple[Clause, ...] | None  # those that it gives or adds to; None if it is not understood
    row: str | None = None  # its tags, if it needed reading

    @property
    def is_story(self) -> bool:
        """Whether, in a briefing, it may be taken as no more than that."""
        return self.sentence.stock if self.row is None else not has_tags(self.row, grammar()["mechanics"])


@lru_cache(maxsize=512)
def parse(text: str) -> tuple[Parsed, ...]:
    parsed: list[Parsed] = []
    recent: list[Clause] = []
    for passage in read(text):
        introduced = False  # by words that are not understood, such as "From turn 5:"
        for sentence in passage.sentences:
            words = unclaimed(text, sentence)
            if len(parsed) >= _MAX_SENTENCES:
                return (*parsed, Parsed(Sentence((sentence.span[0], len(text)), (), False), None))
            if sentence.stock or len(words) > MAX_SENTENCE:
                parsed.append(Parsed(sentence, () if sentence.stock else None))
                continue
            # "The Axis takes 4 cards, and draws..." has lost its subject to the claim.
            sides = {claim.whose for claim in sentence.claims if isinstance(claim.whose, Side)}
            side = passage.side or (sides.pop() if len(sides) == 1 else None)
            citations, words = CITATION.findall(words), CITATION.sub(" ", words)
            clauses, row = _clauses(words, citations, side, recent), row_of(words, True)
            if clauses is None:
                if recent and has_tags(row, r"^(?:but|only|this (?:rules|only|not|may not))"):
                    recent[-1].doubtful = True
                introduced |= words.rstrip().endswith(":")
                recent.clear()
            for clause in clauses or ():
                clause.doubtful |= introduced
            parsed.append(Parsed(sentence, clauses, row))
    return tuple(parsed)


def _clauses(
    words: str, citations: list[str], side: Side | None, recent: list[Clause]
) -> tuple[Clause, ...] | None:
    """Adds to `recent`, and to the details of those there, only if the whole sentence is understood."""
    titles = {title: " ".join(plain_tags(title)) for title in map(str.lower, citations) if title}
    # An action that is cited is a rule of its own, where a terrain or a troop is on the map.
    for title, tags in titles.items():
        if has_tags(tags, "unplayed|word|noun|sky" if title.startswith("action") else "unplayed"):
            return None
    cited = " ".join(titles.values())
    tries = (_matches(cut, side, cited, recent, care) for care in Care for cut in _cuts(words, care))
    if (found := next(filter(None, tries), None)) is None:
        return None
    own = [clause for clause, _ in found if clause.rule]
    # What it cites and does not name may be a rule that it gives in other words, so the data must have it.
    named = " ".join([row_of(words, True), *(each.row for each in recent + own)]) if cited else ""
    kinds = [kind for kind in ("is", "option") if has_tags(cited, kind) and not has_tags(named, kind)]
    if unnamed := [tag for tag in cited.split() if tag.partition(":")[0] in kinds]:
        own.append(Clause("explained", " ".join(unnamed), frozenset(), side))
    recent += own
    for clause, head in found:
        if head and clause.row and not clause.rule:
            head.details.append(clause)
            head.doubtful |= clause.doubtful and clause.has(_ALTERS)
    return tuple(dict.fromkeys([head for clause, head in found if head and not clause.rule] + own))


def _matches(
    cut: Cut, side: Side | None, cited: str, recent: list[Clause], care: Care
) -> list[Matched] | None:
    heads, found, before = list(recent), [], cut.reason
    for index, part in enumerate(cut.parts):
        row = row_of(part, not index)
        # "The hills are rocky, so they..."
        if before and (has_pronoun(part) or not has_tags(row, _HAS_SUBJECT)):
            subject = takewhile(lambda tag: tag.startswith(_SUBJECT), before.split())
            row = " ".join([*subject, *(tag for tag in row.split() if tag != "this")])
        clause = Clause("", row, stems_in(part), side, cited)
        if heads and not side and clause.has("card|cards") and has_pronoun(part):
            clause.addressee = heads[-1].side
        each, before = match(clause, heads), ""
        if not each and care is not Care.EXACT and is_remark(part, row):
            each, before = (clause, None), row
        if not (each := each or (loose_match(clause, heads) if care is Care.LOOSE else None)):
            return None
        found.append(each)
        heads += [clause] * bool(clause.rule)
    return found


def _cuts(words: str, care: Care) -> Iterator[Cut]:
    yield Cut([words])
    title, colon, rest = words.partition(":")
    if colon and len(title.split()) <= 3 and not has_tags(row_of(title, True), _NO_TITLE):
        words = rest
        yield Cut([words])
    yield from map(Cut, _split(words))
    if care is Care.EXACT:
        return
    reason, *rule = re.split(grammar()["consequence"], words, maxsplit=1)
    # "The river is low and fordable"
    if not rule and not has_tags(row_of(words, True), "side|arm|troop|elite"):
        reason, *rule = re.split(r"\b(?:and|et)\b", words, maxsplit=1)
    if rule and rule[0].strip() and is_reason(reason, row := row_of(reason, True)):
        yield from (Cut(parts, row) for parts in (rule, *_split(rule[0])))


@lru_cache(maxsize=8)
def _split(words: str) -> list[tuple[str, ...]]:
    cuts = (
        tuple(part for part in re.split(joint, words) if part.strip(" .!")) for joint in grammar()["joints"]
    )
    return [parts for parts in dict.fromkeys(cuts) if len(parts) > 1]
