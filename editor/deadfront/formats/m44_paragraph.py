"""The paragraph in an .m44 file's special rules from which the house rules can be played without Deadfront.

It is added on writing and taken off on reading, so it never piles up. It ends in a code, in base64, that
holds a copy of the keys which other programs may drop, and a checksum of each sentence. The checksums tell
our sentences from any that someone typed among them, however another version words its own.
"""

import base64
import re
import textwrap
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from json import dumps
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.formats.errors import FileError
from deadfront.formats.parsing import Json, parse_json
from deadfront.pieces.catalogue import nation_named
from deadfront.pieces.house import ROLES, SWITCHES
from deadfront.pieces.values import Side
from deadfront.scenario import aid
from deadfront.scenario.arrivals import paradrop_sentence, wave_sentence
from deadfront.scenario.endings import ending_sentence, sudden_death_sentence
from deadfront.scenario.model import MAX_PROSE, Scenario, Text
from deadfront.scenario.settings import balance_changes
from deadfront.scenario.special_rules import attrition_sentence, card_sentence, scoring_sentences
from deadfront.wording import counted

_OPENING, _CLOSING = "[Deadfront house rules]", "[End of Deadfront house rules]"
_START, _END = re.escape(_OPENING), re.escape(_CLOSING)
_PARAGRAPH = re.compile(rf"(\r?\n\r?\n)?{_START}((?:(?!{_START}).)*?)(?:{_END}|\Z)", re.DOTALL)
_CODE = re.compile(r"\[Deadfront code, not for players:([\w+/=\s]*)\]", re.ASCII)
_SENTENCE_END = re.compile(r"(?<=\.)(?=\s)")
_HEXES = r" \(((?:[A-Za-z]\d\d?,? ?)+)\):"
_CREDIT = re.compile(r"^Based on [“\"?].*\.(?=\s*$)", re.MULTILINE)
_CHECKSUM_BYTES = 3

# The first release wrote no code. These were its words, after the hexes of each role.
_FIRST_WORDING = (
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


def paragraph_lines(scenario: Scenario) -> list[str]:
    lines = [
        f"{role.name} ({', '.join(scenario.board.names(places))}): {role.summary}"
        for role in ROLES.values()
        if (places := scenario.with_role(role.id))
    ]
    lines += [f"{SWITCHES[on].name}: {SWITCHES[on].summary}" for on in sorted(scenario.house_rules)]
    lines += [*_set_up(scenario), *aid.as_text(scenario), *filter(None, [scenario.based_on])]
    lines += [f"Designed by {scenario.designer}."] * bool(scenario.designer)
    lines += [f"Version {scenario.scenario_version}."] * bool(scenario.scenario_version)
    return [line.replace("[", "(").replace("]", ")") for line in lines]


def _set_up(scenario: Scenario) -> Iterator[str]:
    """What the official editor has no place to show."""
    for place, unit in scenario.units.items():
        traits = ["experienced"] * unit.experienced + [
            nation_named(code).adjective for code in [unit.nation] if code
        ]
        if traits:
            yield f"The unit on {scenario.board.name(place)} is {' and '.join(traits)}."
    for side in Side:
        army = scenario.army(side)
        if army.full_hand:
            yield f"The {side.title()} draw two cards a turn until they hold {army.full_hand}."
        if army.medals_won:
            yield f"The {side.title()} start with {counted(army.medals_won, 'medal')}."
        if army.attrition:
            yield attrition_sentence(side, army.attrition)
    yield from (f"For balance: {change}" for change in balance_changes(scenario))
    yield from scoring_sentences(scenario).values()
    yield from map(card_sentence, scenario.card_rules)
    yield from (paradrop_sentence(scenario, drop) for drop in scenario.paradrops)
    yield from (f"Arrival: {wave_sentence(scenario, wave)}" for wave in scenario.arrivals)
    yield from (sudden_death_sentence(scenario, each) for each in scenario.sudden_death)
    yield from (ending_sentence(scenario, each) for each in scenario.endings)


def with_paragraph(scenario: Scenario, lines: list[str], keys: Json) -> dict[str, Text]:
    """The texts, with the lines in every language. `keys` is what `saved_keys` will give back."""
    data = dumps(keys, separators=(",", ":")).encode() + b"\n" + b"".join(_checksums(lines))
    code = " ".join(textwrap.wrap(base64.b64encode(data).decode(), 40))
    paragraph = "\n".join([_OPENING, *lines, f"[Deadfront code, not for players: {code}]", _CLOSING])
    texts = dict(scenario.texts or {"en": Text()})
    for language, text in texts.items():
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
        if (found := re.search(re.escape(role.name) + _HEXES, paragraphs))
    }


def saved_keys(paragraphs: str) -> Json:
    """The keys that another program may have dropped. Without a code, the words tell a few of them."""
    if code := _read_code(paragraphs):
        return code.keys
    ours: Json = {
        "house_rules": [on for on, switch in SWITCHES.items() if f"\n{switch.name}: " in paragraphs]
    }
    if credit := _CREDIT.search(paragraphs):
        ours["based_on"] = credit[0]
    return {"deadfront": ours}


def without_paragraph(scenario: Scenario, trust_code: bool) -> Scenario:
    """Takes off our own sentences, and leaves all others."""
    known_wording = cache(lambda: _checksums([*_FIRST_WORDING, *paragraph_lines(scenario)]))

    def typed_by_others(found: re.Match[str]) -> str:
        body, code = found[2], _read_code(found[2]) if trust_code else None
        ours = Counter(code.checksums if code else known_wording())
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
        language: replace(text, rules=_PARAGRAPH.sub(typed_by_others, text.rules))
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
    """Of the words alone, since other programs respace text and lose its dashes and quotation marks."""
    words = re.findall(r"\w+", re.sub(_HEXES, "", sentence))
    return zlib.crc32(" ".join(words).encode()).to_bytes(4)[:_CHECKSUM_BYTES]
