"""The status bar: how to use the tool, the hex under the cursor, the boxes needed, and the problems."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QStatusBar, QToolButton

from deadfront.board.hexes import Hex
from deadfront.gui.look import icons
from deadfront.gui.problems.panel import summarise
from deadfront.gui.scheduling import background
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.gui.shell.tabs import DocumentTabs
from deadfront.gui.widgets import plain
from deadfront.scenario.boxes import BoxFit, box_fit

_WIDEST_BOXES = 330


class StatusWidgets:
    def __init__(self, bar: QStatusBar, tabs: DocumentTabs, show_problems: Callable[[], object]) -> None:
        self._tabs = tabs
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
        tabs.modified.connect(DelayTimer(bar, 100, self._count_problems).debounce)
        tabs.modified.connect(DelayTimer(bar, 600, self._count_boxes).debounce)
        tabs.toolbox.changed.connect(self._show_hint)
        tabs.hovered.connect(self._show_place)
        tabs.current_changed.connect(self._on_current_changed)
        self._on_current_changed()

    def _on_current_changed(self) -> None:
        self.place.clear()
        self.boxes.clear()
        self._show_hint()
        self._count_problems()
        self._count_boxes()

    def _show_hint(self) -> None:
        self.hint.setText(self._tabs.toolbox.hint if self._tabs.page() else "")

    def _show_place(self, place: Hex | None) -> None:
        board = document.scenario.board if (document := self._tabs.document()) else None
        self.place.setText(board.name(place) if board and place and place in board else "")

    def _count_problems(self) -> None:
        document = self._tabs.document()
        self.problems.setVisible(document is not None)
        if document:
            worst, words = summarise(document.findings)
            if words != self.problems.text():
                self.problems.setText(words)
                self.problems.setIcon(icons.icon(worst, worst))

    def _count_boxes(self) -> None:
        background.cancel(self.boxes)
        if document := self._tabs.document():
            scenario = document.value
            background.run(self.boxes, lambda: box_fit(scenario), self._show_boxes)

    def _show_boxes(self, fit: BoxFit) -> None:
        metrics = self.boxes.fontMetrics()
        self.boxes.setText(metrics.elidedText(fit.summary, Qt.TextElideMode.ElideRight, _WIDEST_BOXES))
        self.boxes.setToolTip(plain.tooltip("\n".join([fit.summary, *fit.remarks])))
