"""The window of a test game."""

import random
from collections.abc import Callable
from functools import partial
from itertools import takewhile

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QPushButton, QWidget

from deadfront.gui.game import saved
from deadfront.gui.game.controller import GameController
from deadfront.gui.game.log import GameLog
from deadfront.gui.game.odds import OddsLabel
from deadfront.gui.game.prompt_bar import ESCAPE, SPACE
from deadfront.gui.game.table import GameTable
from deadfront.gui.playtest.playtester import Playtester
from deadfront.gui.playtest.scoreboard import Scoreboard
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import column, holding, row
from deadfront.gui.widgets.number_row import NumberRowFilter
from deadfront.gui.widgets.windows import fit_to_screen
from deadfront.i18n import tr
from deadfront.playtest.live.values import Action, GameRecord
from deadfront.scenario.prose.played import as_played

_SIZE, _SIDE_WIDTH = QSize(1440, 900), 320
_UNDO = "Backspace", "Ctrl+Z"  # not translated


def new_seed() -> int:
    return random.randrange(2**31)


class GameWindow(QWidget):
    def __init__(self, playtester: Playtester, record: GameRecord, first: Action, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        scenario = as_played(saved.scenario_of(record)).scenario
        self.setWindowTitle(tr("Test Game – {title}", title=scenario.title).replace("[*]", "[*][*]"))
        self.game = GameController(playtester, record, self)
        self.table = GameTable(self.game, scenario)
        self.scoreboard = Scoreboard(scenario)
        for player, seat in self.scoreboard.seats.items():
            seat.button.clicked.connect(partial(self.game.swap_player, player))
        self.log, self.odds = GameLog(), OddsLabel(playtester)
        self.back = self._tool(tr("Take Back"), self.table.take_back, *_UNDO)
        self.hint = self._tool(tr("Hint"), self._ask_hint, "H")
        self.odds_button = self._tool(tr("Odds from Here"), self._ask_odds, "O")
        tools = row(self.back, self.hint, self.odds_button, spacing=6)
        side = column(self.scoreboard, (self.log, 1), self.odds, tools, margins=10, spacing=8)
        row((self.table, 1), holding(side, _SIDE_WIDTH), on=self, spacing=0)
        self._add_keys()
        self.table.again_requested.connect(self._play_again)
        self.table.close_requested.connect(self.close)
        self.game.changed.connect(self._refresh)
        fit_to_screen(self, _SIZE)
        self.table.board.setFocus()
        self.game.act(first)
        self.game.changed.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.odds.stop()
        self.game.stop()

    def _add_keys(self) -> None:
        table = self.table
        for key in ("Y", ESCAPE, "F5"):
            self._on_keys(partial(table.bar.press, key), key)
        for number in range(1, 10):
            self._on_keys(partial(table.press_number, number), str(number))
        self._on_keys(self._press_space, SPACE)
        self._on_keys(table.board.zoom_in, "+", "=")
        self._on_keys(table.board.zoom_out, "-")
        self._on_keys(self.close, "Ctrl+W")
        NumberRowFilter(self)

    def _on_keys(self, act: Callable[[], object], *keys: str) -> None:
        action = QAction(self, autoRepeat=False)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(lambda: act())
        self.addAction(action)

    def _press_space(self) -> None:
        """It belongs to a button or card that has been reached with Tab."""
        if isinstance(focused := self.focusWidget(), QAbstractButton):
            self.table.board.setFocus()
            focused.click()
        else:
            self.table.bar.press(SPACE)

    def _tool(self, text: str, act: Callable[[], object], *keys: str) -> QPushButton:
        button = plain.button(text, act)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setToolTip(plain.with_key(text, keys[0]))
        self._on_keys(button.click, *keys)
        return button

    def _ask_hint(self) -> None:
        if self.table.prompt:
            self.game.act(Action("hint"))

    def _ask_odds(self) -> None:
        if self.table.prompt:
            self.odds.measure(self.game.record)

    def _play_again(self) -> None:
        last, parent = self.game.record, self.parentWidget()
        record = GameRecord(last.scenario, last.people, new_seed())
        self.close()
        if parent:
            GameWindow(self.game.playtester, record, Action("show"), parent).show()

    def _refresh(self) -> None:
        game, steps = self.game, self.game.steps[: self.game.shown]
        self.back.setEnabled(self.table.can_take_back)
        self.hint.setEnabled(bool(self.table.prompt))
        self.odds_button.setEnabled(bool(self.table.prompt))
        self.odds.follow(game.record)
        if game.state:
            self.scoreboard.show_players(game.record.people, game.state.hand_sizes, bool(game.state.end))
            turn = takewhile(lambda step: step.side is steps[-1].side, reversed(steps))
            self.scoreboard.show_step(steps[-1], next((each.dice for each in turn if each.dice), ()))
            self.log.show_steps(steps)
