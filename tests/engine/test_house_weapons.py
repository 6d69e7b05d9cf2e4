"""Battle Back, exposed artillery, machine guns and anti-tank infantry."""

import pytest

from deadfront.engine.names import ALLIES, AXIS, CardKind, Nature
from engine.table import card, table

DUEL = {"G5": "us-infantry", "H5": "german-infantry"}
NEST = {"J5": "german-infantry machine-gun"}


def test_battle_back_hits_on_stars_only_with_a_die_fewer_when_alone():
    assert table("battle-back", **DUEL).attack("G5", "H5", "iss gi").figures("G5") == 4
    assert table("battle-back", **DUEL, I5="german-armor").attack("G5", "H5", "iss ssg").figures("G5") == 2


def test_a_flag_of_a_battle_back_is_one_hex_even_for_resistance():
    t = table("battle-back", G5="us-special-forces french-resistance", H5="german-infantry")
    unit = t["G5"]
    assert t.attack("G5", "H5", "sss sf").where(unit) in ("f4", "g4")


def test_battle_back_needs_range_and_sight():
    assert (
        table("battle-back", G5="us-armor", J5="german-armor").attack("G5", "J5", "iii ss").figures("G5") == 1
    )
    assert (
        table("battle-back", G5="us-artillery", K5="german-armor").attack("G5", "K5", "ii").figures("G5") == 2
    )
    screened = table("battle-back", G5="us-artillery", H5="forest", I5="german-armor")
    assert screened.attack("G5", "I5", "iii").figures("G5") == 2


@pytest.mark.parametrize(
    ("defender", "script"), [("german-infantry", "fss"), ("german-artillery", "sss"), ("stray", "sss")]
)
def test_those_who_retreat_guns_and_the_undead_never_battle_back(defender, script):
    assert table("battle-back", G5="us-infantry", H5=defender).attack("G5", "H5", script).figures("G5") == 4


def test_nobody_battles_back_against_a_cards_dice():
    t = table("battle-back", **DUEL, M9="")
    t.orders(CardKind.BARRAGE, script="ssss")
    t.hold(AXIS, card(CardKind.AMBUSH)).attack("G5", "H5", "iss fss")
    assert t.figures("G5") == 3


def test_a_star_of_a_battle_back_kills_a_zombie():
    assert table("battle-back", G5="us-infantry", H5="stray").undead_phase("sss sg").figures("H5") == 3


def test_stars_hit_exposed_artillery_in_close_assault_only():
    given = {"G5": "us-infantry", "H5": "german-artillery", "J5": "us-armor", "g6": "us-artillery"}
    assert table(**given).attack("G5", "H5", "sii").figures("H5") == 2
    t = table("exposed-artillery", **given).attack("J5", "H5", "sss").attack("g6", "H5", "sss")
    assert t.figures("H5") == 2 and t.attack("G5", "H5", "sii").figures("H5") == 1


def test_anti_tank_stars_hit_armor_in_close_assault_only():
    t = table(G5="us-infantry anti-tank", H5="german-armor", E5="german-armor", g6="german-infantry")
    t.attack("G5", "H5", "ssi").attack("G5", "E5", "ss").attack("G5", "g6", "sss")
    assert [t.figures(name) for name in ("H5", "E5", "g6")] == [1, 3, 4]


def test_a_machine_gun_has_two_figures_and_fires_3_3_2_1():
    dice = [
        table(**NEST, **{name: "us-infantry"}).dice_at("J5", name) for name in ("I5", "H5", "G5", "F5", "E5")
    ]
    assert dice == [3, 3, 2, 1, 0] and table(**NEST).figures("J5") == 2


def test_after_a_retreat_it_is_plain_infantry():
    t = table(**NEST, I5="us-infantry")
    gun = t["J5"]
    name = t.attack("I5", "J5", "fss").turn(AXIS).where(gun)
    assert gun.dice[1:5] == [3, 2, 1, 0] and sorted(set(t.reach(name).values())) == [0, 3]


@pytest.mark.parametrize(("script", "end", "figures"), [("ii", "G5", 4), ("si", "F5", 4), ("gi", "F5", 3)])
def test_a_hit_or_a_star_pins_a_mover_and_ends_its_order(script, end, figures):
    t = table(**NEST, F5="us-infantry")
    unit = t.move("F5", "G5", script)
    assert (t.where(unit), unit.figures, unit.battle_range > 0) == (end, figures, end == "G5")


def test_it_fires_once_a_turn_with_terrain_as_usual_and_never_at_armor():
    t = table(**NEST, F5="us-infantry", G5="forest", G7="us-infantry", G3="us-armor")
    t.move("G3", "H3")
    t.move("F5", "G5", "i")
    t.move("G7", "H7")
    assert t.turn(ALLIES).move("H7", "I7", "gii").figures == 3


def test_it_hits_moving_undead_but_never_pins_them():
    t = table(G5="stray", J5="us-infantry machine-gun").undead_phase("gss sss")
    assert t.all(Nature.ZOMBIE) == {"I5": 3}
