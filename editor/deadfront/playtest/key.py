"""What games depend on, for telling whether an edit calls for a new playtest. Imports nothing slow."""

from dataclasses import replace
from typing import NamedTuple

from deadfront.i18n import tr
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.combat import is_played
from deadfront.scenario.gas_labels import has_gas_label
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.played import as_played


class PlaytestKey(NamedTuple):
    """Scenarios with equal keys give the same results."""

    set_up: Scenario  # with no words in it
    nations: tuple[str | None, ...]  # of the units; a briefing can settle them
    reading: tuple[tuple[str, ...], ...]  # what a result quotes of the texts


def playtest_key(scenario: Scenario) -> PlaytestKey:
    scenario, from_text, quoted = as_played(scenario)
    unlabelled = {
        place: replace(cell, labels=())
        for place, cell in scenario.cells.items()
        if cell.labels and not has_gas_label(cell)
    }
    return PlaytestKey(
        replace(
            edits.set_cells(scenario, unlabelled),
            texts={},
            waivers={},
            waiver_translations={},
            ignored_sentences=frozenset(),
            based_on=None,
            before_balancing={},
            kind=None,
            designer="",
            scenario_version="",
        ),
        tuple(map(scenario.nation_of, scenario.all_units)),
        (from_text, quoted),
    )


def why_unplayable(scenario: Scenario) -> str | None:
    """A game needs living infantry, armor or artillery on each side, or on one against the dead."""
    scenario = as_played(scenario).scenario
    manned = {unit.side for unit in scenario.all_units if unit.side and is_played(unit) and not unit.undead}
    if len(manned) == len(Side) or (manned and scenario.dead_side):
        return None
    if not manned:
        return tr("Nothing to play: neither side has any living infantry, armor or artillery.")
    return tr(
        "Nothing to play: the {side.adjective} side has no living infantry, armor or artillery.",
        side=manned.pop().enemy,
    )
