from dataclasses import replace

import pytest

from deadfront.board.layout import BREAKTHROUGH, OVERLORD, STANDARD, Face
from deadfront.rules import guides, hunt
from deadfront.rules.checker import check, fix_all
from deadfront.scenario import edits
from deadfront.scenario.cells import Tile
from deadfront.scenario.model import Army, Paradrop
from support import at, build

CONTROLLER, HANDLER = "german-infantry controller", "soviet-infantry handler"
TEAM = {"G7": CONTROLLER, "G5": "zombie", "H7": "zombie"}
TWO_TEAMS = TEAM | {"C7": CONTROLLER, "C5": "zombie", "B7": "zombie"}
SIDES = {"A9": "german-infantry", "A1": "us-infantry", "allies": Army(medals=1), "axis": Army(medals=1)}
WALL = dict.fromkeys([f"{letter}5" for letter in "ABCDEFGHIJKLM"], "river")
HALLOWEEN = frozenset({"halloween"})


def found(rule, scenario):
    return [scenario.board.names(each.hexes) for each in check(scenario) if each.rule.id == rule]


@pytest.mark.parametrize(
    ("rule", "scenario", "hexes"),
    [
        ("force-size", build(**TEAM, A9="stray"), ["G7", "A9", "H7", "G5"]),
        ("force-size", build(BREAKTHROUGH, A9="dogs", B9="dogs"), ["A9", "B9"]),
        ("undead-start", build(G5="river stray"), ["G5"]),
        ("undead-start", build(G1="stray", face=Face.BEACH), ["G1"]),
        ("undead-start", build(G5="minefield stray"), ["G5"]),
        ("undead-start", build(G5="allied-medal stray"), ["G5"]),
        ("undead-start", build(G5="stray", H5="us-armor"), ["G5"]),
        ("dogs-turn-back", build(A1=HANDLER, B1="dogs", M9="german-infantry"), ["B1"]),
        ("open-terrain", build(G5="stray"), ["G5"]),
        ("role-unit", build(G5="us-armor machine-gun"), ["G5"]),
        ("role-unit", build(G5="us-infantry terntadust"), ["G5"]),
        ("role-unit", build(G5="us-infantry stray"), ["G5"]),
        ("blitz-era", build(G5="stray", house_rules=frozenset({"blitz"})), ["G5"]),
        ("halloween-roster", build(G5="german-infantry vamphyr"), ["G5"]),
        (
            "halloween-roster",
            build(A1="british-infantry terntadust", B1="british-infantry terntadust", house_rules=HALLOWEEN),
            ["A1", "B1"],
        ),
        ("unit-footing", build(G5="river us-infantry"), ["G5"]),
        ("unit-footing", build(G5="mountain us-armor"), ["G5"]),
        ("bridge-footing", build(G5="forest bridge"), ["G5"]),
        ("medal-target", build(**SIDES | {"allies": Army(medals=2)}), []),
        ("medal-target", build(**SIDES | {"allies": Army(medals=2)}, G5="stray"), []),
        ("medal-target", build(**SIDES, **WALL, G9="allied-medal"), ["G9"]),
        ("empty-side", build(A1="us-infantry"), []),
        ("unknown-piece", edits.update_cell(build(), at("G5"), terrain=Tile("m44:wods")), ["G5"]),
    ],
)
def test_rule_is_broken(rule, scenario, hexes):
    assert found(rule, scenario) == [hexes]


@pytest.mark.parametrize(
    ("rule", "scenario"),
    [
        ("force-size", build(OVERLORD, **TWO_TEAMS)),
        ("undead-start", build(G5="river bridge stray", H5="german-armor", C5="frozen-river stray")),
        ("dogs-turn-back", build(A1=HANDLER, B1="dogs", I1="german-infantry")),
        (
            "open-terrain",
            build(**dict.fromkeys(STANDARD.names(STANDARD.within(at("G5"), 2)), "forest"), G5="stray"),
        ),
        ("role-unit", build(G5="japanese-infantry stray", A1="us-special-forces anti-tank")),
        ("zombie-date", build(G5="german-infantry wulfen", start=None, house_rules=HALLOWEEN)),
        (
            "gas-strongpoint",
            build(G5="trenches japanese-infantry gas", house_rules=frozenset({"gas-in-caves"})),
        ),
        (
            "unit-footing",
            build(G5="bunker german-armor", H5="mountain german-artillery", A1="us-armor", face=Face.BEACH),
        ),
        ("bridge-footing", build(G5="river bridge", H5="bridge", I5="bridge")),
        ("medal-target", build(**SIDES | {"allies": Army(medals=2)}, G5="allied-medal")),
        ("medal-target", build(**SIDES, **WALL | {"G5": "river ford"}, G9="allied-medal")),
        ("empty-side", build(A9="german-infantry", paradrops=(Paradrop("us-infantry", 3, at("G5")),))),
    ],
)
def test_rule_holds(rule, scenario):
    assert found(rule, scenario) == []


@pytest.mark.parametrize(
    ("broken", "mended"),
    [
        (
            {"G7": CONTROLLER, "H7": "zombie", "J7": "zombie"},
            {"G7": CONTROLLER, "H7": "zombie", "I7": "zombie"},
        ),
        (TEAM | {"G7": "german-infantry"}, TEAM),
        (TEAM | {"G5": "us-infantry zombie"}, TEAM),
        (TEAM | {"G7": "german-infantry", "f6": "german-armor controller"}, TEAM | {"f6": "german-armor"}),
        ({"G5": "zombie"}, {"G5": "stray"}),
        ({"G5": "japanese-infantry gas"}, {"G5": "sandbags japanese-infantry gas"}),
        ({"G5": "german-infantry vamphyr"}, {"G5": "german-infantry vamphyr", "house_rules": HALLOWEEN}),
    ],
)
def test_fix(broken, mended):
    assert fix_all(build(**broken))[0] == build(**mended)


def test_undead_are_moved_out_of_the_water_but_not_out_of_control():
    mended, _ = fix_all(build(**TEAM | {"G5": "river zombie"}))
    assert found("undead-start", mended) == found("controller-zombies", mended) == []


def test_starting_figures_are_put_right():
    scenario = edits.update_unit(build(G5="stray"), at("G5"), figures=6)
    assert found("starting-figures", scenario) == [["G5"]]
    assert fix_all(scenario)[0] == build(G5="stray")


def test_a_waived_finding_stays_visible_fails_nothing_and_is_not_fixed():
    scenario = edits.waive(build(**SIDES, G5="zombie"), "controller-zombies", "Radio mast")
    (finding,) = [each for each in check(scenario) if each.waiver]
    assert (finding.waiver, finding.fails(strict=True)) == ("Radio mast", False)
    assert fix_all(scenario) == (scenario, [])
    assert any(each.fails() for each in check(replace(scenario, waivers={})))


def test_an_unknown_piece_is_given_a_near_match():
    (finding,) = check(edits.update_cell(build(**SIDES), at("G5"), terrain=Tile("m44:wods")))
    assert 'Did you mean "woods"?' in finding.message


def test_controlled_zombies_hunt_only_the_enemy_and_strays_anyone():
    board = {"H5": "german-armor", "C5": "us-infantry"}
    assert hunt.outlook(build(G5="zombie", G7="german-infantry controller", **board), at("G5")).prey == [
        at("C5")
    ]
    assert hunt.outlook(build(G5="stray", **board), at("G5")).prey == [at("H5")]


def test_a_tie_goes_to_the_enemy_and_then_to_the_weaker():
    scenario = build(G5="stray", I5="german-artillery", E5="us-infantry", G3="us-armor")
    assert hunt.outlook(scenario, at("G5")).prey == [at("G3")]


def test_the_undead_walk_through_terrain_but_round_units():
    assert STANDARD.names(
        sorted(hunt.Hunt(build(A1="stray", B1="us-infantry", a2="lake-side"), at("A1")).reach()[1:])
    ) == [*("A3", "B3", "a2", "b2")]


def test_guides():
    scenario = build(**TEAM, A9="german-infantry", B1="bunker japanese-infantry", C1="japanese-infantry")
    assert sorted(guides.links(scenario)) == [(at("G7"), at("H7")), (at("G7"), at("G5"))]
    assert [section.name for section in guides.defended_sectors(scenario)] == ["left"]
    assert guides.legal_hexes(scenario, "zombie") == set()
    assert guides.legal_hexes(scenario, "controller") == {at("A9")}
    assert guides.legal_hexes(scenario, "gas") == {at("B1")}
    leading = guides.legal_hexes(scenario, "controller", at("G7"))
    assert leading == set(STANDARD.within(at("G5"), 2)) & set(STANDARD.within(at("H7"), 2))
