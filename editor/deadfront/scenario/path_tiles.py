"""The real tiles that carry a river, road or railway through one hex."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from deadfront.board.hexes import Direction
from deadfront.board.layout import Face
from deadfront.pieces.catalogue import PIECES, in_layer
from deadfront.pieces.values import Layer, Piece
from deadfront.scenario import turning
from deadfront.scenario.cells import Cell, Tile
from deadfront.scenario.crossings import Exits, bridge_turn, exits_of, on_both_banks
from deadfront.scenario.transforms import counterpart

NETWORKS = ("water", "road", "rail", "wadi", "ravine", "runway")
_BRIDGES = {"road": "bridge", "rail": "railway-bridge"}
_ROADS_RUN_THROUGH = ("town", "landmark")


class PathKind(NamedTuple):
    """What is being laid, and in which landscape's tiles."""

    network: str
    landscape: str | None


class LaidTile(NamedTuple):
    cell: Cell
    makeshift: bool = False  # it took a tile of another landscape


def path_kind(piece: Piece) -> PathKind | None:
    """What a plain tile of a network is part of; None for any other piece."""
    if piece.layer is not Layer.TERRAIN or len(piece.edges) != 1:
        return None
    (network,) = piece.edges
    leads_through = network in NETWORKS and len(piece.exits(network, 0)) > 1
    return PathKind(network, piece.landscape) if leads_through else None


@cache
def _tiles() -> dict[frozenset[tuple[str, Direction]], list[tuple[Piece, int]]]:
    """By their exits, in the catalogue's order, which has the plain ones first."""
    tiles: dict[frozenset[tuple[str, Direction]], list[tuple[Piece, int]]] = {}
    for piece in in_layer(Layer.TERRAIN):
        for turn in range(piece.orientations if piece.edges else 0):
            tiles.setdefault(turning.pose(piece.id, turn).exits, []).append((piece, turn))
    return tiles


@cache
def _made_in(way: PathKind) -> str | None:
    """The way's landscape if the game has such tiles for it, and otherwise the countryside."""
    return way.landscape if way in map(path_kind, PIECES.values()) else Face.COUNTRYSIDE


def runs_through(cell: Cell, network: str) -> bool:
    """Whether the hex needs no tile of the way's own, as a town needs no road."""
    return network == "road" and cell.terrain is not None and cell.terrain.kind.family in _ROADS_RUN_THROUGH


@lru_cache(maxsize=4096)  # a search tries the same few turns on hex after hex
def lay_through(cell: Cell, way: PathKind, exits: Exits, face: Face, **across: Exits) -> LaidTile | None:
    """The hex with the way leaving it by just those edges; None if no piece does that.

    `across` has the exits of any other networks that cross the hex.
    """
    network = way.network
    if exits == exits_of(cell, network) or runs_through(cell, network):
        return LaidTile(cell)
    if network in _BRIDGES and "water" in across:
        taken = len(across) > 1  # one hex has room for one bridge
        return None if taken else _bridged(LaidTile(cell), network, exits, face)
    if network == "water" and (carried := [other for other in across if other in _BRIDGES]):
        river = _tiled(cell, way, {network: exits})
        return river and _bridged(river, carried[0], across[carried[0]], face) if len(carried) == 1 else None
    crossing = {other: across[other] for other in across if {other, network} == set(_BRIDGES)}
    return _tiled(cell, way, {network: exits, **crossing})


def _tiled(cell: Cell, way: PathKind, exits: dict[str, Exits]) -> LaidTile | None:
    choices = _tiles().get(frozenset((network, edge) for network in exits for edge in exits[network]))
    if not choices:
        return None
    old = cell.terrain
    extended = old if old and way.network in old.kind.edges else None
    landscape = _made_in(PathKind(way.network, extended.kind.landscape) if extended else way)
    on_hill = old is not None and "hill" in old.piece

    def fault(choice: tuple[Piece, int]) -> tuple[bool, bool, bool]:
        piece = choice[0]
        return piece.landscape != landscape, ("hill" in piece.id) != on_hill, piece.landscape == Face.WINTER

    piece, turn = min(choices, key=fault)
    tile = turning.with_orientation(extended, piece, turn) if extended else Tile(piece.id, turn + 1)
    return LaidTile(replace(cell, terrain=tile), piece.landscape != landscape)


def _bridged(river: LaidTile, network: str, ends: Exits, face: Face) -> LaidTile | None:
    cell, old = river.cell, river.cell.structure
    water = exits_of(cell, "water")
    if not on_both_banks(water, ends):
        return None
    if old and old.kind.family == "ford" and network == "road":
        return river
    span = "span" if network == "road" else network
    kept = old if old and old.kind.family == "bridge" and span in old.kind.edges else None
    piece = kept.kind if kept else counterpart(PIECES[_BRIDGES[network]], face)
    turn = bridge_turn(piece, water, ends)
    if not ends <= piece.exits(span, turn):
        return None
    bridge = turning.with_orientation(kept, piece, turn) if kept else Tile(piece.id, turn + 1)
    return river._replace(cell=replace(cell, structure=bridge))
