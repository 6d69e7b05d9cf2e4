"""A captured headquarters costs its owner a card, until it is retaken."""

from deadfront.engine.deck import discard_at_random, draw
from deadfront.engine.journal import announce
from deadfront.engine.names import EventKind, Nature
from deadfront.engine.position import UnitState
from deadfront.engine.state import Game


def enter_headquarters(game: Game, unit: UnitState) -> None:
    """For a unit that has just come onto its hex, in whatever way."""
    owners, cell = game.terrain[unit.hex].headquarters, game.cells[unit.hex]
    if unit.nature != Nature.LIVING:
        return
    if owners[1 - unit.side] and not cell.captured:
        announce(game, EventKind.HEADQUARTERS_LOST, unit.hex, 1 - unit.side)
        cell.captured, cell.cost_a_card = True, _lose_card(game, 1 - unit.side) != 0
    elif owners[unit.side] and cell.captured:
        announce(game, EventKind.HEADQUARTERS_REGAINED, unit.hex, unit.side)
        cell.captured = False
        if cell.cost_a_card:
            game.armies[unit.side].full_hand += 1
            draw(game, unit.side)


def _lose_card(game: Game, side: int) -> bool:
    """Never its last. The side on turn has one in play."""
    if min(game.armies[side].full_hand, game.secrets.hands[side].size + (side == game.side)) < 2:
        return False
    game.armies[side].full_hand -= 1
    discard_at_random(game, side, game.secrets.hands[side].aside)
    return True
