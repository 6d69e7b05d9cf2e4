"""Whole games on the compiled engine."""

from collections import Counter

import pytest
from hypothesis import assume, given, settings

from deadfront.board.layout import OVERLORD
from deadfront.convert.converter import ConversionError, ConversionOptions, convert
from deadfront.engine.chance import roll, seed_game, showing
from deadfront.engine.game import play_turn
from deadfront.engine.names import NONE, ROUND_LIMIT, EventKind, Symbol
from deadfront.engine.state import Game, Snapshot
from deadfront.formats.files import load
from deadfront.pieces.values import Side
from deadfront.playtest import program
from deadfront.playtest.match import Match, begin_match
from deadfront.playtest.players.weights import DEFAULT_WEIGHTS
from deadfront.playtest.playing import Playtest
from deadfront.playtest.program import set_up
from deadfront.rules.roles import FIRST_DAY
from deadfront.scenario import edits
from deadfront.scenario.cells import Unit
from deadfront.scenario.model import Army
from engine.table import new_match, position
from playtest.opponents import CHARGER, RANDOM_MOVER, mirror_image
from playtest.positions import assert_sound, scenarios
from support import CORPUS, at, build, needs_corpus


@settings(max_examples=60)
@given(scenarios(units=(8, 16, 30, 230)))
def test_invariants_hold_after_every_turn(scenario):
    game = Match()
    pieces = set_up(game, scenario).pieces
    game.journal.kept = True
    program.call(begin_match, game, 0, 0)
    earned = [scenario.allies.medals_won, scenario.axis.medals_won]
    while game.winner == NONE and game.round < 25:
        game.journal.length = 0
        program.call(play_turn, game)
        assert_sound(game)
        for event in game.journal.events[: game.journal.length]:
            if event.kind in (EventKind.FALL, EventKind.EXIT):
                unit = pieces[event.piece]
                assume(not (unit.undead and event.number))  # whose those are is in test_variants
                scorer = unit.side if event.kind == EventKind.EXIT else unit.side.enemy
                earned[scorer is Side.AXIS] += 0 if unit.undead else event.number
        for side, army in enumerate(game.armies):
            goals = game.goals[: game.goal_count]
            assert army.medals == earned[side] + sum(
                each.worth for each in goals if game.held[each.id] and each.side == side
            )


@settings(max_examples=25)
@given(scenarios())
def test_compiled_code_does_just_what_the_functions_say(scenario):
    """In Python every index and every choice is checked, so this also looks for any that stray."""
    compiled = new_match(scenario)
    plain = Match.from_buffer_copy(compiled)
    program.call(begin_match, compiled, 7, 3)
    begin_match(plain, 7, 3)
    while plain.winner == NONE and plain.turn < 24:
        program.call(play_turn, compiled)
        play_turn(plain)
    assert Snapshot.of(plain) == Snapshot.of(compiled) and bytes(plain.tally) == bytes(compiled.tally)


def test_three_zombie_dice_hit_as_often_as_the_arithmetic_says():
    game, hits = Game(), 0
    for number in range(20_000):
        seed_game(game, 0, number)
        roll(game, 3)
        hits += showing(game, Symbol.GRENADE) > 0
    assert hits / 20_000 == pytest.approx(1 - (5 / 6) ** 3, abs=0.01)


def test_a_zombie_attack_in_a_whole_game_has_the_right_odds():
    """The game ends with the first hit, as nobody has a card and the fortress stops flags."""
    victim = {"A1": "fortress us-infantry", "units": {"A1": {"figures": 1}}}
    result = Playtest(position(a2="stray", allies=Army(cards=0), axis=Army(cards=0), **victim)).play(10_000)
    assert result.games / result.rounds == pytest.approx(1 - (5 / 6) ** 2, abs=0.012)  # a die less for cover


def test_a_seed_gives_the_same_result_however_the_games_are_shared_out():
    playtest = Playtest(
        edits.place_piece(
            edits.update_cell(mirror_image(), at("G5"), unit=edits.undead_unit("stray")),
            at("A5"),
            "minefield",
        )
    )
    whole = playtest.play(120, seed=5, jobs=1)
    assert (
        whole == playtest.play(120, seed=5, jobs=3) == playtest.play(50, 5) + playtest.play(70, 5, start=50)
    )
    assert whole != playtest.play(120, seed=6)


def test_a_mirror_image_is_even():
    assert 0.48 <= Playtest(mirror_image()).play(10_000).balance.value <= 0.52


@pytest.mark.parametrize(("opponent", "least"), [(RANDOM_MOVER, 0.95), (CHARGER, 0.70)])
def test_the_player_beats_simple_ones_from_either_side(opponent, least):
    assert Playtest(mirror_image(), DEFAULT_WEIGHTS, opponent).play(1000).share(Side.ALLIES).value >= least
    assert Playtest(mirror_image(), opponent, DEFAULT_WEIGHTS).play(1000).share(Side.AXIS).value >= least


def test_a_stalled_game_is_a_draw_at_the_limit():
    result = Playtest(position(allies=Army(cards=0), axis=Army(cards=0))).play(3)
    assert (result.wins[None], result.rounds) == (3, 3 * ROUND_LIMIT)


def test_odd_set_ups_are_played_to_an_end():
    assert Playtest(build()).play(2).wins == {None: 2}
    assert Playtest(build(G5="us-armor")).play(2).wins == {Side.ALLIES: 2}
    crowd = build(OVERLORD, house_rules=frozenset({"halloween"}), allies=Army(99, 99), axis=Army(99, 99))
    for place in OVERLORD.hexes:
        crowd = edits.update_cell(
            crowd, place, unit=Unit("us-infantry" if place.col % 4 else "german-armor", figures=99)
        )
    assert Playtest(crowd).play(1).games == 1


def test_progress_is_reported_and_may_stop_the_games():
    playtest, seen = Playtest(mirror_image()), []
    playtest.play(100, progress=seen.append)
    assert seen == sorted(seen) and len(seen) > 1 and seen[-1] == 1
    with pytest.raises(ZeroDivisionError):
        playtest.play(10**6, progress=lambda _: 1 / 0)


@needs_corpus
def test_the_published_scenarios_play_through_plain_and_converted():
    outcomes = Counter()
    for scenario in map(load, CORPUS):
        outcomes += Playtest(scenario).play(20).wins
        try:
            converted = convert(scenario, ConversionOptions(date=FIRST_DAY, caves=True)).scenario
        except ConversionError:
            continue
        outcomes += Playtest(converted).play(20).wins
    assert outcomes.total() > 20 * len(CORPUS) and outcomes[None] < 0.02 * outcomes.total()
