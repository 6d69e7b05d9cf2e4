from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDrag
from PySide6.QtWidgets import QWidget

from deadfront.board.layout import Face
from deadfront.draw import previews
from deadfront.gui.canvas.toolbox import PIECE_TYPE, Toolbox
from deadfront.gui.documents.document import Document
from deadfront.gui.palette.panel import PalettePanel
from deadfront.scenario import edits
from deadfront.scenario.arrival_edits import Timing
from deadfront.scenario.palette_items import STAMPS, Group
from deadfront.scenario.placing import Stamp
from filling import choose
from support import build


@pytest.fixture
def toolbox():
    return Toolbox()


@pytest.fixture
def panel(qtbot, toolbox):
    panel = PalettePanel(toolbox)
    qtbot.addWidget(panel)
    panel.set_document(Document(build()))
    panel.resize(290, 600)
    return panel


def test_a_click_takes_up_a_piece_and_the_brush(qtbot, panel, toolbox):
    panel.show()
    index = panel.grid.model().index(panel.grid.stamps.index(Stamp("town")), 0)
    with qtbot.waitSignal(panel.finished):
        qtbot.mouseClick(
            panel.grid.viewport(), Qt.MouseButton.LeftButton, pos=panel.grid.visualRect(index).center()
        )
    assert (toolbox.stamp, toolbox.tool.id) == (Stamp("town"), "brush")


def test_a_search_looks_in_every_category_and_enter_takes_the_first(qtbot, panel, toolbox):
    qtbot.keyClicks(panel.search, "dog pack\r")
    assert toolbox.stamp == Stamp("soviet-infantry", "dogs")


def test_a_search_that_finds_nothing_says_so(qtbot, panel, toolbox):
    qtbot.keyClicks(panel.search, "volcano\r")
    assert (panel.nothing.isHidden(), toolbox.tool.id) == (False, "select")


def test_the_keyboard_walks_the_pictures(qtbot, panel, toolbox):
    with qtbot.waitActive(panel):
        panel.show()
    panel.focus_search()
    qtbot.keyClick(panel.search, Qt.Key.Key_Down)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Return):
        qtbot.keyClick(panel.grid, key)
    assert toolbox.stamp == Stamp("road")


def test_the_categories_hold_everything(panel):
    found = set()
    for category in panel.categories.buttons():
        category.click()
        found.update(panel.grid.stamps)
    assert found == {None, *STAMPS}


def test_the_filters_narrow_a_category(qtbot, panel):
    qtbot.keyClicks(panel.landscape, "Desert")
    assert Stamp("oasis") in panel.grid.stamps
    assert Stamp("forest") not in panel.grid.stamps
    qtbot.keyClicks(panel.box, "Medit")
    assert Stamp("oasis") not in panel.grid.stamps


def test_it_follows_the_board_s_face(panel, toolbox):
    document = Document(build())
    panel.set_document(document)
    document.apply("Snow", replace(build(), face=Face.WINTER))
    assert panel.grid.stamps[1] == toolbox.favourites[0] == Stamp("winter-forest")


def test_a_recent_button_takes_its_piece(panel, toolbox):
    panel.favourites[2].click()
    assert toolbox.stamp == toolbox.favourites[2]


def test_the_eraser_s_layer_is_chosen_here(qtbot, panel, toolbox):
    toolbox.set_tool("eraser")
    qtbot.keyClicks(panel.layer, "Units")
    assert toolbox.parts == ("unit",)
    toolbox.set_tool("select")
    assert toolbox.parts is None


def test_pictures_are_drawn_after_the_first_frame_and_only_those_in_view(qtbot, panel, monkeypatch):
    drawn, draw = [], previews.preview_image
    monkeypatch.setattr(previews, "preview_image", lambda *given: drawn.append(given) or draw(*given))
    bare = panel.grab().toImage()
    assert drawn == []
    panel.show()
    qtbot.waitUntil(lambda: len(drawn) > 20)
    assert panel.grab().toImage() != bare
    assert len(drawn) < 45


def test_it_fits_a_narrow_dock_and_all_that_takes_the_focus_has_a_name(panel):
    assert panel.minimumSizeHint().width() <= 270
    widgets = panel.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    assert all(
        widget.accessibleName() for widget in widgets if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    )


def test_dragging_a_picture_takes_up_its_piece_for_the_board(panel, toolbox, monkeypatch):
    dragged = []
    monkeypatch.setattr(QDrag, "exec", lambda drag, _: dragged.extend(drag.mimeData().formats()))
    panel.grid.setCurrentIndex(panel.grid.model().index(panel.grid.stamps.index(Stamp("town")), 0))
    panel.grid.startDrag(Qt.DropAction.CopyAction)
    assert (toolbox.stamp, dragged) == (Stamp("town"), [PIECE_TYPE])


def test_a_number_key_is_given_the_piece_in_hand(panel, toolbox):
    toolbox.set_stamp(Stamp("marsh"))
    (action,) = panel.favourites[1].actions()
    action.trigger()
    assert toolbox.favourites[1] == Stamp("marsh")
    assert panel.favourites[1].accessibleName() == f"{Stamp('marsh').name} (2)"


def test_a_round_is_offered_only_for_a_unit(panel, toolbox):
    panel.show()
    toolbox.set_stamp(Stamp("town"))
    assert not panel.round.isVisible()
    toolbox.set_stamp(Stamp("us-armor"))
    choose(panel, "When it comes", "Arrives in round 4")
    assert toolbox.timing == Timing(4)
    choose(panel, "When it comes", "Starts on the map")
    assert toolbox.timing is None


def test_pictures_and_tips_have_the_scenarios_numbers(qtbot, panel, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        previews, "paint_unit", lambda _, unit, *rest: drawn.append((unit.role, unit.strength))
    )
    panel.search.setText("zombie")
    panel.set_document(Document(edits.update_undead(build(), "zombie", figures=9)))
    panel.show()
    qtbot.waitUntil(lambda: ("zombie", 9) in drawn)
    item = panel.grid.item(panel.grid.stamps.index(Stamp("german-infantry", "zombie")))
    assert "Starts with 9 figures" in item.toolTip()


def test_a_long_name_is_given_the_lines_that_it_needs(french, panel):
    panel.show()
    stamps = [Stamp("town"), Stamp("pacific-runway-crossing")]
    panel.grid.fill({Group("Terrain", ""): stamps})
    short, long = (panel.grid.sizeHintForRow(row) for row in (1, 2))
    assert long > short
