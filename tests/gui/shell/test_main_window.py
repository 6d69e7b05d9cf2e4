import json
import shutil
import sys
from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPoint, QSize, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFileOpenEvent, QKeyEvent, QScreen
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLineEdit,
    QTabBar,
    QWidget,
)

from deadfront.board.layout import OVERLORD, Face
from deadfront.formats import files
from deadfront.formats.campaign import load_battle, save_campaign
from deadfront.gui.commands.search import CommandSearch
from deadfront.gui.documents.document import Document
from deadfront.gui.help.manual import ManualDialog
from deadfront.gui.shell.crash_reporter import CrashReporter
from deadfront.gui.shell.main_window import MainWindow
from deadfront.gui.widgets import number_row
from deadfront.pieces.values import Side
from deadfront.scenario.campaign import Campaign
from deadfront.scenario.edits import update_text
from deadfront.scenario.solo import against_the_dead
from filling import field
from support import at, build

CTRL = Qt.KeyboardModifier.ControlModifier


def test_a_new_scenario_has_the_chosen_board_and_face(launch, user, qtbot):
    def choose(dialog):
        dialog.title.setText("Snow")
        for button in dialog.findChildren(QAbstractButton):
            if button.text() in ("Overlord", "Winter"):
                button.click()
        dialog.accept()

    window = launch()
    user.steps = [choose]
    qtbot.keyClick(window, "N", CTRL)
    scenario = window.tabs.document().value
    assert (scenario.board, scenario.face, scenario.title) == (OVERLORD, Face.WINTER, "Snow")
    assert scenario.start.year == 1944


def test_tabs_have_their_own_history_and_a_file_opens_once(launch, battle, qtbot):
    window = launch(battle)
    first = window.tabs.document()
    first.apply("Paint", build())
    window.tabs.add(Document(build()))
    qtbot.waitUntil(lambda: not window.commands["undo"].isEnabled())
    window.opener.open([battle.parent / ".." / battle.parent.name / battle.name])
    qtbot.waitUntil(window.commands["undo"].isEnabled)
    qtbot.keyClick(window, "Z", CTRL)
    assert (len(window.tabs.pages()), first.unsaved) == (2, False)
    qtbot.keyClick(window, Qt.Key.Key_PageDown, CTRL)
    assert window.tabs.document() is not first


def test_a_bad_file_is_named_and_the_rest_still_open(launch, battle, user):
    bad = battle.with_name("&lt;bad.z44" if sys.platform == "win32" else "<b>bad.z44")
    bad.write_text("{")
    window = launch(bad, battle.with_name("missing.m44"), battle)
    assert [page.document.path for page in window.tabs.pages()] == [battle]
    assert bad.name in user.read[0]
    assert "missing.m44" in user.read[0]


def test_dropped_files_open(launch, battle, qtbot):
    window, data = launch(), QMimeData()
    data.setUrls([QUrl.fromLocalFile(battle)])
    for kind in (QDragEnterEvent, QDropEvent):
        how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(window, kind(QPoint(600, 300), *how))
    qtbot.waitUntil(lambda: window.tabs.document() is not None)
    assert window.tabs.document().path == battle


def test_files_from_the_macos_finder_open(launch, battle, qtbot):
    window = launch()
    QApplication.sendEvent(window, QFileOpenEvent(str(battle)))
    qtbot.waitUntil(lambda: window.tabs.document() is not None)
    assert window.tabs.document().path == battle


def test_a_campaign_opens_in_a_window_of_its_own(launch, battle):
    path = battle.with_suffix(".c44")
    save_campaign(Campaign("Autumn", "", (load_battle(battle),)), path)
    assert launch(path).opener.campaigns.windows[0].isVisible()


def test_a_title_is_never_taken_for_markup(launch):
    window = launch()
    window.tabs.add(Document(update_text(build(), "en", title='<b>Hill</b> & "more" [*]')))
    assert window.tabs.tab_bar.tabText(1) == '<b>Hill</b> && "more" [*]'
    assert window.windowHandle().title().startswith('<b>Hill</b> & "more" [*]')


def test_any_command_is_found_by_typing(launch, battle, qtbot):
    window = launch(battle)
    qtbot.keyClick(window, "K", CTRL)
    field = window.findChild(CommandSearch).field
    qtbot.keyClicks(field, "tab clo")
    qtbot.keyClick(field, Qt.Key.Key_Return)
    assert window.tabs.pages() == []


def test_no_key_has_two_commands(launch):
    keys = Counter(key.toString() for action in launch().actions() for key in action.shortcuts())
    assert [key for key, uses in keys.items() if uses > 1] == []
    assert keys["Ctrl+S"] == keys["B"] == 1


def test_the_layout_is_remembered_and_can_be_reset(launch, battle):
    window = launch(battle)
    window.tabs.dock_area.docks["pieces"].close()
    window.close()
    window = launch(battle)
    pieces = window.tabs.dock_area.docks["pieces"]
    assert (pieces.isVisible(), pieces.panel) == (False, None)
    window.commands["reset-layout"].trigger()
    assert pieces.panel.isVisible()


def test_the_panels_can_be_put_away_and_come_back_as_they_were(launch, battle, qtbot):
    window = launch(battle)
    docks = window.tabs.dock_area.docks
    for _ in range(2):  # the first puts the keyboard in it, and the second closes it
        qtbot.keyClick(window, "1", CTRL)
    qtbot.keyClick(window, Qt.Key.Key_F11)
    assert not any(dock.isVisible() for dock in docks.values())
    qtbot.keyClick(window, Qt.Key.Key_F11)
    assert (docks["pieces"].isVisible(), docks["problems"].isVisible()) == (False, True)


def test_a_wave_leads_to_the_hex_panel_and_the_battle_panel_keeps_its_place(launch, battle, qtbot):
    tabs = launch(battle).tabs
    docks = tabs.dock_area.docks
    tabs.document().apply("Solo", against_the_dead(build(), Side.ALLIES))
    docks["battle"].reveal()
    bar = docks["battle"].panel.verticalScrollBar()
    qtbot.waitUntil(lambda: bar.maximum() > 300)
    bar.setValue(300)
    docks["battle"].panel.hex_panel_requested.emit()
    qtbot.waitUntil(lambda: docks["battle"].panel.document is None)
    assert docks["inspector"].panel.document is tabs.document()
    qtbot.wait(20)
    docks["battle"].raise_()
    qtbot.wait(20)
    assert bar.value() == 300


def test_every_panel_is_reached_by_keyboard_and_fits_a_small_screen(launch, battle, qtbot):
    window = launch(battle)
    for dock in window.tabs.dock_area.docks.values():
        qtbot.keyClick(window, dock.spec.shortcut[-1], CTRL)
        assert dock.panel is window.focusWidget() or dock.panel.isAncestorOf(window.focusWidget())
    qtbot.keyClick(window, Qt.Key.Key_F6)
    assert window.focusWidget() is window.tabs.view()
    assert window.minimumSizeHint().width() <= 1366
    assert window.minimumSizeHint().height() <= 680


def test_every_control_has_a_name_for_screen_readers(launch, battle, user, settle):
    def nameless(parent):
        controls = [
            each
            for each in parent.findChildren(QWidget)
            if each.isVisible() and each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()
        ]
        fields = [
            each for each in controls if isinstance(each, QLineEdit | QComboBox | QAbstractItemView | QTabBar)
        ]
        buttons = [each for each in controls if isinstance(each, QAbstractButton) and not each.text()]
        return [each for each in fields + buttons if not each.accessibleName()]

    window = launch()
    found = nameless(window)
    window.opener.open([battle])
    settle()
    found += nameless(window)
    for command in ("new", "add-zombies"):
        user.steps = [lambda dialog: (found.extend(nameless(dialog)), dialog.reject())]
        window.commands.refresh()
        window.commands[command].trigger()
    assert found == []


def test_an_unexpected_exception_is_shown_once_and_the_work_kept(
    launch, battle, user, qtbot, home, settle, capfd
):
    window = launch(battle)
    window.tabs.document().apply("Paint", build(A1="hill"))
    reporter = CrashReporter(window, window.tabs.autosave_all)
    for _ in range(2):
        reporter.report(KeyError, KeyError("<lost>"), None)
        qtbot.waitUntil(lambda: bool(user.read))
        settle()
    assert ["KeyError: '<lost>'" in text for text in user.read] == [True]
    assert [files.load(draft) for draft in home.glob("recovery/*.z44")] == [build(A1="hill")]


def test_the_status_bar_counts_problems_and_boxes(launch, battle, qtbot):
    window = launch(battle)
    qtbot.waitUntil(lambda: window.status.boxes.text() == "Fits 1 base box.")
    window.tabs.document().apply("Paint", build(G7="german-infantry controller", G6="zombie", G3="zombie"))
    qtbot.waitUntil(lambda: window.status.problems.text().startswith("1 error"))
    window.commands["fix-all"].trigger()
    qtbot.waitUntil(lambda: "error" not in window.status.problems.text())


def test_about_says_that_this_is_a_fan_tool(launch, user):
    launch().commands["about"].trigger()
    assert "fan tool with no tie" in user.read[0]


def test_undo_in_the_middle_of_a_drag_takes_back_only_the_drag(launch, battle, qtbot):
    window = launch(battle)
    document, view = window.tabs.document(), window.tabs.view()
    document.apply("Paint", build(A1="hill"))
    window.tabs.toolbox.set_tool("brush")
    qtbot.mousePress(view, Qt.MouseButton.LeftButton, pos=view.position_of(at("G5")).toPoint())
    assert document.scenario != document.value
    window.commands.refresh()
    window.commands["undo"].trigger()
    qtbot.mouseRelease(view, Qt.MouseButton.LeftButton)
    assert document.scenario == build(A1="hill")


def test_closing_asks_about_a_label_that_is_still_being_typed(launch, battle, qtbot, user):
    window = launch(battle)
    window.tabs.view().session.label_requested.emit(at("G5"))
    qtbot.keyClicks(QApplication.focusWidget(), "Mill")
    user.answers = ["Save"]
    assert window.close()
    assert files.load(battle).at(at("G5")).labels[0].lines == ("Mill",)


def test_the_tutorial_leaves_the_board_free(launch, battle):
    window = launch(battle)
    window.resize(1366, 740)
    window.commands["tutorial"].trigger()
    view, reader = window.tabs.view(), window.findChild(ManualDialog)
    assert reader.x() > view.mapToGlobal(view.position_of(at("M5"))).x()
    window.commands["rules"].trigger()
    assert reader.width() > 800


@pytest.mark.parametrize("key", [Qt.Key.Key_U, Qt.Key.Key_E])
def test_a_field_leaves_the_window_its_keys_whatever_the_desktop_makes_of_them(launch, battle, key):
    dock = launch(battle).tabs.dock_area.docks["briefing"]
    dock.reveal()
    claim = QKeyEvent(QEvent.Type.ShortcutOverride, key, CTRL)
    assert field(dock.panel, "Title").parent().eventFilter(None, claim)
    assert not claim.isAccepted()


def press_in_top_row(window, digit, letter, modifiers=Qt.KeyboardModifier.NoModifier):
    """As the system sends it: first the offer to the focused widget, then the key to the window."""
    code = number_row.CODES[digit - 1]
    offer, press = (
        QKeyEvent(kind, ord(letter.upper()), modifiers, code, code, 0, letter)
        for kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
    )
    QApplication.sendEvent(window.focusWidget(), offer)
    QApplication.sendEvent(window.windowHandle(), press)
    return offer.isAccepted()


@pytest.mark.parametrize("row", ["&é\"'(-è_ç", "+ěščřžýáí"], ids=["French", "Czech"])
def test_the_top_row_gives_digits_to_shortcuts_and_letters_to_text(launch, battle, row):
    window = launch(battle)
    toolbox, docks = window.tabs.toolbox, window.tabs.dock_area.docks
    for digit, letter in enumerate(row, 1):
        press_in_top_row(window, digit, letter)
        assert toolbox.stamp == toolbox.favourites[digit - 1]
    assert press_in_top_row(window, 6, row[5], CTRL)  # so it is not Zoom Out too
    assert docks["balance"].panel.isVisible()
    press_in_top_row(window, 5, row[4], CTRL)
    field(docks["briefing"].panel, "Subtitle").setFocus()
    press_in_top_row(window, 2, row[1])
    assert window.tabs.document().value.text().subtitle == row[1]


@pytest.mark.parametrize("room", [QSize(1440, 900), QSize(1600, 900), QSize(1366, 728)])
def test_the_first_window_leaves_room_for_its_title_bar(qtbot, monkeypatch, room):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: room)
    window = MainWindow()
    assert window.height() <= room.height() - 40
    assert window.isMaximized()
    window.deleteLater()


def test_the_first_releases_settings_and_drafts_are_read(launch, battle, home):
    shutil.copy(Path(__file__).with_name("settings-0.1.ini"), home / "settings.ini")
    (home / "recovery").mkdir()
    files.save(build(A1="hill"), home / "recovery" / "0123456789abcdef.z44")
    (home / "recovery" / "0123456789abcdef.home").write_text(json.dumps([str(battle), [1, 2], ""]))
    tabs = launch().tabs
    assert (tabs.document().value, tabs.document().path) == (build(A1="hill"), battle)
    assert [name for name, dock in tabs.dock_area.docks.items() if dock.isHidden()] == ["problems"]
    assert tabs.dock_area.docks["undead"] in tabs.dock_area.tabifiedDockWidgets(
        tabs.dock_area.docks["battle"]
    )
    assert (tabs.toolbox.favourites[8].piece, "sight" in tabs.toolbox.overlays) == ("marsh", True)
