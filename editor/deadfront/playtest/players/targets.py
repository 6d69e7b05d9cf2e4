"""What an attack is worth, and whom to attack."""

from deadfront.playtest.engine.board import is_submerged, touches_enemy
from deadfront.playtest.engine.firepower import battle_dice, dice_if_seen, has_line_of_fire, hitting_faces
from deadfront.playtest.engine.names import NONE, Face, Nature, Troop
from deadfront.playtest.engine.state import MOST_DICE, MOST_FIGURES, Game, Unit
from deadfront.playtest.players.outlook import look
from deadfront.playtest.players.positions import faces_in, whim

_USUAL_STRENGTH = 0.7  # of a target, as a share of its figures
_TIGER_HARM = 0.25
_WEREWOLF_HARM = 0.5


def harm(game: Game, target: Unit, dice: int, faces: int) -> float:
    """The worth of a roll: partly for its chance of a kill, alone or with others, and partly for figures."""
    style = game.armies[game.side].style
    sides = faces_in(faces | Face.FLAG if target.cornered else faces)
    dice, figures = min(dice, MOST_DICE), min(target.figures, MOST_FIGURES)
    odds, others = game.kill_odds[sides], min(target.incoming, MOST_DICE)
    kill = odds[dice][figures]
    joint_kill = odds[min(others + dice, MOST_DICE)][figures] - odds[others][figures] - kill
    share = style.kill_share * kill + style.teamwork * joint_kill
    share += (1 - style.kill_share) * game.mean_hits[sides][dice][figures] / max(target.full, 2)
    share *= 1 + style.focus * (_USUAL_STRENGTH - min(target.figures / target.full, 1.0))
    army = game.armies[game.side]
    if target.medals and army.medals + target.medals >= army.target:
        share += style.last_blow * kill
    if target.troop == Troop.TIGER:
        share *= _TIGER_HARM
    elif target.werewolf:
        share *= _WEREWOLF_HARM
    shaken = style.pressure * (target.nature == Nature.LIVING) + style.dislodge * target.footing
    return style.aggression * target.prize * share + dice * shaken


def list_targets(game: Game, unit: Unit, reach: int) -> None:
    """Narrows the foes to those that are at most this far from the unit."""
    outlook = game.outlook
    outlook.target_count = 0
    for index in range(outlook.foe_count):
        foe = game.units[outlook.foes[index]]
        if foe.hex != NONE and game.distance[unit.hex][foe.hex] <= reach and not is_submerged(game, foe):
            outlook.targets[outlook.target_count] = foe.id
            outlook.target_count += 1


def best_attack(game: Game, unit: Unit, start: int, reach: int) -> float:
    """The worth of its best attack from a hex on the targets listed, whose victim is `outlook.target`."""
    outlook, distances = game.outlook, game.distance[start]
    best, outlook.target = 0.0, NONE
    if touches_enemy(game, start, unit.side):
        reach = min(reach, 1)  # a unit that touches an enemy may attack no other
    for index in range(outlook.target_count):
        target = game.units[outlook.targets[index]]
        dice = dice_if_seen(game, unit, start, target) if distances[target.hex] <= reach else 0
        if dice == 0:
            continue
        worth = harm(game, target, dice, hitting_faces(game, unit, start, target)) + whim(game)
        if unit.overruns and distances[target.hex] == 1:
            worth *= 1 + game.armies[game.side].style.overrun
        if (outlook.target == NONE or worth > best) and has_line_of_fire(game, unit, start, target.hex):
            best, outlook.target = worth, target.id
    return best


def mark_target(game: Game, unit: Unit) -> None:
    """Lets the others count on its attack, until that is made."""
    unit.volley = 0 if unit.victim == NONE else dice_if_seen(game, unit, unit.goal, game.units[unit.victim])
    if unit.volley:
        game.units[unit.victim].incoming += unit.volley


def order_battles(game: Game) -> None:
    """Those with the fewest targets go first, so that the others can finish what they leave."""
    ordered = game.ordered
    for last in range(1, game.ordered_count):
        for index in range(last, 0, -1):
            if game.units[ordered[index]].choices < game.units[ordered[index - 1]].choices:
                ordered[index], ordered[index - 1] = ordered[index - 1], ordered[index]


def choose_target(game: Game, unit: Unit) -> int:
    if unit.volley:
        game.units[unit.victim].incoming -= unit.volley
        unit.volley = 0
    if game.rules.undead:
        look(game)  # the dead may have risen since
    list_targets(game, unit, unit.battle_range)
    best_attack(game, unit, unit.hex, unit.battle_range)
    return game.outlook.target


def rather_cuts_wire(game: Game, unit: Unit, target: int) -> bool:
    if target == NONE:
        return True
    victim = game.units[target]
    return battle_dice(game, unit, unit.hex, victim) == 1 and (
        victim.figures > 1 or victim.nature != Nature.LIVING
    )


def wants_ambush(attacker: Unit, dice: int) -> bool:
    return dice > 1 or attacker.figures == 1
