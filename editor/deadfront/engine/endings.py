"""The end of a game, and what brings it about besides medals and sudden death."""

from deadfront.engine.names import (
    ALLIES,
    ANY_NUMBER,
    AXIS,
    DRAW,
    NONE,
    ROUND_LIMIT,
    THE_DEAD,
    EndingKind,
    EndReason,
    Nature,
)
from deadfront.engine.position import UnitState
from deadfront.engine.state import Game, View
from deadfront.engine.tables import EndingRule


def is_over(game: View) -> bool:
    return game.winner != NONE


def end_game(game: Game, winner: int, reason: int) -> None:
    """The first ending to hold is the one that counts."""
    if not is_over(game):
        game.winner, game.end_reason = winner, reason


def ending_winner(game: View, ending: EndingRule) -> int:
    """As things stand."""
    lead = game.armies[ALLIES].medals - game.armies[AXIS].medals
    if ending.winner != NONE:
        return ending.winner
    return DRAW if lead == 0 else ALLIES if lead > 0 else AXIS


def _bring_about(game: Game, index: int) -> None:
    end_game(game, ending_winner(game, game.endings[index]), EndReason.ENDING + index)


def is_due(game: View, index: int) -> bool:
    """Whether an arrival may yet bring a unit."""
    arrival = game.arrivals[index]
    return game.waiting[index] > 0 or game.arrived[arrival.owner] < arrival.last


def is_wiped_out(game: View, side: int) -> bool:
    """It has no living unit left or due; against the dead, their side has no undead."""
    owner = THE_DEAD if side == game.rules.dead_side else side
    if game.armies[side].living:
        return False
    for index in range(game.arrival_count):
        if game.arrivals[index].owner == owner and is_due(game, index):
            return False
    for unit in game.units[: game.unit_count if owner == THE_DEAD else 0]:
        if unit.hex != NONE and unit.wild:
            return False
    return True


def units_to_destroy(game: View, ending: int) -> int:
    """On the board; ANY_NUMBER if more are to come, or one has escaped."""
    bit, count = 1 << ending, 0
    for unit in game.units[: game.unit_count]:
        count += unit.hex != NONE and unit.needed_by & bit != 0
    for index in range(game.arrival_count):
        if game.arrivals[index].unit.needed_by & bit and is_due(game, index):
            return ANY_NUMBER
    return ANY_NUMBER if game.escaped & bit else count


def check_destroyed(game: Game) -> None:
    for index in range(game.ending_count):
        gone = game.endings[index].kind == EndingKind.DESTROYED and units_to_destroy(game, index) == 0
        if gone and not (game.gas_zombies.needed_by >> index & 1 and _is_any_rising(game)):
            _bring_about(game, index)


def _is_any_rising(game: View) -> bool:
    rising = 0
    for cell in game.cells[: game.hex_count]:
        rising += cell.rising
    return rising > 0


def check_reached(game: Game, unit: UnitState) -> None:
    """For a unit that has just ended a move. Taking ground is one; retreating and arriving are not."""
    by = unit.side if unit.nature == Nature.LIVING else THE_DEAD
    for index in range(game.ending_count if unit.hex != NONE and unit.moved else 0):
        if game.terrain[unit.hex].endings >> index & 1 and game.endings[index].by == by:
            _bring_about(game, index)


def check_round_end(game: Game) -> None:
    for index in range(game.ending_count):
        if game.endings[index].kind == EndingKind.ROUND and game.endings[index].round == game.round:
            _bring_about(game, index)
    if game.round == ROUND_LIMIT:
        end_game(game, DRAW, EndReason.ROUND_LIMIT)
