"""A button that starts a long search in the worker process, shows its progress, and stops it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QProgressBar, QVBoxLayout, QWidget

from deadfront.gui import icons, plain, theme
from deadfront.gui.playtest.messages import Task
from deadfront.gui.playtest.playtester import Playtester

_STEPS = 100


class Search(QWidget):
    def __init__(
        self,
        playtester: Playtester,
        title: str,
        task: Task,
        arguments: Callable[[], tuple[object, ...]],
        found: Callable[[Any], object],
    ) -> None:
        super().__init__()
        self._playtester, self._title = playtester, title
        self._task, self._arguments, self._found = task, arguments, found
        self._order: int | None = None
        self.button = plain.button(title, self._start_or_stop)
        self.progress = QProgressBar(maximum=_STEPS, textVisible=False)
        self.progress.setAccessibleName("Progress")
        self.remark = plain.label(wrap=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for widget in (self.button, self.progress, self.remark):
            column.addWidget(widget)
        playtester.preparing_changed.connect(self._show_preparation)
        self.stop()

    def stop(self) -> None:
        self._playtester.cancel(self._order)
        self._set_order(None)
        self.say("")

    def say(self, remark: str, look: str = "muted") -> None:
        self.remark.setText(remark)
        self.remark.setVisible(bool(remark))
        theme.set_look(self.remark, look)

    def _start_or_stop(self) -> None:
        if self._order is not None:
            self.stop()
            return
        arguments = self._arguments()
        self._set_order(
            self._playtester.ask(
                self._task, *arguments, each=self._finish, failed=self._fail, progress=self._advance
            )
        )
        self._show_preparation()

    def _set_order(self, order: int | None) -> None:
        self._order = order
        self.button.setText(self._title if order is None else "Stop")
        self.button.setIcon(icons.icon("balance" if order is None else "close"))
        self.progress.setVisible(order is not None)

    def _show_preparation(self) -> None:
        if self._order is not None:
            preparing = self._playtester.preparing
            self.say("" if preparing is None else "Preparing the playtester. This happens only once.")
            self._advance(preparing or 0)

    def _advance(self, fraction: float) -> None:
        self.progress.setValue(round(fraction * _STEPS))

    def _finish(self, outcome: object) -> None:
        self.stop()
        self._found(outcome)

    def _fail(self, fault: str) -> None:
        self.stop()
        self.say(fault, "warning")
