"""Figures that a side loses to the weather."""

from deadfront.engine.board import is_alive
from deadfront.engine.chance import roll, showing
from deadfront.engine.decisions import ask
from deadfront.engine.endings import is_over
from deadfront.engine.journal import announce, note
from deadfront.engine.losses import remove_figures
from deadfront.engine.medals import check_victory
from deadfront.engine.names import NONE, Decision, EventKind, Symbol
from deadfront.engine.position import append
from deadfront.engine.state import Game


def suffer_attrition(game: Game) -> None:
    """Each grenade costs a figure, of the player's choice. It does not rise."""
    if game.armies[game.side].attrition == 0 or is_over(game):
        return
    roll(game, game.armies[game.side].attrition)
    announce(game, EventKind.ROLL_FOR_ATTRITION, NONE, 0)
    for left in range(showing(game, Symbol.GRENADE), 0, -1):
        game.options.count = 0
        for unit in game.units[: game.unit_count]:
            if unit.side == game.side and is_alive(unit) and not is_over(game):
                append(game.options, unit.id)
        chosen = ask(game, Decision.ATTRITION, game.side, NONE, NONE, left)
        if chosen != NONE:
            note(game, EventKind.ATTRITION, game.units[chosen], game.units[chosen].hex, 1)
            remove_figures(game, game.units[chosen], 1, NONE)
            check_victory(game)
