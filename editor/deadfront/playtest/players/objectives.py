"""What objectives, sudden deaths and exits make a hex worth, and which hexes its units make for."""

from deadfront.engine.board import is_alive, nearest_living
from deadfront.engine.distances import FAR
from deadfront.engine.medals import hexes_held, holder_of
from deadfront.engine.names import NONE
from deadfront.engine.position import UnitState, append, sort
from deadfront.engine.state import View
from deadfront.engine.tables import Goal
from deadfront.playtest.players.endings import (
    EXIT,
    LAST_STAND,
    OUTRIGHT,
    VICTORY,
    draw_toward,
    effort_to_take,
    guard,
    is_stuck,
    is_worth_a_run,
    is_worth_the_effort,
)
from deadfront.playtest.players.memory import Player

_DASH = 2  # hexes, from which any infantry can step onto it
_TO_CONTEST = 2  # effort that an enemy so near adds to an empty hex
_NEAR_AN_EXIT = 4  # hexes to walk
_FEW_KILLS = 3
_MAX_SPARED = 6  # medals
_DENIAL = 0.3  # the enemy's objective, against its own


def weigh_objectives(game: View, player: Player) -> None:
    for goal in game.goals[: game.goal_count]:
        settled = goal.permanent and (game.held[goal.id] or (goal.rival != NONE and game.held[goal.rival]))
        void = goal.needed > goal.size or not (goal.worth or goal.sudden_death)
        if settled or void or not _is_within_reach(game, player, goal):
            continue
        if goal.side != player.side:
            _deny(game, player, goal)
        elif not (goal.last_to_occupy and game.held[goal.id]) and not _is_premature(game, player, goal):
            _seek(game, player, goal)
    for side in range(2):
        heeded = game.armies[side].has_exits and (side != player.side or _is_time_to_leave(game, side))
        for place in range(game.hex_count if heeded else 0):
            if game.terrain[place].exit[side] and is_worth_a_run(game, place, side):
                whose = side ^ player.side
                player.prospects[whose] = max(player.prospects[whose], EXIT)
                if whose:
                    guard(game, player, place)
                else:
                    draw_toward(game, player, place, 0)


def _is_time_to_leave(game: View, side: int) -> bool:
    """Leaving thins the army: it waits until the units near an exit and a few kills would win."""
    lacking = game.armies[side].target - game.armies[side].medals
    for unit in game.units[: game.unit_count]:
        if is_alive(unit) and unit.side == side and _is_near_an_exit(game, unit):
            lacking -= 1
    return lacking <= _FEW_KILLS or is_stuck(game, side)


def _is_near_an_exit(game: View, unit: UnitState) -> bool:
    steps = FAR
    for place in range(game.hex_count):
        if game.terrain[place].exit[unit.side]:
            steps = min(steps, game.walk[unit.arm][place][unit.hex])
    return steps <= _NEAR_AN_EXIT


def _is_within_reach(game: View, player: Player, goal: Goal) -> bool:
    efforts, total = player.candidates, 0
    efforts.count = 0
    for place in goal.hexes[: goal.size]:
        contested = _is_contested(game, place, goal.side)
        append(efforts, effort_to_take(game, place, goal.side) + _TO_CONTEST * contested)
    sort(efforts)
    for effort in efforts.items[: goal.needed]:
        total += effort
    return is_worth_the_effort(game, goal.side, total)


def _is_contested(game: View, place: int, side: int) -> bool:
    empty = holder_of(game, place) == NONE and not game.terrain[place].water
    return empty and nearest_living(game, place, 1 - side, _DASH) != NONE


def _is_premature(game: View, player: Player, goal: Goal) -> bool:
    """A medal that can be lost counts only at the end: it waits until those near and one kill would win."""
    kept = goal.permanent or goal.last_to_occupy or goal.sudden_death
    if kept or game.held[goal.id] or is_stuck(game, goal.side):
        return False
    lacking = game.armies[goal.side].target - game.armies[goal.side].medals
    for other in game.goals[: game.goal_count]:
        if other.side == goal.side and not game.held[other.id] and _is_within_reach(game, player, other):
            lacking -= other.worth
    return lacking > 1


def _prize(game: View, player: Player, goal: Goal, held: int, needed: int) -> float:
    """Of its next hex: the first of many is worth little, as is a medal that can be lost, until late."""
    army, whose = game.armies[goal.side], goal.side ^ player.side
    progress = min((army.medals + (0 if game.held[goal.id] else goal.worth)) / max(army.target, 1), 1.0)
    worth = goal.worth * (0.6 if goal.permanent or goal.last_to_occupy else 0.12 + 0.25 * progress * progress)
    if goal.sudden_death:
        worth = 0.3 * min(max(army.target - army.medals, 1), _MAX_SPARED)
    prize = worth * (2 * min(held + 1, needed) - 1) / (needed * needed)
    prospect = (
        max(OUTRIGHT + 1 + held - needed, EXIT + 1)
        if _wins_at_once(game, goal)
        else min(int(10 * prize) + 1, 5)
    )
    player.prospects[whose] = max(player.prospects[whose], prospect)
    return prize


def _wins_at_once(game: View, goal: Goal) -> bool:
    army = game.armies[goal.side]
    return not game.held[goal.id] and (goal.sudden_death or army.medals + goal.worth >= army.target)


def _seek(game: View, player: Player, goal: Goal) -> None:
    held, needed = hexes_held(game, goal, player.side), goal.needed + 0
    if goal.majority:
        needed = max(needed, hexes_held(game, goal, 1 - player.side) + 1)
    prize = _prize(game, player, goal, held, needed)
    decisive = held + 1 == needed and _wins_at_once(game, goal)
    for place in goal.hexes[: goal.size]:
        holder = holder_of(game, place)
        if held < needed or holder == player.side:
            player.prizes[place] += VICTORY if decisive and holder == NONE else prize
        if holder != player.side and (held < needed or (goal.sole_control and holder != NONE)):
            draw_toward(game, player, place, min(max(needed - held - 1, 0), 3) + (holder != NONE))


def _deny(game: View, player: Player, goal: Goal) -> None:
    """It stands on the hexes that the enemy is nearing, and goes for those that the enemy holds."""
    held = hexes_held(game, goal, goal.side)
    prize = _DENIAL * _prize(game, player, goal, held, goal.needed)
    fatal = held + 1 == goal.needed and _wins_at_once(game, goal)
    for place in goal.hexes[: goal.size]:
        holder = holder_of(game, place)
        player.prizes[place] += prize * (3 if holder == goal.side else 1)
        guard(game, player, place)
        if fatal and holder != goal.side and nearest_living(game, place, goal.side, _DASH) != NONE:
            player.prizes[place] += LAST_STAND
        if game.held[goal.id] and (holder == goal.side or goal.last_to_occupy):
            draw_toward(game, player, place, 2)
