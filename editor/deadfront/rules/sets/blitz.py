"""Blitz."""

from collections.abc import Iterator

from deadfront.i18n import tr
from deadfront.rules.roles import ZOMBIE_ROLES, has_zombie_rules
from deadfront.rules.rule import Problem, Severity, rule
from deadfront.scenario.model import Scenario


@rule("blitz-era", Severity.NOTE, "blitz", "Blitz and the undead belong to different years")
def blitz_era(scenario: Scenario) -> Iterator[Problem]:
    """Blitz is meant for the early war, and the dead rise from 1943. The two can be played together, but
    both tend to help the Axis.
    """
    if "blitz" in scenario.house_rules and has_zombie_rules(scenario):
        yield Problem(
            tr("Blitz is meant for the early war, before the dead rose. Switch it off unless you mean both."),
            tuple(scenario.with_role(*ZOMBIE_ROLES)),
        )
