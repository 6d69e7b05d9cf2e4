"""Each of the undead's numbers is the scenario's."""

import pytest

from deadfront.engine.names import AXIS, CardKind, Nature
from deadfront.engine.undead.hunt import move_toward_prey
from deadfront.engine.undead.leaders import lead
from deadfront.pieces.dice import faces
from deadfront.pieces.undead import HOUSE_UNDEAD
from engine.table import dice, table

KINDS = {"zombie": "stray", "dogs": "dogs", "gas": "japanese-infantry stray"}
each_kind = pytest.mark.parametrize("kind", KINDS)


def variant(kind, changes, *switches, **given):
    changes = {
        key: faces(value.split()) if isinstance(value, str) else value for key, value in changes.items()
    }
    return table(*switches, undead=HOUSE_UNDEAD.updated(kind, **changes), **given)


def duel(kind, changes, *switches, **given):
    return variant(kind, changes, *switches, G5=KINDS[kind], H5="us-infantry", **given)


@each_kind
def test_move(kind):
    t = variant(kind, {"move": 5}, B7=KINDS[kind], H7="us-infantry", A1="", M1="us-infantry")
    assert t.undead_phase("sss").figures("G7")


@each_kind
def test_dice(kind):
    assert duel(kind, {"dice": 6}).undead_phase("sssssg").figures("H5") == 3


@each_kind
def test_hits_on(kind):
    assert duel(kind, {"hits_on": "armor star"}).undead_phase("gas").figures("H5") == 2


def test_a_flag_that_hits_is_no_retreat_as_well():
    assert duel("zombie", {"hits_on": "flag"}).undead_phase("fgg").figures("H5") == 3


@each_kind
def test_hurt_by_and_figures(kind):
    assert duel(kind, {"hurt_by": "infantry flag", "figures": 5}).attack("H5", "G5", "igf").figures("G5") == 3


def test_mines_machine_guns_and_aircraft_hurt_them_on_the_same_faces():
    t = variant("zombie", {"hurt_by": "star"}, G5="stray", H5="minefield", J5="us-infantry machine-gun")
    t.lay_mines("H5", 1)
    assert t.undead_phase("sg sgg aaa").figures("I5") == 2
    t = variant("zombie", {"hurt_by": "armor"}, G5="stray")
    with t.answering(strike=t["G5"].id):
        t.orders(CardKind.BARRAGE, script="aggs")
    assert t.figures("G5") == 3


@each_kind
@pytest.mark.parametrize(("grows", "most", "figures"), [(False, 9, 4), (True, 5, 5), (True, 9, 7)])
def test_grows_and_most_figures(kind, grows, most, figures):
    t = duel(kind, {"grows": grows, "most_figures": most, "figures": 4})
    assert t.undead_phase("ggg").figures("G5") == figures


@each_kind
def test_medals_go_to_whoever_destroys_uncontrolled_undead(kind):
    for attacker, medals in (("H5", (2, 0)), ("F5", (0, 2))):
        t = duel(kind, {"medals": 2, "figures": 1}, F5="german-infantry")
        assert t.attack(attacker, "G5", "gss").medals == medals


def test_the_ice_wins_a_medal_only_for_the_enemy_of_controlled_undead():
    worth, given = {"medals": 1, "figures": 1}, {"H5": "frozen-river", "J5": "us-infantry"}
    assert variant("zombie", worth, G5="stray", **given).undead_phase("ss").medals == (0, 0)
    t = variant("zombie", worth, G5="zombie", F5="german-infantry controller", **given, side=AXIS)
    with dice("ss"):
        move_toward_prey(t.game, t["G5"])
    assert t.medals == (1, 0)


def test_those_that_dogs_raise_have_the_zombies_numbers():
    changes = {"move": 4, "dice": 1, "figures": 2, "most_figures": 2}
    t = variant("zombie", changes, G5="dogs", H5="german-infantry").undead_phase("ggg")
    [(name, figures)] = t.all(Nature.ZOMBIE).items()
    assert (figures, t[name].move, t.dice_at(name, "H5")) == (2, 4, 1)


def test_rises_on_and_the_numbers_of_those_that_the_gas_raises():
    changes = {"rises_on": "star flag", "move": 3, "figures": 3, "most_figures": 3}
    t = variant("gas", changes, G5="sandbags japanese-infantry gas", g4="us-infantry")
    assert t.attack("g4", "G5", "ii sf").cell("G5").rising == 2
    t.end_turn()
    assert (t.figures("G5"), t["G5"].move) == (3, 3)


SQUAD = {"G9": "german-infantry controller", "G7": "zombie", "H7": "zombie", "F7": "zombie"}


@pytest.mark.parametrize("units", [1, 3])
def test_a_controller_keeps_and_activates_so_many_units(units):
    t = variant("controller", {"units": units}, **SQUAD, side=AXIS)
    lead(t.game, t.order("G9"))
    assert len(t.ordered()) == 1 + units == 4 - sum(t[name].wild for name in t.all(Nature.ZOMBIE))


def test_a_controller_with_room_for_three_takes_in_all_three_of_one_that_falls():
    t = variant("controller", {"units": 3}, **SQUAD, C9="german-infantry controller", H9="us-armor")
    t["G9"].figures = 1
    t.attack("H9", "G9", "iss")
    assert not any(t[name].wild for name in ("F7", "G7", "H7"))


def test_a_handler_releases_so_many_packs():
    t = variant(
        "handler", {"units": 2}, G3="soviet-infantry handler", g4="dogs", f4="dogs", G9="german-armor"
    )
    lead(t.game, t.order("G3"))
    assert len(t.ordered()) == 3


@pytest.mark.parametrize(
    ("leader", "piece", "undead"),
    [("controller", "german-infantry", "zombie"), ("handler", "soviet-infantry", "dogs")],
)
def test_within_says_which_units_start_under_control(leader, piece, undead):
    for within, kept in ((1, "H5"), (4, "G9")):
        t = variant(leader, {"units": 1, "within": within}, G5=f"{piece} {leader}", H5=undead, G9=undead)
        assert [name for name in ("H5", "G9") if not t[name].wild] == [kept]
