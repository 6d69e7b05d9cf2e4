"""Test Game in the editor, with the worker's tasks run in this process."""

import random
import re
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from deadfront.formats.files import load
from deadfront.gui.game import saved, tasks
from deadfront.gui.game.window import GameWindow
from deadfront.gui.playtest import tasks as meter_tasks
from deadfront.gui.playtest.replay import ReplayDialog
from deadfront.pieces.values import Side
from deadfront.playtest.live.lookahead import Opponent
from support import ROOT

KENNELS = ROOT / "scenarios" / "the-kennels.z44"
LEFT, KEY = Qt.MouseButton.LeftButton, Qt.Key


class Table:
    def __init__(self, editor, user, qtbot):
        self.editor, self._user, self._qtbot = editor, user, qtbot

    def start(self, *answers):
        self._user.answers = list(answers)
        self.editor.commands["test-game"].trigger()
        return self.find()

    def find(self):
        [self.window] = [each for each in self.editor.findChildren(GameWindow) if each.isVisible()]
        self.window.activateWindow()
        self._qtbot.waitUntil(self.window.isActiveWindow)
        self.game = self.window.game
        return self.settle()

    def serve(self, *wanted):
        connection = self.editor.tabs.meter.playtester.connection
        requests = [each for each in connection.requests if each.task in wanted]
        connection.requests.clear()
        for request in requests:
            for item in request.task(lambda _: None, *request.arguments):
                connection.report(request, "item", item)
            connection.report(request, "done")

    def settle(self):
        while not self.game.is_settled:
            self.serve(tasks.act)
            self.game.skip()
        return self.game.state

    def key(self, key):
        QTest.keyClick(self.window.focusWidget(), key)
        return self.settle()

    def click(self, option):
        window = self.window
        if option.card:
            button = next(each for each in window.table.hand.buttons if each.card == option.card)
            QTest.mouseClick(button, LEFT)
        elif option.place:
            QTest.mouseClick(
                window.table.board, LEFT, pos=window.table.board.position_of(option.place).toPoint()
            )
        if self.game.is_settled:  # it takes a button
            index = [each.option for each in window.table.bar.choices].index(option)
            QTest.mouseClick(window.table.bar.buttons[index], LEFT)
        assert not self.game.is_settled
        return self.settle()

    def cards(self):
        return [button.card for button in self.window.table.hand.buttons]


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    begin = Opponent.__init__
    monkeypatch.setattr(Opponent, "__init__", lambda self, session, _: begin(self, session, 0))
    monkeypatch.setattr("deadfront.gui.game.start.new_seed", lambda: 4)


@pytest.fixture
def table(launch, user, qtbot):
    return Table(launch(KENNELS), user, qtbot)


def test_a_whole_game_by_mouse_ends_with_how_it_was_won_and_leaves_the_scenario_alone(table):
    chance, state = random.Random(1), table.start("Play the Allies")
    while not state.end:
        state = table.click(chance.choice(state.prompt.options))
    window = table.window
    assert (
        window.table.verdict.isVisible()
        and window.table.verdict.text() == state.end.sentence
        and " win" in state.end.sentence
    )
    assert window.log.document().blockCount() == len(table.game.steps)
    QTest.mouseClick(window.table.bar.buttons[1], LEFT)
    document = table.editor.tabs.document()
    assert not window.isVisible() and saved.load() is None
    assert document.value == load(KENNELS) and not document.unsaved


def test_a_turn_by_keyboard_with_a_hint_the_odds_and_steps_taken_back(table):
    dealt = table.start("Play the Axis")
    log = table.window.log.toPlainText()
    assert table.key(KEY.Key_H).hint and "Hint" in [button.note for button in table.window.table.hand.buttons]
    assert table.key(KEY.Key_1).prompt.text.endswith("pick a unit to order.")
    table.key(KEY.Key_Right)
    unit = table.window.table.board.pointed_option.place
    assert table.key(KEY.Key_Return).ordered == (unit,)
    table.key(KEY.Key_O)
    table.serve(tasks.odds)
    assert table.window.odds.isVisible() and re.fullmatch(
        r"Of 1,000 games from here: Allies \d+%, Axis \d+%\.", table.window.odds.text()
    )
    table.key(KEY.Key_Backspace)
    assert table.key(KEY.Key_Backspace).prompt == dealt.prompt
    assert table.window.log.toPlainText() == log and not table.window.odds.isVisible()
    table.key(KEY.Key_1)
    assert table.key(KEY.Key_Space).prompt.side is Side.AXIS and table.game.steps[-1].round >= 1
    assert len(table.game.record.choices) > 2


def test_at_one_screen_a_hand_is_face_down_until_its_holder_asks(table):
    state, holders = table.start("Two Players"), []
    while len(holders) < 3:
        if state.holder and [state.holder] != holders[-1:]:
            assert set(table.cards()) == {None} and not table.window.table.board.options
            assert table.key(KEY.Key_1).record == state.record
            table.key(KEY.Key_Y)
            holders.append(state.holder)
        assert table.cards() == list(state.hand) or (state.holder is None and set(table.cards()) == {None})
        state = table.click(state.prompt.options[-1])


def test_a_side_is_handed_over_and_the_other_taken_over(table):
    table.start("Play the Axis")
    seats = table.window.scoreboard.seats
    seats[Side.AXIS].button.click()
    seats[Side.ALLIES].button.click()
    state = table.settle()
    assert state.prompt.side is state.holder is Side.ALLIES and state.record.choices
    assert (seats[Side.AXIS].button.text(), seats[Side.ALLIES].button.text()) == ("Take Over", "Hand Over")


def test_a_game_survives_a_crash_and_needs_no_open_scenario(table, launch, user, qtbot):
    state = table.start("Play the Axis")
    for _ in range(9):
        state = table.click(state.prompt.options[0])
    qtbot.waitUntil(lambda: saved.load() == state.record)
    tasks._kept.clear()
    again = Table(launch(), user, qtbot)
    resumed = again.start("Resume")
    assert (resumed.prompt, resumed.hand, again.game.steps) == (state.prompt, state.hand, table.game.steps)


@pytest.mark.parametrize("text", ["", "[]", '{"scenario": "{}", "people": [], "seed": 1}'])
def test_a_damaged_saved_game_counts_as_none(home, text):
    (home / "test-game.json").write_text(text, encoding="utf-8")
    assert saved.load() is None


def test_a_replay_is_taken_over_at_the_step_that_shows(table, user):
    table.editor.tabs.dock_area.docks["balance"].reveal()
    table.editor.tabs.dock_area.docks["balance"].panel._watch()
    dialog = table.editor.findChild(ReplayDialog)
    table.serve(meter_tasks.replay)
    dialog.slider.setValue(20)
    steps, user.answers = dialog.steps, ["Cancel", "Two Players"]
    dialog.take_over.click()
    assert dialog.isVisible() and dialog.slider.value() == 20
    dialog.take_over.click()
    assert not dialog.isVisible() and table.find().prompt and len(table.game.steps) > 20
    assert [step.sentence for step in table.game.steps] == [
        step.sentence for step in steps[: len(table.game.steps)]
    ]


def test_with_nothing_to_play_it_says_so(launch, user):
    launch().commands["test-game"].trigger()
    assert "open a scenario" in user.read[0]


def test_the_window_loads_neither_the_compiler_nor_the_players():
    code = "import sys, deadfront.gui.game.start; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "deadfront.gui.game.window" in loaded
    assert not {"numba", "llvmlite", "deadfront.playtest.session"} & set(loaded)
