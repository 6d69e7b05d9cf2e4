"""Whom the undead go for. Each search lists all who tie, for chance to pick among."""

from deadfront.engine.board import is_alive, is_hostile, unit_beside
from deadfront.engine.firepower import battle_dice
from deadfront.engine.names import NONE
from deadfront.engine.position import IndexList, UnitState, append, contains, sort
from deadfront.engine.routes import extend_open_route, route_to, start_routes
from deadfront.engine.state import RouteList, View


def is_prey(hunter: UnitState, unit: UnitState) -> bool:
    return is_alive(unit) and is_hostile(hunter, unit.side)


def _rank(game: View, hunter: UnitState, unit: UnitState, steps: int, fewest: int, prey: IndexList) -> int:
    """Keeps the closest, then the original enemy, then the weaker. Returns the fewest steps so far."""
    best = game.units[prey.items[0] if prey.count else unit.id]
    rank = (steps, unit.side == hunter.side, unit.figures)
    best_rank = (fewest if prey.count else steps, best.side == hunter.side, best.figures)
    if rank > best_rank:
        return fewest
    if rank < best_rank:
        prey.count = 0
    append(prey, unit.id)
    return steps


def list_closest_prey(game: View, hunter: UnitState, routes: RouteList, prey: IndexList) -> None:
    """By the walk around units, which is left in `routes`. One with no land to attack it from is no prey.

    The search ends at the closest, unless it has met prey from the water, whose land may be further on.
    """
    start_routes(routes, hunter.hex, 0)
    prey.count = index = fewest = 0
    wading = False
    while index < routes.count and (wading or prey.count == 0 or routes.found[index].spent <= fewest):
        place = routes.found[index].hex
        for direction in range(6 if extend_open_route(game, index, routes) else 0):
            other = unit_beside(game, place, direction)
            if other == NONE or not is_prey(hunter, game.units[other]) or contains(prey, other):
                continue
            if game.terrain[place].water:
                wading = True
            else:
                steps = routes.found[route_beside(game, game.units[other].hex, False, routes)].spent
                fewest = _rank(game, hunter, game.units[other], steps, fewest, prey)
        index += 1
    sort(prey)


def has_prey_beside(game: View, hunter: UnitState) -> bool:
    for direction in range(6):
        index = unit_beside(game, hunter.hex, direction)
        if index != NONE and is_prey(hunter, game.units[index]):
            return True
    return False


def route_beside(game: View, place: int, ashore: bool, routes: RouteList) -> int:
    """The shortest of the routes that ends next to a hex, and if need be on land."""
    best = NONE
    for near in game.terrain[place].near:
        index = NONE if near == NONE or (ashore and game.terrain[near].water) else route_to(routes, near)
        if index != NONE and (best == NONE or index < best):
            best = index
    return best


def list_prey_within(game: View, hunter: UnitState, side: int, reach: int, prey: IndexList) -> None:
    """Halloween's way: as the crow flies, among the living of one side or with NONE of both."""
    prey.count = fewest = 0
    for unit in game.units[: game.unit_count]:
        wanted = is_alive(unit) and (side == NONE or unit.side == side)
        if wanted and 0 < game.distance[hunter.hex][unit.hex] <= reach:
            fewest = _rank(game, hunter, unit, game.distance[hunter.hex][unit.hex], fewest, prey)


def list_prey_beside(game: View, hunter: UnitState, spared: int, prey: IndexList) -> None:
    """Those that it can attack now. The `spared` side counts as further off."""
    prey.count = fewest = 0
    for direction in range(6):
        index = unit_beside(game, hunter.hex, direction)
        if index == NONE:
            continue
        unit = game.units[index]
        if is_prey(hunter, unit) and battle_dice(game, hunter, hunter.hex, unit):
            fewest = _rank(game, hunter, unit, unit.side == spared, fewest, prey)
