"""Where a unit can go. Each search fills the list of routes that it is given."""

from deadfront.engine.board import is_free
from deadfront.engine.names import ANY_NUMBER, NONE, Arm, CardKind, TerrainKind
from deadfront.engine.position import UnitState
from deadfront.engine.state import Route, RouteList, View

_BEACH_PACE = 2


def start_routes(routes: RouteList, place: int, left: int) -> None:
    routes.count = 0
    add_route(routes, place, NONE, 0, left)


def route_to(routes: RouteList, place: int) -> int:
    index = routes.by_hex[place]
    return index if index < routes.count and routes.found[index].hex == place else NONE


def add_route(routes: RouteList, place: int, previous: int, spent: int, left: int) -> None:
    route = routes.found[routes.count]
    route.hex, route.previous, route.spent, route.left, route.paved = place, previous, spent, left, False
    routes.by_hex[place] = routes.count
    routes.count += 1


def next_step(routes: RouteList, index: int, end: int) -> int:
    """The route that follows this one on the way to `end`."""
    while routes.found[end].previous != index:
        end = routes.found[end].previous
    return end


def step_cost(game: View, arm: int, place: int, direction: int) -> int:
    """0 if terrain bars the step."""
    cost = game.terrain[place].cost[arm][direction]
    if cost and arm != Arm.INFANTRY and game.cells[game.terrain[place].near[direction]].cave:
        return 0
    return cost


def must_stop(game: View, unit: UnitState, place: int) -> bool:
    return game.terrain[place].stops[unit.arm] or game.cells[place].wire or game.cells[place].mined


def find_open_routes(game: View, start: int, steps: int, routes: RouteList) -> None:
    """The routes of the undead, which go around units and through any terrain. The shortest come first."""
    start_routes(routes, start, 0)
    index = 0
    while index < routes.count and routes.found[index].spent < steps:
        extend_open_route(game, index, routes)
        index += 1


def extend_open_route(game: View, index: int, routes: RouteList) -> bool:
    """Whether a unit stands next to its end."""
    route, touches = routes.found[index], False
    for near in game.terrain[route.hex].near:
        if near != NONE and game.cells[near].unit != NONE:
            touches = True
        elif near != NONE and route_to(routes, near) == NONE:
            add_route(routes, near, index, route.spent + 1, 0)
    return touches


def find_routes(game: View, unit: UnitState, routes: RouteList) -> None:
    """The routes of a living unit at its present pace."""
    here = game.terrain[unit.hex]
    pace = unit.pace
    if unit.order != CardKind.BEHIND_ENEMY_LINES:
        if here.ground in (TerrainKind.OCEAN, TerrainKind.HEDGEROW, TerrainKind.MARSH):
            pace = min(pace, 1)
        elif here.ground == TerrainKind.BEACH:
            pace = min(pace, _BEACH_PACE)
    start_routes(routes, unit.hex, pace)
    if pace == 0:
        return
    routes.found[0].paved = here.road
    for spent in range(pace + here.road):
        for index in range(routes.count):
            route = routes.found[index]
            if route.spent == spent and (route.left > 0 or route.paved):
                _branch_out(game, unit, index, routes)
    if unit.japanese and game.cells[unit.hex].cave:
        _add_tunnels(game, routes)


def _branch_out(game: View, unit: UnitState, index: int, routes: RouteList) -> None:
    route = routes.found[index]
    for direction, near in enumerate(game.terrain[route.hex].near):
        cost = step_cost(game, unit.arm, route.hex, direction)
        if cost == 0 or game.cells[near].unit != NONE:
            continue
        paved = route.paved and game.terrain[near].road
        known, spent = route_to(routes, near), route.spent + cost
        left = route.left - cost
        if left + paved < 0 or (known != NONE and _is_as_good(routes.found[known], spent, left + paved)):
            continue
        if unit.order != CardKind.BEHIND_ENEMY_LINES:
            allowed = _pace_left_on(game, unit, near, index == 0, spent)
            if allowed < 0:
                continue
            left, paved = min(left, allowed), paved and allowed > 0
        if known == NONE:
            add_route(routes, near, index, spent, left)
            routes.found[routes.count - 1].paved = paved != 0
        elif not _is_as_good(routes.found[known], spent, left + paved):
            better = routes.found[known]
            better.previous, better.spent, better.left, better.paved = index, spent, left, paved != 0


def _is_as_good(known: Route, spent: int, left: int) -> bool:
    return known.spent < spent or (known.spent == spent and known.left + known.paved >= left)


def _pace_left_on(game: View, unit: UnitState, place: int, first_step: bool, spent: int) -> int:
    """The most that terrain lets a unit go on from a hex that it enters; below 0 if it may not enter now."""
    ground = game.terrain[place].ground
    if ground == TerrainKind.HEDGEROW or ground == TerrainKind.OCEAN:
        return 0 if first_step else -1
    most = _BEACH_PACE - spent if ground == TerrainKind.BEACH else ANY_NUMBER
    return min(most, 0) if must_stop(game, unit, place) else most


def _add_tunnels(game: View, routes: RouteList) -> None:
    for place in range(game.hex_count):
        if game.cells[place].cave and is_free(game, place):
            if route_to(routes, place) == NONE:
                add_route(routes, place, 0, 1, 0)
            route = routes.found[route_to(routes, place)]
            route.previous, route.spent = 0, 1


def forbids_battle(game: View, unit: UnitState, place: int, adjacent: bool) -> bool:
    """Whether terrain keeps a unit that moves to this hex from battling. It started `adjacent`, or not."""
    there = game.terrain[place]
    if unit.battles_on_entry:
        return False
    if unit.arm == Arm.ARMOR and game.terrain[unit.hex].ground == TerrainKind.MARSH:
        return True
    return there.no_battle_on_entry[unit.arm] or (there.ground == TerrainKind.JUNGLE and not adjacent)


def range_after(game: View, unit: UnitState, route: Route) -> int:
    """How far a unit may attack once it has taken a route; 0 if it may not."""
    if unit.order == CardKind.ON_THE_MOVE or unit.has_battled or game.terrain[route.hex].water:
        return 0
    if route.spent == 0:
        return unit.range
    if unit.battle_pace == 0 or forbids_battle(game, unit, route.hex, route.previous == 0):
        return 0
    if route.spent <= unit.battle_pace + route.paved:
        return unit.range
    return 1 if unit.japanese and route.spent <= 2 else 0


def may_exit(game: View, unit: UnitState, route: Route) -> bool:
    return game.terrain[route.hex].exit[unit.side] and route.left > 0 and not unit.cannot_exit
