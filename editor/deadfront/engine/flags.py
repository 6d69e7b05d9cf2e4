"""Which flags a unit may ignore, and where it may fall back to."""

from deadfront.engine.board import is_berserk, is_free
from deadfront.engine.names import NONE, TerrainKind
from deadfront.engine.position import UnitState
from deadfront.engine.routes import add_route, route_to, start_routes, step_cost
from deadfront.engine.state import RouteList, View
from deadfront.pieces.values import ALL_FLAGS


def flags_ignored(game: View, unit: UnitState) -> int:
    """Several reasons to ignore one flag still give just one. Japanese infantry has one more."""
    cell = game.cells[unit.hex]
    if (cell.cave and unit.japanese) or is_berserk(unit):
        return ALL_FLAGS
    sandbags = game.sandbags.ignore_flags if cell.sandbags else 0
    excused = max(game.terrain[unit.hex].ignore_flags[unit.side][unit.arm], sandbags, unit.ignores_a_flag + 0)
    return excused + unit.japanese


def step_back(game: View, unit: UnitState, place: int, fork: int) -> int:
    """The first or second hex toward a unit's own edge, or NONE if it cannot retreat there.

    It never stands in its own way, so `place` may be a hex that it has yet to move to.
    """
    direction = game.armies[unit.side].back + fork
    if step_cost(game, unit.arm, place, direction) == 0:
        return NONE
    near = game.terrain[place].near[direction]
    is_open = near == unit.hex or is_free(game, near)
    return near if is_open and game.terrain[near].ground != TerrainKind.OCEAN else NONE


def find_retreats(game: View, unit: UnitState, steps: int, routes: RouteList) -> None:
    start_routes(routes, unit.hex, 0)
    index = 0
    while index < routes.count and routes.found[index].spent < steps:
        for fork in range(2):
            near = step_back(game, unit, routes.found[index].hex, fork)
            if near != NONE and route_to(routes, near) == NONE:
                add_route(routes, near, index, routes.found[index].spent + 1, 0)
        index += 1


def has_way_back(game: View, unit: UnitState, place: int) -> bool:
    return step_back(game, unit, place, 0) != NONE or step_back(game, unit, place, 1) != NONE


def is_cornered(game: View, unit: UnitState) -> bool:
    """Whether the first flag would cost it a figure."""
    return not has_way_back(game, unit, unit.hex) and flags_ignored(game, unit) == 0
