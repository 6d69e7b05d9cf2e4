"""Every unit that takes part: those on the board, those that arrive and those that are dropped."""

from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.caching import cache_by_identity
from deadfront.scenario.cells import Unit
from deadfront.scenario.endings import last_round
from deadfront.scenario.model import MAX_ROUNDS, Scenario

_ENDLESS_WAVES = 3  # to have ready of an arrival that never stops; by then some have fallen


class RosterEntry(NamedTuple):
    unit: Unit
    number: int  # at the most
    place: Hex | None = None  # where it starts
    dropped: bool = False
    endless: bool = False


@cache_by_identity
def roster(scenario: Scenario) -> list[RosterEntry]:
    entries = [RosterEntry(unit, 1, place) for place, unit in scenario.units.items()]
    end = last_round(scenario)
    for arrival, hexes in scenario.arrivals:
        endless = arrival.endless and not end
        times = _ENDLESS_WAVES if endless else len(arrival.rounds(end or MAX_ROUNDS))
        entries += [RosterEntry(arrival.unit, times * len(hexes), endless=endless)] * bool(times)
    return entries + [
        RosterEntry(Unit(drop.piece), drop.units, dropped=True) for drop in scenario.all_paradrops
    ]
