"""A scenario without its undead, to show what they change."""

from deadfront.engine.setup.game import UNDEAD_ROLES
from deadfront.pieces.values import Layer
from deadfront.scenario import edits
from deadfront.scenario.model import Scenario


def without_undead(scenario: Scenario) -> Scenario:
    """The undead go, and their leaders stay as ordinary units."""
    for place in scenario.with_role(*UNDEAD_ROLES):
        if scenario.units[place].undead:
            scenario = edits.erase(scenario, place, Layer.UNIT)
        else:
            scenario = edits.give_role(scenario, place, None)
    return edits.set_switch(scenario, "halloween", False)
