"""Laying a river, road or railway along a line drawn by hand.

The game has no tile for a sharp turn and few for junctions, so this looks for the course nearest to the line
that real tiles can follow.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from heapq import heappop, heappush
from itertools import combinations, count
from typing import NamedTuple

from deadfront.board.hexes import Direction, Hex
from deadfront.board.layout import Surface
from deadfront.scenario import edits
from deadfront.scenario.cells import Cell
from deadfront.scenario.crossings import Exits, approaches, exits_of
from deadfront.scenario.model import Scenario
from deadfront.scenario.path_tiles import NETWORKS, Laid, Way, lay_through, runs_through

# What the course pays for missing a hex of the line, each hex of distance from it, taking a tile of the
# wrong landscape, and each hex by which it stops short, which is worse than any way round.
_MISSED, _STRAYED, _MAKESHIFT, _SHORT = 2, 3, 24, 1000


class _Step(NamedTuple):
    progress: int  # the hex of the line that this one is on or beside
    place: Hex
    entry: Direction | None


class _Course(NamedTuple):
    cells: dict[Hex, Cell]
    length: int  # how many hexes of the line it covers
    makeshift: bool = False


def extend(line: Sequence[Hex], place: Hex) -> list[Hex]:
    """A line with the pointer's next hex. Going back takes hexes off, and a sharp corner is cut."""
    if place in line[-3:]:
        return list(line[: len(line) - line[::-1].index(place)])
    kept = list(line)
    while len(kept) > 1 and kept[-2].distance(place) == 1:
        kept.pop()
    return [*kept, place]


def lay_path(scenario: Scenario, line: Sequence[Hex], way: Way) -> Scenario:
    """Each hex of the line is next to the one before. Those off the board or at sea only steer the ends."""
    for leg in _legs(scenario, line):
        while leg:  # where nothing fits it breaks off, and starts again beyond
            course = _Survey(scenario, way, leg, drawn=frozenset(line)).course()
            scenario, leg = edits.set_cells(scenario, course.cells), leg[course.length or 1 :]
    return scenario


def gap(scenario: Scenario, line: Sequence[Hex], network: str) -> Hex | None:
    """Where a way that was laid along the line breaks off, if its ends are not joined."""
    import networkx as nx

    from deadfront.board.graph import graph

    def opens(place: Hex, to: Hex) -> bool:
        cell = scenario.at(place)
        free = runs_through(cell, network) or (network == "road" and cell.has("ford"))
        return free or to in map(place.step, exits_of(cell, network))

    ways = nx.subgraph_view(graph(scenario.board), filter_edge=lambda a, b: opens(a, b) and opens(b, a))
    for leg in _legs(scenario, line):
        reached = nx.node_connected_component(ways, leg[0])
        if leg[-1] not in reached:
            return next(place for place in reversed(leg) if place in reached)
    return None


def _is_ground(scenario: Scenario, place: Hex) -> bool:
    return place in scenario.board and scenario.board.surface(place, scenario.face) is not Surface.OCEAN


def _legs(scenario: Scenario, line: Sequence[Hex]) -> Iterator[list[Hex]]:
    """Stretches on dry ground that do not cross themselves, so that each can meet those laid before."""
    leg: list[Hex] = []
    for place in line:
        if not _is_ground(scenario, place):
            yield from [leg] if leg else []
            leg = []
        elif place in leg:
            yield leg
            leg = [leg[-1], place]
        else:
            leg.append(place)
    yield from [leg] if leg else []


class _Survey:
    """The cheapest course for one leg, by Dijkstra's search over hexes and the edges they are entered by."""

    def __init__(self, scenario: Scenario, way: Way, line: Sequence[Hex], drawn: frozenset[Hex]) -> None:
        self.scenario, self.way, self.line, self.drawn = scenario, way, line, drawn
        self.through = cache(self._through)
        self.joined = cache(self._joined)
        self.across = cache(self._across)

    def course(self) -> _Course:
        """Keeps within a hex of the line, or within two if it would otherwise be unfinished or makeshift."""
        while len(self.line) > 1 and not self._can_end(self.line[-1]):
            self.line = self.line[:-1]
        course = self._search(berth=1)
        wanting = course.makeshift or 0 < course.length < len(self.line)
        return self._search(berth=2) if wanting else course

    def _can_end(self, place: Hex) -> bool:
        return any(self.through(place, frozenset({edge})) for edge in Direction)

    def _search(self, berth: int) -> _Course:
        order = count()
        start = _Step(0, self.line[0], None)
        queue: list[tuple[int, int, _Step | None, _Course]] = [(0, next(order), start, _Course({}, 0))]
        seen = set()
        while queue:
            cost, _, step, course = heappop(queue)
            if step is None:
                return course
            if step in seen:
                continue
            seen.add(step)
            for price, onward, laid in self._choices(step, berth):
                if onward is None or onward.place not in course.cells:
                    total = cost + price + _MAKESHIFT * laid.makeshift
                    longer = _Course(
                        course.cells | {step.place: laid.cell},
                        step.progress + 1,
                        course.makeshift or laid.makeshift,
                    )
                    heappush(queue, (total, next(order), onward, longer))
        return _Course({}, 0)

    def _choices(self, step: _Step, berth: int) -> Iterator[tuple[int, _Step | None, Laid]]:
        entries = frozenset() if step.entry is None else frozenset({step.entry})
        if step.place == self.line[step.progress] and (laid := self.through(step.place, entries)):
            yield _SHORT * (len(self.line) - 1 - step.progress), None, laid
        for edge in Direction:
            near = step.place.step(edge)
            if edge == step.entry or not _is_ground(self.scenario, near):
                continue
            prices = list(self._prices(step.progress, near, berth))
            if prices and (laid := self.through(step.place, entries | {edge})):
                for progress, price in prices:
                    yield price, _Step(progress, near, edge.opposite), laid

    def _prices(self, progress: int, place: Hex, berth: int) -> Iterator[tuple[int, int]]:
        for ahead, mark in enumerate(self.line[progress : progress + 3 + berth]):
            away = place.distance(mark)
            if not away and ahead:
                yield progress + ahead, _MISSED * (ahead - 1)
            elif 0 < away <= berth and place not in self.line:
                yield progress + ahead, _STRAYED * away + _MISSED * ahead

    def _through(self, place: Hex, needed: Exits) -> Laid | None:
        cell, network = self.scenario.at(place), self.way.network
        across = self.across(place)
        # A bridge is turned to meet its new road; anything else that already serves is left alone.
        serving = self.joined(place) if "water" in across else exits_of(cell, network)
        if needed and needed <= serving and (len(needed) > 1 or self.joined(place) - needed):
            return Laid(cell)
        for exits in self._completions(place, needed | self.joined(place)):
            if laid := lay_through(cell, self.way, exits, across, self.scenario.face):
                return laid
        return None

    def _across(self, place: Hex) -> dict[str, Exits]:
        """The exits of the other networks on a hex."""
        others = (other for other in NETWORKS if other != self.way.network)
        return {other: exits for other in others if (exits := self._carried(place, other))}

    def _carried(self, place: Hex, network: str) -> Exits:
        """A bridge may reach four edges, of which only those in use count."""
        cell = self.scenario.at(place)
        exits = exits_of(cell, network)
        if exits == exits_of(Cell(cell.terrain), network):
            return exits
        used = exits & approaches(self.scenario, place, network)
        return exits if len(used) == 1 else used

    def _joined(self, place: Hex) -> Exits:
        """The exits already here that lead somewhere. A loose end may be bent to meet the new line."""
        scenario, network = self.scenario, self.way.network
        cell, arriving = scenario.at(place), approaches(scenario, place, network)
        if network != "water" and exits_of(cell, "water"):
            return exits_of(cell, network) & arriving

        def leads_on(edge: Direction) -> bool:
            near = place.step(edge)
            return edge in arriving or not _is_ground(scenario, near) or scenario.at(near).has("town", "lake")

        return frozenset(filter(leads_on, exits_of(cell, network)))

    def _completions(self, place: Hex, exits: Exits) -> list[Exits]:
        """A tile has two ends: a free one meets a loose end, leaves the board or runs straight on."""
        if len(exits) > 1:
            return [exits]
        arriving = approaches(self.scenario, place, self.way.network)

        def fault(pair: Exits) -> tuple[int, int, bool, bool]:
            beyond = [near for near in map(place.step, pair) if not _is_ground(self.scenario, near)]
            bent = min(pair).opposite not in pair
            return -len(pair & arriving), abs(len(beyond) - 1), self.drawn.isdisjoint(beyond), bent

        pairs = (frozenset(pair) for pair in combinations(Direction, 2) if exits <= set(pair))
        return sorted(pairs, key=fault)
