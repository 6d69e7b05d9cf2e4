"""Placing arrivals as units are placed, and turning the one into the other."""

from dataclasses import replace
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.pieces.undead import Faces
from deadfront.pieces.values import Layer
from deadfront.scenario import edits, placing
from deadfront.scenario.cells import Arrival, Cell
from deadfront.scenario.model import MAX_ARRIVALS, MAX_ROUNDS, Scenario, Wave
from deadfront.scenario.placing import Stamp


class Timing(NamedTuple):
    """An arrival without its unit."""

    round: int
    every: int | None = None
    last: int | None = None
    roll: Faces = ()


def can_arrive(held: Stamp) -> bool:
    return held.kind.layer is Layer.UNIT if held.kind else bool(held.role)


def stamp(scenario: Scenario, place: Hex, held: Stamp, timing: Timing | None) -> Scenario:
    """As `placing.stamp`; with a timing, the unit is an arrival, in place of any with the same timing."""
    if timing is None:
        return placing.stamp(scenario, place, held)
    placed = placing.stamp(edits.erase(scenario, place, Layer.UNIT), place, held)
    others = [each for each in scenario.at(place).arrivals if _timing(each) != timing]
    if len(others) >= MAX_ARRIVALS:
        return scenario
    arrivals = (*others, Arrival(placed.units[place], *timing))
    return edits.set_cells(placed, {place: replace(scenario.at(place), arrivals=arrivals)})


def sample(cell: Cell) -> tuple[Stamp, Timing | None] | None:
    """As `placing.sample`. Arrivals lie under the unit and over all else."""
    top = cell.arrivals[-1] if cell.arrivals and not cell.unit else None
    held = placing.sample(Cell(unit=top.unit) if top else cell)
    return (held, _timing(top) if top else None) if held else None


def delay(scenario: Scenario, place: Hex, first_round: int) -> Scenario:
    """Turns the unit on a hex into an arrival."""
    cell = scenario.at(place)
    if cell.unit is None or len(cell.arrivals) >= MAX_ARRIVALS:
        return scenario
    arrivals = (*cell.arrivals, Arrival(cell.unit, first_round))
    return edits.update_cell(scenario, place, unit=None, arrivals=arrivals)


def start_on_map(scenario: Scenario, place: Hex, index: int) -> Scenario:
    """Turns an arrival into the hex's unit, unless it has one."""
    arrivals = list(scenario.at(place).arrivals)
    if place in scenario.units:
        return scenario
    unit = arrivals.pop(index).unit
    return edits.update_cell(scenario, place, unit=unit, arrivals=tuple(arrivals))


def retimed(arrival: Arrival) -> Arrival:
    """With a last round that suits its first and its interval."""
    last = arrival.every and arrival.last and max(arrival.last, arrival.round)
    return replace(arrival, last=last)


def without_wave(scenario: Scenario, wave: Wave) -> Scenario:
    for place in wave.hexes:
        arrivals = list(scenario.at(place).arrivals)
        if wave.arrival in arrivals:
            arrivals.remove(wave.arrival)
            scenario = edits.update_cell(scenario, place, arrivals=tuple(arrivals))
    return scenario


def still_due(scenario: Scenario, current: int) -> Scenario:
    """Without the rounds of its arrivals and paradrops that lie before this one."""

    def remaining(cell: Cell) -> Cell:
        due = ((each, [at for at in each.rounds(MAX_ROUNDS) if at >= current]) for each in cell.arrivals)
        return replace(cell, arrivals=tuple(replace(each, round=rounds[0]) for each, rounds in due if rounds))

    cells = {place: remaining(cell) for place, cell in scenario.cells.items() if cell.arrivals}
    drops = tuple(drop for drop in scenario.paradrops if (drop.round or 0) >= current)
    return edits.set_cells(replace(scenario, paradrops=drops), cells)


def _timing(arrival: Arrival) -> Timing:
    return Timing(arrival.round, arrival.every, arrival.last, arrival.roll)
