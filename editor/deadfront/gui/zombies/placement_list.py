"""The placements on offer, each with who wins and how many figures its undead kill."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from deadfront.gui.playtest.trial_row import TrialHeader, TrialRow, share_kills_scale
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.gui.widgets.layouts import STRETCH, column, holding
from deadfront.playtest.results import Result


class PlacementList(QWidget):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[TrialRow] = []
        self._header, self._column = TrialHeader(), column(spacing=0)
        self._scroller = QScrollArea(widgetResizable=True)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroller.setWidget(holding(column(self._column, STRETCH, spacing=0)))
        self._scroll_timer = DelayTimer(self, 30, self._scroll_to_current)
        column(self._header, self._scroller, on=self, spacing=0)

    def clear(self) -> None:
        for each in self.rows:
            each.hide()
            each.deleteLater()
        self.rows = []
        self._header.hide()

    def add(self, name: str) -> None:
        self.rows.append(added := TrialRow(name))
        added.clicked.connect(partial(self.picked.emit, len(self.rows) - 1))
        self._column.addWidget(added)
        added.show()

    def show_result(self, index: int, result: Result) -> None:
        self.rows[index].show_result(result)
        self._header.show_sides(result.dead_side)
        share_kills_scale(self.rows)

    def set_current(self, index: int) -> None:
        for number, each in enumerate(self.rows):
            each.setChecked(number == index)
        self._scroll_timer.debounce()  # once a new row is laid out

    def _scroll_to_current(self) -> None:
        for each in filter(TrialRow.isChecked, self.rows):
            self._scroller.ensureWidgetVisible(each, 0, 0)
