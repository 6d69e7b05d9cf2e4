"""Endings, games against the dead and experiments, in the Balance panel and the replay."""

from collections import Counter

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel, QWidget

from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.panel import BalancePanel
from deadfront.gui.playtest.replay import ReplayDialog
from deadfront.gui.playtest.share_bar import ShareBar, side_colour
from deadfront.gui.playtest.tasks import MeterReading
from deadfront.pieces.values import Side
from deadfront.playtest.results import GameEnd, Replay, Result, Step, Trial
from deadfront.scenario import clips, edits
from deadfront.scenario.cells import UNDEAD
from deadfront.scenario.solo import against_the_dead
from filling import choose
from support import at, build

SOLO = Result(1000, Counter({Side.ALLIES: 250, UNDEAD: 750}), dead_side=Side.AXIS)


@pytest.fixture
def show(qtbot, meter, document, connection):
    def show(result):
        panel = BalancePanel(meter)
        qtbot.addWidget(panel)
        panel.set_document(document)
        panel.show()
        connection.report(connection.asked(tasks.measure)[-1], "item", MeterReading(result))
        return panel

    return show


def words(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def test_against_the_dead_the_panel_speaks_of_the_living_and_the_dead(show):
    told = words(show(SOLO))
    assert "Favours the dead" in told and "Medals, Living to Dead" in told
    assert "Axis" not in told


@pytest.mark.parametrize(
    "result", [SOLO, Result(1000, Counter({Side.ALLIES: 300, UNDEAD: 600, Side.AXIS: 100}))]
)
def test_the_deads_wins_have_their_own_colour_on_the_meter(qtbot, result):
    qtbot.addWidget(bar := ShareBar())
    bar.setFixedWidth(200)
    bar.show_result(result)
    assert bar.grab().toImage().pixelColor(160, bar.height() - 6) == side_colour(UNDEAD)


def test_endings_are_listed_from_the_commonest_with_labels_as_text(show):
    endings = Counter({GameEnd(UNDEAD, "Rare."): 2, GameEnd(Side.ALLIES, "At <b>the mill."): 998})
    table = show(Result(1000, endings=endings)).endings.text()
    assert (
        table.index("100%")
        < table.index("At &lt;b&gt;the mill.")
        < table.index("&lt;1%")
        < table.index("Rare.")
    )


def test_an_experiment_charts_each_value_and_a_click_takes_one(show, document, connection, result):
    start, panel = document.value, show(result(5, 5))
    choose(panel, "Number to try", "Zombies: moves")
    (request,) = connection.asked(tasks.experiment)
    (variation,) = request.arguments[1]
    assert variation == ("zombie", "move", (1, 2, 3, 4, 5, 6))
    for move in variation.values:
        played = result(1000 - move, move, undead_kills=Counter({Side.ALLIES: 2000 * move}))
        connection.report(request, "item", Trial({}, start, played))
    rows = panel.experiment.trials.rows
    assert [row.kills for row in rows] == [2, 4, 6, 8, 10, 12]
    assert [row.value for row in rows if row.isChecked()] == [2]
    bar = QPoint(round(rows[0].width() * 0.53), rows[0].height() // 2)
    assert rows[0].grab().toImage().pixelColor(bar) == side_colour(Side.ALLIES)

    titled = edits.update_text(start, "en", title="Typed since")
    document.apply("Title", titled)
    rows[4].click()
    rows[4].click()
    assert (document.value, document.undo_stack.count()) == (edits.update_undead(titled, "zombie", move=5), 2)
    assert [row.value for row in panel.experiment.trials.rows if row.isChecked()] == [5]


def test_a_value_is_taken_as_it_was_played_whatever_was_taken_before(show, document, result):
    start, panel = document.value, show(result(5, 5))
    choose(panel, "Number to try", "Zombies: grows to")
    for index in (0, 7):
        panel.experiment.trials.rows[index].click()
    assert document.value == edits.update_undead(start, "zombie", most_figures=8)


def test_any_other_edit_ends_an_experiment(show, document, connection, result):
    panel = show(result(5, 5))
    choose(panel, "Number to try", "Zombies: hits on")
    row, edited = panel.experiment.trials.rows[-1], edits.place_piece(document.value, at("A1"), "hill")
    document.apply("Hill", edited)
    row.click()
    assert (document.value, panel.experiment.trials.rows) == (edited, [])
    assert (connection.asked(tasks.experiment)[0].number, None, ()) in connection.requests


def test_a_replay_shows_what_is_still_due_and_stays_a_game_against_the_dead(qtbot, meter, connection):
    start, medals = against_the_dead(build(), Side.ALLIES), dict.fromkeys(Side, 0)
    fallen = clips.clear(start, start.units)
    steps = [
        Step("", board, number, None, None, (), medals, ()) for board, number in ((start, 4), (fallen, 10))
    ]
    qtbot.addWidget(parent := QWidget())
    dialog = ReplayDialog(meter.playtester, start, parent)
    connection.report(connection.asked(tasks.replay)[0], "item", Replay(steps, UNDEAD))
    assert list(dialog.board.scenario.arrivals[0].arrival.rounds(99)) == [5, 9]
    assert dialog.scoreboard.turn.text() == "Round 4 of 10, the undead"
    seats = [(seat.name.text(), seat.score.text()) for seat in dialog.scoreboard.seats.values()]
    assert sorted(seats) == [("Allies", "0/5"), ("The dead", "0/3")]
    dialog.log.setCurrentRow(1)
    assert (dialog.board.scenario.arrivals, dialog.board.scenario.dead_side) == ((), Side.AXIS)
