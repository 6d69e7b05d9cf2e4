"""The automatic player's answer to each kind of question."""

from deadfront.engine.names import NONE, Decision
from deadfront.engine.position import UnitState
from deadfront.engine.state import View
from deadfront.playtest.players.hand import choose_aside, choose_discard, choose_play, wants_initiative
from deadfront.playtest.players.leading import (
    choose_led,
    choose_nearest_enemy,
    choose_next_risen,
    choose_pack_run,
    choose_step,
)
from deadfront.playtest.players.memory import Player
from deadfront.playtest.players.moves import (
    choose_move,
    exit_gain,
    wants_ground,
    wants_recovery,
)
from deadfront.playtest.players.orders import (
    best_further_target,
    best_patient,
    best_strike,
    choose_mishap,
    choose_order,
)
from deadfront.playtest.players.outlook import count_orders, start_thinking
from deadfront.playtest.players.positions import choose_refuge
from deadfront.playtest.players.targets import choose_next_battle, choose_target, wants_ambush


def choose(game: View, player: Player) -> int:
    """One of `game.options`."""
    question = game.question
    if question.decision == Decision.ARRIVE:
        return choose_nearest_enemy(game, False)
    if question.side == game.side and player.turn != game.turn:
        start_thinking(game, player)
    if question.unit == NONE:
        return _choose_for_side(game, player, question.decision, question.number)
    return _choose_for_unit(game, player, game.units[question.unit], question.decision, question.number)


def _choose_for_side(game: View, player: Player, decision: int, number: int) -> int:
    if decision == Decision.PLAY:
        return choose_play(game, player, number)
    if decision == Decision.ORDER:
        return choose_order(game, player, number)
    if decision == Decision.NEXT_MOVE and number == 0:
        count_orders(game, player)
    if decision == Decision.NEXT_BATTLE:
        return choose_next_battle(game, player)
    if decision == Decision.SET_ASIDE:
        return choose_aside(game, player)
    if decision == Decision.DISCARD:
        return choose_discard(game, player)
    if decision == Decision.INITIATIVE:
        return int(wants_initiative(game, player, number))
    if decision == Decision.MISHAP or decision == Decision.ATTRITION:
        return choose_mishap(game)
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
        return int(wants_recovery(game, player, unit, number))
    if decision == Decision.EXIT:
        return int(exit_gain(game, player, unit) > 0)
    if decision == Decision.AMBUSH:
        return int(game.options.count > 1 and wants_ambush(game.units[game.cells[place].unit], number))
    if decision == Decision.LEAD:
        return choose_led(game, player, unit, number)
    if decision == Decision.RUN_PACK:
        return choose_pack_run(game, unit, game.routes)
    if decision == Decision.STEER:
        return choose_step(game, player, unit, number)
    return game.options.items[game.options.count - 1]  # yes, or as many as it may
