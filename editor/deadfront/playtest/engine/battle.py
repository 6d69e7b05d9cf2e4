"""An ordered unit's battle: its attack or its chore, then taking ground and overrunning."""

from deadfront.playtest.engine.attack import attack
from deadfront.playtest.engine.board import is_free, touches_enemy
from deadfront.playtest.engine.chance import roll, showing
from deadfront.playtest.engine.hazards import enter
from deadfront.playtest.engine.journal import note
from deadfront.playtest.engine.medals import is_over, judge
from deadfront.playtest.engine.movement import move
from deadfront.playtest.engine.names import ALLIES, NONE, Arm, Card, Deed, Face, Ground, Troop
from deadfront.playtest.engine.routes import forbids_battle, must_stop, step_cost
from deadfront.playtest.engine.state import Game, Unit
from deadfront.playtest.players.plans import choose_route, wants_ground
from deadfront.playtest.players.targets import choose_target, mark_target, rather_cuts_wire


def battle(game: Game, unit: Unit) -> None:
    if unit.hex == NONE or unit.battle_range == 0 or is_over(game):
        return
    target = choose_target(game, unit)
    cell = game.cells[unit.hex]
    in_wire = cell.wire and unit.arm == Arm.INFANTRY
    if in_wire and unit.troop != Troop.ENGINEERS and rather_cuts_wire(game, unit, target):
        target = NONE
    if in_wire and (target == NONE or unit.troop == Troop.ENGINEERS):
        _cut_wire_and_attack(game, unit, target)
    elif target != NONE:
        _press_attack(game, unit, game.units[target])
    elif cell.cave and unit.side == ALLIES and not touches_enemy(game, unit.hex, unit.side):
        _seal_cave(game, unit)


def _cut_wire_and_attack(game: Game, unit: Unit, target: int) -> None:
    """Only engineers have a target here, and the wire still costs them their die."""
    place = unit.hex
    if target != NONE:
        _press_attack(game, unit, game.units[target])
    if unit.hex != NONE:
        note(game, Deed.CLEAR, unit, place, 0)
    game.cells[place].wire = False


def _seal_cave(game: Game, unit: Unit) -> None:
    roll(game, unit.dice[1])
    note(game, Deed.SEAL, unit, unit.hex, showing(game, Face.STAR))
    game.cells[unit.hex].cave = showing(game, Face.STAR) == 0


def _press_attack(game: Game, unit: Unit, target: Unit) -> None:
    """Armor that takes ground may attack once more, and take ground again."""
    if not _attack_and_advance(game, unit, target, unit.overruns) or not unit.overruns:
        return
    if game.rules.desert and unit.arm == Arm.ARMOR and unit.battle_range and not unit.halted:
        unit.pace = unit.battle_pace = 1
        route = choose_route(game, unit)
        mark_target(game, unit)
        move(game, unit, route, False)
    second = NONE if unit.hex == NONE or is_over(game) else choose_target(game, unit)
    if second != NONE:
        _attack_and_advance(game, unit, game.units[second], False)


def _attack_and_advance(game: Game, unit: Unit, target: Unit, may_overrun: bool) -> bool:
    """Whether it took ground."""
    place = target.hex
    if not attack(game, unit, target) or is_over(game) or not _may_take_ground(game, unit, place):
        return False
    may_battle = may_overrun and not forbids_battle(game, unit, place, True)
    if not wants_ground(game, unit, place, may_battle):
        return False
    note(game, Deed.TAKE_GROUND, unit, place, 0)
    unit.battle_range = unit.range if may_battle else 0
    unit.halted = must_stop(game, unit, place) != 0
    arrived = enter(game, unit, place, False)
    judge(game)
    return arrived and not is_over(game)


def _may_take_ground(game: Game, unit: Unit, place: int) -> bool:
    here = game.terrain[unit.hex]
    if not unit.takes_ground or unit.halted or not is_free(game, place):
        return False
    if here.ground == Ground.BEACH and game.terrain[place].cliff:
        return False
    if game.terrain[place].ground == Ground.HEDGEROW and unit.moved:
        return False
    for direction in range(6):
        if here.near[direction] == place:
            return step_cost(game, unit.arm, unit.hex, direction) > 0
    return False


def battles_twice(unit: Unit) -> bool:
    return unit.order == Card.ARTILLERY_BOMBARD and not unit.moved
