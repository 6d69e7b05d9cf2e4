"""Which card to play, and where."""

from deadfront.engine.deck import kind_of
from deadfront.engine.names import NONE, CardKind, Symbol
from deadfront.engine.orders import ORDER_GROUPS, group_size, group_zone, whole_board
from deadfront.engine.plays import list_plays
from deadfront.engine.position import Play
from deadfront.engine.state import PlayList, View
from deadfront.engine.strikes import is_strike, list_first_targets
from deadfront.engine.tactics import list_patients
from deadfront.playtest.players.appraisal import appraise_army, describe_order
from deadfront.playtest.players.memory import MAX_DICE, MAX_FIGURES, Player, Topic
from deadfront.playtest.players.network import begin_choice, best_option, consider, describe, rate
from deadfront.playtest.players.orders import add_orders, best_patient, best_strike
from deadfront.playtest.players.survey import force_of, orders_in
from deadfront.playtest.players.targets import stop_counting_on

_WORTH_INITIATIVE = 0.2  # an order must be, to risk the flag and the grenade


def describe_card(game: View, player: Player, card: int) -> None:
    """What it might do if it were kept. The first two groups are for what it does if played."""
    substitute = game.card_uses[player.side][kind_of(game, card)].substitute
    kind = kind_of(game, card) if substitute == NONE else substitute
    index = force_of(game, player, card)
    force = player.forces[index]
    describe(player, 0, 0, 0, 0, 0)
    describe(player, 1, 0, 0, 0, 0)
    describe(player, 2, kind, kind - 15, force.units, force.near)
    others = min(force.orders - orders_in(kind_of(game, card)), 7) + 8 * (index == 1)
    describe(player, 3, others, force.dice, force.threat // 2, 0)


def _gain(game: View, player: Player, play: Play) -> float:
    """Leaves the units that it would order in `player.candidates`."""
    gain, card = 0.0, kind_of(game, play.card)
    if is_strike(play.kind):
        list_first_targets(game, play.zone, player.targets)
        gain = best_strike(game, player, play.kind, player.targets)
    elif play.kind == CardKind.MEDICS:
        list_patients(game, play.zone, Symbol.STAR, NONE, player.targets)
        gain = best_patient(game, player, player.targets)
    player.candidates.count = 0
    describe_order(player, play.kind, Topic.ORDER)
    if play.kind == CardKind.FINEST_HOUR:
        dice = 12 if game.rules.overlord else game.hand.size
        return add_orders(game, player, play.kind, play.zone, dice // 2, 0)
    spent = orders_in(card) * (card <= CardKind.ASSAULT)
    for group in range(ORDER_GROUPS):
        if group_size(game, play, group):
            zone = group_zone(game, play, group)
            gain += add_orders(game, player, play.kind, zone, group_size(game, play, group), spent)
    return gain


def _play_worth(game: View, player: Player, play: Play, played: int) -> float:
    gain, dice, kills, most = _gain(game, player, play), 0, 0.0, 0.0
    for index in player.candidates.items[: player.candidates.count]:
        notes = player.notes[index]
        if notes.counted:
            victim, incoming = game.units[notes.victim], player.notes[notes.victim].incoming
            odds, figures = player.kill_odds[3 - victim.arm], min(victim.figures, MAX_FIGURES)
            kill = odds[min(incoming, MAX_DICE)][figures]
            kills += kill - odds[min(incoming - notes.counted, MAX_DICE)][figures]
            dice, most = dice + notes.counted, max(most, kill)
        stop_counting_on(player, index)
    describe_order(player, played, Topic.PLAY)
    describe_card(game, player, play.card)
    describe(player, 0, player.candidates.count, dice, int(10 * kills + 0.8), int(10 * most + 0.8))
    answers = play.zone == game.armies[1 - game.side].last_play.zone and game.round > 1
    describe(player, 1, play.kind, play.kind - 15, answers, int(8 * gain + 2))
    return gain + rate(player)


def _consider_plays(game: View, player: Player, plays: PlayList, played: int) -> None:
    begin_choice(player)
    for index in range(plays.count):
        consider(player, index, _play_worth(game, player, plays.items[index], played))


def choose_play(game: View, player: Player, played: int) -> int:
    _consider_plays(game, player, game.plays, played)
    if played:
        describe_order(player, played, Topic.PLAY)
        for group in range(4):
            describe(player, group, 0, 0, 0, 15)  # as no card is described
        consider(player, NONE, rate(player))
    return best_option(player)


def choose_aside(game: View, player: Player) -> int:
    """The commissar's card for next turn, judged by what it would do now."""
    list_plays(game, game.hand, whole_board(game), True, player.plays)
    _consider_plays(game, player, player.plays, 3)
    return player.plays.items[best_option(player)].card


def choose_discard(game: View, player: Player) -> int:
    appraise_army(game, player, game.side)
    describe_order(player, 0, Topic.DISCARD)
    begin_choice(player)
    for option in game.options.items[: game.options.count]:
        describe_card(game, player, option)
        consider(player, option, rate(player))
    return best_option(player)


def wants_initiative(game: View, player: Player, zone: int) -> bool:
    for index in player.friends.items[: player.friends.count]:
        unit = game.units[index]
        if unit.hex != NONE and unit.order == NONE and game.terrain[unit.hex].sections & zone:
            return player.notes[unit.id].merit > _WORTH_INITIATIVE
    return False
