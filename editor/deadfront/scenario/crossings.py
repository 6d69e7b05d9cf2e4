"""Which way a bridge, a ford or a train lies to suit the river, road or railway on its hex."""

from collections.abc import Collection
from functools import partial

from deadfront.board.hexes import Direction, Hex
from deadfront.pieces.values import Piece
from deadfront.scenario.cells import Cell
from deadfront.scenario.model import Scenario

Exits = frozenset[Direction]


def exits_of(cell: Cell, network: str) -> Exits:
    """The edges by which a network leaves a hex, over a bridge too."""
    bridge = cell.structure
    if bridge and bridge.kind.family == "bridge" and network in ("road", "rail"):
        return bridge.kind.exits("span" if network == "road" else network, bridge.turn)
    return cell.terrain.kind.exits(network, cell.terrain.turn) if cell.terrain else frozenset()


def approaches(scenario: Scenario, place: Hex, network: str) -> Exits:
    """The edges at which a network arrives from the hexes around."""
    return frozenset(
        edge for edge in Direction if edge.opposite in exits_of(scenario.at(place.step(edge)), network)
    )


def on_both_banks(water: Exits, ends: Collection[Direction]) -> bool:
    def bank(end: Direction) -> int:
        return sum(edge < end for edge in water) % max(len(water), 1)

    return water.isdisjoint(ends) and len({bank(end) for end in ends}) > 1


def _slant(degrees: int, edges: Exits) -> int:
    """How far an axis is from running along the edges."""
    return sum(min(angle := (degrees - 60 * edge) % 180, 180 - angle) for edge in edges)


def bridge_turn(bridge: Piece, water: Exits, ways: Exits) -> int:
    """Across the water, meeting as many of the ways as it can, and squarely."""

    def fault(turn: int) -> tuple[bool, int, int, int]:
        ends = bridge.exits("span", turn) | bridge.exits("rail", turn)
        axis = bridge.axes[turn]
        crooked = _slant(axis, ways) if len(ways) > 1 else 0
        one_bank = bool(water) and not on_both_banks(water, ends - water)
        return one_bank, len(ways - ends), crooked, -_slant(axis, water)

    return min(range(bridge.orientations), key=fault)


def best_turn(scenario: Scenario, place: Hex, piece: Piece) -> int:
    """The turn in which a piece best meets what is on its hex and around it."""
    ground = Cell(scenario.at(place).terrain)
    turns = range(piece.orientations)
    if piece.family == "bridge":
        ways = approaches(scenario, place, "rail" if "rail" in piece.edges else "road")
        return bridge_turn(piece, exits_of(ground, "water"), ways)
    if piece.family == "barrier":
        return max(turns, key=lambda turn: _slant(piece.axes[turn], exits_of(ground, "road")))
    # A ford or a train follows the tile under it; a tile joins its neighbours.
    wanted = partial(approaches, scenario, place) if piece.layer == "terrain" else partial(exits_of, ground)
    return max(turns, key=lambda turn: sum(len(piece.exits(net, turn) & wanted(net)) for net in piece.edges))
