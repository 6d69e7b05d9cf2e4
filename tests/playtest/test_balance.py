import pickle
from collections import Counter

import numpy as np
import pytest

from deadfront.convert.converter import ConversionError, ConversionOptions, alternatives, convert
from deadfront.pieces.values import Side
from deadfront.playtest.balance import balanced_conversion, suggestions
from deadfront.playtest.changes import changes
from deadfront.playtest.comparison import without_undead
from deadfront.playtest.forecast import Forecast
from deadfront.playtest.placements import fault, net_kills, outcome, rate, worth_playing
from deadfront.playtest.playing import Playtest
from deadfront.playtest.results import Lock, Result
from deadfront.rules.checker import check
from deadfront.scenario import edits
from deadfront.scenario.model import Army, Text
from deadfront.scenario.settings import balance_changes
from support import at, build


def skirmish(allied_medals=2):
    allies = {"F3": "us-infantry", "G3": "us-infantry", "H3": "us-armor", "g2": "us-infantry"}
    axis = {"F7": "german-infantry", "G7": "german-infantry", "H7": "german-armor", "g8": "german-infantry"}
    return build(**allies, **axis, allies=Army(4, allied_medals), axis=Army(4, 2))


def test_each_suggestion_carries_an_edit_that_has_the_measured_effect():
    lopsided, seen = skirmish(3), []
    found = pickle.loads(pickle.dumps(suggestions(lopsided, seen.append)))
    assert found and all(each.after.estimate.lean < each.before.estimate.lean for each in found)
    replayed = Playtest(found[0].edit(lopsided)).play(2000, seed=1)
    assert replayed.balance.value == pytest.approx(found[0].after.balance.value, abs=0.05)
    assert replayed.estimate.lean < 0.1 and seen == sorted(seen) and seen[-1] == 1


def test_an_even_scenario_gets_no_suggestions():
    assert suggestions(build()) == []


def test_changes_cover_cards_medals_units_and_sandbags():
    scenario = skirmish()
    offered = list(changes(scenario, Side.ALLIES, Result()))
    assert {change.kind for change in offered} == {
        "cards",
        "medals",
        "reinforcement",
        "withdrawal",
        "sandbags",
    }
    assert all(change.edit(scenario) != scenario for change in offered)


def test_suggestions_consider_the_undead_and_respect_locks():
    haunted = convert(battle(allies=Army(5, 7), axis=Army(5, 4)), ConversionOptions()).scenario
    offered = list(changes(haunted, Side.ALLIES, Result()))
    moved = [each.edit(haunted) for each in offered if each.lock is Lock.PLACEMENT]
    assert moved and all(
        without_undead(each) == without_undead(haunted) and each != haunted for each in moved
    )
    found = suggestions(haunted, locks=set(Lock) - {Lock.NUMBERS})
    assert [each.text for each in found] == ["Zombies roll 2 dice instead of 3"]


def battle(**settings):
    """Seven units a side, facing each other."""
    allies = dict.fromkeys(["C3", "E3", "G3", "I3", "K3"], "us-infantry") | dict.fromkeys(
        ["E1", "I1"], "us-armor"
    )
    axis = dict.fromkeys(["C7", "E7", "G7", "I7", "K7"], "german-infantry") | dict.fromkeys(
        ["E9", "I9"], "german-armor"
    )
    return build(**allies, **axis, **settings)


def test_a_lopsided_conversion_is_evened_by_cards_and_medals_which_are_listed_and_kept_in_step():
    text = Text("Ford", victory="The Allies win with 6 medals, the Axis with 3.")
    scenario, seen = battle(allies=Army(5, 6), axis=Army(5, 3), texts={"en": text}), []
    (balanced, report), result = balanced_conversion(scenario, ConversionOptions(), progress=seen.append)
    again = Playtest(balanced).play(3000, seed=9)
    assert again.estimate.lean < 0.06 and again.kills >= 2 and seen == sorted(seen) and seen[-1] == 1
    assert result == Playtest(balanced).play(2000) and result.summary in report
    assert without_undead(balanced).cells == scenario.cells and balanced.undead == scenario.undead
    assert not any(finding.fails(True) for finding in check(balanced))
    assert (
        f"{balanced.allies.medals} medals, the Axis with {balanced.axis.medals}." in balanced.text().victory
    )
    assert balance_changes(balanced) and all(line in report[0] for line in balance_changes(balanced))
    assert balanced_conversion(scenario, ConversionOptions()).conversion.scenario == balanced


def test_a_conversion_that_can_be_even_as_it_is_keeps_its_cards_and_medals():
    even = battle(allies=Army(5, 5), axis=Army(4, 5))
    plain = Playtest(convert(even, ConversionOptions()).scenario).play(4000)
    assert plain.estimate.lean < 0.02, "new players need another even battle"
    balanced, report = balanced_conversion(even, ConversionOptions()).conversion
    assert (balanced.allies, balanced.axis) == (even.allies, even.axis)
    assert "stay as they were" in report[0]


def test_the_undeads_numbers_change_only_if_allowed():
    feeble = edits.update_undead(battle(allies=Army(5, 2), axis=Army(5, 2)), "zombie", dice=1)
    (kept, report), idle = balanced_conversion(feeble, ConversionOptions())
    assert kept.undead == feeble.undead and idle.kills < 2 and "They hardly matter here." in report
    (tuned, _), lively = balanced_conversion(feeble, ConversionOptions(), undead_too=True)
    assert tuned.undead.zombie.dice > 1 and lively.kills >= 2 and lively.estimate.lean < 0.06


def test_gas_goes_where_it_bites_and_there_is_a_word_where_it_cannot():
    def played(kills, own):
        return Result(
            10, undead_kills=Counter({Side.AXIS: 10 * kills}), friendly_fire=Counter({Side.AXIS: 10 * own})
        )

    assert worth_playing([played(4, 3), played(3, 1), played(1, 0)]) == [False, True, True]
    assert worth_playing([played(4, 3), played(1, 1), played(1, 0)]) == [True, False, True]
    gassed = build(G7="sandbags japanese-infantry gas")
    assert [outcome(gassed, played(*each))[2:] for each in ((3, 1), (3, 2), (1, 0))] == [
        [],
        ["The gas does not bite here: its dead turn on the Japanese."],
        ["The gas does not bite here: few of its dead reach anybody."],
    ]


def test_balancing_takes_the_gas_from_among_the_japanese_to_where_its_dead_meet_the_enemy():
    crowd = dict.fromkeys(["g6", "h6", "I5", "G5", "H7"], "japanese-infantry")
    dug_in = dict.fromkeys(["H5", "E5"], "sandbags japanese-infantry")
    allies = dict.fromkeys(["D1", "F1", "G1", "H1", "I1", "d2", "h2"], "us-infantry")
    scenario = build(**crowd, **dug_in, **allies)
    (balanced, _), result = balanced_conversion(scenario, ConversionOptions())
    assert convert(scenario, ConversionOptions()).scenario.with_role("gas") == [at("H5")]
    assert balanced.with_role("gas") == [at("E5")] and net_kills(result) > 0


def test_the_best_placements_are_rated_more_finely():
    placed = [each.scenario for each in alternatives(skirmish(), ConversionOptions())]
    first, last = rate(placed, lambda _: None)
    best, worst = (first.index(pick(first, key=fault)) for pick in (min, max))
    assert last[worst] == first[worst] and last[best].games > first[best].games


def test_a_conversion_with_nobody_to_fight_says_that_it_was_not_balanced():
    conversion, _ = balanced_conversion(build(G5="german-infantry"), ConversionOptions())
    assert conversion.scenario.with_role("zombie") and conversion.report[-1].startswith("Not balanced")


def test_with_no_setting_to_change_it_takes_the_best_placement(monkeypatch):
    monkeypatch.setattr("deadfront.playtest.search.allowed_steps", lambda *_: {})
    conversion, _ = balanced_conversion(skirmish(4), ConversionOptions())
    assert conversion.scenario.allies.medals == 4 and any(
        "still uneven" in line for line in conversion.report
    )


def test_a_forecast_carries_what_it_learns_to_cells_that_were_not_played():
    steps = np.array([[0], [1], [2]], np.float32)
    forecast = Forecast(2, 0.3, steps, np.float32([0.5]), np.float32([0.3]))
    forecast.learn((0, 0), -2.0, 1e-4)
    forecast.learn((0, 1), -1.0, 1e-4)
    assert forecast.mean[0, :2] == pytest.approx([-2, -1], abs=0.01) and -0.5 < forecast.mean[0, 2] < 0
    assert (
        forecast.mean[1, 0] == pytest.approx(-2, abs=0.2)
        and forecast.variance[1, 0] > forecast.variance[0, 0]
    )


def test_a_refusal_passes_through():
    with pytest.raises(ConversionError):
        balanced_conversion(build(G5="us-infantry"), ConversionOptions())
