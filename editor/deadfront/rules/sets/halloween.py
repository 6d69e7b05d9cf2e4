"""Halloween."""

from collections.abc import Iterator
from functools import partial

from deadfront.i18n import tr
from deadfront.pieces.house import RULE_SETS
from deadfront.rules.rule import Fix, Problem, Severity, rule
from deadfront.scenario import edits
from deadfront.scenario.model import Scenario
from deadfront.scenario.wording import named


@rule(
    "halloween-roster",
    Severity.ERROR,
    "halloween",
    "Halloween roles need the switch, and there is one Terntadust",
)
def halloween_roster(scenario: Scenario) -> Iterator[Problem]:
    """A Terntadust, a Vamphyr or a Wulfen has a place only in a scenario with the Halloween switch on. There
    may be any number of Vamphyrs and Wulfen, but one Terntadust at most.
    """
    roles = [role.id for role in RULE_SETS["halloween"].roles]
    roster = scenario.with_role(*roles)
    roster += [at for each, hexes in scenario.arrivals if each.unit.role in roles for at in hexes]
    if roster and "halloween" not in scenario.house_rules:
        hexes, switch_on = named(scenario, *roster), partial(edits.set_switch, switch="halloween", on=True)
        message = tr("Halloween is off, but there is a role for it on {hexes}. Switch it on.", hexes=hexes)
        yield Problem(message, tuple(roster), partial(Fix, tr("Switch Halloween on"), switch_on))
    if len(holders := scenario.with_role("terntadust")) > 1:
        message = tr("There is a Terntadust on {hexes}. Keep one.", hexes=named(scenario, *holders))
        yield Problem(message, tuple(holders))
