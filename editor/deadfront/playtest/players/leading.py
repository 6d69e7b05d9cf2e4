"""When and how a player uses the undead."""

from deadfront.engine.board import distance_to_living, nearest_living
from deadfront.engine.names import ANY_NUMBER, NONE, Nature
from deadfront.engine.position import UnitState
from deadfront.engine.routes import find_open_routes
from deadfront.engine.state import RouteList, View
from deadfront.engine.undead.halloween import SCENT, step_toward
from deadfront.engine.undead.leaders import may_lead, most_led
from deadfront.playtest.players.memory import Player

_ATTACK = 0.17  # half a figure off the enemy, and as much gained
_APPROACH = 0.06  # a move that brings no attack yet
_RELEASE = 0.35  # a pack attacks in every round from then on, with no card


def _lead_over_friends(game: View, side: int, place: int) -> int:
    """How much nearer a hex is to the enemy than to a side's own units."""
    return distance_to_living(game, place, side) - distance_to_living(game, place, 1 - side)


def choose_pack_run(game: View, pack: UnitState, routes: RouteList) -> int:
    """The hex that leaves the pack hunting the enemy most surely, and best of all next to one."""
    best, best_worth = pack.hex, -999
    for index in range(routes.count):
        place = routes.found[index].hex
        attacks = distance_to_living(game, place, 1 - pack.side) == 1 and not game.terrain[place].water
        worth = 2 * _lead_over_friends(game, pack.side, place) + 3 * attacks - 9 * game.cells[place].mined
        if worth > best_worth:
            best, best_worth = place, worth
    return best


def _led_worth(game: View, player: Player, unit: UnitState) -> float:
    """A pack that would turn on its own side is worth nothing."""
    if unit.nature == Nature.ZOMBIE:
        return _ATTACK if distance_to_living(game, unit.hex, 1 - unit.side) <= unit.move + 1 else _APPROACH
    find_open_routes(game, unit.hex, unit.move, player.routes)
    place = choose_pack_run(game, unit, player.routes)
    return _RELEASE if _lead_over_friends(game, unit.side, place) >= 0 else 0.0


def leading_worth(game: View, player: Player, leader: UnitState) -> float:
    """What its undead would add to an order."""
    room, total, far = most_led(game, leader), 0.0, 0
    for index in range(game.unit_count):
        if may_lead(leader, game.units[index]):
            worth = _led_worth(game, player, game.units[index])
            if worth == _APPROACH:
                far += 1
            elif room:
                room, total = room - 1, total + worth
    return player.weights.aggression * (total + min(far, room) * _APPROACH)


def _wants_to_lead(game: View, player: Player, leader: UnitState) -> bool:
    """Whether its undead are worth more than being free to both move and battle."""
    worth, notes = leading_worth(game, player, leader), player.notes[leader.id]
    return worth > 0 and worth + notes.standing_strike > notes.strike


def choose_led(game: View, player: Player, leader: UnitState, led: int) -> int:
    """The unit nearest the enemy."""
    best, nearest = NONE, 0
    for index in range(game.options.count - 1 if led or _wants_to_lead(game, player, leader) else 0):
        unit = game.units[game.options.items[index]]
        distance = distance_to_living(game, unit.hex, 1 - leader.side)
        if (best == NONE or distance < nearest) and _led_worth(game, player, unit) > 0:
            best, nearest = unit.id, distance
    return best


def choose_nearest_enemy(game: View, of_units: bool) -> int:
    """Of the hexes or units offered, the nearest the enemy and furthest from home."""
    best, best_lead = NONE, 0
    for option in game.options.items[: game.options.count]:
        if option != NONE:
            lead = _lead_over_friends(
                game, game.question.side, game.units[option].hex if of_units else option
            )
            if best == NONE or lead > best_lead:
                best, best_lead = option, lead
    return best


def choose_next_risen(game: View) -> int:
    """First those that have scent of the enemy."""
    for option in game.options.items[: game.options.count]:
        risen = game.units[option]
        if nearest_living(game, risen.hex, 1 - game.question.side, SCENT) != NONE:
            return risen.id
    return game.options.items[0]


def choose_step(game: View, player: Player, risen: UnitState, taken: int) -> int:
    """Toward the enemy that was nearest as it set off."""
    if taken == 0:
        enemy = nearest_living(game, risen.hex, 1 - game.question.side, ANY_NUMBER)
        player.steer_goal = risen.hex if enemy == NONE else game.units[enemy].hex
    return step_toward(game, risen, player.steer_goal)
