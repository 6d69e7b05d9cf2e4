"""Playing for the scenario's endings, and against them."""

from deadfront.engine.board import is_alive, is_free, is_hostile
from deadfront.engine.distances import FAR
from deadfront.engine.endings import ending_winner, units_to_destroy
from deadfront.engine.medals import holder_of
from deadfront.engine.names import ANY_NUMBER, AXIS, DRAW, NONE, THE_DEAD, Arm, EndingKind, Nature
from deadfront.engine.position import UnitState
from deadfront.engine.state import View
from deadfront.engine.tables import MAP, EndingRule
from deadfront.playtest.players.memory import Player

VICTORY = 10.0  # more than any turn of attacks
LAST_STAND = 1.0  # on a hex that would otherwise lose the game
# Prospects: up to 5 by a medal's worth, then an exit, an outright win by the hexes that it lacks, and a race.
EXIT, OUTRIGHT, RACE = 6, 12, 13
_CARDS_A_ROUND = 2.2
_MAX_AT_STAKE = 5  # medals
_THREAT_RANGE = 6  # hexes from which a unit is a danger to a hex
_BLOCKING = 0.3
_MOST_EFFORT, _TO_TAKE, _TO_STORM = 6, 2, 5  # hexes to walk; what one adds if empty; if held or at sea
_LULL = 8  # turns in which nobody falls
_LAST_PREY = 0.4  # of what is at stake; to hunt it harder, or those before it at all, can lose games


def weigh_endings(game: View, player: Player) -> None:
    player.last_units, player.rounds_left, player.clock, guards = 0, ANY_NUMBER, 0, False
    if not game.rules.reshuffle:  # the Axis wins when the deck runs out
        player.rounds_left = int(game.cards_left / _CARDS_A_ROUND)
        player.clock = 1 if player.side == AXIS else -1
    for index in range(game.ending_count):
        ending = game.endings[index]
        winner = ending_winner(game, ending)
        favour = 0 if winner == DRAW else 1 if winner == player.side else -1
        player.stakes[index] = 0.0
        if ending.kind == EndingKind.DESTROYED:
            left = units_to_destroy(game, index)
            seeker = player.side if favour > 0 else 1 - player.side
            army = game.armies[seeker]
            at_stake = min(max(army.target - army.medals, 1), _MAX_AT_STAKE)
            heed = 1.0 if has_no_other_way(game, seeker) else _LAST_PREY * (left <= 1)
            player.stakes[index] = favour * heed * at_stake / max(left, 1)
            player.last_units |= (left == 1 and favour > 0) << index
        elif ending.kind == EndingKind.REACHED:
            guards = guards or (favour < 0 and ending.by == THE_DEAD)
            for place in range(game.hex_count):
                if game.terrain[place].endings >> index & 1 and is_worth_a_run(game, place, ending.by):
                    _weigh_hex(game, player, ending, favour, place)
        elif ending.round - game.round < player.rounds_left:
            player.rounds_left, player.clock = ending.round - game.round, favour
    player.holding_out = game.rules.dead_side != NONE and player.clock > 0 and not guards


def _weigh_hex(game: View, player: Player, ending: EndingRule, favour: int, place: int) -> None:
    """It runs for its own, and stands on one that the enemy is nearing."""
    if ending.by == player.side:
        player.prizes[place] += favour * VICTORY * is_free(game, place)
        if favour > 0:
            player.prospects[0] = RACE
            draw_toward(game, player, place, 0)
    elif favour < 0:
        player.prospects[1], nearest, imminent = RACE, _THREAT_RANGE + 1, False
        guard(game, player, place)
        for unit in game.units[: game.unit_count]:
            if unit.hex != NONE and ending.by == (unit.side if unit.nature == Nature.LIVING else THE_DEAD):
                nearest = min(nearest, game.distance[place][unit.hex])
                imminent = imminent or game.distance[place][unit.hex] <= unit.move
        if nearest <= _THREAT_RANGE:
            player.prizes[place] += (
                _BLOCKING * (1 + _THREAT_RANGE / max(nearest, 2)) / 2 + LAST_STAND * imminent
            )
            if is_free(game, place):
                draw_toward(game, player, place, 0)


def has_no_other_way(game: View, side: int) -> bool:
    """Whether destroying the enemy's living units cannot bring it its medals."""
    army = game.armies[side]
    kills = 0 if army.kills_score_nothing else game.armies[1 - side].living
    return army.target - army.medals > kills or army.exits < army.exits_needed


def effort_to_take(game: View, place: int, side: int) -> int:
    holder, steps = holder_of(game, place), FAR
    for unit in game.units[: game.unit_count]:
        if is_alive(unit) and unit.side == side and not game.terrain[place].impassable[unit.arm]:
            steps = min(steps, game.walk[unit.arm][place][unit.hex])
    hard = holder != NONE or game.terrain[place].water
    return (steps + (_TO_STORM if hard else _TO_TAKE)) * (holder != side)


def is_stuck(game: View, side: int) -> bool:
    return game.quiet > _LULL or has_no_other_way(game, side)


def is_worth_the_effort(game: View, side: int, effort: int) -> bool:
    """Making for a distant goal loses more games than it wins."""
    return effort <= _MOST_EFFORT or is_stuck(game, side)


def is_worth_a_run(game: View, place: int, by: int) -> bool:
    """Of an exit or a hex to reach, for a side or the dead."""
    return by == THE_DEAD or is_worth_the_effort(game, by, effort_to_take(game, place, by))


def ending_worth(game: View, player: Player, unit: UnitState) -> float:
    """What the endings add to a unit's loss: its own to fear, a foe's to seek."""
    stake = 0.0
    for index in range(game.ending_count):
        stake += player.stakes[index] * (unit.needed_by >> index & 1)
    return player.weights.objective * (stake if is_hostile(unit, player.side) else -stake)


def draw_toward(game: View, player: Player, goal: int, detour: int) -> None:
    """Counts a hex among those that its units make for, as if it were so much further off."""
    detour &= 7  # lets LLVM work in few bits
    for arm in range(Arm.ARTILLERY + 1):
        steps, walk = player.to_goal[arm], game.walk[arm][goal]
        for place in range(MAP):
            steps[place] = min(steps[place] & 127, (walk[place] + detour) & 127)


def guard(game: View, player: Player, post: int) -> None:
    steps, distances = player.to_post, game.distance[post]
    for place in range(MAP):
        steps[place] = min(steps[place], distances[place])
