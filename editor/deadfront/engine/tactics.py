"""Playing a card: naming the units that it orders, or rolling its own dice."""

from deadfront.engine.board import touches_enemy
from deadfront.engine.chance import roll, showing, symbol_of
from deadfront.engine.decisions import ask, confirm, offer
from deadfront.engine.deck import shuffle_in_discards
from deadfront.engine.journal import announce, note
from deadfront.engine.losses import lose_figures
from deadfront.engine.medals import check_victory
from deadfront.engine.names import NONE, Arm, CardKind, Decision, EventKind, Symbol
from deadfront.engine.orders import (
    ORDER_GROUPS,
    front,
    give_order,
    group_size,
    group_zone,
    list_orderable,
    may_order,
    order_units,
    whole_board,
)
from deadfront.engine.position import IndexList, Play, UnitState, append
from deadfront.engine.retreat import face_flags
from deadfront.engine.state import Game, View
from deadfront.engine.strikes import is_strike, strike

_FIXED_DICE = 4  # where the larger boards do not count the hand


def carry_out(game: Game, play: Play, hand_size: int) -> None:
    if is_strike(play.kind):
        strike(game, play.kind, play.zone)
    elif play.kind == CardKind.MEDICS:
        _send_medics(game, play.zone, hand_size)
    elif play.kind == CardKind.FINEST_HOUR:
        _finest_hour(game, hand_size)
    else:
        for group in range(ORDER_GROUPS):
            order_units(game, play.kind, group_zone(game, play, group), NONE, group_size(game, play, group))
        on_the_move = game.card_rules[play.kind].on_the_move
        order_units(game, CardKind.ON_THE_MOVE, whole_board(game), NONE, on_the_move)


def list_patients(game: View, zone: int, faces: int, tended: int, patients: IndexList) -> None:
    """The hurt units that any of these faces would help, but for the one already tended."""
    patients.count = 0
    for unit in game.units[: game.unit_count]:
        hurt = unit.id != tended and unit.figures < unit.full and may_order(game, unit, CardKind.MEDICS, zone)
        if hurt and faces & healing_faces(unit):
            append(patients, unit.id)


def healing_faces(unit: UnitState) -> int:
    return symbol_of(unit.arm) | Symbol.STAR


def _ask_patient(game: Game, zone: int, faces: int, tended: int) -> int:
    list_patients(game, zone, faces, tended, game.options)
    return offer(game, Decision.HEAL, game.side, NONE, NONE, 0)


def _send_medics(game: Game, zone: int, hand_size: int) -> None:
    """Marines tend a second unit, with a roll of its own. On Breakthrough, any number share one roll."""
    if game.rules.breakthrough:
        _share_healing(game, zone)
        return
    patient = NONE
    for _ in range(1 + game.armies[game.side].gung_ho):
        patient = _ask_patient(game, zone, Symbol.STAR, patient)
        if patient == NONE:
            return
        roll(game, _FIXED_DICE if game.rules.overlord else hand_size)
        if not _restore(game, game.units[patient]):
            note(game, EventKind.HEAL, game.units[patient], game.units[patient].hex, 0)


def _share_healing(game: Game, zone: int) -> None:
    list_patients(game, zone, Symbol.STAR, NONE, game.options)
    if game.options.count:
        roll(game, _FIXED_DICE)
    while game.options.count:
        patient = _ask_patient(game, zone, _faces_left(game), NONE)
        if patient == NONE:
            return
        _restore(game, game.units[patient])


def _faces_left(game: View) -> int:
    faces = 0
    for side in range(6):
        faces |= (game.roll[side] > 0) << side
    return faces


def _restore(game: Game, unit: UnitState) -> bool:
    """Uses up the dice of the roll that help it, its own symbol before stars. If any does, it is ordered."""
    faces = healing_faces(unit)
    healed = min(showing(game, faces), unit.full - unit.figures)
    if healed == 0:
        return False
    note(game, EventKind.HEAL, unit, unit.hex, healed)
    unit.figures += healed
    for side in range(6):
        used = min(healed, game.roll[side]) * ((faces >> side) & 1)
        game.roll[side] -= used
        healed -= used
    give_order(game, unit, CardKind.ANY_UNIT)
    return True


def recovery_dice(game: View, unit: UnitState, cards: int) -> int:
    """With so many cards in hand; 0 if it may not recover where it stands."""
    dice = game.terrain[unit.hex].recovery
    if dice == 0 or unit.arm != Arm.INFANTRY or unit.figures >= unit.full:
        return 0
    return 0 if touches_enemy(game, unit.hex, unit.side) else cards if dice == NONE else dice


def recover(game: Game, unit: UnitState) -> bool:
    """Whether an ordered unit has done so, in place of its move and its battle."""
    dice = recovery_dice(game, unit, game.armies[unit.side].cards_held)
    if dice == 0 or not confirm(game, Decision.RECOVER, unit, unit.hex, dice):
        return False
    roll(game, dice)
    healed = min(showing(game, healing_faces(unit)), unit.full - unit.figures)
    note(game, EventKind.HEAL, unit, unit.hex, healed)
    unit.figures += healed
    unit.battle_due = False
    return True


def _order_by_dice(game: Game, order: int, zone: int, dice: int) -> None:
    """Infantry and armor faces each order a unit of that arm, and stars any unit."""
    roll(game, dice)
    announce(game, EventKind.ROLL_FOR_ORDERS, NONE, 0)
    for arm in range(Arm.ARTILLERY + 1):
        count = showing(game, Symbol.STAR if arm == Arm.ARTILLERY else symbol_of(arm))
        order_units(game, order, zone, NONE if arm == Arm.ARTILLERY else arm, count)


def _finest_hour(game: Game, hand_size: int) -> None:
    if game.rules.overlord:
        for index in range(3):
            _order_by_dice(game, CardKind.FINEST_HOUR, front(game, index), _FIXED_DICE)
    else:
        _order_by_dice(game, CardKind.FINEST_HOUR, whole_board(game), hand_size)
    shuffle_in_discards(game)


def take_initiative(game: Game, zone: int) -> None:
    """An Overlord general with no card rolls a die: a flag retreats a unit, and a grenade costs a figure."""
    _order_by_dice(game, CardKind.ANY_UNIT, zone, 1)
    flags, grenades = showing(game, Symbol.FLAG), showing(game, Symbol.GRENADE)
    list_orderable(game, CardKind.ANY_UNIT, zone, NONE, game.options)
    index = ask(game, Decision.MISHAP, game.side, NONE, NONE, 0) if flags or grenades else NONE
    if index != NONE:
        lose_figures(game, game.units[index], grenades, NONE)
        face_flags(game, game.units[index], flags, False, 1)
        check_victory(game)
