"""Medals, objectives and victory."""

from deadfront.playtest.engine.board import is_alive
from deadfront.playtest.engine.journal import announce
from deadfront.playtest.engine.names import ALLIES, AXIS, DRAW, NONE, Deed, Ending
from deadfront.playtest.engine.state import Game, Objective


def is_over(game: Game) -> bool:
    return game.winner != NONE


def win_medals(game: Game, side: int, count: int) -> None:
    game.armies[side].medals += count


def holder_of(game: Game, place: int) -> int:
    """The side that holds a hex. The undead hold nothing."""
    index = game.cells[place].unit
    return game.units[index].side if index != NONE and is_alive(game.units[index]) else NONE


def hexes_held(game: Game, objective: Objective, side: int) -> int:
    count = 0
    for index in range(objective.size):
        count += holder_of(game, objective.hexes[index]) == side
    return count


def _is_met(game: Game, objective: Objective, side: int) -> bool:
    own, enemy = hexes_held(game, objective, side), hexes_held(game, objective, 1 - side)
    if (objective.majority and own <= enemy) or (objective.sole_control and enemy > 0):
        return False
    return own >= objective.needed


def _is_held(game: Game, objective: Objective) -> bool:
    if objective.permanent and objective.held:
        return True
    if objective.permanent and objective.rival != NONE and game.objectives[objective.rival].held:
        return False
    if objective.last_to_occupy and objective.held:
        return not _is_met(game, objective, 1 - objective.side)
    return _is_met(game, objective, objective.side)


def _award(game: Game, objective: Objective) -> None:
    held = _is_held(game, objective)
    if held != objective.held:
        announce(game, Deed.OBJECTIVE if held else Deed.OBJECTIVE_LOST, objective.hexes[0], objective.side)
        objective.held = held != 0
        game.armies[objective.side].medals += objective.worth if held else -objective.worth


def end_game(game: Game, winner: int, ending: int) -> None:
    """The first ending to hold is the one that counts."""
    if not is_over(game):
        game.winner, game.ending = winner, ending


def _has_its_medals(game: Game, side: int) -> bool:
    army = game.armies[side]
    return army.medals >= army.target and army.exits >= army.exits_needed


def _has_won(game: Game, side: int) -> bool:
    return _has_its_medals(game, side) or game.armies[1 - side].living == 0


def judge(game: Game) -> None:
    """Brings the objectives up to date, and ends the game the moment that a side has won."""
    if is_over(game):
        return
    for index in range(game.objective_count):
        objective = game.objectives[index]
        if not objective.turn_start and not objective.sudden_death:
            _award(game, objective)
    allies, axis = _has_won(game, ALLIES), _has_won(game, AXIS)
    if allies and axis and game.side == NONE:
        end_game(game, DRAW, Ending.BOTH_AT_ONCE)
    elif allies or axis:
        winner = game.side if allies and axis else ALLIES if allies else AXIS
        end_game(game, winner, Ending.MEDALS if _has_its_medals(game, winner) else Ending.NO_UNITS)


def judge_turn_start(game: Game) -> None:
    for index in range(game.objective_count):
        objective = game.objectives[index]
        if objective.turn_start and objective.side == game.side:
            _award(game, objective)
    judge(game)


def wins_outright(game: Game, objective: Objective) -> bool:
    return objective.sudden_death and objective.side == game.side and _is_met(game, objective, game.side)


def judge_sudden_death(game: Game) -> None:
    for index in range(game.objective_count):
        if wins_outright(game, game.objectives[index]):
            end_game(game, game.side, Ending.SUDDEN_DEATH)
