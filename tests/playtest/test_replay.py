import pickle
from collections import Counter

from hypothesis import given, settings

from deadfront.pieces.values import Side
from deadfront.playtest.engine.names import Deed
from deadfront.playtest.playing import Playtest
from deadfront.playtest.replay import record
from deadfront.playtest.sentences import SENTENCES
from playtest.opponents import mirror_image
from playtest.positions import scenarios


def test_every_event_has_its_sentence():
    assert SENTENCES.keys() == set(Deed) - {Deed.CHANGE}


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
