"""Which units may take a role."""

from datetime import date

from deadfront.board.hexes import Hex
from deadfront.pieces.house import RULE_SETS
from deadfront.scenario.model import Scenario
from deadfront.scenario.placing import qualifies

FIRST_DAY = date(1943, 1, 1)
ZOMBIE_ROLES = tuple(role.id for role in RULE_SETS["zombies"].roles)


def candidates(scenario: Scenario, role: str) -> list[Hex]:
    """The units that qualify for a role and have none yet."""
    return [
        place for place, unit in scenario.units.items() if not unit.role and qualifies(scenario, unit, role)
    ]


def has_zombie_rules(scenario: Scenario) -> bool:
    return not scenario.in_use.isdisjoint(ZOMBIE_ROLES)
