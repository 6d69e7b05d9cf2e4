"""How many dice an attack rolls, and which faces hit. `start` is the hex that the attack is made from."""

from deadfront.engine.board import follows_zombie_rules, is_alive, is_submerged, touches_enemy
from deadfront.engine.names import DAYLIGHT, Arm, CardKind, Nature, Obstruction, RoleId, Symbol, TerrainKind
from deadfront.engine.position import UnitState
from deadfront.engine.sight import can_see
from deadfront.engine.state import View

_CAVE_COVER = 2


def battle_dice(game: View, unit: UnitState, start: int, target: UnitState) -> int:
    """0 if it cannot attack."""
    dice = dice_if_seen(game, unit, start, target)
    return dice if dice > 0 and has_line_of_fire(game, unit, start, target.hex) else 0


def attack_range(game: View, unit: UnitState, start: int, reach: int) -> int:
    """A unit that touches an enemy may attack no other."""
    return 1 if reach > 1 and touches_enemy(game, start, unit.side) else reach


def dice_if_seen(game: View, unit: UnitState, start: int, target: UnitState) -> int:
    distance = game.distance[start][target.hex]
    if distance > unit.range or not _may_attack(game, unit, start, target, distance):
        return 0
    cover = _cover_against(game, unit, start, target, distance)
    if follows_zombie_rules(unit):
        return max(unit.dice[1] - cover, 0)
    dice = min(unit.figures, unit.dice[1]) if unit.nature == Nature.RISEN else unit.dice[distance]
    return max(dice - cover - handicap(game, unit, start) + _extra_dice(unit, target, distance), 0)


def has_line_of_fire(game: View, unit: UnitState, start: int, end: int) -> bool:
    if game.distance[start][end] == 1:
        return True
    if is_barred(game, unit, start, end):
        return False
    if not unit.needs_sight and _is_set_up(unit, start):
        return True
    return can_see(game, start, end, unit.id)


def is_barred(game: View, unit: UnitState, start: int, end: int) -> bool:
    """By heights that nothing fires across, or a river too wide for infantry."""
    barriers = Obstruction.NO_FIRE | (Obstruction.NO_INFANTRY_FIRE if unit.arm == Arm.INFANTRY else 0)
    return game.obstructions[start][end] & barriers != 0


def handicap(game: View, unit: UnitState, start: int) -> int:
    wire = game.wire.handicap[unit.arm] if game.cells[start].wire else 0
    return max(game.terrain[start].handicap[unit.arm], wire)


def gun_mark(unit: UnitState) -> int:
    """A big gun's bit in `UnitState.marked_by`."""
    return 1 << (unit.id % 62)


def _is_set_up(unit: UnitState, start: int) -> bool:
    """A weapon team has its weapon's traits only if it has not moved; other troops always have theirs."""
    return not unit.set_up_only or (start == unit.hex and not unit.moved)


def _may_attack(game: View, unit: UnitState, start: int, target: UnitState, distance: int) -> bool:
    here = game.terrain[start]
    if here.water or is_submerged(game, target) or game.visibility < min(distance, DAYLIGHT):
        return False
    if unit.arm == Arm.ARMOR and here.ground == TerrainKind.TRENCH:
        return False
    if (unit.spares_armor and target.arm == Arm.ARMOR) or not (is_alive(unit) or is_alive(target)):
        return False
    if distance > game.infantry.range and not _is_set_up(unit, start):
        return False
    in_wadi = here.ground == TerrainKind.WADI or game.terrain[target.hex].ground == TerrainKind.WADI
    return not (in_wadi and distance > 1 and unit.arm != Arm.ARTILLERY)


def _extra_dice(unit: UnitState, target: UnitState, distance: int) -> int:
    dice = unit.bonus if distance == 1 or unit.order != CardKind.ARMOR_ASSAULT else 0
    if distance == 1:
        dice += unit.werewolf + (unit.japanese and unit.figures >= unit.usual)
    if unit.marks_targets and target.marked_by & gun_mark(unit):
        dice += 1
    return dice


def _cover_against(game: View, unit: UnitState, start: int, target: UnitState, distance: int) -> int:
    if unit.ignores_cover and _is_set_up(unit, start):
        return 0
    cover = _cover(game, unit.arm, start, target)
    return min(cover, unit.most_close_cover) if distance == 1 else cover


def _cover(game: View, arm: int, start: int, target: UnitState) -> int:
    """Covers never add up: the largest counts."""
    here, there, cell = game.terrain[start], game.terrain[target.hex], game.cells[target.hex]
    cover = there.cover[target.side][arm]
    from_outside_wadi = there.ground == TerrainKind.WADI and here.ground != TerrainKind.WADI
    if here.elevation < there.elevation or from_outside_wadi:
        cover = max(cover, there.height_cover[arm])
    if cell.sandbags:
        cover = max(cover, game.sandbags.cover[arm])
    if cell.cave and target.japanese and arm != Arm.ARTILLERY:
        cover = max(cover, _CAVE_COVER)
    return cover


def with_stars(target: UnitState) -> int:
    """The faces that hit a unit when stars do too. That makes no difference to zombies and packs."""
    return target.hit_by if follows_zombie_rules(target) else target.hit_by | Symbol.STAR


def hitting_faces(game: View, unit: UnitState, start: int, target: UnitState) -> int:
    if follows_zombie_rules(unit):
        return unit.hits_on
    return with_stars(target) if _stars_hit(game, unit, start, target) else target.hit_by


def _stars_hit(game: View, unit: UnitState, start: int, target: UnitState) -> bool:
    if unit.stars_hit[target.arm] and _is_set_up(unit, start):
        return True
    close = game.distance[start][target.hex] == 1
    if target.arm == Arm.ARTILLERY:
        return game.rules.exposed_artillery and close and unit.arm != Arm.ARTILLERY
    return target.arm == Arm.ARMOR and unit.role == RoleId.ANTI_TANK and close
