"""The official editor's format, read and written without loss.

Whatever is not understood stays in `extra`, in the shape it had, and is merged back on writing.
"""

import json
from dataclasses import replace
from functools import partial
from typing import Any

from deadfront.board.layout import BOARDS, Board, Face
from deadfront.formats import m44_cells, m44_implied, m44_labels, m44_paragraph, variants, z44
from deadfront.formats.codec import (
    COUNTRY,
    FLAG_IF_SET,
    HEX,
    NUMBER,
    TEXT,
    Codec,
    Fields,
    by_hex,
    many,
    merged,
    read_at,
)
from deadfront.formats.errors import SchemaProblem
from deadfront.formats.m44_cells import SIDE, names, record
from deadfront.formats.parsing import Json
from deadfront.formats.validation import validate
from deadfront.i18n import ENGLISH, in_language, tr
from deadfront.pieces.house import ROLES
from deadfront.pieces.values import Side
from deadfront.scenario.cells import EMPTY
from deadfront.scenario.model import FRONTS, KINDS, SPECIAL_START, Army, Scenario, SuddenDeath, Text
from deadfront.scenario.options import BLITZ, with_blitz_as_switch

SIZES = {"standard": "STANDARD", "breakthrough": "BRKTHRU", "overlord": "OVERLORD"}
FACES = {"countryside": "COUNTRY", "beach": "BEACH", "winter": "WINTER", "desert": "DESERT"}

UNPUBLISHED = {"status": "PRIVATE", "software": "Deadfront"}  # not translated

# What the official editor expects to find, for a scenario that did not come from it.
DEFAULT_KEYS: Json = {
    "meta_data": UNPUBLISHED,
    "game_info": {"victory_conditions": [{"standard": {}}]},
    "packs": {},
}
_KEY_ORDER = ("meta_data", "game_info", "board", "packs", "text")

_SIZE, _FACE = names(SIZES), names(FACES)
_BATTLE = Fields(
    front=names({front: front.upper() for front in FRONTS}),
    date_begin=("start", z44.DATE),
    date_end=("end", z44.DATE),
    type=("kind", names({kind: kind.upper() for kind in KINDS})),
)
_ARMY = {"country": ("country", COUNTRY), "cards": ("cards", NUMBER), "victory": ("medals", NUMBER)}
_PLAYERS = {number: Fields(**{f"{key}_player{number}": _ARMY[key] for key in _ARMY}) for number in (1, 2)}
_TEXTS = z44.by_language(
    record(
        Text,
        name=("title", TEXT),
        subtitle=TEXT,
        sdate=("date", TEXT),
        historical=("history", TEXT),
        description=("briefing", TEXT),
        victory=TEXT,
        rules=TEXT,
        bibliography=TEXT,
    ),
    Text(),
)
_DEATH = "group_sudden_death"  # the key of that condition of victory
_SUDDEN_DEATH = record(SuddenDeath, side=SIDE, number=("needed", NUMBER), group=("hexes", many(HEX)))

_OURS = Fields(**z44.ONLY_OURS)
_OUR_ARMY = Fields(full_hand=NUMBER, **z44.ARMY_RULES)
_OUR_UNIT = Fields(nation=COUNTRY, experienced=FLAG_IF_SET, no_medal=FLAG_IF_SET)
_OUR_UNITS = by_hex(Codec(_OUR_UNIT.read, _OUR_UNIT.write))
_OUR_LABELS = many(z44.LABEL)


def board_of(document: Json) -> Board:
    return BOARDS[_SIZE.read(document["board"]["type"], BOARDS["standard"])]


def from_json(document: Json) -> Scenario:
    scenario = _read(document)
    paragraphs = m44_paragraph.find_paragraphs(scenario)
    keys_dropped = "deadfront" not in document and not scenario.with_role(*ROLES)
    whole = True
    if paragraphs and "deadfront" not in document:
        try:
            restored = _restored(document, m44_paragraph.saved_keys(paragraphs))
            scenario, document = _read(restored), restored
        except SchemaProblem:
            whole = False  # as on a board made smaller; what the paragraph says of those keys must then stay
    listed = m44_paragraph.listed_roles(scenario, paragraphs) if paragraphs else {}
    scenario = m44_labels.with_roles_from_labels(variants.require_possible(scenario), listed, keys_dropped)
    if paragraphs:
        scenario = m44_paragraph.without_paragraph(scenario, trust_code=whole)
    scenario = m44_implied.without_implied(scenario, document.get("deadfront", {}).get("implied", {}))
    return replace(scenario, extra={}) if scenario.extra == DEFAULT_KEYS else scenario


def _restored(document: Json, saved: Json) -> Json:
    """With the keys that another program has dropped."""
    game_info = _object(saved, "game_info") | document["game_info"]
    restored = document | {"game_info": game_info, "deadfront": _object(saved, "deadfront")}
    if problems := validate(restored, "m44"):
        raise problems[0]
    return restored


def _read(document: Json) -> Scenario:
    board = board_of(document)
    rest = dict(document)
    fields: Json = {"texts": _TEXTS.read(rest.pop("text", {}), board)}
    for key, read in (("board", _read_board), ("game_info", _read_game)):
        known, rest[key] = read_at(key, read, rest[key], board)
        fields |= known
    if "options" not in fields and isinstance(rest.get("options"), dict):
        fields["options"], rest["options"] = rest["options"], {}  # the empty object remembers the place
    ours = rest.pop("deadfront", {})
    stated = {key: value for key, value in rest.items() if value not in ({}, []) or key == "options"}
    rest = {"meta_data": {}, "packs": {}} | stated
    plain = Scenario(board, **fields, extra=rest)
    return with_blitz_as_switch(read_at("deadfront", partial(_with_ours, plain), ours, board))


def _read_board(entry: Json, board: Board) -> tuple[Json, Json]:
    rest = {key: value for key, value in entry.items() if key not in ("type", "face", "hexagons", "labels")}
    hexagons = entry.get("hexagons", [])
    if isinstance(hexagons, dict):
        rest["hexagons"] = hexagons | {"item": []}  # remembers the wrapper
        hexagons = hexagons.get("item", [])
    cells = read_at("hexagons", m44_cells.read_hexagons, hexagons, board)
    for place, label in read_at("labels", m44_cells.read_labels, entry.get("labels", []), board):
        cell = cells.get(place, EMPTY)
        cells[place] = replace(cell, labels=(*cell.labels, label))
    return {"face": Face(_FACE.read(entry["face"], board)), "cells": cells}, rest


def _read_game(entry: Json, board: Board) -> tuple[Json, Json]:
    fields, rest = _BATTLE.read(entry, board)
    top = fields["top"] = SIDE.read(rest.pop("side_player1"), board)
    if SIDE.read(rest.pop("side_player2", top.enemy), board) is top:
        message = tr(
            "both players are {side}; one must be {other}", side=top.upper(), other=top.enemy.upper()
        )
        raise SchemaProblem(message, "side_player2")
    for number, side in ((1, top), (2, top.enemy)):
        army, rest = _PLAYERS[number].read(rest, board)
        fields[side.value] = Army(**army)
    fields["first"] = _starters(top).get(rest.pop("starting", "").upper())
    if options := rest.pop("options", None):
        fields["options"] = options
    if conditions := _conditions(rest):
        plain = {index: each[_DEATH] for index, each in enumerate(conditions) if each.keys() == {_DEATH}}
        try:
            fields["sudden_death"] = tuple(read_at(at, _SUDDEN_DEATH.read, plain[at], board) for at in plain)
        except SchemaProblem as problem:
            raise problem.under("victory", "condition") from None
        others = [each for index, each in enumerate(conditions) if index not in plain]
        if (victory := rest.pop("victory") | {"condition": others}) != {"condition": []}:
            rest["victory"] = victory
    return fields, rest


def _with_ours(scenario: Scenario, ours: Json, board: Board) -> Scenario:
    fields = _OURS.read(ours, board)[0]
    for side in Side:
        fields[side.value] = scenario.army(side)._replace(**_OUR_ARMY.read(ours.get(side, {}), board)[0])
    cells = dict(scenario.cells)
    for place, (known, _) in read_at("units", _OUR_UNITS.read, ours.get("units", {}), board).items():
        if unit := scenario.at(place).unit:
            cells[place] = replace(cells[place], unit=replace(unit, **known))
    cells |= m44_labels.with_translations(cells, _OUR_LABELS.read(ours.get("labels", []), board))
    return z44.with_fields(scenario, fields | {"cells": cells})


@in_language(ENGLISH)
def to_json(scenario: Scenario) -> Json:
    scenario = replace(scenario, extra=scenario.extra or DEFAULT_KEYS)
    made_here = _object(scenario.extra, "meta_data").get("software") == UNPUBLISHED["software"]
    scenario, implied = m44_implied.spelt_out(scenario, made_here)
    document = {"game_info": _write_game(scenario), "board": _write_board(scenario)}
    options = {**scenario.options, **({BLITZ: True} if "blitz" in scenario.house_rules else {})}
    if options:
        (document if scenario.extra.get("options") == {} else document["game_info"])["options"] = options
    ours = _write_ours(scenario) | ({"implied": implied} if implied else {})
    # A scenario from elsewhere, to which nothing of ours was added, goes back as it came.
    lines = m44_paragraph.paragraph_lines(scenario) if made_here or ours or scenario.with_role(*ROLES) else {}
    texts = scenario.texts
    if ours or lines:
        document["deadfront"] = {"version": z44.VERSION, **ours}
    if lines:
        unofficial = {
            key: value for key, value in document["game_info"].items() if key in ("options", "victory")
        }
        saved = {"deadfront": document["deadfront"]} | ({"game_info": unofficial} if unofficial else {})
        texts = m44_paragraph.with_paragraph(scenario, lines, saved)
    document = merged(scenario.extra, document | {"text": _TEXTS.write(texts, scenario.board)})
    return {key: document.pop(key) for key in _KEY_ORDER if key in document} | document


def to_text(document: Json) -> str:
    return json.dumps(document, ensure_ascii=False, indent="\t")


def _write_board(scenario: Scenario) -> Json:
    board = scenario.board
    hexagons = m44_cells.write_hexagons(scenario.cells, board)
    labels = [(place, label) for place in sorted(scenario.cells) for label in scenario.cells[place].labels]
    return {
        "type": SIZES[board.size],
        "face": FACES[scenario.face],
        "hexagons": {"item": hexagons} if "hexagons" in _object(scenario.extra, "board") else hexagons,
        "labels": m44_cells.write_labels(labels + m44_labels.role_labels(scenario), board),
    }


def _write_game(scenario: Scenario) -> Json:
    entry = _BATTLE.write(scenario, scenario.board)
    if scenario.first:
        entry["starting"] = {first: word for word, first in _starters(scenario.top).items()}[scenario.first]
    for number, side in ((1, scenario.top), (2, scenario.top.enemy)):
        entry[f"side_player{number}"] = side.upper()
        entry |= _PLAYERS[number].write(scenario.army(side), scenario.board)
    if scenario.sudden_death:
        ours = [{_DEATH: _SUDDEN_DEATH.write(each, scenario.board)} for each in scenario.sudden_death]
        entry["victory"] = {"condition": ours + _conditions(_object(scenario.extra, "game_info"))}
    return entry


def _write_ours(scenario: Scenario) -> Json:
    board = scenario.board
    ours = _OURS.write(replace(scenario, house_rules=scenario.house_rules - {"blitz"}), board)
    ours |= {side.value: _OUR_ARMY.write(scenario.army(side), board) for side in Side}
    ours["units"] = {name: entry for name, entry in _OUR_UNITS.write(scenario.units, board).items() if entry}
    ours["labels"] = _OUR_LABELS.write(m44_labels.translated(scenario), board)
    return {key: value for key, value in ours.items() if value}


def _starters(top: Side) -> dict[str, str]:
    return {"PLAYER1": top, "PLAYER2": top.enemy, "SPECIAL": SPECIAL_START}


def _conditions(game_info: Json) -> list[Json]:
    conditions = _object(game_info, "victory").get("condition")
    return conditions if isinstance(conditions, list) else []


def _object(holder: Any, key: str) -> Json:
    value = holder.get(key)
    return value if isinstance(value, dict) else {}
