"""Moving a unit along a route that has been found, and off the board."""

from deadfront.playtest.engine.board import take_off
from deadfront.playtest.engine.hazards import enter
from deadfront.playtest.engine.journal import note
from deadfront.playtest.engine.medals import judge, win_medals
from deadfront.playtest.engine.names import NONE, Arm, Card, Deed
from deadfront.playtest.engine.routes import lay_trail, must_stop, range_after
from deadfront.playtest.engine.state import Game, Unit
from deadfront.playtest.engine.undead.rising import run_wild


def follow_route(game: Game, unit: Unit, end: int) -> bool:
    """Whether it got there with its order still standing."""
    if end == 0:
        return True
    note(game, Deed.MOVE, unit, game.routes[end].hex, 0)
    lay_trail(game, end)
    index = game.routes[0].next
    while index != NONE:
        if not enter(game, unit, game.routes[index].hex, index == end and unit.battle_range > 0):
            return False
        index = game.routes[index].next
    return True


def move(game: Game, unit: Unit, end: int, leaving: bool) -> None:
    """An ordered unit's move, which settles whether it may battle."""
    unit.battle_range = range_after(game, unit, game.routes[end])
    unit.halted = (
        end != 0 and unit.order != Card.BEHIND_ENEMY_LINES and must_stop(game, unit, game.routes[end].hex)
    )
    if follow_route(game, unit, end) and leaving:
        _exit(game, unit)
    judge(game)


def exit_medals(game: Game, unit: Unit) -> int:
    return 2 if game.rules.infantry_exits_double and unit.arm == Arm.INFANTRY else 1


def _exit(game: Game, unit: Unit) -> None:
    note(game, Deed.EXIT, unit, unit.hex, exit_medals(game, unit))
    win_medals(game, unit.side, exit_medals(game, unit))
    game.armies[unit.side].exits += 1
    take_off(game, unit)
    run_wild(game, unit)
