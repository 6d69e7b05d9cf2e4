"""Who can see whom, and with how many dice, as the pieces stand."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from deadfront.board.hexes import Hex
from deadfront.pieces.catalogue import EFFECTS, PIECES
from deadfront.pieces.values import ARMS, Side, Troops
from deadfront.scenario.cells import Tile, Unit
from deadfront.scenario.ground import effects_at
from deadfront.scenario.model import Paradrop, Scenario

if TYPE_CHECKING:
    from deadfront.board.sight import SightLine

SEEN_OVER = ("hill", "ridge", "hill-road", "hill-cave", "mountain", "mountain-cave")
MOUNTAIN = EFFECTS["mountain"].elevation
_IGNORE_COVER = ("sniper", "mortar", "heavy-anti-tank")
_NO_COVER = (0, 0, 0)
_LATE_WAR = 1943
_MOST_DROPS = 256
_HEX_NAME = re.compile(r"\b[A-Za-z]\d\d?\b")


def can_see(scenario: Scenario, start: Hex, end: Hex) -> bool:
    plateau = _plateau(scenario, start, end)

    def blocks(place: Hex) -> bool:
        if place in scenario.units:
            return True
        cell = scenario.at(place)
        bare_top = place in plateau and cell.terrain and cell.terrain.kind.effects in SEEN_OVER
        return any(tile.effects.blocks_sight for tile in cell.tiles[1 if bare_top else 0 :])

    lakes = sum(scenario.at(place).has("lake") for place in _line(start, end).crossed)
    return lakes < 2 and not _is_shut(scenario, start, end, blocks)


def battle_dice(scenario: Scenario, attacker: Hex, target: Hex) -> int:
    """The dice that a unit rolls at a hex without moving and with no card's help; 0 if it cannot attack."""
    unit = scenario.units[attacker]
    troops, distance = unit.troops, attacker.distance(target)
    if troops is None:
        return 0
    dice = dice_by_range(scenario, attacker, troops)
    if not 0 < distance <= len(dice) or not _may_attack(scenario, attacker, target, troops):
        return 0
    count = dice[distance - 1] - _cover(scenario, attacker, target, troops)
    if not unit.undead:
        count -= effects_at(scenario, attacker).handicap[ARMS.index(troops.arm or "artillery")]
        if distance == 1:
            fresh_japanese = is_japanese_infantry(scenario, unit) and unit.strength >= troops.figures
            count += fresh_japanese + (unit.role == "wulfen")
    return max(count, 0)


def dice_by_range(scenario: Scenario, place: Hex, troops: Troops) -> tuple[int, ...]:
    """Guns on a mountain and late mortars reach a hex further."""
    if troops.id == "artillery" and effects_at(scenario, place).elevation == MOUNTAIN:
        return (*troops.dice, 1)
    if troops.id == "mortar" and is_late_war(scenario):
        return (*troops.dice, 1)
    return troops.dice


def is_late_war(scenario: Scenario) -> bool:
    """Whether weapon teams take their later form."""
    return scenario.start is not None and scenario.start.year >= _LATE_WAR


def is_japanese_infantry(scenario: Scenario, unit: Unit) -> bool:
    """Whether the Imperial Army's rules apply: they leave out snipers, and the dead."""
    sniper = unit.troops is not None and unit.troops.id == "sniper"
    return unit.is_infantry and not unit.undead and not sniper and scenario.nation_of(unit) == "JP"


def bunker_owner(scenario: Scenario, place: Hex) -> Side | None:
    """The one side that a bunker shelters, or None if it shelters both."""
    cell = scenario.at(place)
    if cell.structure is None or cell.structure.kind.effects != "bunker":
        return None
    return cell.structure.owner or (cell.unit.side if cell.unit else None)


def is_played(unit: Unit) -> bool:
    return unit.side is not None and unit.troops is not None and unit.troops.arm is not None


def paradrops(scenario: Scenario) -> list[Paradrop]:
    return [*scenario.paradrops, *imported_drops(scenario)]


def imported_drops(scenario: Scenario) -> list[Paradrop]:
    """What an .m44 file's `airdrop` option says, or nothing if it says it in a way that we do not know."""
    drop: Any = scenario.options.get("airdrop")
    try:
        piece = next(piece for piece in PIECES.values() if piece.m44 == drop["unit"]["name"])
        counts = drop["nbr_units"] if isinstance(drop["nbr_units"], list) else [drop["nbr_units"]]
        named = filter(None, map(scenario.board.find, _HEX_NAME.findall(drop.get("center", ""))))
        targets = list(named) or [scenario.board.hexes[len(scenario.board.hexes) // 2]]
        scatter = min(max(int(drop.get("range", 3)), 0), 9)
        return [
            Paradrop(piece.id, int(count), targets[index % len(targets)], scatter)
            for index, count in enumerate(counts[:_MOST_DROPS])
        ]
    except (KeyError, TypeError, ValueError, OverflowError, StopIteration):
        return []


def _line(start: Hex, end: Hex) -> "SightLine":
    from deadfront.board.sight import sight_line

    return sight_line(start, end)


def _is_shut(scenario: Scenario, start: Hex, end: Hex, blocks: Callable[[Hex], bool]) -> bool:
    """Along an edge it takes an obstruction on each side, and the board's rim is one."""
    crossed, left, right = (
        any(place not in scenario.board or blocks(place) for place in part) for part in _line(start, end)
    )
    return crossed or (left and right)


def _is_barred(scenario: Scenario, start: Hex, end: Hex, behaviour: str) -> bool:
    def bars(place: Hex) -> bool:
        terrain = scenario.at(place).terrain
        return terrain is not None and terrain.behaviour == behaviour

    return _is_shut(scenario, start, end, bars)


def _plateau(scenario: Scenario, start: Hex, end: Hex) -> set[Hex]:
    """The connected high ground on which both hexes lie, if there is any."""
    height = effects_at(scenario, start).elevation
    if not height or effects_at(scenario, end).elevation != height:
        return set()
    level = [place for place in scenario.cells if effects_at(scenario, place).elevation == height]
    group = scenario.board.joined_to([start], level)
    return group if end in group else set()


def _may_attack(scenario: Scenario, attacker: Hex, target: Hex, troops: Troops) -> bool:
    here, there = scenario.at(attacker), scenario.at(target)
    victim = there.unit
    if effects_at(scenario, attacker).all_water or (troops.arm == "armor" and here.has("trench")):
        return False
    if (
        victim
        and victim.undead
        and (scenario.units[attacker].undead or effects_at(scenario, target).all_water)
    ):
        return False
    if troops.id == "sniper" and victim and victim.troops and victim.troops.arm == "armor":
        return False
    if attacker.distance(target) == 1:
        return True
    if troops.arm != "artillery" and (here.has("wadi") or there.has("wadi")):
        return False
    barriers = ["impassable-blocking", *(["wide-river"] if troops.arm == "infantry" else [])]
    if any(_is_barred(scenario, attacker, target, barrier) for barrier in barriers):
        return False
    indirect = troops.id == "mortar" or (troops.arm == "artillery" and troops.id != "heavy-anti-tank")
    return indirect or can_see(scenario, attacker, target)


def _cover(scenario: Scenario, attacker: Hex, target: Hex, troops: Troops) -> int:
    close = attacker.distance(target) == 1
    if troops.id in _IGNORE_COVER or (close and troops.id == "engineers"):
        return 0
    arm = ARMS.index(troops.arm or "artillery")
    cover = max(
        (_tile_cover(scenario, attacker, target, tile)[arm] for tile in scenario.at(target).tiles), default=0
    )
    return min(cover, 1) if close and troops.id == "flame-tank" else cover


def _tile_cover(scenario: Scenario, attacker: Hex, target: Hex, tile: Tile) -> tuple[int, ...]:
    effects, victim = tile.effects, scenario.at(target).unit
    if tile.kind.family == "cave" and victim and is_japanese_infantry(scenario, victim):
        return (2, 2, 0)
    if tile.kind.effects in SEEN_OVER and effects_at(scenario, attacker).elevation >= effects.elevation:
        return _NO_COVER
    if tile.kind.family == "wadi" and scenario.at(attacker).has("wadi"):
        return _NO_COVER
    if tile.kind.effects == "bunker":
        defender = victim.side if victim else (side := scenario.units[attacker].side) and side.enemy
        return effects.cover if bunker_owner(scenario, target) in (None, defender) else _NO_COVER
    return effects.cover
