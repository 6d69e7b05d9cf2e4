"""What an attack is worth, and whom to attack."""

from deadfront.engine.board import is_alive, is_submerged
from deadfront.engine.chance import count_sides
from deadfront.engine.firepower import (
    attack_range,
    battle_dice,
    dice_if_seen,
    has_line_of_fire,
    hitting_faces,
)
from deadfront.engine.flags import is_cornered
from deadfront.engine.medals import medals_for
from deadfront.engine.names import NONE, Arm, Decision, Nature, Symbol
from deadfront.engine.position import UnitState, append
from deadfront.engine.state import View
from deadfront.playtest.players.learned import for_attack
from deadfront.playtest.players.memory import MAX_DICE, MAX_FIGURES, Player
from deadfront.playtest.players.outlook import look_at_board
from deadfront.playtest.players.positions import noise

_USUAL_STRENGTH = 0.7  # of a target, as a share of its figures
_TIGER_HARM = 0.25
_WEREWOLF_HARM = 0.5


def harm(game: View, player: Player, target: UnitState, dice: int, faces: int) -> float:
    """The worth of a roll: partly for its chance of a kill, alone or with others, and partly for figures."""
    weights, notes = player.weights, player.notes[target.id]
    sides = count_sides(faces | Symbol.FLAG if notes.cornered else faces)
    dice, figures = min(dice, MAX_DICE), min(target.figures, MAX_FIGURES)
    odds, others = player.kill_odds[sides], min(notes.incoming, MAX_DICE)
    kill = odds[dice][figures]
    joint_kill = odds[min(others + dice, MAX_DICE)][figures] - odds[others][figures] - kill
    share = weights.kill_share * kill + weights.teamwork * joint_kill
    hits = player.mean_hits[sides][dice][figures]
    share += (1 - weights.kill_share) * hits / max(target.full, 2)
    share *= 1 + weights.focus * (_USUAL_STRENGTH - min(target.figures / target.full, 1.0))
    army = game.armies[game.side]
    medals = medals_for(game, game.side, target)
    if (medals and army.medals + medals >= army.target) or target.needed_by & player.last_units:
        share += weights.last_blow * kill
    if target.rerolls_hits:
        share *= _TIGER_HARM
    elif target.werewolf:
        share *= _WEREWOLF_HARM
    shaken = weights.pressure * (target.nature == Nature.LIVING) + weights.dislodge * notes.footing
    return weights.aggression * notes.prize * share + dice * shaken


def attack_worth(
    game: View, player: Player, unit: UnitState, start: int, target: UnitState, dice: int
) -> float:
    worth = harm(game, player, target, dice, hitting_faces(game, unit, start, target))
    if unit.overruns and game.distance[start][target.hex] == 1:
        worth *= 1 + player.weights.overrun
    if target.nature != Nature.LIVING:
        return worth
    return max(worth + player.experience * for_attack(game, player, unit, start, target, dice), worth / 8)


def narrow_targets(game: View, player: Player, unit: UnitState, reach: int) -> None:
    """Narrows the foes to those that are at most this far from the unit."""
    player.targets.count = 0
    for index in range(player.foes.count):
        foe = game.units[player.foes.items[index]]
        if foe.hex != NONE and game.distance[unit.hex][foe.hex] <= reach and not is_submerged(game, foe):
            append(player.targets, foe.id)


def best_attack(game: View, player: Player, unit: UnitState, start: int, reach: int) -> float:
    """The worth of its best attack from a hex on the targets listed, whose victim is `player.best`."""
    distances = game.distance[start]
    best, player.best = 0.0, NONE
    narrowed = False
    for index in range(player.targets.count):
        target = game.units[player.targets.items[index]]
        if not narrowed and 1 < distances[target.hex] <= reach:  # only now does it matter
            narrowed, reach = True, attack_range(game, unit, start, reach)
        dice = dice_if_seen(game, unit, start, target) if distances[target.hex] <= reach else 0
        if dice == 0:
            continue
        worth = attack_worth(game, player, unit, start, target, dice) + noise(player)
        if (player.best == NONE or worth > best) and has_line_of_fire(game, unit, start, target.hex):
            best, player.best = worth, target.id
    return best


def mark_target(game: View, player: Player, unit: UnitState) -> None:
    """Lets the others count on its attack, until that is made."""
    notes = player.notes[unit.id]
    notes.volley = (
        0 if notes.victim == NONE else dice_if_seen(game, unit, notes.goal, game.units[notes.victim])
    )
    if notes.volley:
        player.notes[notes.victim].incoming += notes.volley


def choose_next_battle(game: View, player: Player) -> int:
    """Those with the fewest targets go first, so that the others can finish what they leave."""
    best = game.options.items[0]
    for index in range(game.options.count):
        if player.notes[game.options.items[index]].choices < player.notes[best].choices:
            best = game.options.items[index]
    return best


def choose_target(game: View, player: Player, unit: UnitState) -> int:
    notes = player.notes[unit.id]
    if notes.volley:
        player.notes[notes.victim].incoming -= notes.volley
        notes.volley = 0
    player.targets.count = 0
    for index in range(game.options.count - 1):
        append(player.targets, game.options.items[index])
    if game.rules.undead and player.targets.count:
        look_at_board(game, player)  # the dead may have risen since
    for index in range(player.targets.count):
        target = game.units[player.targets.items[index]]
        player.notes[target.id].cornered = is_alive(target) and is_cornered(game, target) != 0
    best_attack(game, player, unit, unit.hex, unit.battle_range)
    may_cut = game.question.decision == Decision.TARGET and player.best != NONE
    return NONE if may_cut and _rather_cuts_wire(game, unit, game.units[player.best]) else player.best


def _rather_cuts_wire(game: View, unit: UnitState, victim: UnitState) -> bool:
    if not game.cells[unit.hex].wire or unit.arm != Arm.INFANTRY or unit.clears_obstacles:
        return False
    return battle_dice(game, unit, unit.hex, victim) == 1 and (victim.figures > 1 or not is_alive(victim))


def wants_ambush(attacker: UnitState, dice: int) -> bool:
    return is_alive(attacker) and (dice > 1 or attacker.figures == 1)
