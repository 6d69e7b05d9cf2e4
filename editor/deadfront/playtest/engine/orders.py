"""What a card's order lets a unit do, and which units and sections a card may be used on."""

from deadfront.playtest.engine.board import is_alive, takes_orders, touches_enemy
from deadfront.playtest.engine.names import DAYLIGHT, NONE, Arm, Card
from deadfront.playtest.engine.state import Game, Unit

_FAST_PACE = 3


def enlist(game: Game, unit: Unit, order: int) -> None:
    unit.order = order
    game.ordered[game.ordered_count] = unit.id
    game.ordered_count += 1


def give_order(game: Game, unit: Unit, order: int) -> None:
    enlist(game, unit, order)
    unit.bonus = game.card_rules[order].bonus
    unit.pace, unit.battle_pace = unit.move, unit.move_and_battle
    if order == Card.CLOSE_ASSAULT or order == Card.FIREFIGHT or order == Card.DIG_IN:
        unit.pace = 0
    elif order == Card.INFANTRY_ASSAULT:
        unit.pace = max(unit.pace, _FAST_PACE)
        unit.battle_pace = max(unit.battle_pace, 2) if unit.battle_pace else 0
    elif order == Card.BEHIND_ENEMY_LINES:
        unit.pace, unit.battle_pace = _FAST_PACE, _FAST_PACE if unit.battle_pace else 0
    elif order == Card.ARTILLERY_BOMBARD:
        unit.pace, unit.battle_pace = _FAST_PACE, 0


def whole_board(game: Game) -> int:
    return 0b111111 if game.rules.overlord else 0b111


def front(game: Game, index: int) -> int:
    """The left, centre or right third of the board. On Overlord it is two sections and has a general."""
    return 0b11 << (2 * index) if game.rules.overlord else 1 << index


def fronts_of(game: Game, zone: int) -> int:
    """The whole of each front that a zone reaches into."""
    whole = 0
    for index in range(3):
        if zone & front(game, index):
            whole |= front(game, index)
    return whole


def front_named(game: Game, card: int, side: int) -> int:
    """The front that a section card names. The top player's left is the board's right."""
    return front(game, 2 - (card & 3) if game.armies[side].on_top else card & 3)


def _is_of_arm(game: Game, unit: Unit, kind: int) -> bool:
    if kind == Card.DIG_IN and game.rules.breakthrough and unit.arm == Arm.ARTILLERY:
        return True
    arm = game.card_rules[kind].arm
    return arm == NONE or unit.arm == arm


def may_order(game: Game, unit: Unit, kind: int, zone: int) -> bool:
    if not takes_orders(unit, game.side) or not game.terrain[unit.hex].sections & zone:
        return False
    if kind == Card.CLOSE_ASSAULT:
        return unit.arm != Arm.ARTILLERY and touches_enemy(game, unit.hex, unit.side)
    if kind == Card.FIREFIGHT:
        return not touches_enemy(game, unit.hex, unit.side)
    if kind == Card.DIG_IN and not may_dig_in(game, unit.hex):
        return False
    return _is_of_arm(game, unit, kind)


def may_dig_in(game: Game, place: int) -> bool:
    return (
        game.terrain[place].takes_sandbags and not game.cells[place].sandbags and not game.cells[place].wire
    )


def amounts_to(game: Game, kind: int) -> int:
    """A card for an arm that the side lacks orders any one unit, as Air Power and Barrage do at night."""
    if kind == Card.AIR_POWER or kind == Card.BARRAGE:
        return kind if game.visibility == DAYLIGHT else Card.LONE_UNIT
    if game.card_rules[kind].arm == NONE:
        return kind
    for index in range(game.unit_count):
        unit = game.units[index]
        if unit.side == game.side and is_alive(unit) and _is_of_arm(game, unit, kind):
            return kind
    return Card.ANY_UNIT if game.card_rules[kind].gung_ho else Card.LONE_UNIT


def may_call_air_strike(game: Game) -> bool:
    army = game.armies[game.side]
    if game.visibility < DAYLIGHT or not (army.air_strikes or army.spotters):
        return False
    for index in range(game.unit_count):
        unit = game.units[index]
        if takes_orders(unit, game.side) and game.terrain[unit.hex].spotters:
            return True
    return army.air_strikes
