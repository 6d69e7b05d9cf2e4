from dataclasses import replace

import pytest

from deadfront.pieces.house import SWITCHES, Switch
from deadfront.playtest.playing import Playtest
from deadfront.playtest.unmodelled import unmodelled
from deadfront.scenario import edits
from deadfront.scenario.cells import Tile, Unit
from deadfront.scenario.model import Text
from engine.table import position
from support import at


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
        ({"G5": "hospital"}, "nobody recovers"),
        ({"G5": "camouflage"}, "has no effect"),
        ({"units": {"A1": {"equipment": "boat"}}}, "boat"),
        ({"units": {"A1": {"badge": "m44:badge99"}}}, "unknown badge"),
        ({"options": {"smoke_screen": {"side": "ALLIES"}}}, "smoke_screen"),
        ({"options": {"airdrop": {"nbr_units": "some"}}}, "airdrop"),
        ({"options": {"air_strikes_rules": "BOTH"}}, "air_strikes_rules"),
        ({"texts": {"fr": Text(rules="Il pleut.")}}, "prose were not read"),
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
