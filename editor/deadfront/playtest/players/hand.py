"""Which card to play, and where. The choice is left in `outlook.play`."""

from deadfront.playtest.engine.board import is_alive
from deadfront.playtest.engine.deck import copies_held, kind_of
from deadfront.playtest.engine.names import NONE, Card
from deadfront.playtest.engine.orders import amounts_to, front, front_named, may_call_air_strike, whole_board
from deadfront.playtest.engine.state import Game
from deadfront.playtest.players.picks import choose_patient, healing_worth, pick_best, pick_strike, pick_units
from deadfront.playtest.players.positions import whim

_FLANKS = 0b101
_LONG_GAME = 3  # medals
_RECON_DRAW = 1.0  # in orders, for the choice of two cards
_WORTH_INITIATIVE = 0.15  # an order must be, to risk the flag and the grenade
_WORTH_A_THIRD_CARD = 0.2  # as only two are drawn


def _promise(game: Game, card: int) -> float:
    """How many orders a card may be good for if it is kept."""
    kind = amounts_to(game, kind_of(card))
    promise = game.card_rules[kind].promise
    if kind > Card.ASSAULT:
        return promise
    zone, units = front_named(game, card, game.side), 0
    for index in range(game.unit_count):
        unit = game.units[index]
        units += unit.side == game.side and is_alive(unit) and game.terrain[unit.hex].sections & zone != 0
    return min(promise, units) - (_RECON_DRAW if kind == Card.RECON else 0.0)


def poorer_card(game: Game, one: int, other: int) -> int:
    return one if _promise(game, one) < _promise(game, other) else other


def _worth(game: Game, kind: int, zone: int) -> float:
    if kind == Card.BARRAGE or kind == Card.AIR_POWER or kind == Card.AIR_STRIKE:
        return pick_strike(game, kind, zone)
    if kind == Card.MEDICS:
        patient = choose_patient(game, zone, NONE, NONE)
        return 0.0 if patient == NONE else healing_worth(game, game.units[patient])
    if kind == Card.FINEST_HOUR:
        dice = 12 if game.rules.overlord else game.armies[game.side].held
        return pick_best(game, kind, zone, NONE, (dice + 1) // 2)
    on_the_move = game.card_rules[kind].on_the_move * game.outlook.drive
    return pick_units(game, kind, zone) + on_the_move


def _thrift(game: Game) -> float:
    """With a side one medal from winning, there is no later turn to keep a card for."""
    short = min(game.armies[0].target - game.armies[0].medals, game.armies[1].target - game.armies[1].medals)
    return game.armies[game.side].style.thrift * min(max(short - 1, 0), _LONG_GAME)


def _consider(game: Game, card: int, kind: int, zone: int, free: int) -> None:
    if zone & ~free:
        return
    play = game.outlook.play
    worth = _worth(game, kind, zone) - _thrift(game) * _promise(game, card) + 9 * whim(game)
    if play.card == NONE or worth > play.worth:
        play.card, play.kind, play.zone, play.worth = card, kind, zone, worth


def _consider_each_section(game: Game, card: int, kind: int, zone: int, free: int) -> None:
    for section in range(6):
        if zone >> section & 1:
            _consider(game, card, kind, 1 << section, free)


def _consider_section_card(game: Game, card: int, kind: int, zone: int, free: int) -> None:
    _consider_each_section(game, card, kind, zone, free)
    if kind == Card.RECON and may_call_air_strike(game):
        _consider_each_section(game, card, Card.AIR_STRIKE, zone, free)


def _consider_tactic(game: Game, card: int, kind: int, free: int) -> None:
    """On Overlord most take up one general's front, and the commander's own need the whole board free."""
    board, overlord = whole_board(game), game.rules.overlord
    if kind == Card.PINCER_MOVE and overlord:
        _consider_each_section(game, card, kind, front(game, 0) | front(game, 2), free)
    elif kind == Card.PINCER_MOVE:
        _consider(game, card, kind, _FLANKS, free)
    elif not overlord or kind == Card.BARRAGE or kind == Card.AIR_POWER or kind == Card.FINEST_HOUR:
        _consider(game, card, kind, board, free)
    else:
        for index in range(3):
            _consider(game, card, kind, front(game, index), free)


def _consider_card(game: Game, card: int, free: int, first: bool) -> None:
    kind = kind_of(card)
    zone = front_named(game, card, game.side) if kind <= Card.ASSAULT else whole_board(game)
    if kind == Card.COUNTER_ATTACK:
        last = game.armies[1 - game.side].last_play
        kind, zone = last.repeats, last.zone
    kind = amounts_to(game, kind)
    if kind <= Card.ASSAULT:
        _consider_section_card(game, card, kind, zone, free)
    elif kind == Card.INFANTRY_ASSAULT:
        _consider_each_section(game, card, kind, zone, free)
    elif first or (kind != Card.FINEST_HOUR and kind != Card.AMBUSH):
        _consider_tactic(game, card, kind, free)


def _is_playable(game: Game, card: int) -> bool:
    """Under a commissar only the card set aside is, or Recon or Counter-Attack straight from the hand."""
    army = game.armies[game.side]
    if army.aside == NONE or card == army.aside or copies_held(army, army.aside) == 0:
        return True
    return kind_of(card) == Card.RECON or kind_of(card) == Card.COUNTER_ATTACK


def _is_first_copy(game: Game, slot: int) -> bool:
    hand, first = game.armies[game.side].hand, 0
    while hand[first] != hand[slot]:
        first += 1
    return first == slot


def choose_play(game: Game, free: int, first: bool) -> bool:
    """Whether to play a card in the sections still free. The first of a turn must be played."""
    army, play = game.armies[game.side], game.outlook.play
    play.card = NONE
    for slot in range(army.held):
        if _is_playable(game, army.hand[slot]) and _is_first_copy(game, slot):
            _consider_card(game, army.hand[slot], free, first)
    if play.card == NONE:
        return False
    return first or play.worth > (_WORTH_A_THIRD_CARD if army.held + 2 <= army.full_hand else 0.0)


def choose_aside(game: Game) -> int:
    """The commissar's card for next turn: the one that would be best now."""
    return game.outlook.play.card if choose_play(game, whole_board(game), True) else NONE


def wants_initiative(game: Game, zone: int) -> bool:
    return pick_best(game, Card.ANY_UNIT, zone, NONE, 1) > _WORTH_INITIATIVE
