"""Our own format. schema/z44.schema.json and docs/file-formats.md describe it."""

import json
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any

from deadfront.board.layout import BOARDS, Board, Face
from deadfront.formats import variants
from deadfront.formats.codec import (
    COUNTRY,
    FLAG,
    FLAG_IF_SET,
    HEX,
    NUMBER,
    NUMBER_IF_ANY,
    SIDE,
    TEXT,
    Codec,
    Fields,
    by_hex,
    many,
    read_at,
    simple,
)
from deadfront.formats.parsing import Json
from deadfront.pieces.values import Side
from deadfront.scenario.cells import EMPTY, Cell, Label, Marker, Objective, Tile, Unit
from deadfront.scenario.edits import with_waves
from deadfront.scenario.model import (
    SPECIAL_START,
    TEXT_FIELDS,
    Army,
    CardRule,
    Paradrop,
    Scenario,
    SuddenDeath,
    Text,
)
from deadfront.scenario.options import with_blitz_as_switch

FORMAT = "deadfront-scenario"
VERSION = 1

_AS_IT_IS = simple(dict, dict)
_EXTRA = ("extra", _AS_IT_IS)
DATE = simple(date.fromisoformat, date.isoformat)


def _record(build: Callable[..., Any], short: str | None = None, **keys: Codec | tuple[str, Codec]) -> Codec:
    """An object with these keys, and "m44" for any `extra`. The value of `short` alone may stand for it."""
    fields = Fields(**keys, **({"m44": _EXTRA} if "extra" in build.__annotations__ else {}))

    def read(entry: Any, board: Board) -> Any:
        return build(**fields.read(entry if isinstance(entry, dict) else {short or "": entry}, board)[0])

    def write(value: Any, board: Board) -> Any:
        entry = fields.write(value, board)
        return entry[short] if short and entry.keys() == {short} else entry

    return Codec(read, write)


_TILE = _record(
    Tile, "piece", piece=TEXT, orientation=NUMBER, behaviour=TEXT, second_behaviour=TEXT, owner=SIDE
)
_UNIT = _record(
    Unit,
    "piece",
    piece=TEXT,
    badge=TEXT,
    figures=NUMBER,
    role=TEXT,
    experienced=FLAG_IF_SET,
    nation=COUNTRY,
    behaviour=TEXT,
    equipment=TEXT,
    no_medal=FLAG_IF_SET,
)
OBJECTIVE_FLAGS = dict.fromkeys(
    ("permanent", "majority", "turn_start", "any_hex", "last_to_occupy", "sole_control"), FLAG
)
_OBJECTIVE = _record(Objective, None, worth=NUMBER, hexes_needed=NUMBER, **OBJECTIVE_FLAGS, side=SIDE)
_MARKER = _record(
    Marker, "piece", piece=TEXT, behaviour=TEXT, side=SIDE, group=many(HEX), objective=_OBJECTIVE
)


def _language(code: str, others: Json) -> str:
    return code.lower() if code.isupper() and code.lower() not in others else code


def by_language(text: Codec, empty: object) -> Codec:
    def read(entries: Json, board: Board) -> dict[str, Any]:
        texts = {_language(code, entries): text.read(entry, board) for code, entry in dict(entries).items()}
        return {language: each for language, each in texts.items() if each != empty}

    return Codec(
        read, lambda texts, board: {language: text.write(texts[language], board) for language in texts}
    )


LABEL = _record(Label, "lines", lines=many(TEXT), translations=by_language(many(TEXT), ()))
_CELL = _record(
    Cell,
    terrain=_TILE,
    structure=_TILE,
    obstacle=_TILE,
    unit=_UNIT,
    markers=many(_MARKER),
    labels=many(LABEL),
)
_TEXT = _record(Text, None, **dict.fromkeys(TEXT_FIELDS, TEXT))
ARMY_RULES = {"medals_won": NUMBER_IF_ANY, "kills_score_nothing": FLAG_IF_SET, "attrition": NUMBER_IF_ANY}
_ARMY = _record(Army, None, country=COUNTRY, cards=NUMBER, full_hand=NUMBER, medals=NUMBER, **ARMY_RULES)
_REASONS = by_language(TEXT, "")

# An .m44 file carries these in the same shape.
ONLY_OURS: dict[str, Codec] = {
    "based_on": simple(lambda credit: credit or None, str),
    "before_balancing": simple(lambda values: {name: int(values[name]) for name in values}, dict),
    "designer": TEXT,
    "scenario_version": TEXT,
    "house_rules": simple(frozenset, sorted),
    "waivers": simple(dict, lambda waivers: dict(sorted(waivers.items()))),
    "waiver_translations": Codec(
        lambda rules, board: {rule: _REASONS.read(rules[rule], board) for rule in rules},
        lambda rules, board: {rule: _REASONS.write(rules[rule], board) for rule in sorted(rules)},
    ),
    "undead": variants.UNDEAD,
    "arrivals": variants.waves(_UNIT),
    "endings": variants.ENDINGS,
    "paradrops": many(_record(Paradrop, piece=TEXT, units=NUMBER, target=HEX, scatter=NUMBER, round=NUMBER)),
    "card_rules": many(_record(CardRule, card=TEXT, side=SIDE, played_as=TEXT, optional=FLAG_IF_SET)),
    "ignored_sentences": simple(frozenset, sorted),
}

_BODY = Fields(
    text=("texts", by_language(_TEXT, Text())),
    **ONLY_OURS,
    options=_AS_IT_IS,
    sudden_death=many(_record(SuddenDeath, side=SIDE, needed=NUMBER, hexes=many(HEX))),
    hexes=("cells", by_hex(_CELL)),
    m44=_EXTRA,
)
_GROUPS = {
    "battle": Fields(
        start=DATE,
        end=DATE,
        front=TEXT,
        kind=TEXT,
        first=simple(lambda first: first if first == SPECIAL_START else Side(first), str),
    ),
    "board": Fields(
        size=("board", simple(BOARDS.get, lambda board: board.size)), face=simple(Face, str), top=SIDE
    ),
    "sides": Fields(allies=_ARMY, axis=_ARMY),
}


def with_fields(scenario: Scenario, fields: Json) -> Scenario:
    """A file lists arrivals by the wave, and a scenario keeps each on its hex."""
    others = {name: value for name, value in fields.items() if name != "arrivals"}
    return with_waves(replace(scenario, **others), fields.get("arrivals", ()))


def from_json(document: Json) -> Scenario:
    board = BOARDS[document["board"]["size"]]
    fields = _BODY.read(document, board)[0]
    for key, group in _GROUPS.items():
        fields |= read_at(key, group.read, document.get(key, {}), board)[0]
    fields["cells"] = {place: cell for place, cell in fields.get("cells", {}).items() if cell != EMPTY}
    return variants.require_possible(with_blitz_as_switch(with_fields(Scenario(), fields)))


def to_json(scenario: Scenario) -> Json:
    groups = {key: group.write(scenario, scenario.board) for key, group in _GROUPS.items()}
    body = _BODY.write(scenario, scenario.board)
    # A hex that has only arrivals is listed with those.
    body["hexes"] = {name: entry for name, entry in body.get("hexes", {}).items() if entry}
    stated = {key: body[key] for key in _BODY.keys if body.get(key)}
    return {"format": FORMAT, "version": VERSION, **groups, **stated}


def to_text(document: Json) -> str:
    """A line for each hex and each text, so that a small change is a small diff."""
    depths = dict.fromkeys(("hexes", "sides", "waivers", "options", "undead", "m44"), 1) | {"text": 2}
    depths |= dict.fromkeys(
        ("arrivals", "endings", "card_rules", "ignored_sentences", "waiver_translations"), 1
    )
    lines = [f"  {_flat(key)}: {_spread(value, depths.get(key, 0), '  ')}" for key, value in document.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _spread(value: Any, depth: int, indent: str) -> str:
    if not depth:
        return _flat(value)
    inner = indent + "  "
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + _flat(each) for each in value) + f"\n{indent}]"
    lines = [f"{inner}{_flat(key)}: {_spread(each, depth - 1, inner)}" for key, each in value.items()]
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def _flat(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
