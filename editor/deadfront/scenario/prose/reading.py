"""Splits a text into sentences, and finds what each says of cards, medals, first player and the undead."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from deadfront.pieces.values import Side
from deadfront.scenario.prose import phrases
from deadfront.scenario.prose.phrases import lowered, masked, pattern

FIELDS = ("briefing", "victory", "rules")  # of a Text: those that give rules
UNDEAD_SETTINGS = ("move", "dice", "hits_on", "hurt_by", "figures", "most_figures")

# Most sentences state nothing, and these tell so without the phrases being compiled or tried.
_CUES = {
    "cards": re.compile(r"[ck]ar[dt]"),
    "full_hand": re.compile(
        r"(?:will|then|later|aurez|schlacht).*[ck]ar[dt]|until +you|then on|jusqu.à (?:en|avoir|ce)"
    ),
    "medals": re.compile(r"m[eé]da|siegp"),
    "first": re.compile(r"first|premier|commenc|beginn|(?:begin|start)s?(?: +the +\w+)?[.!]?$", re.M),
}
_COUNTED = re.compile(r"[N\d] +(?:\w+ +)?\w*(?:m[eé]da|siegp|[ck]ar[dt])|: +[N\d]")  # of a masked sentence
_UNDEAD_CUE = re.compile(r"zombie|stray|undead|dog|packs|chien|meute|morts-")
_SENTENCE = re.compile(
    r"""[^\s\-–•*.!?)]
    (?: [^\n.!?(]+
      | \([^()\n]{0,200}\) | \(
      | (?<=U)\.S\.? | \.(?=\d)
      | (?:(?<=\b[Pp])|(?<=\b(?:pp|St|Mt|cf|vs))|(?<=\bSte)|(?<=\be\.g)|(?<=\bi\.e))\. | \.(?=[ge]\.)
      | [?!](?=["'”]?\ ?[a-z])  # part of a name, or a dash or apostrophe that a file has lost
      | (?<![:\r])\r?\n(?=[a-zà-ÿ]\D)  # a line that was wrapped by hand
    )*+ [.!?]*""",
    re.VERBOSE,
)
MAX_SENTENCE = 500  # characters; nothing is read in a longer one
_FILLER = re.compile(r"(?:\W|\b(?:and|et|und)\b)*", re.I)

Span = tuple[int, int]


class Claim(NamedTuple):
    """What a phrase says of one setting."""

    setting: str  # cards, full_hand, medals, first, or one of UNDEAD_SETTINGS
    whose: str | None  # a Side or a kind of undead; "both"; or None, where the text does not say
    value: Any
    language: str
    span: Span  # of the phrase, in the whole text
    figure: Span | None = None  # of its number
    noun: Span | None = None  # which may be singular or plural
    adds: bool = False  # "also hit on stars"
    addressed: bool = False  # it relies on the heading for its side


class Sentence(NamedTuple):
    span: Span
    claims: tuple[Claim, ...]
    stock: bool  # it says nothing else


class Passage(NamedTuple):
    """A paragraph, or as much of one as is addressed to one player."""

    heading: Span  # empty if it has none
    side: Side | None
    sentences: tuple[Sentence, ...]


@lru_cache(maxsize=512)
def read(text: str) -> tuple[Passage, ...]:
    if not text.strip():
        return ()
    headings = [found.span(1) for found in pattern(r"^[ \t]*({heading})").finditer(text)]
    # A blank line ends what is addressed to a player, unless nothing has been yet.
    addressed = {end for _, end in headings}
    breaks = [gap.start(1) for gap in re.finditer(r"\S([^\S\n]*+\n\s*\n)", text)]
    starts = sorted([(0, 0), *headings, *((start, start) for start in breaks if start not in addressed)])
    opening = len(text) - len(text.lstrip(" \t\r\n-"))
    passages: list[Passage] = []
    for (start, body), (end, _) in zip(starts, [*starts[1:], (len(text), 0)], strict=True):
        side = phrases.side_in(text[start:body])
        headed, found = body > start, _SENTENCE.finditer(text, body, end)
        sentences = [_sentence(each, side, headed, opens=each.start() == opening) for each in found]
        if sentences or headed:
            passages.append(Passage((start, body), side, tuple(sentences)))
    return tuple(passages)


@lru_cache(maxsize=2048)
def _claims(words: str, side: Side | None) -> tuple[Claim, ...]:
    plain = lowered(words)
    settings = [setting for setting, cue in _CUES.items() if cue.search(plain)]
    return (*_army_claims(words, settings, side), *_undead_claims(plain))


def _sentence(found: re.Match[str], side: Side | None, headed: bool, opens: bool) -> Sentence:
    words, offset = found[0], found.start()
    claims = list(_claims(words, side)) if len(words) <= MAX_SENTENCE else []
    unknown_player, personal = headed and side is None, ("first", "full_hand")
    claims = [each for each in claims if each.whose or not (unknown_player or each.setting in personal)]
    stock = bool(claims) and bool(_FILLER.fullmatch(_without(words, claims, 0)))
    if not (opens or headed or stock):  # "2 medals, if..." further down is about some objective
        claims = [each for each in claims if not (each.setting == "medals" and words[0].isdecimal())]
    return Sentence(found.span(), tuple(_shifted(claim, offset) for claim in claims), stock)


def unclaimed(text: str, sentence: Sentence) -> str:
    """Its words, less those that state a setting."""
    return _without(text[slice(*sentence.span)], sentence.claims, sentence.span[0])


def _without(words: str, claims: Iterable[Claim], offset: int) -> str:
    for claim in claims:
        start, end = (at - offset for at in claim.span)
        if claim.setting in UNDEAD_SETTINGS:
            start = 0  # their subject opens the sentence
        words = words[:start] + " " * (end - start) + words[end:]
    return words


def _shifted(claim: Claim, offset: int) -> Claim:
    spans = {"span": claim.span, "figure": claim.figure, "noun": claim.noun}
    moved: dict[str, Any] = {name: (at[0] + offset, at[1] + offset) for name, at in spans.items() if at}
    return claim._replace(**moved)


def _plainly_said(found: re.Match[str]) -> bool:
    words = found.string
    conditional = pattern("{condition}", lowered).search(words, 0, found.start())
    return not conditional and not pattern("{qualifier}", lowered).match(words, found.end())


def _army_claims(written: str, settings: list[str], addressee: Side | None) -> Iterator[Claim]:
    words = masked(written) if settings else ""
    counted = _COUNTED.search(words)
    for setting in (each for each in settings if counted or each in ("first", "full_hand")):
        taken = 0
        for language, phrase in phrases.for_setting(setting, masked, words):
            found = phrase.search(words, taken)
            while found and (setting == "full_hand" or _plainly_said(found)):
                yield _army_claim(setting, language, found, written, addressee)
                taken = found.end()
                others = phrases.for_setting("more", masked, words) if words[taken:].strip(" .") else ()
                further = (more.match(words, taken) for _, more in others)
                found = phrase.search(words, taken) or next(filter(None, further), None)


def _army_claim(
    setting: str, language: str, found: re.Match[str], written: str, addressee: Side | None
) -> Claim:
    groups = {name: written[slice(*found.span(name))] for name in found.re.groupindex}
    named = phrases.side_in(groups.get("side") or "") or (groups.get("both") and "both")
    figure, noun = (found.span(name) if groups.get(name) else None for name in ("value", "noun"))
    whose = named or addressee
    value = whose if setting == "first" else phrases.number_in(groups["value"])
    return Claim(setting, whose, value, language, found.span(), figure, noun, addressed=not named)


def _undead_claims(words: str) -> Iterator[Claim]:
    """Of a sentence that opens with a kind of undead, and goes on with nothing but what they do."""
    subject = _UNDEAD_CUE.search(words) and pattern("{undead}", lowered).match(words)
    if not subject:
        return
    kind, position = phrases.kind_in(subject["kind"]), subject.end()
    while gap := pattern("{joiner}", lowered).match(words, position):
        options = (
            (key, *each) for key in UNDEAD_SETTINGS for each in phrases.for_setting(key, lowered, words)
        )
        matches = ((key, code, phrase.match(words, gap.end())) for key, code, phrase in options)
        setting, language, found = next((each for each in matches if each[2]), ("", "", None))
        if found is None or not _plainly_said(found):
            return
        span = found.span()
        if setting in ("hits_on", "hurt_by"):
            adds = bool(found.groupdict().get("also") or found.groupdict().get("too"))
            yield Claim(setting, kind, phrases.faces_in(found["value"]), language, span, adds=adds)
        else:
            yield Claim(setting, kind, phrases.number_in(found["value"]), language, span, found.span("value"))
        position = found.end()
