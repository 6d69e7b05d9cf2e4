"""Which undead are under control. Those that lose their leader are uncontrolled for good."""

from deadfront.engine.board import is_alive
from deadfront.engine.decisions import ask
from deadfront.engine.journal import note
from deadfront.engine.names import NONE, Decision, EventKind, Nature, RoleId
from deadfront.engine.position import UnitState, append
from deadfront.engine.state import Game


def is_controlled(unit: UnitState, side: int) -> bool:
    return unit.hex != NONE and unit.nature == Nature.ZOMBIE and unit.side == side and not unit.wild


def lose_leader(game: Game, unit: UnitState) -> None:
    """For any unit that has left the board. Only the zombies that no other controller has room for go."""
    if unit.role == RoleId.HANDLER:
        for pack in game.units[: game.unit_count]:
            if pack.hex != NONE and pack.handler == unit.id:
                _run_wild(game, pack)
    while unit.role == RoleId.CONTROLLER and _list_controlled(game, unit.side) < game.options.count:
        _run_wild(game, game.units[ask(game, Decision.LOSE_CONTROL, unit.side, NONE, NONE, 0)])


def find_leader(game: Game, unit: UnitState) -> None:
    """Zombies or a pack that arrive go to a leader with room, if there is one."""
    if unit.role == RoleId.ZOMBIE:
        unit.wild = _list_controlled(game, unit.side) <= game.options.count
    for handler in game.units[: game.unit_count if unit.nature == Nature.DOGS else 0]:
        if handler.role == RoleId.HANDLER and handler.side == unit.side and is_alive(handler) and unit.wild:
            packs = 0
            for pack in game.units[: game.unit_count]:
                packs += pack.hex != NONE and pack.handler == handler.id
            if packs < game.rules.packs_led:
                unit.handler, unit.wild = handler.id, False


def _list_controlled(game: Game, side: int) -> int:
    """Lists them as the options, and returns how many the living controllers have room for."""
    game.options.count = room = 0
    for unit in game.units[: game.unit_count]:
        if is_controlled(unit, side):
            append(game.options, unit.id)
        elif unit.role == RoleId.CONTROLLER and unit.side == side and is_alive(unit):
            room += game.rules.zombies_led
    return room


def _run_wild(game: Game, unit: UnitState) -> None:
    note(game, EventKind.RUN_WILD, unit, unit.hex, 0)
    unit.handler, unit.wild = NONE, True
