"""The largest matching, which the controller, handler and sector rules all come down to."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Slot = TypeVar("Slot")


def match(wishes: Mapping[Item, Sequence[Slot]]) -> dict[Item, Slot]:
    """Gives as many items as possible one of their wishes, and no slot twice."""
    if not wishes:
        return {}
    import networkx as nx

    # Numbered nodes, because the result follows the order of a set, and only numbers hash alike every run.
    places = list(dict.fromkeys(place for wished in wishes.values() for place in wished))
    nodes = {place: len(wishes) + number for number, place in enumerate(places)}
    graph: nx.Graph[int] = nx.empty_graph(len(wishes))
    graph.add_edges_from(
        (number, nodes[place]) for number, wished in enumerate(wishes.values()) for place in wished
    )
    pairs = nx.bipartite.hopcroft_karp_matching(graph, range(len(wishes)))
    return {
        item: places[pairs[number] - len(wishes)] for number, item in enumerate(wishes) if number in pairs
    }
