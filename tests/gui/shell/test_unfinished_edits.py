"""Nothing that is half entered is lost by saving, closing or looking elsewhere."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from deadfront.formats import files
from deadfront.formats.campaign import load_battle, load_campaign, save_campaign
from deadfront.pieces.values import Side
from deadfront.scenario.campaign import BattleResult, Campaign
from deadfront.scenario.model import SuddenDeath
from filling import field, press
from support import at, build


@pytest.fixture
def path(tmp_path):
    scenario = build(options={"smoke": "thin"}, sudden_death=(SuddenDeath(Side.ALLIES, 1, (at("A1"),)),))
    files.save(scenario, tmp_path / "smoke.z44")
    return tmp_path / "smoke.z44"


@pytest.fixture
def window(launch, path):
    window = launch(path)
    window.tabs.dock_area.docks["battle"].reveal()
    return window


@pytest.fixture
def panel(window):
    return window.tabs.dock_area.docks["battle"].panel


def type_over(widget, text):
    widget.setFocus()
    QTest.keyClick(widget, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClicks(widget, text)


def type_in_the_tree(panel, text):
    press(panel, "Theatre options (1)")
    tree = field(panel, "Options for other programs: Add an entry").parent().tree
    tree.setFocus()
    tree.setCurrentItem(tree.topLevelItem(0), 1)
    QTest.keyClick(tree, Qt.Key.Key_F2)
    type_over(QApplication.focusWidget(), text)


@pytest.mark.parametrize("command", ["save", "close", "quit"])
def test_a_cell_of_a_tree_is_saved(window, panel, path, user, command):
    type_in_the_tree(panel, "thick")
    user.answers = ["Save"]
    window.commands[command].trigger()
    assert files.load(path).options == {"smoke": "thick"}


@pytest.mark.parametrize("way", ["other panel", "closed panel", "other tab"])
def test_a_cell_of_a_tree_is_kept_when_it_goes_out_of_sight(window, panel, way, qtbot):
    document, docks = window.tabs.document(), window.tabs.dock_area.docks
    type_in_the_tree(panel, "thick")
    ways = {"other panel": docks["briefing"].raise_, "closed panel": docks["battle"].close}
    ways.get(way, window.commands["next-tab"].trigger)()
    qtbot.waitUntil(lambda: panel.document is None)
    assert (document.value.options, document.undo_stack.count()) == ({"smoke": "thick"}, 1)


@pytest.mark.parametrize(
    ("name", "text", "read"),
    [
        ("Allies: Medals to win", "11", lambda scenario: scenario.allies.medals),
        ("Allies: Country", "XY", lambda scenario: scenario.allies.country),
        ("First day", "1944-06-06", lambda scenario: scenario.start),
        ("Based on", "A rumour", lambda scenario: scenario.based_on),
    ],
)
def test_other_fields_are_saved_as_they_stand(window, panel, path, name, text, read):
    type_over(field(panel, name), text)
    window.commands["save"].trigger()
    assert str(read(files.load(path))) == text


def test_the_undo_button_takes_back_half_a_date_before_any_earlier_edit(window, panel):
    document = window.tabs.document()
    type_over(field(panel, "Based on"), "A")
    type_over(field(panel, "First day"), "1944-0")
    window.commands.refresh()
    window.commands["undo"].trigger()
    assert (field(panel, "First day").text(), document.value.based_on) == ("31 October 1944", "A")
    window.commands["undo"].trigger()
    assert not document.value.based_on


def test_hexes_being_picked_are_saved(window, panel, path):
    press(panel, "Hexes: Pick on the map")
    view = window.tabs.view()
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=view.position_of(at("G5")).toPoint())
    window.commands["save"].trigger()
    assert set(files.load(path).sudden_death[0].hexes) == {at("A1"), at("G5")}


def test_a_campaigns_fields_are_saved_as_they_stand(launch, battle, tmp_path, user):
    path = tmp_path / "war.c44"
    save_campaign(
        Campaign("War", battles=(load_battle(battle),), results=(BattleResult(Side.ALLIES, 4, 2),)), path
    )
    window = launch().opener.campaigns.open(path)
    type_over(field(window.view.texts, "Title"), "Peace")
    type_over(field(window.view.texts, "Introduction"), "At last")
    type_over(field(window.view.details, "Axis medals"), "3")
    user.answers = ["Save"]
    window.close()
    saved = load_campaign(path)
    assert (saved.title, saved.introduction, saved.results[0].axis) == ("Peace", "At last", 3)
