import pickle

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from deadfront.board import plane
from deadfront.board.hexes import Direction, Hex
from deadfront.board.layout import BOARDS, BREAKTHROUGH, OVERLORD, STANDARD, Face
from deadfront.board.sight import line_from_origin

each_board = pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
GRAPH = nx.from_dict_of_lists(STANDARD.neighbours)
hexes = st.sampled_from(STANDARD.hexes)


@pytest.mark.parametrize(
    ("board", "count", "shared"), [(STANDARD, 113, 8), (BREAKTHROUGH, 213, 16), (OVERLORD, 230, 20)]
)
def test_hexes_and_those_in_two_sections(board, count, shared):
    assert len(board.hexes) == count
    assert sum(len(board.sections_of(place)) for place in board.hexes) == count + shared


def test_players_names():
    assert STANDARD.names([Hex(0, 0), Hex(0, 12), Hex(3, 11), Hex(8, 24)]) == ["A9", "G9", "f6", "M1"]
    assert (BREAKTHROUGH.name(Hex(0, 0)), OVERLORD.name(Hex(8, 50))) == ("A17", "Z1")
    assert [STANDARD.find(name) for name in ("m2", "N1", "A10", "")] == [None] * 4


@each_board
def test_a_name_in_either_case_finds_its_hex(board):
    assert all(board.find(board.name(place).swapcase()) == place for place in board.hexes)


@each_board
def test_the_beach_face_ends_in_three_rows_of_sand_and_sea_below(board):
    surfaces = [board.surface(Hex(row, row % 2), Face.BEACH) for row in range(board.rows)]
    assert surfaces[board.land_rows - 1 :][:5] == ["land", "beach", "beach", "beach", "ocean"]
    assert board.surface(board.hexes[-1], Face.WINTER) == "land"


@each_board
def test_a_board_is_the_same_object_in_another_process(board):
    assert pickle.loads(pickle.dumps(board)) is board


@given(hexes, st.integers(0, 7))
def test_distance_and_within_agree_with_the_graph(start, reach):
    steps = nx.shortest_path_length(GRAPH, start)
    assert all(start.distance(end) == count for end, count in steps.items())
    assert set(STANDARD.within(start, reach)) == {end for end, count in steps.items() if 0 < count <= reach}


@given(hexes, st.sets(hexes, max_size=80))
def test_joined_to_agrees_with_the_graph(start, passable):
    expected = nx.node_connected_component(GRAPH.subgraph(passable | {start}), start)
    assert STANDARD.joined_to([start], passable) == expected


@each_board
def test_a_point_just_inside_any_corner_is_in_that_hex(board):
    for place in board.hexes:
        x, y = plane.centre(place)
        assert {plane.hex_at(x + dx * 0.999, y + dy * 0.999) for dx, dy in plane.CORNERS} == {place}


def test_each_edge_lies_between_its_two_corners():
    place = Hex(4, 4)
    for direction in Direction:
        ends = [plane.corners(place)[corner % 6] for corner in (direction, direction + 1)]
        centres = plane.centre(place), plane.centre(place.step(direction))
        assert [a + b for a, b in zip(*ends, strict=True)] == pytest.approx(
            [a + b for a, b in zip(*centres, strict=True)]
        )


def test_a_ring_of_hexes_has_an_outer_and_an_inner_outline():
    assert sorted(map(len, plane.outlines(set(STANDARD.within(Hex(4, 4), 1))))) == [7, 19]


def test_sight_along_an_edge_touches_a_hex_on_each_side():
    assert sight_line(Hex(0, 2), Hex(2, 2)) == ((), (Hex(1, 3),), (Hex(1, 1),))


@given(hexes, hexes)
def test_a_sight_line_is_the_same_from_either_end(one, other):
    there, back = sight_line(one, other), sight_line(other, one)
    assert (there.crossed, there.left, there.right) == (back.crossed, back.right, back.left)


def sight_line(start, end):
    offsets = line_from_origin(Hex(end.row - start.row, end.col - start.col))
    return offsets._make(tuple(start.shifted(*offset) for offset in part) for part in offsets)
