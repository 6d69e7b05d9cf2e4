"""Arrivals, and games against the dead."""

from dataclasses import replace

import pytest

from deadfront.engine.arrivals import bring_on
from deadfront.engine.game import play_turn
from deadfront.engine.losses import lose_figures
from deadfront.engine.medals import check_victory
from deadfront.engine.names import ALLIES, AXIS, NONE, THE_DEAD, CardKind, EndReason, Nature
from deadfront.pieces.dice import faces
from deadfront.playtest.match import begin_match
from deadfront.scenario.cells import Arrival, Unit
from deadfront.scenario.edits import undead_unit
from deadfront.scenario.model import Army, Paradrop
from engine.table import CENTRE, Table, card, dice, new_match, position, table
from support import at

INFANTRY, ARMOR, STRAYS = Unit("us-infantry"), Unit("us-armor"), undead_unit("stray")


def arrive(t, owner, round, script=""):
    t.game.round = round
    with dice(script):
        bring_on(t.turn(NONE if owner == THE_DEAD else owner).game, owner)
    return t


@pytest.mark.parametrize(
    ("timing", "rounds"), [((3,), [3]), ((2, 3), [2, 5, 8]), ((2, 2, 5), [2, 4]), ((1, 1, 2), [1, 2])]
)
def test_one_comes_in_its_round_and_then_every_so_many_until_the_last(timing, rounds):
    t, came = table(arrivals={"G5": Arrival(INFANTRY, *timing)}), []
    for round in range(1, 10):
        before = t.game.armies[ALLIES].living
        arrive(arrive(t, AXIS, round), ALLIES, round)
        came += [round] * (t.game.armies[ALLIES].living - before)
    assert came == rounds


def test_a_die_is_rolled_for_each_hex():
    wave = Arrival(STRAYS, 1, roll=faces(["infantry", "grenade"]))
    t = table(arrivals=dict.fromkeys(("C5", "G5", "K5"), wave))
    assert arrive(t, THE_DEAD, 1, "gsi").all(Nature.ZOMBIE) == {"C5": 4, "K5": 4}


def test_the_living_come_as_their_turn_starts_and_may_act_at_once():
    t = table(H5="german-infantry", arrivals={"G5": Arrival(ARMOR, 1)})
    assert t.play(card(CardKind.RECON, CENTRE), script="iis").figures("H5") == 2


def test_the_undead_come_as_their_phase_starts_and_act_at_once():
    t = table(I5="us-infantry", arrivals={"G5": Arrival(STRAYS, 1)})
    assert t.undead_phase("gss").figures("I5") == 3


def test_a_taken_hex_gives_way_to_a_neighbour_where_it_may_stand_or_else_it_waits():
    given = {"B1": "river", "a2": "us-infantry"}
    t = table(**given, arrivals={"A1": Arrival(ARMOR, 1, roll=faces(["star"]))})
    assert arrive(t, ALLIES, 1, "s").game.armies[ALLIES].living == 2
    t.move("a2", "B3")
    assert arrive(t, ALLIES, 2).figures("a2") == 3 and arrive(t, ALLIES, 3).game.armies[ALLIES].living == 3
    t = table(**given, arrivals={"A1": Arrival(STRAYS, 1)})
    assert arrive(t, THE_DEAD, 1).all(Nature.ZOMBIE) == {"B1": 4}


@pytest.mark.parametrize(
    ("leader", "role", "controlled"),
    [("german-infantry controller", "zombie", 2), ("soviet-infantry handler", "dogs", 1), ("", "zombie", 0)],
)
def test_undead_that_arrive_go_to_a_leader_with_room(leader, role, controlled):
    names = ("C5", "G5", "K5")
    t = arrive(table(G9=leader, arrivals=dict.fromkeys(names, Arrival(undead_unit(role), 1))), THE_DEAD, 1)
    assert sum(not t[name].wild for name in names) == controlled


def test_a_paradrop_may_wait_for_a_round():
    t = table(paradrops=(Paradrop("us-infantry", 1, at("G5"), 0, round=2),))
    assert [arrive(t, ALLIES, round).figures("G5") for round in (1, 2)] == [0, 4]


def test_a_side_with_units_still_due_has_not_lost():
    t = table(A1="", arrivals={"G5": Arrival(INFANTRY, 2, roll=faces(["star"]))})
    check_victory(arrive(t, ALLIES, 1).game)
    assert t.game.winner == NONE
    check_victory(arrive(t, ALLIES, 2, "g").game)
    assert (t.game.winner, t.game.end_reason) == (AXIS, EndReason.NO_UNITS)


def test_against_the_dead_their_side_has_no_cards_and_no_turn():
    match = new_match(position(M9="stray", first="axis"))
    begin_match(match, 0, 1)
    sides = []
    for _ in range(4):
        play_turn(match)
        sides.append(match.side)
    assert sides == [ALLIES, NONE, ALLIES, NONE] and match.secrets.hands[AXIS].size == 0


def test_the_dead_take_the_other_sides_medal_target_and_lose_when_none_is_left_or_due():
    given = {
        "M9": "",
        "G5": "us-infantry",
        "H5": "stray",
        "units": {"G5": {"figures": 1}, "H5": {"figures": 1}},
    }
    assert table(**given, axis=Army(medals=1)).undead_phase("gss").game.winner == AXIS
    assert table(**given).attack("G5", "H5", "gss").game.winner == ALLIES
    assert table(**given, arrivals={"M9": Arrival(STRAYS, 5)}).attack("G5", "H5", "gss").game.winner == NONE


def test_endless_waves_take_the_places_of_the_fallen():
    wave = Arrival(replace(STRAYS, figures=1), 1, 1)
    hexes = [f"{letter}9" for letter in "ABCDEFGHIJKLM"]
    t = Table(position(M9="", arrivals=dict.fromkeys(hexes, wave)))
    for round in range(1, 61):
        arrive(t, THE_DEAD, round)
        assert len(t.all(Nature.ZOMBIE)) == len(hexes)
        for name in hexes:
            lose_figures(t.game, t[name], 1, NONE)
    assert t.game.unit_count == 1 + len(hexes)
