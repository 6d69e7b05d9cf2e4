"""Test games, through the prompts that a person gets."""

import os
import random
import re
from dataclasses import replace
from itertools import count

import pytest

from deadfront.board.layout import BREAKTHROUGH, OVERLORD, STANDARD
from deadfront.engine.decisions import IllegalChoiceError
from deadfront.engine.names import ALLIES, AXIS, CardKind, Decision
from deadfront.engine.position import append
from deadfront.formats.files import encode, load
from deadfront.i18n import in_language
from deadfront.pieces.cards import CARD_NAMES
from deadfront.pieces.values import Side
from deadfront.playtest.key import why_unplayable
from deadfront.playtest.live.cards import TEXTS, card_of
from deadfront.playtest.live.game import LiveGame
from deadfront.playtest.live.lookahead import Opponent, Rollouts
from deadfront.playtest.live.values import Action, GameRecord
from deadfront.playtest.live.wording import WORDINGS
from deadfront.playtest.replay import record
from deadfront.playtest.session import Session
from deadfront.scenario.edits import update_text, update_unit
from deadfront.scenario.gas_labels import has_gas_label
from deadfront.scenario.model import CardRule
from deadfront.scenario.prose.played import as_played
from engine.table import card, table
from playtest.positions import random_scenario, with_variants
from support import CORPUS, ROOT, at, build

OURS = sorted((ROOT / "scenarios").glob("*.z44"))
KENNELS = ROOT / "scenarios" / "the-kennels.z44"
BOTH = tuple(Side)


class Person:
    """Keeps what the window keeps."""

    def __init__(self, scenario, people=BOTH, seed=0, number=0, **more):
        text = encode(scenario, "z44").decode()
        self.game, self.steps = LiveGame(GameRecord(text, people, seed, number), seconds=0, **more), []
        self.do("show")

    def do(self, verb, value=0):
        self.state = self.game.act(Action(verb, value), len(self.steps))
        self.steps = self.state.steps_after(self.steps)
        return self.state

    def pick(self, **wanted):
        options = self.state.prompt.options
        return self.do(*next(each for each in options if wanted.items() <= each._asdict().items()).action)

    def play_at_random(self, chance, limit=100_000):
        for _ in range(limit):
            prompt = self.state.prompt
            if self.state.end:
                return
            if prompt is None:
                self.do("advance")
                continue
            assert_answerable(self.state, list(self.game.view.options))
            wrong = Action(chance.choice(["choose", "switch", "rest"]), chance.randrange(-2, 40))
            if wrong not in [each.action for each in prompt.options]:
                with pytest.raises(IllegalChoiceError):
                    self.do(*wrong)
                assert self.game.record == self.state.record
            self.do("back") if chance.random() < 0.05 else self.do(*chance.choice(prompt.options).action)


def assert_answerable(state, legal):
    """Every legal option can be reached, and each by a place, a card or a button of its own."""
    options = state.prompt.options
    assert list(dict.fromkeys(each.action.value for each in options if each.action.verb == "choose")) == legal
    assert len(options) > 1 and "None" not in state.prompt.text
    assert all(each.label and (each.place or each.card or each.look in ("yes", "pass")) for each in options)
    assert all(each.card in state.hand for each in options if each.card)
    ways = [each.place or (each.card, each.label) for each in options]
    assert len(set(ways)) == len(ways)
    assert sum(each.look == "pass" for each in options) <= 1


def skirmish(seed=0, roles=None, **given):
    """Two people. The Allies have ordered all their units with Direct from HQ, as nearly every card is."""
    rules = tuple(
        CardRule(card, None, "direct-from-hq")
        for card in CARD_NAMES
        if card not in ("ambush", "direct-from-hq")
    )
    scenario = build(**given)
    for name, role in (roles or {}).items():
        scenario = update_unit(scenario, at(name), role=role)
    person = Person(replace(scenario, first=Side.ALLIES, card_rules=rules), seed=seed)
    person.pick(card=next(card for card in person.state.hand if card.kind == "direct-from-hq"))
    person.pick(label="Order All")
    return person


def savable(scenario):
    """A file allows a last round only to an arrival that repeats."""
    cells = {
        place: replace(
            cell, arrivals=tuple(each if each.every else replace(each, last=None) for each in cell.arrivals)
        )
        for place, cell in scenario.cells.items()
    }
    return replace(scenario, cells=cells)


def test_every_question_and_every_card_has_its_words():
    assert WORDINGS.keys() == set(Decision)
    assert {kind.name.lower().replace("_", "-") for kind in TEXTS} == CARD_NAMES.keys()


@pytest.mark.parametrize("path", OURS + CORPUS, ids=lambda path: path.stem)
def test_random_choices_play_a_game_and_no_illegal_one_is_taken(path):
    """Most published scenarios get only their first turns, unless WHOLE_GAMES is set."""
    scenario, chance = load(path), random.Random(path.stem)
    if why_unplayable(scenario):
        pytest.skip("It has nothing to play.")
    seatings = [(scenario.dead_side.enemy,)] if scenario.dead_side else [BOTH[:1], BOTH[1:], BOTH]
    person = Person(scenario, chance.choice(seatings))
    if path in OURS or chance.random() < 0.05 or os.environ.get("WHOLE_GAMES"):
        person.play_at_random(chance)
        assert person.state.end.sentence == person.steps[-1].sentence and person.state.prompt is None
    else:
        person.play_at_random(chance, 40)
        assert person.steps[-1].round >= 1


@pytest.mark.parametrize("number", range(6))
def test_any_position_can_be_played_at_one_screen_and_resumed(number):
    chance = random.Random(number)
    scenario = with_variants(
        chance, random_scenario(chance, [STANDARD, BREAKTHROUGH, OVERLORD][number % 3], 40)
    )
    person = Person(savable(scenario))
    person.play_at_random(chance, 70)
    resumed = LiveGame(person.state.record).act(Action("show"))
    assert resumed.steps_after([]) == person.steps
    assert resumed == person.state._replace(first=0, steps=resumed.steps)


def test_a_person_who_makes_the_automatic_players_choices_gets_its_very_game():
    scenario = load(KENNELS)
    choices, person = Session(scenario, (ALLIES, AXIS), 0, 7).choices, Person(scenario, number=7)
    while not person.state.end:
        person.do("choose", choices[len(person.state.record.choices)])
    assert person.steps == record(scenario, 7).steps


def test_a_replay_is_taken_over_at_the_first_question_from_its_step_on():
    scenario = load(KENNELS)
    replay, person = record(scenario, 3), Person(scenario, number=3, watched=40)
    assert person.state.prompt and 40 < len(person.steps) < 55
    assert person.steps[:-1] == replay.steps[: len(person.steps) - 1]


def test_steps_are_taken_back_until_dice_are_rolled():
    person, seen = skirmish(G3="us-infantry", C1="us-infantry", G5="german-infantry"), []
    for wanted in ({"place": at("G3")}, {"place": at("g4")}, {"label": "Stay"}):
        seen.append((person.state.prompt, list(person.steps)))
        person.pick(**wanted)
    for earlier in reversed(seen):
        assert (person.do("back").prompt, person.steps) == earlier
    for name in ("G3", "g4"):
        person.pick(place=at(name))
    assert at("C1") not in [each.place for each in person.state.prompt.options]  # a click on it is no "Stay"
    person.pick(label="Stay")
    person.pick(place=at("g4"))
    rolled = person.pick(place=at("G5"), dice=3, odds=0.875)
    assert not rolled.can_take_back and person.do("back").record == rolled.record


def test_a_mine_that_was_turned_over_cannot_be_taken_back_even_if_it_was_a_decoy():
    decoys = 0
    for seed in range(6):
        person = skirmish(seed, G3="us-infantry", C1="us-infantry", g4="minefield", G9="german-infantry")
        person.pick(place=at("G3"))
        assert not person.pick(place=at("g4")).can_take_back
        decoys += not person.state.mines
    assert decoys


def test_another_unit_may_be_picked_instead_and_the_rest_left_standing():
    person = skirmish(G3="us-infantry", C1="us-infantry", K1="us-infantry", G9="german-infantry")
    person.pick(place=at("G3"))
    prompt = person.pick(place=at("C1")).prompt
    assert prompt.hexes == (at("C1"),)
    assert {each.place: each.look for each in prompt.options}.items() >= {
        at("c2"): "plain",
        at("C3"): "march",
    }.items()
    person.pick(place=at("c2"))
    assert person.pick(label="Done Moving").prompt.side is Side.AXIS
    assert set(person.steps[-1].scenario.units) == set(map(at, ("G3", "c2", "K1", "G9")))


def way(option):
    return " ".join(STANDARD.names(option.path))


@pytest.mark.parametrize(
    ("unit", "ice", "ways"),
    [
        ("us-infantry", ["f4"], ["G3 g4 G5"]),
        ("us-infantry", ["g4"], ["G3 f4 G5"]),
        ("us-armor", ["f4", "g4"], ["G3 f4 G5", "G3 g4 G5"]),  # no way of three steps goes round both
    ],
)
def test_the_way_shown_is_the_safest_and_is_the_way_taken(unit, ice, ways):
    person = skirmish(G3=unit, C1="us-infantry", G9="german-infantry", **dict.fromkeys(ice, "frozen-river"))
    [option] = (each for each in person.pick(place=at("G3")).prompt.options if each.place == at("G5"))
    assert way(option) in ways and len(option.hazards) == len(ice) - 1
    person.do(*option.action)
    assert [step.hexes[0] for step in person.steps if step.dice] == list(option.hazards)


def test_armor_takes_a_step_more_to_keep_off_the_ice():
    person = skirmish(G3="us-armor", C1="us-infantry", G9="german-infantry", H3="frozen-river")
    [option] = (each for each in person.pick(place=at("G3")).prompt.options if each.place == at("I3"))
    assert len(option.path) == 4 and at("H3") not in option.path


def test_a_person_steers_where_each_way_has_its_own_risk():
    def asked():
        scenario = {"G3": "us-infantry", "C1": "us-infantry", "f4": "frozen-river", "i6": "german-infantry"}
        person = skirmish(roles={"i6": "machine-gun"}, **scenario)
        person.pick(place=at("G3"))
        return person, {way(each): each for each in person.pick(place=at("G5")).prompt.options}

    person, ways = asked()
    assert ways.keys() == {"G3 f4 G5", "G3 g4 G5"}
    person.do(*ways["G3 f4 G5"].action)
    assert any("crosses the ice on f4" in step.sentence for step in person.steps)
    person, ways = asked()
    assert person.do(*ways["G3 g4 G5"].action).prompt.hexes == (at("i6"), at("g4"))  # the gun may fire


def test_a_game_saved_before_there_were_detours_crosses_the_ice_as_it_did():
    crossed = []
    for ice in ("f4", "g4"):
        person = skirmish(G3="us-infantry", C1="us-infantry", G9="german-infantry", **{ice: "frozen-river"})
        person.pick(place=at("G3"))
        old = LiveGame(person.pick(place=at("G5")).record._replace(version=1))
        crossed += [step for step in old.act(Action("show")).steps_after([]) if step.dice]
    assert len(crossed) == 1


def close_assault(seed):
    person = skirmish(seed, G3="us-infantry", C1="us-infantry", g4="german-infantry")
    person.pick(label="Done Moving")
    person.pick(place=at("G3"))
    person.pick(place=at("g4"))
    return person


def test_at_one_screen_an_ambush_is_asked_about_alike_with_the_card_and_without():
    shown = {}
    for seed in range(12):
        person = close_assault(seed)
        state, held = person.state, person.game.view.options.count == 2
        options = tuple(each._replace(action=None) for each in state.prompt.options)
        shown[held] = state.prompt._replace(options=options), state.hand, state.can_take_back
        person.pick(look="yes")
        assert any("springs an Ambush" in step.sentence for step in person.steps) == held
    assert shown[True] == shown[False] and shown[True][0].side is Side.AXIS


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        (CardKind.BARRAGE, "4 dice on any enemy, with no cover."),
        (CardKind.AIR_POWER, "2 dice each on up to 4 enemies that touch."),
        (CardKind.INFANTRY_ASSAULT, "A section's infantry go 2 and battle, or go 3."),
    ],
)
def test_a_card_is_worded_with_the_engines_numbers(kind, text):
    assert card_of(table().game, ALLIES, card(kind)).text == text


def test_nobody_is_asked_about_an_ambush_that_lies_in_the_discards():
    game = close_assault(0).game
    secrets = game.match.secrets
    assert game._may_hide_ambush()
    append(secrets.discards, card(CardKind.AMBUSH))
    assert not game._may_hide_ambush()


def test_a_game_saved_before_every_close_assault_had_its_question_goes_on():
    person = next(each for each in map(close_assault, range(12)) if each.game.view.options.count == 1)
    asked = len(person.state.record.choices)
    person.pick(look="pass")
    now = person.do(*person.state.prompt.options[0].action).record
    old = now._replace(choices=now.choices[:asked] + now.choices[asked + 1 :], version=1)
    assert len(old.choices) > asked and LiveGame(old).record == now._replace(version=2)
    assert LiveGame(now._replace(choices=(*now.choices[:asked], 99))).record.choices == now.choices[:asked]


def test_a_game_resumes_in_another_language():
    person = Person(load(KENNELS))
    person.play_at_random(random.Random(3), 60)
    with in_language("fr"):
        state = LiveGame(person.state.record).act(Action("show"))
    steps = state.steps_after([])
    assert state.record == person.state.record and steps[1].sentence.startswith("Manche 1")
    assert [step.scenario for step in steps] == [step.scenario for step in person.steps]
    assert not {step.sentence for step in steps} & {step.sentence for step in person.steps}


def test_a_gas_medal_shows_where_its_unit_left_it():
    person = skirmish(
        G3="us-infantry",
        C1="us-infantry",
        G9="japanese-infantry",
        C9="japanese-infantry",
        roles={"G9": "gas"},
    )
    person.pick(label="Done Moving")
    person.pick(card=next(card for card in person.state.hand if card.kind == "direct-from-hq"))
    for wanted in ({"label": "Order All"}, {"place": at("G9")}, {"place": at("H9")}):
        person.pick(**wanted)
    after = person.steps[-1].scenario
    assert has_gas_label(after.at(at("G9"))) and after.units[at("H9")].role is None


def test_a_card_that_would_do_nothing_says_so():
    rules = tuple(
        CardRule(card, None, "close-assault") for card in list(CARD_NAMES)[:20] if card != "close-assault"
    )
    person = Person(replace(build(G1="us-infantry", G9="german-infantry"), card_rules=rules))
    assert {(each.look, each.label.endswith("for nothing")) for each in person.state.prompt.options} == {
        ("idle", True)
    }


def test_the_rules_of_the_text_are_played_and_shown():
    scenario = update_text(
        build(G1="us-armor", G9="german-infantry"), "en", rules="Allied armor units have 4 figures."
    )
    assert Person(scenario).steps[0].scenario == as_played(scenario).scenario != scenario


def test_a_hand_is_sent_only_to_its_holder():
    scenario = load(KENNELS)
    alone, pair, chance = Person(scenario, (Side.AXIS,)), Person(scenario), random.Random(2)
    holders = set()
    for _ in range(60):
        for person in (alone, pair):
            person.play_at_random(chance, 1)
        on_turn, asked = pair.steps[-1].side, pair.state.prompt.side
        assert alone.state.holder is Side.AXIS
        assert pair.state.holder == (asked if on_turn is asked else None) or not pair.steps[-1].round
        assert bool(pair.state.hand) == bool(pair.state.holder)
        holders.add(pair.state.holder)
    assert holders >= set(Side)


def test_a_side_is_handed_over_in_mid_turn_and_the_game_waits_between_turns():
    person = skirmish(G3="us-infantry", C1="us-infantry", G9="german-infantry")
    assert person.do("hint").hint in [each.action for each in person.state.prompt.options]
    person.game.people = ()
    assert person.do("advance").prompt is None and person.steps[-1].side is Side.AXIS
    person.game.people = (Side.AXIS,)
    assert person.do("show").prompt.text == "Play a card."


def test_the_odds_are_of_the_position_in_mid_turn():
    person = skirmish(G3="us-infantry", C1="us-infantry", g4="german-infantry", K9="german-armor")
    before = Rollouts(person.game).wins(200, lambda _: None)
    person.pick(label="Done Moving")
    person.pick(label="Done Battling")
    after = Rollouts(person.game).wins(200, lambda _: None)
    assert sum(before) == sum(after) == 200 and before[ALLIES] > after[ALLIES]


def test_the_opponent_thinks_the_same_whatever_is_hidden_from_it():
    scenario = replace(
        build(G3="us-infantry", C3="us-armor", g4="minefield", G7="german-infantry"), first=Side.ALLIES
    )

    def thoughts(shuffled):
        session = Session(scenario)
        if shuffled:
            secrets = session.match.secrets
            deck, hand = secrets.deck.items, secrets.hands[AXIS].cards
            deck[:4], hand[:4] = hand[:4], deck[:4]
            secrets.mines[:] = [4] * len(secrets.mines)
            secrets.generator.bits += 1
            session._turns[-1] = (session.origin[0]._replace(secrets=bytes(secrets)), 0)
        opponent = Opponent(session, 400, count().__next__)
        choice = opponent.choose()
        return choice, opponent._rollouts.match.script.score, Rollouts(session).wins(100, lambda _: None)

    assert thoughts(False) == thoughts(True)


@pytest.mark.parametrize("number", range(3))
def test_every_word_of_a_game_is_french(french, number):
    chance = random.Random(number)
    person = Person(savable(random_scenario(chance, [STANDARD, BREAKTHROUGH, OVERLORD][number], 40)))
    words = []
    for _ in range(60):
        if prompt := person.state.prompt:
            words += [prompt.text, prompt.tip, *(each.label for each in prompt.options)]
        words += [card.text for card in person.state.hand]
        person.play_at_random(chance, 1)
    text = " ".join(words + [step.sentence for step in person.steps])
    assert "Choisissez" in text and not re.findall(r"\b(?:the|unit|units|dice|Pick|Order|with)\b|[{}]", text)
