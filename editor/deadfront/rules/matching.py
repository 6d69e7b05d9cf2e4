"""The largest matching, which the controller, handler and sector rules all come down to."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Slot = TypeVar("Slot")


def match(wishes: Mapping[Item, Sequence[Slot]]) -> dict[Item, Slot]:
    """Gives as many items as possible one of their wishes, and no slot twice."""
    # First come, first served nearly always leaves nothing to gain, and networkx is slow to load.
    served: dict[Item, Slot] = {}
    for item, wished in wishes.items():
        if free := [slot for slot in wished if slot not in served.values()]:
            served[item] = free[0]
    places = list(dict.fromkeys(place for wished in wishes.values() for place in wished))
    if len(served) in (sum(map(bool, wishes.values())), len(places)):
        return served
    import networkx as nx

    # Numbered nodes, because the result follows the order of a set, and only numbers hash alike every run.
    nodes = {place: len(wishes) + number for number, place in enumerate(places)}
    graph: nx.Graph[int] = nx.empty_graph(len(wishes))
    graph.add_edges_from(
        (number, nodes[place]) for number, wished in enumerate(wishes.values()) for place in wished
    )
    pairs = nx.bipartite.hopcroft_karp_matching(graph, range(len(wishes)))
    return {
        item: places[pairs[number] - len(wishes)] for number, item in enumerate(wishes) if number in pairs
    }
