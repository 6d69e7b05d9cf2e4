from dataclasses import replace
from pathlib import Path

from deadfront.pieces.dice import DieFace
from deadfront.pieces.values import Side
from deadfront.scenario.campaign import (
    Battle,
    BattleResult,
    Campaign,
    can_swap,
    remove_battle,
    set_result,
    swap_battles,
)
from deadfront.scenario.campaign_roll import Die
from support import build

ALLIES, AXIS = Side
A, B, C, D = (Battle(Path(f"/{name}.z44"), build()) for name in "abcd")
WON, LOST = BattleResult(ALLIES, 6, 2), BattleResult(AXIS, 3, 5)
UNDER_WAY = Campaign(battles=(A, B, C, D), results=(WON, LOST), roll=(Die(AXIS, DieFace.STAR),))


def test_a_die_for_each_medal_of_the_last_battle_and_each_battle_won():
    assert [UNDER_WAY.dice(side) for side in Side] == [3 + 1, 5 + 1]
    assert [UNDER_WAY.medals(side) for side in Side] == [9, 7]
    assert UNDER_WAY.next_battle == C


def test_a_draw_is_nobodys_win():
    assert Campaign(battles=(A, B), results=(BattleResult(None, 4, 4),)).dice(ALLIES) == 4


def test_no_dice_before_the_first_battle_or_after_the_last():
    assert Campaign(battles=(A, B)).dice(ALLIES) == 0
    assert Campaign(battles=(A,), results=(WON,)).dice(ALLIES) == 0


def test_results_follow_their_battles():
    swapped = swap_battles(UNDER_WAY, 0, 1)
    assert (swapped.battles, swapped.results) == ((B, A, C, D), (LOST, WON))
    assert remove_battle(UNDER_WAY, 0).results == (LOST,)
    assert remove_battle(UNDER_WAY, 2).results == (WON, LOST)


def test_fought_battles_stay_in_front():
    assert [can_swap(UNDER_WAY, n, n + 1) for n in range(-1, 4)] == [False, True, False, True, False]


def test_taking_a_result_back_takes_the_later_ones():
    assert set_result(UNDER_WAY, 0, None).results == ()
    assert set_result(UNDER_WAY, 0, LOST).results == (LOST, LOST)


def test_the_roll_lasts_only_while_it_fits():
    assert remove_battle(UNDER_WAY, 3).roll
    assert set_result(UNDER_WAY, 0, WON._replace(axis=1)).roll
    assert not set_result(UNDER_WAY, 1, LOST._replace(allies=1)).roll
    assert not swap_battles(UNDER_WAY, 2, 3).roll
    assert not set_result(UNDER_WAY, 2, LOST).roll


def test_a_campaign_always_has_a_name():
    assert (Campaign().name, replace(UNDER_WAY, title=" Frost ").name) == ("Untitled campaign", "Frost")
