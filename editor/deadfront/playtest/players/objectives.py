"""What objectives, sudden deaths and exits make a hex worth, and from how far they draw units."""

from deadfront.engine.board import nearest_living
from deadfront.engine.medals import hexes_held, holder_of
from deadfront.engine.names import NONE
from deadfront.engine.state import View
from deadfront.engine.tables import Goal
from deadfront.playtest.players.endings import ANY_RANGE, VICTORY, draw_toward, has_no_other_way
from deadfront.playtest.players.memory import Player

_LAST_STAND = 0.5  # on a hex that would otherwise lose the game
_DASH = 2  # hexes, from which any infantry can step onto it
_MAX_SPARED = 6  # medals


def weigh_objectives(game: View, player: Player) -> None:
    weights, army = player.weights, game.armies[game.side]
    player.lure = weights.lure * (
        1 + weights.urgency * (has_no_other_way(game) and game.rules.dead_side == NONE)
    )
    for index in range(game.goal_count):
        goal = game.goals[index]
        settled = goal.permanent and (game.held[index] or (goal.rival != NONE and game.held[goal.rival]))
        if settled or goal.needed > goal.size or not (goal.worth or goal.sudden_death):
            continue
        if goal.side != game.side:
            _deny(game, player, goal)
        elif not (goal.last_to_occupy and game.held[index]):
            _seek(game, player, goal)
    must_leave = has_no_other_way(game) or army.exits < army.exits_needed
    for place in range(game.hex_count if army.has_exits else 0):
        if game.terrain[place].exit[game.side]:
            draw_toward(game, player, place, ANY_RANGE if must_leave else int(weights.exit_range))


def _worth(game: View, player: Player, goal: Goal) -> float:
    """A medal that can be lost again matters little until the end is near."""
    army, weights = game.armies[goal.side], player.weights
    if goal.sudden_death:
        return weights.sudden_death * min(max(army.target - army.medals, 1), _MAX_SPARED)
    progress = min((army.medals + (0 if game.held[goal.id] else goal.worth)) / max(army.target, 1), 1.0)
    held = weights.objective * (1 + weights.lateness * progress * progress)
    return goal.worth * (max(held, weights.permanence) if goal.permanent or goal.last_to_occupy else held)


def _wins_at_once(game: View, goal: Goal) -> bool:
    army = game.armies[goal.side]
    return not game.held[goal.id] and (goal.sudden_death or army.medals + goal.worth >= army.target)


def _share(held: int, needed: int) -> float:
    """Of the next hex. The first of many is worth little, lest it leave a fight for a forlorn hope."""
    return (2 * min(held + 1, needed) - 1) / (needed * needed)


def _range(game: View, player: Player, prize: float) -> int:
    if has_no_other_way(game):
        return ANY_RANGE
    return min(int(player.weights.lure_range + player.weights.prize_range * prize), ANY_RANGE)


def _seek(game: View, player: Player, goal: Goal) -> None:
    held, needed = hexes_held(game, goal, game.side), goal.needed + 0
    if goal.majority:
        needed = max(needed, hexes_held(game, goal, 1 - game.side) + 1)
    prize = _worth(game, player, goal) * _share(held, needed)
    decisive = held + 1 == needed and prize > 0 and _wins_at_once(game, goal)
    for index in range(goal.size):
        place = goal.hexes[index]
        holder = holder_of(game, place)
        if held < needed or holder == game.side:
            player.prizes[place] += VICTORY if decisive and holder == NONE else prize
        if holder != game.side and (held < needed or (goal.sole_control and holder != NONE)):
            draw_toward(game, player, place, _range(game, player, prize))


def _deny(game: View, player: Player, goal: Goal) -> None:
    """It stands on the hexes that the enemy is nearing, and goes for those that the enemy holds."""
    held = hexes_held(game, goal, goal.side)
    prize = player.weights.denial * _worth(game, player, goal) * _share(held, goal.needed)
    fatal = prize > 0 and held + 1 == goal.needed and _wins_at_once(game, goal)
    for index in range(goal.size):
        place = goal.hexes[index]
        holder = holder_of(game, place)
        player.prizes[place] += prize
        if fatal and holder != goal.side and nearest_living(game, place, goal.side, _DASH) != NONE:
            player.prizes[place] += _LAST_STAND
        if game.held[goal.id] and (holder == goal.side or goal.last_to_occupy):
            draw_toward(game, player, place, int(player.weights.lure_range))
