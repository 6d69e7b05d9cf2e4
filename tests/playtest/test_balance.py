import pickle

import pytest

from deadfront.convert.converter import ConversionError, ConversionOptions, alternatives
from deadfront.pieces.values import Side
from deadfront.playtest.balance import balanced_conversion, suggestions
from deadfront.playtest.changes import changes
from deadfront.playtest.playing import Playtest
from deadfront.playtest.results import Result
from deadfront.rules.checker import check
from deadfront.scenario.model import Army
from support import build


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


def test_a_balanced_conversion_is_legal_and_no_worse_than_the_usual_one():
    scenario = skirmish()
    conversion, result = balanced_conversion(scenario, ConversionOptions())
    assert not any(finding.fails() for finding in check(conversion.scenario))
    assert result.summary in " ".join(conversion.report) and result.contacts
    usual = Playtest(next(alternatives(scenario, ConversionOptions())).scenario).play(2000)
    assert result.estimate.lean <= usual.estimate.lean + 0.04


def test_a_refusal_passes_through():
    with pytest.raises(ConversionError):
        balanced_conversion(build(G5="us-infantry"), ConversionOptions())
