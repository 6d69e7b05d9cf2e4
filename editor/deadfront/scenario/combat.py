"""What a scenario says of its troops and their shelter, for the engine and the sheet alike."""

from deadfront.board.hexes import Hex
from deadfront.pieces.values import Side
from deadfront.scenario.cells import Unit
from deadfront.scenario.model import Scenario

_LATE_WAR = 1943


def is_late_war(scenario: Scenario) -> bool:
    """Whether weapon teams take their later form."""
    return scenario.start is not None and scenario.start.year >= _LATE_WAR


def is_japanese_infantry(scenario: Scenario, unit: Unit) -> bool:
    """Whether the Imperial Army's rules apply: they leave out snipers, and the dead."""
    exempt = unit.undead or (unit.troops is not None and not unit.troops.imperial_rules)
    return unit.is_infantry and not exempt and scenario.nation_of(unit) == "JP"


def bunker_owner(scenario: Scenario, place: Hex) -> Side | None:
    """The one side that a bunker shelters, or None if it shelters both."""
    cell = scenario.at(place)
    if cell.structure is None or cell.structure.kind.effects != "bunker":
        return None
    return cell.structure.owner or (cell.unit.side if cell.unit else None)


def is_played(unit: Unit) -> bool:
    return unit.side is not None and unit.troops is not None and unit.troops.arm is not None
