"""Asking the worker process for things. All callbacks run on the GUI thread."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, Signal

from deadfront.gui.playtest.link import Link
from deadfront.gui.playtest.messages import PREPARATION, Order, Report, Task

_CRASHED = "The playtester stopped unexpectedly."


@dataclass
class _Ticket:
    order: Order
    each: Callable[[Any], object]
    failed: Callable[[str], object]
    progress: Callable[[float], object] | None
    done: Callable[[], object] | None
    retried: bool = False


class Playtester(QObject):
    """If the process dies, a new one is given its unfinished orders, each of them once more."""

    preparing_changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.preparing: float | None = None  # how much of the engine is compiled, while that goes on
        self.link: Link | None = None
        self._tickets: dict[int, _Ticket] = {}
        self._numbers = count(PREPARATION + 1)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.stop)

    def start(self) -> Link:
        if self.link is None:
            self.link = Link()
            self.link.reported.connect(self._take)
            self.link.lost.connect(self._recover)
            self.link.open()
        return self.link

    def stop(self) -> None:
        self._tickets.clear()
        link, self.link = self.link, None
        if link:
            link.lost.disconnect(self._recover)
            link.close()

    def ask(
        self,
        task: Task,
        *arguments: object,
        each: Callable[[Any], object],
        failed: Callable[[str], object],
        progress: Callable[[float], object] | None = None,
        done: Callable[[], object] | None = None,
    ) -> int:
        """Returns the number to cancel it by."""
        order = Order(next(self._numbers), task, arguments)
        self._tickets[order.number] = _Ticket(order, each, failed, progress, done)
        self.start().send(order)
        return order.number

    def cancel(self, number: int | None) -> None:
        """Nothing more is heard of that order, even what is already on its way."""
        if number in self._tickets and self.link:
            del self._tickets[number]
            self.link.send(Order(number))

    def _take(self, report: Report) -> None:
        if report.number == PREPARATION:
            self._set_preparing(report.value if report.kind == "progress" else None)
        elif ticket := self._tickets.get(report.number):
            self._deliver(ticket, report)

    def _deliver(self, ticket: _Ticket, report: Report) -> None:
        if report.kind in ("done", "failed"):
            del self._tickets[report.number]
        if report.kind == "item":
            ticket.each(report.value)
        elif report.kind == "failed":
            ticket.failed(report.value)
        elif report.kind == "progress" and ticket.progress:
            ticket.progress(report.value)
        elif report.kind == "done" and ticket.done:
            ticket.done()

    def _recover(self) -> None:
        if self.link:
            self.link.close()
        self.link = None
        self._set_preparing(None)
        for ticket in list(self._tickets.values()):
            if ticket.retried:
                self._take(Report(ticket.order.number, "failed", _CRASHED))
            else:
                ticket.retried = True
                self.start().send(ticket.order)

    def _set_preparing(self, fraction: float | None) -> None:
        if fraction != self.preparing:
            self.preparing = fraction
            self.preparing_changed.emit()
