"""Moving a unit along a route that has been found, and off the board."""

from deadfront.engine.board import take_off
from deadfront.engine.decisions import confirm
from deadfront.engine.detours import ask_way
from deadfront.engine.endings import check_reached, is_over
from deadfront.engine.hazards import enter
from deadfront.engine.journal import note
from deadfront.engine.medals import check_victory
from deadfront.engine.names import Arm, CardKind, Decision, EventKind
from deadfront.engine.position import UnitState
from deadfront.engine.routes import find_routes, may_exit, must_stop, next_step, range_after
from deadfront.engine.state import Game, View
from deadfront.engine.undead.control import lose_leader


def follow_route(game: Game, unit: UnitState, end: int) -> bool:
    """Whether it got there with its order still standing."""
    if end == 0:
        return True
    note(game, EventKind.MOVE, unit, game.routes.found[end].hex, 0)
    index = 0
    while index != end:
        index = next_step(game.routes, index, end)
        if not enter(game, unit, game.routes.found[index].hex, index == end and unit.battle_range > 0):
            return False
    check_reached(game, unit)
    return True


def move(game: Game, unit: UnitState, end: int, leaving: bool) -> None:
    """An ordered unit's move, which settles whether it may battle."""
    route = game.routes.found[end]
    unit.battle_range = range_after(game, unit, route)
    unit.halted = end != 0 and unit.order != CardKind.BEHIND_ENEMY_LINES and must_stop(game, unit, route.hex)
    if follow_route(game, unit, end) and leaving and not is_over(game):
        _exit(game, unit)
    check_victory(game)


def move_by_choice(game: Game, unit: UnitState, may_leave: bool) -> None:
    find_routes(game, unit, game.routes)
    end = ask_way(game, Decision.MOVE, unit, 0)
    route = game.routes.found[end]
    leaving = may_leave and may_exit(game, unit, route) and confirm(game, Decision.EXIT, unit, route.hex, 0)
    move(game, unit, end, leaving)


def exit_medals(game: View, unit: UnitState) -> int:
    return 2 if game.rules.infantry_exits_double and unit.arm == Arm.INFANTRY else 1


def _exit(game: Game, unit: UnitState) -> None:
    note(game, EventKind.EXIT, unit, unit.hex, exit_medals(game, unit))
    game.armies[unit.side].medals += exit_medals(game, unit)
    game.armies[unit.side].exits += 1
    game.escaped |= unit.needed_by
    take_off(game, unit)
    lose_leader(game, unit)
