import runpy
from collections import Counter

import pytest

from deadfront.pieces.values import Side
from deadfront.playtest.estimate import Estimate
from deadfront.playtest.results import Result
from deadfront.scenario.cells import UNDEAD
from support import ROOT


def test_it_pulls_toward_even_alike_for_both_sides_and_keeps_the_order():
    shares = [Estimate.of(wins, 1000 - wins, 1000).allies for wins in (0, 200, 500, 800, 1000)]
    assert shares == sorted(shares) and 0.2 < shares[1] < shares[2] == 0.5
    assert shares == pytest.approx([1 - share for share in reversed(shares)])
    assert Estimate.of(800, 200, 1000, calibration=0.5).allies == pytest.approx(2 / 3, abs=0.001)


def test_no_number_of_games_narrows_the_range_past_the_models_own_error():
    few, many = Estimate.of(10, 10, 20), Estimate.of(10**6, 10**6, 2 * 10**6)
    assert few.low < many.low < 0.4 and 0.6 < many.high < few.high
    assert many.luck < 0.001 < 0.05 < few.luck


def test_a_rule_that_is_not_played_widens_the_range_and_is_said():
    wins = Counter({Side.ALLIES: 600, Side.AXIS: 400})
    whole, partial = Result(1000, wins), Result(1000, wins, unmodelled=("Ships",))
    assert partial.estimate.allies == whole.estimate.allies
    assert partial.estimate.low < whole.estimate.low - 0.05
    assert [("partial" in each.summary, "partial" in str(each.estimate)) for each in (whole, partial)] == [
        (False, False),
        (True, True),
    ]


def test_games_that_neither_side_wins_are_not_shared_out():
    result = Result(1000, Counter({Side.ALLIES: 200, Side.AXIS: 200, UNDEAD: 600}))
    assert (result.estimate.allies, result.estimate.axis, result.estimate.lean) == pytest.approx(
        (0.2, 0.2, 0)
    )
    assert result.estimate.high < 0.4 and "the dead 60%" in result.summary


def test_against_the_dead_the_living_are_told_whichever_side_they_are():
    allied = Result(1000, Counter({Side.ALLIES: 300, UNDEAD: 700}), dead_side=Side.AXIS)
    axis = Result(1000, Counter({Side.AXIS: 300, UNDEAD: 700}), dead_side=Side.ALLIES)
    assert allied.summary == axis.summary and axis.shown_estimate == pytest.approx(allied.estimate)


def test_a_change_is_told_more_finely_than_either_version():
    before, after = (Estimate.of(wins, 4000 - wins, 4000, calibration=0.5) for wins in (2240, 2000))
    assert (after.change_from(before), before.change_from(after)) == ("−3 ±1 points", "+3 ±1 points")


def test_the_fit_finds_the_number_that_made_the_rates():
    tool = runpy.run_path(str(ROOT / "tools" / "fit_estimate.py"))
    battles = [
        tool["Battle"](
            "",
            Estimate.of(wins, 1000 - wins, 1000, calibration=0.37).allies,
            Result(1000, Counter({Side.ALLIES: wins, Side.AXIS: 1000 - wins})),
        )
        for wins in (300, 650, 900)
    ]
    assert tool["fit"](battles) == 0.37
