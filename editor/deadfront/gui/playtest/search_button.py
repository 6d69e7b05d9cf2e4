"""A button that starts a long search in the worker process, shows its progress, and stops it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QProgressBar, QWidget

from deadfront.gui.look import icons, theme
from deadfront.gui.playtest.messages import Task
from deadfront.gui.playtest.playtester import Playtester
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import column
from deadfront.i18n import tr

_STEPS = 100


class SearchButton(QWidget):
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
        self.button = plain.button(title, self._start_or_stop)
        self.progress = QProgressBar(maximum=_STEPS, textVisible=False)
        self.progress.setAccessibleName(tr("Progress"))
        self.message = plain.label(wrap=True)
        column(self.button, self.progress, self.message, on=self)
        playtester.preparing_changed.connect(self._show_state)
        self.stop()

    def stop(self) -> None:
        self._playtester.cancel(self)
        self._show_state()
        self.show_message("")

    def show_message(self, message: str, look: str = "muted") -> None:
        self.message.setText(message)
        self.message.setVisible(bool(message))
        theme.set_look(self.message, look)

    def _start_or_stop(self) -> None:
        if self._playtester.is_busy(self):
            self.stop()
            return
        task, given = self._task, self._arguments()
        self._playtester.submit(
            self, task, *given, each=self._finish, failed=self._on_failed, progress=self._advance
        )
        self._show_state()

    def _show_state(self) -> None:
        busy, preparing = self._playtester.is_busy(self), self._playtester.preparing
        self.button.setText(tr("Stop") if busy else self._title)
        self.button.setIcon(icons.icon("close" if busy else "balance"))
        self.progress.setVisible(busy)
        if busy:
            self.show_message(
                "" if preparing is None else tr("Preparing the playtester. This happens only once.")
            )
            self._advance(preparing or 0)

    def _advance(self, fraction: float) -> None:
        self.progress.setValue(round(fraction * _STEPS))

    def _finish(self, outcome: object) -> None:
        self.stop()
        self._found(outcome)

    def _on_failed(self, error_message: str) -> None:
        self.stop()
        self.show_message(error_message, "warning")
