"""The tables that hold for every game of a scenario: distances, walks, what terrain hides, and reach."""

from deadfront.engine.names import NONE, RANGE, Arm
from deadfront.engine.reach import fill_reaches
from deadfront.engine.routes import add_route, route_to, start_routes
from deadfront.engine.sight import terrain_between
from deadfront.engine.state import Game

_DETOUR = 6  # added where there is no way at all, so that units still close up to fire
FAR = 100


def fill_tables(game: Game) -> None:
    for start in range(game.hex_count):
        for end in range(game.hex_count):
            rows = abs(game.terrain[start].row - game.terrain[end].row)
            distance = max(rows, (rows + abs(game.terrain[start].col - game.terrain[end].col)) // 2)
            game.distance[start][end] = distance
            game.obstructions[start][end] = terrain_between(game, start, end) if distance <= RANGE else 0
        for arm in range(Arm.ARTILLERY + 1):
            _measure_walks(game, arm, start)
    fill_reaches(game)


def _measure_walks(game: Game, arm: int, goal: int) -> None:
    """The last step is always counted as open, since the goal is most often an enemy to stand next to."""
    walk = game.walk[arm][goal]
    for place in range(game.hex_count):
        walk[place] = min(game.distance[goal][place] + _DETOUR, FAR)
    start_routes(game.routes, goal, 0)
    index = 0
    while index < game.routes.count:
        route = game.routes.found[index]
        walk[route.hex] = min(route.spent, FAR)
        for direction, near in enumerate(game.terrain[route.hex].near):
            if near == NONE or route_to(game.routes, near) != NONE:
                continue
            if index == 0 or game.terrain[near].cost[arm][(direction + 3) % 6]:
                add_route(game.routes, near, index, route.spent + 1, 0)
        index += 1
