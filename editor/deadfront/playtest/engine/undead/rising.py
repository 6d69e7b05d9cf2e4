"""How the dead get up: from the gas, behind a pack, in a zombie unit's ranks, and at Halloween."""

from deadfront.pieces.house import MOST_UNDEAD_FIGURES
from deadfront.playtest.engine.board import (
    add_unit,
    distance_to_living,
    is_alive,
    is_free,
    take_off,
    unit_beside,
)
from deadfront.playtest.engine.chance import die, roll, showing
from deadfront.playtest.engine.journal import announce, note
from deadfront.playtest.engine.names import NONE, Arm, Deed, Face, Nature, Role
from deadfront.playtest.engine.state import Game, Unit


def _count_risen(game: Game, place: int, figures: int) -> None:
    announce(game, Deed.RISE, place, figures)
    game.tally.undead_raised += figures


def run_wild(game: Game, leader: Unit) -> None:
    """A leader is gone. A handler's pack is uncontrolled for good, as are zombies beyond the others' room."""
    if leader.role == Role.HANDLER:
        for index in range(game.unit_count):
            if game.units[index].hex != NONE and game.units[index].master == leader.id:
                _lose_control(game, game.units[index])
    elif leader.role == Role.CONTROLLER:
        for _ in range(_excess_zombies(game, leader.side)):
            _lose_control(game, game.units[_choose_runaway(game, leader.side)])


def _lose_control(game: Game, unit: Unit) -> None:
    note(game, Deed.RUN_WILD, unit, unit.hex, 0)
    unit.master, unit.wild = NONE, True


def _is_controlled(unit: Unit, side: int) -> bool:
    return unit.hex != NONE and unit.nature == Nature.ZOMBIE and unit.side == side and not unit.wild


def _excess_zombies(game: Game, side: int) -> int:
    excess = 0
    for index in range(game.unit_count):
        unit = game.units[index]
        excess += _is_controlled(unit, side)
        excess -= 2 * (unit.role == Role.CONTROLLER and unit.side == side and is_alive(unit))
    return excess


def _choose_runaway(game: Game, side: int) -> int:
    """The controlled unit that is nearest the enemy and furthest from its own side."""
    best, best_lead = NONE, 0
    for index in range(game.unit_count):
        unit = game.units[index]
        if _is_controlled(unit, side):
            lead = distance_to_living(game, unit.hex, side) - distance_to_living(game, unit.hex, 1 - side)
            if best == NONE or lead > best_lead:
                best, best_lead = index, lead
    return best


def rise_from_gas(game: Game, unit: Unit, fallen: int) -> None:
    cell = game.cells[unit.hex]
    if not (cell.gas and unit.japanese):
        return
    roll(game, fallen)
    figures = min(showing(game, Face.INFANTRY), MOST_UNDEAD_FIGURES - cell.rising)
    if figures:
        _count_risen(game, unit.hex, figures)
        cell.rising += figures
        cell.gas_used = True


def settle_gas(game: Game) -> None:
    """As a turn ends, gas that has raised any is spent, and the living who are still among the dead turn."""
    for place in range(game.hex_count):
        cell = game.cells[place]
        if not cell.gas_used:
            continue
        if cell.rising:
            unit, sandbags = game.units[cell.unit], cell.sandbags
            note(game, Deed.TURN_UNDEAD, unit, place, 0)
            turned = min(unit.figures, MOST_UNDEAD_FIGURES - cell.rising)
            game.tally.undead_raised += turned
            cell.rising += turned
            take_off(game, unit)
            run_wild(game, unit)
            cell.sandbags = sandbags
        cell.gas = cell.gas_used = False


def feed(game: Game, killer: Unit, place: int, killed: int) -> None:
    """Zombies grow by what they kill. A pack's victims rise next to where they fell."""
    if killer.nature == Nature.ZOMBIE and killer.figures < MOST_UNDEAD_FIGURES:
        figures = min(killed, MOST_UNDEAD_FIGURES - killer.figures)
        note(game, Deed.GROW, killer, killer.hex, figures)
        killer.figures += figures
        game.tally.undead_raised += figures
    elif killer.nature == Nature.DOGS:
        grave = _choose_grave(game, place, killer.side, False)
        if grave != NONE:
            _count_risen(game, grave, min(killed, MOST_UNDEAD_FIGURES))
            add_unit(game, game.raised_zombies, grave, min(killed, MOST_UNDEAD_FIGURES))


def _choose_grave(game: Game, place: int, chooser: int, on_foot: bool) -> int:
    """The empty hex beside this one that is nearest the chooser's enemies and furthest from their own."""
    best, best_lead = NONE, 0
    for direction in range(6):
        near = game.terrain[place].near[direction]
        if is_free(game, near) and not (on_foot and game.terrain[near].impassable[Arm.INFANTRY]):
            lead = distance_to_living(game, near, chooser) - distance_to_living(game, near, 1 - chooser)
            if best == NONE or lead > best_lead:
                best, best_lead = near, lead
    return best


def warding_unit(game: Game, place: int) -> int:
    """The Terntadust on or next to a hex, if it is."""
    for direction in range(7):
        index = game.cells[place].unit if direction == 6 else unit_beside(game, place, direction)
        if index != NONE and game.units[index].role == Role.TERNTADUST and is_alive(game.units[index]):
            return index
    return NONE


def rise_at_halloween(game: Game, unit: Unit, fallen: int) -> None:
    """Called while the fallen are still counted in the unit."""
    if warding_unit(game, unit.hex) != NONE:
        return
    for figure in range(1, fallen + 1):
        if die(game) + 1 >= 4:
            figures = die(game) // 2 + 1 if figure == unit.figures else 1
            _place_risen(game, unit.hex, unit.side, figures)


def _place_risen(game: Game, place: int, owner: int, figures: int) -> None:
    for direction in range(6):
        index = unit_beside(game, place, direction)
        if index == NONE or game.units[index].nature != Nature.RISEN:
            continue
        risen = game.units[index]
        joining = min(figures, MOST_UNDEAD_FIGURES - risen.figures)
        if joining:
            _count_risen(game, risen.hex, joining)
            risen.figures += joining
            figures -= joining
    grave = _choose_grave(game, place, owner, True) if figures else NONE
    if grave != NONE:
        _count_risen(game, grave, figures)
        add_unit(game, game.risen[owner], grave, figures)
