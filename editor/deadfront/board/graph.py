"""The board as a networkx graph. Import it on first use: networkx is slow to load."""

from collections.abc import Collection, Iterable
from functools import cache

import networkx as nx

from deadfront.board.hexes import Hex
from deadfront.board.layout import Board


@cache
def graph(board: Board) -> "nx.Graph[Hex]":
    return nx.Graph((place, near) for place in board.hexes for near in board.neighbours[place])


def steps_from(
    board: Board, starts: Iterable[Hex], barred: Collection[Hex] = (), limit: int | None = None
) -> dict[Hex, int]:
    """The steps from the nearest start to each hex that can be walked to without entering a barred one."""
    sources = set(starts)
    if not sources:
        return {}
    steps = nx.multi_source_dijkstra_path_length(
        graph(board), sources, cutoff=limit, weight=lambda _, to, __: None if to in barred else 1
    )
    return {place: int(count) for place, count in steps.items()}
