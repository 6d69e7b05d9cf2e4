"""Arrivals are placed, moved, sampled and erased as units are."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from deadfront.gui.canvas.hex_description import describe_hex
from deadfront.scenario import edits
from deadfront.scenario.cells import Arrival, Unit
from deadfront.scenario.model import MAX_ARRIVALS, Ending, Wave
from support import at, build

TANK, G5 = Unit("us-armor"), at("G5")
ROLLED = Arrival(Unit("us-armor", figures=2), 3, 2, 9, ("star",))


def rolled(**given):
    return edits.with_waves(build(**given), [Wave(ROLLED, (G5,))])


def test_a_stroke_places_a_wave_and_leaves_the_units_where_they_are(edit):
    start = build(G5="sandbags german-infantry")
    hand = edit(start)
    hand.set_stamp("us-armor")
    hand.toolbox.set_round(3)
    assert "arriving in round 3" in hand.toolbox.hint
    hand.drag("G5", "H5")
    assert (hand.scenario, hand.steps) == (
        edits.with_waves(start, [Wave(Arrival(TANK, 3), (G5, at("H5")))]),
        1,
    )
    hand.click("G5", keys=Qt.KeyboardModifier.ShiftModifier)
    assert hand.scenario.at(G5) == start.at(G5)


def test_one_of_the_same_round_is_replaced_and_others_gather_up_to_the_limit(edit):
    hand = edit(build())
    hand.set_stamp("us-infantry")
    hand.toolbox.set_round(1)
    hand.click("G5")
    hand.set_stamp("us-armor")
    for first in range(1, MAX_ARRIVALS + 3):
        hand.toolbox.set_round(first)
        hand.click("G5")
    assert hand.scenario.at(G5).arrivals == tuple(Arrival(TANK, each + 1) for each in range(MAX_ARRIVALS))


def test_a_role_arrives_with_its_infantry_and_its_rules(edit):
    hand = edit(build())
    hand.set_stamp(role="vamphyr")
    hand.toolbox.set_round(2)
    hand.click("G5")
    assert hand.scenario.at(G5).arrivals == (Arrival(Unit("german-infantry", role="vamphyr"), 2),)
    assert "halloween" in hand.scenario.house_rules


def test_taking_up_terrain_forgets_the_round(edit):
    hand = edit(build())
    hand.set_stamp("us-armor")
    hand.toolbox.set_round(2)
    hand.set_stamp("forest")
    hand.set_stamp("us-armor")
    hand.click("G5")
    assert hand.scenario == build(G5="us-armor")


def test_an_arrival_is_dragged_sampled_with_its_timing_and_erased(edit):
    hand = edit(rolled(G5="forest"))
    hand.drag("G5", "H5")
    hand.run("tool-eyedropper")
    hand.click("H5")
    hand.click("A1")
    hand.drag("A1", "B1")
    assert hand.scenario.arrivals == (Wave(ROLLED, (at("H5"), at("B1"))),)
    hand.run("tool-eraser")
    hand.click("H5")
    hand.click("B1")
    assert hand.scenario == build(G5="forest")


def test_the_menu_turns_an_arrival_into_a_unit_and_back(edit):
    hand = edit(rolled())

    def trigger(menu, title):
        next(action for action in menu.actions() if action.text() == title).trigger()

    trigger(hand.view.menu_at(G5), "Start on the Map")
    assert (hand.scenario.units, hand.scenario.arrivals) == ({G5: ROLLED.unit}, ())
    trigger(hand.view.menu_at(G5).findChild(QMenu), "In Round 5")
    assert hand.scenario.at(G5).arrivals == (Arrival(ROLLED.unit, 5),)
    trigger(hand.view.menu_at(G5), "Remove Arrival")
    assert hand.scenario == build()


def test_a_hex_tells_its_arrivals_its_endings_and_the_scenarios_numbers():
    scenario = rolled(G5="stray", endings=(Ending("reached", "allies", by="allies", hexes=(G5,)),))
    told = describe_hex(edits.update_undead(scenario, "zombie", dice=5), G5)
    assert "Dice 5 (usually 3)" in told
    assert "rounds 3, 5, 7 and 9, if a die shows star" in told
    assert "The Allies win when an Allied unit ends a move on G5." in told
