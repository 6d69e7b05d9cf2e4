import pytest

from deadfront.board.layout import Face
from deadfront.pieces.catalogue import EFFECTS
from deadfront.scenario import edits
from deadfront.scenario.cells import Tile
from deadfront.sheets.content import base_rules
from support import at, build


@pytest.mark.parametrize(
    ("effects", "said"),
    [
        (
            "forest",
            "Units must stop on entering and cannot battle that turn. Dice against it: infantry −1,",
        ),
        ("marsh", "No artillery. Infantry and armor must stop on entering. Armor cannot battle on entering."),
        ("escarpment", "Impassable. Blocks sight."),
        ("fortress", "May ignore all flags."),
        ("wire", "Dice from it: infantry −1."),
    ],
)
def test_effects_in_words(effects, said):
    assert said in base_rules.describe(EFFECTS[effects]).replace("\xa0", " ")


def test_terrain_that_plays_alike_shares_an_entry():
    scenario = build(A9="river", B9="river-bend", C9="town", D9="factory", E9="runway", face=Face.BEACH)
    assert [entry.name for entry in base_rules.terrain_effects(scenario)] == [
        "Beach",
        "Ocean",
        "River",
        "Town, Factory",
    ]


def test_a_river_that_can_be_waded_is_not_called_impassable():
    scenario = edits.update_cell(build(A1="minefield"), at("G5"), terrain=Tile("river", behaviour="fordable"))
    stream, mines = base_rules.terrain_effects(scenario)
    assert (stream.name, mines.name) == ("Fordable stream", "Minefield")
    assert "must stop" in stream.text and "Impassable" not in stream.text


def test_troops():
    scenario = build(A1="us-infantry", B1="german-armor", C1="us-artillery", D1="zombie", E1="locomotive")
    assert [(entry.name, entry.text.split(". ")[0]) for entry in base_rules.troops(scenario)] == [
        ("Infantry", "Moves 1 and battles, or moves 2"),
        ("Armor", "Moves 3 hexes and battles"),
        ("Artillery", "Moves 1 hex or battles"),
        ("Locomotive", "Moves 3 hexes"),
    ]


def test_japanese_infantry_brings_its_own_rules():
    assert [entry.name for entry in base_rules.troops(build(A1="japanese-infantry"))] == [
        "Infantry",
        "Japanese infantry",
    ]
