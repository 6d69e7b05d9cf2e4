"""All the rules, run together."""

from importlib import import_module
from pkgutil import iter_modules

from deadfront.rules import sets
from deadfront.rules.rule import Finding, Fix, Rule, Severity
from deadfront.scenario.model import Scenario

_FOUND = [
    member
    for module in iter_modules(sets.__path__)
    for member in vars(import_module(f"{sets.__name__}.{module.name}")).values()
    if isinstance(member, Rule)
]
RULES = {rule.id: rule for rule in sorted(_FOUND, key=lambda rule: list(Severity).index(rule.severity))}


def check(scenario: Scenario) -> list[Finding]:
    """Errors first, then warnings, then notes."""
    return [
        Finding(rule.of(scenario), *problem, scenario.waiver(rule.id))
        for rule in RULES.values()
        for problem in rule.check(scenario)
    ]


def fix_all(scenario: Scenario, keep_text: bool = False) -> tuple[Scenario, list[Fix]]:
    """Applies one fix after another until none is left. Waived findings are left as they are."""
    applied: list[Fix] = []
    seen = [scenario]

    def first_fix(current: Scenario) -> Fix | None:
        fixes = (fix for found in check(current) if found.waiver is None for fix in found.fixes())
        return next((fix for fix in fixes if not (fix.guess or (keep_text and fix.rewords))), None)

    while fix := first_fix(scenario):
        mended = fix.apply(scenario)
        if mended in seen:
            break
        scenario = mended
        seen.append(scenario)
        applied.append(fix)
    return scenario, applied
