"""Holds what the texts say of the settings against the data, and changes either to suit the other."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from deadfront.pieces.dice import faces
from deadfront.pieces.undead import LIMITS
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.aid import undead_kinds
from deadfront.scenario.model import SPECIAL_START, Scenario
from deadfront.scenario.prose.phrases import words_for
from deadfront.scenario.prose.reading import FIELDS, UNDEAD_SETTINGS, Claim, Sentence, Span, read
from deadfront.scenario.prose.splicing import Splice, spliced


class Statement(NamedTuple):
    """A claim, and where it is made."""

    language: str
    field: str
    text: str
    sentence: Sentence
    claim: Claim

    @property
    def quote(self) -> str:
        return " ".join(self.text[slice(*self.sentence.span)].split())

    def splice(self, span: Span, words: str) -> Splice:
        return Splice(self.language, self.field, span, words)


def statements_in(language: str, field: str, text: str) -> Iterator[Statement]:
    for passage in read(text):
        for sentence in passage.sentences:
            for claim in sentence.claims:
                yield Statement(language, field, text, sentence, claim)


def statements(scenario: Scenario) -> Iterator[Statement]:
    for language, texts in scenario.texts.items():
        for field in FIELDS:
            yield from statements_in(language, field, getattr(texts, field))


def sides_meant(scenario: Scenario, claim: Claim) -> list[Side]:
    """A bare "6 medals" is for both. A hand for nobody in particular is for whoever has such a hand."""
    if isinstance(claim.whose, Side):
        return [claim.whose]
    if claim.whose or claim.setting == "medals":
        return list(Side)
    fitting = [side for side in Side if army_value(scenario, side, claim.setting) == claim.value]
    return fitting or list(Side)


def army_value(scenario: Scenario, side: Side, setting: str) -> int:
    army = scenario.army(side)
    return max(army.full_hand or 0, army.cards) if setting == "full_hand" else int(getattr(army, setting))


def kind_meant(scenario: Scenario, claim: Claim) -> str:
    """Where the only zombies are Japanese, "zombies" means those."""
    return "gas" if claim.whose == "zombie" and undead_kinds(scenario) == ["gas"] else str(claim.whose)


def undead_value(scenario: Scenario, claim: Claim) -> Any:
    """What the claim would make the number."""
    if not claim.adds:
        return claim.value
    return faces(claim.value + scenario.undead.value(kind_meant(scenario, claim), claim.setting))


def grows_in_text_only(scenario: Scenario, statement: Statement) -> bool:
    """Whether it is a starting hand that the text lets grow to the data's: that says more, not otherwise."""
    claim = statement.claim
    if claim.setting != "cards" or claim.value >= _full_hands(statement.text).get(claim.whose, 0):
        return False
    return not any(scenario.army(side).full_hand for side in sides_meant(scenario, claim))


@lru_cache(maxsize=64)
def _full_hands(text: str) -> dict[str | None, int]:
    claims = (each.claim for each in statements_in("", "", text))
    return {claim.whose: claim.value for claim in claims if claim.setting == "full_hand"}


def agrees(scenario: Scenario, statement: Statement) -> bool | None:
    """None if the data has nothing to say to it."""
    claim = statement.claim
    if claim.setting in UNDEAD_SETTINGS:
        if (kind := kind_meant(scenario, claim)) not in undead_kinds(scenario):
            return None
        return bool(scenario.undead.value(kind, claim.setting) == undead_value(scenario, claim))
    if claim.setting == "first":
        return None if scenario.first == SPECIAL_START else scenario.first == claim.value
    if {army_value(scenario, side, claim.setting) for side in sides_meant(scenario, claim)} == {claim.value}:
        return True
    # A hand that only the text lets grow is a rule that the data lacks.
    if claim.setting == "full_hand" and isinstance(claim.whose, Side):
        army = scenario.army(claim.whose)
        return None if not army.full_hand and army.cards < claim.value else False
    return None if grows_in_text_only(scenario, statement) else False


def adopted(scenario: Scenario, statement: Statement) -> Scenario | None:
    """With the data as the text has it; None if no scenario may have that."""
    claim, after = statement.claim, scenario
    if claim.setting in UNDEAD_SETTINGS:
        value = undead_value(scenario, claim)
        least, most = LIMITS[claim.setting]
        if not least <= (len(value) if isinstance(value, tuple) else value) <= most:
            return None
        after = edits.update_undead(scenario, kind_meant(scenario, claim), **{claim.setting: value})
    elif claim.setting == "first":
        after = replace(scenario, first=claim.value)
    else:
        for side in sides_meant(scenario, claim):
            changes = {claim.setting: claim.value}
            if claim.setting == "full_hand" and claim.value <= scenario.army(side).cards:
                changes = {"cards": claim.value, "full_hand": None}
            after = edits.update_army(after, side, **changes)
    return with_texts_in_step(scenario, after)


def reworded(scenario: Scenario, statement: Statement, sides: list[Side] | None = None) -> list[Splice]:
    """What makes the text say as the data does."""
    claim = statement.claim
    if claim.setting == "first":
        return _first_player(scenario, statement)
    if claim.setting in UNDEAD_SETTINGS:
        value = scenario.undead.value(kind_meant(scenario, claim), claim.setting)
        if not isinstance(value, tuple):
            return _figure(statement, value)
        names = words_for(claim.language, "faces")
        *first, last = (names[face] for face in value or ["none"])
        shown = f"{', '.join(first)} {names['and']} {last}" if first else last
        return [statement.splice(claim.span, words_for(claim.language, claim.setting).format(faces=shown))]
    values = {
        side: army_value(scenario, side, claim.setting) for side in sides or sides_meant(scenario, claim)
    }
    if len({*values.values()}) == 1 or claim.setting == "full_hand":
        return _figure(statement, max(values.values()))
    words = words_for(_language_of(statement), claim.setting).format_map(values)
    return [statement.splice(claim.span, words)]


def _language_of(statement: Statement) -> str:
    """A bare figure and its noun match in the first language that is tried, so the noun decides."""
    noun = statement.text[slice(*statement.claim.noun or (0, 0))].lower()
    return "de" if noun.startswith(("sieg", "k", "b")) else "fr" if noun.startswith(("mé", "cart")) else "en"


def _figure(statement: Statement, number: int) -> list[Splice]:
    claim = statement.claim
    splices = [statement.splice(claim.figure, str(number))] if claim.figure else []
    if claim.noun and _language_of(statement) != "de":
        singular = re.sub("[sS]$", "", statement.text[slice(*claim.noun)])
        if (number == 1) != (claim.value == 1):
            splices.append(statement.splice(claim.noun, singular + "s" * (number != 1)))
    return splices


def _first_player(scenario: Scenario, statement: Statement) -> list[Splice]:
    """ "You move first" goes to the other player's passage, if there is one."""
    claim, text = statement.claim, statement.text
    if not claim.addressed and scenario.first in tuple(Side):
        words = words_for(claim.language, "first")[scenario.first]
        opens = claim.span[0] == statement.sentence.span[0]
        return [statement.splice(claim.span, words[0].upper() + words[1:] if opens else words)]
    alone = statement.sentence.stock and len(statement.sentence.claims) == 1
    start, end = statement.sentence.span if alone else claim.span
    gap = re.search(r"\r?\n?[^\S\n]*[-–•*]?[^\S\n]*\Z", text[max(start - 20, 0) : start])
    lead = gap[0] if gap else ""
    splices = [statement.splice((start - len(lead), end), "")]
    for passage in read(text):
        if passage.side == scenario.first and passage.side:
            last = passage.sentences[-1].span[1] if passage.sentences else passage.heading[1]
            line = (lead if "\n" in lead else "\n") + words_for(claim.language, "you_first")
            return [*splices, statement.splice((last, last), line)]
    return splices


def with_texts_in_step(before: Scenario, after: Scenario) -> Scenario:
    """After an edit to the settings, each sentence that stated the old one states the new."""

    def settings(scenario: Scenario) -> object:
        return scenario.allies, scenario.axis, scenario.first, scenario.undead

    if settings(before) == settings(after) or before.texts != after.texts:
        return after
    splices = [
        splice
        for each in statements(before)
        # How a hand grows is told in too many words for one figure to mend.
        if each.claim.setting != "full_hand" and agrees(before, each) and agrees(after, each) is False
        for splice in reworded(after, each, None if each.claim.whose else sides_meant(before, each.claim))
    ]
    return spliced(after, splices)
