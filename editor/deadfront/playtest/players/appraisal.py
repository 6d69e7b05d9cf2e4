"""What each unit could do with an order, judged quickly from the tables of its reach."""

from deadfront.engine.board import is_submerged
from deadfront.engine.firepower import battle_dice, hitting_faces
from deadfront.engine.flags import has_way_back
from deadfront.engine.names import NONE, CardKind
from deadfront.engine.orders import front
from deadfront.engine.position import UnitState
from deadfront.engine.state import View
from deadfront.engine.tactics import recovery_dice
from deadfront.engine.undead.leaders import most_led
from deadfront.playtest.players.leading import leading_worth
from deadfront.playtest.players.memory import BY_ARM, WHOLE_ARMY, Force, Player, Topic
from deadfront.playtest.players.network import SUBJECT, correction, describe, set_topic
from deadfront.playtest.players.positions import shelter
from deadfront.playtest.players.survey import survey
from deadfront.playtest.players.targets import harm

_NEAR = 4  # hexes
_HEALING = 0.3  # for each figure that comes back


def appraise_army(game: View, player: Player, side: int) -> None:
    for index in range(player.noted):
        player.notes[index].incoming = player.notes[index].counted = 0
    survey(game, player, side)
    for force in player.forces[:]:
        force.units = force.near = force.dice = force.threat = 0
    for index in player.friends.items[: player.friends.count]:
        unit = game.units[index]
        _appraise_attacks(game, player, unit)
        _appraise_moves(game, player, unit)
        _enlist(player, unit, player.forces[WHOLE_ARMY])
        _enlist(player, unit, player.forces[BY_ARM + unit.arm])
        for index in range(3):
            if game.terrain[unit.hex].sections & front(game, index):
                _enlist(player, unit, player.forces[index])


def _enlist(player: Player, unit: UnitState, force: Force) -> None:
    force.units += 1
    force.near += player.to_enemy[unit.arm][unit.hex] <= _NEAR
    force.dice += player.notes[unit.id].volley
    force.threat += player.threat[unit.hex]


def _appraise_attacks(game: View, player: Player, unit: UnitState) -> None:
    notes, reach = player.notes[unit.id], game.reaches[unit.model]
    notes.victim, notes.strike, notes.standing_strike = NONE, 0.0, 0.0
    notes.volley = notes.standing_volley = notes.exposure = 0
    notes.close, moves, tabled = False, reach.moves[unit.hex], reach.dice[unit.hex]
    for index in player.foes.items[: player.foes.count]:
        foe = game.units[index]
        if tabled[foe.hex] == 0 or is_submerged(game, foe):
            continue
        shots, distances = reach.dice_at[foe.hex], game.distance[foe.hex]
        may_stand = tabled[foe.hex] & 7 and (distances[unit.hex] == 1 or not player.contact[unit.hex])
        standing = battle_dice(game, unit, unit.hex, foe) if may_stand else 0
        best = _ranked(player, unit.hex, standing, distances[unit.hex] == 1)
        dug_in = game.cells[foe.hex].sandbags and game.terrain[foe.hex].cover[foe.side][unit.arm] == 0
        for place in moves.hexes[: moves.battling]:
            close = distances[place] == 1
            usable = (game.cells[place].unit == NONE) & (close | (player.contact[place] == 0))
            best = max(best, usable * _ranked(player, place, (shots[place] & 7) - dug_in, close))
        dice, faces = best >> 6, hitting_faces(game, unit, unit.hex, foe)
        strike = harm(game, player, foe, dice, faces) if dice else 0.0
        if strike > notes.strike:
            notes.victim, notes.strike, notes.volley = foe.id, strike, dice
            notes.exposure, notes.close = 31 - (best >> 1 & 31), best & 1 != 0
        if standing and standing < dice:
            strike = harm(game, player, foe, standing, faces)
        if standing and strike > notes.standing_strike:
            notes.standing_strike, notes.standing_volley = strike, standing


def _ranked(player: Player, place: int, dice: int, close: bool) -> int:
    """An attack, as a number that is greater for more dice, and then for less threat."""
    return 64 * dice + 2 * (31 - (player.threat[place] & 31)) + close


def _appraise_moves(game: View, player: Player, unit: UnitState) -> None:
    notes, moves = player.notes[unit.id], game.reaches[unit.model].moves[unit.hex]
    refuge, prize = player.threat[unit.hex] + player.bites[unit.hex], player.prizes[unit.hex]
    near_goal = player.to_goal[unit.arm][unit.hex] <= 2 * _NEAR
    for place in moves.hexes[: moves.count if refuge or near_goal else 0]:
        taken = game.cells[place].unit != NONE
        refuge = min(refuge, player.threat[place] + player.bites[place] + 99 * taken)
        prize = max(prize, player.prizes[place] - 99 * taken)
    notes.refuge, notes.errand = refuge, player.weights.objective * (prize - player.prizes[unit.hex])
    if game.armies[unit.side].has_exits and player.to_goal[unit.arm][unit.hex] < unit.move:
        notes.errand = max(notes.errand, player.weights.objective / 2)
    if game.terrain[unit.hex].recovery:
        notes.errand = max(notes.errand, recovery_gain(unit, recovery_dice(game, unit, game.hand.size)))
    if game.rules.undead and most_led(game, unit):
        notes.errand = max(notes.errand, leading_worth(game, player, unit))


def recovery_gain(unit: UnitState, dice: int) -> float:
    return _HEALING * min(dice / 2, unit.full - unit.figures) * (1 + 1 / unit.figures)


def describe_unit(game: View, player: Player, unit: UnitState, spent: int) -> None:
    """`spent` is the orders in hand that would go with the card being played."""
    notes, place, there = player.notes[unit.id], unit.hex, game.terrain[unit.hex]
    victim = player.notes[max(notes.victim, 0)]
    attacks = notes.victim != NONE
    volley, incoming = min(notes.volley, 4) + 4 * notes.close, min(victim.incoming - notes.counted, 7)
    describe(player, 0, notes.kind, volley, attacks * victim.kind, attacks * (incoming + 8 * victim.cornered))
    standing = min(notes.standing_volley, 3) + 4 * min(player.contact[place] + 0, 3)
    describe(
        player, 1, standing, player.fire[place], player.threat[place] + player.bites[place], notes.exposure
    )
    ground = min(shelter(game, unit, place), 3) + 4 * has_way_back(game, unit, place)
    ground += 8 * (there.water or there.handicap[unit.arm] > 0 or game.cells[place].wire)
    command = min(player.command[there.sections] - spent, 7) + 8 * (player.prizes[place] > 0)
    describe(player, 2, notes.refuge, player.to_enemy[unit.arm][place], ground, command)
    errand = min(int(8 * notes.errand + 0.9), 7) + 8 * (notes.prize > 1)
    describe(
        player, 3, player.to_goal[unit.arm][place], errand, int(12 * notes.strike), player.to_post[place]
    )


def describe_order(player: Player, kind: int, topic: int) -> None:
    army = player.forces[WHOLE_ARMY]
    describe(player, SUBJECT, kind, kind - 15, army.orders, army.dice // 2)
    describe(player, SUBJECT + 1, army.threat // 3, army.units, 0, 0)
    set_topic(player, topic)


def order_gain(game: View, player: Player, unit: UnitState, kind: int) -> float:
    """By rule of thumb."""
    notes = player.notes[unit.id]
    gain = notes.strike + notes.errand
    if kind == CardKind.DIG_IN or kind == CardKind.ON_THE_MOVE:
        gain = 0.0
    elif kind == CardKind.CLOSE_ASSAULT or kind == CardKind.FIREFIGHT:
        gain = notes.standing_strike
    elif kind == CardKind.ARTILLERY_BOMBARD:
        gain = 2 * notes.standing_strike
    return gain * (1 + 0.35 * game.card_rules[kind].bonus) + player.weights.activity


def rank_units(game: View, player: Player) -> None:
    """Sorts its friends by what an ordinary order would gain."""
    describe_order(player, CardKind.PROBE, Topic.ORDER)
    friends = player.friends.items
    for last in range(player.friends.count):
        unit, index = game.units[friends[last]], last
        describe_unit(game, player, unit, 0)
        merit = order_gain(game, player, unit, CardKind.PROBE) + correction(player)
        player.notes[unit.id].merit = merit
        while index and player.notes[friends[index - 1]].merit < merit:
            friends[index], index = friends[index - 1], index - 1
        friends[index] = unit.id
