import json
from dataclasses import replace
from datetime import date
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deadfront.board.hexes import Hex
from deadfront.board.layout import OVERLORD, STANDARD
from deadfront.convert.converter import (
    ConversionError,
    ConversionOptions,
    alternatives,
    convert,
    convertible,
    possible_leaders,
    qualifying,
    with_text_rules,
)
from deadfront.formats.files import encode, load
from deadfront.rules import gas
from deadfront.rules.checker import check
from deadfront.scenario import edits
from deadfront.scenario.model import Army, Text
from support import at, build, each_corpus_file

WHAT_IF = date(1944, 10, 31)
DUG_IN = "sandbags japanese-infantry"
FRONT = {"G7": "german-infantry", "G1": "us-infantry"}


def converted(scenario, **request):
    return convert(scenario, ConversionOptions(**request)).scenario


def holders(scenario, role):
    return scenario.board.names(scenario.with_role(role))


def faults(scenario):
    avoidable = ("undead-start", "dogs-turn-back", "force-size", "starting-figures")
    return [each.rule.id for each in check(scenario) if each.fails() or each.rule.id in avoidable]


def stripped(scenario):
    """The board with no role and no undead."""
    for place, unit in scenario.units.items():
        scenario = edits.update_cell(scenario, place, unit=None if unit.undead else replace(unit, role=None))
    return scenario.cells


@each_corpus_file
def test_published_scenario_converts_cleanly_or_is_refused_for_a_true_reason(path):
    scenario = load(path)
    try:
        result = converted(scenario, date=WHAT_IF)
    except ConversionError:
        assert qualifying(scenario) in ([], ["japanese"])
        assert not gas.strongpoints(scenario)
    else:
        assert faults(result) == []
        assert stripped(result) == with_text_rules(scenario)[0].cells
        assert converted(result) == result


def test_zombies_start_ahead_of_their_controller_and_in_cover():
    result = converted(build(**FRONT, F5="forest", H5="town", G9="forest"))
    assert (holders(result, "controller"), holders(result, "zombie")) == (["G7"], ["F5", "H5"])


@pytest.mark.parametrize(
    "rival",
    [
        {"C5": "german-special-forces"},
        {"C5": "german-infantry german-sniper"},
        {"C3": "german-infantry", "D3": "us-armor"},
    ],
)
def test_the_leader_is_no_specialist_and_not_about_to_die(rival):
    assert holders(converted(build(**FRONT, **rival)), "controller") == ["G7"]


def test_a_specialist_leads_if_nobody_else_can():
    assert holders(converted(build(G7="german-infantry german-sniper")), "controller") == ["G7"]


def test_overlord_doubles_where_enough_units_qualify():
    result = converted(build(OVERLORD, C7="german-infantry", T7="german-infantry", C1="soviet-infantry"))
    assert [len(result.with_role(role)) for role in ("controller", "zombie", "handler", "dogs")] == [
        2,
        4,
        1,
        1,
    ]


def test_a_packed_overlord_board_still_gets_all_four_squads():
    """No two leaders can keep their distance here, which leaves the search a great many near ties."""
    words = {
        OVERLORD.name(place): "german-infantry" if place.row < 4 else "soviet-infantry"
        for number, place in enumerate(OVERLORD.within(Hex(4, 24), 4))
        if number % 3
    }
    result = converted(build(OVERLORD, **words))
    assert [len(result.with_role(role)) for role in ("controller", "handler")] == [2, 2]
    assert not any(finding.fails() for finding in check(result))


def test_an_army_that_was_asked_for_and_is_not_there_is_reported():
    report = convert(build(**FRONT), ConversionOptions(["german", "soviet"])).report
    assert report[1:] == ["There is no Soviet infantry."]


def test_gas_goes_on_the_strongpoint_likeliest_to_be_attacked_in_each_sector():
    result = converted(build(B9=DUG_IN, B5=DUG_IN, G9=DUG_IN, L5="japanese-infantry", B1="us-infantry"))
    assert holders(result, "gas") == ["G9", "B5"]


def test_caves_need_asking_for():
    scenario = build(G7="hill-cave japanese-infantry")
    with pytest.raises(ConversionError) as refusal:
        converted(scenario)
    assert refusal.value.needs == "caves"
    assert faults(converted(scenario, caves=True)) == []


@pytest.mark.parametrize(
    ("scenario", "reason"),
    [
        (build(**FRONT, start=date(1942, 12, 31)), "before 1943"),
        (build(**FRONT, start=None), "no date"),
        (build(**FRONT, axis=Army(country="IT")), "No army qualifies"),
        (build(G7="japanese-infantry"), "no strongpoint"),
        (build(A9="soviet-infantry", B9="us-armor", a8="us-armor"), "no room"),
        (build(G7="german-infantry machine-gun"), "has a role already"),
    ],
)
def test_refusal(scenario, reason):
    with pytest.raises(ConversionError, match=reason):
        converted(scenario)
    assert (convertible(scenario), convertible(build(**FRONT))) == (False, True)


def test_a_what_if_date_moves_only_early_battles_and_takes_the_end_along():
    early = converted(build(**FRONT, start=date(1940, 5, 10), end=date(1940, 5, 12)), date=WHAT_IF)
    assert (early.start, early.end) == (WHAT_IF, date(1944, 11, 2))
    assert converted(build(**FRONT, start=date(1943, 1, 1)), date=WHAT_IF).start == date(1943, 1, 1)


def test_converting_again_replaces_only_the_chosen_army_and_leaves_strays():
    scenario = build(
        G7="german-infantry controller", A9="zombie", M9="stray", G1="soviet-infantry handler", H1="dogs"
    )
    result = converted(scenario, factions=["german"])
    assert [holders(result, role) for role in ("stray", "handler", "dogs")] == [["M9"], ["G1"], ["H1"]]
    assert len(result.with_role("zombie")) == 2
    assert at("A9") not in result.units


def test_the_result_is_a_new_scenario_that_credits_the_old():
    about = {"meta_data": {"scenario_id": "77", "status": "APPROVED", "author": {"login": "ann"}}}
    result = converted(converted(build(**FRONT, texts={"en": Text("Ford")}, extra=about)))
    assert (result.title, result.based_on) == ("Ford (Zombies)", "Based on “Ford” by ann.")
    assert json.loads(encode(result, "m44"))["meta_data"] == {"status": "PRIVATE", "software": "Deadfront"}


def test_alternatives_differ_are_clean_and_keep_a_chosen_leader():
    scenario = build(**FRONT, C7="german-infantry", K7="german-special-forces")
    assert STANDARD.names(possible_leaders(scenario, "german"))[-1] == "K7"
    results = [each.scenario for each in alternatives(scenario, ConversionOptions())]
    assert len({tuple(each.units.items()) for each in results}) == len(results) > 3
    assert not any(map(faults, results))
    chosen = [each.scenario for each in alternatives(scenario, ConversionOptions(leaders=[at("K7")]))]
    assert len(chosen) > 1
    assert all(holders(each, "controller") == ["K7"] for each in chosen)


@settings(max_examples=60)
@given(st.permutations(STANDARD.within(Hex(4, 12), 2)), st.integers(2, 6), st.integers(0, 2))
def test_on_a_crowded_board_both_armies_are_placed_whenever_they_can_be(order, free, flooded):
    germans, soviets, empty = order[:2], order[2:5], order[5 : 5 + free]
    words = dict.fromkeys(STANDARD.hexes, "us-vehicle") | dict.fromkeys(germans, "german-infantry")
    words |= (
        dict.fromkeys(soviets, "soviet-infantry")
        | dict.fromkeys(empty, "")
        | dict.fromkeys(empty[:flooded], "river")
    )
    pairs = [
        pair for pair in combinations(empty, 2) if any(all(g.distance(z) <= 2 for z in pair) for g in germans)
    ]
    kennels = [place for place in empty if any(soviet.distance(place) == 1 for soviet in soviets)]
    most = 2 if any(place not in pair for pair in pairs for place in kennels) else int(bool(pairs or kennels))
    try:
        result = converted(build(**{STANDARD.name(place): pieces for place, pieces in words.items()}))
    except ConversionError:
        assert most == 0
    else:
        assert len(result.with_role("controller", "handler")) == most
        assert not any(finding.fails() for finding in check(result))
