"""Where the enemy can strike next turn."""

from deadfront.engine.chance import count_sides
from deadfront.engine.firepower import is_barred
from deadfront.engine.names import NONE, Nature
from deadfront.engine.position import UnitState
from deadfront.engine.sight import is_blocked
from deadfront.engine.state import View
from deadfront.engine.tables import MAP
from deadfront.playtest.players.memory import Player, ThreatMap

_UNDEAD_THREAT = 5  # tenths of a die, for each of their dice and each side that hits: they need no card
MAX_THREAT = 120
_UNSEEN = 0.7  # a threat that must first find a line of sight


def map_span(game: View) -> int:
    """The part of a table by hex that the board uses, in whole vectors."""
    return MAP // 2 if game.hex_count <= MAP // 2 else MAP


def note_threat(game: View, player: Player, foe: UnitState) -> None:
    if not _is_map_of(player.threats[foe.id], foe):
        cache = player.known_threats[foe.hex]
        known = cache[foe.piece % len(cache)]
        if not _is_map_of(known, foe):
            _map_threat(game, player, foe, known)
        player.threats[foe.id] = known


def _is_map_of(known: ThreatMap, foe: UnitState) -> bool:
    return known.mapped and known.hex == foe.hex and known.piece == foe.piece


def _map_threat(game: View, player: Player, foe: UnitState, known: ThreatMap) -> None:
    known.mapped, known.hex, known.piece = True, foe.hex, foe.piece
    threat, distances = known.tenths, game.distance[foe.hex]
    reach = foe.range + foe.move_and_battle
    for place in range(MAP):
        threat[place] = 0
    for place in range(game.hex_count):
        if 0 < distances[place] <= reach:
            threat[place] = _threat_on(game, player, foe, place)


def _threat_on(game: View, player: Player, foe: UnitState, place: int) -> int:
    here, there = game.terrain[foe.hex], game.terrain[place]
    distance, cover = game.distance[foe.hex][place], there.cover[1 - foe.side][foe.arm]
    if here.elevation < there.elevation:
        cover = max(cover, there.height_cover[foe.arm])
    if foe.nature != Nature.LIVING:
        return min(max(foe.dice[1] - cover, 0) * count_sides(foe.hits_on) * _UNDEAD_THREAT, MAX_THREAT)
    if is_barred(game, foe, foe.hex, place) and game.walk[foe.arm][foe.hex][place] > distance:
        return 0
    seen = not (foe.needs_sight or foe.set_up_only) or not is_blocked(game.obstructions[foe.hex][place])
    standing = 0
    if seen and distance <= foe.range and not here.water:
        standing = 10 * (foe.dice[distance] - cover - here.handicap[foe.arm])
    nearest = max(min(game.walk[foe.arm][foe.hex][place] - foe.move_and_battle, distance), 1)
    if nearest > foe.range or foe.move_and_battle == 0:
        return max(standing, 0)
    closing = 10 * (foe.dice[nearest] - cover) * player.weights.closing
    return max(standing, int(closing if seen or nearest == 1 else closing * _UNSEEN), 0)


def note_aim(game: View, player: Player, foe: UnitState) -> None:
    """Its two greatest threats to the player's units."""
    threat, notes = player.threats[foe.id].tenths, player.notes[foe.id]
    aim, most, other = NONE, 0, 0
    for index in range(player.friends.count):
        friend = game.units[player.friends.items[index]]
        tenths = 0 if friend.hex == NONE else threat[friend.hex]
        aim = friend.id if tenths > most else aim
        most, other = max(most, tenths), max(other, min(most, tenths))
    notes.aim, notes.aim_tenths, notes.other_tenths = aim, most, other


def map_dangers(game: View, player: Player, unit: UnitState) -> float:
    """A foe attacks once, so it endangers a unit only as far as that makes a better target than the others.

    Returns the dice that the foes nearby can bring on those others.
    """
    heat, danger, exposed = 0, player.danger, player.exposed
    span = map_span(game)
    for place in range(span):
        danger[place] = exposed[place] = 0
    for index in range(player.foes.count):
        foe = game.units[player.foes.items[index]]
        reach = foe.range + foe.move_and_battle + unit.pace + 1
        if foe.hex == NONE or game.distance[unit.hex][foe.hex] > reach:
            continue
        threat, notes = player.threats[foe.id].tenths, player.notes[foe.id]
        elsewhere = notes.other_tenths if notes.aim == unit.id else notes.aim_tenths
        heat += elsewhere
        discount = (
            min(max(int(player.weights.distraction * elsewhere), 0), MAX_THREAT) & 127
        )  # lets LLVM work in 16 bits
        for place in range(span):
            danger[place] += threat[place]
            exposed[place] += max(threat[place] - discount, 0)
    return heat / 10
