"""Matches a text's sentences with the phrases of rule_phrases.toml. It looks at no scenario."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from deadfront.pieces.values import Side
from deadfront.scenario.prose.reading import MAX_SENTENCE, Sentence, read, unclaimed
from deadfront.scenario.prose.tagging import (
    grammar,
    has_tags,
    plain_tags,
    stem,
    tags_in,
    with_numbers_read,
)

_CITATION = re.compile(
    r"\((?:((?:actions?|troops?|troupes?|terrains?|nations?|swas?) ?\d+[^()]*)"
    r"|(?:see|voir|refer|cf)\b[^()]*|[^()]{0,25}\bp(?:age|p?\.) ?\d+[^()]{0,25})\)",
    re.IGNORECASE,
)
_REMARK = re.compile(r"\([^()]*\)")
_NUMBERING = re.compile(r"^\d\d?\) ")
# Where a sentence that is no one phrase is cut, to see whether each part is: the surest places first.
_JOINTS = (
    re.compile(r"[;:]"),
    re.compile(r"[;:(),]"),
    re.compile(r"[;:(),]|\b(?:and|et|while|whereas|tandis que)\b"),
)
_PAST = re.compile(
    r"(?<!\bis )(?<!\bare )(?<!\bbe )(?<!\bnot )\b[a-z]{3,}ed (?:the|a|in|on|to|at|by|for)\b|\b19[34]\d\b"
)
_PRESENT = re.compile(
    r"\b(?:is|are|may|can|cannot|must|will|est|sont|peu[tv]\w*|doi[tv]\w*)\b", re.IGNORECASE
)
# A few words before a colon are a mere title, unless they have this.
_NO_TITLE = r"(?!name|word|adj|terrain|is|weather|arrive|drop|mines|troop|rules|option|sudden)\S+"
_LOOK_BACK = 3  # clauses
_MAX_SENTENCES = 300  # in one text; the rest is quoted unread


class Phrase(NamedTuple):
    needs: list[str]
    allows: frozenset[str]
    rule: str = ""
    after: str = ""
    same: str = ""
    unless: str = ""
    means: str = ""


@dataclass(eq=False)
class Clause:
    """A phrase as one sentence has it, with what later ones add."""

    rule: str
    row: str  # of tags
    stems: frozenset[str]  # of its words, to find labels by
    addressee: Side | None  # of the heading that it is under
    cited: str = ""  # the tags of a rule that it names in brackets
    details: list["Clause"] = field(default_factory=list)
    doubtful: bool = False  # a sentence that is not understood may limit it

    def has(self, phrase: str) -> bool:
        return has_tags(self.row, phrase)

    def values(self, tag: str) -> list[str]:
        return [each[len(tag) + 1 :] for each in self.row.split() if each.startswith(tag + ":")]

    def number(self, tag: str) -> int | None:
        return next((int(each) for each in self.values(tag) if each.isdecimal()), None)

    @property
    def sides(self) -> list[Side]:
        return [Side(each) for each in dict.fromkeys(self.values("side")) if each in tuple(Side)]

    @property
    def side(self) -> Side | None:
        """The only one that it names, or else the one addressed."""
        return self.addressee if not self.sides else self.sides[0] if len(self.sides) == 1 else None

    def whole(self) -> "Clause":
        """With the tags of its details."""
        row = " ".join(each.row for each in (self, *self.details) if not each.has("aside"))
        return Clause(self.rule, row, self.stems, self.addressee, self.cited)


class Parsed(NamedTuple):
    sentence: Sentence
    side: Side | None
    clauses: tuple[Clause, ...] | None  # those that it gives or adds to; None if it is not understood
    story: bool = False  # in a briefing, it may be taken as no more than that


@cache
def _phrases() -> list[Phrase]:
    free = grammar()["free"].split()
    return [
        Phrase(**each | {"allows": frozenset(each["allows"].split() + free)}) for each in grammar()["phrase"]
    ]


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
            clauses = () if sentence.stock else _clauses(words, passage.side, recent)
            row = "" if sentence.stock else _row(words, True)
            story = sentence.stock or not has_tags(row, grammar()["mechanics"])
            if clauses is None and story and _is_history(words, row):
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


def _is_history(words: str, row: str) -> bool:
    told = has_tags(row, "past") or _PAST.search(words)
    return bool(told and not _PRESENT.search(words)) or bool(
        re.match(r"(?:They|It|Th\w+) represents? ", words)
    )


def _if_it_matters(remark: re.Match[str]) -> str:
    """What is in brackets may be no more than a name or a description."""
    kinds = {tag.partition(":")[0] for tag in plain_tags(remark[0], opens=False)}
    return "" if kinds & {"word", "past"} and kinds <= {*grammar()["remarks"].split()} else remark[0]


@lru_cache(maxsize=2048)
def _row(words: str, opens: bool) -> str:
    """Less its citations, and the reasons that it gives."""
    kept: list[str] = []
    words = _REMARK.sub(_if_it_matters, _CITATION.sub(" ", _NUMBERING.sub("", words)))
    for index, part in enumerate(words.split(";")):
        tags = plain_tags(part, opens and not index)
        if "because" in tags:
            start = tags.index("because")
            # A reason that comes first ends at the last comma.
            rest = plain_tags(part.rpartition(",")[2], False) if not start and "," in part else []
            reason = with_numbers_read(tags[start : len(tags) - len(rest)])
            if not has_tags(reason, grammar()["limits"]):
                tags = tags[:start] + rest
        kept += tags
    return with_numbers_read(kept)


def _clauses(words: str, side: Side | None, recent: list[Clause]) -> tuple[Clause, ...] | None:
    """Adds to `recent`, and to the details of those there, only if the whole sentence is understood."""
    titles = [title.lower() for title in _CITATION.findall(words)]
    cited = " ".join(tag for title in titles for tag in plain_tags(title))
    # An action that is cited is a rule of its own, where a terrain or a troop is on the map.
    if "unplayed" in cited or any(
        title.startswith("action") and "word:" in " ".join(plain_tags(title)) for title in titles
    ):
        return None
    if any(has_tags(cited, kind) and not has_tags(_row(words, True), kind) for kind in ("is", "option")):
        return None
    for parts in _cuts(_CITATION.sub(" ", words)):
        heads, found = list(recent), []
        for index, part in enumerate(parts):
            stems = frozenset(map(stem, re.findall(r"\w+", part)))
            match = _match(Clause("", _row(part, not index), stems, side, cited), heads)
            if match is None:
                break
            found.append(match)
            heads += [match[0]] * bool(match[0].rule)
        else:
            recent[:] = heads
            for clause, head in found:
                if head and not clause.rule:
                    head.details.append(clause)
            return tuple(
                dict.fromkeys(own for clause, head in found if (own := clause if clause.rule else head))
            )
    return None


def _cuts(words: str) -> Iterator[list[str]]:
    yield [words]
    title, colon, rest = words.partition(":")
    if colon and len(title.split()) <= 3 and not has_tags(_row(title, True), _NO_TITLE):
        words = rest
        yield [words]
    for joint in _JOINTS:
        if len(parts := [part for part in joint.split(words) if part.strip(" .!")]) > 1:
            yield parts


def _fitting(row: str) -> Iterator[Phrase]:
    phrases = _phrases()
    for index in sorted(set(range(len(phrases))).intersection(*map(_allowing, row.split()))):
        phrase = phrases[index]
        if all(has_tags(row, need) for need in phrase.needs) and not has_tags(row, phrase.unless):
            yield phrase


@lru_cache(maxsize=2048)
def _allowing(tag: str) -> set[int]:
    """The indices of the phrases that allow it."""
    forms = tags_in(tag)
    return {index for index, each in enumerate(_phrases()) if not forms.isdisjoint(each.allows)}


def _match(clause: Clause, recent: list[Clause]) -> tuple[Clause, Clause | None] | None:
    """With its rule filled in, and the clause that it adds to."""
    for phrase in _fitting(clause.row):
        head = next((each for each in recent[::-1][:_LOOK_BACK] if _adds_to(each, phrase, clause)), None)
        if head or not phrase.after:
            clause.rule, clause.row = phrase.rule, f"{clause.row} {phrase.means}".strip()
            if phrase.means == "temporary":  # "it continues to count as long as..."
                clause.row = clause.row.replace("permanent ", "")  # not translated
            return clause, head
    return None


def _adds_to(head: Clause, phrase: Phrase, clause: Clause) -> bool:
    if not phrase.after or not re.search(rf"\b(?:{phrase.after})", f"{head.rule} {head.row} {head.cited}"):
        return False
    # Any named place may be called a town, and anybody's medal may be told of one side.
    known = {*head.row.split(), "terrain:town", *([] if head.sides else ["side:allies", "side:axis"])}
    return all(tag in known for tag in clause.row.split() if tag.partition(":")[0] in phrase.same.split())
