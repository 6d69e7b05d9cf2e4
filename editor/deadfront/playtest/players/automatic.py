"""The automatic player's answer to each kind of question."""

from deadfront.engine.board import is_alive
from deadfront.engine.names import NONE, Decision
from deadfront.engine.position import UnitState, append
from deadfront.engine.state import View
from deadfront.playtest.players.appraisal import appraise_army, rank_units, recovery_gain
from deadfront.playtest.players.hand import choose_aside, choose_discard, choose_play, wants_initiative
from deadfront.playtest.players.leading import (
    choose_led,
    choose_nearest_enemy,
    choose_next_risen,
    choose_pack_run,
    choose_step,
)
from deadfront.playtest.players.memory import Player
from deadfront.playtest.players.moves import choose_move, choose_next_move, choose_refuge, wants_ground
from deadfront.playtest.players.orders import (
    best_further_target,
    best_patient,
    best_strike,
    choose_mishap,
    choose_order,
)
from deadfront.playtest.players.survey import count_orders
from deadfront.playtest.players.targets import (
    choose_next_battle,
    choose_target,
    count_on,
    plan_attack,
    wants_ambush,
)


def choose(game: View, player: Player) -> int:
    """One of `game.options`."""
    question, decision = game.question, game.question.decision
    if game.options.count == 1 and decision != Decision.MOVE and decision != Decision.TARGET:
        return game.options.items[0]
    if decision == Decision.ARRIVE:
        return choose_nearest_enemy(game, False)
    if decision == Decision.ATTRITION or decision == Decision.MISHAP:
        return choose_mishap(game)
    stale = player.turn != game.turn or player.friends.count < game.armies[question.side].living
    if question.side == game.side and stale:
        start_thinking(game, player)
    if question.unit == NONE:
        return _choose_for_side(game, player, decision, question.number)
    return _choose_for_unit(game, player, game.units[question.unit], decision, question.number)


def start_thinking(game: View, player: Player) -> None:
    """At the first real question of its turn, which for a hint or a rollout comes after orders are given."""
    player.turn = game.turn
    appraise_army(game, player, game.side)
    rank_units(game, player)
    player.targets.count = 0
    for index in player.foes.items[: player.foes.count if game.ordered.count else 0]:
        append(player.targets, index)
    for index in game.ordered.items[: game.ordered.count]:
        unit = game.units[index]
        if is_alive(unit) and unit.battle_due:
            if not unit.move_due:
                plan_attack(game, player, unit, unit.hex, unit.battle_range)
            count_on(player, unit.id)


def _choose_for_side(game: View, player: Player, decision: int, number: int) -> int:
    if decision == Decision.PLAY:
        return choose_play(game, player, number)
    if decision == Decision.ORDER:
        count_orders(game, player)
        return choose_order(game, player, number)
    if decision == Decision.NEXT_MOVE:
        return choose_next_move(game, player)
    if decision == Decision.NEXT_BATTLE:
        return choose_next_battle(game, player)
    if decision == Decision.SET_ASIDE:
        return choose_aside(game, player)
    if decision == Decision.DISCARD:
        return choose_discard(game, player)
    if decision == Decision.INITIATIVE:
        return int(wants_initiative(game, player, number))
    if decision == Decision.HEAL:
        best_patient(game, player, game.options)
        return player.best
    if decision == Decision.STRIKE and game.struck.count:
        return best_further_target(game, player, number, game.options)
    if decision == Decision.STRIKE:
        best_strike(game, player, number, game.options)
        return player.best
    if decision == Decision.RAISE or decision == Decision.LOSE_CONTROL:
        return choose_nearest_enemy(game, decision == Decision.LOSE_CONTROL)
    if decision == Decision.NEXT_RISEN:
        return choose_next_risen(game)
    return game.options.items[0]


def _choose_for_unit(game: View, player: Player, unit: UnitState, decision: int, number: int) -> int:
    place = game.question.place
    if decision == Decision.MOVE:
        return choose_move(game, player, unit)
    if decision == Decision.TARGET or decision == Decision.OVERRUN:
        return choose_target(game, player, unit)
    if decision == Decision.RETREAT:
        return choose_refuge(game, player, unit)
    if decision == Decision.TAKE_GROUND:
        return int(wants_ground(game, player, unit, place, number == 1))
    if decision == Decision.RECOVER:
        return int(recovery_gain(unit, number) > player.notes[unit.id].strike)
    if decision == Decision.EXIT:
        return int(not player.notes[unit.id].stays)
    if decision == Decision.AMBUSH:
        return int(wants_ambush(game.units[game.cells[place].unit], number))
    if decision == Decision.LEAD:
        return choose_led(game, player, unit, number)
    if decision == Decision.RUN_PACK:
        return choose_pack_run(game, unit, game.routes)
    if decision == Decision.STEER:
        return choose_step(game, player, unit, number)
    return game.options.items[game.options.count - 1]  # yes, or as many as it may
