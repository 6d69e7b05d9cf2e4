"""A game with an automatic player in each seat, played whole or for a few turns on trial. All is compiled."""

from typing import Annotated

from deadfront.engine.chance import seed_from, seed_game
from deadfront.engine.endings import is_over
from deadfront.engine.game import begin_game, count_result, play_turn, start_turn
from deadfront.engine.names import NONE
from deadfront.engine.state import Game
from deadfront.engine.structs import Array, struct
from deadfront.playtest.players.automatic import choose
from deadfront.playtest.players.memory import Player
from deadfront.playtest.players.value import position_worth, result_worth
from deadfront.playtest.script import Script, guess_secrets


@struct
class Match(Game):
    players: Annotated[Array[Player], 2]
    script: Script

    def choose(self) -> int:
        return scripted_choice(self)


def scripted_choice(match: Match) -> int:
    """The automatic player's, but where a rollout's script has one."""
    script = match.script
    if script.running:
        if script.made < script.count:
            script.made += 1
            return script.choices[script.made - 1]
        script.running = False
        guess_secrets(match, script)
        if script.forced:
            return script.answer
    return automatic_choice(match)


def automatic_choice(match: Match) -> int:
    return choose(match, match.players[match.question.side])


def begin_match(match: Match, seed: int, number: int) -> None:
    seed_game(match, seed, number)
    for side in range(2):
        seed_from(match.players[side].generator, match.secrets.generator, side + 1)
        match.players[side].turn = NONE
    begin_game(match, number)


def play_out(match: Match) -> None:
    """From between two turns to the end, which is added to the tally."""
    while not is_over(match):
        play_turn(match)
    count_result(match)


def play_games(match: Match, seed: int, start: int, count: int) -> None:
    for number in range(start, start + count):
        begin_match(match, seed, number)
        play_out(match)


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
