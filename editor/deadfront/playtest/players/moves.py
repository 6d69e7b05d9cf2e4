"""Where a unit should go, and what an order to it would gain."""

from deadfront.engine.movement import exit_medals
from deadfront.engine.names import ANY_NUMBER, NONE, CardKind
from deadfront.engine.position import UnitState
from deadfront.engine.routes import find_routes, may_exit, range_after
from deadfront.engine.state import Route, RouteList, View
from deadfront.playtest.players.endings import VICTORY
from deadfront.playtest.players.learned import for_order
from deadfront.playtest.players.memory import Player
from deadfront.playtest.players.outlook import look_at_board
from deadfront.playtest.players.positions import focus_on, noise, standing_worth
from deadfront.playtest.players.targets import best_attack, mark_target, narrow_targets

_WIRE_CUT = 0.02


def exit_gain(game: View, player: Player, unit: UnitState) -> float:
    """A medal for certain, less the fighting that the unit had left in it."""
    army = game.armies[unit.side]
    medals = exit_medals(game, unit)
    if army.medals + medals >= army.target and army.exits + 1 >= army.exits_needed:
        return VICTORY
    return 0.0 if army.living == 1 else player.weights.exits * medals * (1.5 - 0.5 * unit.figures / unit.full)


def recovery_gain(player: Player, unit: UnitState, dice: int) -> float:
    return player.weights.healing * min(dice / 2, unit.full - unit.figures) * (1 + 1 / unit.figures)


def wants_recovery(game: View, player: Player, unit: UnitState, dice: int) -> bool:
    plan_move(game, player, unit)
    return recovery_gain(player, unit, dice) > player.notes[unit.id].gain


def choose_move(game: View, player: Player, unit: UnitState) -> int:
    if game.rules.undead or unit.has_battled:
        look_at_board(game, player)  # its own undead have moved, the dead have risen, or its battle is over
    _weigh_routes(game, player, unit, game.routes)
    mark_target(game, player, unit)
    player.surveyed = player.notes[unit.id].goal == unit.hex
    return player.notes[unit.id].goal


def appraise(game: View, player: Player, unit: UnitState) -> None:
    """Once a turn. Most turns change one part of the board, and what it noted elsewhere still holds."""
    notes, surroundings = player.notes[unit.id], _surroundings(game, player, unit)
    notes.appraised = True
    if surroundings != notes.surroundings:
        plan_move(game, player, unit)
        notes.surroundings, notes.eagerness = surroundings, player.experience * for_order(game, player, unit)


def _surroundings(game: View, player: Player, unit: UnitState) -> int:
    distances, digest = game.distance[unit.hex], player.situation + player.to_enemy[unit.arm][unit.hex]
    for index in range(game.unit_count):
        other = game.units[index]
        reach = unit.move if other.side == unit.side else unit.range + unit.move_and_battle
        mark = (16 * (other.hex + 1) + other.figures) * (index + 7)
        digest += mark * mark * ((distances[max(other.hex, 0)] <= reach) & (other.hex != NONE))
    return digest


def plan_move(game: View, player: Player, unit: UnitState) -> None:
    find_routes(game, unit, player.routes)
    _weigh_routes(game, player, unit, player.routes)


def _weigh_routes(game: View, player: Player, unit: UnitState, routes: RouteList) -> None:
    """Notes what the best route, with and without a battle, gains over doing nothing."""
    focus_on(game, player, unit)
    narrow_targets(
        game, player, unit, unit.range + (ANY_NUMBER if game.cells[unit.hex].cave else unit.battle_pace + 1)
    )
    notes, idle = player.notes[unit.id], standing_worth(game, player, unit, unit.hex)
    notes.goal, notes.gain, notes.march, notes.victim = unit.hex, -1.0, 0.0, NONE
    notes.surroundings = 0
    notes.choices, notes.danger = player.targets.count, player.danger[unit.hex]
    for index in range(routes.count):
        route = routes.found[index]
        march = (standing_worth(game, player, unit, route.hex) - idle if index else 0.0) + noise(player)
        strike = 0.0
        if may_exit(game, unit, route) and exit_gain(game, player, unit) > 0:
            march = exit_gain(game, player, unit)
        elif player.targets.count:
            strike = _strike_after(game, player, unit, route)
        victim = player.best if strike > 0 else NONE
        if index == 0:
            notes.standing_strike = strike
            strike = max(strike, _WIRE_CUT * game.cells[unit.hex].wire)
        notes.march = max(notes.march, march)
        if march + strike > notes.gain:
            notes.goal, notes.gain, notes.strike, notes.victim = route.hex, march + strike, strike, victim


def _strike_after(game: View, player: Player, unit: UnitState, route: Route) -> float:
    reach = range_after(game, unit, route)
    if reach == 0:
        return 0.0
    return best_attack(game, player, unit, route.hex, reach) * (
        2 if unit.order == CardKind.ARTILLERY_BOMBARD else 1
    )


def wants_ground(game: View, player: Player, unit: UnitState, place: int, may_battle: bool) -> bool:
    look_at_board(game, player)
    focus_on(game, player, unit)
    gain = (
        standing_worth(game, player, unit, place)
        - standing_worth(game, player, unit, unit.hex)
        + noise(player)
        - noise(player)
    )
    if may_battle:
        narrow_targets(game, player, unit, unit.range + 1)
        gain += best_attack(game, player, unit, place, unit.range)
    return gain + player.weights.ground > 0
