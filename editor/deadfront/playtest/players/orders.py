"""Which units a card should order, heal or strike."""

from deadfront.engine.board import distance_to_living, is_alive
from deadfront.engine.chance import symbol_of
from deadfront.engine.flags import has_way_back
from deadfront.engine.names import NONE, CardKind, Symbol
from deadfront.engine.orders import ORDER_GROUPS, group_size, group_zone, list_orderable
from deadfront.engine.position import IndexList, Play, UnitState, append
from deadfront.engine.state import View
from deadfront.engine.strikes import list_further_targets, strike_dice, strike_faces
from deadfront.engine.tactics import recovery_dice
from deadfront.engine.undead.leaders import most_led
from deadfront.playtest.players.leading import leading_worth
from deadfront.playtest.players.memory import Player
from deadfront.playtest.players.moves import appraise, recovery_gain
from deadfront.playtest.players.positions import SANDBAGGED, exposure, focus_on, noise
from deadfront.playtest.players.targets import harm

_RUSH, _RAID = 3, 4  # hexes from which Infantry Assault and Behind Enemy Lines bring a close assault


def _merit(game: View, player: Player, unit: UnitState, kind: int) -> float:
    """What ordering a unit with this card gains, judged from what an ordinary order would."""
    weights, notes = player.weights, player.notes[unit.id]
    if kind == CardKind.DIG_IN:
        focus_on(game, player, unit)
        saved = player.die_cost * exposure(game, player, unit, unit.hex, False) * (1 - SANDBAGGED)
        return weights.digging * saved + weights.cover
    if not notes.appraised:
        appraise(game, player, unit)
    gain = notes.gain + weights.extra_die * game.card_rules[kind].bonus * notes.strike
    if kind == CardKind.ON_THE_MOVE:
        gain = notes.march
    elif kind == CardKind.CLOSE_ASSAULT or kind == CardKind.FIREFIGHT:
        gain = notes.standing_strike * (1 + weights.extra_die)
    elif kind == CardKind.ARTILLERY_BOMBARD:
        gain = max(gain, 2 * notes.standing_strike)
    elif kind == CardKind.INFANTRY_ASSAULT:
        gain = gain * 1.1 + weights.rush * (1 < player.to_enemy[unit.arm][unit.hex] <= _RUSH)
    elif kind == CardKind.BEHIND_ENEMY_LINES:
        gain += weights.raid * (player.to_enemy[unit.arm][unit.hex] <= _RAID)
    if game.terrain[unit.hex].recovery:
        gain = max(gain, recovery_gain(player, unit, recovery_dice(game, unit, game.hand.size)))
    if most_led(game, unit):
        gain = max(gain, leading_worth(game, player, unit) + max(notes.march, notes.standing_strike))
    return gain + weights.activity + notes.eagerness


def _together(game: View, player: Player, unit: int, other: int) -> float:
    """What one more order gains or loses by another: they may want the same hex, or share a target."""
    one, two = player.notes[unit], player.notes[other]
    if not (one.appraised and two.appraised):
        return 0.0
    worth = -player.weights.crowding * (one.goal == two.goal)
    if one.victim == two.victim and one.victim != NONE:
        worth += player.weights.pairing * (1 if game.units[one.victim].figures > 1 else -2)
    return worth


def merit_now(game: View, player: Player, unit: int, kind: int) -> float:
    merit = _merit(game, player, game.units[unit], kind)
    for index in range(game.ordered.count):
        merit += _together(game, player, unit, game.ordered.items[index])
    return merit


def choose_order(game: View, player: Player, kind: int) -> int:
    best, best_merit = NONE, 0.0
    for index in range(game.options.count - 1):
        merit = merit_now(game, player, game.options.items[index], kind) + noise(player)
        if best == NONE or merit > best_merit:
            best, best_merit = game.options.items[index], merit
    return best


def _list_candidates(game: View, player: Player, kind: int, zone: int) -> None:
    list_orderable(game, kind, zone, NONE, player.candidates)
    for index in range(player.candidates.count):
        player.merits[index] = merit_now(game, player, player.candidates.items[index], kind)


def _take_candidates(game: View, player: Player, zone: int, count: int) -> float:
    """The worth of the best so many, which are struck off."""
    units, total = player.candidates.items, 0.0
    for _ in range(count):
        best = NONE
        for index in range(player.candidates.count):
            better = units[index] != NONE and (best == NONE or player.merits[index] > player.merits[best])
            if better and game.terrain[game.units[units[index]].hex].sections & zone:
                best = index
        if best == NONE:
            break
        total += player.merits[best]
        taken, units[best] = units[best], NONE
        for index in range(player.candidates.count):
            if units[index] != NONE:
                player.merits[index] += _together(game, player, units[index], taken)
    return total


def best_units_worth(game: View, player: Player, kind: int, zone: int, count: int) -> float:
    _list_candidates(game, player, kind, zone)
    return _take_candidates(game, player, zone, count)


def orders_worth(game: View, player: Player, play: Play) -> float:
    _list_candidates(game, player, play.kind, play.zone)
    total = 0.0
    for group in range(ORDER_GROUPS):
        total += _take_candidates(game, player, group_zone(game, play, group), group_size(game, play, group))
    return total


def best_patient(game: View, player: Player, patients: IndexList) -> float:
    """The worth of healing the one that needs it most, which is left in `player.best`."""
    player.best, best_worth = NONE, 0.0
    for index in range(patients.count):
        if patients.items[index] != NONE:
            unit = game.units[patients.items[index]]
            worth = player.weights.healing * (min(unit.full - unit.figures, 2) + 2 / unit.figures)
            worth *= 1 if symbol_of(unit.arm) else 0.5
            if worth > best_worth:
                player.best, best_worth = unit.id, worth
    return best_worth


def choose_mishap(game: View) -> int:
    """The unit that can best bear it: the strongest, and of those the furthest from the enemy."""
    best, most = NONE, (0, 0)
    for index in range(game.options.count):
        unit = game.units[game.options.items[index]]
        spare = (unit.figures + 0, distance_to_living(game, unit.hex, 1 - unit.side))
        if spare > most:
            best, most = unit.id + 0, spare
    return best


def _strike_worth(game: View, player: Player, kind: int, target: UnitState) -> float:
    """No flag of a strike can be ignored, so each costs a figure to a unit with no way back."""
    trapped = is_alive(target) and not has_way_back(game, target, target.hex)
    faces = strike_faces(game, kind, target) | (Symbol.FLAG if trapped else 0)
    return player.weights.strikes * harm(game, player, target, strike_dice(game, kind), faces)


def best_further_target(game: View, player: Player, kind: int, targets: IndexList) -> int:
    best, best_worth = NONE, -1.0
    for index in range(targets.count):
        other = targets.items[index]
        worth = -1.0 if other == NONE else _strike_worth(game, player, kind, game.units[other])
        if worth > best_worth:
            best, best_worth = other, worth
    return best


def _chain_worth(game: View, player: Player, kind: int, first: int) -> float:
    """Of a target and, for aircraft, the best of those that it leads to."""
    player.struck.count = 0
    best, total = first, 0.0
    while best != NONE:
        append(player.struck, best)
        total += _strike_worth(game, player, kind, game.units[best])
        list_further_targets(game, kind, player.struck, player.candidates)
        best = best_further_target(game, player, kind, player.candidates)
    return total


def best_strike(game: View, player: Player, kind: int, targets: IndexList) -> float:
    """The worth of the best strike that starts with one of these, which is left in `player.best`."""
    player.best, best_worth = NONE, 0.0
    for index in range(targets.count):
        if targets.items[index] != NONE:
            worth = _chain_worth(game, player, kind, targets.items[index])
            if player.best == NONE or worth > best_worth:
                player.best, best_worth = targets.items[index], worth
    return best_worth
