from dataclasses import replace

import pytest

from deadfront.pieces.house import SWITCHES, Switch
from deadfront.playtest.key import playtest_key
from deadfront.playtest.playing import Playtest
from deadfront.playtest.unmodelled import unmodelled
from deadfront.scenario import edits
from deadfront.scenario.cells import Arrival, Tile, Unit
from deadfront.scenario.model import Ending
from engine.table import position
from support import at, build


def test_a_scenario_that_is_played_in_full_has_no_remarks():
    played = position(
        "halloween", G5="bunker us-artillery", H5="stray", first="allies", options={"gung_ho": True}
    )
    assert unmodelled(played) == ()


@pytest.mark.parametrize(
    ("given", "remark"),
    [
        ({"G5": "destroyer"}, "not there (G5)"),
        ({"G5": "us-airplane"}, "left off the board (G5)"),
        ({"G5": "allied-medal", "H5": "axis-medal"}, "guessed to be worth 1 while its hex is held (G5, H5)"),
        ({"G5": "minefield"}, "attack both"),
        ({"G5": "exit"}, "nobody leaves"),
        ({"G5": "camouflage"}, "has no effect"),
        ({"units": {"A1": {"equipment": "boat"}}}, "boat"),
        ({"units": {"A1": {"badge": "m44:badge99"}}}, "unknown badge"),
        ({"options": {"smoke_screen": {"side": "ALLIES"}}}, "smoke_screen"),
        ({"options": {"airdrop": {"nbr_units": "some"}}}, "airdrop"),
        ({"options": {"air_strikes_rules": "BOTH"}}, "air_strikes_rules"),
        ({"first": "special"}, "take turns to start"),
    ],
)
def test_what_is_not_played_is_said_beside_the_result(given, remark):
    [said] = Playtest(position(**{"first": "allies", **given})).play(1).unmodelled
    assert remark in said


def test_unknown_pieces_and_rules_are_named():
    odd = edits.update_cell(position(), at("G5"), terrain=Tile("m44:lava"), unit=Unit("m44:robot"))
    odd = edits.update_cell(odd, at("H5"), structure=Tile("bridge", behaviour="can-be-blown"))
    said = Playtest(replace(odd, first="axis")).play(1).unmodelled
    assert [remark.split(":")[0] for remark in said] == ["lava", "robot", "Bridge"]


def test_a_rule_set_that_the_engine_does_not_know_is_named(monkeypatch):
    monkeypatch.setitem(SWITCHES, "fog", Switch("fog", "weather", "Fog", ""))
    assert unmodelled(position("fog", first="axis")) == ("The house rule “Fog” is not played.",)


def test_arrivals_past_the_limit_and_endings_about_nobody_are_named():
    crowd, waves = build(first="allies"), (Arrival(Unit("us-infantry"), 1),) * 5
    for place in crowd.board.hexes:
        crowd = edits.update_cell(crowd, place, arrivals=waves)
    assert unmodelled(replace(crowd, endings=(Ending("destroyed", "allies", role="handler"),))) == (
        "Only the first 512 paradropped units and hexes of arrivals are played.",
        "This ending is not played: The Allies win when no handler unit is left.",
    )


def test_only_what_affects_play_changes_a_playtests_key():
    scenario = build(G5="us-infantry")
    signed = replace(edits.update_text(scenario, "en", rules="My rules"), designer="A", scenario_version="2")
    assert playtest_key(signed) == playtest_key(scenario)
    reinforced = edits.update_cell(scenario, at("A1"), arrivals=(Arrival(Unit("us-armor"), 2),))
    assert playtest_key(reinforced) != playtest_key(scenario)
