"""Units on the board: who stands where, and coming and going."""

from deadfront.engine.headquarters import enter_headquarters
from deadfront.engine.names import NONE, Nature
from deadfront.engine.position import UNITS, UnitState
from deadfront.engine.state import Game, View


def is_free(game: View, place: int) -> bool:
    return place != NONE and game.cells[place].unit == NONE


def is_alive(unit: UnitState) -> bool:
    """On the board, and not undead."""
    return unit.hex != NONE and unit.nature == Nature.LIVING


def follows_zombie_rules(unit: UnitState) -> bool:
    """Zombies and packs do; Halloween's risen have rules of their own."""
    return unit.nature == Nature.ZOMBIE or unit.nature == Nature.DOGS


def is_berserk(unit: UnitState) -> bool:
    """A werewolf whose minder is dead."""
    return unit.werewolf and unit.figures == 1


def takes_orders(unit: UnitState, side: int) -> bool:
    return unit.side == side and is_alive(unit) and unit.order == NONE and not is_berserk(unit)


def is_hostile(unit: UnitState, side: int) -> bool:
    return unit.side != side or unit.wild


def is_submerged(game: View, unit: UnitState) -> bool:
    """Undead in deep water neither attack nor can be attacked."""
    return follows_zombie_rules(unit) and game.terrain[unit.hex].water


def is_target(game: View, unit: UnitState, side: int) -> bool:
    return unit.hex != NONE and is_hostile(unit, side) and not is_submerged(game, unit)


def unit_beside(game: View, place: int, direction: int) -> int:
    near = game.terrain[place].near[direction]
    return NONE if near == NONE else game.cells[near].unit


def touches_enemy(game: View, place: int, side: int) -> bool:
    for direction in range(6):
        other = unit_beside(game, place, direction)
        if other != NONE and is_target(game, game.units[other], side):
            return True
    return False


def touches_friend(game: View, unit: UnitState) -> bool:
    for direction in range(6):
        other = unit_beside(game, unit.hex, direction)
        if other != NONE and not is_hostile(game.units[other], unit.side):
            return True
    return False


def nearest_living(game: View, place: int, side: int, reach: int) -> int:
    """The nearest living unit of a side, or with NONE of either, within reach and not on the hex itself."""
    nearest = NONE
    for unit in game.units[: game.unit_count]:
        wanted = is_alive(unit) and (side == NONE or unit.side == side)
        if wanted and 0 < game.distance[place][unit.hex] <= reach:
            nearest, reach = unit.id, game.distance[place][unit.hex] - 1
    return nearest


def distance_to_living(game: View, place: int, side: int) -> int:
    nearest = nearest_living(game, place, side, 99)
    return 99 if nearest == NONE else game.distance[place][game.units[nearest].hex]


def add_unit(game: Game, model: UnitState, place: int, figures: int) -> None:
    """Puts a new unit like the model on an empty hex, in the place of one that is gone if it can."""
    index = 0
    while index < game.unit_count and (game.units[index].hex != NONE or game.units[index].since == game.turn):
        index += 1
    if index == UNITS:
        return
    game.unit_count = max(game.unit_count, index + 1)
    game.units[index] = model
    unit = game.units[index]
    unit.id, unit.hex, unit.figures, unit.since = index, place, figures, game.turn
    unit.pace, unit.battle_pace = unit.move, unit.move_and_battle
    game.cells[place].unit = index
    if unit.nature == Nature.LIVING:
        game.armies[unit.side].living += 1
    enter_headquarters(game, unit)


def _vacate(game: Game, place: int) -> None:
    """Sandbags go with their unit, and zombies that rose among it now hold the hex."""
    cell = game.cells[place]
    cell.unit, cell.sandbags = NONE, False
    if cell.rising:
        add_unit(game, game.gas_zombies, place, cell.rising)
        cell.rising = 0


def relocate(game: Game, unit: UnitState, place: int) -> None:
    _vacate(game, unit.hex)
    game.cells[place].unit = unit.id
    unit.hex, unit.marked_by = place, 0
    enter_headquarters(game, unit)


def take_off(game: Game, unit: UnitState) -> None:
    place = unit.hex
    unit.hex, unit.figures, unit.since = NONE, 0, game.turn
    if unit.nature == Nature.LIVING:
        game.armies[unit.side].living -= 1
    _vacate(game, place)
