"""What an attack is worth, and whom to attack."""

from deadfront.engine.board import is_alive
from deadfront.engine.chance import count_sides
from deadfront.engine.firepower import battle_dice, dice_if_seen, has_line_of_fire, hitting_faces
from deadfront.engine.flags import flags_ignored, is_cornered
from deadfront.engine.medals import medals_for
from deadfront.engine.names import NONE, Arm, Decision, Nature, Symbol
from deadfront.engine.position import UnitState
from deadfront.engine.state import View
from deadfront.playtest.players.memory import MAX_DICE, MAX_FIGURES, WHOLE_ARMY, Player, Topic
from deadfront.playtest.players.network import (
    SUBJECT,
    begin_choice,
    best_option,
    consider,
    describe,
    rate,
    set_topic,
)
from deadfront.playtest.players.survey import kind_of_unit, survey

_KILL = 0.4  # the part of a unit's worth that lies in its last figure
_LAST_BLOW = 1.5  # more, for the chance of winning with this very roll
_PRESSURE = 0.02  # for each die rolled at the living, which may at least flag them
_TIGER_HARM, _WEREWOLF_HARM = 0.25, 0.5


def harm(game: View, player: Player, target: UnitState, dice: int, faces: int) -> float:
    """The worth of a roll: partly for its chance of a kill, alone or with others, and partly for figures."""
    notes, army = player.notes[target.id], game.armies[player.side]
    sides = count_sides(faces | Symbol.FLAG if notes.cornered else faces)
    dice, figures = min(dice, MAX_DICE), min(target.figures, MAX_FIGURES)
    odds, others = player.kill_odds[sides], min(notes.incoming, MAX_DICE)
    kill = (odds[dice][figures] + odds[min(others + dice, MAX_DICE)][figures] - odds[others][figures]) / 2
    share = _KILL * kill + (1 - _KILL) * player.mean_hits[sides][dice][figures] / max(target.full, 2)
    medals = medals_for(game, player.side, target)
    if (medals and army.medals + medals >= army.target) or target.needed_by & player.last_units:
        share += _LAST_BLOW * kill
    share *= _TIGER_HARM if target.rerolls_hits else _WEREWOLF_HARM if target.werewolf else 1.0
    return player.weights.aggression * (
        notes.prize * share + _PRESSURE * dice * (target.nature == Nature.LIVING)
    )


def plan_attack(game: View, player: Player, unit: UnitState, start: int, reach: int) -> None:
    """Notes its best attack from a hex on the foes in `player.targets`."""
    notes, distances = player.notes[unit.id], game.distance[start]
    notes.victim, notes.strike, notes.volley, notes.close = NONE, 0.0, 0, False
    reach = min(reach, 1) if player.contact[start] else reach
    for index in player.targets.items[: player.targets.count if reach else 0]:
        target = game.units[index]
        dice = dice_if_seen(game, unit, start, target) if distances[target.hex] <= reach else 0
        strike = harm(game, player, target, dice, hitting_faces(game, unit, start, target)) if dice else 0.0
        if strike > notes.strike and has_line_of_fire(game, unit, start, target.hex):
            notes.victim, notes.strike, notes.volley = target.id, strike, dice
            notes.close = distances[target.hex] == 1


def count_on(player: Player, unit: int) -> None:
    """Lets the others count on the attack that it has planned."""
    notes = player.notes[unit]
    notes.counted = notes.volley
    player.notes[max(notes.victim, 0)].incoming += notes.counted


def stop_counting_on(player: Player, unit: int) -> None:
    notes = player.notes[unit]
    player.notes[max(notes.victim, 0)].incoming -= notes.counted
    notes.counted = 0


def _describe_attack(game: View, player: Player, unit: UnitState, target: UnitState, dice: int) -> float:
    """Returns its worth by rule of thumb."""
    notes, there, distance = (
        player.notes[target.id],
        game.terrain[target.hex],
        game.distance[unit.hex][target.hex],
    )
    notes.kind, notes.cornered = kind_of_unit(target), is_alive(target) and is_cornered(game, target) != 0
    worth = harm(game, player, target, dice, hitting_faces(game, unit, unit.hex, target))
    shots, menace, fire, follow_up, backing = game.reaches[target.model].dice[target.hex], 0, 0, 0, 0
    for index in player.friends.items[: player.friends.count]:
        friend = game.units[index]
        if friend.hex != NONE:
            theirs = game.reaches[friend.model].dice[friend.hex][target.hex]
            menace = max(menace, (shots[friend.hex] >> 3) * (2 + (friend.figures == 1)))
            fire, follow_up = max(fire, shots[friend.hex] & 7), follow_up + (theirs >> 3)
            backing += (theirs & 7) * (friend.battle_due and friend.battle_range > 0 and friend.id != unit.id)
    footing = there.cover[target.side][Arm.INFANTRY] + there.elevation + game.cells[target.hex].sandbags
    stance = 2 if notes.cornered else min(flags_ignored(game, target), 1)
    depth = there.row if game.armies[target.side].on_top else game.terrain[game.hex_count - 1].row - there.row
    describe(player, 0, min(dice, 6) + 7 * (distance == 1), target.figures, notes.incoming, backing)
    describe(player, 1, notes.kind, 4 * stance + min(footing, 3), menace, fire)
    describe(player, 2, follow_up, player.command[there.sections], depth, int(4 * notes.prize))
    describe(player, 3, int(12 * worth), distance, player.notes[unit.id].kind, player.threat[target.hex])
    return worth


def _begin_battle(game: View, player: Player, topic: int, overrun: bool) -> None:
    waiting = 0
    for index in game.ordered.items[: game.ordered.count]:
        waiting += game.units[index].battle_due
    describe(player, SUBJECT, waiting, overrun, player.forces[WHOLE_ARMY].orders, 0)
    describe(player, SUBJECT + 1, 0, 0, 0, 0)
    set_topic(player, topic)
    begin_choice(player)


def choose_next_battle(game: View, player: Player) -> int:
    """One whose victim has gone comes last, when it is plainest what is left to do."""
    _begin_battle(game, player, Topic.NEXT_BATTLE, False)
    for option in game.options.items[: game.options.count]:
        unit = game.units[option]
        victim = player.notes[unit.id].victim
        if unit.nature == Nature.LIVING and victim != NONE and game.units[victim].hex != NONE:
            dice = dice_if_seen(game, unit, unit.hex, game.units[victim])
            _describe_attack(game, player, unit, game.units[victim], dice)
            consider(player, unit.id, rate(player))
    return best_option(player) if player.options.count else game.options.items[0]


def choose_target(game: View, player: Player, unit: UnitState) -> int:
    stop_counting_on(player, unit.id)
    best, overrun = game.options.items[0] + 0, game.question.decision == Decision.OVERRUN
    if game.options.count > 2:
        if game.rules.undead:
            survey(game, player, unit.side)  # the dead may have risen since
        _begin_battle(game, player, Topic.TARGET, overrun)
        for option in game.options.items[: game.options.count - 1]:
            target = game.units[option]
            worth = _describe_attack(game, player, unit, target, dice_if_seen(game, unit, unit.hex, target))
            consider(player, target.id, worth + rate(player))
        best = best_option(player)
    return NONE if best != NONE and not overrun and _rather_cuts_wire(game, unit, game.units[best]) else best


def _rather_cuts_wire(game: View, unit: UnitState, victim: UnitState) -> bool:
    if not game.cells[unit.hex].wire or unit.arm != Arm.INFANTRY or unit.clears_obstacles:
        return False
    return battle_dice(game, unit, unit.hex, victim) == 1 and (victim.figures > 1 or not is_alive(victim))


def wants_ambush(attacker: UnitState, dice: int) -> bool:
    return is_alive(attacker) and (dice > 1 or attacker.figures == 1)
