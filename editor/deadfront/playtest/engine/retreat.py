"""Retreats."""

from deadfront.playtest.engine.board import is_alive, is_feral, relocate
from deadfront.playtest.engine.flags import flags_ignored, step_back
from deadfront.playtest.engine.hazards import risk_ice
from deadfront.playtest.engine.journal import note
from deadfront.playtest.engine.losses import lose_figures
from deadfront.playtest.engine.names import NONE, RANGE, Deed, Role
from deadfront.playtest.engine.routes import add_route, lay_trail, route_to, start_routes
from deadfront.playtest.engine.state import Game, Unit
from deadfront.playtest.players.positions import choose_refuge


def face_flags(game: Game, unit: Unit, flags: int, may_ignore: bool, reach: int) -> None:
    """Retreats a hex for each flag, or up to `reach`. The undead and a feral werewolf ignore them all."""
    if flags == 0 or not is_alive(unit) or is_feral(unit):
        return
    ignored = min(flags, flags_ignored(game, unit)) if may_ignore else 0
    if ignored:
        note(game, Deed.HOLD, unit, unit.hex, ignored)
    if flags > ignored:
        _retreat(game, unit, flags - ignored, reach)


def _find_retreats(game: Game, unit: Unit, steps: int) -> None:
    start_routes(game, unit.hex, 0)
    index = 0
    while index < game.route_count and game.routes[index].spent < steps:
        for fork in range(2):
            near = step_back(game, unit, game.routes[index].hex, fork)
            if near != NONE and route_to(game, near) == NONE:
                add_route(game, near, index, game.routes[index].spent + 1, 0)
        index += 1


def _retreat(game: Game, unit: Unit, flags: int, reach: int) -> None:
    """It must go as far as it can, and each step that it cannot make costs a figure."""
    _find_retreats(game, unit, flags * reach)
    steps = min(flags, game.routes[game.route_count - 1].spent)
    if steps:
        _fall_back(game, unit, choose_refuge(game, unit, steps))
    if steps < flags and unit.hex != NONE:
        note(game, Deed.CORNERED, unit, unit.hex, min(flags - steps, unit.figures))
        lose_figures(game, unit, flags - steps)


def _fall_back(game: Game, unit: Unit, end: int) -> None:
    note(game, Deed.RETREAT, unit, game.routes[end].hex, 0)
    if unit.role == Role.MACHINE_GUN:
        _abandon_gun(game, unit)
    lay_trail(game, end)
    index = game.routes[0].next
    # Those that the ice takes may rise in the way of the rest.
    while index != NONE and unit.hex != NONE and game.cells[game.routes[index].hex].unit == NONE:
        relocate(game, unit, game.routes[index].hex)
        risk_ice(game, unit)
        index = game.routes[index].next


def _abandon_gun(game: Game, unit: Unit) -> None:
    unit.role, unit.range = Role.PLAIN, game.infantry.range
    unit.move_and_battle = game.infantry.move_and_battle
    unit.threat_from = NONE
    unit.looks += 1  # the set-up lists each piece without its role next
    for distance in range(RANGE + 1):
        unit.dice[distance] = game.infantry.dice[distance]
