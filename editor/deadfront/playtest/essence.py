"""What games depend on, for telling whether an edit calls for a new playtest. Imports nothing slow."""

from dataclasses import replace
from typing import NamedTuple

from deadfront.rules.sets.general import empty_side
from deadfront.scenario import edits
from deadfront.scenario.model import Scenario


class Essence(NamedTuple):
    """Scenarios with equal essences give the same results."""

    set_up: Scenario  # with no words in it
    nations: tuple[str | None, ...]  # of the units; a briefing can settle them
    has_prose_rules: bool  # a result mentions that they were not read


def essence(scenario: Scenario) -> Essence:
    unlabelled = {place: replace(cell, labels=()) for place, cell in scenario.cells.items() if cell.labels}
    return Essence(
        replace(edits.set_cells(scenario, unlabelled), texts={}, waivers={}, based_on=None, kind=None),
        tuple(map(scenario.nation_of, scenario.units.values())),
        any(text.rules.strip() for text in scenario.texts.values()),
    )


def playable(scenario: Scenario) -> bool:
    return not any(empty_side.check(scenario))
