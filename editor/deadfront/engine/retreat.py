"""Retreats."""

from deadfront.engine.board import is_alive, is_berserk, is_free, relocate
from deadfront.engine.decisions import ask, list_numbers
from deadfront.engine.detours import ask_way
from deadfront.engine.flags import find_retreats, flags_ignored
from deadfront.engine.hazards import risk_ice
from deadfront.engine.journal import note
from deadfront.engine.losses import lose_figures
from deadfront.engine.names import NONE, Decision, EventKind, RoleId
from deadfront.engine.position import UnitState
from deadfront.engine.routes import next_step
from deadfront.engine.state import Game


def face_flags(game: Game, unit: UnitState, flags: int, may_ignore: bool, reach: int) -> None:
    """Retreats a hex for each flag, or up to `reach`. The undead and a berserk werewolf ignore them all."""
    if flags == 0 or not is_alive(unit) or is_berserk(unit):
        return
    ignored = min(flags, flags_ignored(game, unit)) if may_ignore else 0
    if ignored and not unit.japanese:  # who must
        list_numbers(game.options, ignored + 1)
        ignored = ask(game, Decision.IGNORE_FLAGS, unit.side, unit.id, NONE, flags)
    if ignored:
        note(game, EventKind.HOLD, unit, unit.hex, ignored)
    if flags > ignored:
        _retreat(game, unit, flags - ignored, reach)


def _retreat(game: Game, unit: UnitState, flags: int, reach: int) -> None:
    """It must go as far as it can, and each step that it cannot make costs a figure."""
    find_retreats(game, unit, flags * reach, game.routes)
    steps = min(flags, game.routes.found[game.routes.count - 1].spent)
    if steps:
        _fall_back(game, unit, ask_way(game, Decision.RETREAT, unit, steps))
    if steps < flags and unit.hex != NONE:
        note(game, EventKind.CORNERED, unit, unit.hex, min(flags - steps, unit.figures))
        lose_figures(game, unit, flags - steps, NONE)


def _fall_back(game: Game, unit: UnitState, end: int) -> None:
    note(game, EventKind.RETREAT, unit, game.routes.found[end].hex, 0)
    if unit.role == RoleId.MACHINE_GUN:
        _abandon_gun(game, unit)
    index = 0
    while index != end and unit.hex != NONE:
        index = next_step(game.routes, index, end)
        if not is_free(game, game.routes.found[index].hex):  # those that the ice took have risen in its way
            return
        relocate(game, unit, game.routes.found[index].hex)
        risk_ice(game, unit)


def _abandon_gun(game: Game, unit: UnitState) -> None:
    unit.role, unit.range, unit.dice = RoleId.PLAIN, game.infantry.range, game.infantry.dice
    unit.move_and_battle = game.infantry.move_and_battle
    unit.piece += 1  # the set-up lists each piece without its role next
