"""The automatic player does the sensible thing where there plainly is one."""

import runpy
from dataclasses import replace

import numpy as np
import pytest

from deadfront.board.layout import Face
from deadfront.engine.distances import FAR
from deadfront.engine.names import ALLIES, AXIS, NONE, CardKind
from deadfront.engine.turn import play_card
from deadfront.formats.files import load, save
from deadfront.pieces.values import Side
from deadfront.playtest.balance import suggestions
from deadfront.playtest.players import network
from deadfront.playtest.players.leading import leading_worth
from deadfront.playtest.players.memory import FEATURES, NEURONS, VALUES, Topic, new_player
from deadfront.playtest.players.weights import DEFAULT_WEIGHTS
from deadfront.playtest.playing import Playtest
from deadfront.scenario import edits
from deadfront.scenario.cells import Arrival, Marker, Objective
from deadfront.scenario.model import Army, Ending, SuddenDeath
from engine.table import CENTRE, LEFT, RIGHT, Table, card, position
from playtest.opponents import mirror_image
from support import ROOT, at

ONE_ORDER = card(CardKind.RECON, CENTRE)
# Far from the centre, and enough that either side can win on medals.
RESERVES = dict.fromkeys(("B1", "C1", "K1", "L1", "M1"), "us-infantry")
RESERVES |= dict.fromkeys(("A9", "B9", "C9", "K9"), "german-infantry")


def table(**given):
    return Table(position(**given), trained=True)


def after_an_order(t, name):
    unit = t[name]
    return t.play(ONE_ORDER).where(unit)


def test_it_finishes_a_weak_unit():
    t = table(G5="bunker us-artillery", H5="german-infantry", F5="german-infantry")
    t["F5"].figures = 1
    assert t.play(ONE_ORDER, script="iss").medals == (1, 0)


def test_it_plays_the_card_that_does_something():
    t = table(G5="bunker us-artillery", H5="german-infantry")
    t.play(
        card(CardKind.PROBE, RIGHT), card(CardKind.PROBE, CENTRE), card(CardKind.PROBE, LEFT), script="iss"
    )
    assert t.game.secrets.discards.items[0] == card(CardKind.PROBE, CENTRE)


def test_it_attacks_from_cover_and_stays_in_it():
    assert after_an_order(table(G5="us-infantry", g6="hill", G7="german-infantry"), "G5") == "g6"
    assert after_an_order(table(G5="sandbags town us-infantry", g8="german-armor"), "G5") == "G5"


def test_it_takes_the_objective_that_wins():
    scenario = position(G5="us-infantry", H5="german-infantry", E5="allied-medal", allies=Army(medals=1))
    assert Table(scenario, trained=True).play(ONE_ORDER).game.winner == ALLIES


def test_it_stands_on_the_objective_that_would_lose_the_game():
    given = {"G5": "us-infantry", "H5": "axis-medal", "G3": "town", "J5": "german-infantry"}
    for medals, expected in ((1, True), (6, False)):
        t = table(**given, axis=Army(medals=medals), units={"G5": {"figures": 2}}, f4="forest")
        assert (after_an_order(t, "G5") == "H5") == expected


def test_it_calls_a_barrage_on_guns_that_cannot_fall_back():
    t = table(G7="german-artillery", I7="bunker german-artillery", M9="")
    t.orders(CardKind.BARRAGE, script="ffss")
    assert (t.figures("G7"), t.figures("I7")) == (2, 0)


def test_it_leaves_by_an_exit():
    marker = Marker("exit", "exit", Side.ALLIES)
    scenario = position(g8="us-infantry", allies=Army(medals=2))
    t = Table(edits.update_cell(scenario, at("G9"), markers=(marker,)), trained=True)
    assert t.play(ONE_ORDER).medals == (1, 0)


def test_the_stronger_side_presses_on():
    t = table(G1="us-infantry", **RESERVES, allies=Army(medals=4), axis=Army(medals=4))
    assert at(after_an_order(t, "G1")).row == at("G3").row


def test_two_small_armies_do_not_wait_for_each_other():
    result = Playtest(position(G1="us-infantry")).play(200)
    assert result.share(None).value == 0 and result.per_game(result.rounds) < 20


def test_a_weak_unit_keeps_clear_of_the_undead():
    t = table(G5="us-infantry", I5="japanese-infantry stray", units={"G5": {"figures": 1}})
    assert at(after_an_order(t, "G5")).distance(at("I5")) > 2


def test_a_pack_is_held_while_it_would_turn_on_its_own_side():
    friends = dict.fromkeys(("D3", "J3", "G5", "E5", "I5"), "soviet-infantry")
    far, near = (
        table(G1="soviet-infantry handler", g2="dogs", **friends, **{name: "german-infantry"})
        for name in ("G9", "H3")
    )
    assert (
        leading_worth(far.game, far.player, far["G1"])
        == 0
        < leading_worth(near.game, near.player, near["G1"])
    )


def test_it_takes_the_winning_objective_over_a_turn_of_good_attacks():
    flank = dict.fromkeys(("K5", "L5", "M5"), "us-armor") | dict.fromkeys(("k6", "l6"), "german-infantry")
    scenario = position(G5="us-infantry", E5="allied-medal", **flank, allies=Army(medals=3, medals_won=2))
    t = Table(scenario, trained=True).play(card(CardKind.ARMOR_ASSAULT), ONE_ORDER, script="")
    assert t.game.winner == ALLIES


def test_it_pulls_a_last_figure_out_of_the_fight_if_its_loss_would_end_the_game():
    given = {"G5": "us-infantry", "G7": "german-infantry", "H7": "german-infantry"}
    fresh, spent = (table(**given, **RESERVES, axis=Army(medals=1)) for _ in range(2))
    spent["G5"].figures = 1
    assert at(after_an_order(spent, "G5")).distance(at("G7")) == 4
    assert at(after_an_order(fresh, "G5")).distance(at("G7")) <= 2


def test_it_fires_where_others_will_fire_too():
    for marked, helper in (("F5", "E5"), ("H5", "I5")):
        t = table(G5="us-infantry", F5="german-infantry", H5="german-infantry", **{helper: "us-infantry"})
        t.order(helper)
        t.player.turn = NONE
        t.battle("G5", "iss")
        assert t.figures(marked) == 3


def test_it_keeps_a_strong_card_unless_the_game_is_about_to_end():
    def played(medals):
        line = dict.fromkeys(("F5", "G5", "H5"), "us-infantry")
        t = table(
            **line, **RESERVES, G7="german-infantry", axis=Army(medals=medals), allies=Army(medals=medals)
        )
        t.hold(ALLIES, card(CardKind.DIRECT_FROM_HQ), card(CardKind.PROBE, CENTRE))
        play_card(t.turn(ALLIES).game, 0b111, 0)
        return t.game.armies[ALLIES].last_play.kind

    assert (played(5), played(1)) == (CardKind.PROBE, CardKind.DIRECT_FROM_HQ)


@pytest.mark.parametrize("bias", [0, 150, -150])  # the last two give ratings of some 10 medals
def test_a_rating_is_what_the_network_gives_in_plain_arithmetic(bias):
    player, chance = new_player(DEFAULT_WEIGHTS), np.random.default_rng(0)
    rows, values = np.asarray(player.network), chance.integers(-2, VALUES + 2, FEATURES)
    rows[:] = chance.integers(-300, 300, rows.shape) + np.repeat([bias, -bias], NEURONS // 2)
    for group, four in enumerate(values.reshape(-1, 4).tolist()):
        network.describe(player, group, *four)
    for topic in Topic:
        network.set_topic(player, topic)
        good, bad = (
            rows[topic, range(FEATURES), values.clip(0, VALUES - 1)].sum(axis=0).clip(0).reshape(2, -1)
        )
        assert network.rate(player) == pytest.approx((good.sum() - bad.sum()) / network.MEDAL, abs=0.006)


def test_the_network_beats_the_rules_of_thumb_in_either_seat():
    untrained = DEFAULT_WEIGHTS | {"experience": 0}
    assert Playtest(mirror_image(), axis=untrained).play(1000).share(Side.ALLIES).value > 0.6
    assert Playtest(mirror_image(), allies=untrained).play(1000).share(Side.AXIS).value > 0.6


def test_training_is_fixed_by_its_seed(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(ROOT / "tools")
    tool, made = runpy.run_path(ROOT / "tools" / "train_players.py"), tmp_path / "network.bin"
    save(mirror_image(), tmp_path / "mirror.z44")

    def trained(seed):
        tool["main"](tmp_path, 480, seed, made)
        return made.read_bytes()

    first = trained(1)
    assert trained(1) == first != trained(2)
    rows = np.frombuffer(first, "<i2").reshape(tool["SHAPE"])
    assert all((each[..., : NEURONS // 2] != each[..., NEURONS // 2 :]).any() for each in rows)


def allied_share(scenario, **changes):
    return Playtest(scenario, DEFAULT_WEIGHTS | changes).play(2500).share(Side.ALLIES).value


@pytest.mark.parametrize(
    "ending",
    [
        Ending("reached", "allies", by="allies", hexes=(at("g8"),)),
        Ending("destroyed", "allies", hexes=(at("G9"),)),
    ],
)
def test_it_goes_for_an_ending_and_wins_more_than_without_it(ending):
    scenario = replace(mirror_image(), endings=(ending,))
    assert allied_share(scenario) > max(allied_share(scenario, objective=0), 0.52)


@pytest.mark.parametrize(
    ("names", "needed", "least"), [("B9 G9 L9", 3, -0.03), ("C7 F7 K7", 2, -0.03), ("F7 h6", 1, 0.2)]
)
def test_a_sudden_death_is_played_for_when_it_is_near_and_does_no_harm_when_it_is_not(names, needed, least):
    chance = SuddenDeath(Side.ALLIES, needed, tuple(map(at, names.split())))
    assert (
        allied_share(replace(mirror_image(), sudden_death=(chance,))) > allied_share(mirror_image()) + least
    )


def with_marker(scenario, place, marker):
    return edits.update_cell(scenario, place, markers=(marker,))


@pytest.mark.parametrize(
    "add",
    [
        lambda s, place: replace(s, sudden_death=(SuddenDeath(Side.ALLIES, 2, (place, at("D1"))),)),
        lambda s, place: replace(s, endings=(Ending("reached", "allies", by="allies", hexes=(place,)),)),
        lambda s, place: with_marker(s, place, Marker("allied-medal", objective=Objective(permanent=True))),
        lambda s, place: with_marker(s, place, Marker("exit", "exit", Side.ALLIES)),
    ],
    ids=["sudden death", "reached", "medal", "exit"],
)
def test_a_distant_goal_draws_no_unit_unless_there_is_no_other_way(add):
    def drawn(medals, name):
        t = Table(add(position(G1="us-infantry", **RESERVES, allies=Army(medals=medals)), at(name)))
        return t.player.to_goal[0][t["G1"].hex] < FAR

    assert (drawn(4, "H1"), drawn(4, "G9"), drawn(9, "G9")) == (True, False, True)


@pytest.mark.parametrize(
    ("names", "medals", "sought"),
    [("H1", 2, True), ("H1", 3, False), ("H1 F1", 3, True), ("H1 G9", 3, False)],
)
def test_medals_that_can_be_lost_are_sought_once_those_near_and_one_kill_would_win(names, medals, sought):
    given = dict.fromkeys(names.split(), "allied-medal")
    t = Table(position(G1="us-infantry", **given, **RESERVES, allies=Army(medals=medals)))
    assert (t.player.prizes[t.board.index[at("H1")]] > 0) == sought


def test_a_goal_that_is_near_but_hard_to_walk_to_draws_no_unit():
    def drawn(name, **given):
        scenario = position(G5="us-infantry", **RESERVES, allies=Army(medals=2), **given)
        t = Table(edits.add_marker(scenario, at(name), Marker("allied-medal")))
        return t.player.to_goal[0][t["G5"].hex] < FAR

    river = dict.fromkeys(("c6", "d6", "e6", "f6", "g6", "h6", "i6", "j6"), "river")
    assert drawn("G7") and drawn("g6")
    assert not drawn("G7", **river) and not drawn("g6", g6="river")


@pytest.mark.parametrize(("enemy", "sought"), [("M7", True), ("I7", False)])
def test_a_medal_that_the_enemy_could_step_onto_is_sought_only_from_close_by(enemy, sought):
    given = {"G3": "us-infantry", "G7": "allied-medal", enemy: "german-infantry"}
    t = Table(position(**given, **RESERVES, allies=Army(medals=2)))
    assert (t.player.prizes[t.board.index[at("G7")]] > 0) == sought


@pytest.mark.parametrize(
    ("names", "medals", "sought"), [("g8", 4, True), ("g8", 5, False), ("g8 f8", 5, True)]
)
def test_an_exit_is_sought_once_the_units_near_it_and_three_kills_would_win(names, medals, sought):
    given = dict.fromkeys(names.split(), "us-infantry")
    scenario = position(**given, **RESERVES, allies=Army(medals=medals))
    t = Table(edits.add_marker(scenario, at("G9"), Marker("exit", "exit", Side.ALLIES)))
    assert (t.player.to_goal[0][t["g8"].hex] < FAR) == sought


def test_two_distant_units_to_destroy_do_not_lure_it_into_losing():
    ending = Ending("destroyed", "allies", hexes=tuple(mirror_image().living(Side.AXIS))[::-1][:2])
    assert allied_share(replace(mirror_image(), endings=(ending,))) > allied_share(mirror_image())


def test_it_fills_a_hex_that_loses_the_game_before_the_dead_can_step_onto_it():
    ending = Ending("reached", "undead", by="undead", hexes=(at("g6"),))
    given = {"A1": "", "M9": "", "G5": "sandbags town us-infantry", "g8": "stray"}
    assert after_an_order(table(**given, endings=(ending,)), "G5") == "g6"


def test_a_further_card_helps_and_so_does_a_medal_that_is_kept():
    def with_medal(permanent):
        marker = Marker("allied-medal", objective=Objective(permanent=permanent))
        return edits.update_cell(mirror_image(), at("g6"), markers=(marker,))

    richer = edits.update_army(mirror_image(), Side.ALLIES, cards=mirror_image().allies.cards + 1)
    assert allied_share(richer) > allied_share(mirror_image())
    assert allied_share(with_medal(True)) > allied_share(with_medal(False)) + 0.02


def test_it_watches_a_deck_that_is_not_reshuffled():
    def clock(side):
        t = table(options={"deck_reshuffling": False})
        t.game.cards_left = 9
        player = t.turn(side).player
        return player.clock, player.rounds_left

    assert (clock(ALLIES), clock(AXIS)) == ((-1, 4), (1, 4))


def test_a_tank_leaves_the_sea():
    given = {"G1": "us-armor", "G7": "bunker german-infantry", "A1": "", "A9": "us-infantry"}
    t = table(face=Face.BEACH, **given, allies=Army(medals=2), axis=Army(medals=2))
    tank = t["G1"]
    for _ in range(2):
        t.turn(ALLIES).play(ONE_ORDER)
    assert not t.game.terrain[tank.hex].water


def test_infantry_with_an_order_wades_toward_the_shore():
    given = {"G1": "us-infantry", "G7": "bunker german-artillery", "A1": "", "A9": "us-infantry"}
    t = table(face=Face.BEACH, **given, allies=Army(medals=2), axis=Army(medals=2))
    assert after_an_order(t, "G1") in ("f2", "g2")


def siege(*endings):
    waves = dict.fromkeys(("A9", "G9", "M9", "A5", "M5"), Arrival(edits.undead_unit("stray"), 2, 4))
    army = dict.fromkeys(("G5", "F5", "H5", "g4"), "us-infantry") | {"f4": "us-artillery", "G3": "us-armor"}
    return position(
        A1="", M9="stray", C9="stray", **army, axis=Army(medals=4), arrivals=waves, endings=endings
    )


def test_against_the_dead_it_keeps_away_until_dawn_or_guards_the_hex_that_they_must_not_reach():
    outlast = siege(Ending("round", "allies", 8))
    assert allied_share(outlast) > allied_share(outlast, drive=-0.2, caution=0) + 0.05
    guard = siege(Ending("round", "allies", 6), Ending("reached", "undead", by="undead", hexes=(at("g6"),)))
    assert allied_share(guard) > allied_share(guard, objective=0) + 0.05


def test_against_the_dead_the_network_beats_the_rules_of_thumb():
    guard = siege(Ending("round", "allies", 6), Ending("reached", "undead", by="undead", hexes=(at("g6"),)))
    for scenario in (guard, siege(Ending("round", "allies", 8)), load(ROOT / "scenarios" / "matins.z44")):
        assert allied_share(scenario) > allied_share(scenario, experience=0) + 0.03


def test_against_the_dead_more_living_units_help():
    """Where the dead need them all. If a few medals will do, a unit that cannot be ordered away is one."""
    few = more = edits.update_army(siege(Ending("round", "allies", 14)), Side.AXIS, medals=20)
    for name in ("h4", "F3"):
        more = edits.place_piece(more, at(name), "us-infantry")
    assert allied_share(more) > allied_share(few)


def test_against_the_dead_the_suggestions_move_the_last_round_and_their_medals_and_deal_them_no_cards():
    texts = [each.text for each in suggestions(siege(Ending("round", "allies", 10)))]
    assert any(text.startswith("End the game after round") for text in texts)
    assert any(text.startswith("The dead need") for text in texts) and not any(
        "Axis" in text for text in texts
    )
