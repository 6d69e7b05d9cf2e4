import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from deadfront.formats.files import load
from deadfront.gui.documents.document import Document
from deadfront.gui.problems.panel import ProblemsPanel, summarise
from deadfront.scenario.edits import waive
from support import FAULTS, at, build

STRAYED = build(G7="german-infantry controller", G6="zombie", G3="zombie", A1="us-infantry")


@pytest.fixture
def document():
    return Document(STRAYED)


@pytest.fixture
def shown():
    return []


@pytest.fixture
def panel(qtbot, document, shown):
    panel = ProblemsPanel()
    document.highlight_requested.connect(shown.append)
    qtbot.addWidget(panel)
    panel.set_document(document)
    panel.show()
    qtbot.waitUntil(panel.fix_button.isEnabled)
    return panel


def test_a_click_shows_the_hexes_and_one_more_fixes(panel, document, shown, qtbot):
    row = panel.list.visualItemRect(panel.list.item(0))
    qtbot.mouseClick(panel.list.viewport(), Qt.MouseButton.LeftButton, pos=row.center())
    assert at("G3") in shown[-1]
    message = panel.list.item(0).text()
    panel.fix_button.click()
    assert not any(finding.fails() for finding in document.findings)
    assert document.undo_stack.count() == 1
    qtbot.waitUntil(lambda: panel.list.item(0).text() != message)


def test_a_fix_is_withdrawn_as_soon_as_the_board_changes(panel, document):
    document.preview(build())
    assert not panel.fix_button.isEnabled()


def test_the_fix_is_offered_after_a_drag_that_paused_before_the_drop(panel, document, qtbot):
    dragged = build(G7="german-infantry controller", G6="zombie", H3="zombie", A1="us-infantry")
    document.preview(dragged)
    qtbot.waitUntil(lambda: "H3" in panel.list.item(0).text())
    qtbot.wait(250)
    document.apply("Move", dragged)
    qtbot.waitUntil(panel.fix_button.isEnabled)


def test_a_rule_is_waived_with_a_reason_and_enforced_again(panel, document, user, qtbot):
    user.steps = [lambda dialog: (dialog.findChild(QLineEdit).setText("<b>Long</b> wires"), dialog.accept())]
    panel.waive_button.click()
    assert document.value.waivers == {"controller-zombies": "<b>Long</b> wires"}
    qtbot.waitUntil(lambda: panel.waive_button.text() == "Enforce")
    assert panel.list.currentItem().text().startswith("Waived (<b>Long</b> wires)")
    qtbot.waitUntil(lambda: panel.fix_button.text() == "Waived")
    assert not panel.fix_button.isEnabled()
    panel.waive_button.click()
    assert document.value == STRAYED


def test_the_explanation_is_at_hand(panel, document, user):
    panel.why_button.click()
    assert document.findings[0].rule.explanation in user.read[0]


def test_the_tally_leaves_out_what_is_waived(document):
    assert summarise(document.findings[:1]) == ("error", "1 error")
    waived = Document(waive(STRAYED, "controller-zombies", "Long wires"))
    assert summarise(waived.findings[:1]) == ("good", "No problems")


def test_a_graver_problem_takes_the_place_of_the_one_chosen(panel, document, qtbot):
    document.apply("Mend", build(G7="german-infantry controller", f6="zombie", g6="zombie"))
    qtbot.waitUntil(lambda: "no living units" in panel.list.currentItem().text())
    document.apply("Stray", build(G7="german-infantry controller", G6="zombie", G3="zombie"))
    qtbot.waitUntil(lambda: "too far" in panel.list.currentItem().text())


def test_at_the_side_of_the_window_the_list_keeps_the_width(panel, qtbot):
    panel.resize(320, 400)
    qtbot.waitUntil(lambda: panel.list.width() > 280)
    panel.resize(800, 400)
    qtbot.waitUntil(lambda: panel.list.height() > 380)


@pytest.mark.parametrize(("button", "medals"), [("fix_button", 3), ("other_fix_button", 5)])
def test_a_text_that_disagrees_is_mended_either_way(panel, qtbot, button, medals):
    document = Document(load(FAULTS / "windfall-axis3.z44"))
    panel.set_document(document)
    qtbot.waitUntil(panel.other_fix_button.isEnabled)
    getattr(panel, button).click()
    assert document.scenario.axis.medals == medals
    assert f"the Axis with {medals}." in document.scenario.text().victory
    assert document.findings == []
