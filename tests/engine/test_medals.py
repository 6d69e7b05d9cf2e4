from dataclasses import replace

from deadfront.engine.medals import check_sudden_death, check_turn_start, check_victory
from deadfront.engine.names import ALLIES, AXIS, NONE, Nature
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Marker, Objective
from deadfront.scenario.model import Army, Paradrop, SuddenDeath
from engine.table import Table, position, table
from support import at


def objective(rule, group=(), piece="allied-medal", **given):
    medal = Marker(piece, group=tuple(map(at, group)), objective=Objective(**rule))
    return Table(edits.update_cell(position(**given), at("G5"), markers=(medal,)))


def medals_as(t, *moves):
    seen = []
    for start, end in moves:
        t.turn(t[start].side).move(start, end)
        seen.append(t.medals)
    return seen


ON_AND_OFF = (("F5", "G5"), ("G5", "F5"))


def test_a_temporary_medal_counts_while_held_and_a_permanent_one_for_good():
    assert medals_as(objective({"worth": 2}, F5="us-infantry"), *ON_AND_OFF) == [(2, 0), (0, 0)]
    assert medals_as(objective({"permanent": True}, F5="us-infantry"), *ON_AND_OFF) == [(1, 0), (1, 0)]


def test_the_last_to_occupy_keeps_it_until_the_enemy_comes():
    t = objective({"last_to_occupy": True}, piece="either-side-medal", F5="us-infantry", H5="german-infantry")
    assert medals_as(t, *ON_AND_OFF, ("H5", "G5")) == [(1, 0), (1, 0), (0, 1)]


def test_groups_need_so_many_hexes_a_majority_or_sole_control():
    held = {"group": ("G7", "G3"), "G5": "us-infantry", "G7": "german-infantry", "F3": "us-infantry"}
    for rule, after in (({"hexes_needed": 2}, 1), ({"majority": True}, 1), ({"sole_control": True}, 0)):
        t = objective(rule, **held)
        assert t.medals == (0, 0) and medals_as(t, ("F3", "G3")) == [(after, 0)]


def test_a_turn_start_medal_waits_for_its_owners_turn():
    t = objective({"turn_start": True}, G5="us-infantry")
    check_turn_start(t.turn(AXIS).game)
    assert t.medals == (0, 0)
    check_turn_start(t.turn(ALLIES).game)
    assert t.medals == (1, 0)


def test_the_undead_hold_no_objective():
    assert objective({}, piece="axis-medal", G5="stray").medals == (0, 0)


def test_the_game_ends_the_moment_a_side_has_its_medals_or_the_other_no_units():
    t = objective({}, F5="us-infantry", allies=Army(medals=1))
    t.move("F5", "G5")
    assert t.game.winner == ALLIES
    assert table(L9="us-infantry").attack("L9", "M9", "iii").attack("L9", "M9", "iii").game.winner == ALLIES


def test_an_exit_may_be_a_condition_of_winning():
    t = table(allies=Army(medals=1, medals_won=1), options={"must_have_unit_exit": {"side": "ALLIES"}})
    assert t.game.winner == NONE
    t.game.armies[ALLIES].exits = 1
    check_victory(t.game)
    assert t.game.winner == ALLIES


def test_sudden_death_is_judged_as_that_sides_turn_ends():
    t = table(G5="us-infantry", sudden_death=(SuddenDeath(Side.ALLIES, 1, (at("G5"), at("G7"))),))
    check_sudden_death(t.turn(AXIS).game)
    assert t.game.winner == NONE
    check_sudden_death(t.turn(ALLIES).game)
    assert t.game.winner == ALLIES


def test_a_paradrop_that_lands_on_a_unit_or_in_water_is_lost_for_no_medal():
    drops = (Paradrop("us-infantry", 3, at("G5"), 0), Paradrop("us-infantry", 1, at("C5"), 0))
    t = table(C5="river", paradrops=drops)
    assert t.all(Nature.LIVING) == {"A1": 4, "M9": 4, "G5": 4} and t.medals == (0, 0)


def test_an_imported_airdrop_scatters_around_the_hexes_that_it_names():
    drop = {"range": 2, "nbr_units": [3, 3], "center": "D5, J5 (stars)", "unit": {"name": "infus"}}
    landed = Table(replace(position(), options={"airdrop": drop})).all(Nature.LIVING).keys() - {"A1", "M9"}
    assert len(landed) > 2
    assert all(min(at(name).distance(at(aim)) for aim in ("D5", "J5")) <= 2 for name in landed)
