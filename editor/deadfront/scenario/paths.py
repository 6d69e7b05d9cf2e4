"""Laying a river, road or railway along a line drawn by hand.

The game has no tile for a sharp turn and few for junctions, so this looks for the course nearest to the line
that real tiles can follow.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from heapq import heappop, heappush
from itertools import combinations, count
from typing import NamedTuple

from deadfront.board.hexes import DIRECTIONS, Direction, Hex
from deadfront.board.layout import Surface
from deadfront.caching import cache_by_identity
from deadfront.scenario import edits
from deadfront.scenario.cells import Cell
from deadfront.scenario.crossings import Exits, approaches, exits_of
from deadfront.scenario.model import Scenario
from deadfront.scenario.path_tiles import NETWORKS, LaidTile, PathKind, lay_through, runs_through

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

    def extended(self, step: _Step, laid: LaidTile) -> "_Course":
        cells = self.cells | {step.place: laid.cell}
        return _Course(cells, step.progress + 1, self.makeshift or laid.makeshift)


_NO_COURSE = _Course({}, 0)


def extend(line: Sequence[Hex], place: Hex) -> list[Hex]:
    """A line with the pointer's next hex. Going back takes hexes off, and a sharp corner is cut."""
    if place in line[-3:]:
        return list(line[: len(line) - line[::-1].index(place)])
    kept = list(line)
    while len(kept) > 1 and kept[-2].distance(place) == 1:
        kept.pop()
    return [*kept, place]


def lay_path(scenario: Scenario, line: Sequence[Hex], way: PathKind) -> Scenario:
    """Each hex of the line is next to the one before. Those off the board or at sea only steer the ends."""
    outside = frozenset(place for place in line if not _is_ground(scenario, place))
    for leg in _legs(scenario, line):
        while leg:  # where nothing fits it breaks off, and starts again beyond
            course = _CourseSearch(_tile_chooser(scenario, way), leg, drawn=outside).course()
            scenario, leg = edits.set_cells(scenario, course.cells), leg[course.length or 1 :]
    return scenario


def gap(scenario: Scenario, line: Sequence[Hex], network: str) -> Hex | None:
    """Where a way that was laid along the line breaks off, if its ends are not joined."""
    import networkx as nx

    def opens(place: Hex, to: Hex) -> bool:
        cell = scenario.at(place)
        free = runs_through(cell, network) or (network == "road" and cell.has("ford"))
        return free or to in map(place.step, exits_of(cell, network))

    board: nx.Graph[Hex] = nx.from_dict_of_lists(dict(scenario.board.neighbours))
    ways = nx.subgraph_view(board, filter_edge=lambda a, b: opens(a, b) and opens(b, a))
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


class _CourseSearch:
    """The cheapest course for one leg, by Dijkstra's search over hexes and the edges they are entered by."""

    def __init__(self, tiles: "_TileChooser", line: Sequence[Hex], drawn: frozenset[Hex]) -> None:
        self.tiles, self.line, self.drawn = tiles, line, drawn

    def course(self) -> _Course:
        """Keeps within a hex of the line, or within two if it would otherwise be unfinished or makeshift."""
        while len(self.line) > 1 and not self._can_end(self.line[-1]):
            self.line = self.line[:-1]
        course = self._search(berth=1)
        wanting = course.makeshift or 0 < course.length < len(self.line)
        return self._search(berth=2) if wanting else course

    def _can_end(self, place: Hex) -> bool:
        return any(self.tiles.end(place, edge, self.drawn) for edge in DIRECTIONS)

    def _search(self, berth: int) -> _Course:
        order, prices = count(), cache(partial(self._prices, berth))
        # Most of what is queued is never reached, so a course is only put together on leaving the queue.
        start = _Step(0, self.line[0], None)
        queue: list[tuple[int, int, _Step | None, Callable[[], _Course]]] = [
            (0, 0, start, lambda: _NO_COURSE)
        ]
        seen = set()
        while queue:
            cost, _, step, build = heappop(queue)
            if step is None:
                return build()
            if step in seen:
                continue
            seen.add(step)
            course = build()
            for price, onward, laid in self._choices(step, prices):
                if onward is None or not (onward in seen or onward.place in course.cells):
                    total = cost + price + _MAKESHIFT * laid.makeshift
                    longer: Callable[[], _Course] = partial(course.extended, step, laid)
                    heappush(queue, (total, next(order), onward, longer))
        return _NO_COURSE

    def _choices(
        self, step: _Step, prices: Callable[[int, Hex], list[tuple[int, int]]]
    ) -> Iterator[tuple[int, _Step | None, LaidTile]]:
        progress, place, entry = step
        if place == self.line[progress] and (laid := self.tiles.end(place, entry, self.drawn)):
            yield _SHORT * (len(self.line) - 1 - progress), None, laid
        drawn = self.drawn if entry is None else frozenset()
        for near, next_entry, laid in self.tiles.onward(place, entry, drawn):
            for reached, price in prices(progress, near):
                yield price, _Step(reached, near, next_entry), laid

    def _prices(self, berth: int, progress: int, place: Hex) -> list[tuple[int, int]]:
        prices = []
        for ahead, mark in enumerate(self.line[progress : progress + 3 + berth]):
            away = place.distance(mark)
            if not away and ahead:
                prices.append((progress + ahead, _MISSED * (ahead - 1)))
            elif 0 < away <= berth and place not in self.line:
                prices.append((progress + ahead, _STRAYED * away + _MISSED * ahead))
        return prices


class _TileChooser:
    """What can be laid on each hex. `drawn`, the line's hexes at sea or off the board, steers a free end."""

    def __init__(self, scenario: Scenario, way: PathKind) -> None:
        self.scenario, self.way = scenario, way
        self.through, self.onward = cache(self._through), cache(self._onward)
        self.approaches = cache(lambda place: approaches(scenario, place, way.network))
        self.joined, self.across, self.end = cache(self._joined), cache(self._across), cache(self._end)

    def _end(self, place: Hex, entry: Direction | None, drawn: frozenset[Hex]) -> LaidTile | None:
        needed = frozenset(() if entry is None else {entry})
        return self.through(place, needed, drawn.intersection(map(place.step, DIRECTIONS)))

    def _onward(
        self, place: Hex, entry: Direction | None, drawn: frozenset[Hex]
    ) -> list[tuple[Hex, Direction, LaidTile]]:
        """Each hex that the way can go on to, the edge that it enters by, and what this hex then holds."""
        return [
            (near, edge.opposite, laid)
            for edge in DIRECTIONS
            if edge != entry
            and _is_ground(self.scenario, near := place.step(edge))
            and (laid := self.through(place, frozenset({edge} if entry is None else {edge, entry}), drawn))
        ]

    def _through(self, place: Hex, needed: Exits, drawn: frozenset[Hex]) -> LaidTile | None:
        cell, network = self.scenario.at(place), self.way.network
        across = self.across(place)
        # A bridge is turned to meet its new road; anything else that already serves is left alone.
        serving = self.joined(place) if "water" in across else exits_of(cell, network)
        if needed and needed <= serving and (len(needed) > 1 or self.joined(place) - needed):
            return LaidTile(cell)
        for exits in self._completions(place, needed | self.joined(place), drawn):
            if laid := lay_through(cell, self.way, exits, self.scenario.face, **across):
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
        cell, arriving = scenario.at(place), self.approaches(place)
        if network != "water" and exits_of(cell, "water"):
            return exits_of(cell, network) & arriving

        def leads_on(edge: Direction) -> bool:
            near = place.step(edge)
            return edge in arriving or not _is_ground(scenario, near) or scenario.at(near).has("town", "lake")

        return frozenset(filter(leads_on, exits_of(cell, network)))

    def _completions(self, place: Hex, exits: Exits, drawn: frozenset[Hex]) -> list[Exits]:
        """A tile has two ends: a free one meets a loose end, leaves the board or runs straight on."""
        if len(exits) > 1:
            return [exits]
        arriving = self.approaches(place)

        def fault(pair: Exits) -> tuple[int, int, bool, bool]:
            beyond = [near for near in map(place.step, pair) if not _is_ground(self.scenario, near)]
            bent = min(pair).opposite not in pair
            return -len(pair & arriving), abs(len(beyond) - 1), drawn.isdisjoint(beyond), bent

        pairs = (frozenset(pair) for pair in combinations(DIRECTIONS, 2) if exits <= set(pair))
        return sorted(pairs, key=fault)


_tile_chooser = cache_by_identity(_TileChooser)  # the whole line is laid afresh at each step of a drag
