"""Heat maps over the board, and the buttons that choose one."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from deadfront.board.hexes import Hex
from deadfront.gui import plain
from deadfront.gui.canvas.marks import HexFill
from deadfront.gui.canvas.view import BoardView
from deadfront.playtest.results import Result
from deadfront.scenario.model import Scenario

_DEEPEST, _FAINTEST = 0.7, 0.03  # opacities
_CURVE = 0.7  # lifts the middling hexes, which one hot spot would otherwise leave blank


class Heat(NamedTuple):
    title: str
    colour: str
    counts: Callable[[Result], Counter[Hex]]
    legend: str
    blank: str


LOSSES = Heat(
    "Where units die",
    "#e0150a",
    lambda result: result.deaths,
    "Deepest red: {place}, with {rate:.2f} units lost a game.",
    "No unit was lost.",
)
ROAMING = Heat(
    "Undead roam",
    "#7a1fd6",
    lambda result: result.roaming,
    "Deepest violet: {place}, with undead there {rate:.1f} rounds a game.",
    "No undead walked.",
)


class HeatMaps(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.washes: list[HexFill] = []
        self.legend = plain.label(look="muted", wrap=True)
        self.buttons = {heat: plain.button(heat.title, self._chooser(heat)) for heat in (LOSSES, ROAMING)}
        self._chosen: Heat | None = None
        self._result: Result | None = None
        self._view: BoardView | None = None
        row = QHBoxLayout()
        for button in self.buttons.values():
            button.setCheckable(True)
            row.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row)
        column.addWidget(self.legend)
        self._refresh()

    def show_result(self, result: Result | None, view: BoardView | None) -> None:
        if self._view and self.washes:
            self._view.remove_overlay(self._paint)
        self._result, self._view = result, view
        self._refresh()

    def _chooser(self, heat: Heat) -> Callable[[], None]:
        def choose() -> None:
            self._chosen = None if heat is self._chosen else heat
            self.show_result(self._result, self._view)

        return choose

    def _refresh(self) -> None:
        heat, result, view = self._chosen, self._result, self._view
        for each, button in self.buttons.items():
            button.setChecked(each is heat)
        self.legend.setVisible(heat is not None)
        self.washes = []
        if not (heat and result and view):
            return
        counts = +heat.counts(result)
        if not counts:
            self.legend.setText(heat.blank)
            return
        hottest, most = counts.most_common(1)[0]
        name = view.document.settled.board.name(hottest)
        self.legend.setText(heat.legend.format(place=name, rate=result.per_game(most)))
        washes = (HexFill(place, heat.colour, _DEEPEST * (n / most) ** _CURVE) for place, n in counts.items())
        self.washes = [wash for wash in washes if wash.opacity >= _FAINTEST]
        view.add_overlay(self._paint)

    def _paint(self, painter: QPainter, scenario: Scenario) -> None:
        for wash in self.washes:
            if wash.place in scenario.board:
                wash.paint(painter)
