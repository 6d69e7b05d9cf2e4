"""Figures and boxes that Deadfront works out for itself, and that other programs must be told.

Our key `implied` lists what was added, so that reading can take off exactly that.
"""

from dataclasses import replace

from deadfront.formats.parsing import Json
from deadfront.pieces.catalogue import TROOPS
from deadfront.scenario import edits
from deadfront.scenario.boxes import BOX_NAMES, box_fit
from deadfront.scenario.model import Scenario
from deadfront.scenario.placing import with_figures


def spelt_out(scenario: Scenario, made_here: bool) -> tuple[Scenario, Json]:
    """The scenario to write, and what was added. One from elsewhere gains only its roles' figures."""
    cells = {
        place: replace(scenario.cells[place], unit=replace(unit, figures=unit.strength))
        for place, unit in scenario.units.items()
        if (made_here or unit.role)
        and not unit.figures
        and unit.kind.troops
        and unit.strength != TROOPS[unit.kind.troops].figures
    }
    scenario, stated, packs = edits.set_cells(scenario, cells), scenario.extra.get("packs", {}), {}
    if made_here and isinstance(stated, dict):
        fit = box_fit(scenario)
        needed = {"base": fit.base_boxes} if fit.base_boxes > 1 else {}
        needed |= {box: 1 for box, name in BOX_NAMES.items() if name in fit.expansions}
        packs = {box: number for box, number in needed.items() if box not in stated}
        scenario = replace(scenario, extra={**scenario.extra, "packs": stated | packs})
    implied = {"figures": scenario.board.names(cells), "packs": list(packs)}
    return scenario, {key: added for key, added in implied.items() if added}


def without_implied(scenario: Scenario, implied: Json) -> Scenario:
    """A number of figures that was changed in another program stays."""
    for place in filter(None, map(scenario.board.find, implied.get("figures", ()))):
        if (unit := scenario.units.get(place)) and unit.figures:
            scenario = edits.update_cell(scenario, place, unit=with_figures(unit, unit.figures))
    if "packs" in implied and isinstance(packs := scenario.extra.get("packs"), dict):
        stated = {box: number for box, number in packs.items() if box not in implied["packs"]}
        scenario = replace(scenario, extra={**scenario.extra, "packs": stated})
    return scenario
