"""The set-up as a `View`, for asking the rules a few questions after each edit.

Laying out a whole game takes longer than a frame, so each entry is worked out when a rule first reads it,
and is handed on to the next view unless its hex has changed.
"""

from collections import deque
from collections.abc import Callable, Collection, Mapping
from copy import copy
from dataclasses import fields
from functools import cache, cached_property
from operator import attrgetter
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

_settings = attrgetter(*(field.name for field in fields(Scenario) if field.name != "cells"))
_latest: deque["_LazyView"] = deque(maxlen=1)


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
        self._units_by_hex = _LazyTable(self._unit_at)

    def take_over(self, earlier: "_LazyView") -> None:
        """Keeps as much of its work as still holds."""
        before, now, hexes = earlier._scenario, self._scenario, self._scenario.board.hexes
        if _settings(before) != _settings(now):
            return
        old, new = before.cells.get, now.cells.get
        changed = {index: place for index, place in enumerate(hexes) if old(place) is not new(place)}
        self.terrain.update(earlier.terrain)
        self._units_by_hex.update(earlier._units_by_hex)
        self.cells.update(earlier.cells)
        renumbered = [now.board.index[place] for place, _ in self._ids.items() ^ earlier._ids.items()]
        for index in changed:
            self.terrain.pop(index, None)
            self._units_by_hex.pop(index, None)
        for index in (*changed, *renumbered):
            self.cells.pop(index, None)
        if all(before.at(place).tiles == now.at(place).tiles for place in changed.values()):
            self.obstructions = earlier.obstructions

    @cached_property
    def plateaus(self) -> list[int]:
        return plateaus(self._scenario)

    def _cell(self, index: int) -> HexState:
        place = self._scenario.board.hexes[index]
        record = hex_state(self._scenario.at(place))
        record.unit = self._ids.get(place, NONE)
        return record

    def _unit_at(self, index: int) -> UnitState:
        place = self._scenario.board.hexes[index]
        return unit_record(self._scenario, self._scenario.units[place], place)

    def _unit(self, index: int) -> UnitState:
        place, unit = self._units[index]
        record = UnitState.from_buffer_copy(self._units_by_hex[self._scenario.board.index[place]])
        record.id, record.wild = index, unit.undead and place not in self._controlled
        return record


def vacated(view: View, place: int) -> View:
    """A lazy view with one hex empty. It shares all else that has been worked out."""
    twin, empty = cast(_LazyView, copy(view)), HexState.from_buffer_copy(view.cells[place])
    empty.unit = NONE
    twin.cells = _LazyTable(view.cells.__getitem__)
    twin.cells.update(cast(_LazyView, view).cells | {place: empty})
    return cast(View, twin)


def lazy_view(scenario: Scenario, units: Mapping[Hex, Unit], controlled: Collection[Hex] = ()) -> View:
    """By daylight, with these of its units, whose ids are their order. It serves sight, dice and prey."""
    view = _LazyView(scenario, units, controlled)
    if _latest:
        view.take_over(_latest[0])
    _latest.append(view)
    return cast(View, view)
