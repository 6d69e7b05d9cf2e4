"""Medals, objectives and victory."""

from deadfront.engine.board import is_alive
from deadfront.engine.endings import check_destroyed, end_game, is_over, is_wiped_out
from deadfront.engine.journal import announce
from deadfront.engine.names import ALLIES, AXIS, DRAW, NONE, EndReason, EventKind
from deadfront.engine.position import UnitState
from deadfront.engine.state import Game, View
from deadfront.engine.tables import Goal


def medals_for(game: View, side: int, destroyed: UnitState) -> int:
    return 0 if game.armies[side].kills_score_nothing else destroyed.medals


def holder_of(game: View, place: int) -> int:
    """The side that holds a hex. The undead hold nothing."""
    index = game.cells[place].unit
    return game.units[index].side if index != NONE and is_alive(game.units[index]) else NONE


def hexes_held(game: View, goal: Goal, side: int) -> int:
    count = 0
    for place in goal.hexes[: goal.size]:
        count += holder_of(game, place) == side
    return count


def _is_met(game: View, goal: Goal, side: int) -> bool:
    own, enemy = hexes_held(game, goal, side), hexes_held(game, goal, 1 - side)
    if (goal.majority and own <= enemy) or (goal.sole_control and enemy > 0):
        return False
    return own >= goal.needed


def _is_held(game: View, goal: Goal) -> bool:
    if goal.permanent and game.held[goal.id]:
        return True
    if goal.permanent and goal.rival != NONE and game.held[goal.rival]:
        return False
    if goal.last_to_occupy and game.held[goal.id]:
        return not _is_met(game, goal, 1 - goal.side)
    return _is_met(game, goal, goal.side)


def _award(game: Game, goal: Goal) -> None:
    held = _is_held(game, goal)
    if held != game.held[goal.id]:
        announce(game, EventKind.OBJECTIVE if held else EventKind.OBJECTIVE_LOST, goal.hexes[0], goal.side)
        game.held[goal.id] = held != 0
        game.armies[goal.side].medals += goal.worth if held else -goal.worth


def _has_its_medals(game: View, side: int) -> bool:
    army = game.armies[side]
    return army.medals >= army.target and army.exits >= army.exits_needed


def _has_won(game: View, side: int) -> bool:
    return _has_its_medals(game, side) or is_wiped_out(game, 1 - side)


def check_victory(game: Game) -> None:
    """Brings the objectives up to date, and ends the game the moment that a side has won."""
    if is_over(game):
        return
    for goal in game.goals[: game.goal_count]:
        if not goal.turn_start and not goal.sudden_death:
            _award(game, goal)
    check_destroyed(game)
    allies, axis = _has_won(game, ALLIES), _has_won(game, AXIS)
    if allies and axis and game.side == NONE:
        end_game(game, DRAW, EndReason.BOTH_AT_ONCE)
    elif allies or axis:
        winner = game.side if allies and axis else ALLIES if allies else AXIS
        end_game(game, winner, EndReason.MEDALS if _has_its_medals(game, winner) else EndReason.NO_UNITS)


def check_turn_start(game: Game) -> None:
    for goal in game.goals[: game.goal_count]:
        if goal.turn_start and goal.side == game.side:
            _award(game, goal)
    check_victory(game)


def wins_outright(game: View, goal: Goal) -> bool:
    return goal.sudden_death and goal.side == game.side and _is_met(game, goal, game.side)


def check_sudden_death(game: Game) -> None:
    for goal in game.goals[: game.goal_count]:
        if wins_outright(game, goal):
            end_game(game, game.side, EndReason.SUDDEN_DEATH)
