import json
from dataclasses import replace

import pytest

from deadfront.board.layout import OVERLORD
from deadfront.formats.files import decode, encode
from deadfront.pieces.catalogue import PIECES
from deadfront.pieces.values import Layer
from deadfront.scenario import edits
from deadfront.scenario.model import Scenario, Text
from support import CORPUS, OFFICIAL_STYLE, at, build, everything


def normalised(value):
    """JSON without letter case, the type of numbers, order, repeated hexes and empty values."""
    if isinstance(value, dict):
        if isinstance(value.get("hexagons"), list):
            joined = {}
            for entry in value["hexagons"]:
                old = joined.get((entry["row"], entry["col"]), {})
                joined[entry["row"], entry["col"]] = (
                    old | entry | {"tags": old.get("tags", []) + entry.get("tags", [])}
                )
            value = value | {"hexagons": [entry for entry in joined.values() if len(normalised(entry)) > 2]}
        return {key: kept for key, each in value.items() if (kept := normalised(each))} or None
    if isinstance(value, list):
        return sorted(filter(None, map(normalised, value)), key=lambda each: json.dumps(each, sort_keys=True))
    return None if value is None else str(value).lower()


def there_and_back(document):
    ours = encode(decode(json.dumps(document).encode()), "z44")
    return json.loads(encode(decode(ours), "m44"))


def m44(hexagons=(), board=None, game_info=None, **top):
    players = {"side_player1": "AXIS", "side_player2": "ALLIES", "cards_player1": 4, "cards_player2": 5}
    players |= {"victory_player1": 4, "victory_player2": 6}
    board = {"type": "STANDARD", "face": "COUNTRY", "hexagons": list(hexagons)} | (board or {})
    return {"game_info": players | (game_info or {}), "board": board, **top}


@pytest.mark.parametrize("path", OFFICIAL_STYLE + CORPUS, ids=lambda path: path.stem)
def test_official_file_comes_back_whole(path):
    document = json.loads(path.read_bytes())
    assert normalised(there_and_back(document)) == normalised(document)


HEX = {"row": 0, "col": 0}
SUDDEN_DEATH = {"group_sudden_death": {"side": "AXIS", "number": 1, "group": ["c4"], "why": "x"}}
VARIATIONS = {
    "bare": m44(),
    "zero and false": m44(views=0, rated=False),
    "unknown pieces": m44(
        [HEX | {"terrain": {"name": "forest"}, "unit": {"name": "ufo", "badge": "badge99"}}]
    ),
    "piece in another layer": m44([HEX | {"terrain": {"name": "bunker"}}]),
    "unknown keys": m44(
        [HEX | {"smell": 1, "terrain": {"name": "woods", "age": [1, {"a": False}], "behavior": "HAUNTED"}}],
        board={
            "groups": [{"group_id": "a", "hexes": [HEX]}],
            "labels": [HEX | {"text": ["", "x"], "size": 2}],
        },
        game_info={"front": "LUNAR", "weather": "wet"},
        text={"c": {"name": "n", "ownerID": "6"}},
        equipment_packs={"base_cost": 2},
    ),
    "lower case and numbers as text": m44(
        [HEX | {"unit": {"name": "infger", "nbr_units": "3"}, "tags": [{"name": "tag1", "orientation": 1}]}],
        board={"type": "standard", "face": "country"},
        game_info={
            "side_player1": "allies",
            "side_player2": "axis",
            "cards_player1": "6",
            "starting": "player2",
        },
    ),
    "orientation only where given": m44(
        [
            HEX | {"terrain": {"name": "river"}},
            {"row": 0, "col": 2, "terrain": {"name": "woods", "orientation": 1}},
        ]
    ),
    "hex listed twice": m44([HEX | {"terrain": {"name": "woods"}}, HEX | {"tags": [{"name": "medal1"}]}]),
    "item wrapper": m44(board={"hexagons": {"item": [HEX | {"terrain": {"name": "woods"}}]}}),
    "options at the top": m44(options={"blitz_rules": True, "gung_ho": True}),
    "options that are off": m44(
        game_info={"options": {"blitz_rules": False, "smoke_screen": {"side": "ALLIES"}}}
    ),
    "empty lists for objects": m44(
        game_info={"options": [], "victory": [], "country_player2": ""}, packs=[], text=[]
    ),
    "victory conditions": m44(
        game_info={"victory": {"condition": [SUDDEN_DEATH, {"other": 1}], "note": "n"}}
    ),
    "label without text": m44(board={"labels": [HEX, {"row": 1, "col": 1, "text": []}]}),
    "medal that is not permanent": m44([HEX | {"tags": [{"name": "medal1", "medal": {"permanent": False}}]}]),
}


@pytest.mark.parametrize("document", VARIATIONS.values(), ids=VARIATIONS)
def test_variation_comes_back_whole(document):
    assert normalised(there_and_back(document)) == normalised(document)


def test_options_at_the_top_take_effect():
    scenario = decode(json.dumps(VARIATIONS["options at the top"]).encode())
    assert (scenario.house_rules, scenario.options) == ({"blitz"}, {"gung_ho": True})


def test_unknown_keys_travel_with_their_piece():
    scenario = decode(json.dumps(m44([HEX | {"unit": {"name": "infus", "mood": "grim"}}])).encode())
    moved = json.loads(encode(edits.move_unit(scenario, at("A9"), at("B9")), "m44"))
    assert moved["board"]["hexagons"] == [{"row": 0, "col": 2, "unit": {"name": "infus", "mood": "grim"}}]


def every_piece():
    scenario = Scenario(OVERLORD)
    for number, piece in enumerate(PIECES.values()):
        place = OVERLORD.hexes[number % 200]
        if piece.layer is Layer.BADGE:
            scenario = edits.place_piece(scenario, place, "us-infantry")
        scenario = edits.place_piece(scenario, place, piece.id, piece.orientations)
    return scenario


@pytest.mark.parametrize("file_format", ["z44", "m44"])
@pytest.mark.parametrize("scenario", [Scenario(), build(G5="stray"), everything(), every_piece()])
def test_all_of_a_scenario_survives_either_format(scenario, file_format):
    assert decode(encode(scenario, file_format)) == scenario


def test_other_programs_are_shown_the_undead_once():
    scenario = build(G5="zombie", texts={"en": Text("Title", rules="Fog.")})
    document = json.loads(encode(decode(encode(scenario, "m44")), "m44"))
    assert document["board"]["hexagons"][0]["unit"] == {"name": "infger", "deadfront_role": "zombie"}
    assert [label["text"][0] for label in document["board"]["labels"]] == ["Zombies"]
    assert document["text"]["en"]["rules"].count("Zombies (G5)") == 1


def test_rules_typed_after_our_notice_in_another_program_are_kept():
    document = json.loads(encode(build(G5="zombie", texts={"en": Text(rules="Fog.")}), "m44"))
    document["text"]["en"]["rules"] += "\nRain."
    assert decode(json.dumps(document).encode()).text().rules == "Fog.\nRain."


def test_z44_has_a_readable_line_for_each_hex_whatever_the_order_of_edits():
    scenario = build(G5="forest", A9="german-infantry controller")
    data = encode(scenario, "z44")
    assert '    "G5": {"terrain": "forest"}' in data.decode().splitlines()
    assert encode(replace(scenario, cells=dict(reversed(scenario.cells.items()))), "z44") == data
