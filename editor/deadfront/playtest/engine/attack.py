"""One attack, from the ambush before it to the answer after it."""

from deadfront.playtest.engine.board import is_alive, touches_friend
from deadfront.playtest.engine.chance import roll, showing
from deadfront.playtest.engine.deck import copies_held, discard
from deadfront.playtest.engine.firepower import battle_dice, gun_mark, hitting_faces, usual_hits
from deadfront.playtest.engine.journal import note
from deadfront.playtest.engine.losses import take_hits
from deadfront.playtest.engine.medals import is_over, judge
from deadfront.playtest.engine.names import NONE, Arm, Card, Deed, Face, Nature, Troop
from deadfront.playtest.engine.retreat import face_flags
from deadfront.playtest.engine.state import Game, Unit
from deadfront.playtest.engine.undead.rising import feed
from deadfront.playtest.players.targets import wants_ambush


def attack(game: Game, unit: Unit, target: Unit) -> bool:
    """Whether the attack was made and the attacker still stands where it did."""
    start, end = unit.hex, target.hex
    if game.distance[start][end] == 1 and unit.nature == Nature.LIVING:
        _ambush(game, target, unit)
        if unit.hex != start or is_over(game):
            return False
    figures, faces = target.figures, hitting_faces(game, unit, start, target)
    _roll_at(game, Deed.ATTACK, unit, target, battle_dice(game, unit, start, target), faces)
    if unit.nature != Nature.LIVING:
        _after_undead_attack(game, unit, target, end, figures - target.figures)
    if target.hex == end and not is_over(game):
        if unit.troop == Troop.BIG_GUN and target.figures < figures:
            target.ranged_by |= gun_mark(unit)
        _answer(game, target, unit)
    return unit.hex == start


def _roll_at(game: Game, deed: int, unit: Unit, target: Unit, dice: int, faces: int) -> None:
    """Hits come first, then flags. Those of zombies and packs count only in the game's first such attack."""
    roll(game, dice)
    note(game, deed, unit, target.hex, showing(game, faces))
    flags = showing(game, Face.FLAG)
    if unit.nature == Nature.ZOMBIE or unit.nature == Nature.DOGS:
        flags = 0 if game.zombies_have_attacked else flags
        game.zombies_have_attacked = True
    take_hits(game, target, faces)
    face_flags(game, target, flags, True, 1 if faces == Face.STAR else target.retreat_reach)
    judge(game)


def _after_undead_attack(game: Game, unit: Unit, target: Unit, place: int, killed: int) -> None:
    if not game.contact:
        game.contact = True
        game.tally.contacts += 1
        game.tally.contact_rounds += game.round
    if killed:
        game.tally.undead_kills[target.side] += killed
        if target.side == unit.side:
            game.tally.friendly_fire[target.side] += killed
        feed(game, unit, place, killed)


def _ambush(game: Game, unit: Unit, attacker: Unit) -> None:
    army, card = game.armies[unit.side], 4 * Card.AMBUSH
    if not is_alive(unit) or unit.side == attacker.side or game.side == NONE:
        return
    if copies_held(army, card) <= (army.aside == card):
        return
    dice = battle_dice(game, unit, unit.hex, attacker)
    if dice and wants_ambush(attacker, dice):
        discard(game, army, card)
        army.ambushes += 1
        _roll_at(game, Deed.AMBUSH, unit, attacker, dice, hitting_faces(game, unit, unit.hex, attacker))


def _answer(game: Game, unit: Unit, attacker: Unit) -> None:
    """A unit that stood its ground may strike back once, by the British rule or by Battle Back."""
    if not is_alive(unit) or game.terrain[unit.hex].water:
        return
    if unit.british and unit.figures == 1 and game.distance[unit.hex][attacker.hex] == 1:
        _roll_at(game, Deed.BATTLE_BACK, unit, attacker, 1, usual_hits(attacker))
    elif game.rules.battle_back and unit.arm != Arm.ARTILLERY:
        dice = battle_dice(game, unit, unit.hex, attacker) - (not touches_friend(game, unit))
        if dice > 0:
            _roll_at(game, Deed.BATTLE_BACK, unit, attacker, dice, Face.STAR)
