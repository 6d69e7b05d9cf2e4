"""What a card's order lets a unit do, and which units and sections a card may be used on."""

from deadfront.engine.board import takes_orders, touches_enemy
from deadfront.engine.decisions import offer
from deadfront.engine.journal import note
from deadfront.engine.names import NONE, Arm, CardKind, Decision, EventKind
from deadfront.engine.position import IndexList, Play, UnitState, append
from deadfront.engine.state import Game, View

SECTIONS = 6  # on Overlord
ORDER_GROUPS = SECTIONS + 1
FAST_PACE, ASSAULT_PACE = 3, 2  # the most that a card lets a unit move, and assaulting infantry still battle


def add_to_ordered(game: Game, unit: UnitState, order: int) -> None:
    unit.order, unit.battle_due = order, True
    append(game.ordered, unit.id)


def give_order(game: Game, unit: UnitState, order: int) -> None:
    add_to_ordered(game, unit, order)
    unit.bonus = game.card_rules[order].bonus
    unit.pace, unit.battle_pace = unit.move, unit.move_and_battle
    unit.move_due = order != CardKind.DIG_IN
    if order == CardKind.DIG_IN:
        note(game, EventKind.DIG_IN, unit, unit.hex, 0)
        game.cells[unit.hex].sandbags = True
    elif order == CardKind.CLOSE_ASSAULT or order == CardKind.FIREFIGHT:
        unit.pace = 0
    elif order == CardKind.INFANTRY_ASSAULT:
        unit.pace = max(unit.pace, FAST_PACE)
        unit.battle_pace = max(unit.battle_pace, ASSAULT_PACE) if unit.battle_pace else 0
    elif order == CardKind.BEHIND_ENEMY_LINES:
        unit.pace, unit.battle_pace = FAST_PACE, FAST_PACE if unit.battle_pace else 0
    elif order == CardKind.ARTILLERY_BOMBARD:
        unit.pace, unit.battle_pace = FAST_PACE, 0


def whole_board(game: View) -> int:
    return 0b111111 if game.rules.overlord else 0b111


def front(game: View, index: int) -> int:
    """The left, centre or right third of the board. On Overlord it is two sections and has a general."""
    return 0b11 << (2 * index) if game.rules.overlord else 1 << index


def front_index(game: View, card: int, side: int) -> int:
    """Of the front that a section card names. The top player's left is the board's right."""
    section = game.card_faces[card].section
    return 2 - section if game.armies[side].on_top else section


def is_of_arm(game: View, unit: UnitState, kind: int) -> bool:
    if kind == CardKind.DIG_IN and game.rules.breakthrough and unit.arm == Arm.ARTILLERY:
        return True
    arm = game.card_rules[kind].arm
    return arm == NONE or unit.arm == arm


def may_order(game: View, unit: UnitState, kind: int, zone: int) -> bool:
    if not takes_orders(unit, game.side) or not game.terrain[unit.hex].sections & zone:
        return False
    if kind == CardKind.CLOSE_ASSAULT:
        return unit.arm != Arm.ARTILLERY and touches_enemy(game, unit.hex, unit.side)
    if kind == CardKind.FIREFIGHT:
        return not touches_enemy(game, unit.hex, unit.side)
    if kind == CardKind.DIG_IN and not _may_dig_in(game, unit.hex):
        return False
    return is_of_arm(game, unit, kind)


def _may_dig_in(game: View, place: int) -> bool:
    return game.terrain[place].takes_sandbags and not (game.cells[place].sandbags or game.cells[place].wire)


def list_orderable(game: View, kind: int, zone: int, arm: int, units: IndexList) -> None:
    """Of one arm, or with NONE of any that the card allows."""
    units.count = 0
    for unit in game.units[: game.unit_count]:
        if unit.side == game.side and (arm == NONE or unit.arm == arm) and may_order(game, unit, kind, zone):
            append(units, unit.id)


def group_zone(game: View, play: Play, group: int) -> int:
    """A card's orders come in groups: one for each section, or one for all, and last the Marines' extra."""
    in_section = game.card_rules[play.kind].each_section and group < SECTIONS
    return play.zone & 1 << group if in_section else play.zone


def group_size(game: View, play: Play, group: int) -> int:
    rule = game.card_rules[play.kind]
    if group == SECTIONS:
        return rule.gung_ho and game.armies[game.side].gung_ho
    return rule.units if (play.zone >> group & 1 if rule.each_section else group == 0) else 0


def order_units(game: Game, order: int, zone: int, arm: int, count: int) -> None:
    for given in range(count):
        game.orders_left = count - given
        list_orderable(game, order, zone, arm, game.options)
        index = offer(game, Decision.ORDER, game.side, NONE, NONE, order)
        if index == NONE:
            return
        give_order(game, game.units[index], order)
