"""How many dice an attack rolls, and which faces hit. `start` is the hex that the attack is made from."""

from deadfront.playtest.engine.board import is_submerged
from deadfront.playtest.engine.chance import symbol_of
from deadfront.playtest.engine.names import DAYLIGHT, Arm, Card, Face, Ground, Line, Nature, Role, Troop
from deadfront.playtest.engine.sight import can_see
from deadfront.playtest.engine.state import Game, Unit

_CAVE_COVER = 2
_RISEN_DICE = 3


def battle_dice(game: Game, unit: Unit, start: int, target: Unit) -> int:
    """0 if it cannot attack."""
    dice = dice_if_seen(game, unit, start, target)
    return dice if dice > 0 and has_line_of_fire(game, unit, start, target.hex) else 0


def dice_if_seen(game: Game, unit: Unit, start: int, target: Unit) -> int:
    distance = game.distance[start][target.hex]
    if distance > unit.range or not _may_attack(game, unit, start, target, distance):
        return 0
    cover = _cover_against(game, unit, start, target, distance)
    if unit.nature == Nature.ZOMBIE or unit.nature == Nature.DOGS:
        return max(unit.dice[1] - cover, 0)
    dice = min(unit.figures, _RISEN_DICE) if unit.nature == Nature.RISEN else unit.dice[distance]
    return max(dice - cover - handicap(game, unit, start) + _extra_dice(unit, target, distance), 0)


def has_line_of_fire(game: Game, unit: Unit, start: int, end: int) -> bool:
    if game.distance[start][end] == 1:
        return True
    if is_barred(game, unit, start, end):
        return False
    if not unit.needs_sight or (unit.troop == Troop.MORTAR and _is_set_up(unit, start)):
        return True
    return can_see(game, start, end, unit.id)


def is_barred(game: Game, unit: Unit, start: int, end: int) -> bool:
    """By heights that nothing fires across, or a river too wide for infantry."""
    barriers = Line.NO_FIRE | (Line.NO_INFANTRY_FIRE if unit.arm == Arm.INFANTRY else 0)
    return game.screens[start][end] & barriers != 0


def handicap(game: Game, unit: Unit, start: int) -> int:
    wire = game.wire.handicap[unit.arm] if game.cells[start].wire else 0
    return max(game.terrain[start].handicap[unit.arm], wire)


def gun_mark(unit: Unit) -> int:
    """A big gun's bit in `Unit.ranged_by`."""
    return 1 << (unit.id % 62)


def _is_set_up(unit: Unit, start: int) -> bool:
    return start == unit.hex and not unit.moved


def _may_attack(game: Game, unit: Unit, start: int, target: Unit, distance: int) -> bool:
    here = game.terrain[start]
    if here.water or is_submerged(game, target) or game.visibility < min(distance, DAYLIGHT):
        return False
    if unit.arm == Arm.ARMOR and here.ground == Ground.TRENCH:
        return False
    if unit.troop == Troop.SNIPER and target.arm == Arm.ARMOR:
        return False
    if unit.troop == Troop.MORTAR and distance > game.infantry.range and not _is_set_up(unit, start):
        return False
    in_wadi = here.ground == Ground.WADI or game.terrain[target.hex].ground == Ground.WADI
    return not (in_wadi and distance > 1 and unit.arm != Arm.ARTILLERY)


def _extra_dice(unit: Unit, target: Unit, distance: int) -> int:
    dice = unit.bonus if distance == 1 or unit.order != Card.ARMOR_ASSAULT else 0
    if distance == 1:
        dice += unit.werewolf + (unit.japanese and unit.figures >= unit.usual)
    if unit.troop == Troop.BIG_GUN and target.ranged_by & gun_mark(unit):
        dice += 1
    return dice


def _cover_against(game: Game, unit: Unit, start: int, target: Unit, distance: int) -> int:
    cover = _cover(game, unit.arm, start, target)
    if unit.troop == Troop.PLAIN:
        return cover
    if unit.troop == Troop.SNIPER or unit.troop == Troop.HEAVY_ANTI_TANK:
        return 0
    if unit.troop == Troop.MORTAR and _is_set_up(unit, start):
        return 0
    if unit.troop == Troop.ENGINEERS and distance == 1:
        return 0
    return min(cover, 1) if unit.troop == Troop.FLAME_TANK and distance == 1 else cover


def _cover(game: Game, arm: int, start: int, target: Unit) -> int:
    """Covers never add up: the largest counts."""
    here, there, cell = game.terrain[start], game.terrain[target.hex], game.cells[target.hex]
    cover = there.cover[target.side][arm]
    from_outside_wadi = there.ground == Ground.WADI and here.ground != Ground.WADI
    if here.elevation < there.elevation or from_outside_wadi:
        cover = max(cover, there.height_cover[arm])
    if cell.sandbags:
        cover = max(cover, game.sandbags.cover[arm])
    if cell.cave and target.japanese and arm != Arm.ARTILLERY:
        cover = max(cover, _CAVE_COVER)
    return cover


def usual_hits(target: Unit) -> int:
    """The faces that hit a unit, whatever rolls them."""
    if target.nature == Nature.ZOMBIE or target.nature == Nature.DOGS or target.troop == Troop.SNIPER:
        return Face.GRENADE
    return symbol_of(target.arm) | Face.GRENADE


def with_stars(target: Unit) -> int:
    """The same when stars hit too, which they never do on zombies and packs."""
    if target.nature == Nature.ZOMBIE or target.nature == Nature.DOGS:
        return Face.GRENADE
    return usual_hits(target) | Face.STAR


def hitting_faces(game: Game, unit: Unit, start: int, target: Unit) -> int:
    if unit.nature == Nature.ZOMBIE or unit.nature == Nature.DOGS:
        return Face.GRENADE
    return with_stars(target) if _stars_hit(game, unit, start, target) else usual_hits(target)


def _stars_hit(game: Game, unit: Unit, start: int, target: Unit) -> bool:
    close = game.distance[start][target.hex] == 1
    if unit.troop == Troop.SNIPER:
        return True
    if target.arm == Arm.INFANTRY:
        return unit.troop == Troop.MACHINE_GUN and _is_set_up(unit, start)
    if target.arm == Arm.ARTILLERY:
        return game.rules.exposed_artillery and close and unit.arm != Arm.ARTILLERY
    return (
        unit.troop == Troop.HEAVY_ANTI_TANK
        or (unit.troop == Troop.ANTI_TANK_WEAPON and _is_set_up(unit, start))
        or (unit.role == Role.ANTI_TANK and close)
    )
