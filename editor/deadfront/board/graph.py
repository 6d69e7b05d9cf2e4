"""The board as a networkx graph. Import it on first use: networkx is slow to load."""

from functools import cache

import networkx as nx

from deadfront.board.hexes import Hex
from deadfront.board.layout import Board


@cache
def graph(board: Board) -> "nx.Graph[Hex]":
    return nx.Graph((place, near) for place in board.hexes for near in board.neighbours[place])
