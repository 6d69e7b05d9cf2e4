from dataclasses import replace

import pytest

from deadfront.gui.document import Document
from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.gauge import Gauge
from deadfront.gui.playtest.messages import PREPARATION, Order
from deadfront.gui.playtest.tasks import Reading
from deadfront.pieces.values import Side
from deadfront.playtest.results import CAVEAT
from deadfront.scenario import edits
from support import at, build


def paint(document, name="A1"):
    document.apply("Paint", edits.place_piece(document.settled, at(name), "forest"))


def test_a_burst_of_edits_is_measured_once_and_the_old_games_are_stopped(qtbot, meter, link, document):
    (first,) = link.orders
    for name in ("A1", "B1", "C1"):
        paint(document, name)
    qtbot.waitUntil(lambda: len(link.orders) > 1)
    assert link.orders[1:] == [
        Order(first.number),
        Order(first.number + 1, tasks.measure, (document.settled,)),
    ]


def test_figures_for_an_earlier_board_are_dropped(meter, link, document, result):
    (old,) = link.orders
    link.report(old, "item", Reading(result(6, 4)))
    paint(document)
    assert meter.estimate is None
    link.report(old, "item", Reading(result(60, 40)))
    assert meter.reading is None
    link.report(link.orders[-1], "item", Reading(result(1, 9)))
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
def test_words_cost_no_games(meter, link, document, edit):
    document.apply("Write", edit(document.settled))
    meter.catch_up()
    assert len(link.orders) == 1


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
def test_whatever_may_change_the_result_is_measured(meter, link, document, edit):
    document.apply("Change", edit(document.settled))
    meter.catch_up()
    assert len(link.asked(tasks.measure)) == 2


def test_a_gesture_is_measured_only_once_it_ends(meter, link, document):
    document.preview(edits.place_piece(document.settled, at("A1"), "forest"))
    meter.catch_up()
    assert len(link.orders) == 1


def test_undo_and_a_return_to_a_tab_bring_back_a_finished_reading(meter, link, document, result):
    reading = Reading(result(6, 4))
    link.report(link.orders[0], "item", reading)
    link.report(link.orders[0], "done")
    paint(document)
    meter.catch_up()
    document.history.undo()
    meter.catch_up()
    assert (meter.reading, meter.measuring) == (reading, False)
    meter.set_document(None)
    assert meter.estimate is None
    meter.set_document(document)
    assert (meter.reading, len(link.asked(tasks.measure))) == (reading, 2)


def test_a_board_with_one_army_is_not_played(meter, link):
    meter.set_document(Document(build(G2="us-infantry", G7="stray")))
    assert (len(link.asked(tasks.measure)), meter.status) == (1, "Nothing to play")


def test_a_crash_is_tried_once_more_and_then_reported(meter, link, document):
    link.lost.emit()
    second = meter.playtester.link
    assert second is not link
    assert (second.orders, meter.fault) == (link.orders, None)
    second.lost.emit()
    assert (meter.playtester.link, meter.fault) == (None, "The playtester stopped unexpectedly.")
    paint(document)
    meter.catch_up()
    assert (len(meter.playtester.link.orders), meter.fault) == (1, None)


def test_stopping_ends_the_process_for_good(meter, link):
    meter.playtester.stop()
    link.lost.emit()
    assert (link.closed, meter.playtester.link) == (True, None)


def test_the_gauge_shows_the_compilation_and_then_an_estimate(qtbot, meter, link, result):
    gauge = Gauge(meter, print)
    qtbot.addWidget(gauge)
    link.report(Order(PREPARATION), "progress", 0.4)
    assert (gauge.bar.remark, gauge.bar.progress) == ("Preparing the playtester, 40%", 0.4)
    preparing = gauge.grab().toImage()
    link.report(Order(PREPARATION), "done")
    assert gauge.bar.remark == "Playing…"
    link.report(link.orders[0], "item", Reading(result(6, 4)))
    assert gauge.accessibleDescription() == result(6, 4).summary
    assert CAVEAT in gauge.toolTip()
    assert gauge.grab().toImage() != preparing
