"""An ordered unit's battle: its attack, wire or cave, then taking ground and overrunning."""

from deadfront.engine.attack import attack
from deadfront.engine.board import is_free, is_target, touches_enemy
from deadfront.engine.chance import roll, showing
from deadfront.engine.decisions import ask, confirm
from deadfront.engine.endings import check_reached, is_over
from deadfront.engine.firepower import attack_range, battle_dice
from deadfront.engine.hazards import enter
from deadfront.engine.journal import note
from deadfront.engine.medals import check_victory
from deadfront.engine.movement import move_by_choice
from deadfront.engine.names import ALLIES, NONE, Arm, Decision, EventKind, Symbol, TerrainKind
from deadfront.engine.position import IndexList, UnitState, append
from deadfront.engine.routes import forbids_battle, must_stop, step_cost
from deadfront.engine.state import Game, View


def battle(game: Game, unit: UnitState) -> None:
    """Infantry cuts wire in place of an attack. Engineers do both, and the wire still costs them a die."""
    if unit.hex == NONE or unit.battle_range == 0 or is_over(game):
        return
    place, cell = unit.hex, game.cells[unit.hex]
    target = _ask_target(game, Decision.TARGET, unit)
    may_cut = cell.wire and unit.arm == Arm.INFANTRY and (target == NONE or unit.clears_obstacles)
    cuts = may_cut and confirm(game, Decision.CUT_WIRE, unit, place, 0)
    if target != NONE:
        _press_attack(game, unit, game.units[target])
    if cuts:
        if unit.hex != NONE:
            note(game, EventKind.CLEAR, unit, place, 0)
        cell.wire = False
    elif target == NONE and cell.cave and unit.side == ALLIES and not touches_enemy(game, place, unit.side):
        _seal_cave(game, unit)


def list_targets(game: View, unit: UnitState, targets: IndexList) -> None:
    targets.count = 0
    reach = attack_range(game, unit, unit.hex, unit.battle_range)
    for other in game.units[: game.unit_count]:
        in_reach = is_target(game, other, unit.side) and game.distance[unit.hex][other.hex] <= reach
        if in_reach and battle_dice(game, unit, unit.hex, other):
            append(targets, other.id)


def _ask_target(game: Game, decision: int, unit: UnitState) -> int:
    """A unit with nobody to attack is asked all the same: its player may have counted on it."""
    list_targets(game, unit, game.options)
    append(game.options, NONE)
    return ask(game, decision, unit.side, unit.id, NONE, 0)


def _seal_cave(game: Game, unit: UnitState) -> None:
    if confirm(game, Decision.SEAL_CAVE, unit, unit.hex, 0):
        roll(game, unit.dice[1])
        note(game, EventKind.SEAL, unit, unit.hex, showing(game, Symbol.STAR))
        game.cells[unit.hex].cave = showing(game, Symbol.STAR) == 0


def _press_attack(game: Game, unit: UnitState, target: UnitState) -> None:
    """Armor that takes ground may attack once more, and take ground again."""
    if not _attack_and_advance(game, unit, target, unit.overruns) or not unit.overruns:
        return
    if game.rules.desert and unit.arm == Arm.ARMOR and unit.battle_range and not unit.halted:
        unit.pace = unit.battle_pace = 1
        move_by_choice(game, unit, False)
    second = NONE if unit.hex == NONE or is_over(game) else _ask_target(game, Decision.OVERRUN, unit)
    if second != NONE:
        _attack_and_advance(game, unit, game.units[second], False)


def _attack_and_advance(game: Game, unit: UnitState, target: UnitState, may_overrun: bool) -> bool:
    """Whether it took ground."""
    place = target.hex
    if not attack(game, unit, target) or is_over(game) or not _may_take_ground(game, unit, place):
        return False
    may_battle = may_overrun and not forbids_battle(game, unit, place, True)
    if not confirm(game, Decision.TAKE_GROUND, unit, place, may_battle):
        return False
    note(game, EventKind.TAKE_GROUND, unit, place, 0)
    unit.battle_range = unit.range if may_battle else 0
    unit.halted = must_stop(game, unit, place) != 0
    arrived = enter(game, unit, place, False)
    if arrived:
        check_reached(game, unit)
    check_victory(game)
    return arrived and not is_over(game)


def _may_take_ground(game: View, unit: UnitState, place: int) -> bool:
    here = game.terrain[unit.hex]
    if not unit.takes_ground or unit.halted or not is_free(game, place):
        return False
    if here.ground == TerrainKind.BEACH and game.terrain[place].cliff:
        return False
    if game.terrain[place].ground == TerrainKind.HEDGEROW and unit.moved:
        return False
    for direction, near in enumerate(here.near):
        if near == place:
            return step_cost(game, unit.arm, unit.hex, direction) > 0
    return False
