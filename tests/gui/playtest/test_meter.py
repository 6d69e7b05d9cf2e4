from dataclasses import replace
from html import escape

import pytest

from deadfront.gui.documents.document import Document
from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.messages import PREPARATION, TaskRequest
from deadfront.gui.playtest.meter_button import MeterButton
from deadfront.gui.playtest.tasks import MeterReading
from deadfront.pieces.values import Side
from deadfront.playtest.results import CAVEAT
from deadfront.scenario import edits
from support import at, build


def paint(document, name="A1"):
    document.apply("Paint", edits.place_piece(document.value, at(name), "forest"))


def test_a_burst_of_edits_is_measured_once_and_the_old_games_are_stopped(qtbot, meter, connection, document):
    (first,) = connection.requests
    for name in ("A1", "B1", "C1"):
        paint(document, name)
    qtbot.waitUntil(lambda: len(connection.requests) > 1)
    assert connection.requests[1:] == [
        TaskRequest(first.number),
        TaskRequest(first.number + 1, tasks.measure, (document.value,)),
    ]


def test_figures_for_an_earlier_board_are_dropped(meter, connection, document, result):
    (old,) = connection.requests
    connection.report(old, "item", MeterReading(result(6, 4)))
    paint(document)
    assert meter.estimate is None
    connection.report(old, "item", MeterReading(result(60, 40)))
    assert meter.reading is None
    connection.report(connection.requests[-1], "item", MeterReading(result(1, 9)))
    assert meter.estimate.summary == result(1, 9).summary


@pytest.mark.parametrize(
    "edit",
    [
        lambda scenario: edits.set_label(scenario, at("A1"), "Mill"),
        lambda scenario: edits.set_label(scenario, at("G7"), "Mast"),
        lambda scenario: edits.update_text(scenario, "en", title="New", history="Long ago"),
        lambda scenario: edits.waive(scenario, "force-size", "Why not"),
    ],
)
def test_words_cost_no_games(meter, connection, document, edit):
    document.apply("Write", edit(document.value))
    meter.sync()
    assert len(connection.requests) == 1


@pytest.mark.parametrize(
    "edit",
    [
        lambda scenario: edits.update_army(scenario, Side.AXIS, cards=2),
        lambda scenario: edits.set_switch(scenario, "battle-back", True),
        lambda scenario: replace(scenario, first=Side.AXIS),
        lambda scenario: edits.update_text(scenario, "en", rules="It rains."),
        lambda scenario: edits.update_text(scenario, "en", briefing="Allied Player [France]"),
    ],
)
def test_whatever_may_change_the_result_is_measured(meter, connection, document, edit):
    document.apply("Change", edit(document.value))
    meter.sync()
    assert len(connection.asked(tasks.measure)) == 2


def test_a_gesture_is_measured_only_once_it_ends(meter, connection, document):
    document.preview(edits.place_piece(document.value, at("A1"), "forest"))
    meter.sync()
    assert len(connection.requests) == 1


def test_undo_and_a_return_to_a_tab_bring_back_a_finished_reading(meter, connection, document, result):
    reading = MeterReading(result(6, 4))
    connection.report(connection.requests[0], "item", reading)
    connection.report(connection.requests[0], "done")
    paint(document)
    meter.sync()
    document.undo_stack.undo()
    meter.sync()
    assert (meter.reading, meter.measuring) == (reading, False)
    meter.set_document(None)
    assert meter.estimate is None
    meter.set_document(document)
    assert (meter.reading, len(connection.asked(tasks.measure))) == (reading, 2)


def test_a_board_with_one_army_is_not_played(meter, connection):
    meter.set_document(Document(build(G2="us-infantry", G7="us-armor")))
    assert (len(connection.asked(tasks.measure)), meter.status) == (1, "Nothing to play")


def test_a_crash_is_tried_once_more_and_then_reported(meter, connection, document):
    connection.lost.emit()
    second = meter.playtester.connection
    assert second is not connection
    assert (second.requests, meter.error_message) == (connection.requests, None)
    second.lost.emit()
    assert (meter.playtester.connection, meter.error_message) == (
        None,
        "The playtester stopped unexpectedly.",
    )
    paint(document)
    meter.sync()
    assert (len(meter.playtester.connection.requests), meter.error_message) == (1, None)


def test_stopping_ends_the_process_for_good(meter, connection):
    meter.playtester.stop()
    connection.lost.emit()
    assert (connection.closed, meter.playtester.connection) == (True, None)


def test_the_gauge_shows_the_compilation_and_then_an_estimate(qtbot, meter, connection, result):
    gauge = MeterButton(meter, print)
    qtbot.addWidget(gauge)
    connection.report(TaskRequest(PREPARATION), "progress", 0.4)
    assert (gauge.bar.message, gauge.bar.progress) == ("Preparing the playtester, 40%", 0.4)
    preparing = gauge.grab().toImage()
    connection.report(TaskRequest(PREPARATION), "done")
    assert gauge.bar.message == "Playing…"
    connection.report(connection.requests[0], "item", MeterReading(result(6, 4)))
    assert gauge.accessibleDescription() == result(6, 4).summary
    assert escape(CAVEAT) in gauge.toolTip()
    assert gauge.grab().toImage() != preparing
