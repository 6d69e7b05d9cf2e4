"""The automatic player does the sensible thing where there plainly is one."""

import ast
import runpy
from dataclasses import replace

import numpy as np
import pytest

from deadfront.board.layout import Face
from deadfront.engine.names import ALLIES, AXIS, CardKind
from deadfront.engine.turn import carry_out_orders, play_card
from deadfront.formats.files import save
from deadfront.pieces.values import Side
from deadfront.playtest.balance import suggestions
from deadfront.playtest.players.leading import leading_worth
from deadfront.playtest.players.memory import TABLE_SIZE
from deadfront.playtest.players.memory import Table as Tables
from deadfront.playtest.players.positions import focus_on, standing_worth
from deadfront.playtest.players.weights import DEFAULT_WEIGHTS
from deadfront.playtest.playing import Playtest
from deadfront.scenario import edits
from deadfront.scenario.cells import Arrival, Marker, Objective
from deadfront.scenario.model import Army, Ending, SuddenDeath
from engine.table import CENTRE, LEFT, RIGHT, Table, card, dice, position, table
from playtest.opponents import mirror_image
from support import ROOT, at

ONE_ORDER = card(CardKind.RECON, CENTRE)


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
    assert t.game.secrets.discards[0] == card(CardKind.PROBE, CENTRE)


def test_it_attacks_from_cover_and_stays_in_it():
    assert after_an_order(table(G5="us-infantry", g6="hill", G7="german-infantry"), "G5") == "g6"
    assert after_an_order(table(G5="sandbags town us-infantry", g8="german-armor"), "G5") == "G5"


def test_it_takes_the_objective_that_wins():
    scenario = position(G5="us-infantry", H5="german-infantry", E5="allied-medal", allies=Army(medals=1))
    assert Table(scenario).play(ONE_ORDER).game.winner == ALLIES


def test_it_stands_on_the_objective_that_would_lose_the_game():
    given = {"G5": "us-infantry", "H5": "axis-medal", "G3": "town", "J5": "german-infantry"}
    for medals, expected in ((1, True), (6, False)):
        t = table(**given, axis=Army(medals=medals), units={"G5": {"figures": 2}}, f4="forest")
        assert (after_an_order(t, "G5") == "H5") == expected


def test_it_knows_that_there_is_no_retreat_into_the_sea():
    t = table(face=Face.BEACH, G3="us-infantry", G5="german-infantry", A1="", A9="us-infantry")
    landed = t["G3"]
    focus_on(t.game, t.player, landed)
    cornered = standing_worth(t.game, t.player, landed, landed.hex)
    t.player.weights.room = 0
    assert cornered < standing_worth(t.game, t.player, landed, landed.hex)


def test_it_calls_a_barrage_on_guns_that_cannot_fall_back():
    t = table(G7="german-artillery", I7="bunker german-artillery", M9="")
    t.orders(CardKind.BARRAGE, script="ffss")
    assert (t.figures("G7"), t.figures("I7")) == (2, 0)


def test_it_leaves_by_an_exit():
    marker = Marker("exit", "exit", Side.ALLIES)
    t = Table(edits.update_cell(position(g8="us-infantry"), at("G9"), markers=(marker,)))
    assert t.play(ONE_ORDER).medals == (1, 0)


def test_the_stronger_side_presses_on():
    assert (
        at(after_an_order(table(G1="us-infantry"), "G1")).distance(at("M9"))
        == at("G1").distance(at("M9")) - 2
    )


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
    t = Table(scenario).play(card(CardKind.ARMOR_ASSAULT), ONE_ORDER, script="")
    assert t.game.winner == ALLIES


def test_it_pulls_a_last_figure_out_of_the_fight():
    given = {"G5": "us-infantry", "G7": "german-infantry", "H7": "german-infantry"}
    fresh, spent = (table(**given) for _ in range(2))
    spent["G5"].figures = 1
    assert at(after_an_order(spent, "G5")).distance(at("G7")) == 4
    assert at(after_an_order(fresh, "G5")).distance(at("G7")) <= 2


def test_it_fires_where_others_will_fire_too():
    for marked in ("F5", "H5"):
        t = table(G5="us-infantry", F5="german-infantry", H5="german-infantry")
        t.player.notes[t[marked].id].incoming = 3
        t.battle("G5", "iss")
        assert t.figures(marked) == 3


def test_the_guns_fire_last_and_finish_what_the_infantry_leaves():
    t = table(
        G1="bunker us-artillery", G5="town us-infantry", g6="german-infantry", B1="german-infantry", A1=""
    )
    t.order("G1")
    t.order("G5")
    with dice("iii g"):
        carry_out_orders(t.game)
    assert t.medals == (1, 0)


def test_it_would_rather_stand_where_its_cards_can_order_it():
    def worth_of_the_left(section):
        t = table(G5="us-infantry").hold(ALLIES, card(CardKind.ATTACK, section)).turn(ALLIES)
        focus_on(t.game, t.player, t["G5"])
        return standing_worth(t.game, t.player, t["G5"], t.index("C5"))

    assert worth_of_the_left(LEFT) > worth_of_the_left(RIGHT)


def test_it_sees_the_worth_of_standing_in_an_enemys_way_back():
    t = table(G5="us-armor", H5="german-infantry")
    focus_on(t.game, t.player, t["G5"])

    def worths():
        return [standing_worth(t.game, t.player, t["G5"], t.index(name)) for name in ("h6", "h4")]

    behind, before = worths()
    t.player.cuts_off[t.index("h6")] = t.player.cuts_off[t.index("h4")] = 0
    assert behind > worths()[0]
    assert before == worths()[1]


def test_it_keeps_a_strong_card_unless_the_game_is_about_to_end():
    def played(medals):
        t = table(G5="us-infantry", G7="german-infantry", A1="", axis=Army(medals=medals))
        t.hold(ALLIES, card(CardKind.DIRECT_FROM_HQ), card(CardKind.PROBE, CENTRE))
        play_card(t.turn(ALLIES).game, 0b111, 0)
        return t.game.armies[ALLIES].last_play.kind

    assert (played(5), played(1)) == (CardKind.PROBE, CardKind.DIRECT_FROM_HQ)


def test_the_tuner_prints_every_weight_and_leaves_the_fixed_ones(capsys, tmp_path):
    save(mirror_image(), tmp_path / "mirror.z44")
    tool = runpy.run_path(ROOT / "tools" / "tune_players.py")
    tool["main"](tmp_path, minutes=0.02)
    tuned = ast.literal_eval("{" + capsys.readouterr().out + "}")
    assert list(tuned) == list(DEFAULT_WEIGHTS)
    assert all(tuned[name] == DEFAULT_WEIGHTS[name] for name in tool["FIXED"])


def test_the_trainer_finds_the_entry_that_makes_a_difference(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    tool = runpy.run_path(ROOT / "tools" / "train_players.py")
    samples = np.zeros(2, np.dtype(tool["Sample"]))
    good, bad, common = 3, TABLE_SIZE * Tables.COVER, 7
    samples["unplayed"], samples["count"], samples["outcome"] = 2, 4, (0.01, -0.01)
    samples["entries"][:, :4] = (bad, common, good, common), (good, common, bad, common)
    size = tool["ENTRIES"]
    gram, moments = np.zeros((size, size), np.float32), np.zeros(size)
    tool["add_evidence"].py_func(samples.view(np.recarray), np.zeros(size), gram, moments)
    tables = tool["solve"](gram * 1e9, moments * 1e9)
    assert tables[good] - tables[bad] == pytest.approx(0.02 * tool["MEDAL"], rel=0.01)
    assert tables[common] == 0


def allied_share(scenario, **changes):
    return Playtest(scenario, DEFAULT_WEIGHTS | changes).play(2500).share(Side.ALLIES).value


@pytest.mark.parametrize(
    ("ending", "blind"),
    [
        (Ending("reached", "allies", by="allies", hexes=(at("g8"),)), {"dash": 0}),
        (Ending("destroyed", "allies", hexes=(at("G9"),)), {"ending_attack": 0}),
    ],
)
def test_it_goes_for_an_ending_and_wins_more_than_without_it(ending, blind):
    scenario = replace(mirror_image(), endings=(ending,))
    assert allied_share(scenario) > max(allied_share(scenario, **blind), 0.55) + 0.03


def test_it_hurries_when_the_clock_is_the_enemys():
    scenario = replace(mirror_image(), endings=(Ending("round", "axis", 14),))
    assert allied_share(scenario) > allied_share(scenario, hurry=0) + 0.03


@pytest.mark.parametrize(
    ("names", "needed", "least"), [("B9 G9 L9", 3, -0.03), ("C7 F7 K7", 2, -0.03), ("F7 h6", 1, 0.2)]
)
def test_a_sudden_death_is_played_for_when_it_is_near_and_does_no_harm_when_it_is_not(names, needed, least):
    chance = SuddenDeath(Side.ALLIES, needed, tuple(map(at, names.split())))
    assert (
        allied_share(replace(mirror_image(), sudden_death=(chance,))) > allied_share(mirror_image()) + least
    )


def test_a_further_card_helps_and_so_does_a_medal_that_is_kept():
    def with_medal(permanent):
        marker = Marker("allied-medal", objective=Objective(permanent=permanent))
        return edits.update_cell(mirror_image(), at("g6"), markers=(marker,))

    richer = edits.update_army(mirror_image(), Side.ALLIES, cards=mirror_image().allies.cards + 1)
    assert allied_share(richer) > allied_share(mirror_image())
    assert allied_share(with_medal(True)) > allied_share(with_medal(False)) + 0.02


def test_it_watches_a_deck_that_is_not_reshuffled():
    def drive(side, cards_left):
        t = table(options={"deck_reshuffling": False})
        t.game.cards_left, t.game.round = cards_left, 10
        return t.turn(side).player.drive

    assert drive(ALLIES, 4) > drive(ALLIES, 40) > drive(AXIS, 40) == 0


def test_a_tank_leaves_the_sea():
    t = table(face=Face.BEACH, G1="us-armor", G7="bunker german-infantry", A1="", A9="us-infantry")
    tank = t["G1"]
    for _ in range(2):
        t.turn(ALLIES).play(ONE_ORDER)
    assert not t.game.terrain[tank.hex].water


def siege(*endings):
    waves = dict.fromkeys(("A9", "G9", "M9", "A5", "M5"), Arrival(edits.undead_unit("stray"), 2, 4))
    army = dict.fromkeys(("G5", "F5", "H5", "g4"), "us-infantry") | {"f4": "us-artillery", "G3": "us-armor"}
    return position(
        A1="", M9="stray", C9="stray", **army, axis=Army(medals=4), arrivals=waves, endings=endings
    )


def test_against_the_dead_it_keeps_away_until_dawn_or_guards_the_hex_that_they_must_not_reach():
    outlast = siege(Ending("round", "allies", 8))
    assert allied_share(outlast) > allied_share(outlast, evasion=-1) + 0.05
    guard = siege(Ending("round", "allies", 6), Ending("reached", "undead", by="undead", hexes=(at("g6"),)))
    assert allied_share(guard) > allied_share(guard, blocking=0, lure=0) + 0.05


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
