"""The start of a game against the dead."""

from dataclasses import replace

from deadfront.board.hexes import Hex
from deadfront.board.layout import Board
from deadfront.pieces.catalogue import infantry_of
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Arrival
from deadfront.scenario.model import Ending, Scenario, Wave
from deadfront.scenario.nations import STAND_INS

_ROUNDS, _EVERY, _LAST_WAVE, _MEDALS = 10, 4, 9, 3


def against_the_dead(blank: Scenario, living: Side) -> Scenario:
    """In each section, a unit waits for the waves from the far edge. The living win by outlasting them."""
    scenario = replace(blank, top=living.enemy, first=living, endings=(Ending("round", living, _ROUNDS),))
    scenario = edits.update_army(scenario, living.enemy, medals=_MEDALS)
    for place in _middle_of_each_section(blank.board, blank.board.rows // 2):
        scenario = edits.place_piece(scenario, place, infantry_of(STAND_INS[living]).id)
    strays = edits.undead_unit("stray", "DE" if living is Side.ALLIES else "RU")
    wave = Wave(Arrival(strays, 1, _EVERY, _LAST_WAVE), _middle_of_each_section(blank.board, 0))
    return edits.with_waves(scenario, [wave])


def _middle_of_each_section(board: Board, row: int) -> tuple[Hex, ...]:
    places = [place for place in board.hexes if place.row == row]
    middles = ((section.first_col + section.last_col) / 2 for section in board.sections)
    return tuple(min(places, key=lambda place: abs(place.col - middle)) for middle in middles)
