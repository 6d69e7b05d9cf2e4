"""Heat maps over the board, and the buttons that choose one.

A count is the area of a dark disc with a white rim, which shows on any ground and with any colour vision.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from deadfront.board.hexes import Hex
from deadfront.gui.canvas.marks import WHITE, Disc
from deadfront.gui.documents.document import Document
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import column, row
from deadfront.i18n import N_, tr
from deadfront.playtest.results import Result

_LARGEST, _SMALLEST = 0.44, 0.07  # radii, in hex widths
_OPACITY = 0.72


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
        self.legend = plain.label(look="muted", wrap=True)
        self.buttons = {
            heat: plain.button(tr(heat.title), partial(self._choose, heat)) for heat in (LOSSES, ROAMING)
        }
        self._chosen: HeatMap | None = None
        self._result: Result | None = None
        self._document: Document | None = None
        for button in self.buttons.values():
            button.setCheckable(True)
        column(row(*self.buttons.values()), self.legend, on=self)
        self.legend.hide()

    def show_result(self, result: Result | None, document: Document | None) -> None:
        if self._document:
            self._document.marks_requested.emit([], "heat")
        self._result, self._document = result, document
        if self._chosen and result and document:
            self._show_discs(self._chosen, result, document)

    def _choose(self, heat: HeatMap) -> None:
        self._chosen = None if heat is self._chosen else heat
        for each, button in self.buttons.items():
            button.setChecked(each is self._chosen)
        self.legend.setVisible(self._chosen is not None)
        self.show_result(self._result, self._document)

    def _show_discs(self, heat: HeatMap, result: Result, document: Document) -> None:
        counts = +heat.counts(result)
        if not counts:
            self.legend.setText(tr(heat.blank))
            return
        hottest, most = counts.most_common(1)[0]
        name = document.value.board.name(hottest)
        self.legend.setText(tr(heat.legend, place=name, rate=result.per_game(most)))
        radii = {place: _LARGEST * (count / most) ** 0.5 for place, count in counts.items()}
        discs = (Disc(place, radius, heat.colour, WHITE, _OPACITY) for place, radius in radii.items())
        document.marks_requested.emit([disc for disc in discs if disc.radius >= _SMALLEST], "heat")
