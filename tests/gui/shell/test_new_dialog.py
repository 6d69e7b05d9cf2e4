import pytest
from PySide6.QtWidgets import QWidget

from deadfront.board.layout import BOARDS
from deadfront.formats import files
from deadfront.gui.shell.new_dialog import NewScenarioDialog
from deadfront.pieces.values import Side
from deadfront.playtest.unmodelled import unmodelled
from deadfront.rules.checker import check
from deadfront.scenario.placing import Stamp, stamp
from support import at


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


def test_a_new_battle_with_a_medal_leaves_the_playtester_nothing_to_guess(qtbot, tmp_path):
    qtbot.addWidget(parent := QWidget())
    scenario = stamp(NewScenarioDialog(parent).scenario(), at("G5"), Stamp("allied-medal"))
    assert not unmodelled(scenario)
    for name in ("a.z44", "a.m44"):
        files.save(scenario, tmp_path / name)
        assert not unmodelled(files.load(tmp_path / name))
