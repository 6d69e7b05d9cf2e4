from PySide6.QtCore import QPointF, Qt

from deadfront.gui.canvas.label_editor import LabelEditor
from deadfront.scenario.cells import Label
from joins import connected
from support import at, build

SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


def test_a_fast_stroke_misses_no_hex_and_is_one_step(edit):
    hand = edit(build())
    hand.set_stamp("forest")
    hand.drag("E5", "H5")
    assert hand.scenario == build(E5="forest", F5="forest", G5="forest", H5="forest")
    assert hand.steps == 1


def test_escape_or_the_right_button_cancels_a_drag_with_no_step(edit):
    hand = edit(build())
    hand.set_stamp("forest")
    for cancel in (lambda: hand.type("Escape"), lambda: hand.click("F5", button=Qt.MouseButton.RightButton)):
        hand.press("E5")
        hand.move("F5")
        assert len(hand.scenario.cells) == 2
        cancel()
        hand.release("G5")
        assert (hand.scenario, hand.steps, hand.toolbox.tool.id) == (build(), 0, "brush")


def test_an_undo_in_the_middle_of_a_drag_ends_it(edit):
    hand = edit(build())
    hand.set_stamp("forest")
    hand.click("A9")
    hand.press("E5")
    hand.document.undo_stack.undo()
    hand.release("G5")
    assert (hand.scenario, hand.steps) == (build(), 0)


def test_a_stroke_over_the_edge_stays_on_the_board(edit):
    hand = edit(build())
    hand.set_stamp("forest")
    hand.drag("A5", QPointF(-200, hand.position("A5").y()))
    assert hand.scenario == build(A5="forest")


def test_dropping_a_unit_on_another_never_stacks_them(edit):
    hand = edit(build(E5="forest us-infantry", F5="us-armor", G5="german-infantry"))
    hand.drag("E5", "F5", "G5")
    assert hand.scenario == build(E5="forest german-infantry", F5="us-armor", G5="us-infantry")
    assert (hand.selected, hand.steps) == ({"G5"}, 1)


def test_a_unit_dragged_back_to_its_hex_makes_no_step(edit):
    hand = edit(build(E5="us-infantry"))
    hand.drag("E5", "G5", "E5")
    assert hand.steps == 0


def test_a_unit_can_be_dragged_with_the_brush_that_placed_it(edit):
    hand = edit(build())
    hand.set_stamp("german-infantry", "zombie")
    hand.click("E5")
    hand.drag("E5", "H5")
    assert hand.scenario == build(H5="zombie")


def test_a_role_goes_to_one_unit(edit):
    hand = edit(build(E5="german-infantry"))
    hand.set_stamp(role="controller")
    hand.click("E5")
    assert hand.scenario == build(E5="german-infantry controller")


def test_a_box_selects_and_the_group_keeps_its_shape_a_row_up(edit):
    hand = edit(build(F5="forest us-infantry", G5="hill", f4="town"))
    hand.drag("E5", "g4")
    assert hand.selected == {"E5", "F5", "G5", "e4", "f4", "g4"}
    hand.drag("F5", "f6")
    assert hand.scenario == build(f6="forest us-infantry", g6="hill", G5="town")


def test_a_group_waits_at_the_edge(edit):
    hand = edit(build(J5="forest", K5="hill"))
    hand.document.select(hand.scenario.cells)
    hand.drag("J5", "M5")
    assert hand.scenario == build(L5="forest", M5="hill")


def test_a_group_can_move_its_units_alone(edit):
    hand = edit(build(E5="forest us-infantry", F5="us-armor"))
    hand.toolbox.set_layer("Units")
    hand.run("select-all")
    hand.drag("E5", "G5")
    assert hand.scenario == build(E5="forest", G5="us-infantry", H5="us-armor")


def test_shift_adds_to_a_selection_and_control_takes_away(edit):
    hand = edit(build())
    hand.click("A9")
    hand.drag("E5", "G5", keys=SHIFT)
    hand.click("F5", keys=CONTROL)
    assert hand.selected == {"A9", "E5", "G5"}
    hand.type("Escape")
    assert hand.selected == set()


def test_a_lasso_takes_what_it_rings_and_then_moves_it(edit):
    hand = edit(build(G5="town"))
    hand.run("tool-lasso")
    x, y = hand.position("G5").toTuple()
    hand.drag(*(QPointF(x + dx, y + dy) for dx, dy in [(-30, -12), (60, -12), (60, 12), (-30, 12)]))
    assert hand.selected == {"G5", "H5"}
    hand.drag("H5", "I5")
    assert hand.scenario == build(H5="town")


def test_a_fill_covers_like_ground_or_the_selection(edit):
    hand = edit(build(E5="forest", F5="forest", H5="forest"))
    hand.run("tool-fill")
    hand.set_stamp("hill")
    hand.click("E5")
    assert hand.scenario == build(E5="hill", F5="hill", H5="forest")
    hand.document.select([at("G5"), at("H5")])
    hand.click("G5")
    assert hand.scenario == build(E5="hill", F5="hill", G5="hill", H5="hill")


def test_the_eraser_keeps_to_the_layer_it_began_with_or_was_given(edit):
    hand = edit(build(E5="forest us-infantry", F5="forest", G5="hill us-armor", H5="hill us-armor"))
    hand.run("tool-eraser")
    hand.drag("D5", "G5")
    assert hand.scenario == build(E5="forest", F5="forest", G5="hill", H5="hill us-armor")
    hand.toolbox.set_layer("Terrain")
    hand.drag("H5", "F5")
    assert hand.scenario == build(E5="forest", H5="us-armor")


def test_shift_makes_the_brush_erase_its_own_layer(edit):
    hand = edit(build(E5="hill us-infantry"))
    hand.set_stamp("forest")
    hand.click("E5", keys=SHIFT)
    assert hand.scenario == build(E5="us-infantry")


def test_the_eyedropper_fills_the_brush(edit):
    hand = edit(build(E5="river-bend:4"))
    hand.run("tool-eyedropper")
    hand.click("E5")
    hand.click("A9")
    assert hand.scenario == build(E5="river-bend:4", A9="river-bend:4")


def test_a_road_dragged_over_a_river_is_bridged(edit):
    hand = edit(build())
    hand.run("tool-river")
    hand.drag("A5", "M5")
    hand.run("tool-road")
    hand.drag("G9", "G1")
    assert connected(hand.scenario, "water", "A5", "M5")
    assert connected(hand.scenario, "road", "G9", "G1")
    assert hand.steps == 2


def test_dragging_a_tile_of_a_network_draws_a_path_and_dragging_back_shortens_it(edit):
    hand = edit(build())
    hand.set_stamp("wadi")
    hand.drag("E5", "G5", "H7", "g6")
    assert connected(hand.scenario, "wadi", "E5", "g6")
    assert at("H7") not in hand.scenario.cells


def test_a_label_is_typed_in_place(edit, qtbot):
    hand = edit(build())
    hand.run("tool-label")
    hand.click("G5")
    editor = hand.view.findChild(LabelEditor)
    qtbot.keyClicks(editor, "<b>Hill")
    qtbot.keyClick(editor, Qt.Key.Key_Return, SHIFT)
    qtbot.keyClicks(editor, "400")
    hand.type("Return")
    assert hand.scenario.at(at("G5")).labels == (Label(("<b>Hill", "400")),)
    hand.click("G5")
    hand.type("X", "Escape")
    assert hand.steps == 1


def test_the_keyboard_alone_paints_draws_and_moves(edit):
    hand = edit(build())
    hand.run("favourite-4")
    hand.type("Left", "Return", "Space", "Up", "Up", "Space")
    assert hand.scenario == build(G7="us-infantry")
    hand.run("tool-river")
    hand.type("End", "Space", "Left", "Left", "Return")
    assert connected(hand.scenario, "water", "f6", "d6")
    assert hand.steps == 3


def test_hexes_are_picked_for_a_panel_without_touching_the_selection(edit):
    hand, picked = edit(build()), []
    hand.click("A9")
    hand.view.pick_hexes([at("E5"), at("A1")], picked.append)
    hand.click("A1")
    hand.drag("F5", "G5")
    hand.view.toast.done.click()
    assert picked == [[at("E5"), at("F5"), at("G5")]]
    hand.view.pick_hexes([], picked.append)
    hand.click("A1")
    hand.type("Escape")
    assert (len(picked), hand.selected, hand.view.toast.isVisible()) == (1, {"A9"}, False)


def test_a_read_only_board_takes_no_edit(edit):
    hand = edit(build(E5="us-infantry"))
    hand.view.read_only = True
    hand.drag("E5", "G5")
    hand.type("Return")
    assert (hand.steps, hand.selected) == (0, set())


def test_a_label_half_typed_is_kept_when_the_window_saves(edit):
    hand = edit(build())
    hand.run("tool-label")
    hand.click("G5")
    hand.type("X")
    hand.view.cancel()
    assert hand.scenario.at(at("G5")).labels == (Label(("x",)),)
