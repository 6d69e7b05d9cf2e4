import pytest

from deadfront.engine.board import add_unit
from deadfront.engine.game import play_turn
from deadfront.engine.names import ALLIES, AXIS, DRAW, NONE, THE_DEAD, EndReason
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Arrival, Marker
from deadfront.scenario.model import Army, Ending
from engine.table import Table, position, table
from support import at

WEAK = {"figures": 1}


def destroyed(winner, role=None, *hexes):
    return (Ending("destroyed", winner, role=role, hexes=tuple(map(at, hexes))),)


def reached(winner, by, *hexes):
    return (Ending("reached", winner, by=by, hexes=tuple(map(at, hexes))),)


@pytest.mark.parametrize(
    ("winner", "medals", "outcome"),
    [("axis", 2, AXIS), ("undead", 0, THE_DEAD), ("most-medals", 1, ALLIES), ("most-medals", 0, DRAW)],
)
def test_a_round_ends_the_game_once_it_is_over(winner, medals, outcome):
    idle = {"allies": Army(cards=0, medals_won=medals), "axis": Army(cards=0)}
    t = table("halloween", **idle, first="allies", endings=(Ending("round", winner, 2),))
    for _ in range(5):  # the Allied turn of round 1 is under way
        play_turn(t.game)
    assert (t.game.round, t.game.side, t.game.winner) == (2, NONE, NONE)
    play_turn(t.game)
    assert (t.game.round, t.game.winner, t.game.end_reason) == (2, outcome, EndReason.ENDING)


@pytest.mark.parametrize(
    "endings", [destroyed("allies", "controller"), destroyed("allies", None, "F5", "H5")]
)
def test_the_last_of_the_units_named_ends_the_game(endings):
    leaders = dict.fromkeys(("F5", "H5"), "german-infantry controller")
    t = table(G5="us-infantry", **leaders, units={"F5": WEAK}, endings=endings)
    assert t.attack("G5", "F5", "iss").game.winner == NONE
    t.move("H5", "g6")
    assert t.attack("G5", "g6", "iii").attack("G5", "g6", "iss").game.winner == ALLIES


def test_undead_that_are_due_or_have_risen_must_be_destroyed_too():
    given = {
        "G5": "us-infantry",
        "H5": "dogs",
        "units": {"H5": WEAK},
        "endings": destroyed("allies", "undead"),
    }
    assert table(**given).attack("G5", "H5", "gss").game.winner == ALLIES
    due = {"G9": Arrival(edits.undead_unit("stray"), 4)}
    assert table(**given, arrivals=due).attack("G5", "H5", "gss").game.winner == NONE
    assert table(**given).undead_phase("gss").attack("G5", "H5", "gss").game.winner == NONE
    gassed = table(**given, F5="japanese-infantry gas").attack("G5", "F5", "iss i")
    assert gassed.attack("G5", "H5", "gss").game.winner == NONE


def test_a_unit_that_leaves_by_an_exit_is_not_destroyed():
    scenario = position(g8="us-infantry", endings=destroyed("axis", None, "g8"))
    t = Table(edits.update_cell(scenario, at("G9"), markers=(Marker("exit", "exit", Side.ALLIES),)))
    assert t.where(t.move("g8", "G9", leaving=True)) is None and t.game.winner == NONE


def test_an_ending_about_units_that_there_never_are_is_not_played():
    assert table(endings=destroyed("allies", "controller")).game.winner == NONE


def test_a_hex_is_reached_by_ending_a_move_on_it_and_only_by_those_named():
    given = {"F5": "us-armor", "g6": "german-infantry", "endings": reached("allies", "allies", "G5", "A1")}
    for start, end, winner in (
        ("F5", "G5", ALLIES),
        ("F5", "H5", NONE),
        ("g6", "G5", NONE),
        ("A1", "A1", NONE),
    ):
        t = table(**given)
        t.move(start, end)
        assert t.game.winner == winner


def test_taking_ground_reaches_a_hex_and_a_retreat_does_not():
    t = table(
        G5="us-infantry", H5="german-infantry", units={"H5": WEAK}, endings=reached("allies", "allies", "H5")
    )
    with t.answering(take_ground=1):
        t.battle("G5", "iss")
    assert t.game.winner == ALLIES
    t = table(G5="us-infantry", H5="german-infantry", endings=reached("axis", "axis", "g6", "h6"))
    assert t.attack("G5", "H5", "fss").game.winner == NONE


def test_the_undead_reach_a_hex_for_themselves_or_for_their_side_against_the_living():
    given = {"E5": "stray", "J5": "us-infantry", "endings": reached("undead", "undead", "G5")}
    assert table(**given, M9="german-infantry").undead_phase().game.winner == THE_DEAD
    assert table(**given, M9="").undead_phase().game.winner == AXIS
    t = table("halloween", I5="us-infantry", endings=reached("undead", "undead", "H5"))
    add_unit(t.game, t.game.risen[AXIS], t.index("G5"), 1)
    assert t.undead_phase("12").game.winner == THE_DEAD
