"""What may befall a unit on entering a hex: ice, wire, mines and machine guns."""

from deadfront.playtest.engine.board import is_alive, is_free, is_hostile, relocate, touches_enemy
from deadfront.playtest.engine.chance import roll, showing
from deadfront.playtest.engine.firepower import battle_dice, usual_hits
from deadfront.playtest.engine.journal import note
from deadfront.playtest.engine.losses import lose_figures, take_hits
from deadfront.playtest.engine.names import NONE, Arm, Deed, Face, Ground, Nature, Role, Troop
from deadfront.playtest.engine.state import Game, Unit

_ICE_DICE = 2


def risk_ice(game: Game, unit: Unit) -> None:
    if game.terrain[unit.hex].ground == Ground.FROZEN_RIVER:
        roll(game, _ICE_DICE)
        note(game, Deed.ICE, unit, unit.hex, showing(game, Face.STAR))
        lose_figures(game, unit, showing(game, Face.STAR))


def enter(game: Game, unit: Unit, place: int, may_battle: bool) -> bool:
    """One step of a move. Whether the unit is still there, and its order still stands."""
    previous = unit.hex
    if not is_free(game, place):  # its own fallen have risen in its way
        unit.battle_range = 0
        return False
    relocate(game, unit, place)
    unit.moved = True
    if unit.arm == Arm.ARMOR:
        game.cells[place].wire = False
    risk_ice(game, unit)
    if unit.hex != NONE and game.cells[place].mined:
        _tread_on_mines(game, unit, may_battle)
    if unit.hex != NONE and game.rules.machine_guns and _is_pinned(game, unit):
        note(game, Deed.PINNED, unit, previous, 0)
        if is_free(game, previous):
            relocate(game, unit, previous)
        unit.battle_range = unit.pace = 0
        return False
    return unit.hex != NONE


def _tread_on_mines(game: Game, unit: Unit, may_battle: bool) -> None:
    cell = game.cells[unit.hex]
    if unit.nature == Nature.LIVING and cell.mines_of == unit.side:
        return
    if unit.troop == Troop.ENGINEERS and may_battle:
        note(game, Deed.CLEAR, unit, unit.hex, 0)
        cell.mined, unit.battle_range = False, 0
        return
    doubled = unit.nature == Nature.ZOMBIE or unit.nature == Nature.DOGS
    roll(game, cell.mine_strength * (2 if doubled else 1))
    note(game, Deed.MINES, unit, unit.hex, showing(game, usual_hits(unit)))
    cell.mines_known, cell.mined = True, cell.mine_strength > 0
    take_hits(game, unit, usual_hits(unit))


def _is_pinned(game: Game, mover: Unit) -> bool:
    """Each machine gun fires once in an enemy's turn, at the first infantry or artillery that it can."""
    if mover.arm == Arm.ARMOR:
        return False
    for index in range(game.unit_count):
        gun = game.units[index]
        dice = _reaction_dice(game, gun, mover) if gun.role == Role.MACHINE_GUN else 0
        if dice == 0:
            continue
        gun.has_fired = True
        roll(game, dice)
        note(game, Deed.REACTION_FIRE, gun, mover.hex, showing(game, Face.GRENADE))
        pinned = showing(game, Face.GRENADE | Face.STAR) > 0 and mover.nature == Nature.LIVING
        take_hits(game, mover, Face.GRENADE)
        if mover.hex == NONE or pinned:
            return mover.hex != NONE
    return False


def _reaction_dice(game: Game, gun: Unit, mover: Unit) -> int:
    if not is_alive(gun) or gun.has_fired or gun.side == game.side or not is_hostile(mover, gun.side):
        return 0
    if game.distance[gun.hex][mover.hex] > 1 and touches_enemy(game, gun.hex, gun.side):
        return 0
    return battle_dice(game, gun, gun.hex, mover)
