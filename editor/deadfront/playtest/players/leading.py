"""When and how a player uses their own undead."""

from deadfront.playtest.engine.board import distance_to_living
from deadfront.playtest.engine.names import NONE, Nature, Role
from deadfront.playtest.engine.routes import find_open_routes
from deadfront.playtest.engine.state import Game, Unit
from deadfront.playtest.players.plans import choose_route

_BITE = 0.17  # half a figure off the enemy, and as much gained
_SHUFFLE = 0.06  # a move that brings no attack yet
_RELEASE = 0.35  # a pack attacks in every round from then on, with no card


def _is_idle(unit: Unit, leader: Unit, nature: int) -> bool:
    mine = unit.hex != NONE and unit.nature == nature and unit.side == leader.side
    return mine and unit.master != NONE and unit.order == NONE


def _zombie_worth(game: Game, zombies: Unit) -> float:
    return _BITE if distance_to_living(game, zombies.hex, 1 - zombies.side) <= zombies.move + 1 else _SHUFFLE


def choose_zombies(game: Game, controller: Unit) -> int:
    """The controlled unit not yet activated that is nearest the enemy."""
    best, nearest = NONE, 0
    for index in range(game.unit_count):
        if _is_idle(game.units[index], controller, Nature.ZOMBIE):
            distance = distance_to_living(game, game.units[index].hex, 1 - controller.side)
            if best == NONE or distance < nearest:
                best, nearest = index, distance
    return best


def _lead_over_friends(game: Game, pack: Unit, place: int) -> int:
    """How much nearer a hex is to the enemy than to the pack's own army."""
    return distance_to_living(game, place, pack.side) - distance_to_living(game, place, 1 - pack.side)


def choose_release(game: Game, pack: Unit) -> int:
    """The route that leaves the pack hunting the enemy most surely, and best of all next to one."""
    find_open_routes(game, pack.hex, pack.move)
    best, best_worth = 0, -999
    for index in range(game.route_count):
        place = game.routes[index].hex
        bites = distance_to_living(game, place, 1 - pack.side) == 1 and not game.terrain[place].water
        worth = 2 * _lead_over_friends(game, pack, place) + 3 * bites - 9 * game.cells[place].mined
        if worth > best_worth:
            best, best_worth = index, worth
    return best


def leading_worth(game: Game, leader: Unit) -> float:
    """What its undead would add to an order. A pack that would turn on its own side adds nothing."""
    best = second = 0.0
    for index in range(game.unit_count):
        unit = game.units[index]
        if leader.role == Role.CONTROLLER and _is_idle(unit, leader, Nature.ZOMBIE):
            worth = _zombie_worth(game, unit)
            best, second = max(best, worth), max(second, min(best, worth))
        elif unit.master == leader.id and _is_idle(unit, leader, Nature.DOGS):
            place = game.routes[choose_release(game, unit)].hex
            best = _RELEASE if _lead_over_friends(game, unit, place) >= 0 else 0.0
    return game.armies[leader.side].style.leadership * (best + second)


def wants_to_lead(game: Game, leader: Unit) -> bool:
    """Whether its undead are worth more than being free to both move and battle."""
    worth = leading_worth(game, leader)
    if worth == 0:
        return False
    choose_route(game, leader)
    return worth + max(leader.march, leader.standing_strike) > leader.gain
