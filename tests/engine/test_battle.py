from dataclasses import replace
from datetime import date

import pytest

from deadfront.board.layout import Face
from deadfront.engine.names import ALLIES, AXIS, CardKind
from deadfront.scenario import edits
from deadfront.scenario.cells import Tile
from engine.table import Table, card, position, table
from support import at

DUEL = {"G5": "us-infantry", "H5": "german-infantry"}
TOP_EDGE = {"g8": "us-infantry", "G9": "german-infantry"}


@pytest.mark.parametrize(
    ("target", "left"),
    [
        ("german-infantry", 2),
        ("german-armor", 2),
        ("german-artillery", 1),
        ("german-infantry german-sniper", 0),
    ],
)
def test_a_unit_is_hit_by_its_symbol_and_by_grenades(target, left):
    assert table(G5="us-infantry", H5=target).attack("G5", "H5", "igs").figures("H5") == left


def test_a_destroyed_unit_is_a_medal_or_two_and_a_sniper_none():
    assert table(**DUEL, units={"H5": {"figures": 2}}).attack("G5", "H5", "iii").medals == (1, 0)
    prized = {"H5": {"figures": 1, "behaviour": "two-medals"}}
    assert table(**DUEL, units=prized).attack("G5", "H5", "iss").medals == (2, 0)
    assert table(G5="us-infantry", H5="german-infantry german-sniper").attack("G5", "H5", "gss").medals == (
        0,
        0,
    )


def test_a_unit_that_touches_an_enemy_attacks_no_other():
    t = table(G5="us-armor", H5="town german-infantry", E5="german-infantry", units={"E5": {"figures": 1}})
    assert t.targets("G5") == {"H5"}


def test_each_flag_is_a_step_toward_its_own_edge():
    t = table(**DUEL)
    unit = t["H5"]
    t.attack("G5", "H5", "ffi")
    assert t.where(unit) in ("G7", "H7", "I7") and unit.figures == 3


def test_a_retreat_takes_the_path_that_completes_it():
    t = table(**DUEL, G7="river", H7="river").attack("G5", "H5", "ffs")
    assert t.figures("I7") == 4


def test_a_step_that_cannot_be_made_costs_a_figure():
    assert table(**TOP_EDGE).attack("g8", "G9", "ffs").figures("G9") == 2
    at_sea = table(face=Face.BEACH, G3="us-infantry", g4="german-infantry", side=AXIS)
    assert at_sea.attack("g4", "G3", "fss").figures("G3") == 3


def test_resistance_may_retreat_further():
    t = table(G7="us-special-forces french-resistance", H7="german-infantry", side=AXIS)
    unit = t["G7"]
    t.attack("H7", "G7", "iif")
    assert t.where(unit).endswith("4")


@pytest.mark.parametrize(
    ("target", "script", "left"),
    [
        ("sandbags german-infantry", "ff", 3),
        ("sandbags church german-infantry", "ff", 3),
        ("bunker german-artillery", "ff", 1),
        ("fortress german-infantry", "ff", 4),
        ("japanese-infantry", "fff", 2),
        ("sandbags japanese-infantry", "ff", 4),
        ("hill-cave japanese-infantry", "f", 4),
    ],
)
def test_flags_that_are_ignored(target, script, left):
    assert table(g8="us-infantry", G9=target).attack("g8", "G9", script).figures("G9") == left


def test_italian_guns_ignore_a_flag():
    t = table(
        g8="us-infantry",
        G9="german-artillery",
        units={"G9": {"nation": "IT"}},
        options={"italy_royal_army": True},
    )
    assert t.attack("g8", "G9", "fss").figures("G9") == 2 and t["G9"].retreat_reach == 3


def armor_against_two(**given):
    weak = {"figures": 1}
    return table(G5="us-armor", I5="german-infantry", units={"H5": weak, "I5": weak}, **given)


def test_armor_takes_ground_and_overruns_once():
    t = armor_against_two(H5="german-infantry", J5="german-infantry")
    t.player.weights.ground = 9
    assert t.where(t.battle("G5", "iss iss")) == "I5" and t.medals == (2, 0) and t.figures("J5") == 4


def test_there_is_no_overrun_from_a_hex_that_forbids_battle():
    t = armor_against_two(H5="forest german-infantry")
    t.player.weights.ground = 9
    assert t.where(t.battle("G5", "i")) == "H5" and t.figures("I5") == 1


def test_in_the_desert_armor_moves_on_before_its_overrun():
    desert = {"north_african_desert_rules": True}
    weak = {"H5": {"figures": 1}, "L5": {"figures": 1}}
    t = table(G5="us-armor", H5="german-infantry", L5="german-infantry", units=weak, options=desert)
    t.player.weights.ground = 9
    assert t.where(t.battle("G5", "iss iss")) == "I5" and t.medals == (2, 0)


def test_artillery_and_a_unit_that_terrain_halted_take_no_ground():
    guns = table(G5="us-artillery", H5="german-infantry", units={"H5": {"figures": 1}})
    wader = table(F5="us-infantry", G5="river ford", H5="german-infantry", units={"H5": {"figures": 1}})
    for t in (guns, wader):
        t.player.weights.ground = 9
    wader.move("F5", "G5")
    assert guns.where(guns.battle("G5", "iss")) == wader.where(wader.battle("G5", "is")) == "G5"


@pytest.mark.parametrize(("behaviour", "end"), [("bluff", "g6"), ("cliff", "G5")])
def test_no_ground_is_taken_up_a_cliff(behaviour, end):
    beach = position(
        face=Face.BEACH, G5="us-infantry", g6="hill german-infantry", units={"g6": {"figures": 1}}
    )
    t = Table(
        edits.update_cell(beach, at("g6"), terrain=replace(beach.at(at("g6")).terrain, behaviour=behaviour))
    )
    t.player.weights.ground = 9
    assert t.where(t.battle("G5", "is")) == end


def test_an_ambush_strikes_first_and_a_retreat_loses_the_attack():
    t = table(**DUEL).hold(AXIS, card(CardKind.AMBUSH)).attack("G5", "H5", "iss iis")
    assert (t.figures("G5"), t.figures("H5"), t.hand(AXIS)) == (3, 2, [])
    t = table(**DUEL).hold(AXIS, card(CardKind.AMBUSH)).attack("G5", "H5", "fss")
    assert (t.figures("G5"), t.figures("H5")) == (0, 4)


def test_the_british_strike_back_with_their_last_figure():
    given = {
        "G5": "british-infantry",
        "H5": "town german-infantry",
        "options": {"british_commonwealth": True},
    }
    assert table(**given, side=AXIS).attack("H5", "G5", "iii i").figures("H5") == 3
    assert table(**given, side=AXIS).attack("H5", "G5", "iis").figures("H5") == 4


def test_a_big_gun_gains_a_die_on_a_target_that_it_has_hit():
    t = table(G5="us-artillery big-gun", M5="german-infantry")
    assert t.attack("G5", "M5", "s").attack("G5", "M5", "i").dice_at("G5", "M5") == 2
    t.move("M5", "L5")
    assert t.dice_at("G5", "L5") == 1


def test_hits_on_a_tiger_stand_only_on_a_grenade():
    given = {"G5": "us-armor", "H5": "german-elite-armor", "units": {"H5": {"figures": 1}}}
    assert table(**given).attack("G5", "H5", "aas ia").figures("H5") == 1
    assert table(**given).attack("G5", "H5", "aas ig").figures("H5") == 0


def test_a_weapon_teams_stars_hit_only_if_it_has_not_moved():
    given = {"G5": "us-infantry anti-tank-weapon", "I5": "german-armor"}
    moved = table(**given)
    moved.move("G5", "H5")
    assert table(**given).attack("G5", "I5", "ss").figures("I5") == 1
    assert moved.attack("H5", "I5", "sss").figures("I5") == 3


def test_engineers_cut_wire_and_still_attack():
    t = table(G5="barbed-wire us-infantry us-engineers", H5="town german-infantry")
    t.battle("G5", "is")
    assert t.figures("H5") == 3 and not t.cell("G5").wire


@pytest.mark.parametrize(("script", "open_"), [("iag", True), ("ias", False)])
def test_a_star_seals_a_cave(script, open_):
    t = table(G5="hill-cave us-infantry")
    t.battle("G5", script)
    assert t.cell("G5").cave == open_


def test_bonus_dice_from_cards():
    t = table(G5="us-armor", H5="german-infantry", E5="german-infantry")
    t.order("G5", CardKind.ARMOR_ASSAULT)
    assert (t.dice_at("G5", "H5"), t.dice_at("G5", "E5")) == (4, 3)
    t.turn(ALLIES).order("G5", CardKind.FINEST_HOUR)
    assert (t.dice_at("G5", "H5"), t.dice_at("G5", "E5")) == (4, 4)


def test_a_unit_that_has_moved_takes_no_ground_in_a_hedgerow():
    t = table(F5="us-infantry", H5="hedgerow german-infantry", units={"H5": {"figures": 1}})
    t.player.weights.ground = 9
    t.move("F5", "G5")
    assert t.where(t.battle("G5", "is")) == "G5"


def test_a_mortar_that_has_not_moved_needs_no_sight_and_a_wide_river_stops_only_infantry():
    t = table(F5="us-infantry mortar", H5="forest", I5="german-infantry")
    assert t.dice_at("F5", "I5") == 1
    t.move("F5", "G5")
    assert t.dice_at("G5", "I5") == 0
    banks = position(G5="us-infantry", I5="german-armor")
    t = Table(edits.update_cell(banks, at("H5"), terrain=Tile("river", behaviour="wide-river")))
    assert (t.dice_at("G5", "I5"), t.dice_at("I5", "G5")) == (0, 3)


@pytest.mark.parametrize(
    ("piece", "behaviour", "arm"),
    [("river", "wide-river", "infantry"), ("hill", "impassable-blocking", "artillery")],
)
@pytest.mark.parametrize(
    ("start", "between", "end", "barred"),
    [("G5", "f6 g6", "G7", True), ("G5", "f6", "G7", False), ("A5", "a6", "A7", True)],
)
def test_no_fire_slips_along_the_edge_between_two_barriers(
    piece, behaviour, arm, start, between, end, barred
):
    scenario = position(**{start: f"us-{arm}", end: "german-infantry"})
    for name in between.split():
        scenario = edits.update_cell(scenario, at(name), terrain=Tile(piece, behaviour=behaviour))
    assert (Table(scenario).dice_at(start, end) == 0) == barred


def test_units_on_one_group_of_hills_see_each_other_and_low_ground_sees_its_front_rank():
    hills = {"H5": "hill", "I5": "hill german-armor"}
    assert table(G5="hill us-armor", **hills).dice_at("G5", "I5") == 3
    assert table(G5="us-armor", **hills).dice_at("G5", "I5") == 0
    assert table(F5="hill us-armor", **hills).dice_at("F5", "I5") == 0


def test_a_heavy_anti_tank_gun_ignores_cover_needs_sight_and_hits_armor_on_stars():
    t = table(G5="us-artillery heavy-anti-tank-gun", I5="town german-armor", F5="forest", E5="german-armor")
    assert (t.dice_at("G5", "I5"), t.dice_at("G5", "E5")) == (2, 0)
    assert t.attack("G5", "I5", "si").figures("I5") == 2


@pytest.mark.parametrize(
    ("attacker", "close", "far"),
    [
        ("us-armor", 1, 1),
        ("us-armor flame-thrower-tank", 2, 1),
        ("us-infantry us-engineers", 3, 1),
        ("us-infantry soviet-sniper", 1, 1),
        ("us-infantry mortar", 3, 2),
    ],
)
def test_what_a_town_takes_off_each_kind_of_troops(attacker, close, far):
    t = table(G5=attacker, H5="town german-infantry", E5="town german-infantry")
    assert (t.dice_at("G5", "H5"), t.dice_at("G5", "E5")) == (close, far)


def test_a_sniper_hits_on_stars_and_spares_armor():
    t = table(G5="us-infantry soviet-sniper", I5="german-artillery", E5="german-armor")
    assert t.targets("G5") == {"I5"} and t.attack("G5", "I5", "s").figures("I5") == 1


def test_guns_on_a_mountain_and_late_mortars_reach_a_hex_further():
    assert table(B5="mountain us-artillery", I5="german-armor").dice_at("B5", "I5") == 1
    mortar = position(G5="us-infantry mortar", K5="german-armor")
    early = replace(mortar, start=date(1942, 6, 1))
    assert [Table(each).dice_at("G5", "K5") for each in (mortar, early)] == [1, 0]
