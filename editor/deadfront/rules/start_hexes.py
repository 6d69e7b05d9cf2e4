"""What makes a hex a good or a bad one for the undead to start on."""

from collections.abc import Iterable

from deadfront.board.hexes import Hex
from deadfront.caching import cache_by_identity
from deadfront.i18n import N_, tr
from deadfront.pieces.values import Effects, Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Unit
from deadfront.scenario.ground import effects_at, objective_hexes
from deadfront.scenario.model import Scenario

MIN_ROUGH_SHARE = 0.25


def start_faults(scenario: Scenario, place: Hex, side: Side | None) -> list[str]:
    enemies = (scenario.at(near).unit for near in scenario.board.neighbours[place])
    faults = {
        N_("in deep water"): effects_at(scenario, place).all_water,
        N_("on mines"): scenario.at(place).has("minefield"),
        N_("on an objective"): place in objective_hexes(scenario),
        N_("next to an enemy"): any(unit and unit.side and unit.side is not side for unit in enemies),
    }
    return [tr(fault) for fault, found in faults.items() if found]


def pack_turns_back(scenario: Scenario, pack: Hex) -> bool:
    from deadfront.rules.hunt import Hunt  # only a scenario with dogs loads the engine

    return Hunt(scenario, pack).release_hex() is None


def warnings_at(scenario: Scenario, place: Hex, unit: Unit) -> int:
    """How many rules an undead unit would break by starting on this empty hex."""
    turns_back = unit.role == "dogs" and pack_turns_back(edits.update_cell(scenario, place, unit=unit), place)
    return bool(start_faults(scenario, place, unit.side)) + turns_back


def best_starts(scenario: Scenario, unit: Unit, places: Iterable[Hex], near: Hex) -> list[Hex]:
    """The empty ones among some hexes: those with the fewest warnings first, then the closest to `near`."""
    empty = [place for place in places if place not in scenario.units]
    return sorted(empty, key=lambda place: (warnings_at(scenario, place, unit), place.distance(near)))


def rough_share(scenario: Scenario, place: Hex, unit: Unit) -> float:
    """The share of the hexes within two of the unit's moves that give cover or slow the living."""
    around = scenario.board.within(place, 2 * unit.troops.move if unit.troops else 1)
    return len(_rough_hexes(scenario).intersection(around)) / len(around)


@cache_by_identity
def _rough_hexes(scenario: Scenario) -> set[Hex]:
    return {place for place in scenario.board.hexes if _is_rough(effects_at(scenario, place))}


def _is_rough(effects: Effects) -> bool:
    return bool(effects.must_stop or effects.impassable) or effects.all_water or any(effects.cover)
