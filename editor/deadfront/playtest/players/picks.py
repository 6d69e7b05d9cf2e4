"""Which units a card should order, heal or strike. The choice is left in `outlook.picks`."""

from deadfront.playtest.engine.board import is_alive, is_target, takes_orders, unit_beside
from deadfront.playtest.engine.chance import symbol_of
from deadfront.playtest.engine.flags import has_way_back
from deadfront.playtest.engine.names import NONE, Card, Face, Role
from deadfront.playtest.engine.orders import may_order
from deadfront.playtest.engine.state import Game, Unit
from deadfront.playtest.engine.strikes import AIR_TARGETS, strike_dice, strike_faces
from deadfront.playtest.players.leading import leading_worth
from deadfront.playtest.players.plans import appraise
from deadfront.playtest.players.positions import SANDBAGGED, exposure, take_in_hand
from deadfront.playtest.players.targets import harm

_EXTRA_DIE = 0.45  # what one more die adds to an attack
_DUG_IN_TURNS = 2  # for which sandbags are expected to be of use


def merit(game: Game, unit: Unit, kind: int) -> float:
    """What ordering a unit with this card gains, judged from what an ordinary order would."""
    style = game.armies[game.side].style
    if kind == Card.DIG_IN:
        take_in_hand(game, unit)
        saved = game.outlook.fear * exposure(game, unit, unit.hex) * (1 - SANDBAGGED)
        return _DUG_IN_TURNS * saved + style.cover
    appraise(game, unit)
    gain = unit.gain + _EXTRA_DIE * game.card_rules[kind].bonus * unit.strike
    if kind == Card.ON_THE_MOVE:
        gain = unit.march
    elif kind == Card.CLOSE_ASSAULT or kind == Card.FIREFIGHT:
        gain = unit.standing_strike * (1 + _EXTRA_DIE)
    elif kind == Card.ARTILLERY_BOMBARD:
        gain = max(gain, 2 * unit.standing_strike)
    elif kind == Card.INFANTRY_ASSAULT or kind == Card.BEHIND_ENEMY_LINES:
        gain *= 1.25
    if unit.role == Role.CONTROLLER or unit.role == Role.HANDLER:
        gain = max(gain, leading_worth(game, unit) + max(unit.march, unit.standing_strike))
    return gain + style.activity


def _list_candidates(game: Game, kind: int, zone: int, arm: int) -> None:
    outlook = game.outlook
    outlook.pick_count = outlook.candidate_count = 0
    for index in range(game.unit_count):
        unit = game.units[index]
        if unit.side == game.side and (arm == NONE or unit.arm == arm) and may_order(game, unit, kind, zone):
            outlook.candidates[outlook.candidate_count] = index
            outlook.merits[outlook.candidate_count] = merit(game, unit, kind)
            for earlier in range(game.ordered_count):
                if _are_rivals(game, unit, game.units[game.ordered[earlier]]):
                    outlook.merits[outlook.candidate_count] -= game.armies[game.side].style.crowding
            outlook.candidate_count += 1


def _are_rivals(game: Game, unit: Unit, other: Unit) -> bool:
    return other.goal == unit.goal and other.appraised == unit.appraised == game.turn


def _take_candidates(game: Game, zone: int, count: int) -> float:
    outlook, total = game.outlook, 0.0
    for _ in range(count):
        best = NONE
        for index in range(outlook.candidate_count):
            better = best == NONE or outlook.merits[index] > outlook.merits[best]
            if better and game.terrain[game.units[outlook.candidates[index]].hex].sections & zone:
                best = index
        if best == NONE:
            break
        total += outlook.merits[best]
        outlook.picks[outlook.pick_count] = outlook.candidates[best]
        outlook.pick_count += 1
        outlook.candidate_count -= 1
        taken = game.units[outlook.candidates[best]]
        for index in range(best, outlook.candidate_count):
            outlook.candidates[index] = outlook.candidates[index + 1]
            outlook.merits[index] = outlook.merits[index + 1]
        _mark_down_rivals(game, taken)
    return total


def _mark_down_rivals(game: Game, unit: Unit) -> None:
    """The other candidates that hoped for the same hex must make do with another."""
    outlook = game.outlook
    for index in range(outlook.candidate_count):
        other = game.units[outlook.candidates[index]]
        if _are_rivals(game, unit, other):
            outlook.merits[index] -= game.armies[game.side].style.crowding


def pick_best(game: Game, kind: int, zone: int, arm: int, count: int) -> float:
    """The best units in a zone, of one arm or with NONE of any. Returns their worth together."""
    game.outlook.pick_count = 0
    if count == 0:
        return 0.0
    _list_candidates(game, kind, zone, arm)
    return _take_candidates(game, zone, count)


def pick_units(game: Game, kind: int, zone: int) -> float:
    """The units for a card that orders so many, in its zone or in each section of it."""
    rule = game.card_rules[kind]
    _list_candidates(game, kind, zone, NONE)
    total = 0.0 if rule.each_section else _take_candidates(game, zone, rule.units)
    for section in range(6 if rule.each_section else 0):
        total += _take_candidates(game, zone & 1 << section, rule.units if zone >> section & 1 else 0)
    return total + _take_candidates(game, zone, rule.gung_ho and game.armies[game.side].gung_ho)


def healing_worth(game: Game, unit: Unit) -> float:
    wounds = unit.full - unit.figures
    return (0.1 * min(wounds, 2) + 0.2 / unit.figures) * (1 if symbol_of(unit.arm) else 0.5)


def choose_patient(game: Game, zone: int, faces: int, tended: int) -> int:
    """The unit most worth healing; if the dice are known, among those that these faces help."""
    best, best_worth = NONE, 0.0
    for index in range(game.unit_count):
        unit = game.units[index]
        if index == tended or unit.figures >= unit.full or not may_order(game, unit, Card.MEDICS, zone):
            continue
        if faces & (symbol_of(unit.arm) | Face.STAR) and healing_worth(game, unit) > best_worth:
            best, best_worth = index, healing_worth(game, unit)
    return best


def spare_unit(game: Game, zone: int) -> int:
    """The unit that can best bear a mishap."""
    best = NONE
    for index in range(game.unit_count):
        unit = game.units[index]
        there = takes_orders(unit, game.side) and game.terrain[unit.hex].sections & zone
        if there and (best == NONE or unit.figures > game.units[best].figures):
            best = index
    return best


def _strike_worth(game: Game, kind: int, target: Unit) -> float:
    """No flag of a strike can be ignored, so each costs a figure to a unit with no way back."""
    trapped = is_alive(target) and not has_way_back(game, target, target.hex)
    faces = strike_faces(game, kind, target) | (Face.FLAG if trapped else 0)
    return game.armies[game.side].style.strikes * harm(game, target, strike_dice(game, kind), faces)


def _is_picked(game: Game, unit: int) -> bool:
    for index in range(game.outlook.pick_count):  # noqa: SIM110 (numba has no generator expressions)
        if game.outlook.picks[index] == unit:
            return True
    return False


def _grow_chain(game: Game, kind: int, first: int) -> float:
    """Picks a target and, for aircraft, the best of those that touch the ones picked."""
    outlook = game.outlook
    outlook.pick_count = 0
    best, total = first, 0.0
    while best != NONE:
        outlook.picks[outlook.pick_count] = best
        outlook.pick_count += 1
        total += _strike_worth(game, kind, game.units[best])
        full = kind == Card.BARRAGE or outlook.pick_count == AIR_TARGETS
        best = NONE if full else _best_link(game, kind)
    return total


def _best_link(game: Game, kind: int) -> int:
    best, best_worth = NONE, -1.0
    for index in range(game.outlook.pick_count):
        for direction in range(6):
            other = unit_beside(game, game.units[game.outlook.picks[index]].hex, direction)
            if (
                other != NONE
                and is_target(game, game.units[other], game.side)
                and not _is_picked(game, other)
            ):
                worth = _strike_worth(game, kind, game.units[other])
                if worth > best_worth:
                    best, best_worth = other, worth
    return best


def pick_strike(game: Game, kind: int, zone: int) -> float:
    """The targets for Barrage or aircraft, of which the first is in the zone."""
    best, best_worth = NONE, 0.0
    for index in range(game.unit_count):
        foe = game.units[index]
        if is_target(game, foe, game.side) and game.terrain[foe.hex].sections & zone:
            worth = _grow_chain(game, kind, foe.id)
            if best == NONE or worth > best_worth:
                best, best_worth = foe.id, worth
    game.outlook.pick_count = 0
    return 0.0 if best == NONE else _grow_chain(game, kind, best)
