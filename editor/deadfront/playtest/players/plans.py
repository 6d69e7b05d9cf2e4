"""Where a unit should go, and what an order to it would gain."""

from deadfront.playtest.engine.movement import exit_medals
from deadfront.playtest.engine.names import ANY_NUMBER, NONE, Card
from deadfront.playtest.engine.routes import find_routes, may_exit, range_after
from deadfront.playtest.engine.state import Game, Route, Unit
from deadfront.playtest.players.outlook import VICTORY, look
from deadfront.playtest.players.positions import standing_worth, take_in_hand, whim
from deadfront.playtest.players.targets import best_attack, list_targets

_WIRE_CUT = 0.02


def _exit_gain(game: Game, unit: Unit) -> float:
    """A medal for certain, less the fighting that the unit had left in it."""
    army = game.armies[unit.side]
    medals = exit_medals(game, unit)
    if army.medals + medals >= army.target:
        return VICTORY
    return 0.0 if army.living == 1 else army.style.exits * medals * (1.5 - 0.5 * unit.figures / unit.full)


def wants_exit(game: Game, unit: Unit, route: Route) -> bool:
    return may_exit(game, unit, route) and _exit_gain(game, unit) > 0


def choose_route(game: Game, unit: Unit) -> int:
    """Also leaves on the unit what the best route, with and without a battle, gains over doing nothing."""
    if game.rules.undead and unit.order != NONE:
        look(game)  # its own undead have moved, or the dead have risen
    find_routes(game, unit)
    take_in_hand(game, unit)
    list_targets(game, unit, unit.range + (ANY_NUMBER if game.cells[unit.hex].cave else unit.battle_pace + 1))
    idle = standing_worth(game, unit, unit.hex)
    best, unit.gain, unit.march, unit.victim = 0, -1.0, 0.0, NONE
    for index in range(game.route_count):
        route = game.routes[index]
        march, strike = standing_worth(game, unit, route.hex) - idle + whim(game), 0.0
        if wants_exit(game, unit, route):
            march = _exit_gain(game, unit)
        elif game.outlook.target_count:
            strike = _strike_after(game, unit, route)
        victim = game.outlook.target if strike > 0 else NONE
        if index == 0:
            unit.standing_strike = strike
            strike = max(strike, _WIRE_CUT * game.cells[unit.hex].wire)
        unit.march = max(unit.march, march)
        if march + strike > unit.gain:
            best, unit.gain, unit.strike, unit.victim = index, march + strike, strike, victim
    unit.goal, unit.choices = game.routes[best].hex, game.outlook.target_count
    return best


def _strike_after(game: Game, unit: Unit, route: Route) -> float:
    reach = range_after(game, unit, route)
    if reach == 0:
        return 0.0
    return best_attack(game, unit, route.hex, reach) * (2 if unit.order == Card.ARTILLERY_BOMBARD else 1)


def appraise(game: Game, unit: Unit) -> None:
    """Works out, once a turn, what an ordinary order would gain."""
    if unit.appraised != game.turn:
        unit.appraised = game.turn
        choose_route(game, unit)


def wants_ground(game: Game, unit: Unit, place: int, may_battle: bool) -> bool:
    look(game)
    take_in_hand(game, unit)
    gain = standing_worth(game, unit, place) - standing_worth(game, unit, unit.hex) + whim(game) - whim(game)
    if may_battle:
        list_targets(game, unit, unit.range + 1)
        gain += best_attack(game, unit, place, unit.range)
    return gain + game.armies[unit.side].style.ground > 0
