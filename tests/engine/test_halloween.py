import pytest

from deadfront.engine.board import add_unit
from deadfront.engine.names import ALLIES, AXIS, CardKind, Nature
from engine.table import table

RISEN = Nature.RISEN
DUEL = {"G5": "us-infantry", "H5": "german-infantry"}
WULFEN = {"G5": "us-infantry", "H5": "german-infantry wulfen"}


def night(*switches, risen=None, **given):
    t = table("halloween", *switches, **given)
    for name, figures in (risen or {}).items():
        add_unit(t.game, t.game.risen[AXIS], t.index(name), figures)
    return t.turn(t.game.side)


def steps(t, start, end):
    return t.game.distance[t.index(start)][t.index(end)]


def test_a_fallen_figure_rises_on_four_or_more_beside_its_unit():
    t = night(**DUEL).attack("G5", "H5", "iii 346")
    [(name, figures)] = t.all(RISEN).items()
    assert figures == 2 and steps(t, name, "H5") == 1


@pytest.mark.parametrize(("pips", "figures"), [("2", 1), ("3", 2), ("6", 3)])
def test_a_units_last_figure_raises_d3(pips, figures):
    t = night(**DUEL, units={"H5": {"figures": 1}}).attack("G5", "H5", f"iss 4{pips}")
    assert list(t.all(RISEN).values()) == [figures]


def test_they_join_the_risen_there_up_to_six():
    t = night(**DUEL, risen={"I5": 5}).attack("G5", "H5", "iis 44")
    assert t.figures("I5") == 6 and sum(t.all(RISEN).values()) == 7


def test_they_die_like_infantry_ignore_flags_and_are_no_medal():
    t = night(G5="us-infantry", risen={"H5": 3})
    assert t.attack("G5", "H5", "igf").figures("H5") == 1
    assert not t.attack("G5", "H5", "iss").all(RISEN) and t.medals == (0, 0)


@pytest.mark.parametrize(("run", "hexes"), [("11", 0), ("12", 1), ("44", 1), ("45", 2), ("66", 2)])
def test_with_nobody_near_they_run_2d6_inches_in_a_random_direction(run, hexes):
    [name] = (t := night(risen={"G5": 1})).undead_phase(run).all(RISEN)
    assert steps(t, "G5", name) == hexes


def test_the_direction_is_random():
    assert (
        len({night(risen={"G5": 1}, seed=seed).undead_phase("12").all(RISEN).popitem() for seed in range(6)})
        > 1
    )


@pytest.mark.parametrize(("figures", "cover", "script"), [(2, "", "sa"), (6, "", "saa"), (6, "town", "sa")])
def test_they_run_at_the_living_and_attack_with_a_die_a_figure_three_at_most(figures, cover, script):
    t = night(I5=f"{cover} us-infantry", risen={"G5": figures}).undead_phase(f"66 {script}")
    assert t.all(RISEN) == {"H5": figures}


def test_they_hit_as_infantry_does():
    assert night(H5="us-infantry", risen={"G5": 2}).undead_phase("11 ig 11").figures("H5") == 2


def test_the_player_who_acted_last_sends_first_those_near_the_other():
    t = night(H7="german-infantry", H3="us-infantry", risen={"G7": 1, "G3": 1}, first="allies")
    t.undead_phase("11 i 1 11 s")
    assert (t.figures("H3"), t.figures("H7")) == (3, 4)


@pytest.mark.parametrize(("switches", "script"), [((), "11 s"), (("restless-risen",), "11 s 11 s")])
def test_restless_risen_pass_on_the_action_of_a_destroyed_unit_in_every_round(switches, script):
    t = night(*switches, G5="us-infantry", risen={"H5": 1, "F5": 1}).attack("G5", "H5", "iss")
    assert t.undead_phase(script).undead_phase(script).undead_phase(script).all(RISEN) == {"F5": 1}


def test_no_restless_unit_gets_a_second_spare_action_before_each_has_had_one():
    t = night("restless-risen", C5="us-infantry", K5="us-infantry", risen={"D5": 1, "J5": 1})
    t.game.spare_actions = 3
    t.undead_phase("11 s 11 s" + "11 i 1" * 3)
    assert (t.figures("C5"), t.figures("K5")) == (2, 3)


def test_a_restless_unit_destroyed_as_it_acts_passes_its_action_on_from_the_next_round():
    t = night("restless-risen", "battle-back", G5="us-infantry", risen={"H5": 1, "C7": 1})
    assert t.undead_phase("11 a sa 11").undead_phase("11 11").all(RISEN) == {"C7": 1}


def test_between_two_as_near_the_risen_run_at_the_weaker():
    for weaker, end in (("E5", "F5"), ("I5", "H5")):
        t = night(E5="us-infantry", I5="us-infantry", risen={"G5": 1}, units={weaker: {"figures": 2}})
        assert t.undead_phase("12 s").all(RISEN) == {end: 1}


def test_the_risen_stop_short_of_terntadust_and_flee_from_beside_it():
    ward = {"I5": "british-infantry terntadust"}
    assert night(**ward, risen={"G5": 1}).undead_phase("66").all(RISEN) == {"G5": 1}
    [name] = (t := night(**ward, risen={"H5": 1})).undead_phase("66").all(RISEN)
    assert steps(t, name, "I5") == 3


def test_figures_lost_beside_terntadust_do_not_rise():
    assert not night(**DUEL, I5="british-infantry terntadust").attack("G5", "H5", "iis").all(RISEN)


def test_a_vamphyr_steers_the_risen_near_it_but_they_roll_their_distance():
    t = night(I5="german-infantry vamphyr", C5="us-infantry", risen={"G5": 1})
    assert t.undead_phase("12").all(RISEN) == {"F5": 1}


def test_wulfen_have_two_figures_and_a_die_more_in_close_assault():
    t = night(**WULFEN, J5="us-infantry")
    assert (t.figures("H5"), t.dice_at("H5", "G5"), t.dice_at("H5", "J5")) == (2, 4, 2)


def test_a_werewolf_shrugs_off_two_hits_a_turn_but_no_grenade():
    t = night(**WULFEN).attack("G5", "H5", "iis")
    assert t.turn(ALLIES).attack("G5", "H5", "iis").figures("H5") == 2
    assert t.attack("G5", "H5", "iss i 1").figures("H5") == 1
    assert night(**WULFEN).attack("G5", "H5", "gss i 1").figures("H5") == 1


def test_a_hit_takes_the_minder_on_an_infantry_face_and_always_once_the_werewolf_is_dead():
    assert night(**WULFEN).attack("G5", "H5", "gss i 1")["H5"].werewolf
    t = night(**WULFEN).attack("G5", "H5", "gss a 1")
    assert t.dice_at("H5", "G5") == 3 and t.attack("G5", "H5", "iss 1").medals == (1, 0)


def test_an_experienced_werewolf_ignores_a_flag():
    assert night(**WULFEN, units={"H5": {"experienced": True}}).attack("G5", "H5", "fss").figures("H5") == 2


def feral(**given):
    return night(H5="german-infantry wulfen", units={"H5": {"figures": 1}}, **given)


def test_without_its_minder_it_takes_no_orders_and_no_flags():
    assert feral(side=AXIS).orders(CardKind.DIRECT_FROM_HQ) == {"M9"}
    assert feral(G5="us-infantry").attack("G5", "H5", "fff").figures("H5") == 1


def test_it_runs_at_a_near_enemy_else_a_near_friend_else_toward_the_enemy():
    assert feral(F5="us-infantry", I5="german-infantry").undead_phase("isss 1").figures("F5") == 3
    assert feral(D5="us-infantry", J5="german-infantry").undead_phase("isss 1").figures("J5") == 3
    assert feral(D5="us-infantry").undead_phase().figures("F5") == 1
