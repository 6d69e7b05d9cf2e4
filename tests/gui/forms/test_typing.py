"""Nothing typed or pasted is lost or cut short, in any field."""

from datetime import date

import pytest
from PySide6.QtCore import QEvent, QLocale, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLineEdit, QPushButton, QToolTip

from deadfront.formats.campaign import load_battle, save_campaign
from deadfront.gui.shell.new_dialog import NewScenarioDialog
from deadfront.gui.widgets.inputs import DecimalSpinBox
from deadfront.scenario.campaign import Campaign
from deadfront.scenario.edits import place_piece
from deadfront.scenario.model import MAX_LINE
from filling import field, retype, says
from support import at

Key = QKeySequence.StandardKey
FOURTEEN_LINES = "\n".join(map(str, range(14)))


def press(*keys):
    for key in keys:
        QTest.keySequence(QApplication.focusWidget(), QKeySequence(key))
        QApplication.processEvents()


def write(text):
    QTest.keyClicks(QApplication.focusWidget(), text)
    QApplication.processEvents()


def paste(text):
    QApplication.clipboard().setText(text)
    press(Key.Paste)


def shown():
    widget = QApplication.focusWidget()
    line = widget if isinstance(widget, QLineEdit) else widget.findChild(QLineEdit)
    return line.text() if line else widget.toPlainText()


@pytest.fixture
def window(launch, battle):
    """Its last edit was to the map, and G5 is selected."""
    window = launch(battle)
    document = window.tabs.document()
    document.apply("Paint", place_piece(document.value, at("G5"), "hill"))
    document.select([at("G5")])
    return window


def enter(window, dock, name):
    window.tabs.dock_area.docks[dock].reveal()
    panel = window.tabs.dock_area.docks[dock].panel
    panel.refresh()
    field(panel, name).setFocus()
    return panel


@pytest.fixture
def walk(qtbot):
    """Presses a key for each text, which the field must then show."""

    def walk(key, *texts):
        for text in texts:
            press(key)
            qtbot.waitUntil(lambda text=text: shown() == text)

    return walk


@pytest.mark.parametrize(
    ("dock", "name"),
    [("briefing", "History"), ("briefing", "Subtitle"), ("inspector", "Label"), ("battle", "Last day")],
)
def test_undo_and_redo_go_by_typing_deleting_and_pasting(window, walk, dock, name):
    enter(window, dock, name)
    write("Dawn came")
    press("Backspace", "Backspace")
    paste("lled")
    press(Key.SelectAll, "Backspace")
    walk(Key.Undo, "Dawn called", "Dawn ca", "Dawn came", "")
    assert window.tabs.document().value.at(at("G5")).terrain
    walk(Key.Redo, "Dawn came", "Dawn ca", "Dawn called", "")
    walk(Key.Undo, "Dawn called", "Dawn ca", "Dawn came", "")
    press(Key.Undo)
    assert not window.tabs.document().value.at(at("G5")).terrain


def test_a_save_a_pause_and_typing_over_each_end_a_step(window, walk):
    enter(window, "briefing", "History")
    write("One")
    window.commands["save"].trigger()
    write(" two")
    late = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_S, Qt.KeyboardModifier.NoModifier, "s")
    late.setTimestamp(10**9)
    QApplication.sendEvent(QApplication.focusWidget(), late)
    QApplication.focusWidget().selectAll()
    write("Three")
    walk(Key.Undo, "One twos", "One two", "One")
    assert not window.tabs.document().unsaved
    walk(Key.Undo, "")


@pytest.mark.parametrize("name", ["Axis: Cards", "Axis: Country"])
def test_undo_brings_back_a_cleared_number_or_choice(window, walk, name):
    retype(enter(window, "battle", name), name, "12")
    press(Key.SelectAll, "Backspace")
    walk(Key.Undo, "12")


@pytest.mark.parametrize("name", ["Title", "Introduction"])
def test_undo_in_a_campaigns_text(launch, battle, walk, qtbot, user, name):
    save_campaign(Campaign(battles=(load_battle(battle),)), path := battle.with_suffix(".c44"))
    window = launch().opener.campaigns.open(path)
    qtbot.waitUntil(window.isActiveWindow)
    retype(window.view.texts, name, "Autumn")
    press(Key.SelectAll, "Backspace")
    walk(Key.Undo, "Autumn", "")


def test_too_many_lines_for_a_label_are_refused_with_a_word(window):
    panel = enter(window, "inspector", "Label")
    paste(FOURTEEN_LINES)
    assert (shown(), says(panel, "at most 10 lines")) == ("", True)
    view = window.tabs.view()
    view.session.label_requested.emit(at("A1"))
    write("Mill")
    for text in (FOURTEEN_LINES, "x" * MAX_LINE):
        paste(text)
        assert (shown(), "at most 10 lines" in view.toast.text.text()) == ("Mill", True)
    paste("\nrace")
    press("Return")
    assert view.document.value.at(at("A1")).labels[0].lines == ("Mill", "race")


def test_lines_pasted_into_a_title_become_one(window):
    enter(window, "briefing", "Title")
    press(Key.SelectAll)
    paste("Night\r\n\r\nof the\tdead\u2028men\n")
    assert shown() == window.tabs.document().value.title == "Night of the dead men"


def test_a_number_out_of_range_is_explained(window):
    retype(enter(window, "battle", "Axis: Cards"), "Axis: Cards", "100")
    assert QToolTip.text() == "This takes a number from 0 to 99."


@pytest.fixture
def new_dialog(qtbot):
    qtbot.addWidget(dialog := NewScenarioDialog(None))
    with qtbot.waitActive(dialog):
        dialog.show()
    return dialog


def test_a_new_title_is_one_line_and_never_cut_short(new_dialog):
    paste("Two\nlines")
    paste("x" * MAX_LINE)
    assert new_dialog.scenario().title == "Two lines"
    assert f"the most is {MAX_LINE}" in QToolTip.text()


def test_a_new_scenario_takes_a_date_as_typed_and_waits_for_a_whole_one(new_dialog):
    buttons = new_dialog.findChild(QDialogButtonBox).findChildren(QPushButton)
    (create,) = (button for button in buttons if button.text() == "Create")
    retype(new_dialog, "Date", "6 juin")
    assert not create.isEnabled()
    write(" 1944")
    assert (create.isEnabled(), new_dialog.scenario().start) == (True, date(1944, 6, 6))


@pytest.mark.parametrize("locale", ["en_US", "de_DE", "fr_FR", "de_CH", "ar_EG"])
@pytest.mark.parametrize("text", ["19.5", "19,5"])
def test_either_decimal_mark_is_read_in_any_locale(qtbot, locale, text):
    qtbot.addWidget(box := DecimalSpinBox(10, 200, " mm"))
    box.setLocale(QLocale(locale))
    box.selectAll()
    QTest.keyClicks(box, text)
    box.interpretText()
    assert box.value() == 19.5
