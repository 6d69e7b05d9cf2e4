"""A game as its window knows it. It asks the worker, paces the steps and keeps the record."""

from PySide6.QtCore import QObject, QVariantAnimation, Signal

from deadfront.gui.game import saved, tasks
from deadfront.gui.game.animation import StepAnimation
from deadfront.gui.playtest.playtester import Playtester
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.pieces.values import Side
from deadfront.playtest.live.values import Action, GameRecord, GameState
from deadfront.playtest.results import Step

_SAVE_DELAY = 250  # ms


class GameController(QObject):
    changed = Signal()
    moved = Signal(float)  # how far the animation has come
    failed = Signal(str)

    def __init__(self, playtester: Playtester, record: GameRecord, parent: QObject) -> None:
        super().__init__(parent)
        self.playtester, self.record = playtester, record
        self.state: GameState | None = None
        self.steps: list[Step] = []
        self.shown = 0  # steps, the one in motion included
        self.animation: StepAnimation | None = None
        self.waiting = False  # for the worker
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(lambda done: self.moved.emit(done))
        self._clock.finished.connect(self._show_next)
        self._saver = DelayTimer(self, _SAVE_DELAY, self.save)

    @property
    def is_settled(self) -> bool:
        """All is shown and nothing is being worked out, so the state's prompt holds."""
        return self.state is not None and not self.waiting and self.animation is None

    def swap_player(self, side: Side) -> None:
        """Hands a side over, or takes it over. A turn that is being thought about is dropped."""
        people = tuple(each for each in Side if (each in self.record.people) != (each is side))
        self.record = self.record._replace(people=people)
        self.act(Action("show"))
        self.changed.emit()

    def skip(self) -> None:
        """To the end of all that has happened."""
        if self.animation:
            self._clock.stop()
            self.shown = len(self.steps)
            self._show_next()

    def stop(self) -> None:
        self.playtester.cancel(self)
        self._clock.stop()
        self._saver.stop()
        self.save()

    def act(self, action: Action) -> None:
        # After a request that was dropped, the worker's idea of what has been sent is not ours.
        known, self.waiting = 0 if self.waiting else len(self.steps), True
        self.playtester.submit(
            self, tasks.act, self.record, action, known, each=self._on_state, failed=self._on_failure
        )

    def _on_state(self, state: GameState) -> None:
        self.steps = state.steps_after(self.steps)
        resumed = self.state is None and bool(state.record.choices)
        self.shown = len(self.steps) if resumed else min(max(self.shown, 1), len(self.steps))
        self.waiting, self.state, self.record = False, state, state.record
        self._saver.throttle()
        if self.record.people:  # the opponent thinks while the last moves are shown
            self._advance()
        if self.animation:
            self.changed.emit()
        else:
            self._show_next()

    def _on_failure(self, message: str) -> None:
        self.waiting, self.state = False, None
        self.failed.emit(message)

    def _advance(self) -> None:
        if self.state and not (self.state.prompt or self.state.end or self.waiting):
            self.act(Action("advance"))

    def _show_next(self) -> None:
        self.animation = None
        while self.shown < len(self.steps) and not self.animation:
            self.shown += 1
            before, step = self.steps[self.shown - 2 : self.shown]
            # People need no pause to learn of their own turn or card.
            if step.hexes or step.dice or step.side not in self.record.people:
                self.animation = StepAnimation(before, step)
        if not self.animation:
            self._advance()
        self.changed.emit()
        if self.animation:
            self._clock.setDuration(self.animation.duration)
            self._clock.start()
            self.moved.emit(0.0)

    def save(self) -> None:
        if self.state:
            saved.save(None if self.state.end else self.record)
