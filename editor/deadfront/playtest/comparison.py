"""A scenario without its undead, to show what they change."""

from deadfront.pieces.house import ROLES
from deadfront.pieces.values import Layer
from deadfront.scenario import edits
from deadfront.scenario.model import Scenario

_ROLES = tuple(role.id for role in ROLES.values() if role.rule_set in ("zombies", "halloween"))


def has_undead(scenario: Scenario) -> bool:
    """Whether any are on the board or may rise."""
    return "halloween" in scenario.house_rules or not scenario.in_use.isdisjoint(_ROLES)


def without_undead(scenario: Scenario) -> Scenario:
    """The undead go, and their leaders stay as ordinary units."""
    for place in scenario.with_role(*_ROLES):
        if scenario.units[place].undead:
            scenario = edits.erase(scenario, place, Layer.UNIT)
        else:
            scenario = edits.give_role(scenario, place, None)
    return edits.set_switch(scenario, "halloween", False)
