"""Which card to play, and where."""

from deadfront.engine.deck import kind_of
from deadfront.engine.names import NONE, CardKind, Symbol
from deadfront.engine.orders import front_index, whole_board
from deadfront.engine.plays import list_plays, played_as
from deadfront.engine.position import Play
from deadfront.engine.state import PlayList, View
from deadfront.engine.strikes import is_strike, list_first_targets
from deadfront.engine.tactics import list_patients
from deadfront.playtest.players.learned import for_play
from deadfront.playtest.players.memory import Player
from deadfront.playtest.players.orders import best_patient, best_strike, best_units_worth, orders_worth
from deadfront.playtest.players.positions import noise

_UNITS_ENOUGH = 3
_LONG_GAME = 3  # medals
_RECON_DRAW = 1.0  # in orders, for the choice of two cards
_WORTH_INITIATIVE = 0.15  # an order must be, to risk the flag and the grenade
_WORTH_A_THIRD_CARD = 0.2  # as only two are drawn


def _promise(game: View, player: Player, card: int) -> float:
    """How many orders a card may be good for if it is kept."""
    substitute = game.card_uses[game.side][kind_of(game, card)].substitute
    kind = played_as(game, kind_of(game, card) if substitute == NONE else substitute)
    promise, arm = player.promises[kind], game.card_rules[kind].arm
    if kind > CardKind.ASSAULT:
        return promise if arm == NONE else promise * min(player.arms[arm], _UNITS_ENOUGH) / _UNITS_ENOUGH
    return min(promise, player.manned[front_index(game, card)] + 0.0) - _RECON_DRAW * (kind == CardKind.RECON)


def choose_discard(game: View, player: Player) -> int:
    one, other = game.options.items[0], game.options.items[game.options.count - 1]
    return one if _promise(game, player, one) < _promise(game, player, other) else other


def _worth(game: View, player: Player, play: Play) -> float:
    if is_strike(play.kind):
        list_first_targets(game, play.zone, player.targets)
        return best_strike(game, player, play.kind, player.targets)
    if play.kind == CardKind.MEDICS:
        list_patients(game, play.zone, Symbol.STAR, NONE, player.candidates)
        return best_patient(game, player, player.candidates)
    if play.kind == CardKind.FINEST_HOUR:
        dice = 12 if game.rules.overlord else game.hand.size
        return best_units_worth(game, player, play.kind, play.zone, (dice + 1) // 2)
    return orders_worth(game, player, play) + game.card_rules[play.kind].on_the_move * player.drive


def _thrift(game: View, player: Player) -> float:
    """In the last round, or with a side one medal from winning, there is no later turn to keep a card for."""
    short = min(game.armies[0].target - game.armies[0].medals, game.armies[1].target - game.armies[1].medals)
    return player.weights.thrift * min(max(short - 1, 0), player.rounds_left, _LONG_GAME)


def play_worth(game: View, player: Player, play: Play) -> float:
    gain = _worth(game, player, play)
    kept = _thrift(game, player) * _promise(game, player, play.card)
    return gain - kept + player.experience * for_play(game, player, play, gain)


def _best_play(game: View, player: Player, plays: PlayList) -> float:
    """Its worth. Its index is left in `player.best`."""
    best, best_worth = NONE, 0.0
    for index in range(plays.count):
        worth = play_worth(game, player, plays.items[index]) + 3 * noise(player)
        if best == NONE or worth > best_worth:
            best, best_worth = index, worth
    player.best = best
    return best_worth


def choose_play(game: View, player: Player, played: int) -> int:
    short = game.hand.size + 2 <= game.armies[game.side].full_hand
    worthwhile = _best_play(game, player, game.plays) > (_WORTH_A_THIRD_CARD if short else 0.0)
    return player.best if worthwhile or played == 0 else NONE


def choose_aside(game: View, player: Player) -> int:
    """The commissar's card for next turn: the one that would be best now."""
    list_plays(game, game.hand, whole_board(game), True, player.plays)
    _best_play(game, player, player.plays)
    return player.plays.items[player.best].card


def wants_initiative(game: View, player: Player, zone: int) -> bool:
    return best_units_worth(game, player, CardKind.ANY_UNIT, zone, 1) > _WORTH_INITIATIVE
