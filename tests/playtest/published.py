"""The scenarios with published win rates, and their prose rules as ordinary edits."""

from dataclasses import replace

from deadfront.formats.files import load
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.model import Paradrop
from support import CORPUS


def _surprised_garrison(scenario):
    return edits.update_army(scenario, Side.AXIS, cards=2, full_hand=4)


def _paradrop(scenario):
    return replace(scenario, paradrops=(Paradrop("us-infantry", 4, scenario.board.find("G5")),))


def _maquis_against_tanks(scenario):
    for place, unit in scenario.units.items():
        if unit.side is Side.ALLIES:
            scenario = edits.update_unit(scenario, place, behaviour="resistance")
        elif unit.troops.arm == "armor":
            scenario = edits.update_unit(scenario, place, behaviour="two-medals")
    return scenario


def _long_bridge_over_a_wide_river(scenario):
    for place, cell in scenario.cells.items():
        if cell.has("bridge"):
            scenario = edits.update_cell(
                scenario, place, structure=replace(cell.structure, behaviour="bridge-section")
            )
        if cell.has("river"):
            scenario = edits.update_cell(
                scenario, place, terrain=replace(cell.terrain, behaviour="wide-river")
            )
    return scenario


PROSE_RULES = {
    2: _surprised_garrison,
    3: _paradrop,
    5: _maquis_against_tanks,
    25: _long_bridge_over_a_wide_river,
}


def published(number):
    scenario = load(next(path for path in CORPUS if path.name.startswith(f"{number}-")))
    return PROSE_RULES[number](scenario) if number in PROSE_RULES else scenario
