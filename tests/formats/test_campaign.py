import json
import shutil
from dataclasses import replace
from unittest.mock import Mock

import pytest
from jsonschema import Draft202012Validator

from deadfront.formats.campaign import is_campaign, load_battle, load_campaign, save_campaign
from deadfront.formats.errors import FileError
from deadfront.formats.files import save
from deadfront.formats.validation import schema
from deadfront.pieces.dice import DieFace
from deadfront.pieces.values import Side
from deadfront.scenario.campaign import MAX_BATTLES, BattleResult, Campaign
from deadfront.scenario.campaign_roll import Die
from deadfront.scenario.model import MAX_LINE, MAX_PROSE
from support import at, build


@pytest.fixture
def campaign(tmp_path):
    (tmp_path / "maps").mkdir()
    paths = [tmp_path / "maps" / "Łódź.z44", tmp_path / "maps" / "b.m44", tmp_path / "c.z44"]
    for path in paths:
        save(build(C5="german-armor"), path)
    return Campaign(
        "<b>Курск</b>",
        "One.\nTwo.",
        tuple(map(load_battle, paths)),
        (BattleResult(Side.AXIS, 2, 5), BattleResult(None, 1, 0)),
        (Die(Side.ALLIES, DieFace.FLAG, at("C5"), at("c6")), Die(Side.AXIS, DieFace.STAR)),
    )


def written(folder, **keys):
    path = folder / "by-hand.c44"
    path.write_text(json.dumps({"format": "deadfront-campaign", "version": 1} | keys))
    return path


def test_a_campaign_comes_back_as_it_was_saved(campaign, tmp_path):
    for each in (campaign, Campaign()):
        save_campaign(each, tmp_path / "war.c44")
        assert load_campaign(tmp_path / "war.c44") == each


def test_paths_are_relative_and_stay_right_under_save_as(campaign, tmp_path):
    save_campaign(campaign, tmp_path / "war.c44")
    other = tmp_path / "maps" / "war.c44"
    save_campaign(load_campaign(tmp_path / "war.c44"), other)
    assert json.loads(other.read_bytes())["battles"] == ["Łódź.z44", "b.m44", "../c.z44"]
    assert load_campaign(other) == campaign


def test_a_scenario_on_another_drive_keeps_its_whole_path(campaign, tmp_path, monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr("os.path.relpath", Mock(side_effect=ValueError))
        save_campaign(campaign, tmp_path / "war.c44")
    assert load_campaign(tmp_path / "war.c44") == campaign


def test_the_folder_can_move(campaign, tmp_path, tmp_path_factory):
    save_campaign(campaign, tmp_path / "war.c44")
    moved = shutil.move(tmp_path, tmp_path_factory.mktemp("elsewhere") / "moved")
    assert load_campaign(moved / "war.c44").scenarios == campaign.scenarios


def test_every_missing_or_broken_scenario_is_named(tmp_path):
    (tmp_path / "empty.z44").touch()
    with pytest.raises(FileError) as raised:
        load_campaign(written(tmp_path, battles=["gone.z44", "empty.z44"]))
    first, second = str(raised.value).split("\n")
    assert 'by-hand.c44: $.battles[0]: the scenario "gone.z44" is missing' in first
    assert "$.battles[1]" in second
    assert second.endswith("empty.z44: is empty.")


def test_a_missing_scenario_can_be_found_again(campaign, tmp_path):
    found = load_campaign(written(tmp_path, battles=["gone.z44"]), lambda _: tmp_path / "c.z44")
    assert found.battles == campaign.battles[2:]


def test_harmless_slips_are_read(campaign, tmp_path):
    results = [{"winner": "Axis", "allies": "2", "axis": 5}]
    path = written(tmp_path, battles=["maps\\b.m44"], results=results, title=None)
    assert load_campaign(path) == Campaign(battles=campaign.battles[1:2], results=campaign.results[:1])


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"version": 2, "novelty": 1}, "from a later Deadfront"),
        ({"format": "deadfront-scenario"}, "is not a campaign"),
        ({"titel": "x"}, 'did you mean "title"'),
        ({"battles": ["\\\\localhost\\maps\\a.z44"]}, "is a network path"),
        ({"battles": ["a\0.z44"]}, "expected the path of a scenario file"),
        ({"battles": ["."]}, "is missing"),
        ({"battles": ["x" * 900]}, "is missing"),
        ({"results": [{"winner": "draw", "allies": 1, "axis": 1}]}, "more results than battles"),
        ({"roll": [{"roller": "axis", "face": "grenede"}]}, r'roll\[0\].face.*did you mean "grenade"'),
    ],
)
def test_faults_are_explained(tmp_path, keys, message):
    with pytest.raises(FileError, match=message):
        load_campaign(written(tmp_path, **keys))


def test_a_failed_save_leaves_the_old_file(campaign, tmp_path):
    path = tmp_path / "war.c44"
    save_campaign(campaign, path)
    with pytest.raises(FileError, match="was not saved"):
        save_campaign(replace(campaign, title="x" * (MAX_LINE + 1)), path)
    assert load_campaign(path) == campaign


def test_the_schema_is_sound_and_agrees_with_the_model():
    Draft202012Validator.check_schema(schema("campaign"))
    keys = schema("campaign")["properties"]
    limits = (keys["title"]["maxLength"], keys["introduction"]["maxLength"], keys["battles"]["maxItems"])
    assert limits == (MAX_LINE, MAX_PROSE, MAX_BATTLES)
    assert keys["roll"]["items"]["properties"]["face"]["enum"] == list(DieFace)


def test_the_suffix_may_be_in_either_case(tmp_path):
    assert [is_campaign(tmp_path / name) for name in ("a.C44", "a.z44")] == [True, False]
