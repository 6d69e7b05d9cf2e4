"""Sizing up the board: where the enemy can strike, how far off it is, and what is worth holding."""

from deadfront.engine.board import is_alive, is_hostile, nearest_living
from deadfront.engine.chance import count_sides
from deadfront.engine.deck import kind_of
from deadfront.engine.distances import FAR
from deadfront.engine.firepower import is_barred
from deadfront.engine.flags import flags_ignored, is_cornered
from deadfront.engine.medals import hexes_held, holder_of, medals_for
from deadfront.engine.names import NONE, Arm, CardKind, Nature
from deadfront.engine.orders import front, front_named
from deadfront.engine.position import UnitState, append
from deadfront.engine.sight import is_blocked
from deadfront.engine.state import View
from deadfront.engine.tables import MAP, Goal
from deadfront.playtest.players.endings import (
    VICTORY,
    approach,
    ending_worth,
    has_no_other_way,
    weigh_endings,
)
from deadfront.playtest.players.memory import Player, ThreatMap

_SNIPER_PRIZE = 0.5  # a living unit that is no medal
_UNDEAD_THREAT = 5  # tenths of a die, for each of their dice and each side that hits: they need no card
MAX_THREAT = 120
_UNSEEN = 0.7  # a threat that must first find a line of sight
_LAST_STAND = 0.5  # on a hex that would otherwise lose the game
_DASH = 2  # hexes, from which any infantry can step onto it
_MIN_DRIVE = 0.1


def start_thinking(game: View, player: Player) -> None:
    """At the first question of its turn."""
    player.turn = game.turn
    for index in range(player.unit_count):
        notes = player.notes[index]
        notes.prize, notes.cornered, notes.appraised = 0.0, False, False
        notes.footing = notes.incoming = notes.volley = notes.choices = 0
    look_at_board(game, player)


def look_at_board(game: View, player: Player) -> None:
    weights = player.weights
    player.foes.count = player.friends.count = 0
    player.unit_count = game.unit_count
    for place in range(game.hex_count):
        player.prizes[place] = 0.0
    for place in range(MAP):
        for arm in range(Arm.ARTILLERY + 1):
            player.to_enemy[arm][place] = player.to_goal[arm][place] = FAR
    _weigh_objectives(game, player)
    pace = weigh_endings(game, player)
    own = enemy = 0
    for index in range(game.unit_count):
        unit = game.units[index]
        if unit.hex != NONE and is_hostile(unit, game.side):
            _weigh_foe(game, player, unit)
        if is_alive(unit) and unit.side == game.side:
            own += unit.figures
            append(player.friends, index)
        elif is_alive(unit):
            enemy += unit.figures
    lead = (own - enemy) / max(own + enemy, 1)
    player.drive = (
        weights.drive * max(1 + weights.boldness * lead, _MIN_DRIVE) * (1 + weights.impatience * game.quiet)
    )
    player.drive *= pace
    count_orders(game, player)


def count_orders(game: View, player: Player) -> None:
    orders = player.orders
    for index in range(3):
        orders[index] = 0.0
        for slot in range(game.hand.size):
            card = game.hand.cards[slot]
            if kind_of(game, card) <= CardKind.ASSAULT and front_named(game, card) == front(game, index):
                orders[index] += 1 + kind_of(game, card) / 2  # from Recon to Assault


def worth_of(game: View, player: Player, unit: UnitState) -> float:
    """What its loss would mean to either player."""
    return _medal_worth(game, player, unit) + ending_worth(game, player, unit)


def _medal_worth(game: View, player: Player, unit: UnitState) -> float:
    weights, winner = player.weights, game.armies[1 - unit.side]
    if unit.nature != Nature.LIVING:
        hunting = game.rules.dead_side != NONE and not player.holding_out
        return (weights.dead_prize if hunting else weights.undead_prize) + unit.medals
    if medals_for(game, 1 - unit.side, unit) == 0:
        return _SNIPER_PRIZE
    return unit.medals + (weights.finish if winner.medals + unit.medals >= winner.target else 0.0)


def _weigh_foe(game: View, player: Player, foe: UnitState) -> None:
    notes = player.notes[foe.id]
    append(player.foes, foe.id)
    notes.prize = worth_of(game, player, foe)
    if not _is_map_of(player.threats[foe.id], foe):
        cache = player.known_threats[foe.hex]
        known = cache[foe.piece % len(cache)]
        if not _is_map_of(known, foe):
            _map_threat(game, player, foe, known)
        player.threats[foe.id] = known
    if foe.nature == Nature.LIVING:
        heavy = player.weights.heavy_prize * (foe.arm != Arm.INFANTRY)
        notes.prize += heavy + player.prizes[foe.hex]
        notes.cornered = is_cornered(game, foe) != 0
        here = game.terrain[foe.hex]
        footing = here.cover[foe.side][Arm.INFANTRY] + here.elevation + 2 * (player.prizes[foe.hex] > 0)
        notes.footing = 0 if notes.cornered or flags_ignored(game, foe) else footing
    if foe.nature == Nature.LIVING or game.rules.dead_side != NONE:
        approach(game, player, foe.hex, True)
    if ending_worth(game, player, foe) > 0 and (foe.needed_by & player.last_units or has_no_other_way(game)):
        approach(game, player, foe.hex, False)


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


def _weigh_objectives(game: View, player: Player) -> None:
    for index in range(game.goal_count):
        objective = game.goals[index]
        taken = objective.rival != NONE and game.held[objective.rival]
        if not (objective.permanent and (game.held[objective.id] or taken)):
            _weigh_objective(game, player, objective)
    if game.armies[game.side].has_exits:
        for place in range(game.hex_count):
            if game.terrain[place].exit[game.side]:
                approach(game, player, place, False)


def _objective_worth(game: View, player: Player, objective: Goal) -> float:
    """A medal that can be lost again matters little until the end is near."""
    army, weights = game.armies[objective.side], player.weights
    medals = max(army.target - army.medals, 1) if objective.sudden_death else objective.worth
    progress = min((army.medals + (0 if game.held[objective.id] else medals)) / max(army.target, 1), 1.0)
    kept = weights.permanence if objective.permanent or objective.last_to_occupy else 0.0
    return medals * (1 + kept + weights.lateness * progress * progress)


def _wins_at_once(game: View, objective: Goal) -> bool:
    army = game.armies[objective.side]
    return not game.held[objective.id] and (
        objective.sudden_death or army.medals + objective.worth >= army.target
    )


def _is_a_hex_from_winning(game: View, objective: Goal) -> bool:
    return (
        _wins_at_once(game, objective) and hexes_held(game, objective, objective.side) + 1 == objective.needed
    )


def _weigh_objective(game: View, player: Player, objective: Goal) -> None:
    """Each hex that is still needed is worth its share. So is one that keeps the enemy from the medal."""
    weights, worth = player.weights, _objective_worth(game, player, objective)
    own, held = objective.side == game.side, hexes_held(game, objective, game.side)
    needed = objective.needed
    if objective.majority:
        needed = max(needed, hexes_held(game, objective, 1 - game.side) + 1)
    if (
        worth == 0
        or objective.needed > objective.size
        or (own and objective.last_to_occupy and game.held[objective.id])
    ):
        return
    share = worth * weights.objective / needed if own else worth * weights.denial / objective.size
    decisive = own and held + 1 == needed and weights.objective > 0 and _wins_at_once(game, objective)
    fatal = not own and weights.denial > 0 and _is_a_hex_from_winning(game, objective)
    for index in range(objective.size):
        place = objective.hexes[index]
        holder = holder_of(game, place)
        if not own or held < needed or holder == game.side:
            player.prizes[place] += VICTORY if decisive and holder == NONE else share
        if fatal and holder != objective.side and nearest_living(game, place, objective.side, _DASH) != NONE:
            player.prizes[place] += _LAST_STAND
        if holder != game.side and (held < needed if own else game.held[objective.id] and holder != NONE):
            approach(game, player, place, False)
