"""Hex names in the texts: where they are, and how they follow a hex that moves."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.board.layout import Board
from deadfront.scenario.model import HEX_NAME, Scenario
from deadfront.scenario.prose.phrases import pattern
from deadfront.scenario.prose.reading import FIELDS, Span
from deadfront.scenario.prose.splicing import Splice, spliced
from deadfront.scenario.references import HexMap

_CONTEXT = 40  # characters shown on either side
_BETWEEN_NAMES = r",? ?(?:(?:and|or|to|et|ou|à|-|–|/) ?)?"
_VEHICLE = r" (?:tanks?|half-?tracks?|guns?|rifles?|(?-i:[A-Z][a-z]))"


class Mention(NamedTuple):
    span: Span
    place: Hex
    sure: bool  # "M3" may be a tank


class Renaming(NamedTuple):
    splice: Splice
    before: str  # the words around the name
    old: str
    after: str
    sure: bool


@lru_cache(maxsize=512)
def mentions(text: str, board: Board) -> tuple[Mention, ...]:
    found: list[Mention] = []
    for name in HEX_NAME.finditer(text):
        if place := board.find(name[0]):
            lead = text[max(name.start() - 20, 0) : name.start()]
            in_list = found and pattern(_BETWEEN_NAMES).fullmatch(text, found[-1].span[1], name.start())
            sure = found[-1].sure if in_list else name[0].islower() or pattern(r"{before_hex}\Z").search(lead)
            vehicle = pattern(_VEHICLE).match(text, name.end())
            found.append(Mention(name.span(), place, bool(sure) and not vehicle))
    return tuple(found)


def renamings(scenario: Scenario, hex_map: HexMap, board: Board) -> Iterator[Renaming]:
    """What would change if the names in the texts followed their hexes, onto the same board or a new one."""
    for language, texts in scenario.texts.items():
        for field in ("subtitle", "history", *FIELDS):
            text = getattr(texts, field)
            for (start, end), place, sure in mentions(text, scenario.board):
                if (new := hex_map(place)) and board.find(text[start:end]) != new:
                    before = text[max(start - _CONTEXT, 0) : start].rpartition("\n")[2]
                    after = text[end : end + _CONTEXT].partition("\n")[0]
                    before = "…" * (len(before) == _CONTEXT) + before
                    after += "…" * (len(after) == _CONTEXT)
                    splice = Splice(language, field, (start, end), board.name(new))
                    yield Renaming(splice, before, text[start:end], after, sure)


def renamed(scenario: Scenario, chosen: Iterable[Renaming]) -> Scenario:
    return spliced(scenario, [each.splice for each in chosen])
