"""Heat maps over the board, and the buttons that choose one.

A count is the area of a dark disc with a white rim, which shows on any ground and with any colour vision.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.gui.canvas.view import BoardView
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import column, row
from deadfront.i18n import N_, tr
from deadfront.playtest.results import Result
from deadfront.scenario.model import Scenario

_LARGEST, _SMALLEST = 0.44, 0.07  # radii, in hex widths
_OPACITY, _RIM = 0.72, 0.025


class HeatMap(NamedTuple):
    title: str
    colour: str
    counts: Callable[[Result], Counter[Hex]]
    legend: str
    blank: str


LOSSES = HeatMap(
    N_("Where units die"),
    "#7a0018",
    lambda result: result.deaths,
    N_("Largest disc: {place}, with {rate:.2f} units lost a game."),
    N_("No unit was lost."),
)
ROAMING = HeatMap(
    N_("Undead roam"),
    "#3d0a80",
    lambda result: result.roaming,
    N_("Largest disc: {place}, with undead there {rate:.1f} rounds a game."),
    N_("No undead walked."),
)


class HeatMapChooser(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.radii: dict[Hex, float] = {}
        self.legend = plain.label(look="muted", wrap=True)
        self.buttons = {
            heat: plain.button(tr(heat.title), partial(self._choose, heat)) for heat in (LOSSES, ROAMING)
        }
        self._chosen: HeatMap | None = None
        self._result: Result | None = None
        self._view: BoardView | None = None
        for button in self.buttons.values():
            button.setCheckable(True)
        column(row(*self.buttons.values()), self.legend, on=self)
        self._refresh()

    def show_result(self, result: Result | None, view: BoardView | None) -> None:
        if self._view and self.radii:
            self._view.remove_overlay(self._paint)
        self._result, self._view = result, view
        self._refresh()

    def _choose(self, heat: HeatMap) -> None:
        self._chosen = None if heat is self._chosen else heat
        self.show_result(self._result, self._view)

    def _refresh(self) -> None:
        heat, result, view = self._chosen, self._result, self._view
        for each, button in self.buttons.items():
            button.setChecked(each is heat)
        self.legend.setVisible(heat is not None)
        self.radii = {}
        if not (heat and result and view):
            return
        counts = +heat.counts(result)
        if not counts:
            self.legend.setText(tr(heat.blank))
            return
        hottest, most = counts.most_common(1)[0]
        name = view.document.value.board.name(hottest)
        self.legend.setText(tr(heat.legend, place=name, rate=result.per_game(most)))
        radii = {place: _LARGEST * (count / most) ** 0.5 for place, count in counts.items()}
        self.radii = {place: radius for place, radius in radii.items() if radius >= _SMALLEST}
        view.add_overlay(self._paint)

    def _paint(self, painter: QPainter, scenario: Scenario) -> None:
        fill = QColor((self._chosen or LOSSES).colour)
        fill.setAlphaF(_OPACITY)
        painter.setBrush(fill)
        painter.setPen(QPen(QColor("white"), _RIM))
        for place, radius in self.radii.items():
            if place in scenario.board:
                painter.drawEllipse(QPointF(*plane.centre(place)), radius, radius)
