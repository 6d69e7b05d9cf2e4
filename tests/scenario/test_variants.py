"""Arrivals, endings and the undead's numbers in files, through edits, and before the checker."""

import json
from dataclasses import replace

import pytest

from deadfront.board.layout import OVERLORD, Face
from deadfront.convert.converter import ConversionOptions, convert
from deadfront.formats.errors import FileError
from deadfront.formats.files import decode, encode
from deadfront.pieces.values import Side
from deadfront.rules.checker import check
from deadfront.scenario import clips, edits, transforms
from deadfront.scenario.arrivals import wave_sentence
from deadfront.scenario.cells import Arrival, Unit
from deadfront.scenario.endings import ending_sentence
from deadfront.scenario.model import Army, Ending, Wave
from support import at, build

KEYS = {
    "undead": {
        "zombie": {"move": 3, "hits_on": ["grenade", "star"]},
        "controller": {"units": 3, "within": 1},
    },
    "arrivals": [
        {
            "round": 3,
            "every": 2,
            "last": 9,
            "roll": ["infantry", "grenade"],
            "hexes": ["I7", "i6"],
            "unit": {"piece": "german-infantry", "role": "stray"},
        }
    ],
    "endings": [
        {"when": "round", "round": 10, "winner": "axis"},
        {"when": "destroyed", "role": "controller", "winner": "allies"},
        {"when": "reached", "by": "undead", "hexes": ["G7"], "winner": "undead"},
        {"when": "destroyed", "hexes": ["B1"], "winner": "most-medals"},
    ],
}
STRAYS = edits.undead_unit("stray")


def document(**keys):
    return json.loads(encode(build(B1="us-infantry", B9="german-infantry controller"), "z44")) | keys


def read(**keys):
    return decode(json.dumps(document(**keys)).encode())


def rules_broken(scenario):
    return [each.rule.id for each in check(scenario) if each.fails(strict=True)]


def test_the_keys_come_back_as_they_were_written_by_either_format():
    scenario = read(**KEYS)
    assert json.loads(encode(scenario, "z44")) == document(**KEYS)
    assert decode(encode(scenario, "m44")) == scenario


def test_in_words():
    scenario = read(**KEYS)
    assert wave_sentence(scenario, scenario.arrivals[0]) == (
        "German strays (4 figures) on each of I7, i6: rounds 3, 5, 7 and 9, "
        "if a die rolled for that hex shows infantry or grenade."
    )
    assert [ending_sentence(scenario, each) for each in scenario.endings] == [
        "The Axis wins at the end of round 10.",
        "The Allies win when no controller unit is left.",
        "The dead win, and both players lose, when an undead unit ends a move on G7.",
        "The side with more medals wins (a tie is a draw) when the unit that starts on B1 is destroyed.",
    ]


@pytest.mark.parametrize(
    ("keys", "place", "allowed"),
    [
        ({"undead": {"zombie": {"move": 0}}}, "undead.zombie.move", "from 1 to 6"),
        ({"undead": {"dogs": {"rises_on": ["star"]}}}, "undead.dogs", '"rises_on" is not known'),
        ({"undead": {"gas": {"hits_on": ["skull"]}}}, "hits_on[0]", "armor, flag, grenade, infantry, star"),
        ({"undead": {"zombie": {"hits_on": []}}}, "undead.zombie.hits_on", "at least 1"),
        ({"undead": {"zombie": {"figures": 8}}}, "undead.zombie", '"most_figures" at least'),
        (
            {"arrivals": [KEYS["arrivals"][0] | {"last": 2}]},
            "arrivals[0].last",
            "3, its first round, or later",
        ),
        ({"arrivals": [KEYS["arrivals"][0] | {"hexes": ["Z9"]}]}, "arrivals[0].hexes[0]", "A9 and M1"),
        ({"arrivals": [KEYS["arrivals"][0] | {"hexes": []}]}, "arrivals[0]", "hexes"),
        ({"arrivals": [{"round": 1, "last": 4, "hexes": ["A1"], "unit": "us-armor"}]}, "last", '"every"'),
        ({"endings": [{"when": "reached", "hexes": ["A1"], "winner": "axis"}]}, "endings[0]", '"by" and'),
        ({"endings": [{"when": "round", "round": 3, "winner": "nobody"}]}, "winner", "most-medals"),
    ],
)
def test_an_impossible_value_is_refused_with_its_place_and_what_is_allowed(keys, place, allowed):
    with pytest.raises(FileError) as refusal:
        read(**keys)
    assert place in str(refusal.value)
    assert allowed in str(refusal.value)


def test_a_unit_may_be_as_large_as_the_scenario_lets_it_be():
    hexes = {"G5": {"unit": {"piece": "german-infantry", "role": "stray", "figures": 8}}}
    assert read(hexes=hexes, undead={"zombie": {"most_figures": 8}}).units[at("G5")].strength == 8
    with pytest.raises(FileError, match=r"G5 have 8 figures.*1 to 7"):
        read(hexes=hexes, undead={"zombie": {"most_figures": 7}})


def hexes_named(scenario):
    groups = [scenario.arrivals[0].hexes, *(each.hexes for each in scenario.endings[2:])]
    return [sorted(scenario.board.names(group)) for group in groups]


@pytest.mark.parametrize(
    ("edit", "named"),
    [
        (transforms.mirror, [["E7", "d6"], ["G7"], ["L1"]]),
        (transforms.swap_sides, [["E3", "d4"], ["G3"], ["L9"]]),
        (lambda now: transforms.swap_sides(replace(now, face=Face.BEACH)), [["E3", "d4"], ["G7"], ["L9"]]),
        (lambda now: transforms.resize(now, OVERLORD), [["O7", "o6"], ["M7"], ["H1"]]),
        (lambda now: clips.move(now, {at("B1"): at("C1")}, ("unit",)), [["I7", "i6"], ["G7"], ["C1"]]),
        (lambda now: clips.move(now, {at("B9"): at("B1")}, ("unit",)), [["I7", "i6"], ["G7"], ["B9"]]),
        (lambda now: clips.move(now, {at("I7"): at("A7")}), [["A7", "i6"], ["G7"], ["B1"]]),
    ],
)
def test_arrivals_and_endings_follow_the_board(edit, named):
    scenario = read(**KEYS)
    assert hexes_named(edit(scenario)) == named
    assert edit(scenario).undead == scenario.undead


def test_an_arrival_is_copied_with_its_hex_and_takes_the_numbers_of_where_it_is_pasted():
    source = edits.update_undead(read(**KEYS), "zombie", figures=9)
    clip = decode(encode(clips.copy(source, [at("I7")]), "z44"))
    ((arrival, hexes),) = clips.paste(build(), clip, at("C3")).arrivals
    assert (arrival.round, arrival.unit.strength, hexes) == (3, 4, (at("C3"),))


def test_the_checker_and_the_converter_use_the_scenarios_numbers():
    plain = edits.update_undead(
        build(G7="german-infantry", G1="us-infantry"), "controller", units=3, within=1
    )
    converted = convert(plain, ConversionOptions()).scenario
    assert [place.distance(at("G7")) for place in converted.with_role("zombie")] == [1, 1, 1]
    assert set(rules_broken(converted)) == {"medal-target"}
    (finding,) = (
        each for each in check(edits.update_undead(converted, "controller", units=4)) if each.fails()
    )
    assert finding.rule.summary == "Each controller has 4 zombie units within 1 hex"


def test_only_what_starts_on_the_board_counts_for_the_size_of_a_force():
    horde = Wave(Arrival(STRAYS, 1), tuple(map(at, ("A5", "B5", "C5"))))
    assert "force-size" not in rules_broken(edits.with_waves(build(G1="us-infantry"), [horde]))


def test_a_side_that_is_yet_to_arrive_is_not_empty_and_is_worth_its_medals():
    scenario = build(G9="german-infantry", allies=Army(5, 1), axis=Army(5, 3))
    assert (
        rules_broken(edits.with_waves(scenario, [Wave(Arrival(Unit("us-armor"), 2, 1, 4), (at("G1"),))]))
        == []
    )


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({}, ["Allied side"]),
        ({"axis": Army(0, 2)}, ["Allied side", "The dead"]),
        ({"endings": (Ending("round", "allies", round=8),)}, []),
        ({"endings": (Ending("round", "axis", round=8),), "axis": Army(0, 9)}, ["Allied side"]),
        ({"undead": edits.update_undead(build(), "zombie", medals=1).undead}, []),
    ],
)
def test_against_the_dead_each_side_needs_a_way_to_win(changes, named):
    scenario = replace(build(G1="us-infantry", G9="stray", allies=Army(5, 1), axis=Army(0, 1)), **changes)
    assert scenario.dead_side is Side.AXIS
    failing = [each for each in check(scenario) if each.fails(strict=True)]
    assert [each.rule.id for each in failing] == ["no-way-to-win"] * len(named)
    assert all(words in each.message for words, each in zip(named, failing, strict=True))


def test_the_dead_sides_zombies_need_no_controller_once_there_is_a_variant():
    scenario = build(G1="us-infantry", G9="zombie", axis=Army(0, 1))
    assert "controller-zombies" in rules_broken(scenario)
    assert rules_broken(replace(scenario, endings=(Ending("round", "allies", round=8),))) == []


def test_an_arrival_is_held_to_its_role_and_an_ending_to_units_that_exist():
    scenario = build(G1="us-infantry", endings=(Ending("destroyed", "allies", role="handler"),))
    wrong = Wave(Arrival(Unit("german-armor", role="controller"), 2), (at("G9"),))
    assert {"role-unit", "ending-target"} <= set(rules_broken(edits.with_waves(scenario, [wrong])))
