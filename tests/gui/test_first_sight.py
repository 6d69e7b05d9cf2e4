"""The board that shows while the editor is still being built."""

import pytest
from PySide6.QtCore import QPoint, QRect, QTimer

from deadfront.gui import theme
from deadfront.gui.first_sight import FirstSight
from deadfront.gui.forerunner import Forerunner
from deadfront.gui.window import MainWindow
from support import ROOT

KENNELS = ROOT / "scenarios" / "the-kennels.z44"


@pytest.fixture(autouse=True, params=[1, 2], ids=["one core", "two cores"])
def cores(request, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: request.param)


def picture_of(*paths):
    return Forerunner(paths).picture(patience=60)


def test_it_is_the_board_that_the_editor_then_shows_in_the_same_place(launch, qtbot, monkeypatch, battle):
    monkeypatch.setattr(theme, "colours", lambda: theme.LIGHT)
    earlier = launch(battle)
    view = earlier.desk.view()
    place = QRect(view.mapTo(earlier, QPoint()), view.size())
    view.editing.point(None)
    expected = view.grab().toImage()
    earlier.close()

    window, sight = MainWindow(), FirstSight(picture_of(KENNELS, battle))
    window.resize(earlier.size())
    sight.show_in(window)
    assert sight.painted
    assert window.grab(place).toImage() == expected
    with qtbot.waitSignal(window.ready, timeout=60_000):
        window.launch([battle])
    assert window.desk.view().isVisible()
    assert window.findChild(FirstSight) is None or not sight.isVisible()
    window.close()
    window.deleteLater()


def test_the_editor_takes_its_place_however_many_files_are_read_meanwhile(qtbot, battle):
    window = MainWindow()
    FirstSight(picture_of(battle)).show_in(window)
    qtbot.wait(50)  # nothing else is left to bring on a repaint
    window.update()  # as taking on the theme does
    with qtbot.waitSignal(window.shown, timeout=10_000):
        window.launch([KENNELS, battle])
    window.close()
    window.deleteLater()


def test_the_board_has_the_keyboard(qtbot, battle):
    window = MainWindow()
    FirstSight(picture_of(battle)).show_in(window)
    # What Qt does if the window becomes the active one while the file is being read.
    QTimer.singleShot(0, window, lambda: window.desk.tabs.setFocus())
    with qtbot.waitSignal(window.ready, timeout=60_000):
        window.launch([battle])
    assert window.focusWidget() is window.desk.view()
    window.close()
    window.deleteLater()


def test_an_early_message_does_not_hide_the_hint_for_good(qtbot, battle):
    window = MainWindow()
    with qtbot.waitSignal(window.ready, timeout=60_000):
        window.launch([battle])
        window.say("A button's tip")
    window.say("")
    qtbot.waitUntil(window.status.hint.isVisible)
    window.close()
    window.deleteLater()


def test_commands_are_there_before_any_key_is_let_in(qtbot, battle):
    window = MainWindow()
    FirstSight(picture_of(battle)).show_in(window)
    with qtbot.waitSignal(window.ready, timeout=60_000):
        window.launch([battle])
        docks = window.desk.workbench.docks
        assert not any(dock.panel for dock in docks.values())
        window.table["find-piece"].trigger()
        assert window.focusWidget() is docks["pieces"].panel.search
    window.close()
    window.deleteLater()


def test_there_is_none_but_of_a_sound_scenario(tmp_path, capfd):
    broken = tmp_path / "broken.z44"
    broken.write_text(KENNELS.read_text(encoding="utf-8")[:200], encoding="utf-8")
    [campaign] = (ROOT / "scenarios").glob("*.c44")
    assert picture_of(KENNELS)
    for paths in ([], [broken], [campaign], [tmp_path], [tmp_path / "missing.z44"]):
        assert picture_of(*paths) is None
    assert capfd.readouterr().err == ""


def test_the_forerunner_runs_no_code_from_the_current_folder(tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    assert picture_of(KENNELS)


def test_a_bundle_does_not_start_itself_again(monkeypatch):
    monkeypatch.setattr("sys.frozen", True, raising=False)
    monkeypatch.setattr("sys.executable", "missing")
    assert picture_of(KENNELS)
