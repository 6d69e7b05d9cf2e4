"""What may befall a unit on entering a hex: ice, wire, mines and machine guns."""

from deadfront.engine.board import follows_zombie_rules, is_alive, is_free, is_hostile, relocate
from deadfront.engine.chance import roll, showing
from deadfront.engine.decisions import confirm
from deadfront.engine.firepower import attack_range, battle_dice
from deadfront.engine.journal import note
from deadfront.engine.losses import lose_figures, take_hits
from deadfront.engine.names import NONE, Arm, Decision, EventKind, Nature, RoleId, Symbol, TerrainKind
from deadfront.engine.position import UnitState
from deadfront.engine.state import Game, View

_ICE_DICE = 2
_USUAL_MINES = 2  # dice, of a minefield that has not been turned over


def risk_on(game: View, unit: UnitState, place: int, retreating: bool) -> int:
    """Of passing through a hex: about the faces of dice that would harm it. A retreat fears only the ice."""
    cell = game.cells[place]
    risk = _ICE_DICE if game.terrain[place].ground == TerrainKind.FROZEN_RIVER else 0
    if retreating:
        return risk
    if cell.mined and not (unit.nature == Nature.LIVING and cell.mines_of == unit.side):
        risk += 3 * (cell.known_mines if cell.known_mines else _USUAL_MINES)
    if game.rules.machine_guns and unit.arm != Arm.ARMOR:
        start = unit.hex
        game.cells[start].unit, unit.hex = NONE, place
        for gun in game.units[: game.unit_count]:
            risk += 3 * _reaction_dice(game, gun, unit) if gun.role == RoleId.MACHINE_GUN else 0
        game.cells[start].unit, unit.hex = unit.id, start
    return risk


def risk_ice(game: Game, unit: UnitState) -> None:
    if game.terrain[unit.hex].ground == TerrainKind.FROZEN_RIVER:
        roll(game, _ICE_DICE)
        note(game, EventKind.ICE, unit, unit.hex, showing(game, Symbol.STAR))
        lose_figures(game, unit, showing(game, Symbol.STAR), NONE)


def enter(game: Game, unit: UnitState, place: int, may_battle: bool) -> bool:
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
        _enter_minefield(game, unit, may_battle)
    if unit.hex != NONE and game.rules.machine_guns and _is_pinned(game, unit):
        note(game, EventKind.PINNED, unit, previous, 0)
        if is_free(game, previous):
            relocate(game, unit, previous)
        unit.battle_range = unit.pace = 0
        return False
    return unit.hex != NONE


def _enter_minefield(game: Game, unit: UnitState, may_battle: bool) -> None:
    cell = game.cells[unit.hex]
    if unit.nature == Nature.LIVING and cell.mines_of == unit.side:
        return
    if unit.clears_obstacles and may_battle:
        note(game, EventKind.CLEAR, unit, unit.hex, 0)
        cell.mined, unit.battle_range = False, 0
        return
    cell.known_mines = game.secrets.mines[unit.hex]
    roll(game, cell.known_mines * (2 if follows_zombie_rules(unit) else 1))
    note(game, EventKind.MINES, unit, unit.hex, showing(game, unit.hit_by))
    cell.mined = cell.known_mines > 0
    take_hits(game, unit, unit.hit_by, cell.mines_of)


def _is_pinned(game: Game, mover: UnitState) -> bool:
    """Each machine gun may fire once in an enemy's turn, at moving infantry or artillery."""
    if mover.arm == Arm.ARMOR:
        return False
    for gun in game.units[: game.unit_count]:
        dice = _reaction_dice(game, gun, mover) if gun.role == RoleId.MACHINE_GUN else 0
        if dice == 0 or not confirm(game, Decision.REACTION_FIRE, gun, mover.hex, dice):
            continue
        gun.has_fired = True
        faces = mover.hit_by if follows_zombie_rules(mover) else Symbol.GRENADE
        roll(game, dice)
        note(game, EventKind.REACTION_FIRE, gun, mover.hex, showing(game, faces))
        pinned = showing(game, Symbol.GRENADE | Symbol.STAR) > 0 and mover.nature == Nature.LIVING
        take_hits(game, mover, faces, gun.side)
        if mover.hex == NONE or pinned:
            return mover.hex != NONE
    return False


def _reaction_dice(game: View, gun: UnitState, mover: UnitState) -> int:
    if not is_alive(gun) or gun.has_fired or gun.side == game.side or not is_hostile(mover, gun.side):
        return 0
    if game.distance[gun.hex][mover.hex] > attack_range(game, gun, gun.hex, gun.range):
        return 0
    return battle_dice(game, gun, gun.hex, mover)
