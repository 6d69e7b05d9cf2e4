"""Watching one of the playtester's games, step by step."""

from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QListWidget,
    QListWidgetItem,
    QSlider,
    QSpinBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolButton,
    QWidget,
)

from deadfront.gui.canvas.marks import ALARM, WHITE, Connector, Mark, region
from deadfront.gui.canvas.view import BoardView
from deadfront.gui.documents.document import Document
from deadfront.gui.look import icons, theme
from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.playtester import Playtester
from deadfront.gui.playtest.scoreboard import Scoreboard
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.item_views import Index, list_widget
from deadfront.gui.widgets.layouts import column, holding, row
from deadfront.i18n import pgettext, tr
from deadfront.playtest.results import Replay, Step
from deadfront.scenario.arrival_edits import still_due
from deadfront.scenario.model import Scenario

_SIDE_WIDTH = 330
_PACE = 900  # ms a step
_MAX_GAMES = 999_999
_PADDING = QSize(16, 10)  # around a step's text


class _WrappingDelegate(QStyledItemDelegate):
    """Qt measures wrapped text without the style sheet's padding, and then has no room for its last line."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        self.initStyleOption(option, index)
        width = cast(QListWidget, self.parent()).viewport().width() - _PADDING.width()
        text = option.fontMetrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, option.text)
        return QSize(width, text.height()) + _PADDING


def step_marks(step: Step) -> list[Mark]:
    """Where it happened."""
    colour = ALARM if step.dice else WHITE
    marks = region(step.hexes[-1:], colour, 0.15, 0.06)
    return [*marks, Connector(*step.hexes, colour, arrow=True)] if len(step.hexes) == 2 else marks


def position_shown(step: Step, start: Scenario) -> Scenario:
    shown = still_due(step.scenario, step.round)
    # Worked out afresh, it would change as a side's last unit fell.
    object.__setattr__(shown, "dead_side", start.dead_side)
    return shown


class ReplayDialog(QDialog):
    taken_over = Signal(object, int, int)  # the scenario, the game's number and the step

    def __init__(self, playtester: Playtester, scenario: Scenario, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Watch a Game – {title}", title=scenario.title))
        self._playtester, self._scenario = playtester, scenario
        self.steps: list[Step] = []
        self.board = Document(scenario, parent=self)
        self.view = BoardView(self.board)
        self.number = QSpinBox(
            minimum=1, maximum=_MAX_GAMES, prefix=pgettext("before its number", "Game") + " "
        )
        self.number.setKeyboardTracking(False)
        self.outcome, self.scoreboard = plain.label(look="muted", wrap=True), Scoreboard(scenario)
        self.log = list_widget(tr("Steps"), wrap=True)
        self.log.setItemDelegate(_WrappingDelegate(self.log))
        self.log.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.clock = QTimer(self, interval=_PACE)
        self.back = self._control("step-back", tr("Previous step"), Qt.Key.Key_Left, lambda: self._step(-1))
        self.play = self._control("play", tr("Play or pause"), Qt.Key.Key_Space, self._play_or_pause)
        self.forward = self._control("step", tr("Next step"), Qt.Key.Key_Right, lambda: self._step(1))
        self.take_over = plain.button(tr("Take Over from Here…"), self._take_over)
        self._lay_out()
        self.clock.timeout.connect(self._advance)
        self.number.valueChanged.connect(self._fetch)
        self.slider.valueChanged.connect(self.log.setCurrentRow)
        self.log.currentRowChanged.connect(self._show)
        self.finished.connect(self._stop)
        self.resize(parent.window().size() * 0.92)
        self.log.setFocus()
        self._fetch()

    def _control(self, icon: str, name: str, key: Qt.Key, act: Callable[[], None]) -> QToolButton:
        button = QToolButton()
        button.setIcon(icons.icon(icon))
        button.setAccessibleName(name)
        button.setToolTip(plain.with_key(name, key))
        button.clicked.connect(act)
        QShortcut(QKeySequence(key), self).activated.connect(act)
        return button

    def _lay_out(self) -> None:
        self.number.setAccessibleName(tr("Game number"))
        self.slider.setAccessibleName(tr("Step"))
        controls = row(self.back, self.play, self.forward, self.slider)
        parts = self.number, self.outcome, self.scoreboard, controls, (self.log, 1), self.take_over
        side = column(*parts, margins=14, spacing=10)
        row((self.view, 1), holding(side, _SIDE_WIDTH), on=self, spacing=0)

    def _fetch(self) -> None:
        self._stop()
        self.steps = []
        self.log.clear()
        self.scoreboard.clear()
        self.outcome.setText(tr("Playing…"))
        game = self._scenario, self.number.value() - 1
        self._playtester.submit(self, tasks.replay, *game, each=self._on_replay, failed=self.outcome.setText)

    def _stop(self) -> None:
        self._playtester.cancel(self)
        self._set_playing(False)

    def _on_replay(self, replay: Replay) -> None:
        self.steps = replay.steps
        self.outcome.setText(
            tr("Round {round}. {end}", round=self.steps[-1].round, end=self.steps[-1].sentence)
        )
        for before, step in zip((None, *self.steps), self.steps, strict=False):
            item = QListWidgetItem(step.sentence, self.log)
            if before is None or (before.round, before.side) != (step.round, step.side):
                item.setFont(theme.bold(self.log.font()))
        self.slider.setMaximum(len(self.steps) - 1)
        self.log.setCurrentRow(0)

    def _current(self) -> Step | None:
        row = self.log.currentRow()
        return self.steps[row] if 0 <= row < len(self.steps) else None

    def _show(self) -> None:
        step = self._current()
        self.board.set_value(position_shown(step, self._scenario) if step else self._scenario)
        if step:
            self.scoreboard.show_step(step, step.dice)
            self.slider.setValue(self.log.currentRow())
            self.view.reveal(step.hexes)
        self.view.show_marks(step_marks(step) if step else (), "step")

    def _take_over(self) -> None:
        if self._current():
            self.taken_over.emit(self._scenario, self.number.value() - 1, self.log.currentRow())

    def _at_end(self) -> bool:
        return self.log.currentRow() >= len(self.steps) - 1

    def _step(self, by: int) -> None:
        self._set_playing(False)
        self.slider.setValue(self.slider.value() + by)

    def _advance(self) -> None:
        self.slider.setValue(self.slider.value() + 1)
        self._set_playing(not self._at_end())

    def _play_or_pause(self) -> None:
        if self._at_end():
            self.slider.setValue(0)
        self._set_playing(not self.clock.isActive())

    def _set_playing(self, playing: bool) -> None:
        self.play.setIcon(icons.icon("pause" if playing else "play"))
        if playing:
            self.clock.start()
        else:
            self.clock.stop()
