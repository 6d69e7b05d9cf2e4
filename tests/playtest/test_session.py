"""Whole games through the seam, as a person or a searching player would play them."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings

from deadfront.board.layout import BREAKTHROUGH, OVERLORD, STANDARD
from deadfront.engine.chance import seed_game
from deadfront.engine.decisions import IllegalChoiceError
from deadfront.engine.endings import is_over
from deadfront.engine.game import play_turn
from deadfront.engine.names import ALLIES, AXIS, NONE, CardKind, Decision
from deadfront.engine.state import Game, Snapshot, View
from deadfront.formats.files import load
from deadfront.playtest import program
from deadfront.playtest.match import automatic_choice, begin_match, play_games, play_out
from deadfront.playtest.session import Session
from deadfront.scenario.model import Army
from engine.table import card, new_match, position, table
from playtest.opponents import mirror_image
from playtest.positions import assert_sound, random_scenario, scenarios, with_variants
from support import ROOT

OURS = sorted((ROOT / "scenarios").glob("*.z44"))


def play_at_random(match, turns):
    """Returns how often each kind of question came up."""
    picker, asked = random.Random(0), Counter()

    def choose():
        asked[Decision(match.question.decision)] += 1
        options = list(match.options)
        assert len(set(options)) == len(options)
        return picker.choice(options)

    match.choose = choose
    begin_match(match, 1, 0)
    while not is_over(match) and match.turn < turns:
        play_turn(match)
        assert_sound(match)
    return asked


@pytest.mark.parametrize("path", OURS, ids=lambda path: path.stem)
def test_random_legal_choices_play_a_game_to_its_end(path):
    match = new_match(load(path))
    play_at_random(match, turns=999)
    assert is_over(match)


def test_random_choices_keep_any_position_sound_and_meet_every_kind_of_question():
    asked = Counter()
    for number in range(120):
        dice = random.Random(number)
        scenario = random_scenario(dice, dice.choice([STANDARD, STANDARD, BREAKTHROUGH, OVERLORD]), 40)
        asked += play_at_random(
            new_match(with_variants(dice, scenario) if number % 3 else scenario), turns=45
        )
    for terrain in ("hospital", "hill-cave"):  # for questions that chance seldom brings
        board = {f"{column}{row}": f"{terrain} us-infantry" for column in "BCDEFGHIJKL" for row in (1, 3)}
        asked += play_at_random(new_match(position(**board, allies=Army(attrition=6))), turns=30)
    ice = STANDARD.names(place for index, place in enumerate(STANDARD.hexes) if index % 4)
    board = dict.fromkeys(ice, "frozen-river") | {f"{column}3": "us-armor" for column in "CEGIK"}
    asked += play_at_random(new_match(position(**board | {"M9": "german-infantry"})), turns=30)
    assert asked.keys() == set(Decision)


def test_an_illegal_choice_is_rejected():
    session = Session(mirror_image())
    options = list(session.view.options)
    for wrong in (max(options) + 1, NONE, "0"):
        with pytest.raises(IllegalChoiceError, match="PLAY"):
            session.choose(wrong)
    assert (list(session.view.options), session.choices) == (options, [])
    with pytest.raises(IllegalChoiceError):
        Session(mirror_image(), choices=[999])


@settings(max_examples=6)
@given(scenarios(boards=[STANDARD], units=(8, 16)))
def test_a_person_who_makes_the_automatic_players_choices_gets_its_very_game(scenario):
    compiled = new_match(scenario)
    program.call(play_games, compiled, 4, 2, 1)
    choices = Session(scenario, (ALLIES, AXIS), 4, 2).choices
    person = Session(scenario, (), 4, 2)
    while not is_over(person.view):
        person.choose(choices[len(person.choices)])
    assert seen(person.view) == seen(compiled)
    with pytest.raises(IllegalChoiceError):
        person.choose(0)


def seen(view):
    units = view.units[: view.unit_count]
    return view.turn, view.winner, bytes(view.cells), bytes(view.armies), [*map(bytes, units)]


def test_a_game_can_be_hinted_at_taken_back_and_resumed_at_any_question():
    scenario = load(ROOT / "scenarios" / "the-kennels.z44")
    scenario = replace(scenario, allies=Army(medals=20), axis=Army(medals=20))
    session, picker, history = Session(scenario, [AXIS], seed=3), random.Random(1), []
    while len(history) < 40:
        view = session.view
        assert view.question.side == ALLIES and view.options.count > 1
        history.append((len(session.choices), seen(view), list(view.options)))
        session.choose(session.hint() if picker.random() < 0.5 else picker.choice(list(view.options)))
    assert seen(Session(scenario, [AXIS], 3, choices=session.choices).view) == seen(session.view)
    for made, *shown in reversed(history):
        session.go_back(made)
        assert [seen(session.view), list(session.view.options)] == shown


def test_a_position_copied_in_mid_game_goes_on_alone():
    original, copy = new_match(mirror_image()), new_match(mirror_image())
    program.call(begin_match, original, 0, 0)
    for _ in range(8):
        program.call(play_turn, original)
    snapshot = Snapshot.of(original)
    assert len(snapshot.position + snapshot.secrets) < 8000
    copy.players = original.players
    snapshot.restore(copy)
    program.call(play_out, copy)
    assert Snapshot.of(original) == snapshot
    program.call(play_out, original)
    assert Snapshot.of(copy) == Snapshot.of(original)
    for number in range(200):
        snapshot.restore(copy)
        seed_game(copy, 9, number)
        program.call(play_out, copy)
    assert min(copy.tally.wins[:2]) > 0 and sum(copy.tally.wins) == 201


def test_a_view_is_the_same_whatever_the_enemys_hand_the_deck_and_the_mines_are():
    def first_view(shuffled):
        match, views = new_match(position(G5="minefield", first="allies")), []
        begin_match(match, 0, 0)
        if shuffled:
            secrets = match.secrets
            deck, hand = secrets.deck.items, secrets.hands[AXIS].cards
            deck[:5], hand[:5] = hand[:5], deck[:5]
            secrets.mines[:] = [4] * len(secrets.mines)
            secrets.generator.bits += 1
        match.choose = lambda: views.append(bytes(View.from_buffer(match))) or match.options.items[0]
        play_turn(match)
        return views[0]

    assert first_view(False) == first_view(True)


def test_the_defender_finds_no_trace_of_the_cards_that_the_attacker_kept():
    def defenders_view(*kept):
        t, views = (
            table(G5="us-infantry", H5="german-infantry", options={"russian_commissar_rule": "ALLIES"}),
            [],
        )
        t.game.secrets.hands[ALLIES].aside = NONE

        def choose():
            if t.game.question.side == AXIS:
                views.append(bytes(View.from_buffer(t.game)))
            return t.game.options.items[0]

        t.game.choose = choose
        t.play(card(CardKind.CLOSE_ASSAULT), *map(card, kept), script="fsss")
        return views[0]

    few, many = [CardKind.DIG_IN] * 3, [CardKind.INFANTRY_ASSAULT, CardKind.BARRAGE, CardKind.RECON]
    assert defenders_view(*few) == defenders_view(*many)


def test_the_automatic_player_changes_nothing_but_its_own_record():
    match = new_match(load(ROOT / "scenarios" / "the-kennels.z44"))

    def choose():
        before = bytes(Game.from_buffer(match))
        choice = automatic_choice(match)
        assert bytes(Game.from_buffer(match)) == before
        return choice

    match.choose = choose
    play_games(match, 0, 0, 1)
    assert sum(match.tally.wins) == 1
