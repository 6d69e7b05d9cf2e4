import pytest
from PySide6.QtWidgets import QWidget

from deadfront.board.layout import BOARDS
from deadfront.gui.shell.new_dialog import NewScenarioDialog
from deadfront.pieces.values import Side
from deadfront.rules.checker import check


@pytest.mark.parametrize("size", range(len(BOARDS)))
@pytest.mark.parametrize(("players", "dead"), [(1, Side.AXIS), (2, Side.ALLIES)])
def test_a_game_against_the_dead_is_sound_from_the_start(qtbot, size, players, dead):
    qtbot.addWidget(parent := QWidget())
    dialog = NewScenarioDialog(parent)
    dialog.sizes.button(size).click()
    assert not dialog.scenario().arrivals
    dialog.players.button(players).click()
    scenario = dialog.scenario()
    assert (scenario.dead_side, scenario.top, check(scenario)) == (dead, dead, [])
