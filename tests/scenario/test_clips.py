from hypothesis import given
from hypothesis import strategies as st

from deadfront.board.hexes import Direction
from deadfront.board.layout import OVERLORD, STANDARD
from deadfront.scenario import clips
from deadfront.scenario.cells import Marker
from deadfront.scenario.edits import update_cell
from deadfront.scenario.model import MAX_MARKERS
from deadfront.scenario.turning import Symmetry
from support import at, build


def move(scenario, names, start, end, parts=clips.EVERYTHING):
    return clips.move(scenario, clips.shifted(map(at, names.split()), at(start), at(end)), parts)


def test_a_group_moved_by_one_row_keeps_its_shape():
    scenario = build(F5="forest", G5="hill", f6="town", g4="marsh")
    after = move(scenario, "F5 G5 f6 g4", "F5", "f6")
    assert after == build(f6="forest", g6="hill", G7="town", H5="marsh")


def test_a_move_that_would_push_a_piece_off_the_board_is_refused():
    scenario = build(L5="forest", M5="hill")
    assert move(scenario, "L5 M5", "L5", "M5") is None
    assert move(build(L5="forest"), "L5 M5", "L5", "M5") == build(M5="forest")


def test_layers_move_apart_and_land_on_what_is_there():
    scenario = build(F5="forest us-infantry", G5="hill sandbags")
    assert move(scenario, "F5", "F5", "G5", ("unit",)) == build(F5="forest", G5="hill sandbags us-infantry")
    assert move(scenario, "F5", "F5", "G5") == build(G5="forest sandbags us-infantry")


@given(st.sets(st.sampled_from(STANDARD.within(at("G5"), 1))), st.sampled_from(Direction))
def test_no_unit_is_ever_stacked_or_lost(chosen, direction):
    scenario = build(F5="us-infantry", G5="us-armor", H5="german-infantry", f6="german-armor", I5="zombie")
    after = clips.move(scenario, {place: place.step(direction) for place in chosen})
    assert sorted(map(repr, after.units.values())) == sorted(map(repr, scenario.units.values()))
    assert all(
        after.units[place.step(direction)] == scenario.units[place] for place in chosen & {*scenario.units}
    )


def test_a_unit_leaves_objectives_where_they_are():
    scenario = update_cell(build(F5="us-infantry"), at("A9"), markers=(Marker("exit", group=(at("F5"),)),))
    assert move(scenario, "F5", "F5", "G5", ("unit",)).markers == scenario.markers


def test_a_pasted_medal_takes_its_group_to_another_board():
    source = update_cell(
        build(OVERLORD), at("Y5", OVERLORD), markers=(Marker("exit", group=(at("Z5", OVERLORD),)),)
    )
    clip = clips.copy(source, source.cells)
    assert clips.paste(build(), clip, at("F5")).markers == [(at("F5"), Marker("exit", group=(at("G5"),)))]
    assert clips.paste(build(), clip, at("M5")).markers == [(at("M5"), Marker("exit"))]


def test_a_paste_turns_and_leaves_out_what_falls_off():
    clip = build(F5="river", G5="river", H5="river")
    assert clips.paste(build(), clip, at("G5"), Symmetry(1)) == build(
        f4="river:2", G5="river:2", g6="river:2"
    )
    assert clips.paste(build(), clip, at("A5")) == build(A5="river", B5="river")


def test_markers_gather_without_doubling_or_passing_the_limit():
    assert clips.paste(build(G5="exit minefield"), build(A9="minefield"), at("G5")) == build(
        G5="exit minefield"
    )
    full = update_cell(build(), at("G5"), markers=tuple(Marker(f"m44:{n}") for n in range(MAX_MARKERS)))
    assert len(clips.paste(full, build(A9="minefield"), at("G5")).markers) == MAX_MARKERS


def test_the_uppermost_tile_that_can_turn_does():
    assert clips.turn_tile(build(G5="river hedgehog"), at("G5"), 1) == build(G5="river:2 hedgehog")
    assert clips.turn_tile(build(G5="forest"), at("G5"), 1) == build(G5="forest")


def test_a_marker_moved_alone_takes_its_own_hex_in_its_group_and_no_other_reference():
    scenario = build(F5="hill", options={"hill317": "F5"})
    scenario = update_cell(scenario, at("F5"), markers=(Marker("exit", group=(at("F5"), at("A9"))),))
    after = move(scenario, "F5", "F5", "G5", ("markers",))
    assert after.markers == [(at("G5"), Marker("exit", group=(at("G5"), at("A9"))))]
    assert after.options == scenario.options
