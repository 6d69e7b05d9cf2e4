import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.replay import ReplayDialog
from deadfront.pieces.dice import DieFace
from deadfront.pieces.values import Layer, Side
from deadfront.playtest.results import Replay, Step
from deadfront.scenario import edits
from support import at


@pytest.fixture
def steps(document):
    start, level = document.value, dict.fromkeys(Side, 0)
    moved = edits.move_unit(start, at("G2"), at("G5"))
    won = edits.erase(moved, at("G7"), Layer.UNIT)
    attack = (at("G5"), at("G7"))
    return [
        Step("The armies set up.", start, 0, None, None, (), level, ()),
        Step("They move.", moved, 1, Side.ALLIES, "Probe", (), level, (at("G2"), at("G5"))),
        Step("They fire.", won, 1, Side.ALLIES, "Probe", tuple(DieFace), level | {Side.ALLIES: 1}, attack),
    ]


@pytest.fixture
def dialog(qtbot, meter, connection, document, steps):
    parent = QWidget()
    qtbot.addWidget(parent)
    parent.resize(1000, 600)
    dialog = ReplayDialog(meter.playtester, document.value, parent)
    dialog.show()
    connection.report(connection.asked(tasks.replay)[0], "item", Replay(steps, Side.ALLIES))
    yield dialog
    dialog.close()


def test_each_step_shows_its_board_card_dice_and_score(qtbot, dialog, steps, document):
    card = dialog.scoreboard
    assert (card.turn.text(), dialog.outcome.text()) == ("Set-up", "Round 1. They fire.")
    empty_tray = card.tray.grab().toImage()
    dialog.activateWindow()
    qtbot.waitUntil(dialog.isActiveWindow)
    for _ in range(4):
        qtbot.keyClick(dialog.log, Qt.Key.Key_Right)
    assert dialog.board.scenario == steps[2].scenario
    assert (card.turn.text(), card.command.text()) == ("Round 1, Allied turn", "Probe")
    assert [card.seats[side].score.text() for side in Side] == ["1/5", "0/5"]
    assert card.tray.grab().toImage() != empty_tray
    dialog.back.click()
    assert (dialog.board.scenario, card.tray.dice) == (steps[1].scenario, ())
    assert (document.value, document.undo_stack.count()) == (steps[0].scenario, 0)


def test_it_plays_to_the_end_and_then_from_the_start(dialog):
    dialog.play.click()
    for _ in range(2):
        assert dialog.clock.isActive()
        dialog.clock.timeout.emit()
    assert (dialog.log.currentRow(), dialog.clock.isActive()) == (2, False)
    dialog.play.click()
    assert (dialog.log.currentRow(), dialog.clock.isActive()) == (0, True)


def test_any_game_can_be_asked_for_and_only_the_last_is_shown(dialog, connection, steps):
    dialog.slider.setValue(2)
    dialog.number.setValue(7)
    card = dialog.scoreboard
    assert (card.turn.text().strip(), card.tray.dice, card.seats[Side.ALLIES].score.text()) == ("", (), "0/5")
    dialog.number.setValue(1234)
    _, skipped, wanted = connection.asked(tasks.replay)
    assert wanted.arguments[1] == 1233
    connection.report(wanted, "item", Replay(steps[:2], None))
    connection.report(skipped, "item", Replay(steps, Side.AXIS))
    assert (dialog.outcome.text(), dialog.log.count(), dialog.slider.value()) == ("Round 1. They move.", 2, 0)


def test_no_line_of_the_log_is_cut_off(qtbot, dialog, connection, steps):
    sentences = ["The German infantry on G7 attacks " * 2 + "i" * extra + " on G5." for extra in range(40)]
    dialog.number.setValue(2)
    told = [steps[1]._replace(sentence=sentence) for sentence in sentences]
    connection.report(connection.asked(tasks.replay)[-1], "item", Replay(told, None))
    log = dialog.log
    qtbot.waitUntil(log.verticalScrollBar().isVisible)
    log.doItemsLayout()
    for row, sentence in enumerate(sentences[1:], 1):
        room = log.visualItemRect(log.item(row)).adjusted(7, 4, -7, -4)  # the theme's padding and margins
        assert room.contains(log.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, sentence))
