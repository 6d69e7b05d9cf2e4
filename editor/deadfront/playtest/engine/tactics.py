"""Playing a card: naming the units that it orders, or rolling its own dice."""

from deadfront.playtest.engine.board import is_alive
from deadfront.playtest.engine.chance import roll, showing, symbol_of
from deadfront.playtest.engine.deck import shuffle_in_discards
from deadfront.playtest.engine.journal import announce, note
from deadfront.playtest.engine.losses import lose_figures, take_hits
from deadfront.playtest.engine.medals import is_over, judge
from deadfront.playtest.engine.names import NONE, Arm, Card, Deed, Face
from deadfront.playtest.engine.orders import front, give_order, whole_board
from deadfront.playtest.engine.retreat import face_flags
from deadfront.playtest.engine.state import Game, Play
from deadfront.playtest.engine.strikes import strike_dice, strike_faces
from deadfront.playtest.players.picks import choose_patient, pick_best, pick_strike, pick_units, spare_unit

_FIXED_DICE = 4  # where the larger boards do not count the hand


def carry_out(game: Game, play: Play, hand_size: int) -> None:
    kind = play.kind
    if kind == Card.BARRAGE or kind == Card.AIR_POWER or kind == Card.AIR_STRIKE:
        _strike(game, kind, play.zone)
    elif kind == Card.MEDICS:
        _send_medics(game, play.zone, hand_size)
    elif kind == Card.FINEST_HOUR:
        _finest_hour(game, hand_size)
    else:
        pick_units(game, kind, play.zone)
        _order_picks(game, kind)
        pick_best(game, Card.ON_THE_MOVE, whole_board(game), NONE, game.card_rules[kind].on_the_move)
        _order_picks(game, Card.ON_THE_MOVE)


def _order_picks(game: Game, order: int) -> None:
    for index in range(game.outlook.pick_count):
        unit = game.units[game.outlook.picks[index]]
        give_order(game, unit, order)
    for index in range(game.outlook.pick_count if order == Card.DIG_IN else 0):
        unit = game.units[game.outlook.picks[index]]
        note(game, Deed.DIG_IN, unit, unit.hex, 0)
        game.cells[unit.hex].sandbags = True
    game.outlook.pick_count = 0


def _strike(game: Game, kind: int, zone: int) -> None:
    """No cover counts, no flag can be ignored, and nobody battles back."""
    pick_strike(game, kind, zone)
    for index in range(game.outlook.pick_count):
        target = game.units[game.outlook.picks[index]]
        if is_over(game):
            return
        faces = strike_faces(game, kind, target)
        roll(game, strike_dice(game, kind))
        note(game, Deed.STRIKE, target, target.hex, showing(game, faces))
        flags = showing(game, Face.FLAG)
        take_hits(game, target, faces)
        face_flags(game, target, flags, False, target.retreat_reach)
        judge(game)


def _send_medics(game: Game, zone: int, hand_size: int) -> None:
    """Marines tend a second unit, with a roll of its own. On Breakthrough, any number share one roll."""
    patient = choose_patient(game, zone, NONE, NONE)
    if patient == NONE:
        return
    if game.rules.breakthrough:
        _share_healing(game, zone)
        return
    dice = _FIXED_DICE if game.rules.overlord else hand_size
    _heal(game, patient, dice)
    second = choose_patient(game, zone, NONE, patient) if game.armies[game.side].gung_ho else NONE
    if second != NONE:
        _heal(game, second, dice)


def _heal(game: Game, patient: int, dice: int) -> None:
    roll(game, dice)
    if not _restore(game, patient):
        note(game, Deed.HEAL, game.units[patient], game.units[patient].hex, 0)


def _share_healing(game: Game, zone: int) -> None:
    roll(game, _FIXED_DICE)
    patient = choose_patient(game, zone, _faces_left(game), NONE)
    while patient != NONE:
        _restore(game, patient)
        patient = choose_patient(game, zone, _faces_left(game), NONE)


def _faces_left(game: Game) -> int:
    faces = 0
    for side in range(6):
        faces |= (game.roll[side] > 0) << side
    return faces


def _restore(game: Game, patient: int) -> bool:
    """Uses up the dice of the roll that help it, its own symbol before stars. If any does, it is ordered."""
    unit = game.units[patient]
    faces = symbol_of(unit.arm) | Face.STAR
    healed = min(showing(game, faces), unit.full - unit.figures)
    if healed == 0:
        return False
    note(game, Deed.HEAL, unit, unit.hex, healed)
    unit.figures += healed
    for side in range(6):
        used = min(healed, game.roll[side]) * ((faces >> side) & 1)
        game.roll[side] -= used
        healed -= used
    give_order(game, unit, Card.ANY_UNIT)
    return True


def _order_by_dice(game: Game, order: int, zone: int, dice: int) -> None:
    """Infantry and armor faces each order a unit of that arm, and stars any unit."""
    roll(game, dice)
    announce(game, Deed.ROLL_FOR_ORDERS, NONE, 0)
    for arm in range(Arm.ARTILLERY + 1):
        count = showing(game, Face.STAR if arm == Arm.ARTILLERY else symbol_of(arm))
        pick_best(game, order, zone, NONE if arm == Arm.ARTILLERY else arm, count)
        _order_picks(game, order)


def _finest_hour(game: Game, hand_size: int) -> None:
    if game.rules.overlord:
        for index in range(3):
            _order_by_dice(game, Card.FINEST_HOUR, front(game, index), _FIXED_DICE)
    else:
        _order_by_dice(game, Card.FINEST_HOUR, whole_board(game), hand_size)
    shuffle_in_discards(game)


def take_initiative(game: Game, zone: int) -> None:
    """An Overlord general with no card rolls a die: a flag retreats a unit, and a grenade costs a figure."""
    _order_by_dice(game, Card.ANY_UNIT, zone, 1)
    flags, grenades = showing(game, Face.FLAG), showing(game, Face.GRENADE)
    index = spare_unit(game, zone) if flags or grenades else NONE
    if index != NONE and is_alive(game.units[index]):
        lose_figures(game, game.units[index], grenades)
        face_flags(game, game.units[index], flags, False, 1)
        judge(game)
