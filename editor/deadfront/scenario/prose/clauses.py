"""A part of a sentence, and the phrase of rule_phrases.toml that it is. It looks at no scenario."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from deadfront.pieces.values import Side
from deadfront.scenario.prose.tagging import grammar, has_tags, tags_in
from deadfront.scenario.prose.usual_rules import explains, topics_in

_LOOK_BACK = 3  # clauses
_SIDES = {side.value: side for side in Side}


class Phrase(NamedTuple):
    needs: list[str]
    allows: frozenset[str]
    rule: str = ""
    after: str = ""
    same: str = ""
    unless: str = ""
    means: str = ""
    takes: str = ""
    loose: bool = False


@lru_cache(maxsize=1024)
def _values(row: str) -> dict[str, list[str]]:
    values = defaultdict(list)
    for kind, _, value in (tag.partition(":") for tag in row.split() if ":" in tag):
        values[kind].append(value)
    return values


@dataclass(eq=False)
class Clause:
    """A phrase as one sentence has it, with what later ones add."""

    rule: str
    row: str  # of tags
    stems: frozenset[str]  # of its words, to find labels by
    addressee: Side | None  # of the heading that it is under
    cited: str = ""  # the tags of a rule that it names in brackets
    details: list["Clause"] = field(default_factory=list)
    doubtful: bool = False  # words that are not understood may limit it, so it enters no rule

    def has(self, phrase: str) -> bool:
        return has_tags(self.row, phrase)

    def values(self, tag: str) -> list[str]:
        return list(_values(self.row).get(tag, ()))

    def numbers(self, *tags: str) -> list[int]:
        return [int(each) for tag in tags for each in self.values(tag) if each.isdecimal()]

    def number(self, *tags: str) -> int | None:
        return next(iter(self.numbers(*tags)), None)

    @property
    def sides(self) -> list[Side]:
        return [_SIDES[each] for each in dict.fromkeys(self.values("side")) if each in _SIDES]

    @property
    def side(self) -> Side | None:
        """The only one that it names, or else the one addressed."""
        sides = self.sides
        return self.addressee if not sides else sides[0] if len(sides) == 1 else None

    def whole(self) -> "Clause":
        """With the tags of its details."""
        row = " ".join(each.row for each in (self, *self.details) if not each.has("aside"))
        return Clause(self.rule, row, self.stems, self.addressee, self.cited)


Matched = tuple[Clause, Clause | None]  # a clause with its rule filled in, and the one that it adds to


@cache
def _phrases() -> list[Phrase]:
    free = grammar()["free"].split()
    return [
        Phrase(**each | {"allows": frozenset(each["allows"].split() + free)}) for each in grammar()["phrase"]
    ]


@cache
def _allowed_by() -> dict[str, set[int]]:
    """The indices of the phrases that allow each tag."""
    indices = defaultdict(set)
    for index, phrase in enumerate(_phrases()):
        for tag in phrase.allows:
            indices[tag].add(index)
    return {**indices, "noun": indices["word"]}


@lru_cache(maxsize=2048)
def _allowing(tag: str) -> set[int]:
    return set().union(*(_allowed_by().get(form, ()) for form in tags_in(tag)))


def _fitting(row: str, tags: list[str]) -> Iterator[Phrase]:
    phrases = _phrases()
    allowing = set.intersection(*map(_allowing, tags)) if tags else range(len(phrases))
    for phrase in map(phrases.__getitem__, sorted(allowing)):
        if all(has_tags(row, need) for need in phrase.needs) and not has_tags(row, phrase.unless):
            yield phrase


def match(clause: Clause, recent: list[Clause]) -> Matched | None:
    """A phrase that has a place for its every word, or a printed rule of what was just named."""
    recent = recent[::-1][:_LOOK_BACK]
    exact = (each for each in _fitting(clause.row, clause.row.split()) if not each.loose)
    if found := _first(exact, clause, recent):
        return found
    for head in (None, *recent):
        if explains(clause.row, topics_in(f"{head.row} {head.cited}" if head else "")):
            clause.row = ""  # it adds nothing to the rule
            return clause, head
    return None


def loose_match(clause: Clause, recent: list[Clause]) -> Matched | None:
    """For words that may say no more than the data does, which its reader must then find to be so."""
    clause.doubtful, recent = True, recent[::-1][:_LOOK_BACK]
    if explains(clause.row, topics_in(f"{clause.row} {clause.cited}") - {"is:impassable"}):
        clause.rule = "explained"
        return clause, None
    for head in recent:
        own = {each for each in topics_in(clause.row) if each.startswith("terrain:")}
        if explains(clause.row, topics_in(f"{head.row} {head.cited}") | own):
            clause.row = ""
            return clause, head
    describing = grammar()["describing"].split()
    others = [tag for tag in clause.row.split() if tags_in(tag).isdisjoint(describing)]
    known = [tag for tag in others if not tag.startswith("word")]
    one_among_many = len(others) - len(known) == 1 and len(clause.row.split()) > 3  # a strange word
    if one_among_many and not clause.has("(?:may|must|not) word"):
        others = known
    return _first((each for each in _fitting(clause.row, others) if each.rule or each.after), clause, recent)


def _first(phrases: Iterator[Phrase], clause: Clause, recent: list[Clause]) -> Matched | None:
    for phrase in phrases:
        head = next((each for each in recent if _adds_to(each, phrase, clause)), None)
        if head or not phrase.after:
            clause.rule, clause.row = phrase.rule, f"{clause.row} {phrase.means}".strip()
            if head and phrase.takes:
                lacking = {*phrase.takes.split()} - tags_in(clause.row)
                lacking -= {"everyone"} if clause.sides else set()
                taken = (tag for tag in head.whole().row.split() if tag.partition(":")[0] in lacking)
                clause.row = " ".join([clause.row, *taken])
            if phrase.means == "temporary":  # "it continues to count as long as..."
                clause.row = clause.row.replace("permanent ", "")  # not translated
            return clause, head
    return None


def _adds_to(head: Clause, phrase: Phrase, clause: Clause) -> bool:
    if not phrase.after or not re.search(rf"\b(?:{phrase.after})", f"{head.rule} {head.row} {head.cited}"):
        return False
    # Any named place may be called a town, and anybody's medal may be told of one side.
    known = {*head.row.split(), *([] if head.sides else ["side:allies", "side:axis"])}
    known |= {"terrain:town"} if head.has("name|at") or not head.has("terrain") else set()
    return all(tag in known for tag in clause.row.split() if tag.partition(":")[0] in phrase.same.split())
