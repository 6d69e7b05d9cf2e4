import pickle
from collections import Counter

import pytest
from hypothesis import given, settings

from deadfront.engine.names import Ending, EventKind
from deadfront.pieces.values import Side
from deadfront.playtest.playing import Playtest
from deadfront.playtest.replay import record
from deadfront.playtest.sentences import ENDINGS, SENTENCES
from deadfront.scenario.model import Army, SuddenDeath
from engine.table import position
from playtest.opponents import mirror_image
from playtest.positions import scenarios
from support import at


def test_every_event_has_its_sentence():
    assert SENTENCES.keys() == set(EventKind) - {EventKind.CHANGE} and ENDINGS.keys() == set(Ending)


@settings(max_examples=12)
@given(scenarios(units=(8, 16)))
def test_a_replay_is_the_very_game_that_was_counted(scenario):
    replay, result = record(scenario, 4, seed=9), Playtest(scenario).play(1, seed=9, start=4)
    assert result.wins == {replay.winner: 1} and result.medals == +Counter(replay.steps[-1].medals)
    assert all(step.sentence[0].isupper() and "None" not in step.sentence for step in replay.steps)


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
            "Allied player wins on medals, 1 to 0.",
        ),
        ({"M9": ""}, "Allied player wins: no living Axis unit is left on the board."),
        ({"options": {"deck_reshuffling": False}, "allies": Army(cards=60)}, "the deck has run out."),
        ({"allies": Army(cards=0), "axis": Army(cards=0)}, "nobody has won after 150 rounds."),
        ({"A1": "", "M9": ""}, "both sides met their conditions of victory at once."),
        (
            {"axis": Army(cards=0), "sudden_death": (SuddenDeath(Side.AXIS, 1, (at("G5"), at("M9"))),)},
            "Axis player wins by sudden death, holding M9.",
        ),
    ],
)
def test_a_replay_ends_by_saying_why(given, why):
    assert record(position(**given), 0).steps[-1].sentence.endswith(why)
