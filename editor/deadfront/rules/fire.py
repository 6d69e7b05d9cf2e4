"""What the engine's rules make of one unit's sight and dice, with no move and no card's help."""

from collections.abc import Iterator
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.engine.board import is_hostile
from deadfront.engine.firepower import battle_dice
from deadfront.engine.names import NONE, RANGE
from deadfront.engine.position import UnitState
from deadfront.engine.setup.lazy_view import lazy_view
from deadfront.engine.sight import can_see
from deadfront.rules.hunt import leaders_of
from deadfront.scenario.model import Scenario


class Shot(NamedTuple):
    place: Hex
    seen: bool
    dice: int  # 0 at a friend; at an empty hex, as at enemy infantry there


def field_of_fire(scenario: Scenario, attacker: Hex) -> Iterator[Shot]:
    """For each hex in its range, and one further."""
    board, view = scenario.board, lazy_view(scenario, scenario.units, leaders_of(scenario))
    unit = view.units[view.cells[board.index[attacker]].unit]
    for place in board.within(attacker, min(unit.range + 1, RANGE)):
        end = board.index[place]
        there = view.cells[end].unit
        target = UnitState(hex=end, side=1 - unit.side) if there == NONE else view.units[there]
        hostile = is_hostile(target, unit.side) or unit.wild
        dice = battle_dice(view, unit, unit.hex, target) if hostile else 0
        yield Shot(place, can_see(view, unit.hex, end, unit.id), dice)
