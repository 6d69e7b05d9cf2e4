"""The status bar: how to use the tool, the hex under the cursor, the boxes needed, and the problems."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QStatusBar, QToolButton

from deadfront.board.hexes import Hex
from deadfront.gui import background, icons, plain
from deadfront.gui.desk import Desk
from deadfront.gui.problems import tally
from deadfront.gui.timers import Later
from deadfront.scenario.boxes import BoxFit, box_fit

_WIDEST_BOXES = 330


class Status:
    def __init__(self, bar: QStatusBar, desk: Desk, show_problems: Callable[[], object]) -> None:
        self._bar, self._desk = bar, desk
        self._counting: background.Job | None = None
        self.hint, self.place, self.boxes = (plain.label(look="muted") for _ in range(3))
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.hint.setIndent(6)
        # With a size of its own, a change of text does not lay the whole window out again.
        self.place.setFixedSize(self.place.fontMetrics().boundingRect("WW99").size())
        self.problems = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.problems.setProperty("look", "small")
        self.problems.clicked.connect(lambda: show_problems())
        bar.clearMessage()  # under a message, such as a button's tip, the hint would be hidden for good
        bar.addWidget(self.hint, 1)
        for widget in (self.place, self.boxes, self.problems):
            bar.addPermanentWidget(widget)
        desk.touched.connect(Later(bar, 100, self._count_problems).when_quiet)
        desk.touched.connect(Later(bar, 600, self._count_boxes).when_quiet)
        desk.toolbox.changed.connect(self._show_hint)
        desk.hovered.connect(self._show_place)
        desk.turned.connect(self._turned)
        self._turned()

    def _turned(self) -> None:
        self.place.clear()
        self.boxes.clear()
        self._show_hint()
        self._count_problems()
        self._count_boxes()

    def _show_hint(self) -> None:
        self.hint.setText(self._desk.toolbox.hint if self._desk.page() else "")

    def _show_place(self, place: Hex | None) -> None:
        board = document.scenario.board if (document := self._desk.document()) else None
        self.place.setText(board.name(place) if board and place and place in board else "")

    def _count_problems(self) -> None:
        document = self._desk.document()
        self.problems.setVisible(document is not None)
        if document:
            worst, words = tally(document.findings)
            if words != self.problems.text():
                self.problems.setText(words)
                self.problems.setIcon(icons.icon(worst, worst))

    def _count_boxes(self) -> None:
        if self._counting:
            self._counting.cancel()
        if document := self._desk.document():
            scenario = document.settled
            self._counting = background.run(self._bar, lambda: box_fit(scenario), self._show_boxes)

    def _show_boxes(self, fit: BoxFit) -> None:
        metrics = self.boxes.fontMetrics()
        self.boxes.setText(metrics.elidedText(fit.summary, Qt.TextElideMode.ElideRight, _WIDEST_BOXES))
        self.boxes.setToolTip(plain.tooltip("\n".join([fit.summary, *fit.remarks])))
