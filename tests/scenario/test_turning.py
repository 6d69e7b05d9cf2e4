import pytest

from deadfront.board.hexes import Direction, Hex
from deadfront.pieces.catalogue import PIECES
from deadfront.scenario.cells import Tile
from deadfront.scenario.turning import HALF_TURN, LEFT_RIGHT, Symmetry, transformed, turned

TILES = [
    Tile(piece.id, turn + 1)
    for piece in PIECES.values()
    if piece.orientations > 1
    for turn in range(piece.orientations)
]
SYMMETRIES = [Symmetry(steps, reflected) for steps in range(6) for reflected in (False, True)]


def exits(tile):
    return {(network, edge) for network in tile.kind.edges for edge in tile.kind.exits(network, tile.turn)}


@pytest.mark.parametrize("step", [1, -1])
def test_six_turns_restore_a_tile_and_show_every_way_it_can_lie(step):
    for tile in TILES:
        seen = [tile]
        for _ in range(6):
            seen.append(turned(seen[-1], step))
        assert seen[-1] == tile
        assert len(set(seen)) == tile.kind.orientations


def test_a_turn_is_a_sixth_counter_clockwise_for_all_but_road_bridges():
    for tile in TILES:
        if "span" not in tile.kind.edges:
            assert exits(turned(tile, 1)) == {(net, edge.turned(1)) for net, edge in exits(tile)}, tile


@pytest.mark.parametrize("symmetry", SYMMETRIES, ids=str)
def test_every_tile_has_an_image_with_the_right_exits(symmetry):
    for tile in TILES:
        wanted = {(network, symmetry.direction(edge)) for network, edge in exits(tile)}
        assert exits(transformed(tile, symmetry)) == wanted, tile


@pytest.mark.parametrize("symmetry", SYMMETRIES, ids=str)
def test_hexes_move_as_directions_do(symmetry):
    pivot = Hex(3, 5)
    for first in Direction:
        for second in Direction:
            image = pivot.step(symmetry.direction(first)).step(symmetry.direction(second))
            assert symmetry.about(pivot, pivot.step(first).step(second)) == image


def test_sandbags_turn_round_with_the_board_but_not_in_a_mirror():
    sandbags = Tile("sandbags", 1, behaviour="sea-wall")
    assert transformed(sandbags, HALF_TURN) == Tile("sandbags", 2, behaviour="sea-wall")
    assert transformed(sandbags, LEFT_RIGHT) == sandbags


def test_an_unknown_tile_stays_as_it_was_read():
    tile = Tile("m44:volcano", 4)
    assert turned(tile, 1) == transformed(tile, LEFT_RIGHT) == tile
