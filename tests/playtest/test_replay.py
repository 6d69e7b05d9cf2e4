import pickle
from collections import Counter

import pytest
from hypothesis import given, settings

from deadfront.engine.names import EndReason, EventKind
from deadfront.formats.files import load
from deadfront.pieces.values import Side
from deadfront.playtest.match import Match
from deadfront.playtest.playing import Playtest
from deadfront.playtest.program import set_up
from deadfront.playtest.replay import Narrator, record
from deadfront.playtest.sentences import END_SENTENCES, SENTENCES
from deadfront.scenario.cells import Arrival, Unit
from deadfront.scenario.model import Army, Ending, SuddenDeath
from engine.table import Table, position
from playtest.opponents import mirror_image
from playtest.positions import scenarios
from support import ROOT, at


def test_every_event_has_its_sentence():
    assert SENTENCES.keys() == set(EventKind) - {EventKind.CHANGE} and END_SENTENCES.keys() == set(EndReason)


@settings(max_examples=12)
@given(scenarios(units=(8, 16)))
def test_a_replay_is_the_very_game_that_was_counted(scenario):
    replay, result = record(scenario, 4, seed=9), Playtest(scenario).play(1, seed=9, start=4)
    assert result.wins == {replay.winner: 1} and result.medals == +Counter(replay.steps[-1].medals)
    assert all(step.sentence[0].isupper() and "None" not in step.sentence for step in replay.steps)


@pytest.mark.parametrize(
    ("switches", "target", "script", "ending"),
    [
        ((), "japanese-infantry gas sandbags", "is g", ["falls in the gas on H5.", "Nobody rises on H5."]),
        ((), "japanese-infantry gas sandbags", "is i", ["falls in the gas on H5.", "on H5: 1 figure."]),
        (("halloween",), "german-infantry", "iss 3", ["1 hit.", "Nobody rises on H5."]),
    ],
)
def test_a_roll_for_the_fallen_is_told_whatever_comes_of_it(switches, target, script, ending):
    steps = told(position(*switches, G5="us-infantry", H5=target), script)[-2:]
    assert [step.sentence[-len(end) :] for step, end in zip(steps, ending, strict=True)] == ending
    assert len(steps[0].dice) == (3 if switches else 1)


def test_a_tigers_roll_is_told_when_it_saves_nothing():
    scenario = position(G5="us-armor", H5="german-elite-armor", units={"H5": {"figures": 1}})
    assert told(scenario, "ass g")[2].sentence == "The German armor on H5 shrugs off 0 hits."


def told(scenario, script):
    t = Table(scenario)
    narrator = Narrator(scenario, t.game, set_up(Match(), scenario).pieces)
    t.game.journal.kept = True
    t.attack("G5", "H5", script)
    narrator.catch_up()
    return narrator.steps


def test_each_step_shows_the_board_after_it_with_its_card_and_dice():
    scenario = mirror_image()
    steps = record(scenario, 0).steps
    assert steps[0].scenario == scenario and steps[1].sentence == "Round 1: the Allied turn."
    assert len(pickle.loads(pickle.dumps(steps))) == len(steps)
    moves = [step for step in steps if " moves from " in step.sentence]
    assert moves and all(step.hexes[1] in step.scenario.units and step.card for step in moves)
    assert all(step.hexes[0] not in step.scenario.units for step in moves)
    assert all(step.dice for step in steps if " attacks " in step.sentence)
    lost = len(scenario.living(Side.AXIS)) - len(steps[-1].scenario.living(Side.AXIS))
    assert steps[-1].medals[Side.ALLIES] == lost


@pytest.mark.parametrize(
    ("given", "why"),
    [
        (
            {"A1": "allied-medal us-infantry", "allies": Army(medals=1)},
            "Allies win on medals, 1 to 0.",
        ),
        ({"endings": (Ending("round", "axis", 1),)}, "The Axis wins at the end of round 1."),
        ({"M9": "stray", "allies": Army(cards=0)}, "The dead win: no living Allied unit is left."),
        ({"M9": ""}, "Allies win: no living Axis unit is left."),
        ({"options": {"deck_reshuffling": False}, "allies": Army(cards=60)}, "the deck has run out."),
        ({"allies": Army(cards=0), "axis": Army(cards=0)}, "nobody has won after 150 rounds."),
        ({"A1": "", "M9": ""}, "both sides meet their conditions of victory at once."),
        (
            {"axis": Army(cards=0), "sudden_death": (SuddenDeath(Side.AXIS, 1, (at("G5"), at("M9"))),)},
            "Axis wins by sudden death, holding M9.",
        ),
    ],
)
def test_a_replay_ends_by_saying_why(given, why):
    assert record(position(**given), 0).steps[-1].sentence.endswith(why)


def test_a_replay_tells_of_arrivals_and_shows_them():
    steps = record(position(arrivals={"G5": Arrival(Unit("us-armor"), 1)}), 0).steps
    assert steps[2].sentence == "The American armor arrives on G5." and at("G5") in steps[2].scenario.units


def test_the_log_says_why_the_flags_of_the_undead_did_nothing():
    steps = record(load(ROOT / "scenarios" / "matins.z44"), 0).steps
    first, *later = (step for step in steps if step.dice and step.side is None and "attacks" in step.sentence)
    explained = [step for step in (first, *later) if "flags count" in step.sentence]
    assert explained == [next(step for step in later if "flag" in step.dice)]
