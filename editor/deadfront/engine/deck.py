"""The command cards: the deck, the discards and the hands."""

from deadfront.engine.chance import random_below
from deadfront.engine.endings import end_game
from deadfront.engine.names import AXIS, NONE, EndReason
from deadfront.engine.position import Hand, IndexList, append, contains, take
from deadfront.engine.state import Game, View

_SMALLEST_ITALIAN_HAND = 3


def kind_of(game: View, card: int) -> int:
    return game.card_faces[card].kind


def shuffle_in_discards(game: Game) -> None:
    secrets = game.secrets
    if game.rules.reshuffle:
        for card in secrets.discards.items[: secrets.discards.count]:
            append(secrets.deck, card)
        secrets.discards.count = 0


def is_banned(game: View, side: int, card: int) -> bool:
    return game.card_uses[side][kind_of(game, card)].banned


def draw(game: Game, side: int) -> None:
    """A card that the side may not play is discarded at once, and another drawn."""
    hand = game.secrets.hands[side]
    while _can_draw(game, side):
        card = _take_card(game)
        hand.cards[hand.size] = card
        hand.size += 1
        if not is_banned(game, side, card):
            return
        discard(game, side, card)


def _can_draw(game: Game, side: int) -> bool:
    if not game.rules.reshuffle:
        return game.secrets.deck.count > 0
    for pile in (game.secrets.deck, game.secrets.discards):
        for card in pile.items[: pile.count]:
            if not is_banned(game, side, card):
                return True
    return False


def _take_card(game: Game) -> int:
    """Taking any card of the deck at random is as good as shuffling it."""
    deck = game.secrets.deck
    if deck.count == 0:
        shuffle_in_discards(game)
    if deck.count == 1 and not game.rules.reshuffle:
        end_game(game, AXIS, EndReason.EMPTY_DECK)
    return take(deck, random_below(game.secrets.generator, deck.count))


def deal(game: Game) -> None:
    secrets = game.secrets
    secrets.deck, secrets.discards.count = game.full_deck, 0
    for hand in secrets.hands:
        hand.size, hand.aside = 0, NONE
    for _ in range(max(game.armies[0].first_hand, game.armies[1].first_hand)):
        for side in range(2):
            if secrets.hands[side].size < game.armies[side].first_hand:
                draw(game, side)


def refill(game: Game, side: int, most: int) -> None:
    for _ in range(min(most, game.armies[side].full_hand - game.secrets.hands[side].size)):
        draw(game, side)


def slot_of(hand: Hand, card: int) -> int:
    """Where its first copy is, or NONE."""
    for slot in range(hand.size):
        if hand.cards[slot] == card:
            return slot
    return NONE


def list_cards(hand: Hand, first_slot: int, cards: IndexList) -> None:
    cards.count = 0
    for card in hand.cards[first_slot : hand.size]:
        if not contains(cards, card):
            append(cards, card)


def discard(game: Game, side: int, card: int) -> None:
    hand = game.secrets.hands[side]
    hand.cards[slot_of(hand, card)] = hand.cards[hand.size - 1]
    hand.size -= 1
    append(game.secrets.discards, card)


def discard_at_random(game: Game, side: int, spared: int) -> None:
    """One copy of the `spared` card is safe."""
    hand = game.secrets.hands[side]
    safe = slot_of(hand, spared)
    if hand.size > (safe != NONE):
        slot = random_below(game.secrets.generator, hand.size - (safe != NONE))
        discard(game, side, hand.cards[hand.size - 1 if slot == safe else slot])


def lose_command(game: Game, side: int) -> None:
    """The Italian High Command loses a card for good with each unit."""
    if game.armies[side].full_hand > _SMALLEST_ITALIAN_HAND:
        game.armies[side].full_hand -= 1
        discard_at_random(game, side, NONE)
