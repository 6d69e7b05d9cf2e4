"""A player's turn: play a card, order, move, battle and draw."""

from deadfront.engine.arrivals import bring_on
from deadfront.engine.battle import battle
from deadfront.engine.chance import roll, showing
from deadfront.engine.decisions import ask, list_numbers
from deadfront.engine.deck import discard, draw, list_cards, refill, slot_of
from deadfront.engine.endings import is_over
from deadfront.engine.journal import announce
from deadfront.engine.losses import suffer_attrition
from deadfront.engine.medals import check_sudden_death, check_turn_start, check_victory
from deadfront.engine.movement import move_by_choice
from deadfront.engine.names import DAYLIGHT, NONE, CardKind, Decision, EventKind, Nature, Symbol
from deadfront.engine.orders import front, whole_board
from deadfront.engine.plays import clear_plays, list_plays
from deadfront.engine.position import UnitState, append
from deadfront.engine.state import Game
from deadfront.engine.tactics import carry_out, recover, take_initiative
from deadfront.engine.undead.hunt import attack_prey
from deadfront.engine.undead.leaders import lead

_LIGHT_DICE = 4
_OVERLORD_CARDS = 3


def player_turn(game: Game) -> None:
    announce(game, EventKind.TURN, NONE, game.side)
    check_turn_start(game)
    suffer_attrition(game)
    if not is_over(game):
        bring_on(game, game.side)
        check_victory(game)
    if is_over(game):
        return
    _roll_for_light(game)
    game.armies[game.side].repeats = CardKind.AMBUSH  # which does nothing
    recon = _command(game)
    carry_out_orders(game)
    check_sudden_death(game)
    _draw_cards(game, recon)


def _roll_for_light(game: Game) -> None:
    if game.side != game.rules.light_rolled_by or game.visibility == (1 if game.rules.dusk else DAYLIGHT):
        return
    roll(game, _LIGHT_DICE)
    change = showing(game, Symbol.STAR) * (-1 if game.rules.dusk else 1)
    game.visibility = min(max(game.visibility + change, 1), DAYLIGHT)
    announce(game, EventKind.LIGHT, NONE, game.visibility)


def _ask_in_private(game: Game, decision: int, number: int) -> int:
    """The options tell of a hand, so none is left in the view for the enemy to find."""
    chosen = ask(game, decision, game.side, NONE, NONE, number)
    for index in range(game.options.count):
        game.options.items[index] = 0
    return chosen


def set_aside(game: Game) -> None:
    """The commissar's card for the next turn."""
    hand = game.secrets.hands[game.side]
    list_cards(hand, 0, game.options)
    hand.aside = _ask_in_private(game, Decision.SET_ASIDE, 0)


def play_card(game: Game, free: int, played: int) -> bool:
    """Whether one was played. The first of a turn must be, if there is any."""
    army, hand = game.armies[game.side], game.secrets.hands[game.side]
    if played == 0:
        army.cards_held = hand.size
    list_plays(game, hand, free, played == 0, game.plays)
    list_numbers(game.options, game.plays.count)
    if played and game.options.count:
        append(game.options, NONE)
    chosen = _ask_in_private(game, Decision.PLAY, played)
    if chosen != NONE:
        army.last_play = game.plays.items[chosen]
    clear_plays(game.plays)
    if chosen == NONE:
        return False
    card, hand_size = army.last_play.card, hand.size
    announce(game, EventKind.PLAY, NONE, 0)
    discard(game, game.side, card)
    army.repeats = army.last_play.meant
    if hand.aside == card or slot_of(hand, hand.aside) == NONE:
        hand.aside = NONE
        if army.commissar:
            set_aside(game)
    carry_out(game, army.last_play, hand_size)
    return True


def _command(game: Game) -> bool:
    """Plays the turn's cards, and says whether one was played as Recon.

    Overlord has up to three, none sharing a section. A general left without one may roll for initiative.
    """
    free, recon, play = whole_board(game), False, game.armies[game.side].last_play
    for played in range(_OVERLORD_CARDS if game.rules.overlord else 1):
        if is_over(game) or not play_card(game, free, played):
            break
        recon = recon or play.kind == CardKind.RECON
        if play.kind == CardKind.FINEST_HOUR:
            return False
        if play.kind != CardKind.AIR_POWER and play.kind != CardKind.BARRAGE:
            free &= ~play.zone
    for index in range(3 if game.rules.overlord else 0):
        zone = front(game, index)
        list_numbers(game.options, 2 if zone & free == zone and not is_over(game) else 0)
        if ask(game, Decision.INITIATIVE, game.side, NONE, NONE, zone) == 1:
            take_initiative(game, zone)
    return recon


def carry_out_orders(game: Game) -> None:
    """All movement comes before all battle. Undead that a leader sets going join those ordered."""
    for done in range(game.ordered.count):
        index = _ask_next(game, Decision.NEXT_MOVE, done)
        if index == NONE:
            break
        game.units[index].move_due = False
        if recover(game, game.units[index]):
            continue
        lead(game, game.units[index])
        if not is_over(game):
            move_by_choice(game, game.units[index], True)
    for done in range(game.ordered.count):
        index = _ask_next(game, Decision.NEXT_BATTLE, done)
        if index == NONE:
            break
        game.units[index].battle_due = False
        _battle_ordered(game, game.units[index])


def _ask_next(game: Game, decision: int, done: int) -> int:
    game.options.count = 0
    for index in game.ordered.items[: 0 if is_over(game) else game.ordered.count]:
        unit = game.units[index]
        if unit.hex != NONE and (unit.move_due if decision == Decision.NEXT_MOVE else _has_battle_left(unit)):
            append(game.options, unit.id)
    return ask(game, decision, game.side, NONE, NONE, done)


def _has_battle_left(unit: UnitState) -> bool:
    acts = unit.battle_range > 0 or unit.nature != Nature.LIVING or unit.order == CardKind.BEHIND_ENEMY_LINES
    return unit.battle_due and acts


def _battle_ordered(game: Game, unit: UnitState) -> None:
    if unit.nature != Nature.LIVING:
        attack_prey(game, unit, NONE)
        return
    stands_to_fire = unit.battle_pace == 0 and unit.battle_range > 0  # it moves or battles, never both
    for _ in range(2 if unit.order == CardKind.ARTILLERY_BOMBARD and not unit.moved else 1):
        battle(game, unit)
    moves_again = unit.order == CardKind.BEHIND_ENEMY_LINES and not stands_to_fire
    if moves_again and unit.hex != NONE and not is_over(game):
        unit.has_battled = True
        move_by_choice(game, unit, True)


def _draw_cards(game: Game, recon: bool) -> None:
    """An Ambush is replaced first. A short hand grows by a card a turn."""
    enemy, hand = game.armies[1 - game.side], game.secrets.hands[game.side]
    refill(game, 1 - game.side, enemy.ambushes)
    enemy.ambushes = 0
    size = hand.size
    refill(game, game.side, 3 if recon and game.rules.overlord else 2)
    if recon and not game.rules.overlord and hand.size > size:
        size = hand.size
        draw(game, game.side)
        if hand.size > size:
            list_cards(hand, size - 1, game.options)
            discard(game, game.side, _ask_in_private(game, Decision.DISCARD, 0))
