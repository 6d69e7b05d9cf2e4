"""Sizing up the board: what each foe is worth and threatens, and how the game stands."""

from deadfront.engine.board import is_hostile
from deadfront.engine.chance import count_sides
from deadfront.engine.deck import kind_of
from deadfront.engine.distances import FAR
from deadfront.engine.flags import is_cornered
from deadfront.engine.medals import medals_for
from deadfront.engine.names import DAYLIGHT, NONE, Arm, CardKind, Nature
from deadfront.engine.orders import SECTIONS, front, front_index, whole_board
from deadfront.engine.position import UnitState, append
from deadfront.engine.state import View
from deadfront.engine.tables import MAP
from deadfront.playtest.players.endings import (
    RACE,
    draw_toward,
    ending_worth,
    has_no_other_way,
    weigh_endings,
)
from deadfront.playtest.players.memory import BY_ARM, WHOLE_ARMY, Player
from deadfront.playtest.players.network import SITUATION, describe
from deadfront.playtest.players.objectives import weigh_objectives

_SNIPER_PRIZE = 0.5  # a living unit that is no medal
_UNDEAD_PRIZE, _HUNTED_PRIZE = 0.1, 1.0  # the latter in a game against them that it cannot just outlast
_LURE_RANGE = 6
_PATIENCE = 12  # turns in which nobody falls, after which the enemy draws it ever more


def survey(game: View, player: Player, side: int) -> None:
    """`game.hand` must be that side's."""
    player.side, player.noted = side, max(player.noted, game.unit_count)
    player.foes.count = player.friends.count = player.prospects[0] = player.prospects[1] = 0
    for place in range(game.hex_count):
        player.prizes[place] = 0.0
    for place in range(MAP):
        player.fire[place] = player.threat[place] = player.bites[place] = 0
        player.contact[place] = player.cuts_off[place] = 0
        player.to_post[place] = FAR
        for arm in range(Arm.ARTILLERY + 1):
            player.to_enemy[arm][place] = player.to_goal[arm][place] = FAR
    weigh_objectives(game, player)
    weigh_endings(game, player)
    own = enemy = 0
    for unit in game.units[: game.unit_count]:
        if unit.hex != NONE and is_hostile(unit, side):
            _weigh_foe(game, player, unit)
            enemy += unit.figures * (unit.nature == Nature.LIVING or game.rules.dead_side != NONE)
        elif unit.hex != NONE and unit.nature == Nature.LIVING:
            _weigh_unit(game, player, unit)
            append(player.friends, unit.id)
            own += unit.figures
    count_orders(game, player)
    _describe_situation(game, player, (own - enemy) / max(own + enemy, 1))


def _describe_situation(game: View, player: Player, lead: float) -> None:
    army, enemy = game.armies[player.side], game.armies[1 - player.side]
    short, spare = army.target - army.medals, enemy.target - enemy.medals
    forced = has_no_other_way(game, player.side)
    player.lure_range = FAR if forced else _LURE_RANGE
    player.drive = player.weights.drive * (-1 if player.holding_out else max(game.quiet - _PATIENCE, 1))
    haste = (
        0 if player.clock == 0 else 1 + 7 * (player.clock > 0) + min(int(2 * player.rounds_left / 5 + 0.7), 6)
    )
    size = 2 if game.rules.overlord else game.rules.breakthrough + 0
    undead = 2 if game.rules.dead_side != NONE else game.rules.undead + 0
    describe(player, SITUATION, short, spare, int(8 + 14 * lead), game.quiet)
    describe(player, SITUATION + 1, haste, player.prospects[0], player.prospects[1], 3 * undead + size)
    night = game.visibility < DAYLIGHT // 2
    hindrances = forced + 2 * has_no_other_way(game, 1 - player.side) + 4 * night + 8 * army.commissar
    describe(player, SITUATION + 2, game.hand.size, enemy.full_hand, 8 + spare - short, hindrances)


def count_orders(game: View, player: Player) -> None:
    """A unit is of little use where the hand cannot order it."""
    forces = player.forces
    for index in range(len(forces)):
        forces[index].orders = 0
    for card in game.hand.cards[: game.hand.size]:
        forces[force_of(game, player, card)].orders += orders_in(kind_of(game, card))
    for section in range(SECTIONS if game.rules.overlord else 3):
        for width in range(2):  # a hex lies in one section, or in two that meet
            sections, total = (1 + 2 * width) << section & whole_board(game), 0
            for index in range(3):
                total += forces[index].orders * (sections & front(game, index) != 0)
            player.command[sections] = min(total, 99)


def orders_in(kind: int) -> int:
    """From 1 for Recon to 3 for Attack and Assault; and 1 for a tactic that gives several."""
    if kind <= CardKind.ASSAULT:
        return min(kind + 1, 3)
    return int(kind <= CardKind.FIREFIGHT or kind == CardKind.FINEST_HOUR or kind == CardKind.COUNTER_ATTACK)


def force_of(game: View, player: Player, card: int) -> int:
    """The units that a card is for, as an index into `Player.forces`."""
    kind = kind_of(game, card)
    if kind <= CardKind.ASSAULT:
        return front_index(game, card, player.side)
    return WHOLE_ARMY if game.card_rules[kind].arm == NONE else BY_ARM + game.card_rules[kind].arm


def kind_of_unit(unit: UnitState) -> int:
    """Its arm and its figures, from 1 to 12; and for the undead their figures, from 13 to 15."""
    return 4 * unit.arm + min(unit.figures, 4) if unit.nature == Nature.LIVING else 12 + min(unit.figures, 3)


def _weigh_unit(game: View, player: Player, unit: UnitState) -> None:
    notes = player.notes[unit.id]
    notes.kind = kind_of_unit(unit)
    if unit.nature == Nature.LIVING:
        notes.prize = medals_for(game, 1 - unit.side, unit) or _SNIPER_PRIZE
    else:
        hunting = game.rules.dead_side != NONE and not player.holding_out
        notes.prize = (_HUNTED_PRIZE if hunting else _UNDEAD_PRIZE) + unit.medals
    if unit.needed_by:
        notes.prize += ending_worth(game, player, unit)


def _weigh_foe(game: View, player: Player, foe: UnitState) -> None:
    notes, here = player.notes[foe.id], game.terrain[foe.hex]
    append(player.foes, foe.id)
    _weigh_unit(game, player, foe)
    for direction in range(6):
        if here.near[direction] != NONE:
            player.contact[here.near[direction]] += 1
    notes.cornered = foe.nature == Nature.LIVING and is_cornered(game, foe) != 0
    if foe.nature == Nature.LIVING:
        notes.prize += player.weights.objective * min(player.prizes[foe.hex], 1.0)
        dice = game.reaches[foe.model].dice[foe.hex]
        for place in range(MAP):
            player.fire[place] += dice[place] & 7
            player.threat[place] += dice[place] >> 3
        for fork in range(2):
            behind = here.near[game.armies[foe.side].back + fork]
            if behind != NONE:
                player.cuts_off[behind] = 1
    else:
        distances, reach = game.distance[foe.hex], (foe.move + 1) & 127
        bite = min((foe.dice[1] * count_sides(foe.hits_on) * (1 + foe.wild) + 3) // 6, 3)
        for place in range(MAP):
            player.bites[place] += bite * (distances[place] <= reach)
    if foe.nature == Nature.LIVING or game.rules.dead_side != NONE:
        for arm in range(Arm.ARTILLERY + 1):
            steps, walk = player.to_enemy[arm], game.walk[arm][foe.hex]
            for place in range(MAP):
                steps[place] = min(steps[place], walk[place])
    wanted = foe.needed_by and ending_worth(game, player, foe) > 0
    if wanted and (foe.needed_by & player.last_units or has_no_other_way(game, player.side)):
        player.prospects[0] = RACE + 1
        draw_toward(game, player, foe.hex, 0)
