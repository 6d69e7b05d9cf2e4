"""Ways to tell whether rivers, roads and railways join up."""

from deadfront.scenario.crossings import exits_of


def joins(scenario, network):
    """The pairs of hexes between which a network runs."""
    return {
        frozenset((place, place.step(edge)))
        for place, cell in scenario.cells.items()
        for edge in exits_of(cell, network)
        if edge.opposite in exits_of(scenario.at(place.step(edge)), network)
    }


def connected(scenario, network, *names):
    first, *others = map(scenario.board.find, names)
    pairs, reached = joins(scenario, network), {first}
    while more := {place for pair in pairs if pair & reached for place in pair} - reached:
        reached |= more
    return reached.issuperset(others)
