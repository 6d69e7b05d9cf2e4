import subprocess
import sys
from random import Random

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QHelpEvent,
    QNativeGestureEvent,
    QPointingDevice,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip

from deadfront.board import plane
from deadfront.board.layout import OVERLORD, STANDARD
from deadfront.gui.canvas import board_cache
from deadfront.gui.canvas.marks import (
    ALARM,
    GLOW,
    SHADOW,
    WHITE,
    Connector,
    DiceCount,
    Disc,
    HexFill,
    SectionFill,
)
from deadfront.gui.canvas.toolbox import PIECE_TYPE
from deadfront.rules import guides, hunt
from deadfront.scenario.edits import set_label
from support import ROOT, at, build


def scroll(hand, spot, angle, pixels=None):
    position = hand.position(spot)
    phase = Qt.ScrollPhase.ScrollUpdate if pixels else Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(position, position, pixels or QPoint(), angle, hand.buttons, hand.keys, phase, False)
    QApplication.sendEvent(hand.view, event)


def on_screen(hand):
    """What the window shows once it has settled, without asking it to repaint."""
    hand.qtbot.wait(1)
    hand.qtbot.waitUntil(lambda: not hand.view._refiner.isActive())
    return hand.view.screen().grabWindow(hand.view.winId()).toImage()


def differing_pixels(first, second):
    rows = [image.constBits().cast("I") for image in (first, second)]
    return sum(
        a != b and any(abs((a >> shift & 255) - (b >> shift & 255)) > 24 for shift in (0, 8, 16))
        for a, b in zip(*rows, strict=True)
    )


@pytest.mark.parametrize("notches", [0, 1, 4, 20])
def test_a_click_just_inside_any_corner_picks_that_hex_at_every_zoom(edit, notches):
    hand = edit(build(OVERLORD))
    for name in ("A9", "m4", "Z1"):
        hand.view.zoom_to_fit()
        scroll(hand, name, QPoint(0, 120 * notches))
        middle = hand.position(name)
        for corner in plane.corners(at(name, OVERLORD)):
            outward = hand.view.camera.transform.map(QPointF(*corner)) - middle
            hand.run("select-none")
            hand.click(middle + outward * (1 - 0.5 / abs(complex(*outward.toTuple()))))
            assert hand.selected == {name}


def test_the_wheel_and_a_pinch_zoom_at_the_cursor(edit):
    hand = edit(build())
    spot, scale = hand.position("C7"), hand.view.camera.scale
    scroll(hand, spot, QPoint(0, 120))
    zoom, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    QApplication.sendEvent(hand.view, QNativeGestureEvent(zoom, device, 2, spot, spot, spot, 0.6, QPointF()))
    assert hand.view.camera.scale == pytest.approx(2 * scale)
    assert (hand.position("C7") - spot).manhattanLength() < 2


def test_two_fingers_or_another_button_pan_but_never_lose_the_board(edit):
    hand = edit(build())
    hand.run("zoom-in", "zoom-in")
    start, scale = hand.position("G5"), hand.view.camera.scale
    scroll(hand, start, QPoint(0, 120), QPoint(7, 30))
    hand.drag(start, start + QPointF(20, 0), button=Qt.MouseButton.RightButton)
    assert (hand.position("G5") - start, hand.view.camera.scale) == (QPointF(27, 30), scale)
    assert QApplication.activePopupWidget() is None
    scroll(hand, start, QPoint(), QPoint(9000, 9000))
    assert not hand.view.camera.visible.isEmpty()


def test_a_right_drag_is_no_click_even_with_nowhere_to_pan(edit):
    hand = edit(build())
    hand.drag(hand.position("C5"), hand.position("G5"), button=Qt.MouseButton.RightButton)
    assert QApplication.activePopupWidget() is None


def test_a_heat_map_lies_under_the_marks_that_came_before_it(edit):
    view, dice, disc = edit(build()).view, DiceCount(at("G5"), 2, ALARM), Disc(at("G5"), 0.4, ALARM, WHITE)
    view.show_marks([dice])
    view.show_marks([disc], "heat")
    assert list(view.marks) == [disc, dice]


def test_hexes_out_of_sight_are_brought_into_view(edit):
    hand = edit(build())
    scroll(hand, "A9", QPoint(0, 120 * 5))
    hand.view.highlight_hexes([at("M1")])
    assert hand.view.rect().contains(hand.position("M1").toPoint())
    assert hand.marked(HexFill, ALARM) == {at("M1")}


def test_repainting_in_parts_gives_the_picture_of_repainting_all(edit):
    hand = edit(
        set_label(build(E5="german-infantry controller", F5="zombie"), at("H5"), "A long name indeed")
    )
    hand.run("zoom-in")
    on_screen(hand)
    hand.drag("F5", "f6", "G7")
    hand.set_stamp("forest")
    hand.drag("G5", "I5", "I3")
    hand.run("tool-select", "select-none")
    QApplication.sendEvent(hand.view, QEvent(QEvent.Type.Leave))
    edited = on_screen(hand)
    fresh = edit(hand.scenario)
    fresh.run("zoom-in")
    assert differing_pixels(edited, on_screen(fresh)) == 0


def test_after_random_moves_the_overlays_look_as_they_do_afresh(edit):
    units = {"C3": "stray", "K7": "dogs", "L7": "soviet-infantry handler", "E5": "german-armor"}
    hand, chance = edit(build(**units, G1="us-artillery", H9="us-infantry", F5="forest")), Random(1)
    hand.run("sight", "reach")
    board = hand.scenario.board
    for _ in range(20):
        hand.drag(*board.names([chance.choice([*hand.scenario.units]), *chance.sample(board.hexes, 2)]))
        on_screen(hand)
    QApplication.sendEvent(hand.view, QEvent(QEvent.Type.Leave))
    edited = on_screen(hand)
    hunt.OUTLOOKS.of(build(OVERLORD), [])
    fresh = edit(hand.scenario)
    fresh.document.select(hand.document.selection)
    assert fresh.view.marks == hand.view.marks
    assert differing_pixels(edited, on_screen(fresh)) == 0


def test_a_dab_repaints_only_around_its_hex(edit, monkeypatch):
    hand, painted = edit(build(OVERLORD)), []
    hand.set_stamp("forest")
    on_screen(hand)
    monkeypatch.setattr(board_cache, "paint_board", lambda *given: painted.append(given[-1]))
    hand.click("G5")
    on_screen(hand)
    assert 1 < sum(rect.width() * rect.height() for rect in painted) < 3


@pytest.mark.parametrize("tool", ["brush", "fill", "eraser", "river", "road", "railway"])
def test_a_tool_previews_under_the_cursor_without_editing(edit, tool):
    hand = edit(build(G5="german-armor"))
    hand.set_stamp("us-infantry")
    hand.run("tool-select")
    hand.move("G5")
    outlined = on_screen(hand)
    hand.run(f"tool-{tool}")
    assert differing_pixels(outlined, on_screen(hand)) > 30
    assert hand.scenario == build(G5="german-armor")


def test_legal_hexes_glow_while_an_undead_is_held_or_dragged(edit):
    scenario = build(E5="german-infantry controller", F5="zombie")
    hand = edit(scenario)
    hand.set_stamp("german-infantry", "zombie")
    assert hand.marked(HexFill, GLOW) == guides.legal_hexes(scenario, "zombie") != set()
    hand.run("tool-select")
    assert hand.marked(HexFill, GLOW) == set()
    hand.press("F5")
    hand.move("K5")
    assert hand.marked(HexFill, GLOW) == guides.legal_hexes(scenario, "zombie", at("F5"))
    hand.release("K5")
    assert hand.marked(HexFill, GLOW) == set()


@pytest.mark.parametrize(
    ("piece", "role", "leader", "advice", "undead"),
    [
        ("german-infantry", "zombie", "controller", "Place a controller first", ["F5", "D5"]),
        ("soviet-infantry", "dogs", "handler", "Place a dog handler first", ["F5"]),
    ],
)
def test_undead_in_hand_say_why_nothing_glows(edit, piece, role, leader, advice, undead):
    hand = edit(build())
    toast = hand.view.toast
    hand.set_stamp(piece, role)
    assert toast.isVisible() and toast.text.text().startswith(advice)
    hand.set_stamp(None, leader)
    assert not toast.isVisible()
    hand.click("E5")
    hand.set_stamp(piece, role)
    assert hand.marked(HexFill, GLOW) and not toast.isVisible()
    for name in undead:
        hand.click(name)
    assert toast.isVisible() and toast.text.text().startswith("Every")
    hand.document.undo_stack.undo()
    assert not toast.isVisible()


def test_strays_glow_clear_of_their_own_enemy(edit):
    hand = edit(build(C5="german-infantry", J5="us-infantry"))
    hand.set_stamp("soviet-infantry", "stray")
    assert hand.marked(HexFill, GLOW) & {at("D5"), at("I5")} == {at("I5")}


def test_lines_show_control_and_defended_sectors_are_shaded(edit):
    hand = edit(build(E5="german-infantry controller", F5="zombie", A9="sandbags japanese-infantry gas"))
    assert set(hand.view.marks) >= {Connector(at("E5"), at("F5"), GLOW)}
    assert [(mark.left, mark.right) for mark in hand.view.marks if isinstance(mark, SectionFill)] == [(0, 4)]
    hand.run("links")
    assert not hand.view.marks


def test_sight_and_dice_are_shown_from_the_chosen_unit(edit):
    hand = edit(build(E5="us-infantry", F5="forest german-infantry"))
    hand.run("sight")
    hand.click("E5")
    assert {
        DiceCount(at("F5"), 2, ALARM),
        DiceCount(at("D5"), 3, WHITE),
        DiceCount(at("B5"), 1, WHITE),
    } <= set(hand.view.marks)
    assert at("G5") in hand.marked(HexFill, SHADOW) - hand.marked(DiceCount, WHITE)


def test_each_undead_shows_its_reach_and_first_prey(edit):
    hand = edit(build(E5="stray", J5="us-infantry"))
    hand.run("reach")
    assert Connector(at("E5"), at("J5"), ALARM, arrow=True) in hand.view.marks
    washed = {place for mark in hand.view.marks if isinstance(mark, HexFill) for place in mark.places}
    assert washed == set(hunt.Hunt(hand.scenario, at("E5")).reach())


@pytest.mark.parametrize("overlay", ["hex-names", "sections"])
def test_names_and_sections_can_be_switched(edit, overlay):
    hand = edit(build())
    before = on_screen(hand)
    hand.run(overlay)
    assert differing_pixels(before, on_screen(hand)) > 100


def test_another_panel_can_paint_over_the_board(edit):
    hand = edit(build())
    before = on_screen(hand)
    hand.document.marks_requested.emit([HexFill(frozenset([at("A9")]), "red", 1)], "blot")
    assert on_screen(hand).pixelColor(hand.position("A9").toPoint()) == Qt.GlobalColor.red
    hand.document.marks_requested.emit([], "blot")
    assert on_screen(hand) == before


def test_a_tooltip_gives_the_terrain_s_effects_and_a_label_as_typed(edit):
    hand = edit(set_label(build(G5="forest us-infantry"), at("G5"), "<b>Wood\n\uf0b7 " + "far " * 99 + "end"))
    spot = hand.position("G5").toPoint()
    QApplication.sendEvent(hand.view, QHelpEvent(QEvent.Type.ToolTip, spot, spot))
    assert all(
        words in QToolTip.text()
        for words in ("G5: Forest", "&lt;b&gt;Wood • far", "far end", "Blocks sight", "4 figures")
    )
    QToolTip.hideText()


FIRST_FRAME = """
import sys
from PySide6.QtWidgets import QApplication
from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.gui.canvas.view import BoardView
from deadfront.gui.documents.document import Document
from support import build
application, toolbox = QApplication(), Toolbox()
toolbox.restore('{"overlays": ["links", "sight", "reach"]}')
view = BoardView(Document(build(E5="german-infantry controller", F5="zombie")), toolbox)
view.grab()
print(view._cache.density / view.camera.scale, {"shapely", "networkx"} & {*sys.modules})
"""


def test_the_first_frame_is_sharp_at_200_percent_and_loads_no_slow_library(monkeypatch):
    monkeypatch.setenv("QT_SCALE_FACTOR", "2")
    done = subprocess.run(
        [sys.executable, "-c", FIRST_FRAME], cwd=ROOT / "tests", capture_output=True, text=True
    )
    assert done.stdout.strip() == "2.0 set()", done.stderr


def test_space_makes_the_mouse_pan_instead_of_paint(edit):
    hand = edit(build())
    hand.set_stamp("forest")
    hand.run("zoom-in")
    start = hand.position("G5")
    hand.move(start)
    hand.qtbot.keyPress(hand.view, Qt.Key.Key_Space)
    hand.drag(start, start + QPointF(40, 0))
    hand.qtbot.keyRelease(hand.view, Qt.Key.Key_Space)
    assert (hand.position("G5") - start, hand.steps) == (QPointF(40, 0), 0)
    hand.click("G5")
    assert hand.steps == 1


def test_a_drag_held_outside_the_view_scrolls_it(edit):
    hand = edit(build(G5="us-armor"))
    hand.view.zoom(4, hand.position("G5"))
    hand.press("G5")
    hand.move(QPointF(hand.view.width() + 200, hand.position("G5").y()))
    hand.qtbot.waitUntil(lambda: hand.scenario == build(M5="us-armor"))


def test_a_piece_can_be_dropped_from_the_palette_but_a_file_is_left_to_the_window(edit):
    hand = edit(build())
    hand.set_stamp("town")
    for kind, taken in (("text/uri-list", False), (PIECE_TYPE, True)):
        data = QMimeData()
        data.setData(kind, b"")
        given = (Qt.DropAction.CopyAction, data, hand.buttons, hand.keys)
        QApplication.sendEvent(hand.view, entry := QDragEnterEvent(hand.position("G5").toPoint(), *given))
        assert entry.isAccepted() is taken
    QApplication.sendEvent(hand.view, QDropEvent(hand.position("G5"), *given))
    assert hand.scenario == build(G5="town")


def test_hexes_that_were_pointed_out_are_let_go_by_the_next_edit(edit):
    hand = edit(build())
    hand.view.highlight_hexes([at("G5")])
    assert hand.marked(HexFill, ALARM) == {at("G5")}
    hand.document.apply("Fix", build(G5="hill"))
    assert hand.marked(HexFill, ALARM) == set()


def test_a_road_that_cannot_be_joined_up_says_where_it_breaks_off(edit):
    hand = edit(build(**dict.fromkeys(STANDARD.names(STANDARD.neighbours[at("G5")]), "railway-crossing")))
    hand.toolbox.set_tool("road")
    hand.drag("A1", "D1")
    assert hand.view.toast.isHidden()
    hand.drag("G5", "K5")
    assert "breaks off after" in hand.view.toast.text.text()


def test_a_preview_works_out_no_ranges_but_the_board_does(edit, monkeypatch):
    hand, ranged = edit(build()), []
    monkeypatch.setattr("deadfront.draw.zones.ranges", lambda scenario: ranged.extend(scenario.units) or ())
    bare = on_screen(hand)
    hand.set_stamp(role="wulfen")
    hand.run("tool-fill")
    hand.move("G5")
    assert differing_pixels(bare, on_screen(hand)) > 1000
    assert not ranged
    hand.click("G5")
    assert set(ranged) == set(STANDARD.hexes)
