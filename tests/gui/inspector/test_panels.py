"""What holds for every form."""

import gc
import weakref
from contextlib import suppress
from dataclasses import replace
from datetime import date
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from deadfront.formats.files import decode, encode, load
from deadfront.gui.documents.document import Document
from deadfront.gui.forms import click_editors, text_editors
from deadfront.gui.forms.binding import Binding, ValidationError
from deadfront.gui.forms.picture_editors import FacesEdit
from deadfront.gui.inspector.arrival_rows import WaveLabel
from deadfront.gui.inspector.battle_rows import battle_sections
from deadfront.gui.inspector.briefing_rows import briefing_sections
from deadfront.gui.inspector.hex_rows import hex_sections
from deadfront.gui.inspector.panels import BattlePanel
from deadfront.gui.inspector.tree_edit import TreeEdit
from deadfront.gui.inspector.undead_rows import undead_sections
from deadfront.gui.look import theme
from deadfront.pieces.dice import DieFace, faces
from deadfront.scenario import edits
from deadfront.scenario.cells import Arrival, Unit
from deadfront.scenario.model import Army, Ending, Paradrop, Text, Wave
from filling import CONTROL, field, fields, has, press, retype
from support import CORPUS, at, build, needs_corpus

BUSY = build(
    G5="hill bunker sandbags german-infantry wulfen allied-medal minefield exit",
    H5="river bridge zombie",
    I5="us-armor",
    axis=Army(2, 5, "XY", 4),
    paradrops=(Paradrop("us-infantry", 4, at("C3")),),
    waivers={"force-size": "Why not"},
    options={"partial_blitz_rules": "all"},
    texts={"fr": Text(title="<b>Nuit</b> & " + "x" * 400, history="Un.\r\nDeux.\u2028")},
)
VARIED = edits.with_waves(
    replace(
        edits.update_unit(BUSY, at("H5"), figures=6),
        endings=(Ending("round", "axis", 9), Ending("reached", "undead", by="undead", hexes=(at("A1"),))),
    ),
    [
        Wave(Arrival(replace(edits.undead_unit("stray"), figures=5), 3, 2, 9), (at("G5"), at("J5"))),
        Wave(Arrival(Unit("us-armor"), 4, roll=(DieFace.STAR,)), (at("G5"),) * 8),
    ],
)


@pytest.fixture(params=["inspector", "battle", "briefing", "undead"])
def any_panel(request):
    return request.getfixturevalue(request.param)


def test_showing_and_tabbing_through_changes_nothing_and_visits_every_field_in_order(any_panel):
    panel, document = any_panel(VARIED, "G5 H5")
    stops = [
        each for each in fields(panel) if each.focusPolicy() & Qt.FocusPolicy.TabFocus and each.isEnabled()
    ]

    def top(widget):
        return next(editor.y() for editor in panel.editors.values() if editor.isAncestorOf(widget))

    stops.sort(key=lambda widget: (top(widget), widget.x()))
    stops[0].setFocus()
    visited = []
    for _ in stops:
        visited.append(panel.focusWidget())
        QTest.keyClick(panel.focusWidget(), Qt.Key.Key_Tab)
    assert set(visited) == set(stops)
    rows = list(map(top, visited))
    assert rows == sorted(rows)
    assert document.undo_stack.count() == 0


def test_the_panels_fit_a_narrow_dock_in_the_theme(any_panel, qapp):
    palette = qapp.palette()
    theme.apply(qapp, "dark")
    try:
        panel, _ = any_panel(VARIED, "G5")
        assert panel.widget().minimumSizeHint().width() <= 270
    finally:
        qapp.setStyleSheet("")
        qapp.setPalette(palette)


def test_with_no_document_there_is_nothing_to_edit(any_panel):
    panel, document = any_panel(BUSY, "G5")
    panel.set_document(None)
    document.apply("Clear", build())
    assert [widget.accessibleName() for widget in fields(panel)] == ["No scenario is open."]


@needs_corpus
def test_showing_published_scenarios_changes_none(any_panel):
    panel, _ = any_panel()
    for path in CORPUS[::6]:
        document = Document(load(path), parent=panel)
        document.select(document.scenario.board.hexes)
        panel.set_document(document)
        assert document.undo_stack.count() == 0


def test_typing_is_in_the_document_at_once_as_one_step_and_the_cursor_stays(briefing):
    panel, document = briefing(build(texts={"en": Text(title="Nt", history="Lo")}))
    for name, text in (("Title", "igh"), ("History", "ong ag")):
        widget = field(panel, name)
        widget.setFocus()
        QTest.keyClick(widget, Qt.Key.Key_Home)
        QTest.keyClick(widget, Qt.Key.Key_Right)
        for letter in text:
            QTest.keyClicks(widget, letter)
            panel.refresh()
    assert document.value.text() == Text(title="Night", history="Long ago")
    assert document.undo_stack.count() == 2


@pytest.mark.parametrize("name", ["Based on", "First day", "Axis: Cards", "Axis: Country"])
def test_undo_in_a_field_is_the_documents(battle, qtbot, name):
    panel, document = battle()
    undo = QAction(panel, shortcut=QKeySequence(QKeySequence.StandardKey.Undo))
    undo.triggered.connect(document.undo_stack.undo)
    panel.addAction(undo)
    widget = retype(panel, name, "19450101"[: 2 if "Axis" in name else None])
    assert document.undo_stack.index() == 1
    QTest.keyClick(widget, Qt.Key.Key_Z, CONTROL)
    panel.refresh()
    assert (document.undo_stack.index(), document.undo_stack.canRedo()) == (0, True)


def test_typing_on_another_hex_is_another_step(inspector):
    panel, document = inspector(build(), "G5")
    retype(panel, "Label", "One")
    document.select([at("H5")])
    panel.refresh()
    assert field(panel, "Label").toPlainText() == ""
    retype(panel, "Label", "Two")
    assert document.undo_stack.count() == 2


@pytest.mark.parametrize("name", ["Front", "Axis: Cards", "Axis: Country"])
def test_the_wheel_is_left_to_the_scrolling(battle, name):
    panel, document = battle()
    widget = field(panel, name)
    widget.setFocus()
    keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    turn = QWheelEvent(
        QPointF(5, 5), QPointF(), QPoint(), QPoint(0, -120), *keys, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(widget, turn)
    assert not turn.isAccepted()
    assert not document.unsaved


def test_an_arrow_key_opens_a_list_of_things_to_add_and_adds_none(inspector):
    panel, document = inspector(build(), "G5")
    menu = field(panel, "Add a marker")
    QTest.keyClick(menu, Qt.Key.Key_Down)
    assert menu.view().isVisible()
    menu.hidePopup()
    assert not document.unsaved


def test_the_focus_stays_near_a_row_that_goes(inspector):
    panel, _ = inspector(build(G5="hill us-infantry"), "G5")
    press(panel, "US infantry: Remove")
    assert panel.focusWidget() is field(panel, "Hill")


def test_a_section_folds(inspector):
    panel, _ = inspector(build(G5="us-infantry"), "G5")
    press(panel, "US infantry")
    assert not has(panel, "Figures")


def test_previews_and_hidden_panels_cost_nothing_and_a_burst_costs_one_refresh(battle, qtbot):
    panel, document = battle()
    with patch.object(panel, "build_sections", wraps=panel.build_sections) as describe:
        document.preview(edits.place_piece(document.scenario, at("G5"), "hill"))
        assert not panel._timer.isActive()
        for cards in range(9):
            document.apply("Cards", replace(document.value, axis=Army(cards)))
        qtbot.waitUntil(lambda: field(panel, "Axis: Cards").value() == 8)
        assert describe.call_count == 1
        panel.hide()
        document.undo_stack.undo()
        assert not panel._timer.isActive()
    panel.show()
    assert field(panel, "Axis: Cards").value() == 7


def test_a_fault_while_showing_is_reported(battle, qtbot):
    with patch.object(BattlePanel, "sections", side_effect=KeyError), qtbot.captureExceptions() as raised:
        battle()
    assert [kind for kind, _, _ in raised] == [KeyError]


def test_every_control_has_a_name(any_panel):
    panel, _ = any_panel(VARIED, "G5")
    stops = [widget for editor in panel.editors.values() for widget in editor.tab_stops()]
    assert all(map(QWidget.accessibleName, stops))


def values_for(row):
    if row.editor is TreeEdit:
        names = st.sampled_from(
            ["novelty", "name", "side", "Group", "row", "tags", "text", "deadfront", "options"]
        )
        entries = st.dictionaries(
            names, st.sampled_from([0, 2, "", "AXIS", True, [1], {"a": "b"}]), max_size=1
        )
        return entries.map(lambda entry: lambda kept: kept | entry)
    if row.editor is text_editors.HexesEdit:
        return st.lists(st.sampled_from([item.value for item in row.items]), max_size=4, unique=True).map(
            tuple
        )
    if row.editor is FacesEdit:
        return st.sets(st.sampled_from(DieFace)).map(faces)
    if row.items:
        return st.sampled_from([item.value for item in row.items])
    if issubclass(row.editor, text_editors.SpinBox):
        return st.sampled_from(row.limits)
    if row.editor is text_editors.DateEdit:
        return st.none() | st.sampled_from([date.min, date.max])
    return (
        st.booleans()
        if row.editor in (click_editors.CheckBox, click_editors.PushButton)
        else st.text(max_size=9)
    )


@settings(max_examples=40)
@given(st.data())
def test_whatever_the_rows_allow_can_be_saved_and_read_back(data):
    scenario, places = BUSY, data.draw(st.sampled_from([[at("G5")], [at("G5"), at("H5"), at("I5")]]))
    for _ in range(25):
        sections = hex_sections(scenario, places) + battle_sections(scenario, places, len)
        rows = [row for section in sections + briefing_sections(scenario, "fr", str) for row in section.rows]
        rows = [row for row in rows if row.editor is not WaveLabel]
        row = rows[data.draw(st.integers(0, 10**6)) % len(rows)]
        with suppress(ValidationError):
            scenario = row.binding.write(scenario, data.draw(values_for(row)))
    for file_format in ("z44", "m44"):
        assert reopens_whole(scenario, file_format)


@settings(max_examples=40)
@given(st.data())
def test_no_arrival_ending_or_number_that_the_rows_allow_is_refused_by_a_file(data):
    scenario, places = VARIED, data.draw(st.sampled_from([[at("G5")], [at("G5"), at("H5"), at("J5")]]))
    for _ in range(12):
        sections = hex_sections(scenario, places) + battle_sections(scenario, places, len)
        sections = [
            each for each in sections if each.key.startswith(("arrival ", "unit", "endings", "drops"))
        ]
        rows = [row for section in sections + undead_sections(scenario) for row in section.rows]
        rows = [row for row in rows if row.binding != Binding() or row.remove]
        row = rows[data.draw(st.integers(0, 10**6)) % len(rows)]
        with suppress(ValidationError):
            scenario = (row.remove or row.binding.write)(scenario, data.draw(values_for(row)))
        assert reopens_whole(scenario, "z44")
    assert reopens_whole(scenario, "m44")


def reopens_whole(scenario, file_format):
    """A file lists arrivals by round, so those of one hex may come back in another order."""

    def in_order(each):
        cells = each.cells.items()
        return replace(
            each,
            cells={at: replace(cell, arrivals=tuple(sorted(cell.arrivals, key=repr))) for at, cell in cells},
        )

    return in_order(decode(encode(scenario, file_format))) == in_order(scenario)


def test_the_rows_kept_for_reuse_let_go_of_a_closed_scenario(inspector):
    panel, _ = inspector()
    document = Document(build(G5="forest us-infantry"))
    document.select([at("G5")])
    panel.set_document(document)
    panel.set_document(Document(build(), parent=panel))
    closed = weakref.ref(document.value)
    del document
    gc.collect()
    assert closed() is None
