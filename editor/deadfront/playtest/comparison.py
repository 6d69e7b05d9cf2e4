"""A scenario without its undead, to show what they change."""

from dataclasses import replace

from deadfront.engine.setup.game import UNDEAD_ROLES, has_undead
from deadfront.playtest.key import why_unplayable
from deadfront.scenario import edits
from deadfront.scenario.cells import Unit
from deadfront.scenario.endings import is_void
from deadfront.scenario.gas_labels import has_gas_label
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.parsing import parse
from deadfront.scenario.prose.played import as_played


def baseline_of(scenario: Scenario) -> Scenario | None:
    """None if it has no undead, or nothing to play without them."""
    played = as_played(scenario).scenario
    # Without its rules in words, whose waves of undead would be played again.
    texts = {
        code: replace(
            text,
            victory="",
            rules="",
            briefing="" if any(each.clauses for each in parse(text.briefing)) else text.briefing,
        )
        for code, text in played.texts.items()
    }
    baseline = without_undead(replace(played, texts=texts))
    endings = tuple(each for each in baseline.endings if not is_void(baseline, each))
    baseline = replace(baseline, endings=endings)
    return baseline if has_undead(played) and not why_unplayable(baseline) else None


def without_undead(scenario: Scenario) -> Scenario:
    """The undead go, and their leaders stay as ordinary units."""
    changes = {}
    for place, cell in scenario.cells.items():
        if any(unit.role in UNDEAD_ROLES for unit in cell.all_units):
            arrivals = tuple(arrival for arrival in cell.arrivals if not arrival.unit.undead)
            living = None if cell.unit and cell.unit.undead else cell.unit
            changes[place] = replace(cell, unit=living, arrivals=arrivals).with_units(_ordinary)
        if has_gas_label(cell):
            changes[place] = replace(changes.get(place, cell), labels=())
    return edits.set_switch(edits.set_cells(scenario, changes), "halloween", False)


def _ordinary(unit: Unit) -> Unit:
    return replace(unit, role=None) if unit.role in UNDEAD_ROLES else unit
