"""Playing for the scenario's endings, and against them."""

from deadfront.engine.board import is_free, is_hostile
from deadfront.engine.endings import ending_winner, units_to_destroy
from deadfront.engine.names import ANY_NUMBER, AXIS, DRAW, NONE, THE_DEAD, Arm, EndingKind, Nature
from deadfront.engine.position import UnitState
from deadfront.engine.state import View
from deadfront.engine.tables import MAP, EndingRule
from deadfront.playtest.players.memory import Player

VICTORY = 10.0  # more than any turn of attacks
ANY_RANGE = 40  # hexes
_CARDS_A_ROUND = 2.2
_MAX_AT_STAKE = 5  # medals
_PULL_RANGE = 5  # hexes from which a unit is drawn to a hex that is not its side's only hope
_THREAT_RANGE = 6  # hexes from which a unit is a danger to a hex


def _favour(game: View, ending: EndingRule) -> int:
    """1 if the side on turn would win by it, -1 if it would lose."""
    winner = ending_winner(game, ending)
    return 0 if winner == DRAW else 1 if winner == game.side else -1


def weigh_endings(game: View, player: Player) -> float:
    """Returns what the clock does to its drive."""
    player.last_units, player.rounds_left, pace = 0, ANY_NUMBER, 1.0
    guards = False
    if not game.rules.reshuffle:  # the Axis wins when the deck runs out
        player.rounds_left = int(game.cards_left / _CARDS_A_ROUND)
        pace = _pace(
            player, 1 if game.side == AXIS else -1, game.round / max(game.round + player.rounds_left, 1)
        )
    for place in range(game.hex_count if game.ending_count else 0):
        player.pulls[place] = 0.0
    for index in range(game.ending_count):
        ending = game.endings[index]
        favour = _favour(game, ending)
        player.stakes[index] = 0.0
        if ending.kind == EndingKind.DESTROYED:
            left = units_to_destroy(game, index)
            army = game.armies[game.side if favour > 0 else 1 - game.side]
            player.stakes[index] = (
                favour * min(max(army.target - army.medals, 1), _MAX_AT_STAKE) / max(left, 1)
            )
            player.last_units |= (left == 1 and favour > 0) << index
        elif ending.kind == EndingKind.REACHED:
            guards = guards or (favour < 0 and ending.by == THE_DEAD)
            for place in range(game.hex_count):
                if game.terrain[place].endings >> index & 1:
                    _weigh_hex(game, player, ending, place)
        elif ending.round - game.round < player.rounds_left:
            player.rounds_left = ending.round - game.round
            pace = _pace(player, favour, game.round / ending.round)
    player.holding_out = game.rules.dead_side != NONE and pace < 1 and not guards
    return -player.weights.evasion if player.holding_out else max(pace, 1.0) if guards else pace


def _pace(player: Player, favour: int, elapsed: float) -> float:
    if favour > 0:
        return 1 - player.weights.stalling
    return 1 + player.weights.hurry * elapsed if favour else 1.0


def _weigh_hex(game: View, player: Player, ending: EndingRule, place: int) -> None:
    """It runs for its own, and stands on one that the enemy is nearing."""
    favour = _favour(game, ending)
    if ending.by == game.side:
        player.prizes[place] += favour * VICTORY * is_free(game, place) * (player.weights.objective > 0)
        if favour > 0:
            _pull(game, player, place, player.weights.dash)
    elif favour < 0:
        nearest = _THREAT_RANGE + 1
        for index in range(game.unit_count):
            if _may_reach(game.units[index], ending):
                nearest = min(nearest, game.distance[place][game.units[index].hex])
        if nearest <= _THREAT_RANGE:
            player.prizes[place] += player.weights.blocking * (1 + _THREAT_RANGE / max(nearest, 2)) / 2
            if is_free(game, place):
                _pull(game, player, place, player.weights.lure)


def has_no_other_way(game: View) -> bool:
    """Whether destroying the enemy's living units cannot bring it its medals."""
    army = game.armies[game.side]
    kills = 0 if army.kills_score_nothing else game.armies[1 - game.side].living
    return game.rules.dead_side != NONE or army.target - army.medals > kills


def _pull(game: View, player: Player, goal: int, weight: float) -> None:
    """Only the units near by, lest a whole army leave a fight that it could win."""
    if has_no_other_way(game):
        draw_toward(game, player, goal, ANY_RANGE)
    for place in range(game.hex_count):
        nearness = max(_PULL_RANGE - game.walk[Arm.INFANTRY][goal][place], 0)
        player.pulls[place] = max(player.pulls[place], weight * nearness)


def _may_reach(unit: UnitState, ending: EndingRule) -> bool:
    return unit.hex != NONE and ending.by == (unit.side if unit.nature == Nature.LIVING else THE_DEAD)


def ending_worth(game: View, player: Player, unit: UnitState) -> float:
    """What the endings add to a unit's loss: its own to fear, a foe's to seek."""
    stake = 0.0
    for index in range(game.ending_count):
        stake += player.stakes[index] * (unit.needed_by >> index & 1)
    return (
        player.weights.ending_attack * stake
        if is_hostile(unit, game.side)
        else -player.weights.ending_defence * stake
    )


def draw_toward(game: View, player: Player, goal: int, reach: int) -> None:
    """Counts a hex among those that its units make for, if they are within reach of it."""
    reach &= 127  # lets LLVM work in few bits
    for arm in range(Arm.ARTILLERY + 1):
        steps, walk = player.to_goal[arm], game.walk[arm][goal]
        for place in range(MAP):
            steps[place] = min(steps[place], walk[place] - reach)
