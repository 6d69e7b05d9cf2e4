"""A few turns played on trial, and what they come to. All is compiled."""

from deadfront.engine.chance import seed_game
from deadfront.engine.endings import is_over
from deadfront.engine.game import play_turn, start_turn
from deadfront.engine.names import NONE
from deadfront.playtest.match import Match, automatic_choice
from deadfront.playtest.players.value import position_worth, result_worth


def think(match: Match) -> None:
    """Leaves the automatic player's answer in the script, and the options that it weighed in the player."""
    match.players[match.question.side].options.count = 0
    match.script.answer = automatic_choice(match)


def roll_out(match: Match, rounds: int) -> None:
    """Plays the script's turn, and on until that side has had so many. Leaves the Allies' score."""
    match.players[0].turn = match.players[1].turn = NONE
    play_turn(match)
    side = match.side
    for turn in range(1, rounds * (1 + (match.rules.dead_side == NONE) + match.rules.undead)):
        if not is_over(match):
            seed_game(match, turn, match.script.number)  # so that rival answers meet the same luck
            play_turn(match)
    if is_over(match):
        match.script.score = result_worth(match)
    else:
        match.side = side
        start_turn(match)
        match.script.score = position_worth(match, match.players[0], match.players[1])
