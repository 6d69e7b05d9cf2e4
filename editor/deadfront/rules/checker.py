"""All the rules, run together."""

from deadfront.rules.rule import Finding, Rule
from deadfront.scenario.model import Scenario

RULES: dict[str, Rule] = {}


def check(scenario: Scenario) -> list[Finding]:
    """Errors first, then warnings, then notes."""
    return [
        Finding(rule, *problem, scenario.waivers.get(rule.id))
        for rule in RULES.values()
        for problem in rule.check(scenario)
    ]
