"""Where a unit can go. Each search fills `game.routes`, whose first entry is staying put."""

from deadfront.playtest.engine.board import is_free
from deadfront.playtest.engine.names import ANY_NUMBER, NONE, Arm, Card, Ground
from deadfront.playtest.engine.state import Game, Route, Unit

_BEACH_PACE = 2


def start_routes(game: Game, place: int, left: int) -> None:
    game.route_count = 0
    add_route(game, place, NONE, 0, left)


def route_to(game: Game, place: int) -> int:
    index = game.route_to[place]
    return index if index < game.route_count and game.routes[index].hex == place else NONE


def add_route(game: Game, place: int, previous: int, spent: int, left: int) -> None:
    route = game.routes[game.route_count]
    route.hex, route.previous, route.spent, route.left, route.paved = place, previous, spent, left, False
    game.route_to[place] = game.route_count
    game.route_count += 1


def lay_trail(game: Game, end: int) -> None:
    """Links the steps of a route forward, from the first route to this one."""
    game.routes[end].next = NONE
    while end != 0:
        game.routes[game.routes[end].previous].next = end
        end = game.routes[end].previous


def step_cost(game: Game, arm: int, place: int, direction: int) -> int:
    """0 if terrain bars the step."""
    cost = game.terrain[place].cost[arm][direction]
    if cost and arm != Arm.INFANTRY and game.cells[game.terrain[place].near[direction]].cave:
        return 0
    return cost


def must_stop(game: Game, unit: Unit, place: int) -> bool:
    return game.terrain[place].stops[unit.arm] or game.cells[place].wire or game.cells[place].mined


def find_open_routes(game: Game, start: int, steps: int) -> None:
    """The routes of the undead, which go around units and through any terrain. The shortest come first."""
    start_routes(game, start, 0)
    index = 0
    while index < game.route_count and game.routes[index].spent < steps:
        route = game.routes[index]
        for direction in range(6):
            near = game.terrain[route.hex].near[direction]
            if is_free(game, near) and route_to(game, near) == NONE:
                add_route(game, near, index, route.spent + 1, 0)
        index += 1


def find_routes(game: Game, unit: Unit) -> None:
    """The routes of a living unit at its present pace."""
    here = game.terrain[unit.hex]
    pace = unit.pace
    if unit.order != Card.BEHIND_ENEMY_LINES:
        if here.ground == Ground.OCEAN or here.ground == Ground.HEDGEROW or here.ground == Ground.MARSH:
            pace = min(pace, 1)
        elif here.ground == Ground.BEACH:
            pace = min(pace, _BEACH_PACE)
    start_routes(game, unit.hex, pace)
    if pace == 0:
        return
    game.routes[0].paved = here.road
    for spent in range(pace + here.road):
        for index in range(game.route_count):
            route = game.routes[index]
            if route.spent == spent and (route.left > 0 or route.paved):
                _branch_out(game, unit, index)
    if unit.japanese and game.cells[unit.hex].cave:
        _add_tunnels(game)


def _branch_out(game: Game, unit: Unit, index: int) -> None:
    route = game.routes[index]
    here = game.terrain[route.hex]
    for direction in range(6):
        cost, near = step_cost(game, unit.arm, route.hex, direction), here.near[direction]
        if cost == 0 or game.cells[near].unit != NONE:
            continue
        paved = route.paved and game.terrain[near].road
        known, spent = route_to(game, near), route.spent + cost
        left = route.left - cost
        if left + paved < 0 or (known != NONE and _is_as_good(game.routes[known], spent, left + paved)):
            continue
        if unit.order != Card.BEHIND_ENEMY_LINES:
            allowed = _pace_left_on(game, unit, near, index == 0, spent)
            if allowed < 0:
                continue
            left, paved = min(left, allowed), paved and allowed > 0
        if known == NONE:
            add_route(game, near, index, spent, left)
            game.routes[game.route_count - 1].paved = paved != 0
        elif not _is_as_good(game.routes[known], spent, left + paved):
            better = game.routes[known]
            better.previous, better.spent, better.left, better.paved = index, spent, left, paved != 0


def _is_as_good(known: Route, spent: int, left: int) -> bool:
    return known.spent < spent or (known.spent == spent and known.left + known.paved >= left)


def _pace_left_on(game: Game, unit: Unit, place: int, first_step: bool, spent: int) -> int:
    """The most that terrain lets a unit go on from a hex that it enters; below 0 if it may not enter now."""
    ground = game.terrain[place].ground
    if ground == Ground.HEDGEROW or ground == Ground.OCEAN:
        return 0 if first_step else -1
    most = _BEACH_PACE - spent if ground == Ground.BEACH else ANY_NUMBER
    return min(most, 0) if must_stop(game, unit, place) else most


def _add_tunnels(game: Game) -> None:
    for place in range(game.hex_count):
        if game.cells[place].cave and is_free(game, place):
            if route_to(game, place) == NONE:
                add_route(game, place, 0, 1, 0)
            route = game.routes[route_to(game, place)]
            route.previous, route.spent = 0, 1


def forbids_battle(game: Game, unit: Unit, place: int, adjacent: bool) -> bool:
    """Whether terrain keeps a unit that moves to this hex from battling. It started `adjacent`, or not."""
    there = game.terrain[place]
    if unit.battles_on_entry:
        return False
    if unit.arm == Arm.ARMOR and game.terrain[unit.hex].ground == Ground.MARSH:
        return True
    return there.no_battle_on_entry[unit.arm] or (there.ground == Ground.JUNGLE and not adjacent)


def range_after(game: Game, unit: Unit, route: Route) -> int:
    """How far a unit may attack once it has taken a route; 0 if it may not."""
    if unit.order == Card.ON_THE_MOVE or unit.has_battled or game.terrain[route.hex].water:
        return 0
    if route.spent == 0:
        return unit.range
    if unit.battle_pace == 0 or forbids_battle(game, unit, route.hex, route.previous == 0):
        return 0
    if route.spent <= unit.battle_pace + route.paved:
        return unit.range
    return 1 if unit.japanese and route.spent <= 2 else 0


def may_exit(game: Game, unit: Unit, route: Route) -> bool:
    return game.terrain[route.hex].exit[unit.side] and route.left > 0 and not unit.cannot_exit
