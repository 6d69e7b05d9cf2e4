"""How zombies and packs choose their prey, close on it and attack."""

from deadfront.playtest.engine.attack import attack
from deadfront.playtest.engine.board import is_alive, is_hostile, unit_beside
from deadfront.playtest.engine.chance import below
from deadfront.playtest.engine.firepower import battle_dice
from deadfront.playtest.engine.medals import is_over, judge
from deadfront.playtest.engine.movement import follow_route
from deadfront.playtest.engine.names import ANY_NUMBER, NONE
from deadfront.playtest.engine.routes import find_open_routes, route_to
from deadfront.playtest.engine.state import Game, Unit


def _is_prey(hunter: Unit, unit: Unit) -> bool:
    return is_alive(unit) and is_hostile(hunter, unit.side)


def rank_prey(game: Game, hunter: Unit, unit: Unit, steps: int, least: int) -> int:
    """Keeps those that tie as the prey of choice: the closest, then the original enemy, then the weaker."""
    rank = (2 * steps + (unit.side == hunter.side)) * 128 + unit.figures
    if game.prey_count == 0 or rank < least:
        game.prey_count, least = 0, rank
    if rank == least:
        game.prey[game.prey_count] = unit.id
        game.prey_count += 1
    return least


def draw_prey(game: Game) -> int:
    if game.prey_count == 0:
        return NONE
    return game.prey[below(game, game.prey_count) if game.prey_count > 1 else 0]


def nearest_prey(game: Game, hunter: Unit, side: int, reach: int) -> int:
    game.prey_count = least = 0
    for index in range(game.unit_count):
        unit = game.units[index]
        wanted = is_alive(unit) and (side == NONE or unit.side == side)
        if wanted and 0 < game.distance[hunter.hex][unit.hex] <= reach:
            least = rank_prey(game, hunter, unit, game.distance[hunter.hex][unit.hex], least)
    return draw_prey(game)


def _route_beside(game: Game, place: int, ashore: bool) -> int:
    """The shortest of the routes found that ends next to a hex, and if need be on land."""
    best = NONE
    for direction in range(6):
        near = game.terrain[place].near[direction]
        index = NONE if near == NONE or (ashore and game.terrain[near].water) else route_to(game, near)
        if index != NONE and (best == NONE or index < best):
            best = index
    return best


def closest_prey(game: Game, hunter: Unit) -> int:
    """By the routes found. Prey that it could never attack from land is no target."""
    game.prey_count = least = 0
    for index in range(game.unit_count):
        unit = game.units[index]
        if _is_prey(hunter, unit) and _route_beside(game, unit.hex, True) != NONE:
            steps = game.routes[_route_beside(game, unit.hex, False)].spent
            least = rank_prey(game, hunter, unit, steps, least)
    return draw_prey(game)


def _has_prey_beside(game: Game, hunter: Unit) -> bool:
    for direction in range(6):
        index = unit_beside(game, hunter.hex, direction)
        if index != NONE and _is_prey(hunter, game.units[index]):
            return True
    return False


def stalk(game: Game, hunter: Unit) -> None:
    """Moves toward the closest target. On land and next to one, it stays put."""
    if _has_prey_beside(game, hunter) and not game.terrain[hunter.hex].water:
        return
    find_open_routes(game, hunter.hex, ANY_NUMBER)
    prey = closest_prey(game, hunter)
    if prey == NONE:
        return
    end = _route_beside(game, game.units[prey].hex, True)
    while game.routes[end].spent > hunter.move:
        end = game.routes[end].previous
    follow_route(game, hunter, end)
    judge(game)


def bite(game: Game, hunter: Unit, spared: int) -> None:
    """Attacks if it can. It goes for the `spared` side only when there is nobody else."""
    if hunter.hex == NONE or is_over(game):
        return
    game.prey_count = least = 0
    for direction in range(6):
        index = unit_beside(game, hunter.hex, direction)
        if index == NONE:
            continue
        unit = game.units[index]
        if _is_prey(hunter, unit) and battle_dice(game, hunter, hunter.hex, unit):
            least = rank_prey(game, hunter, unit, unit.side == spared, least)
    best = draw_prey(game)
    if best != NONE:
        attack(game, hunter, game.units[best])
