"""The scenarios that come with Deadfront."""

import re
from dataclasses import replace

import pytest
from click.testing import CliRunner

from deadfront.board.layout import BOARDS, Face, Surface
from deadfront.cli.commands import deadfront
from deadfront.formats import files
from deadfront.formats.campaign import load_campaign
from deadfront.pieces.house import ROLES, RULE_SETS
from deadfront.rules.checker import check
from deadfront.scenario.boxes import box_fit
from deadfront.scenario.crossings import approaches, exits_of
from deadfront.scenario.prose.played import as_played
from support import ROOT

FOLDER = ROOT / "scenarios"
SHIPPED = {path.stem: files.load(path) for path in sorted(FOLDER.glob("*.z44"))}
ALL = list(SHIPPED.values())
RAISERS = {"german": "controller", "soviet": "handler", "japanese": "gas"}

each_scenario = pytest.mark.parametrize("scenario", ALL, ids=list(SHIPPED))


def test_there_are_thirteen_and_they_pass_a_strict_check():
    assert len({scenario.title for scenario in ALL}) == 13
    run = CliRunner().invoke(deadfront, ["check", "--strict", str(FOLDER)])
    assert run.exit_code == 0, run.output


@each_scenario
def test_none_earns_even_a_note_and_every_waiver_is_needed(scenario):
    assert {finding.rule.id for finding in check(scenario)} == set(scenario.waivers)


def test_every_board_and_face_is_used():
    assert {scenario.board.size for scenario in ALL} == set(BOARDS)
    assert {scenario.face for scenario in ALL} == set(Face)


def test_each_army_raises_the_dead_and_two_do_so_at_once():
    armies = [{army for army, role in RAISERS.items() if role in scenario.in_use} for scenario in ALL]
    assert set().union(*armies) == set(RAISERS)
    assert any(len(each) == 2 for each in armies)


def test_every_role_and_rule_set_is_used():
    used = set().union(*(scenario.in_use for scenario in ALL))
    assert used >= set(ROLES)
    for rule_set in (each for each in RULE_SETS.values() if each.roles or each.switches):
        assert used & {each.id for each in (*rule_set.roles, *rule_set.switches)}, rule_set.id


def test_the_campaign_is_three_of_them_that_need_only_the_base_box():
    (path,) = FOLDER.glob("*.c44")
    battles = load_campaign(path).scenarios
    assert [battle in ALL for battle in battles] == [True] * 3
    assert [battle.start for battle in battles] == sorted({battle.start for battle in battles})
    assert [box_fit(battle).summary for battle in battles] == ["Fits 1 base box."] * 3


@each_scenario
def test_each_reads_as_cleanly_in_french(scenario):
    french = replace(scenario, texts={"fr": scenario.texts["fr"]})
    assert {finding.rule.id for finding in check(french)} == set(scenario.waivers)
    assert as_played(french) == (french, (), ())


@each_scenario
def test_the_texts_tell_the_story_and_leave_the_rules_to_the_data(scenario):
    for text in scenario.texts.values():
        assert text.subtitle and text.briefing and text.history.count("\n\n") >= 2
        assert not text.victory and not text.rules and not re.search(r"\d", text.briefing)


@each_scenario
@pytest.mark.parametrize("network", ["water", "road", "rail", "wadi"])
def test_rivers_and_roads_have_no_loose_ends(scenario, network):
    board = scenario.board

    def is_an_end(place):
        at_sea = place not in board or board.surface(place, scenario.face) is Surface.OCEAN
        return at_sea or (network == "road" and scenario.at(place).has("town", "landmark"))

    for place, cell in scenario.cells.items():
        if cell.terrain and network in cell.terrain.kind.edges:
            loose = exits_of(cell, network) - approaches(scenario, place, network)
            assert all(is_an_end(place.step(edge)) for edge in loose), board.name(place)
