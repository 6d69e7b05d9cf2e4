"""Controllers and handlers: an order to one may set its undead going."""

from deadfront.engine.decisions import offer
from deadfront.engine.detours import ask_way
from deadfront.engine.endings import is_over
from deadfront.engine.journal import note
from deadfront.engine.medals import check_victory
from deadfront.engine.movement import follow_route
from deadfront.engine.names import ANY_NUMBER, NONE, CardKind, Decision, EventKind, RoleId
from deadfront.engine.orders import add_to_ordered
from deadfront.engine.position import UnitState, append
from deadfront.engine.routes import find_open_routes
from deadfront.engine.state import Game, View
from deadfront.engine.undead.control import is_controlled
from deadfront.engine.undead.hunt import move_toward_prey


def may_lead(leader: UnitState, unit: UnitState) -> bool:
    """Any controller may activate any controlled zombies; a handler releases only its own packs."""
    if leader.role == RoleId.CONTROLLER:
        return is_controlled(unit, leader.side) and unit.order == NONE
    return unit.hex != NONE and unit.handler == leader.id


def most_led(game: View, leader: UnitState) -> int:
    """The units that it may set going with one order."""
    if leader.role == RoleId.CONTROLLER:
        return game.rules.zombies_led
    return ANY_NUMBER if leader.role == RoleId.HANDLER else 0


def lead(game: Game, leader: UnitState) -> None:
    """A leader that uses its undead may move or battle, but not both."""
    for led in range(most_led(game, leader)):
        game.options.count = 0
        for unit in game.units[: game.unit_count]:
            if may_lead(leader, unit) and not is_over(game):
                append(game.options, unit.id)
        chosen = offer(game, Decision.LEAD, leader.side, leader.id, NONE, led)
        if chosen == NONE:
            return
        leader.battle_pace = 0
        add_to_ordered(game, game.units[chosen], CardKind.ANY_UNIT)
        if leader.role == RoleId.HANDLER:
            _release(game, leader, game.units[chosen])
        else:
            move_toward_prey(game, game.units[chosen])


def _release(game: Game, handler: UnitState, pack: UnitState) -> None:
    note(game, EventKind.RELEASE, handler, pack.hex, 0)
    pack.handler, pack.released = NONE, True
    find_open_routes(game, pack.hex, pack.move, game.routes)
    follow_route(game, pack, ask_way(game, Decision.RUN_PACK, pack, 0))
    check_victory(game)
