from dataclasses import replace

from deadfront.scenario import edits
from deadfront.scenario.cells import Arrival, Unit
from deadfront.scenario.model import Wave
from filling import choose, field, has, press, retype, says
from support import at, build

STRAYS, TANK = edits.undead_unit("stray"), Unit("us-armor")
PAIR = (at("G5"), at("H5"))


def test_units_become_arrivals_and_units_again(inspector):
    start = build(G5="forest us-armor", H5="us-armor")
    panel, document = inspector(start, "G5 H5")
    choose(panel, "Arrive later", "In round 4")
    assert (document.value.units, document.value.arrivals) == ({}, (Wave(Arrival(TANK, 4), PAIR),))
    press(panel, "Start on the map")
    assert document.value == start


def test_several_hexes_are_edited_at_once_whatever_else_comes_on_them(inspector):
    other = Wave(Arrival(TANK, 1), PAIR[:1])
    waves = [other, Wave(Arrival(STRAYS, 2), PAIR[:1]), Wave(Arrival(STRAYS, 5), PAIR[1:])]
    panel, document = inspector(edits.with_waves(build(), waves), "G5 H5")
    name = "German strays × 2"
    assert field(panel, f"{name}: Round").text() == "Mixed"
    retype(panel, f"{name}: Round", "12")
    choose(panel, f"{name}: Comes again", "Every 3 rounds")
    choose(panel, "Until", "Round 18")
    press(panel, f"{name}: Only on a roll of: star")
    retype(panel, f"{name}: Figures", "2")
    wave = Wave(Arrival(replace(STRAYS, figures=2), 12, 3, 18, ("star",)), PAIR)
    assert document.value.arrivals == (other, wave)
    assert says(panel, "When: rounds 12, 15 and 18.")
    press(panel, f"{name}: Remove")
    assert document.value.arrivals == (other,)


def test_the_last_round_gives_way_to_the_first_and_goes_with_the_interval(inspector):
    panel, document = inspector(edits.with_waves(build(), [Wave(Arrival(TANK, 2, 2, 6), PAIR)]), "G5 H5")
    retype(panel, "Round", "8")
    assert document.value.arrivals[0].arrival == Arrival(TANK, 8, 2, 8)
    choose(panel, "Comes again", "Never")
    assert document.value.arrivals[0].arrival == Arrival(TANK, 8)


def test_an_arrival_cannot_start_where_a_unit_does(inspector):
    panel, _ = inspector(edits.with_waves(build(G5="zombie"), [Wave(Arrival(TANK, 2), PAIR)]), "G5")
    assert has(panel, "Round") and not has(panel, "Start on the map")


def test_the_battle_panel_lists_the_waves_and_leads_to_their_hexes(battle, qtbot):
    waves = (Wave(Arrival(STRAYS, 3, 3, 6), PAIR), Wave(Arrival(TANK, 4), PAIR))
    panel, document = battle(edits.with_waves(build(), waves))
    sentence = "German strays (4 figures) on each of G5, H5: rounds 3 and 6."
    with qtbot.waitSignal(panel.hex_panel_requested):
        press(panel, f"{sentence}: Edit in the Hex panel")
    assert (document.selection, document.unsaved) == (set(PAIR), False)
    press(panel, f"{sentence}: Remove")
    assert document.value.arrivals == waves[1:]
