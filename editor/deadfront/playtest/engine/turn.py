"""A player's turn: play a card, order, move, battle and draw."""

from deadfront.playtest.engine.battle import battle, battles_twice
from deadfront.playtest.engine.chance import roll, showing
from deadfront.playtest.engine.deck import copies_held, discard, draw, kind_of, refill
from deadfront.playtest.engine.journal import announce
from deadfront.playtest.engine.medals import is_over, judge_sudden_death, judge_turn_start
from deadfront.playtest.engine.movement import move
from deadfront.playtest.engine.names import DAYLIGHT, NONE, Card, Deed, Face, Nature
from deadfront.playtest.engine.orders import front, fronts_of, whole_board
from deadfront.playtest.engine.state import Army, Game, Unit
from deadfront.playtest.engine.tactics import carry_out, take_initiative
from deadfront.playtest.engine.undead.hunt import bite
from deadfront.playtest.engine.undead.leaders import lead
from deadfront.playtest.players.hand import choose_aside, choose_play, poorer_card, wants_initiative
from deadfront.playtest.players.outlook import count_orders, look
from deadfront.playtest.players.plans import choose_route, wants_exit
from deadfront.playtest.players.targets import mark_target, order_battles

_LIGHT_DICE = 4
_OVERLORD_CARDS = 3


def player_turn(game: Game) -> None:
    announce(game, Deed.TURN, NONE, game.side)
    judge_turn_start(game)
    if is_over(game):
        return
    _roll_for_light(game)
    look(game)
    army = game.armies[game.side]
    recon = _command_overlord(game, army) if game.rules.overlord else _command(game, army)
    carry_out_orders(game)
    judge_sudden_death(game)
    _draw_cards(game, army, recon)


def _roll_for_light(game: Game) -> None:
    if game.side != game.rules.light_rolled_by or game.visibility == (1 if game.rules.dusk else DAYLIGHT):
        return
    roll(game, _LIGHT_DICE)
    stars = showing(game, Face.STAR)
    game.visibility = (
        max(game.visibility - stars, 1) if game.rules.dusk else min(game.visibility + stars, DAYLIGHT)
    )
    announce(game, Deed.LIGHT, NONE, game.visibility)


def _play_chosen(game: Game, army: Army) -> None:
    play, hand_size = game.outlook.play, army.held
    announce(game, Deed.PLAY, NONE, play.card * 32 + play.kind)
    discard(game, army, play.card)
    if army.aside == play.card or copies_held(army, army.aside) == 0:
        army.aside = NONE
    countered = kind_of(play.card) == Card.COUNTER_ATTACK
    play.repeats = game.armies[1 - game.side].last_play.repeats if countered else kind_of(play.card)
    army.last_play = play
    if army.commissar and army.aside == NONE:
        army.aside = choose_aside(game)
    carry_out(game, army.last_play, hand_size)


def _command(game: Game, army: Army) -> bool:
    """Plays a card, if there is one. Whether it was played as Recon."""
    if not choose_play(game, whole_board(game), True):
        army.last_play.repeats = Card.AMBUSH  # which does nothing
        return False
    _play_chosen(game, army)
    return army.last_play.kind == Card.RECON


def _command_overlord(game: Game, army: Army) -> bool:
    """Up to three cards, none sharing a section. A general left without one may roll for initiative."""
    free, recon = whole_board(game), False
    army.last_play.repeats = Card.AMBUSH  # which does nothing
    for played in range(_OVERLORD_CARDS):
        if is_over(game) or not choose_play(game, free, played == 0):
            break
        _play_chosen(game, army)
        kind = army.last_play.kind
        recon = recon or kind == Card.RECON
        if kind == Card.FINEST_HOUR:
            return False
        if kind != Card.AIR_POWER and kind != Card.BARRAGE:
            free &= ~army.last_play.zone
    commanded = fronts_of(game, whole_board(game) & ~free)
    for index in range(3):
        if (
            not commanded & front(game, index)
            and not is_over(game)
            and wants_initiative(game, front(game, index))
        ):
            take_initiative(game, front(game, index))
    return recon


def carry_out_orders(game: Game) -> None:
    """All movement comes before all battle. Undead that a leader sets going join the list."""
    count_orders(game)
    index = 0
    while index < game.ordered_count:
        unit = game.units[game.ordered[index]]
        if unit.nature == Nature.LIVING and unit.hex != NONE and not is_over(game):
            _move_ordered(game, unit)
        index += 1
    order_battles(game)
    for index in range(game.ordered_count):
        _battle_ordered(game, game.units[game.ordered[index]])


def _move_ordered(game: Game, unit: Unit) -> None:
    if unit.order == Card.DIG_IN:
        return
    lead(game, unit)
    if not is_over(game):
        _advance(game, unit)


def _advance(game: Game, unit: Unit) -> None:
    route = choose_route(game, unit)
    mark_target(game, unit)
    move(game, unit, route, wants_exit(game, unit, game.routes[route]))


def _battle_ordered(game: Game, unit: Unit) -> None:
    if unit.nature != Nature.LIVING:
        bite(game, unit, NONE)
        return
    stands_to_fire = unit.battle_pace == 0 and unit.battle_range > 0  # it moves or battles, never both
    for _ in range(2 if battles_twice(unit) else 1):
        battle(game, unit)
    if (
        unit.order == Card.BEHIND_ENEMY_LINES
        and not stands_to_fire
        and unit.hex != NONE
        and not is_over(game)
    ):
        look(game)
        unit.has_battled = True
        _advance(game, unit)


def _draw_cards(game: Game, army: Army, recon: bool) -> None:
    """An Ambush is replaced first. A short hand grows by a card a turn."""
    enemy = game.armies[1 - game.side]
    refill(game, enemy, enemy.ambushes)
    enemy.ambushes = 0
    held = army.held
    refill(game, army, 3 if recon and game.rules.overlord else 2)
    if recon and not game.rules.overlord and army.held > held:
        held = army.held
        draw(game, army)
        if army.held > held:
            discard(game, army, poorer_card(game, army.hand[held - 1], army.hand[held]))
