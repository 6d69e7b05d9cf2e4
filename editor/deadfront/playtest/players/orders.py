"""Which units a card should order, heal or strike."""

from deadfront.engine.board import distance_to_living, is_alive
from deadfront.engine.chance import symbol_of
from deadfront.engine.flags import has_way_back
from deadfront.engine.names import NONE, Symbol
from deadfront.engine.orders import may_order
from deadfront.engine.position import IndexList, UnitState, append, contains
from deadfront.engine.state import View
from deadfront.engine.strikes import list_further_targets, strike_dice, strike_faces
from deadfront.playtest.players.appraisal import describe_order, describe_unit, order_gain, recovery_gain
from deadfront.playtest.players.memory import Player, Topic
from deadfront.playtest.players.network import begin_choice, best_option, consider, rate
from deadfront.playtest.players.targets import count_on, harm


def _merit(game: View, player: Player, unit: UnitState, kind: int, spent: int) -> float:
    describe_unit(game, player, unit, spent)
    return order_gain(game, player, unit, kind) + rate(player)


def choose_order(game: View, player: Player, kind: int) -> int:
    best = game.options.items[0] + 0
    if game.options.count - 1 > game.orders_left:
        describe_order(player, kind, Topic.ORDER)
        begin_choice(player)
        for option in game.options.items[: game.options.count - 1]:
            unit = game.units[option]
            consider(player, unit.id, _merit(game, player, unit, kind, 0))
        best = best_option(player)
    count_on(player, best)
    return best


def add_orders(game: View, player: Player, kind: int, zone: int, count: int, spent: int) -> float:
    """Adds the best so many units to `player.candidates`, and returns the worth of ordering them."""
    total, enough = 0.0, player.candidates.count + count
    for index in player.friends.items[: player.friends.count]:
        if player.candidates.count == enough:
            break
        unit = game.units[index]
        if may_order(game, unit, kind, zone) and not contains(player.candidates, unit.id):
            total += _merit(game, player, unit, kind, spent)
            append(player.candidates, unit.id)
            count_on(player, unit.id)
    return total


def best_patient(game: View, player: Player, patients: IndexList) -> float:
    """The worth of healing the one that needs it most, which is left in `player.best`."""
    player.best, best_worth = NONE, 0.0
    for index in patients.items[: patients.count]:
        if index != NONE:
            unit = game.units[index]
            worth = recovery_gain(unit, 3)
            worth *= 1 if symbol_of(unit.arm) else 0.5
            if worth > best_worth:
                player.best, best_worth = unit.id, worth
    return best_worth


def choose_mishap(game: View) -> int:
    """The unit that can best bear it: the strongest, and of those the furthest from the enemy."""
    best, most = NONE, (0, 0)
    for option in game.options.items[: game.options.count]:
        unit = game.units[option]
        spare = (unit.figures + 0, distance_to_living(game, unit.hex, 1 - unit.side))
        if spare > most:
            best, most = unit.id + 0, spare
    return best


def _strike_worth(game: View, player: Player, kind: int, target: UnitState) -> float:
    """No flag of a strike can be ignored, so each costs a figure to a unit with no way back."""
    trapped = is_alive(target) and not has_way_back(game, target, target.hex)
    faces = strike_faces(game, kind, target) | (Symbol.FLAG if trapped else 0)
    return harm(game, player, target, strike_dice(game, kind), faces)


def best_further_target(game: View, player: Player, kind: int, targets: IndexList) -> int:
    best, best_worth = NONE, -1.0
    for other in targets.items[: targets.count]:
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
    for index in targets.items[: targets.count]:
        if index != NONE:
            worth = _chain_worth(game, player, kind, index)
            if player.best == NONE or worth > best_worth:
                player.best, best_worth = index, worth
    return best_worth
