"""How the dead get up: from the gas, behind a pack, in a zombie unit's ranks, and at Halloween."""

from deadfront.engine.board import add_unit, is_alive, is_free, take_off, unit_beside
from deadfront.engine.chance import die, roll, showing
from deadfront.engine.decisions import ask, offer
from deadfront.engine.journal import announce, note
from deadfront.engine.names import NONE, Arm, Decision, EventKind, Nature, RoleId
from deadfront.engine.position import UnitState, append
from deadfront.engine.state import Game, View
from deadfront.engine.undead.control import lose_leader
from deadfront.pieces.undead import RISEN

_RISE_FROM = RISEN.rise_from


def _count_risen(game: Game, place: int, figures: int) -> None:
    announce(game, EventKind.RISE, place, figures)
    game.tally.undead_raised += figures


def rise_from_gas(game: Game, unit: UnitState, fallen: int) -> None:
    cell = game.cells[unit.hex]
    if not (cell.gas and unit.japanese):
        return
    roll(game, fallen)
    announce(game, EventKind.ROLL_FOR_GAS, unit.hex, 0)
    figures = min(showing(game, game.rules.rises_on), game.gas_zombies.most_figures - cell.rising)
    if figures:
        _count_risen(game, unit.hex, figures)
        cell.rising += figures
        cell.gas_used = True
    else:
        announce(game, EventKind.STAY_DEAD, unit.hex, 0)


def settle_gas(game: Game) -> None:
    """As a turn ends, gas that has raised any is spent, and the living who are still among the dead turn."""
    for place, cell in enumerate(game.cells[: game.hex_count]):
        if not cell.gas_used:
            continue
        if cell.rising:
            unit, sandbags = game.units[cell.unit], cell.sandbags
            note(game, EventKind.TURN_UNDEAD, unit, place, 0)
            turned = min(unit.figures, game.gas_zombies.most_figures - cell.rising)
            game.tally.undead_raised += turned
            cell.rising += turned
            take_off(game, unit)
            lose_leader(game, unit)
            cell.sandbags = sandbags
        cell.gas = cell.gas_used = False


def grow_or_raise(game: Game, killer: UnitState, place: int, killed: int) -> None:
    """Zombies grow by what they kill. A pack's victims may rise next to where they fell."""
    if killer.grows and killer.figures < killer.most_figures:
        figures = min(killed, killer.most_figures - killer.figures)
        note(game, EventKind.GROW, killer, killer.hex, figures)
        killer.figures += figures
        game.tally.undead_raised += figures
    if killer.nature == Nature.DOGS:
        figures = min(killed, game.raised_zombies.most_figures)
        _list_graves(game, place, False)
        grave = offer(game, Decision.RAISE, killer.side, NONE, place, figures)
        if grave != NONE:
            _count_risen(game, grave, figures)
            add_unit(game, game.raised_zombies, grave, figures)


def _list_graves(game: Game, place: int, on_foot: bool) -> None:
    game.options.count = 0
    for near in game.terrain[place].near:
        if is_free(game, near) and not (on_foot and game.terrain[near].impassable[Arm.INFANTRY]):
            append(game.options, near)


def terntadust_near(game: View, place: int) -> int:
    """The Terntadust on or next to a hex, if it is."""
    for direction in range(7):
        index = game.cells[place].unit if direction == 6 else unit_beside(game, place, direction)
        if index != NONE and game.units[index].role == RoleId.TERNTADUST and is_alive(game.units[index]):
            return index
    return NONE


def rise_at_halloween(game: Game, unit: UnitState, fallen: int) -> None:
    """Called while the fallen are still counted in the unit."""
    if terntadust_near(game, unit.hex) != NONE:
        return
    any_rose = False
    for figure in range(1, fallen + 1):
        if die(game) + 1 >= _RISE_FROM:
            figures = die(game) // 2 + 1 if figure == unit.figures else 1
            _place_risen(game, unit.hex, unit.side, figures)
            any_rose = True
    if not any_rose:
        announce(game, EventKind.STAY_DEAD, unit.hex, 0)


def _place_risen(game: Game, place: int, owner: int, figures: int) -> None:
    for direction in range(6):
        index = unit_beside(game, place, direction)
        if index == NONE or game.units[index].nature != Nature.RISEN:
            continue
        risen = game.units[index]
        joining = min(figures, risen.most_figures - risen.figures)
        if joining:
            _count_risen(game, risen.hex, joining)
            risen.figures += joining
            figures -= joining
    _list_graves(game, place, True)
    grave = ask(game, Decision.RAISE, owner, NONE, place, figures) if figures else NONE
    if grave != NONE:
        _count_risen(game, grave, figures)
        add_unit(game, game.risen[owner], grave, figures)
