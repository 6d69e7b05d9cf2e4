"""The paragraph in an .m44 file's special rules from which the house rules can be played without Deadfront.

It is added on writing and taken off on reading, so it never piles up. It ends in a code, in base64, that
holds a copy of the keys which other programs may drop, and a checksum of each sentence. The checksums tell
our sentences from any that someone typed among them, however another version words its own.

Each text gets it in its own language, or else in English. The marks and names that are read back are English.
"""

import base64
import re
import textwrap
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from json import dumps
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.formats.errors import FileError
from deadfront.formats.parsing import Json, parse_json
from deadfront.i18n import ENGLISH, best_language, in_language, tr
from deadfront.pieces.catalogue import nation_named
from deadfront.pieces.house import ROLES, SWITCHES, Role, Switch
from deadfront.pieces.values import Side
from deadfront.scenario import aid
from deadfront.scenario.arrivals import paradrop_sentence, wave_sentence
from deadfront.scenario.endings import ending_sentence, sudden_death_sentence
from deadfront.scenario.model import MAX_PROSE, Scenario, Text
from deadfront.scenario.settings import balance_changes
from deadfront.scenario.special_rules import attrition_sentence, card_sentence, scoring_sentences
from deadfront.scenario.wording import named, with_colon

_OPENING, _CLOSING = "[Deadfront house rules]", "[End of Deadfront house rules]"  # not translated
_START, _END = re.escape(_OPENING), re.escape(_CLOSING)
_PARAGRAPH = re.compile(rf"(\r?\n\r?\n)?{_START}((?:(?!{_START}).)*?)(?:{_END}|\Z)", re.DOTALL)
_CODE = re.compile(r"\[Deadfront code, not for players:([\w+/=\s]*)\]", re.ASCII)
# Not at the space that French has before these marks, which another program may change.
_SENTENCE_END = re.compile(r"(?<=\.)(?=\s)(?!\s[:;»])")
_COLON = ".{0,2}:"  # French has a space before it, which another program may garble
_HEXES = r" \(((?:[A-Za-z]\d\d?,? ?)+)\)" + _COLON
_CREDIT = re.compile(r"^Based on [“\"?].*\.(?=\s*$)", re.MULTILINE)
_CHECKSUM_BYTES = 3

# The first release wrote no code. These were its words, after the hexes of each role.
_FIRST_WORDING = (  # not translated
    "Controller: German infantry that steers two zombie units by radio.",
    "Zombies: Wired German dead, steered by a controller.",
    "Dog handler: Soviet infantry that holds one pack of undead dogs.",
    "Dog pack: Undead Soviet mine dogs, which obey nobody once loose.",
    "Gas medal: Japanese infantry in a gassed strongpoint, whose fallen may rise.",
    "Strays: Zombies that answer to nobody from the start.",
    "Machine gun: A two-figure team that can pin troops moving in its field of fire. Not the official badge.",
    "Anti-tank infantry: Infantry whose stars hit armor at close quarters. Not the official badge.",
    "Terntadust: British infantry that the risen dare not come near.",
    "Vamphyr: German infantry that steers the risen around it.",
    "Wulfen: A German werewolf and his minder.",
    "Gas in caves and trenches: Caves and trenches count as strongpoints, besides sandbags and bunkers.",
    "Battle Back: Infantry and armor that stand their ground may return fire.",
    "Exposed artillery: Stars hit artillery in a close assault.",
    "Halloween: Fallen figures of both sides may rise and roam.",
    "Restless risen: With Halloween: a destroyed risen unit's action passes to another.",
)


class _Code(NamedTuple):
    keys: Json
    checksums: list[bytes]


def paragraph_lines(scenario: Scenario) -> dict[str, list[str]]:
    """By the language of each text; empty, if there is nothing to say."""
    return {code: lines for code in scenario.texts or [ENGLISH] if (lines := _lines(scenario, code))}


def _lines(scenario: Scenario, language: str) -> list[str]:
    with in_language(language):
        return [line.replace("[", "(").replace("]", ")") for line in _sentences_of(scenario)]


def _both_names(rule: Role | Switch) -> str:
    """The English one is that of the label on the map."""
    return " / ".join(dict.fromkeys((rule.name, rule.english_name)))


def _sentences_of(scenario: Scenario) -> Iterator[str]:
    """What the official editor has no place to show."""
    for role in ROLES.values():
        if places := scenario.with_role(role.id):
            yield with_colon(f"{_both_names(role)} ({', '.join(scenario.board.names(places))})", role.summary)
    for switch in (SWITCHES[on] for on in sorted(scenario.house_rules)):
        yield with_colon(_both_names(switch), switch.summary)
    for place, unit in scenario.units.items():
        if unit.experienced:
            yield tr("The unit on {hex} is experienced.", hex=named(scenario, place))
        if unit.nation:
            nation = nation_named(unit.nation)
            yield tr("The unit on {hex} is {nation.adjective}.", hex=named(scenario, place), nation=nation)
    for side in Side:
        army = scenario.army(side)
        if army.full_hand:
            yield tr(
                "The {side:Allies|Axis} draw two cards a turn until they hold {n}.",
                side=side,
                n=army.full_hand,
            )
        if army.medals_won:
            yield tr("The {side:Allies|Axis} start with {n:medal/medals}.", side=side, n=army.medals_won)
        if army.attrition:
            yield attrition_sentence(side, army.attrition)
    yield from (tr("For balance: {change}", change=change) for change in balance_changes(scenario))
    yield from scoring_sentences(scenario).values()
    yield from map(card_sentence, scenario.card_rules)
    yield from (paradrop_sentence(scenario, drop) for drop in scenario.paradrops)
    yield from (tr("Arrival: {wave}", wave=wave_sentence(scenario, wave)) for wave in scenario.arrivals)
    yield from (sudden_death_sentence(scenario, each) for each in scenario.sudden_death)
    yield from (ending_sentence(scenario, each) for each in scenario.endings)
    yield from aid.as_text(scenario)
    if credit := scenario.credit:
        yield credit
    if scenario.designer:
        yield tr("Designed by {designer}.", designer=scenario.designer)
    if scenario.scenario_version:
        yield tr("Version {version}.", version=scenario.scenario_version)


def with_paragraph(scenario: Scenario, lines: dict[str, list[str]], keys: Json) -> dict[str, Text]:
    """The texts, each with its lines. `keys` is what `saved_keys` will give back."""
    texts = dict(scenario.texts or {ENGLISH: Text()})
    for language, text in texts.items():
        data = dumps(keys, separators=(",", ":")).encode() + b"\n" + b"".join(_checksums(lines[language]))
        code = " ".join(textwrap.wrap(base64.b64encode(data).decode(), 40))
        code = f"[Deadfront code, not for players: {code}]"  # not translated
        paragraph = "\n".join([_OPENING, *lines[language], code, _CLOSING])
        if len(rules := f"{text.rules}\n\n{paragraph}" if text.rules else paragraph) <= MAX_PROSE:
            texts[language] = replace(text, rules=rules)
    return texts


def find_paragraphs(scenario: Scenario) -> str:
    """What stands between our brackets, in every language."""
    marked = [text.rules for text in scenario.texts.values() if _OPENING in text.rules]
    return "\n".join(found[2] for rules in marked for found in _PARAGRAPH.finditer(rules))


def listed_roles(scenario: Scenario, paragraphs: str) -> dict[str, list[Hex]]:
    return {
        role.id: [place for name in re.findall(r"\w+", found[1]) if (place := scenario.board.find(name))]
        for role in ROLES.values()
        if (found := re.search(re.escape(role.english_name) + _HEXES, paragraphs))
    }


def saved_keys(paragraphs: str) -> Json:
    """The keys that another program may have dropped. Without a code, the words tell a few of them."""
    if code := _read_code(paragraphs):
        return code.keys
    names = {on: rf"(\n|/ ){re.escape(switch.english_name)}{_COLON} " for on, switch in SWITCHES.items()}
    ours: Json = {"house_rules": [on for on, name in names.items() if re.search(name, paragraphs)]}
    if credit := _CREDIT.search(paragraphs):
        ours["based_on"] = credit[0]
    return {"deadfront": ours}


def without_paragraph(scenario: Scenario, trust_code: bool) -> Scenario:
    """Takes off our own sentences, and leaves all others."""

    @cache
    def known_wording(language: str) -> list[bytes]:
        lines = [line for code in {ENGLISH, best_language(language)} for line in _lines(scenario, code)]
        return _checksums([*_FIRST_WORDING, *lines])

    def typed_by_others(language: str, found: re.Match[str]) -> str:
        body, code = found[2], _read_code(found[2]) if trust_code else None
        ours = Counter(code.checksums if code else known_wording(language))
        lines: list[str] = []
        for line in (_CODE.sub("\n", body) if code else body).splitlines():
            kept = ""
            for sentence in _sentences(line):
                ours[checksum := _checksum(sentence)] -= 1
                kept += sentence if ours[checksum] < 0 else ""
            lines += filter(None, [kept.strip()])
        if not lines:
            return ""
        after = "\n" if found.string[found.end() : found.end() + 1].strip() else ""
        return (found[1] or "") + "\n".join(lines) + after

    texts = {
        language: replace(text, rules=_PARAGRAPH.sub(partial(typed_by_others, language), text.rules))
        for language, text in scenario.texts.items()
    }
    return replace(scenario, texts={language: text for language, text in texts.items() if text != Text()})


def _read_code(text: str) -> _Code | None:
    if found := _CODE.search(text):
        with suppress(ValueError, FileError):
            keys, _, sums = base64.b64decode(found[1]).partition(b"\n")
            starts = range(0, len(sums), _CHECKSUM_BYTES)
            return _Code(parse_json(keys), [sums[start : start + _CHECKSUM_BYTES] for start in starts])
    return None


def _sentences(line: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(line) if sentence.strip()]


def _checksums(lines: Iterable[str]) -> list[bytes]:
    parts = "\n".join(lines).splitlines()
    return [_checksum(sentence) for part in parts for sentence in _sentences(part)]


def _checksum(sentence: str) -> bytes:
    """Of the words alone, since other programs respace text and garble its accents and quotation marks."""
    words = re.findall(r"[^\W\x80-\u024f]+", re.sub(_HEXES, "", sentence))
    return zlib.crc32(" ".join(words).encode()).to_bytes(4)[:_CHECKSUM_BYTES]
