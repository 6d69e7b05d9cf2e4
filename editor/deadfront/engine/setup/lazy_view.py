"""The set-up as a `View`, for asking the rules a few questions after each edit.

Laying out a whole game takes longer than a frame, so each entry is worked out when a rule first reads it.
"""

from collections.abc import Callable, Collection, Mapping
from copy import copy
from functools import cache, cached_property
from typing import Any, cast

from deadfront.board.hexes import Hex
from deadfront.board.layout import Board
from deadfront.engine.names import DAYLIGHT, NONE
from deadfront.engine.position import HexState, UnitState
from deadfront.engine.setup.terrain import (
    hex_grid,
    hex_state,
    obstacle_record,
    plateaus,
    sight_offsets,
    terrain_at,
)
from deadfront.engine.setup.units import INFANTRY, unit_record
from deadfront.engine.sight import terrain_between
from deadfront.engine.state import View
from deadfront.scenario.cells import Unit
from deadfront.scenario.model import Scenario


class _LazyTable(dict[int, Any]):
    def __init__(self, entry: Callable[[int], Any]) -> None:
        self._entry = entry

    def __missing__(self, index: int) -> Any:
        value = self[index] = self._entry(index)
        return value


def _lazy_grid(entry: Callable[[int, int], Any]) -> _LazyTable:
    return _LazyTable(lambda first: _LazyTable(lambda second: entry(first, second)))


@cache
def _distances(board: Board) -> _LazyTable:
    return _lazy_grid(lambda start, end: board.hexes[start].distance(board.hexes[end]))


class _LazyView:
    lines = _lazy_grid(sight_offsets)
    sandbags, wire = obstacle_record("sandbags"), obstacle_record("wire")
    infantry = unit_record(Scenario(), INFANTRY)
    visibility = DAYLIGHT

    def __init__(self, scenario: Scenario, units: Mapping[Hex, Unit], controlled: Collection[Hex]) -> None:
        self._scenario, self._controlled = scenario, controlled
        self._units = list(units.items())
        self._ids = {place: index for index, place in enumerate(units)}
        board = scenario.board
        self.hex_at, self.distance, self.unit_count = hex_grid(board), _distances(board), len(units)
        self.terrain = _LazyTable(lambda index: terrain_at(scenario, board.hexes[index]))
        self.obstructions = _lazy_grid(lambda start, end: terrain_between(cast(View, self), start, end))
        self.cells, self.units = _LazyTable(self._cell), _LazyTable(self._unit)

    @cached_property
    def plateaus(self) -> list[int]:
        return plateaus(self._scenario)

    def _cell(self, index: int) -> HexState:
        place = self._scenario.board.hexes[index]
        record = hex_state(self._scenario.at(place))
        record.unit = self._ids.get(place, NONE)
        return record

    def _unit(self, index: int) -> UnitState:
        place, unit = self._units[index]
        record = unit_record(self._scenario, unit, place)
        record.id, record.wild = index, unit.undead and place not in self._controlled
        return record


def vacated(view: View, place: int) -> View:
    """A lazy view with one hex empty. It shares all else that has been worked out."""
    twin, empty = cast(_LazyView, copy(view)), HexState.from_buffer_copy(view.cells[place])
    empty.unit = NONE
    twin.cells = _LazyTable(lambda index: empty if index == place else view.cells[index])
    return cast(View, twin)


def lazy_view(scenario: Scenario, units: Mapping[Hex, Unit], controlled: Collection[Hex] = ()) -> View:
    """By daylight, with these units, whose ids are their order. It serves sight, dice and prey."""
    return cast(View, _LazyView(scenario, units, controlled))
