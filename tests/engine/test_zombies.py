import pytest

from deadfront.engine.names import ALLIES, AXIS, CardKind, Nature
from deadfront.engine.undead.leaders import lead
from deadfront.scenario import edits
from deadfront.scenario.cells import Label
from engine.table import CENTRE, Table, card, dice, position, table
from support import at

ZOMBIE, DOGS = Nature.ZOMBIE, Nature.DOGS
SQUAD = {"G9": "german-infantry controller", "G7": "zombie", "H7": "zombie"}
KENNEL = {"G3": "soviet-infantry handler", "g4": "dogs"}
GASSED = {"G5": "sandbags japanese-infantry gas", "g4": "us-infantry"}


def led(t, name, script=""):
    with dice(script):
        lead(t.game, t.order(name))
    return t


def test_the_undead_walk_through_any_terrain_to_the_closest_unit():
    t = table(D5="stray", E5="river", F5="forest", G5="us-infantry").undead_phase("sss")
    assert t.all(ZOMBIE) == {"F5": 4}


def test_closest_is_by_the_walk_around_units():
    wall = dict.fromkeys(("H5", "g6", "g4"), "zombie")
    leaders = {"H9": "german-infantry controller", "I9": "german-infantry controller"}
    t = table(G5="stray", I5="us-infantry", D5="us-infantry", **wall, **leaders).undead_phase("sss")
    assert t.figures("E5") == 4


@pytest.mark.parametrize(
    ("west", "east", "figures", "bitten"),
    [("german-infantry", "us-infantry", 4, "I5"), ("us-infantry", "us-infantry", 3, "E5")],
)
def test_ties_go_to_the_original_enemy_and_then_to_the_weaker(west, east, figures, bitten):
    for seed in range(4):
        t = table(G5="stray", E5=west, I5=east, units={"E5": {"figures": figures}}, seed=seed)
        before = t.figures(bitten)
        assert t.undead_phase("gss").figures(bitten) == before - 1


def test_further_ties_go_to_chance():
    tables = [table(G5="stray", F5="us-infantry", H5="us-infantry", seed=seed) for seed in range(8)]
    assert {t.undead_phase("gss").figures("F5") for t in tables} == {3, 4}


def test_the_uncontrolled_bite_their_own_side_and_the_medal_is_the_enemys():
    t = table(G5="stray", H5="german-infantry", units={"H5": {"figures": 1}}).undead_phase("ggs")
    assert t.medals == (1, 0) and t.game.tally.friendly_fire[:] == [0, 1]
    assert t.all(ZOMBIE) == {"G5": 5}  # it took no ground


def test_they_roll_three_dice_less_cover_and_only_grenades_hit():
    assert table(G5="stray", H5="us-infantry").undead_phase("iia").figures("H5") == 4
    assert table(G5="barbed-wire stray", H5="town us-armor").undead_phase("ag").figures("H5") == 2


def test_flags_count_in_the_first_undead_attack_only():
    t = table(G5="stray", H5="us-infantry")
    victim = t["H5"]
    first = t.where(t.undead_phase("fss").game.units[victim.id])
    assert first in ("g4", "h4") and t.undead_phase("fff").where(victim) == first


def test_they_never_attack_each_other():
    assert table(G5="stray", H5="dogs").undead_phase("").all(DOGS).popitem()[1] == 3


def test_they_have_cover_are_hit_by_grenades_only_and_are_no_medal():
    t = table(G5="us-infantry", H5="forest stray", units={"H5": {"figures": 2}})
    assert t.attack("G5", "H5", "if").attack("G5", "H5", "gs").figures("H5") == 1
    assert t.attack("G5", "H5", "gg").figures("H5") == 0 and t.medals == (0, 0)


def test_air_power_too_hits_them_on_grenades_only():
    t = table(**SQUAD, M9="", g8="zombie")
    t.orders(CardKind.AIR_POWER, script="si" * 4)
    assert set(t.all(ZOMBIE).values()) == {4} and t.figures("G9") == 2


def test_they_block_sight():
    assert table(G5="us-infantry", H5="dogs", I5="german-infantry").dice_at("G5", "I5") == 0


def test_in_deep_water_they_are_safe_and_must_come_ashore_to_attack():
    t = table(G5="river stray", H5="us-infantry", g6="river")
    assert t.dice_at("H5", "G5") == 0
    assert t.undead_phase("sss").all(ZOMBIE) == {"g4": 4}


@pytest.mark.parametrize("ground", ["frozen-river", "river ford", "marsh", "river bridge"])
def test_ice_fords_marshes_and_bridges_are_not_deep_water(ground):
    assert table(G5=f"{ground} stray", H5="us-infantry").undead_phase("gss").figures("H5") == 3


def test_ice_claims_them_like_anyone():
    assert table(E5="stray", F5="frozen-river", H5="us-infantry").undead_phase("ss sss").all(ZOMBIE) == {
        "G5": 2
    }


@pytest.mark.parametrize("layer", [ALLIES, AXIS])
def test_anyones_mines_attack_them_at_twice_the_strength_with_grenades(layer):
    t = table(E5="stray", F5="minefield", H5="us-infantry")
    t.lay_mines("F5", 2)
    t.cell("F5").mines_of = layer
    assert t.undead_phase("iiig sss").all(ZOMBIE) == {"G5": 3}


def test_no_card_orders_or_heals_them():
    t = table(G7="stray", side=AXIS, units={"G7": {"figures": 2}})
    assert t.orders(CardKind.DIRECT_FROM_HQ) == {"M9"} and not t.turn(AXIS).orders(CardKind.MEDICS)


def test_either_side_attacks_the_uncontrolled_and_must_when_they_are_adjacent():
    t = table(G5="german-armor", H5="stray", E5="us-infantry", side=AXIS)
    assert t.targets("G5") == {"H5"}


def test_zombies_grow_by_their_kills_up_to_six():
    t = table(G5="stray", H5="us-infantry").undead_phase("ggg")
    assert t.all(ZOMBIE) == {"G5": 6}


def test_strays_move_as_their_own_armys_zombies():
    t = table(D5="japanese-infantry stray", H5="us-infantry").undead_phase()
    assert t.all(ZOMBIE) == {"E5": 4}


def test_controlled_zombies_idle_until_activated_and_then_hunt_only_the_enemy():
    t = table(**SQUAD, F7="german-infantry", G3="us-infantry", side=AXIS)
    assert t.undead_phase().all(ZOMBIE) == {"G7": 4, "H7": 4}
    assert all(name.endswith("5") for name in led(t.turn(AXIS), "G9").all(ZOMBIE))


def test_a_controller_activates_two_at_any_range_and_then_moves_or_battles():
    t = table(**SQUAD, C9="german-infantry controller", C7="zombie", D7="zombie", C3="us-infantry", side=AXIS)
    assert len(led(t, "G9").ordered()) == 3 and t.all(ZOMBIE).keys() >= {"G7", "H7"}
    reach = t.reach("G9")
    assert (reach["G9"], reach["H9"]) == (3, 0)


def test_a_controller_that_activates_none_acts_normally():
    assert led(table(G9="german-infantry controller", side=AXIS), "G9").reach("G9")["H9"] == 3


def test_activated_zombies_attack_in_the_battle_phase_with_no_bonus():
    t = table(**SQUAD, G5="us-infantry", side=AXIS).play(card(CardKind.FIREFIGHT), script="gss gss")
    assert t.figures("G5") == 2


@pytest.mark.parametrize(("others", "wild"), [((), set()), (("C7",), {"G7"}), (("C7", "D7"), {"G7", "H7"})])
def test_when_a_controller_falls_only_the_zombies_beyond_two_a_controller_go_wild(others, wild):
    second = {"C9": "german-infantry controller", **dict.fromkeys(others, "zombie")}
    t = table(**SQUAD, **second, H9="us-infantry", F7="us-infantry", units={"G9": {"figures": 1}})
    t.attack("H9", "G9", "iss")
    assert {name for name in t.all(ZOMBIE) if t[name].wild} == wild


def test_the_last_controller_takes_all_control_with_it():
    t = table(**SQUAD, H9="us-infantry", units={"G9": {"figures": 1}}).attack("H9", "G9", "iss")
    assert t["G7"].wild and t["H7"].wild


def test_a_controller_activates_the_zombies_of_one_that_fell():
    t = table(**SQUAD, C9="german-infantry controller", H9="us-infantry", units={"G9": {"figures": 1}})
    t.attack("H9", "G9", "iss").turn(AXIS)
    assert len(led(t, "C9").ordered()) == 3


def test_zombies_beyond_two_a_controller_start_wild():
    t = table(**SQUAD, F7="zombie")
    assert sum(t[name].wild for name in ("F7", "G7", "H7")) == 1


def test_a_pack_waits_is_released_freely_and_is_wild_from_the_next_round():
    t = table(**KENNEL, G9="german-infantry")
    pack = t["g4"]
    assert t.undead_phase().where(pack) == "g4"
    released = led(t.turn(ALLIES), "G3").where(pack)
    assert released.endswith("7") and t.reach("G3")["H3"] == 0 and not pack.wild
    assert t.undead_phase().where(pack) == released and pack.wild
    assert t.undead_phase("sss").where(pack).endswith("8")


def test_a_pack_attacks_on_the_turn_of_its_release():
    t = table(**KENNEL, g8="german-infantry").play(card(CardKind.RECON, CENTRE), script="gss")
    assert t.figures("g8") == 3


def test_a_pack_runs_wild_when_its_handler_falls():
    t = table(**KENNEL, H3="german-infantry", units={"G3": {"figures": 1}}, side=AXIS)
    assert t.attack("H3", "G3", "iss")["g4"].wild


def test_a_packs_victims_rise_together_beside_them_and_it_never_grows():
    t = table(G5="dogs", H5="german-infantry").undead_phase("ggs")
    [(name, figures)] = t.all(ZOMBIE).items()
    assert figures == 2 and t.game.distance[t.index(name)][t.index("H5")] == 1 and t.all(DOGS) == {"G5": 3}
    assert (t[name].wild, t[name].move, t[name].side) == (True, 2, ALLIES)


def test_none_rise_where_no_hex_is_free():
    t = table(L9="dogs", l8="german-infantry", units={"M9": {"figures": 2}}).undead_phase("gss")
    assert t.figures("M9") == 1 and not t.all(ZOMBIE)


def test_gas_raises_on_infantry_faces_and_the_rest_turn_for_no_medal():
    t = table(**GASSED).attack("g4", "G5", "ii ia")
    assert (t.figures("G5"), t.cell("G5").rising) == (2, 1)
    t.end_turn()
    assert t.all(ZOMBIE) == {"G5": 3} and t.medals == (0, 0) and not t.cell("G5").gas
    assert (t["G5"].wild, t["G5"].move) == (True, 1)


def test_until_the_turn_ends_hits_fall_on_the_living_whose_last_figure_is_a_medal():
    t = table(**GASSED).attack("g4", "G5", "ii ia").attack("g4", "G5", "ii is")
    assert t.all(ZOMBIE) == {"G5": 2} and t.medals == (1, 0)


def test_new_zombies_hold_the_hex_while_survivors_retreat_and_losses_outside_raise_none():
    t = table(G5="japanese-infantry gas", g4="us-infantry", f6="frozen-river", g6="river")
    t.attack("g4", "G5", "iff i sa").end_turn()
    assert t.all(ZOMBIE) == {"G5": 1} and t.figures("f6") == 2 and not t.cell("G5").gas


@pytest.mark.parametrize(("words", "rising"), [("Gas medal", 2), ("Médaille de gaz", 2), ("Gas works", 0)])
def test_a_medal_that_a_campaign_left_as_a_label_is_played(words, rising):
    scenario = position(g4="us-infantry", G5="japanese-infantry")
    t = Table(edits.update_cell(scenario, at("G5"), labels=(Label((words,)),)))
    assert t.attack("g4", "G5", "iis" + "i" * rising).cell("G5").rising == rising
    assert t.game.rules.undead == bool(rising)


def test_gas_that_raises_none_is_not_spent():
    t = table(**GASSED).attack("g4", "G5", "is g")
    t.end_turn()
    assert t.cell("G5").gas and t.figures("G5") == 3


@pytest.mark.parametrize(
    ("newcomer", "script", "rising"), [("japanese-infantry", "iss i", 1), ("german-infantry", "iss", 0)]
)
def test_gas_left_behind_serves_the_next_japanese_infantry(newcomer, script, rising):
    t = table(**GASSED, F5=newcomer, side=AXIS)
    t.move("G5", "g6")
    t.move("F5", "G5")
    assert t.turn(ALLIES).attack("g4", "G5", script).cell("G5").rising == rising
