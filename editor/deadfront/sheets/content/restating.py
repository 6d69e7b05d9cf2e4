"""Squares an author's briefing and victory text with the data, from which a sheet prints the same figures.

A stock line is dropped only if the data says the very same. Any other is printed as written.
"""

import re
from typing import NamedTuple

from deadfront.pieces.values import Side
from deadfront.scenario.model import Scenario
from deadfront.sheets.content.story import tidy

_PLAYER = r"(?:(?-i:[A-Z(])[\w.)-]* ){1,3}player ?(?:[\[(][^])]{0,100}[])])? ?:?|allies:|axis:"
_HEADING = re.compile(rf"{_PLAYER}|joueur [^:\n]{{1,60}}(?::|$)|\w{{1,20}} ?spieler ?:", re.I)
_STOCK_ORDER = re.compile(r"[ -]*(?:(?:take )?\d+ (?:command )?cards?[.,]?)? ?(?:you move first\.?)?", re.I)
_CARDS = re.compile(r"\b(\d\d?) (?:command )?(?:cards?|cartes?|(?:kommando)?karten?)\b", re.I)
_MOVES_FIRST = re.compile(r"(?:^|[-.,:] )(?:you move first|vous jouez en premier|sie beginnen)", re.I)
_SIDE_WORDS = {
    Side.AXIS: re.compile(r"\b(?:axis|axe|achse|german|allemand|deutsch|jap|ital|finn|r[ou]man)", re.I),
    Side.ALLIES: re.compile(r"\b(?:alli|us\b|am[eé]ri|brit|canad|french|polish|russ|so[vw])", re.I),
}
_PLAIN_WORDS = re.compile(r"\b(?:player|axis|allied|allies)\b", re.I)

_MEDALS = r"(\d\d?) (?:m[eé]da\w+|siegpunkte)"
_STOCK_VICTORY = re.compile(rf"(?:the first side to win |- )?{_MEDALS}(?: wins)?(?:\.\s+|\.?\Z|\n)", re.I)
_TARGET = re.compile(rf"(?:\A(?:- |the first side to win )?|\bwins? with ){_MEDALS}", re.I)


class Briefing(NamedTuple):
    prose: str  # what the data does not say
    names: dict[Side, list[str]]  # what the headings that were dropped call each army
    tells_hand: set[Side]  # those whose cards the prose tells more fully than one figure can
    differs: bool


class Victory(NamedTuple):
    prose: str
    differs: bool


class _Passage(NamedTuple):
    """What is addressed to one player, or comes before either is."""

    heading: str
    lines: list[str]  # the first is the rest of the heading's line

    @property
    def side(self) -> Side | None:
        found = {side: word.start() for side in Side if (word := _SIDE_WORDS[side].search(self.heading))}
        return min(found, key=found.__getitem__, default=None)

    @property
    def cards(self) -> set[int]:
        """The figures in its first paragraph. Later ones may be for both players."""
        paragraph = "\n".join(self.lines).strip().partition("\n\n")[0]
        return {int(figure) for figure in _CARDS.findall(paragraph)}


def briefing(scenario: Scenario, text: str) -> Briefing:
    kept, differs = [], False
    names: dict[Side, list[str]] = {side: [] for side in Side}
    tells_hand = set()
    for passage in _passages(text):
        side, shown = passage.side, passage.heading + "\n".join(passage.lines)
        if side and _differs(scenario, side, passage):
            differs = True
        elif side and len(passage.cards) > 1:
            tells_hand.add(side)
        elif side:
            shown = _shortened(passage, scenario.army(side).cards)
            if not shown.startswith(passage.heading):
                names[side] += _army_names(passage.heading)
        kept.append(shown)
    return Briefing(tidy("\n".join(kept)), names, tells_hand, differs)


def victory(scenario: Scenario, text: str) -> Victory:
    targets = {scenario.army(side).medals for side in Side}
    if stock := _STOCK_VICTORY.match(text):
        same = targets == {int(stock[1])}
        return Victory(text[stock.end() :].strip() if same else text, differs=not same)
    stated = {int(figure) for figure in _TARGET.findall(text.partition("\n")[0])}
    return Victory(text, differs=not stated <= targets)


def _passages(text: str) -> list[_Passage]:
    passages = [_Passage("", [])]
    for line in re.sub(r"(?<=[Pp]layer)\n\[", " [", text).split("\n"):
        if heading := _HEADING.match(line):
            passages.append(_Passage(heading[0], [line[heading.end() :]]))
        else:
            passages[-1].lines.append(line)
    return passages


def _differs(scenario: Scenario, side: Side, passage: _Passage) -> bool:
    army = scenario.army(side)
    starts = any(_MOVES_FIRST.search(line.strip()) for line in passage.lines)
    return (starts and scenario.first != side) or (bool(passage.cards) and army.cards not in passage.cards)


def _restates(line: str, cards: int) -> bool:
    figures = {*map(int, re.findall(r"\d{1,3}", line))}
    return bool(line and _STOCK_ORDER.fullmatch(line)) and figures <= {cards}


def _shortened(passage: _Passage, cards: int) -> str:
    """Without its stock lines, and without its heading if they were all that its paragraph held."""
    first, *rest = passage.lines
    lines = ["" if _restates(first, cards) else first, *(line for line in rest if not _restates(line, cards))]
    heading = passage.heading if lines == passage.lines or any(lines[:2]) else ""
    return heading + "\n".join(lines)


def _army_names(heading: str) -> list[str]:
    names = re.split(r"[][()/,&:]", _PLAIN_WORDS.sub(":", heading))
    return [name.strip() for name in names if name.strip()]
