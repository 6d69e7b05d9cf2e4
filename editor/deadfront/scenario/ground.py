"""What a hex does to play, with all its pieces taken together."""

from deadfront.board.hexes import Hex
from deadfront.board.layout import Face
from deadfront.pieces.catalogue import EFFECTS
from deadfront.pieces.values import Effects, Side
from deadfront.scenario.cells import Cell
from deadfront.scenario.model import Scenario


def effects_at(scenario: Scenario, place: Hex) -> Effects:
    cell = scenario.at(place)
    if cell.terrain or scenario.face is not Face.BEACH:
        return cell.effects
    return cell.effects_on(EFFECTS.get(scenario.board.surface(place, scenario.face), Effects()))


def is_strongpoint(cell: Cell, caves: bool) -> bool:
    """Whether a gas medal may go here."""
    return cell.has("sandbags", "bunker") or (caves and cell.has("cave", "trench"))


def objective_hexes(scenario: Scenario) -> set[Hex]:
    """Every hex that counts toward a medal, a sudden death or an ending that is reached."""
    medals = [(place, *marker.group) for place, marker in scenario.markers if marker.winners]
    wins = [each.hexes for each in scenario.sudden_death]
    wins += [each.hexes for each in scenario.endings if each.when == "reached"]
    return {place for group in medals + wins for place in group}


def exit_hexes(scenario: Scenario, side: Side | None = None) -> set[Hex]:
    """Those that one side may leave by, or all."""
    exits = [(place, marker) for place, marker in scenario.markers if marker.kind.family == "exit"]
    return {at for place, marker in exits if side in (None, marker.side) for at in (place, *marker.group)}
