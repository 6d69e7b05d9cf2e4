from copy import deepcopy

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from deadfront.formats.files import decode, encode
from deadfront.scenario import edits
from deadfront.scenario.cells import Tile
from deadfront.scenario.model import Text
from filling import field, press, says
from support import at, build, everything

AIRDROP = {"side": "ALLIES", "range": 3, "nbr_units": [3, 2], "by_night": False, "note": None}
OPTIONS = "Options for other programs"


class Entries:
    """One tree of a form. An entry is found by the names that lead to it."""

    def __init__(self, form, name):
        self.tree = field(form, f"{name}: Add an entry").parent().tree

    def item(self, path):
        item = self.tree.invisibleRootItem()
        for name in path.split("/"):
            (item,) = [item.child(n) for n in range(item.childCount()) if item.child(n).text(0) == name]
        return item

    def key(self, path, column, key):
        self.tree.setFocus()
        self.tree.setCurrentItem(self.item(path), column)
        QTest.keyClick(self.tree, key)

    def type(self, text):
        (line,) = [each for each in self.tree.findChildren(QLineEdit) if each.isVisible()]
        line.setText(text)
        QTest.keyClick(line, Qt.Key.Key_Return)
        QTest.qWait(1)

    def retype(self, path, text, column=1):
        self.key(path, column, Qt.Key.Key_Return)
        self.type(text)

    def add(self, kind, inside=None):
        menu = self.tree.parent().menu
        if inside:
            self.tree.setCurrentItem(self.item(inside))
        menu.aboutToShow.emit()
        own = menu.actions()  # held, or PySide 6.9 would drop the submenu with its action
        actions = own[0].menu().actions() if inside else own
        next(action for action in actions if action.text() == kind).trigger()


@pytest.fixture
def airdrop(battle):
    panel, document = battle(build(options={"airdrop": deepcopy(AIRDROP), "gung_ho": True}))
    press(panel, "Theatre options (2)")
    return panel, document, Entries(panel, OPTIONS)


def reopens(scenario):
    return all(decode(encode(scenario, kind)) == scenario for kind in ("z44", "m44"))


def hills(**extras):
    scenario = build()
    for name, extra in extras.items():
        scenario = edits.update_cell(scenario, at(name), terrain=Tile("hill", extra=extra))
    return scenario


def test_each_change_to_an_option_is_one_undo_step(airdrop):
    _, document, entries = airdrop
    assert entries.tree.topLevelItemCount() == 1
    entries.retype("airdrop/side", "7")
    entries.retype("airdrop/nbr_units/2.", "-1.5")
    entries.retype("airdrop/note", "4")
    entries.key("airdrop/by_night", 1, Qt.Key.Key_Space)
    entries.retype("airdrop/range", "reach", column=0)
    entries.key("airdrop/nbr_units/1.", 0, Qt.Key.Key_Delete)
    changed = {"side": "7", "reach": 3, "nbr_units": [-1.5], "by_night": True, "note": 4}
    assert list(document.scenario.options["airdrop"].items()) == list(changed.items())
    assert reopens(document.scenario) and document.undo_stack.count() == 6
    document.undo_stack.setIndex(0)
    assert document.scenario.options == {"airdrop": AIRDROP, "gung_ho": True}


def test_typing_on_a_value_replaces_it(airdrop):
    _, document, entries = airdrop
    entries.key("airdrop/range", 1, Qt.Key.Key_5)
    QTest.keyClick(entries.tree.focusWidget(), Qt.Key.Key_Return)
    QTest.qWait(1)
    assert document.scenario.options["airdrop"]["range"] == 5


def test_entries_are_added_at_any_depth(airdrop):
    _, document, entries = airdrop
    entries.add("Number", inside="airdrop/nbr_units/1.")
    entries.type("5")
    entries.add("Group")
    entries.type("smoke_screen")
    entries.add("Yes or no", inside="smoke_screen")
    entries.type("thick")
    assert document.scenario.options["airdrop"]["nbr_units"] == [3, 2, 5]
    assert document.scenario.options["smoke_screen"] == {"thick": True}
    assert reopens(document.scenario)


@pytest.mark.parametrize(
    ("path", "column", "text", "error_message"),
    [
        ("airdrop/range", 1, "far", "takes a number"),
        ("airdrop/range", 0, " ", "needs a name"),
        ("airdrop/range", 0, "side", "already an entry"),
        ("airdrop", 0, "gung_ho", "already an entry"),
        ("airdrop", 0, "blitz_rules", "could not keep"),
    ],
)
def test_a_change_that_cannot_be_kept_is_explained(airdrop, path, column, text, error_message):
    panel, document, entries = airdrop
    entries.retype(path, text, column)
    assert says(panel, error_message)
    assert (document.undo_stack.count(), entries.item("airdrop/range").text(1)) == (0, "3")


def test_a_known_option_with_an_odd_value_is_in_the_tree(battle):
    panel, document = battle(
        build(options={"deck_name": "WINTER", "hill317": True, "mine_deck_name": "pacific"})
    )
    press(panel, "Theatre options (3)")
    entries = Entries(panel, OPTIONS)
    entries.retype("deck_name", "DESERT")
    assert (document.scenario.options["deck_name"], entries.tree.topLevelItemCount()) == ("DESERT", 2)


@pytest.mark.parametrize("name", ["name", "orientation", "behavior", "Original_owner"])
def test_a_piece_refuses_a_name_that_m44_files_have_a_use_for(inspector, name):
    panel, document = inspector(hills(G5={"heat": 2}), "G5")
    press(panel, "For other programs (1)")
    Entries(panel, "Terrain").retype("heat", name, column=0)
    assert says(panel, "could not keep") and not document.unsaved


def test_several_hexes_change_together_and_keep_their_other_differences(inspector):
    before = hills(G5={"p": {"heat": 1, "depth": 1}}, H5={"p": {"heat": 2, "depth": 2}}, I5={})
    panel, document = inspector(before, "G5 H5 I5")
    press(panel, "For other programs (1)")
    entries = Entries(panel, "Terrain")
    assert entries.item("p/heat").text(1) == "Mixed"
    entries.retype("p/heat", "9")
    assert document.scenario == hills(
        G5={"p": {"heat": 9, "depth": 1}}, H5={"p": {"heat": 9, "depth": 2}}, I5={}
    )


def test_what_is_half_typed_never_lands_on_another_hex(inspector):
    panel, document = inspector(hills(G5={"heat": 1}, H5={"heat": 1}), "G5")
    press(panel, "For other programs (1)")
    entries = Entries(panel, "Terrain")
    entries.key("heat", 1, Qt.Key.Key_F2)
    entries.tree.findChild(QLineEdit).setText("5")
    document.select([at("H5")])
    panel.refresh()
    entries.tree.setFocus()
    assert not document.unsaved


def test_delete_in_a_tree_is_not_the_windows(airdrop):
    panel, document, entries = airdrop
    action, taken = QAction(panel, shortcut="Del"), []
    action.triggered.connect(taken.append)
    panel.addAction(action)
    entries.key("airdrop", 0, Qt.Key.Key_Delete)
    assert (document.scenario.options, taken) == ({"gung_ho": True}, [])


def test_every_part_of_a_hex_can_be_given_an_entry(inspector):
    panel, document = inspector(everything())
    document.select([place := document.scenario.board.find("A1")])
    panel.refresh()
    press(panel, "For other programs")
    for editor in list(panel.editors.values()):
        if hasattr(editor, "tree"):
            Entries(panel, f"{editor.row.label}").add("Number")
    cell = document.scenario.at(place)
    parts = (cell, *cell.tiles, cell.unit, *cell.markers, cell.markers[0].objective, *cell.labels)
    assert all(part.extra == {"new": 0} for part in parts)
    assert reopens(document.scenario)


def test_the_scenario_and_its_texts_keep_entries_too(battle, briefing):
    panel, document = battle()
    press(panel, "For other programs")
    Entries(panel, "Scenario").retype("meta_data/status", "PUBLIC")
    assert document.scenario.extra["meta_data"] == {"status": "PUBLIC", "software": "Deadfront"}
    assert reopens(document.scenario)
    panel, document = briefing(build(texts={"en": Text("Night", extra={"ownerID": "1"})}))
    press(panel, "For other programs (1)")
    Entries(panel, "These texts").retype("ownerID", "2")
    assert document.scenario.texts == {"en": Text("Night", extra={"ownerID": "2"})}
