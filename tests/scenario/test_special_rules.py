from dataclasses import replace

import pytest

from deadfront.board.layout import STANDARD
from deadfront.formats.files import decode, encode
from deadfront.pieces.values import Side
from deadfront.rules.checker import check
from deadfront.scenario.cells import Cell, Tile, Unit
from deadfront.scenario.model import Army, CardRule, Paradrop, Scenario
from deadfront.scenario.roster import roster
from deadfront.scenario.special_rules import headquarters, recovery_dice
from deadfront.sheets.content import briefing, victory

at = STANDARD.find
BATTLE = Scenario(
    cells={
        at("C9"): Cell(Tile("town", behaviour="headquarters")),
        at("C7"): Cell(Tile("town", behaviour="headquarters"), unit=Unit("us-infantry", no_medal=True)),
        at("C1"): Cell(Tile("oasis", None, "recovery", "headquarters", Side.AXIS)),
        at("G1"): Cell(Tile("hospital"), unit=Unit("german-armor")),
    },
    allies=Army(medals=1, kills_score_nothing=True),
    axis=Army(medals=0, attrition=2),
    card_rules=(
        CardRule("air-power", Side.AXIS),
        CardRule("ambush"),
        CardRule("recon", Side.ALLIES, "barrage", optional=True),
    ),
    ignored_sentences=frozenset({"It rains."}),
)


def printed(scenario):
    entries = [f"{each[0]}: {each[1]}" for each in briefing.special_rules(scenario)]
    return "\n".join(entries + victory.ways_to_score(scenario, False))


def test_a_headquarters_is_its_owners_or_its_garrisons_or_the_nearer_edges():
    assert headquarters(BATTLE) == {at("C1"): Side.AXIS, at("C7"): Side.ALLIES, at("C9"): Side.AXIS}


def test_a_hospital_rolls_six_dice_and_an_oasis_a_hand():
    assert recovery_dice(BATTLE) == {at("C1"): None, at("G1"): 6}


@pytest.mark.parametrize("file_format", ["z44", "m44"])
def test_they_are_saved(file_format):
    assert decode(encode(BATTLE, file_format)) == BATTLE


@pytest.mark.parametrize(
    "words",
    [
        "Headquarters (Allied: C7; Axis: C1, C9): When an enemy unit enters it, its owner discards",
        "Recovery (C1, G1): An ordered, damaged infantry unit",
        "The Axis player cannot play Air Power",
        "Take every Ambush card out of the deck",
        "The Allied player may play Recon as Barrage.",
        "As each Axis turn starts, that player rolls 2 dice",
        "Allies: no medal for destroying units.",
        "No medal for destroying a unit that starts on C7.",
    ],
)
def test_they_are_printed(words):
    assert words in printed(BATTLE)


def test_kills_that_score_nothing_do_not_count_toward_the_target():
    assert BATTLE.units[at("C7")].worth == 0
    assert "medal-target" in [each.rule.id for each in check(BATTLE)]
    assert "medal-target" not in [each.rule.id for each in check(replace(BATTLE, allies=Army(medals=1)))]


def test_the_online_games_airdrop_and_needed_exit_are_printed_as_played():
    drop = {"unit": {"name": "infus"}, "nbr_units": [3, 2], "center": "C5, I5", "range": 4}
    scenario = Scenario(
        options={"airdrop": drop, "must_have_unit_exit": {"side": "AXIS", "min_nbr_units": 2}}
    )
    assert scenario.all_paradrops == (
        Paradrop("us-infantry", 3, at("C5"), 4),
        Paradrop("us-infantry", 2, at("I5"), 4),
    )
    assert sum(each.number for each in roster(scenario)) == 5
    words = printed(scenario)
    assert "drop 3 US infantry units on C5" in words and "until 2 units have left by an exit" in words
    assert "Further options" not in words
