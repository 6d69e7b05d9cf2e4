"""The editor's overlays and the engine must tell the same story."""

from dataclasses import replace

from hypothesis import given, settings

from deadfront.board.layout import STANDARD
from deadfront.playtest.engine.names import DAYLIGHT, NONE, RANGE
from deadfront.playtest.engine.sight import can_see
from deadfront.scenario import combat
from deadfront.scenario.combat import is_played
from playtest.positions import scenarios
from playtest.table import Table, table


@settings(max_examples=40)
@given(scenarios(units=(25, 45)))
def test_dice_agree(scenario):
    scenario = replace(scenario, paradrops=())
    t, name = Table(scenario), scenario.board.name
    t.game.visibility = DAYLIGHT
    for start, unit in scenario.units.items():
        for end, target in scenario.units.items():
            if start != end and is_played(unit) and is_played(target) and not (unit.undead and target.undead):
                assert t.dice_at(name(start), name(end)) == combat.battle_dice(scenario, start, end), (
                    start,
                    end,
                )


@settings(max_examples=15)
@given(scenarios(boards=[STANDARD], units=(6,)))
def test_sight_and_distance_agree(scenario):
    scenario = replace(scenario, paradrops=())
    game, index = Table(scenario).game, scenario.board.index
    for start in scenario.board.hexes[::9]:
        for end in scenario.board.within(start, RANGE):
            assert game.distance[index[start]][index[end]] == start.distance(end)
            assert can_see(game, index[start], index[end], NONE) == combat.can_see(scenario, start, end), (
                start,
                end,
            )


def test_units_on_one_group_of_hills_see_each_other_and_low_ground_sees_its_front_rank():
    hills = {"H5": "hill", "I5": "hill german-armor"}
    assert table(G5="hill us-armor", **hills).dice_at("G5", "I5") == 3
    assert table(G5="us-armor", **hills).dice_at("G5", "I5") == 0
    assert table(F5="hill us-armor", **hills).dice_at("F5", "I5") == 0
