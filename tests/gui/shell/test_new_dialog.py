import pytest
from PySide6.QtWidgets import QWidget

from deadfront.board.layout import BOARDS
from deadfront.gui.shell.new_dialog import NewScenarioDialog
from deadfront.pieces.values import Side
from deadfront.rules.checker import check
from deadfront.scenario import edits


@pytest.mark.parametrize("size", range(len(BOARDS)))
@pytest.mark.parametrize(
    ("players", "piece", "dead"), [(1, "us-infantry", Side.AXIS), (2, "german-armor", Side.ALLIES)]
)
def test_a_game_against_the_dead_is_sound_once_units_are_placed(qtbot, size, players, piece, dead):
    qtbot.addWidget(parent := QWidget())
    dialog = NewScenarioDialog(parent)
    dialog.sizes.button(size).click()
    assert not dialog.scenario().arrivals
    dialog.players.button(players).click()
    scenario = dialog.scenario()
    for place in scenario.board.hexes[-4:]:
        scenario = edits.place_piece(scenario, place, piece)
    assert (scenario.dead_side, scenario.top, check(scenario)) == (dead, dead, [])
