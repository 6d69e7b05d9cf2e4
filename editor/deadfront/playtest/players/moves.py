"""Where a unit should go: with an order, after a close assault, or in retreat."""

from deadfront.engine.movement import exit_medals
from deadfront.engine.names import CardKind
from deadfront.engine.position import UnitState
from deadfront.engine.routes import may_exit, range_after, route_to
from deadfront.engine.state import View
from deadfront.engine.tables import MAP
from deadfront.playtest.players.appraisal import describe_order, describe_unit
from deadfront.playtest.players.endings import VICTORY
from deadfront.playtest.players.memory import Player, Topic
from deadfront.playtest.players.network import begin_choice, best_option, consider, describe, rate
from deadfront.playtest.players.positions import focus_on, hex_worth
from deadfront.playtest.players.survey import survey
from deadfront.playtest.players.targets import count_on, plan_attack, stop_counting_on


def choose_next_move(game: View, player: Player) -> int:
    describe_order(player, game.units[game.options.items[0]].order, Topic.NEXT_MOVE)
    begin_choice(player)
    for option in game.options.items[: game.options.count]:
        describe_unit(game, player, game.units[option], 0)
        consider(player, option, rate(player))
    return best_option(player)


def choose_move(game: View, player: Player, unit: UnitState) -> int:
    """An option is a hex; or past MAP, an exit to leave by."""
    if game.rules.undead or game.rules.overlord or unit.has_battled or not unit.battle_due:
        survey(game, player, unit.side)  # foes may have fallen or risen
    stop_counting_on(player, unit.id)
    focus_on(game, player, unit, Topic.MOVE, False)
    for route in game.routes.found[: game.routes.count]:
        plan_attack(game, player, unit, route.hex, range_after(game, unit, route))
        if unit.order == CardKind.ARTILLERY_BOMBARD:
            player.notes[unit.id].strike *= 2
        consider(player, route.hex, hex_worth(game, player, unit, route.hex))
        if may_exit(game, unit, route) and game.armies[unit.side].living > 1 - _wins_by_exit(game, unit):
            consider(player, MAP + route.hex, _exit_worth(game, player, unit))
    best = best_option(player)
    route, player.notes[unit.id].stays = game.routes.found[route_to(game.routes, best % MAP)], best < MAP
    plan_attack(game, player, unit, route.hex, range_after(game, unit, route) * (best < MAP))
    count_on(player, unit.id)
    return route.hex


def _wins_by_exit(game: View, unit: UnitState) -> bool:
    army = game.armies[unit.side]
    return army.medals + exit_medals(game, unit) >= army.target and army.exits + 1 >= army.exits_needed


def _exit_worth(game: View, player: Player, unit: UnitState) -> float:
    """A medal for certain, less the fighting that the unit had left in it."""
    describe(player, 0, 15, 0, 0, 0)  # as no hex is described
    for group in range(1, 4):
        describe(player, group, 0, 0, 0, 0)
    medals = (
        VICTORY if _wins_by_exit(game, unit) else exit_medals(game, unit) - 0.3 * unit.figures / unit.full
    )
    return player.weights.objective * medals + rate(player)


def wants_ground(game: View, player: Player, unit: UnitState, place: int, may_battle: bool) -> bool:
    survey(game, player, unit.side)
    focus_on(game, player, unit, Topic.MOVE, True)
    plan_attack(game, player, unit, unit.hex, 0)
    consider(player, 0, hex_worth(game, player, unit, unit.hex))
    plan_attack(game, player, unit, place, unit.range * may_battle)
    consider(player, 1, hex_worth(game, player, unit, place) + player.weights.ground)
    return best_option(player) == 1


def choose_refuge(game: View, player: Player, unit: UnitState) -> int:
    survey(game, player, unit.side)
    stop_counting_on(player, unit.id)
    focus_on(game, player, unit, Topic.RETREAT, unit.side == game.side)
    plan_attack(game, player, unit, unit.hex, 0)
    for option in game.options.items[: game.options.count]:
        consider(player, option, hex_worth(game, player, unit, option))
    return best_option(player)
