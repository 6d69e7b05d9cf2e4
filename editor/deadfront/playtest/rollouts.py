"""A few turns played on trial, and what they come to. All is compiled."""

from deadfront.engine.board import is_alive
from deadfront.engine.chance import seed_game
from deadfront.engine.deck import kind_of
from deadfront.engine.endings import is_over
from deadfront.engine.game import play_turn
from deadfront.engine.names import DRAW, NONE
from deadfront.playtest.match import Match

_WOUND = 0.7  # the part of a unit's medal that goes with its figures
_CARD = 0.03  # medals, for each order that a card in hand promises
_DOUBT = 1.5  # how little a lead means, for each medal that is still to be won


def roll_out(match: Match, side: int, turns: int) -> None:
    """Plays the script's turn, and more with the same weights in both seats. Leaves the side's score."""
    match.players[0].turn = match.players[1].turn = NONE
    play_turn(match)
    match.script.unrolled = 0
    match.players[side].weights = match.players[1 - side].weights
    for turn in range(1, turns):
        if not is_over(match):
            seed_game(match, turn, match.script.number)  # so that rival plans meet the same luck
            play_turn(match)
    match.script.score = _score(match, side)


def _score(match: Match, side: int) -> float:
    """From -1 for a lost game to 1 for a won one."""
    if is_over(match):
        return 1.0 if match.winner == side else 0.0 if match.winner == DRAW else -1.0
    own, enemy = match.armies[side], match.armies[1 - side]
    lead = _assets(match, side) - _assets(match, 1 - side)
    to_win = max(min(own.target - own.medals, enemy.target - enemy.medals), 1)
    return float(lead / (lead * lead + 2 * _DOUBT * to_win) ** 0.5)


def _assets(match: Match, side: int) -> float:
    hand, total = match.secrets.hands[side], 1.0 * (match.armies[side].medals - match.armies[side].target)
    for slot in range(hand.size):
        total += _CARD * match.players[side].promises[kind_of(match, hand.cards[slot])]
    for index in range(match.unit_count):
        unit = match.units[index]
        if unit.side == side and is_alive(unit):
            total -= _WOUND * unit.medals * (unit.full - unit.figures) / max(unit.full, unit.usual)
    return total
