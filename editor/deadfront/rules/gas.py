"""Gas medals and the sectors that they serve."""

from collections.abc import Iterable

from deadfront.board.hexes import Hex
from deadfront.board.layout import Board, Section
from deadfront.rules.matching import match
from deadfront.scenario.ground import is_strongpoint, objective_hexes
from deadfront.scenario.model import Scenario
from deadfront.scenario.placing import qualifies

CAVES = "gas-in-caves"


def takes_gas(scenario: Scenario, place: Hex) -> bool:
    return is_strongpoint(scenario.at(place), caves=CAVES in scenario.house_rules)


def strongpoints(scenario: Scenario) -> list[Hex]:
    """The strongpoints that Japanese infantry holds."""
    living = scenario.living()
    return [
        place for place in living if takes_gas(scenario, place) and qualifies(scenario, living[place], "gas")
    ]


def sectors_served(board: Board, medals: Iterable[Hex]) -> dict[Hex, Section]:
    """A sector of its own for as many of the medals as can have one."""
    return match({medal: board.sections_of(medal) for medal in medals})


def all_fit(board: Board, medals: list[Hex]) -> bool:
    return len(medals) <= len(board.sections) and len(sectors_served(board, medals)) == len(medals)


def assignable(board: Board, places: Iterable[Hex]) -> list[Hex]:
    """Takes each hex in turn that can still have a sector of its own.

    The sets that fit form a matroid, so this gives a largest one, and the best one for the order given.
    """
    kept: list[Hex] = []
    for place in places:
        if all_fit(board, [*kept, place]):
            kept.append(place)
    return kept


def likeliest_first(scenario: Scenario, places: Iterable[Hex]) -> list[Hex]:
    """Strongpoints by how soon they will be attacked: near many enemies, or near what they came for."""
    objectives = objective_hexes(scenario)

    def pressure(place: Hex) -> float:
        side = scenario.units[place].side
        enemies = [at for at, unit in scenario.living().items() if unit.side is not side]
        return sum(1 / place.distance(enemy) ** 2 for enemy in enemies) * (1.5 if place in objectives else 1)

    return sorted(
        places, key=lambda place: (scenario.units[place].role not in (None, "gas"), -pressure(place))
    )
