"""The window while it is being built."""

from deadfront.gui.shell.main_window import MainWindow


def test_the_board_has_the_keyboard(qtbot, battle):
    window = MainWindow()
    with qtbot.waitSignal(window.ready, timeout=60_000):
        window.launch([battle])
    assert window.focusWidget() is window.tabs.view()
    window.close()
    window.deleteLater()


def test_an_early_message_does_not_hide_the_hint_for_good(qtbot, battle):
    window = MainWindow()
    with qtbot.waitSignal(window.ready, timeout=60_000):
        window.launch([battle])
        window.show_message("A button's tip")
    window.show_message("")
    qtbot.waitUntil(window.status.hint.isVisible)
    window.close()
    window.deleteLater()


def test_commands_are_there_before_any_key_is_let_in(qtbot, battle):
    window = MainWindow()
    with qtbot.waitSignal(window.ready, timeout=60_000):
        window.launch([battle])
        docks = window.tabs.dock_area.docks
        assert not any(dock.panel for dock in docks.values())
        window.commands["find-piece"].trigger()
        assert window.focusWidget() is docks["pieces"].panel.search
    window.close()
    window.deleteLater()
