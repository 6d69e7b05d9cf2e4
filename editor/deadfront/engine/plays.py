"""Which cards of a hand may be played, as what, and where. `free` is the sections that have no card yet."""

from deadfront.engine.board import is_alive, takes_orders
from deadfront.engine.deck import kind_of, slot_of
from deadfront.engine.names import DAYLIGHT, NONE, CardKind
from deadfront.engine.orders import SECTIONS, front, front_index, is_of_arm, whole_board
from deadfront.engine.position import Hand
from deadfront.engine.state import PlayList, View
from deadfront.engine.strikes import is_strike

_FLANKS = 0b101


def list_plays(game: View, hand: Hand, free: int, first: bool, plays: PlayList) -> None:
    plays.count = 0
    for slot, card in enumerate(hand.cards[: hand.size]):
        if slot_of(hand, card) == slot and _is_playable(game, hand, card):
            _add_card(game, card, free, first, plays)


def clear_plays(plays: PlayList) -> None:
    for play in plays.items[: plays.count]:
        play.card = play.kind = play.zone = play.meant = 0
    plays.count = 0


def _is_playable(game: View, hand: Hand, card: int) -> bool:
    """Under a commissar only the card set aside is, or Recon or Counter-Attack straight from the hand."""
    if card == hand.aside or slot_of(hand, hand.aside) == NONE:
        return True
    return kind_of(game, card) == CardKind.RECON or kind_of(game, card) == CardKind.COUNTER_ATTACK


def _add_card(game: View, card: int, free: int, first: bool, plays: PlayList) -> None:
    kind = kind_of(game, card)
    zone = front(game, front_index(game, card, game.side)) if kind <= CardKind.ASSAULT else whole_board(game)
    uses = game.card_uses[game.side]
    use = uses[kind]
    if kind == CardKind.COUNTER_ATTACK:
        kind, zone = game.armies[1 - game.side].repeats, game.armies[1 - game.side].last_play.zone
        kind = CardKind.AMBUSH if uses[kind].banned else kind
    if use.as_itself:
        _add_use(game, card, kind, zone, free, first, plays)
    if use.substitute != NONE:
        _add_use(game, card, use.substitute, whole_board(game), free, first, plays)


def _add_use(game: View, card: int, meant: int, zone: int, free: int, first: bool, plays: PlayList) -> None:
    kind, start = played_as(game, meant), plays.count
    if kind <= CardKind.ASSAULT or kind == CardKind.INFANTRY_ASSAULT:
        _add_each_section(card, kind, zone & free, plays)
        if kind == CardKind.RECON and _may_call_air_strike(game):
            _add_each_section(card, CardKind.AIR_STRIKE, zone & free, plays)
    elif first or (kind != CardKind.FINEST_HOUR and kind != CardKind.AMBUSH):
        _add_tactic(game, card, kind, free, plays)
    for play in plays.items[start : plays.count]:
        play.meant = meant


def _add_tactic(game: View, card: int, kind: int, free: int, plays: PlayList) -> None:
    """On Overlord most take up one general's front, and the commander's own need the whole board free."""
    overlord = game.rules.overlord
    if kind == CardKind.PINCER_MOVE and overlord:
        _add_each_section(card, kind, (front(game, 0) | front(game, 2)) & free, plays)
    elif kind == CardKind.PINCER_MOVE:
        _add(card, kind, _FLANKS, free, plays)
    elif not overlord or is_strike(kind) or kind == CardKind.FINEST_HOUR:
        _add(card, kind, whole_board(game), free, plays)
    else:
        for index in range(3):
            _add(card, kind, front(game, index), free, plays)


def _add_each_section(card: int, kind: int, sections: int, plays: PlayList) -> None:
    for section in range(SECTIONS):
        _add(card, kind, 1 << section, sections, plays)


def _add(card: int, kind: int, zone: int, free: int, plays: PlayList) -> None:
    if zone & ~free == 0:
        play = plays.items[plays.count]
        play.card, play.kind, play.zone = card, kind, zone
        plays.count += 1


def played_as(game: View, kind: int) -> int:
    """A card for an arm that the side lacks orders any one unit, as Air Power and Barrage do at night."""
    if is_strike(kind):
        return kind if game.visibility == DAYLIGHT else CardKind.LONE_UNIT
    if game.card_rules[kind].arm == NONE:
        return kind
    for unit in game.units[: game.unit_count]:
        if unit.side == game.side and is_alive(unit) and is_of_arm(game, unit, kind):
            return kind
    return CardKind.ANY_UNIT if game.card_rules[kind].gung_ho else CardKind.LONE_UNIT


def _may_call_air_strike(game: View) -> bool:
    army = game.armies[game.side]
    if game.visibility < DAYLIGHT or not (army.air_strikes or army.spotters):
        return False
    for unit in game.units[: game.unit_count]:
        if takes_orders(unit, game.side) and game.terrain[unit.hex].spotters:
            return True
    return army.air_strikes
