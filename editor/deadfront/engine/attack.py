"""One attack, from the ambush before it to the battle back after it."""

from deadfront.engine.board import follows_zombie_rules, is_alive, touches_friend
from deadfront.engine.chance import roll, showing
from deadfront.engine.decisions import ask, confirm, list_numbers
from deadfront.engine.deck import discard, kind_of, slot_of
from deadfront.engine.endings import is_over
from deadfront.engine.firepower import battle_dice, gun_mark, hitting_faces
from deadfront.engine.journal import note
from deadfront.engine.losses import take_hits
from deadfront.engine.medals import check_victory
from deadfront.engine.names import NONE, Arm, CardKind, Decision, EventKind, Nature, Symbol
from deadfront.engine.position import Hand, UnitState
from deadfront.engine.retreat import face_flags
from deadfront.engine.state import Game, View
from deadfront.engine.undead.rising import grow_or_raise


def attack(game: Game, unit: UnitState, target: UnitState) -> bool:
    """Whether the attack was made and the attacker still stands where it did."""
    start, end = unit.hex, target.hex
    if game.distance[start][end] == 1:
        _ambush(game, target, unit)
        if unit.hex != start or is_over(game):
            return False
    figures, faces = target.figures, hitting_faces(game, unit, start, target)
    _roll_at(game, EventKind.ATTACK, unit, target, battle_dice(game, unit, start, target), faces)
    if unit.nature != Nature.LIVING:
        _after_undead_attack(game, unit, target, end, figures - target.figures)
    if target.hex == end and not is_over(game):
        if unit.marks_targets and target.figures < figures:
            target.marked_by |= gun_mark(unit)
        _battle_back(game, target, unit)
    return unit.hex == start


def _roll_at(game: Game, kind: int, unit: UnitState, target: UnitState, dice: int, faces: int) -> None:
    """Hits come first, then flags. Those of zombies and packs count only in the game's first such attack."""
    roll(game, dice)
    note(game, kind, unit, target.hex, showing(game, faces))
    flags = showing(game, Symbol.FLAG & ~faces)
    if follows_zombie_rules(unit):
        flags = 0 if game.zombies_have_attacked else flags
        game.zombies_have_attacked = True
    take_hits(game, target, faces, unit.side)
    one_hex = kind == EventKind.BATTLE_BACK and faces == Symbol.STAR  # by the house rule, not the British one
    face_flags(game, target, flags, True, 1 if one_hex else target.retreat_reach)
    check_victory(game)


def _after_undead_attack(game: Game, unit: UnitState, target: UnitState, place: int, killed: int) -> None:
    if not game.contact:
        game.contact = True
        game.tally.contacts += 1
        game.tally.contact_rounds += game.round
    if killed:
        game.tally.undead_kills[target.side] += killed
        if target.side == unit.side:
            game.tally.friendly_fire[target.side] += killed
        if not is_over(game):  # nobody is asked anything after the end
            grow_or_raise(game, unit, place, killed)


def _ambush(game: Game, unit: UnitState, attacker: UnitState) -> None:
    """A side without the card is asked too, and can only say no: else the question would give it away."""
    if not is_alive(unit) or unit.side == attacker.side or game.side == NONE:
        return
    if not game.card_uses[unit.side][CardKind.AMBUSH].as_itself:
        return
    card = _free_ambush(game, game.secrets.hands[unit.side])
    dice = battle_dice(game, unit, unit.hex, attacker)
    list_numbers(game.options, 1 if card == NONE else 2)
    if dice and ask(game, Decision.AMBUSH, unit.side, unit.id, attacker.hex, dice) == 1:
        discard(game, unit.side, card)
        game.armies[unit.side].ambushes += 1
        _roll_at(game, EventKind.AMBUSH, unit, attacker, dice, hitting_faces(game, unit, unit.hex, attacker))


def _free_ambush(game: View, hand: Hand) -> int:
    """An Ambush card other than the one set aside, or NONE."""
    for slot, card in enumerate(hand.cards[: hand.size]):
        if kind_of(game, card) == CardKind.AMBUSH and (card != hand.aside or slot != slot_of(hand, card)):
            return card
    return NONE


def _battle_back(game: Game, unit: UnitState, attacker: UnitState) -> None:
    """A unit that stood its ground may strike back once, by the British rule or by Battle Back."""
    if not is_alive(unit) or game.terrain[unit.hex].water:
        return
    dice, faces = 0, attacker.hit_by
    if unit.british and unit.figures == 1 and game.distance[unit.hex][attacker.hex] == 1:
        dice = 1
    elif game.rules.battle_back and unit.arm != Arm.ARTILLERY:
        dice = battle_dice(game, unit, unit.hex, attacker) - (not touches_friend(game, unit))
        faces = Symbol.STAR
    if dice > 0 and confirm(game, Decision.BATTLE_BACK, unit, attacker.hex, dice):
        _roll_at(game, EventKind.BATTLE_BACK, unit, attacker, dice, faces)
