from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deadfront.board.layout import Face
from deadfront.formats.files import decode, encode
from deadfront.pieces.dice import DieFace
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.campaign_roll import (
    Die,
    apply_roll,
    changed_set_up,
    choose,
    options,
    retreats,
    roll_dice,
    targets,
)
from deadfront.scenario.cells import Tile
from deadfront.scenario.model import Army, Text
from support import at, build

ALLIES, AXIS = Side
FIELD = build(
    A5="german-infantry",
    C5="german-armor",
    E5="german-artillery",
    G5="zombie",
    I9="german-special-forces",
    G1="us-infantry",
)


def die(face, target=None, retreat=None):
    return Die(ALLIES, DieFace(face), target and at(target), retreat and at(retreat))


def after(scenario, *dice):
    progress = apply_roll(scenario, dice)
    assert progress.waiting is None
    return progress.scenario


@pytest.mark.parametrize(
    ("face", "names"),
    [
        ("infantry", "I9 A5"),
        ("armor", "C5"),
        ("grenade", "I9 A5 C5 E5 G5"),
        ("flag", "I9 A5 C5 E5"),
        ("star", ""),
    ],
)
def test_targets_are_enemies_and_only_a_grenade_touches_the_undead(face, names):
    assert FIELD.board.names(targets(FIELD, die(face))) == names.split()


def test_the_roller_chooses_only_for_a_grenade():
    assert [face for face in DieFace if die(face).chooser is ALLIES] == [DieFace.GRENADE]


def test_a_hit_takes_one_figure():
    assert after(FIELD, die("armor", "C5")).units[at("C5")].strength == 2


def test_a_unit_wiped_out_is_a_medal_and_its_sandbags_go():
    scenario = after(build(E5="german-artillery sandbags"), *[die("grenade", "E5")] * 2)
    assert (scenario.cells, scenario.allies.medals_won, scenario.axis.medals_won) == ({}, 1, 0)


def test_the_undead_are_no_medal_and_a_prize_unit_is_two():
    assert after(FIELD, *[die("grenade", "G5")] * 4).allies.medals_won == 0
    prize = edits.update_unit(FIELD, at("C5"), behaviour="two-medals", figures=1)
    assert after(prize, die("armor", "C5")).allies.medals_won == 2


def test_battered_elite_armor_does_not_become_a_tiger():
    scenario = after(build(C5="german-elite-armor"), *[die("armor", "C5")] * 3)
    unit = scenario.units[at("C5")]
    assert (unit.troops.id, unit.strength) == ("armor", 1)


@pytest.mark.parametrize(
    ("before", "stars", "expected"),
    [(Army(5), 2, (3, 5)), (Army(2), 4, (1, 2)), (Army(3, full_hand=6), 1, (2, 6)), (Army(1), 1, (1, None))],
)
def test_stars_shorten_the_hand_which_grows_back(before, stars, expected):
    army = after(build(axis=before), *[die("star")] * stars).axis
    assert (army.cards, army.full_hand) == expected


def test_a_flag_asks_for_a_unit_and_then_for_a_hex_toward_its_own_edge():
    assert apply_roll(FIELD, [die("flag", "C5")]).waiting == die("flag", "C5")
    assert set(FIELD.board.names(options(FIELD, die("flag", "C5")))) == {"b6", "c6"}
    moved = after(FIELD, die("flag", "C5", "c6"))
    assert moved.units[at("c6")] == FIELD.units[at("C5")]
    assert at("C5") not in moved.units


@pytest.mark.parametrize(
    "scenario",
    [
        build(C5="german-armor", b6="river", c6="us-infantry"),
        build(C5="german-artillery bunker"),
    ],
)
def test_a_unit_that_cannot_fall_back_loses_a_figure(scenario):
    assert (
        after(scenario, die("flag", "C5")).units[at("C5")].strength == scenario.units[at("C5")].strength - 1
    )


def test_so_does_one_on_the_edge_or_with_the_sea_behind_it():
    assert after(FIELD, die("flag", "I9")).units[at("I9")].strength == 3
    assert retreats(build(C3="us-infantry", face=Face.BEACH), at("C3")) == []


def test_a_sea_wall_and_a_gas_medal_stay_behind():
    wall = Tile("sandbags", behaviour="sea-wall")
    scenario = edits.update_cell(build(C5="japanese-infantry gas"), at("C5"), obstacle=wall)
    moved = after(scenario, die("flag", "C5", "c6"))
    assert (moved.at(at("C5")).obstacle, moved.at(at("C5")).labels[0].lines) == (wall, ("Gas medal",))
    assert moved.units[at("c6")].role is None


def test_a_machine_gun_that_retreats_is_two_plain_figures():
    unit = after(build(C5="german-infantry machine-gun"), die("flag", "C5", "c6")).units[at("c6")]
    assert (unit.role, unit.strength) == (None, 2)


def test_a_die_with_no_target_passes_and_an_illegal_choice_is_asked_again():
    scenario = build(A5="german-infantry", G5="zombie")
    progress = apply_roll(scenario, [die("armor"), die("infantry", "G5"), die("star")])
    assert progress == (scenario, ("No enemy unit can suffer it.",), die("infantry"))


def test_the_printed_set_up_lists_the_changes_in_every_language():
    scenario = build(C5="german-armor", texts={"en": Text(rules="Night."), "fr": Text(title="Nuit")})
    texts = changed_set_up(scenario, [die("armor", "C5")]).texts
    assert texts["en"].rules.endswith("Allies, armor: German armor on C5, down to 2.\n\nNight.")
    assert texts["fr"].rules.endswith("Blindés allemands en C5\xa0: effectif réduit à 2.\n\nNight.")


def test_infantry_comes_up_twice_as_often():
    counts = Counter(each.face for each in roll_dice(AXIS, 6000, Random(1)))
    assert [round(counts[face] / 1000) for face in DieFace] == [2, 1, 1, 1, 1]


@given(st.randoms(use_true_random=False))
def test_any_legal_choices_leave_a_set_up_that_saves(random):
    dice = roll_dice(ALLIES, 12, random) + roll_dice(AXIS, 6, random)
    while (progress := apply_roll(FIELD, dice)).waiting:
        place = random.choice(options(progress.scenario, progress.waiting))
        dice[len(progress.report)] = choose(progress.waiting, place)
    scenario = progress.scenario
    assert decode(encode(scenario, "z44")) == scenario
    assert scenario.allies.medals_won == len(FIELD.living(AXIS)) - len(scenario.living(AXIS))
