import pytest
from hypothesis import given
from hypothesis import strategies as st

from deadfront.board.hexes import Direction
from deadfront.board.layout import STANDARD, Face
from deadfront.scenario.cells import Tile
from deadfront.scenario.crossings import exits_of
from deadfront.scenario.edits import update_cell
from deadfront.scenario.path_tiles import PathKind
from deadfront.scenario.paths import extend, gap, lay_path
from deadfront.scenario.transforms import landscape_of
from joins import connected, joins
from support import at, build

ROW = "E5 F5 G5 H5 I5"
SLANT = "F3 f4 G5 g6 H7"
BACK_SLANT = "H3 g4 G5 f6 F7"


def draw(scenario, network, names):
    return lay_path(scenario, list(map(at, names.split())), PathKind(network, landscape_of(scenario.face)))


def piece(scenario, name):
    return scenario.at(at(name)).terrain.piece


def test_a_line_gets_straights_and_bends_and_runs_off_the_edges():
    names = "E9 e8 F7 G7 g6 G5 f4 F3 f2 G1"
    scenario = draw(build(), "water", names)
    assert set(scenario.cells) == set(map(at, names.split()))
    assert connected(scenario, "water", *names.split())
    assert [piece(scenario, name) for name in ("e8", "F7")] == ["river", "river-bend"]
    assert exits_of(scenario.at(at("E9")), "water") == {Direction.NW, Direction.SE}


@pytest.mark.parametrize(
    ("face", "network", "tile"),
    [
        (Face.WINTER, "water", "frozen-river"),
        (Face.WINTER, "rail", "winter-railway"),
        (Face.DESERT, "road", "desert-road"),
        (Face.DESERT, "rail", "railway"),
        (Face.BEACH, "road", "road"),
    ],
)
def test_tiles_suit_the_face(face, network, tile):
    assert piece(draw(build(face=face), network, ROW), "G5") == tile


def test_a_river_ends_at_the_sea():
    scenario = draw(build(face=Face.BEACH), "water", "G5 g4 H3 h2 I1")
    assert set(scenario.cells) == {at("G5"), at("g4"), at("H3")}


@pytest.mark.parametrize(
    ("branch", "tile"), [("H7 g6 G5", "river-fork-left"), ("H3 g4 G5", "river-fork-right")]
)
def test_a_river_forks_where_it_meets_another(branch, tile):
    scenario = draw(draw(build(), "water", ROW), "water", branch)
    assert piece(scenario, "G5") == tile
    assert connected(scenario, "water", "E5", "I5", branch[:2])


def test_going_on_from_a_loose_end_bends_it():
    scenario = draw(draw(build(), "road", "E5 F5 G5"), "road", "G5 g6 H7")
    assert piece(scenario, "G5") == "road-bend"


def test_an_end_turns_to_meet_a_loose_end_beside_it():
    scenario = draw(draw(build(), "road", "E5 F5"), "road", "H7 g6 G5")
    assert connected(scenario, "road", "E5", "H7")


@pytest.mark.parametrize(("network", "tile"), [("road", "road-crossing"), ("rail", "railway-crossing")])
def test_ways_of_one_kind_cross(network, tile):
    assert piece(draw(draw(build(), network, ROW), network, SLANT), "G5") == tile


def test_rivers_have_no_crossing_and_so_meet_in_two_forks():
    scenario = draw(draw(build(), "water", ROW), "water", SLANT)
    assert connected(scenario, "water", "E5", "I5", "F3", "H7")


def test_a_branch_into_the_inside_of_a_bend_finds_a_tile_next_door():
    scenario = draw(draw(build(), "road", "H7 g6 G5 g4 H3"), "road", "J5 I5 H5 G5")
    assert connected(scenario, "road", "H7", "H3", "J5")


def test_a_frozen_river_finds_a_way_to_use_the_one_frozen_fork():
    scenario = draw(draw(build(face=Face.WINTER), "water", ROW), "water", "h8 H7 g6 G5")
    assert connected(scenario, "water", "E5", "I5", "h8")
    assert {cell.terrain.kind.landscape for cell in scenario.cells.values()} == {"winter"}


@pytest.mark.parametrize("line", [SLANT, BACK_SLANT])
@pytest.mark.parametrize(("network", "bridge"), [("road", "bridge"), ("rail", "railway-bridge")])
@pytest.mark.parametrize("river_first", [True, False])
def test_a_river_is_bridged_whichever_came_first(line, network, bridge, river_first):
    scenario = build()
    for laid, names in [("water", ROW), (network, line)][:: 1 if river_first else -1]:
        scenario = draw(scenario, laid, names)
    assert (piece(scenario, "G5"), scenario.at(at("G5")).structure.piece) == ("river", bridge)
    assert connected(scenario, "water", "E5", "I5")
    assert connected(scenario, network, *line.split())


def test_a_road_along_a_river_never_replaces_it():
    river = draw(build(), "water", ROW)
    scenario = draw(river, "road", "e4 F5 G5 H5 h6")
    assert joins(scenario, "water") == joins(river, "water")
    assert connected(scenario, "road", "e4", "h6")


@pytest.mark.parametrize("line", [SLANT, BACK_SLANT])
def test_a_road_crosses_a_railway_on_the_level(line):
    scenario = draw(draw(build(), "rail", ROW), "road", line)
    assert connected(scenario, "rail", "E5", "I5")
    assert connected(scenario, "road", line[:2], line[-2:])
    assert {cell.terrain.kind.landscape for cell in scenario.cells.values()} == {"countryside"}


def test_a_road_climbs_hills_leaves_towns_and_keeps_units():
    scenario = draw(build(F5="hill us-infantry", G5="town", H5="forest"), "road", ROW)
    assert [piece(scenario, name) for name in ("F5", "G5", "H5")] == ["road-over-hill", "town", "road"]
    assert at("F5") in scenario.units


def test_a_fork_keeps_what_was_said_of_its_tile():
    river = update_cell(draw(build(), "water", ROW), at("G5"), terrain=Tile("river", 1, "fordable"))
    assert draw(river, "water", "H7 g6 G5").at(at("G5")).terrain.behaviour == "fordable"


def test_drawing_over_a_way_again_changes_nothing():
    scenario = draw(build(G5="railway-station"), "rail", ROW)
    assert piece(scenario, "G5") == "railway-station"
    assert draw(scenario, "rail", ROW) == scenario


def test_a_ring_closes():
    scenario = draw(build(), "road", "F5 f6 g6 H5 g4 f4 F5")
    assert len(joins(scenario, "road")) == 6


def test_going_back_shortens_a_line_and_a_sharp_corner_is_cut():
    line = [at("E5"), at("F5"), at("G5")]
    assert extend(line, at("F5")) == line[:2]
    assert extend(line, at("f6")) == [at("E5"), at("F5"), at("f6")]


scribbles = st.tuples(
    st.sampled_from(["water", "road", "rail"]),
    st.sampled_from(STANDARD.within(at("G5"), 2)),
    st.lists(st.sampled_from(Direction), max_size=10),
)


@given(st.sampled_from(Face), st.lists(scribbles, min_size=1, max_size=5))
def test_no_scribble_cuts_what_was_laid_before(face, lines):
    scenario = build(face=face)
    for network, start, steps in lines:
        line = [start]
        for step in steps:
            line = extend(line, line[-1].step(step))
        before, scenario = scenario, lay_path(scenario, line, PathKind(network, landscape_of(face)))
        assert all(place in STANDARD for place in scenario.cells)
        for kept in ("water", "road", "rail"):
            assert joins(before, kept) <= joins(scenario, kept)


def test_a_river_leaves_the_board_where_the_line_did():
    line = [at("l6"), at("M7"), at("M7").step(Direction.E)]
    scenario = lay_path(build(), line, PathKind("water", "countryside"))
    assert exits_of(scenario.at(at("M7")), "water") == {Direction.SW, Direction.E}


def test_a_bridge_that_was_there_turns_to_meet_its_road():
    scenario = draw(build(G5="river pontoon-bridge:1"), "road", SLANT)
    assert scenario.at(at("G5")).structure == Tile("pontoon-bridge", 2)


def test_a_railway_takes_a_bridge_of_its_own_beside_the_road_s():
    before = draw(draw(build(), "water", ROW), "road", SLANT)
    scenario = draw(before, "rail", "h2 H3 g4 G5 f6 F7 e8")
    assert joins(scenario, "road") == joins(before, "road")
    assert connected(scenario, "rail", "h2", "e8")


def test_a_gap_is_found_where_a_way_breaks_off_and_a_town_is_none():
    line, road = list(map(at, ROW.split())), draw(build(G5="town"), "road", ROW)
    assert gap(road, line, "road") is None
    assert gap(update_cell(road, at("G5"), terrain=Tile("forest")), line, "road") == at("F5")


def test_a_road_swings_two_hexes_wide_of_what_it_cannot_cross():
    before = build(**dict.fromkeys(("f4", "G5", "f6"), "railway-crossing"))
    scenario = draw(before, "road", "C5 D5 E5 F5 G5 H5 I5 J5")
    assert connected(scenario, "road", "C5", "J5")
    assert joins(before, "rail") <= joins(scenario, "rail")


def test_a_way_begun_where_no_tile_fits_is_laid_from_the_next_hex():
    scenario = draw(build(E5="railway-bend"), "road", ROW)
    assert piece(scenario, "E5") == "railway-bend"
    assert connected(scenario, "road", "F5", "I5")


def test_a_way_goes_on_beyond_what_it_cannot_pass():
    wall = {STANDARD.name(place): "railway-crossing" for place in STANDARD.hexes if place.col in (12, 13)}
    scenario = draw(build(**wall), "road", ROW)
    assert connected(scenario, "road", "E5", "F5") and connected(scenario, "road", "H5", "I5")
    assert gap(scenario, list(map(at, ROW.split())), "road") == at("F5")
