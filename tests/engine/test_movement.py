from dataclasses import replace

import pytest

from deadfront.board.layout import Face
from deadfront.engine.names import ALLIES, AXIS, CardKind
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Marker
from engine.table import Table, position, table
from support import at


def behaving(scenario, name, behaviour, layer="terrain"):
    tile = getattr(scenario.at(at(name)), layer)
    return Table(edits.update_cell(scenario, at(name), **{layer: replace(tile, behaviour=behaviour)}))


def mined(strength, side=Side.AXIS, **given):
    t = Table(edits.update_cell(position(**given), at("H5"), markers=(Marker("minefield", side=side),)))
    t.lay_mines("H5", strength)
    return t


@pytest.mark.parametrize(
    ("unit", "ranges"),
    [
        ("us-infantry", [3, 0, None, None]),
        ("us-special-forces", [3, 3, None, None]),
        ("us-armor", [3, 3, 3, None]),
        ("us-artillery", [0, None, None, None]),
        ("us-artillery mobile-artillery", [6, 0, None, None]),
        ("japanese-infantry", [3, 1, None, None]),
        ("us-infantry machine-gun", [0, 0, None, None]),
    ],
)
def test_how_far_each_unit_moves_and_may_then_attack(unit, ranges):
    reach = table(G5=unit).reach("G5")
    assert [reach.get(name) for name in ("H5", "I5", "J5", "K5")] == ranges


def test_nobody_passes_through_a_unit():
    reach = table(G5="us-infantry", H5="us-infantry").reach("G5")
    assert "H5" not in reach and "I5" not in reach


def test_woods_halt_a_unit_and_forbid_its_battle_unless_it_is_resistance():
    reach = table(G5="us-infantry", H5="forest").reach("G5")
    assert reach["H5"] == 0 and "I5" not in reach
    assert table(G5="us-special-forces french-resistance", H5="forest").reach("G5")["H5"] == 3


def test_a_hedgerow_is_entered_only_as_a_first_step_and_left_by_one_hex():
    assert "I5" not in table(G5="us-armor", I5="hedgerow").reach("G5")
    assert len(table(G5="hedgerow us-armor").reach("G5")) == 7


def test_jungle_allows_a_battle_only_to_those_that_started_beside_it():
    reach = table(G5="us-armor", H5="jungle", E5="jungle").reach("G5")
    assert (reach["H5"], reach["E5"]) == (3, 0)


def test_armor_does_not_battle_on_leaving_a_marsh():
    assert table(G5="marsh us-armor").reach("G5")["H5"] == 0


def test_a_river_is_crossed_only_by_a_bridge():
    reach = table(G5="us-infantry", H5="river", F5="river bridge").reach("G5")
    assert "H5" not in reach and "E5" in reach


def test_a_long_bridge_is_entered_at_its_ends():
    bridged = position(G5="river bridge:4", F5="us-infantry", g6="us-artillery")
    assert "G5" in behaving(bridged, "G5", "bridge-section", "structure").reach("F5")
    assert "G5" not in behaving(bridged, "G5", "bridge-section", "structure").reach("g6")


def test_a_wadi_is_entered_at_its_ends():
    t = table(G5="wadi", F5="us-artillery", g6="us-artillery")
    assert "G5" in t.reach("F5") and "G5" not in t.reach("g6")


def test_a_move_wholly_on_road_goes_one_further():
    reach = table(G5="road us-infantry", H5="road", I5="road", J5="road").reach("G5")
    assert (reach["I5"], reach["J5"]) == (3, 0) and "D5" not in reach


def test_the_sea_is_waded_and_the_beach_crossed_two_hexes_at_most():
    t = table(face=Face.BEACH, G1="us-armor", G3="us-armor")
    assert t.reach("G1") == dict.fromkeys(["G1", "F1", "H1", "f2", "g2"], 0)
    assert "G5" in t.reach("G3") and "g6" not in t.reach("G3")


def test_only_infantry_climbs_a_bluff_and_spends_its_whole_move():
    beach = position(face=Face.BEACH, g6="hill", G5="us-infantry", H5="us-armor", h6="river", f6="river")
    assert behaving(beach, "g6", "bluff").reach("G5")["g6"] == 0
    assert "g6" not in behaving(beach, "g6", "bluff").reach("H5")


def test_a_steep_hill_costs_two():
    reach = behaving(position(G5="us-infantry", H5="hill"), "H5", "steep-hill").reach("G5")
    assert reach["H5"] == 0 and "I5" not in reach


def test_a_mountain_is_climbed_from_a_hill():
    assert "H5" not in table(G5="us-infantry", H5="mountain").reach("G5")
    assert "H5" in table(G5="hill us-infantry", H5="mountain").reach("G5")


def test_only_infantry_enters_a_bunker_and_guns_inside_stay():
    assert "H5" not in table(G5="us-armor", H5="bunker").reach("G5")
    assert list(table(G5="bunker us-artillery").reach("G5")) == ["G5"]


def test_japanese_infantry_goes_from_cave_to_cave_and_battles():
    assert table(G5="hill-cave japanese-infantry", B9="hill-cave", side=AXIS).reach("G5")["B9"] == 3


def test_sandbags_go_when_their_unit_leaves():
    t = table(G5="sandbags us-infantry")
    t.move("G5", "H5")
    assert not t.cell("G5").sandbags and not t.cell("H5").sandbags


def test_armor_flattens_wire_and_battles_and_infantry_may_cut_it():
    t = table(G5="us-armor", H5="barbed-wire", C5="barbed-wire us-infantry")
    assert "I5" not in table(G5="us-infantry", H5="barbed-wire").reach("G5")
    assert t.move("G5", "H5").battle_range == 3 and not t.cell("H5").wire
    t.battle("C5", "")
    assert not t.cell("C5").wire


def test_ice_takes_a_figure_for_each_star():
    assert table(G5="us-infantry", H5="frozen-river").move("G5", "H5", "sg").figures == 3


def test_mines_roll_their_strength_and_stay():
    t = mined(4, G5="us-infantry")
    assert t.move("G5", "H5", "igfa").figures == 2 and t.cell("H5").mined


def test_a_decoy_is_removed_and_the_layers_own_units_only_stop():
    decoy, own = mined(0, G5="us-infantry"), mined(4, Side.ALLIES, G5="us-infantry")
    decoy.move("G5", "H5")
    assert not decoy.cell("H5").mined
    assert "I5" not in own.reach("G5") and own.move("G5", "H5").figures == 4


def test_engineers_clear_mines_in_place_of_a_battle():
    t = mined(4, G5="us-infantry us-engineers")
    assert t.move("G5", "H5").battle_range == 0 and not t.cell("H5").mined


def test_mine_strengths_come_from_the_pool_which_is_refilled():
    names = [f"{letter}{row}" for row in (5, 7) for letter in "ABCDEFGHI"]
    t = table(**dict.fromkeys(names, "minefield"))
    assert sorted(t.game.secrets.mines[t.index(name)] for name in names) == sorted(
        [0, 0, 0, 1, 1, 2, 2, 3, 4] * 2
    )


@pytest.mark.parametrize(("options", "medals"), [({}, 1), ({"infantry_exit_counts_2": True}, 2)])
def test_a_unit_that_exits_scores(options, medals):
    exit_marker = (Marker("exit", "exit", Side.ALLIES),)
    t = Table(edits.update_cell(position(g8="us-infantry", options=options), at("G9"), markers=exit_marker))
    assert t.where(t.move("g8", "G9", leaving=True)) is None and t.medals == (medals, 0)


def test_blitz_slows_allied_armor_only():
    t = table("blitz", G5="us-armor", G7="german-armor")
    assert "I5" in t.reach("G5") and "J5" not in t.reach("G5") and "J7" in t.reach("G7")
    assert "J7" not in table(G7="german-armor", options={"partial_blitz_rules": "AXIS"}).reach("G7")


def test_cards_that_change_a_units_pace():
    assault = table(G5="us-infantry").reach("G5", CardKind.INFANTRY_ASSAULT)
    assert (assault["I5"], assault["J5"]) == (3, 0)
    raid = table(G5="us-infantry", H5="forest").reach("G5", CardKind.BEHIND_ENEMY_LINES)
    assert (raid["H5"], raid["J5"]) == (0, 3)
    assert table(G5="us-artillery", side=ALLIES).reach("G5", CardKind.ARTILLERY_BOMBARD)["J5"] == 0
    assert list(table(G5="us-armor").reach("G5", CardKind.FIREFIGHT)) == ["G5"]
    assert set(table(G5="us-armor").reach("G5", CardKind.ON_THE_MOVE).values()) == {0}
