"""The command cards: the deck, the discards and the hands."""

from deadfront.playtest.engine.chance import below
from deadfront.playtest.engine.medals import end_game
from deadfront.playtest.engine.names import AXIS, Ending
from deadfront.playtest.engine.state import Army, Game

_SMALLEST_ITALIAN_HAND = 3


def kind_of(card: int) -> int:
    return card >> 2


def shuffle_in_discards(game: Game) -> None:
    if game.rules.reshuffle:
        for index in range(game.discarded):
            game.deck[game.deck_size + index] = game.discards[index]
        game.deck_size += game.discarded
        game.discarded = 0


def draw(game: Game, army: Army) -> None:
    """Taking any card of the deck at random is as good as shuffling it."""
    if game.deck_size == 0:
        shuffle_in_discards(game)
    if game.deck_size == 0:
        return
    index = below(game, game.deck_size)
    army.hand[army.held] = game.deck[index]
    army.held += 1
    game.deck_size -= 1
    game.deck[index] = game.deck[game.deck_size]
    if game.deck_size == 0 and not game.rules.reshuffle:
        end_game(game, AXIS, Ending.EMPTY_DECK)


def deal(game: Game) -> None:
    game.deck_size, game.discarded = game.card_count, 0
    for index in range(game.card_count):
        game.deck[index] = game.cards[index]
    for _ in range(max(game.armies[0].first_hand, game.armies[1].first_hand)):
        for side in range(2):
            if game.armies[side].held < game.armies[side].first_hand:
                draw(game, game.armies[side])


def refill(game: Game, army: Army, most: int) -> None:
    for _ in range(min(most, army.full_hand - army.held)):
        draw(game, army)


def copies_held(army: Army, card: int) -> int:
    count = 0
    for slot in range(army.held):
        count += army.hand[slot] == card
    return count


def discard(game: Game, army: Army, card: int) -> None:
    slot = 0
    while army.hand[slot] != card:
        slot += 1
    army.held -= 1
    army.hand[slot] = army.hand[army.held]
    game.discards[game.discarded] = card
    game.discarded += 1


def lose_command(game: Game, army: Army) -> None:
    """The Italian High Command loses a card for good with each unit."""
    if army.full_hand > _SMALLEST_ITALIAN_HAND:
        army.full_hand -= 1
        if army.held > 0:
            discard(game, army, army.hand[below(game, army.held)])
