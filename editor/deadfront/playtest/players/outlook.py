"""Sizing up the board: what each foe is worth, how far off the enemy is, and how its own units stand."""

from deadfront.engine.board import is_alive, is_hostile
from deadfront.engine.deck import kind_of
from deadfront.engine.distances import FAR
from deadfront.engine.flags import flags_ignored, is_cornered
from deadfront.engine.medals import medals_for
from deadfront.engine.names import NONE, Arm, CardKind, Nature
from deadfront.engine.orders import SECTIONS, front, front_index, whole_board
from deadfront.engine.position import UnitState, append
from deadfront.engine.state import View
from deadfront.engine.tables import MAP
from deadfront.playtest.players.endings import (
    ANY_RANGE,
    draw_toward,
    ending_worth,
    has_no_other_way,
    weigh_endings,
)
from deadfront.playtest.players.memory import NEAR, Player
from deadfront.playtest.players.objectives import weigh_objectives
from deadfront.playtest.players.threats import map_span, note_aim, note_threat

_SNIPER_PRIZE = 0.5  # a living unit that is no medal
_ORDERS_ENOUGH = 4.0
_EVEN = 0.12  # a lead in figures, as a share of all
_MIN_DRIVE = 0.1


def start_thinking(game: View, player: Player) -> None:
    """At the first question of its turn."""
    for index in range(player.unit_count):
        notes = player.notes[index]
        notes.prize, notes.cornered, notes.appraised = 0.0, False, False
        notes.footing = notes.incoming = notes.volley = 0
        if player.turn == NONE:  # a new game
            notes.surroundings = notes.choices = 0
    player.turn = game.turn
    look_at_board(game, player)
    survey_friends(game, player)
    count_orders(game, player)
    _count_units(game, player)
    prizes = 0.0
    for place in range(game.hex_count if game.goal_count or game.ending_count else 0):
        prizes += player.prizes[place]
    situation = ((int(20 * prizes) * 9 + player.stage) * 8 + game.visibility) * 99 + game.quiet // 4
    player.situation = 128 * situation + 1


def look_at_board(game: View, player: Player) -> None:
    weights = player.weights
    player.foes.count = player.friends.count = 0
    player.unit_count = game.unit_count
    for place in range(game.hex_count):
        player.prizes[place] = 0.0
    for place in range(MAP):
        player.cuts_off[place], player.to_weak[place] = 0, FAR
        for arm in range(Arm.ARTILLERY + 1):
            player.to_enemy[arm][place], player.to_goal[arm][place] = FAR, 0
    weigh_objectives(game, player)
    pace = weigh_endings(game, player)
    own = enemy = 0
    for index in range(game.unit_count):
        unit = game.units[index]
        if unit.hex != NONE and is_hostile(unit, game.side):
            _weigh_foe(game, player, unit)
        if is_alive(unit) and unit.side == game.side:
            own += unit.figures
            append(player.friends, index)
        elif is_alive(unit):
            enemy += unit.figures
    lead = (own - enemy) / max(own + enemy, 1)
    player.drive = (
        weights.drive * max(1 + weights.boldness * lead, _MIN_DRIVE) * (1 + weights.impatience * game.quiet)
    )
    player.drive *= pace
    player.surveyed, player.stance = False, (lead > -_EVEN) + (lead > _EVEN)
    player.experience = weights.experience * (game.rules.dead_side == NONE)
    player.stage = 3 * _medals_short(game, game.side) + _medals_short(game, 1 - game.side)
    player.home_row = 0 if game.armies[game.side].on_top else game.terrain[game.hex_count - 1].row


def _medals_short(game: View, side: int) -> int:
    return min(max(game.armies[side].target - game.armies[side].medals - 1, 0), 2)


def count_orders(game: View, player: Player) -> None:
    """A unit is of little use where the hand cannot order it."""
    orders = player.orders
    for index in range(3):
        orders[index] = 0.0
    for slot in range(game.hand.size):
        card = game.hand.cards[slot]
        if kind_of(game, card) <= CardKind.ASSAULT:
            orders[front_index(game, card)] += section_orders(kind_of(game, card))
    for section in range(SECTIONS if game.rules.overlord else 3):
        for width in range(2):  # a hex lies in one section, or in two that meet
            sections, total = (1 + 2 * width) << section & whole_board(game), 0.0
            for index in range(3):
                total += orders[index] * (sections & front(game, index) != 0)
            player.command[sections] = int(min(total, _ORDERS_ENOUGH))


def section_orders(kind: int) -> float:
    return 1 + kind / 2  # from Recon to Assault


def _count_units(game: View, player: Player) -> None:
    for index in range(3):
        player.manned[index] = player.engaged[index] = player.arms[index] = 0
    player.engaged_in_all = 0
    for friend in range(player.friends.count):
        unit = game.units[player.friends.items[friend]]
        player.arms[unit.arm] += 1
        engaged = player.to_enemy[unit.arm][unit.hex] <= unit.range + unit.move_and_battle // 2
        player.engaged_in_all += engaged
        for index in range(3):
            there = game.terrain[unit.hex].sections & front(game, index) != 0
            player.manned[index] += there
            player.engaged[index] += there & engaged


def worth_of(game: View, player: Player, unit: UnitState) -> float:
    """What its loss would mean to either player."""
    return _medal_worth(game, player, unit) + ending_worth(game, player, unit)


def _medal_worth(game: View, player: Player, unit: UnitState) -> float:
    weights, winner = player.weights, game.armies[1 - unit.side]
    if unit.nature != Nature.LIVING:
        hunting = game.rules.dead_side != NONE and not player.holding_out
        return (weights.dead_prize if hunting else weights.undead_prize) + unit.medals
    if medals_for(game, 1 - unit.side, unit) == 0:
        return _SNIPER_PRIZE
    return unit.medals + (weights.finish if winner.medals + unit.medals >= winner.target else 0.0)


def _weigh_foe(game: View, player: Player, foe: UnitState) -> None:
    notes, to_weak, distances = player.notes[foe.id], player.to_weak, game.distance[foe.hex]
    append(player.foes, foe.id)
    notes.prize = worth_of(game, player, foe)
    note_threat(game, player, foe)
    if foe.nature == Nature.LIVING:
        notes.prize += player.weights.heavy_prize * (foe.arm != Arm.INFANTRY)
        notes.prize += player.weights.eviction * player.prizes[foe.hex]
        for place in range(MAP if foe.figures == 1 else 0):
            to_weak[place] = min(to_weak[place], distances[place])
        notes.cornered = is_cornered(game, foe) != 0
        here = game.terrain[foe.hex]
        footing = here.cover[foe.side][Arm.INFANTRY] + here.elevation + 2 * (player.prizes[foe.hex] > 0)
        notes.footing = 0 if notes.cornered or flags_ignored(game, foe) else footing
        for fork in range(2):
            behind = here.near[game.armies[foe.side].back + fork]
            if behind != NONE:
                player.cuts_off[behind] += 1
    if foe.nature == Nature.LIVING or game.rules.dead_side != NONE:
        for arm in range(Arm.ARTILLERY + 1):
            steps, walk = player.to_enemy[arm], game.walk[arm][foe.hex]
            for place in range(MAP):
                steps[place] = min(steps[place], walk[place])
    if ending_worth(game, player, foe) > 0 and (foe.needed_by & player.last_units or has_no_other_way(game)):
        draw_toward(game, player, foe.hex, ANY_RANGE)


def survey_friends(game: View, player: Player) -> None:
    """All that changes as its own units move."""
    player.surveyed, support, span = True, player.support, map_span(game)
    for place in range(span):
        support[place] = player.boxes_in[place] = 0
    for index in range(player.friends.count):
        friend = game.units[player.friends.items[index]]
        if friend.hex != NONE:
            distances = game.distance[friend.hex]
            for place in range(span):
                support[place] += distances[place] <= NEAR
            for fork in range(2):
                behind = game.terrain[friend.hex].near[game.armies[game.side].back + fork]
                if behind != NONE:
                    player.boxes_in[behind] += 1
    for index in range(player.foes.count):
        note_aim(game, player, game.units[player.foes.items[index]])
