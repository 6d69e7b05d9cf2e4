"""The phase after both players' turns, in which all that nobody controls acts."""

from deadfront.engine.arrivals import bring_on
from deadfront.engine.board import is_berserk
from deadfront.engine.decisions import ask
from deadfront.engine.endings import is_over
from deadfront.engine.journal import announce
from deadfront.engine.names import NONE, THE_DEAD, Decision, EventKind, Nature
from deadfront.engine.position import UnitState, append
from deadfront.engine.state import Game, View
from deadfront.engine.undead.halloween import run_risen, run_werewolf
from deadfront.engine.undead.hunt import attack_prey, move_toward_prey


def _acts(game: View, unit: UnitState) -> bool:
    """Those that rise during the phase wait for the next."""
    uncontrolled = unit.wild or is_berserk(unit)
    return uncontrolled and unit.hex != NONE and unit.since != game.turn and not is_over(game)


def undead_phase(game: Game) -> None:
    announce(game, EventKind.UNDEAD_PHASE, NONE, 0)
    bring_on(game, THE_DEAD)
    for unit in game.units[: game.unit_count]:
        if not _acts(game, unit) or unit.nature == Nature.RISEN:
            continue
        if unit.nature == Nature.LIVING:
            run_werewolf(game, unit)
        else:
            move_toward_prey(game, unit)
            attack_prey(game, unit, NONE)
    if game.rules.halloween:
        _run_all_risen(game)
    for unit in game.units[: game.unit_count]:
        if unit.released:
            unit.released, unit.wild = False, True
        if unit.hex != NONE and unit.nature != Nature.LIVING:
            game.tally.roaming[unit.hex] += 1


def _run_all_risen(game: Game) -> None:
    """Each runs once. Then each spare action goes to another, and to none twice before all have had one."""
    spare = game.spare_actions
    while _run_next(game):
        pass
    for _ in range(spare):
        if not _run_next(game):
            for unit in game.units[: game.unit_count]:
                unit.halted = False
            _run_next(game)


def _run_next(game: Game) -> bool:
    """Whether any had yet to run. The player who acted last picks which."""
    game.options.count = 0
    for unit in game.units[: game.unit_count]:
        if unit.nature == Nature.RISEN and _acts(game, unit) and not unit.halted:
            append(game.options, unit.id)
    chosen = ask(game, Decision.NEXT_RISEN, 1 - game.first, NONE, NONE, 0)
    if chosen != NONE:
        game.units[chosen].halted = True
        run_risen(game, game.units[chosen])
    return chosen != NONE
