"""An author's text for a sheet that prints the settings from the data, so that each is said once."""

import re
from typing import NamedTuple

from deadfront.pieces.values import Side
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.places import wrong_hexes_in
from deadfront.scenario.prose.reading import Sentence, Span, read
from deadfront.scenario.prose.statements import Statement, agrees, grows_in_text_only, statements_in

_PLAIN_WORDS = re.compile(
    r"\b(?:player|only|axis|allied|allies|joueur|de l.axe|des|alli\w+|\w*spieler)\b", re.I
)


class PrintedText(NamedTuple):
    prose: str  # less the stock sentences that say just what the data does
    differs: bool  # something in it contradicts the data
    army_names: dict[Side, list[str]]  # from the headings that were dropped
    tells_hand: set[Side]  # those whose cards it tells more fully than the data


def for_print(scenario: Scenario, text: str) -> PrintedText:
    said = list(statements_in("", "", text))
    dropped: list[Span] = []
    names: dict[Side, list[str]] = {side: [] for side in Side}

    def repeats(sentence: Sentence) -> bool:
        statements = (Statement("", "", text, sentence, claim) for claim in sentence.claims)
        return sentence.stock and all(agrees(scenario, each) for each in statements)

    for heading, side, sentences in read(text):
        repeated = [sentence.span for sentence in sentences if repeats(sentence)]
        dropped += repeated
        if side and repeated and len(repeated) == len(sentences):
            dropped.append(heading)
            parts = re.split(r"[][()/,&:=>]", _PLAIN_WORDS.sub(":", text[slice(*heading)]))
            names[side] += [part.strip() for part in parts if part.strip()]
    differs = any(agrees(scenario, each) is False for each in said)
    growing = {each.claim.whose for each in said if grows_in_text_only(scenario, each)}
    return PrintedText(
        _without(text, dropped),
        differs or any(wrong_hexes_in(scenario, "", "", text)),
        names,
        {side for side in Side if side in growing},
    )


def _without(text: str, spans: list[Span]) -> str:
    """A line that is left with nothing but its bullet goes too."""
    for start, end in sorted(spans, reverse=True):
        text = f"{text[:start]}\0{text[end:].lstrip(' ')}"
    text = re.sub(r"(?m)^[-–•* ]*\0[\0 ]*$\n?", "", text)
    return re.sub(r"\n{3,}", "\n\n", re.sub(r" +$", "", text.replace("\0", ""), flags=re.M)).strip()
