"""The automatic player does the sensible thing where there plainly is one."""

from deadfront.board.layout import Face
from deadfront.pieces.values import Side
from deadfront.playtest.engine.names import ALLIES, Card
from deadfront.playtest.players.leading import leading_worth
from deadfront.playtest.players.positions import exposure, take_in_hand
from deadfront.scenario import edits
from deadfront.scenario.cells import Marker
from deadfront.scenario.model import Army
from playtest.table import CENTRE, LEFT, RIGHT, Table, card, position, table
from support import at

ONE_ORDER = card(Card.RECON, CENTRE)


def after_an_order(t, name):
    unit = t[name]
    return t.play(ONE_ORDER).where(unit)


def test_it_finishes_a_weak_unit():
    t = table(G5="bunker us-artillery", H5="german-infantry", F5="german-infantry")
    t["F5"].figures = 1
    assert t.play(ONE_ORDER, script="iss").medals == (1, 0)


def test_it_plays_the_card_that_does_something():
    t = table(G5="bunker us-artillery", H5="german-infantry")
    t.play(card(Card.PROBE, RIGHT), card(Card.PROBE, CENTRE), card(Card.PROBE, LEFT), script="iss")
    assert t.game.discards[0] == card(Card.PROBE, CENTRE)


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
    take_in_hand(t.game, landed)
    dice = exposure(t.game, landed, landed.hex)
    t.game.armies[ALLIES].style.room = 0
    assert dice > exposure(t.game, landed, landed.hex)


def test_it_calls_a_barrage_on_guns_that_cannot_fall_back():
    t = table(G7="german-artillery", I7="bunker german-artillery", M9="")
    t.orders(Card.BARRAGE, script="ffss")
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
    assert leading_worth(far.game, far["G1"]) == 0 < leading_worth(near.game, near["G1"])
