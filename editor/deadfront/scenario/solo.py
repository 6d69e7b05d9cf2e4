"""The start of a game against the dead."""

from dataclasses import replace

from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Arrival
from deadfront.scenario.model import Ending, Scenario, Wave

_ROUNDS, _EVERY, _LAST_WAVE, _MEDALS = 12, 2, 7, 3


def against_the_dead(blank: Scenario, living: Side) -> Scenario:
    """Waves come from the far edge of each section, and the living win by outlasting them."""
    board = blank.board
    edge = [place for place in board.hexes if place.row == 0]
    middles = ((section.first_col + section.last_col) / 2 for section in board.sections)
    hexes = tuple(min(edge, key=lambda place: abs(place.col - middle)) for middle in middles)
    strays = edits.undead_unit("stray", "DE" if living is Side.ALLIES else "RU")
    scenario = replace(blank, top=living.enemy, first=living, endings=(Ending("round", living, _ROUNDS),))
    scenario = edits.update_army(scenario, living.enemy, medals=_MEDALS)
    return edits.with_waves(scenario, [Wave(Arrival(strays, 1, _EVERY, _LAST_WAVE), hexes)])
