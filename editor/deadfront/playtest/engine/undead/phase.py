"""The phase after both players' turns, in which all that nobody controls acts."""

from deadfront.playtest.engine.board import is_feral, nearest_living
from deadfront.playtest.engine.journal import announce
from deadfront.playtest.engine.medals import is_over
from deadfront.playtest.engine.names import NONE, Deed, Nature
from deadfront.playtest.engine.state import Game, Unit
from deadfront.playtest.engine.undead.halloween import SCENT, run_risen, run_werewolf
from deadfront.playtest.engine.undead.hunt import bite, stalk


def _acts(game: Game, unit: Unit) -> bool:
    """Those that rise during the phase wait for the next."""
    return (
        unit.hex != NONE and unit.since != game.turn and not is_over(game) and (unit.wild or is_feral(unit))
    )


def undead_phase(game: Game) -> None:
    announce(game, Deed.UNDEAD_PHASE, NONE, 0)
    for index in range(game.unit_count):
        unit = game.units[index]
        if not _acts(game, unit) or unit.nature == Nature.RISEN:
            continue
        if unit.nature == Nature.LIVING:
            run_werewolf(game, unit)
        else:
            stalk(game, unit)
            bite(game, unit, NONE)
    if game.rules.halloween:
        _run_all_risen(game)
    for index in range(game.unit_count):
        unit = game.units[index]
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
            for index in range(game.unit_count):
                game.units[index].halted = False
            _run_next(game)


def _run_next(game: Game) -> bool:
    """The player who acted last picks who goes, and sends first those that are near the other."""
    best = NONE
    for index in range(game.unit_count):
        unit = game.units[index]
        if unit.nature == Nature.RISEN and _acts(game, unit) and not unit.halted:
            if nearest_living(game, unit.hex, game.first, SCENT) != NONE:
                best = index
                break
            best = index if best == NONE else best
    if best != NONE:
        game.units[best].halted = True
        run_risen(game, game.units[best])
    return best != NONE
