from functools import partial

import pytest

from deadfront.board.hexes import Direction
from deadfront.board.layout import Face
from deadfront.draw.networks import loose_ends, networks
from deadfront.draw.outline import unit_vector
from deadfront.draw.previews import paint_piece, preview_image
from deadfront.pieces.catalogue import PIECES, in_layer
from deadfront.pieces.values import Layer
from support import at, build

COURSES = ("water", "wadi", "ravine", "trench", "runway", "road", "rail")
TILES = [piece for piece in in_layer(Layer.TERRAIN) if piece.edges]


def each_piece(pieces):
    return pytest.mark.parametrize("piece", pieces, ids=lambda piece: piece.id)


@each_piece([piece for piece in TILES if piece.family not in ("lake", "dam", "coast")])
def test_courses_meet_the_catalogues_edges_squarely_and_no_others(piece):
    for turn in range(piece.orientations):
        met = set()
        for shape in networks(piece, turn):
            points = shape.outline.points
            for edge in Direction:
                # Turned so that this edge is to the east.
                seen = [point / unit_vector(60 * edge) for point in points]
                for index, point in enumerate(seen):
                    if abs(point - 50.8) < 0.01:
                        met.add(edge)
                        assert any(
                            abs(near.imag) < 0.01 and near != point
                            for near in seen[max(index - 1, 0) : index + 2]
                        )
        assert met == {edge for network in COURSES for edge in piece.exits(network, turn)}


@each_piece(
    [
        piece
        for piece in TILES
        if piece.family in ("river", "lake", "dam", "coast") and piece.landscape != "winter"
    ]
)
def test_water_reaches_just_the_edges_that_are_wet(piece):
    for turn in range(piece.orientations):
        image = preview_image(partial(paint_piece, piece=piece, orientation=turn + 1), 240)
        wet = set()
        for edge in Direction:
            point = unit_vector(60 * edge) * 96 + 120 + 120j
            colour = image.pixelColor(round(point.real), round(point.imag))
            if colour.blue() > colour.red() + 20:
                wet.add(edge)
        open_water = piece.exits("water", turn) | piece.exits("lake", turn) | piece.exits("sea", turn)
        assert wet - piece.exits("shore", turn) == open_water


@pytest.mark.parametrize(
    ("scenario", "name", "loose"),
    [
        (build(G5="river"), "G5", {Direction.E, Direction.W}),
        (build(F5="lake-outlet:4", G5="river", H5="river:2"), "G5", {Direction.E}),
        (build(A5="river", B5="river"), "A5", set()),
        (build(G3="river:2", face=Face.BEACH), "G3", {Direction.NE}),
        (build(G5="road"), "G5", set()),
    ],
)
def test_a_river_is_loose_where_it_meets_neither_water_nor_the_boards_edge(scenario, name, loose):
    assert loose_ends(scenario, at(name)) == loose


def test_a_loose_end_stops_within_its_hex():
    xs = [
        point.real
        for shape in networks(PIECES["river"], 0, frozenset({Direction.E}))
        for point in shape.outline.points
    ]
    assert min(xs) < -50 < 45 < max(xs) < 50
