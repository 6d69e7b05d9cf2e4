"""The overlays ask the engine's own rules, on a view of the set-up that is worked out as it is read."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deadfront.board.layout import Face
from deadfront.engine.names import DAYLIGHT
from deadfront.engine.undead.hunt import move_toward_prey
from deadfront.engine.undead.prey import list_closest_prey
from deadfront.pieces.house import ROLES
from deadfront.rules.checker import check
from deadfront.rules.fire import field_of_fire
from deadfront.rules.hunt import Hunt, Outlooks, leaders_of, outlook
from deadfront.scenario import edits
from deadfront.scenario.cells import Tile, Unit
from deadfront.scenario.combat import is_played
from deadfront.scenario.placing import Stamp, stamp
from engine.table import Table, position
from playtest.positions import scenarios
from support import at, build


def shot(scenario, start, end):
    return next(each for each in field_of_fire(scenario, start) if each.place == end)


def can_see(scenario, start, end):
    return shot(edits.update_cell(scenario, start, unit=Unit("us-armor")), start, end).seen


@pytest.mark.parametrize(
    ("pieces", "end", "seen"),
    [
        ({"D5": "forest"}, "E5", False),
        ({"D5": "us-infantry"}, "E5", False),
        ({"C5": "forest", "E5": "town"}, "E5", True),
        ({"b6": "forest"}, "C7", True),
        ({"b6": "forest", "c6": "town"}, "C7", False),
        ({"D5": "hill", "E5": "hill"}, "E5", False),
        ({"C5": "hill", "D5": "hill", "E5": "hill"}, "E5", True),
        ({"C5": "hill", "D5": "hill bunker", "E5": "hill"}, "E5", False),
        ({"C5": "hill", "D5": "hill", "F5": "hill"}, "F5", False),
        ({"D5": "lake-side"}, "F5", True),
        ({"D5": "lake-side", "E5": "lake-side"}, "F5", False),
    ],
)
def test_sight(pieces, end, seen):
    assert can_see(build(**pieces), at("C5"), at(end)) is seen


def test_the_boards_edge_obstructs_one_side():
    assert can_see(build(), at("A5"), at("A7"))
    assert not can_see(build(a6="forest"), at("A5"), at("A7"))


@pytest.mark.parametrize(
    ("attacker", "target", "pieces", "dice"),
    [
        ("us-infantry", "F5", "", 1),
        ("us-infantry", "G5", "", 0),
        ("us-armor", "D5", "town german-infantry", 1),
        ("town us-armor", "D5", "german-infantry", 1),
        ("us-artillery", "D5", "forest german-infantry", 3),
        ("us-infantry", "D5", "hill", 2),
        ("hill us-infantry", "D5", "hill", 3),
        ("hill us-infantry", "D5", "hill sandbags", 2),
        ("us-infantry us-engineers", "D5", "bunker german-infantry", 3),
        ("us-infantry", "D5", "hill-cave japanese-infantry", 1),
        ("japanese-infantry", "D5", "", 4),
        ("zombie", "D5", "forest us-infantry", 2),
        ("zombie", "E5", "us-infantry", 0),
        ("zombie", "D5", "dogs", 0),
        ("german-infantry", "D5", "stray", 3),
        ("german-infantry", "D5", "german-armor", 0),
        ("us-artillery heavy-anti-tank-gun", "E5", "town german-armor", 2),
        ("us-infantry", "D5", "river zombie", 0),
    ],
)
def test_dice(attacker, target, pieces, dice):
    assert shot(build(C5=attacker, **{target: pieces}), at("C5"), at(target)).dice == dice


@pytest.mark.parametrize(
    ("pieces", "prey"),
    [
        ({"G5": "zombie", "G7": "german-infantry", "G1": "us-infantry"}, "G7"),
        ({"G5": "zombie", "G7": "german-infantry controller", "G1": "us-infantry"}, "G1"),
        ({"D1": "stray", "B1": "river", "a2": "river", "I1": "us-infantry"}, "I1"),
        ({"G5": "dogs", "G7": "soviet-infantry", "G1": "german-infantry"}, "G7"),
    ],
)
def test_the_prey_shown_is_the_one_that_is_hunted(pieces, prey):
    scenario = position(**pieces)
    [start] = scenario.with_role("zombie", "stray", "dogs")
    t = Table(scenario)
    hunter = t[scenario.board.name(start)]
    move_toward_prey(t.game, hunter)
    assert outlook(scenario, start).prey == [at(prey)]
    assert at(t.where(hunter)).distance(at(prey)) == max(start.distance(at(prey)) - hunter.move, 1)


def test_all_that_chance_would_pick_among_are_shown():
    assert outlook(build(G5="stray", E5="us-armor", I5="us-armor"), at("G5")).prey == [at("E5"), at("I5")]


@settings(max_examples=20)
@given(scenarios(units=(25,)))
def test_the_lazy_view_holds_what_a_games_record_does(scenario):
    for place in [place for place, unit in scenario.units.items() if not is_played(unit)]:
        scenario = edits.update_cell(scenario, place, unit=None)
    scenario = replace(scenario, paradrops=())
    t, name = Table(scenario), scenario.board.name
    t.game.visibility = DAYLIGHT
    for start, unit in scenario.units.items():
        for place, _, dice in field_of_fire(scenario, start):
            if place in scenario.units and scenario.units[place].side is not unit.side:
                assert dice == t.dice_at(name(start), name(place))
        if unit.undead:
            list_closest_prey(t.game, t[name(start)], t.game.routes, t.game.options)
            shown = Hunt(scenario, start, start in leaders_of(scenario)).prey_from(start)
            assert scenario.board.names(shown) == [t.where(t.game.units[each]) for each in t.game.options]


@settings(max_examples=20)
@given(scenarios(units=(25,)), st.randoms(use_true_random=False))
def test_what_is_handed_on_from_edit_to_edit_is_what_a_fresh_view_gives(scenario, chance):
    def answers(scenario):
        units = scenario.units
        prey = [outlook(scenario, at).prey for at, unit in units.items() if unit.undead and is_played(unit)]
        return [list(field_of_fire(scenario, at)) for at in units], prey

    def somewhere():
        return chance.choice(scenario.board.hexes)

    answers(scenario)
    for edit in (
        lambda now: edits.move_unit(now, chance.choice([*now.units] or [somewhere()]), somewhere()),
        lambda now: edits.update_cell(now, somewhere(), terrain=Tile("hill")),
        lambda now: replace(now, face=Face.BEACH),
    ):
        scenario = edit(scenario)
        handed_on = answers(scenario)
        answers(replace(build(G5="us-infantry"), designer="Of other settings"))
        assert handed_on == answers(replace(scenario))


@settings(max_examples=25)
@given(scenarios(units=(3, 8, 25)), st.randoms(use_true_random=True))
def test_the_outlooks_kept_from_edit_to_edit_are_those_found_afresh(scenario, chance):
    pieces = ["us-infantry", "german-armor", "soviet-infantry", "lake-side", "river"]
    stamps = [*map(Stamp, pieces), *(Stamp(role=role) for role in ROLES)]
    outlooks, hexes = Outlooks(), scenario.board.hexes
    for _ in range(25):
        place, roll = chance.choice(hexes), chance.random()
        if roll < 0.5 and scenario.units:
            scenario = edits.move_unit(scenario, chance.choice([*scenario.units]), place)
        elif roll < 0.9:
            scenario = stamp(scenario, place, chance.choice(stamps))
        else:
            scenario = replace(scenario, face=chance.choice(list(Face)))
        undead = [at for at, unit in scenario.units.items() if unit.undead and is_played(unit)]
        shown = chance.sample(undead, chance.randint(0, len(undead)))
        assert outlooks.of(scenario, shown) == {at: outlook(scenario, at) for at in shown}


@pytest.mark.parametrize("undead", [{"G5": "stray"}, {"G5": "dogs", "H5": "soviet-infantry handler"}])
@pytest.mark.parametrize("prey", [{}, {"J5": "german-infantry"}, {"A9": "german-infantry"}])
def test_an_outlook_is_searched_again_wherever_a_new_unit_could_change_it(undead, prey):
    before, start = build(**undead, **prey), at("G5")
    for place in set(before.board.hexes) - before.units.keys():
        outlooks, after = Outlooks(), edits.update_cell(before, place, unit=Unit("german-artillery"))
        outlooks.of(before, [start])
        assert outlooks.of(after, [start])[start][:2] == outlook(after, start)[:2]


def test_an_edit_far_from_the_undead_costs_no_search():
    outlooks, before = Outlooks(), build(B1="stray", C1="us-infantry")
    first = outlooks.of(before, [at("B1")])
    second = outlooks.of(edits.update_cell(before, at("M9"), unit=Unit("us-armor")), [at("B1")])
    assert second[at("B1")] is first[at("B1")]


def test_asking_who_leads_in_play_leaves_the_findings_alone():
    def out_of_reach():
        return build(A1="controller", M9="zombie")

    expected, scenario = [each.message for each in check(out_of_reach())], out_of_reach()
    assert leaders_of(scenario) == {at("M9"): at("A1")}
    assert [each.message for each in check(scenario)] == expected
