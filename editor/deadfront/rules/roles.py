"""Which units may take a role."""

from collections.abc import Iterable
from datetime import date

from deadfront.board.hexes import Hex
from deadfront.i18n import pgettext, tr
from deadfront.pieces.catalogue import nation_named
from deadfront.pieces.house import RULE_SETS
from deadfront.scenario.model import Scenario
from deadfront.scenario.placing import qualifies
from deadfront.wording import listed

FIRST_DAY = date(1943, 1, 1)
ZOMBIE_ROLES = tuple(role.id for role in RULE_SETS["zombies"].roles)


def candidates(scenario: Scenario, role: str) -> list[Hex]:
    """The units that qualify for a role and have none yet."""
    return [
        place for place, unit in scenario.units.items() if not unit.role and qualifies(scenario, unit, role)
    ]


def infantry_adjective(nation: str) -> str:
    return pgettext("of the infantry here", "{nation.adjective}", nation=nation_named(nation))


def infantry_named(nations: Iterable[str]) -> str:
    return tr("{nations} infantry", nations=listed(map(infantry_adjective, nations), "or"))


def too_early(start: date | None) -> str:
    """Why the dead cannot rise in a battle that starts then; nothing, if they can."""
    if start is None:
        return tr("The battle has no date, and the dead do not rise before 1943.")
    if start < FIRST_DAY:
        return tr("The battle starts on {date}, and the dead do not rise before 1943.", date=start)
    return ""


def has_zombie_rules(scenario: Scenario) -> bool:
    return not scenario.in_use.isdisjoint(ZOMBIE_ROLES)
