"""What a scenario says of its troops and their shelter, for the engine and the sheet alike."""

import re
from typing import Any

from deadfront.board.hexes import Hex
from deadfront.pieces.catalogue import PIECES
from deadfront.pieces.values import Side
from deadfront.scenario.cells import Unit
from deadfront.scenario.model import Paradrop, Scenario

_LATE_WAR = 1943
_MOST_DROPS = 256
_HEX_NAME = re.compile(r"\b[A-Za-z]\d\d?\b")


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


def paradrops(scenario: Scenario) -> list[Paradrop]:
    return [*scenario.paradrops, *imported_drops(scenario)]


def imported_drops(scenario: Scenario) -> list[Paradrop]:
    """What an .m44 file's `airdrop` option says, or nothing if it says it in a way that we do not know."""
    drop: Any = scenario.options.get("airdrop")
    try:
        piece = next(piece for piece in PIECES.values() if piece.m44 == drop["unit"]["name"])
        counts = drop["nbr_units"] if isinstance(drop["nbr_units"], list) else [drop["nbr_units"]]
        named = filter(None, map(scenario.board.find, _HEX_NAME.findall(drop.get("center", ""))))
        targets = list(named) or [scenario.board.hexes[len(scenario.board.hexes) // 2]]
        scatter = min(max(int(drop.get("range", 3)), 0), 9)
        return [
            Paradrop(piece.id, int(count), targets[index % len(targets)], scatter)
            for index, count in enumerate(counts[:_MOST_DROPS])
        ]
    except (KeyError, TypeError, ValueError, OverflowError, StopIteration):
        return []
