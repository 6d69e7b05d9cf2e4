"""Going on from the middle of a turn, knowing only what the side that is asked knows. All is compiled."""

from ctypes import Structure
from typing import Annotated

from deadfront.engine.chance import random_below, seed_game
from deadfront.engine.deck import is_banned
from deadfront.engine.names import NONE
from deadfront.engine.position import append, sort, take
from deadfront.engine.state import Game
from deadfront.engine.structs import Array, Int16, struct

_CHOICES = 8192  # in one turn


@struct
class Script(Structure):
    """The choices that lead from the start of a turn to the question from which a rollout goes on."""

    running: bool  # that question is still ahead
    count: int
    made: int
    choices: Annotated[Array[Int16], _CHOICES]
    number: int  # of the rollout, which fixes its guesses and dice
    forced: bool
    answer: int  # to that question, if it is forced
    score: float  # left by the rollout


def guess_secrets(game: Game, script: Script) -> None:
    """Deals afresh all that the asked side cannot see. The outcome does not depend on what was there."""
    secrets, enemy = game.secrets, 1 - game.question.side
    hand, deck = secrets.hands[enemy], secrets.deck
    seed_game(game, 0, script.number)
    for card in hand.cards[: hand.size]:
        append(deck, card)
    sort(deck)
    for slot in range(hand.size):
        index = random_below(secrets.generator, deck.count)
        while is_banned(game, enemy, deck.items[index]):
            index = random_below(secrets.generator, deck.count)
        hand.cards[slot] = take(deck, index)
    if hand.aside != NONE:
        hand.aside = hand.cards[0]
    for place in range(game.hex_count):
        if game.cells[place].mined and game.cells[place].known_mines == 0:
            secrets.mines[place] = game.mine_markers[random_below(secrets.generator, len(game.mine_markers))]
