"""A battle's map, on which the hexes that a die may act on glow and can be clicked."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal

from deadfront.board.hexes import Hex
from deadfront.gui.canvas import marks
from deadfront.gui.canvas.board_canvas import BoardCanvas
from deadfront.i18n import tr
from deadfront.scenario.model import Scenario


class BattleMap(BoardCanvas):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__(Scenario())
        self.setAccessibleName(tr("Map of the battle"))
        self.offered: frozenset[Hex] = frozenset()
        self._pointed: Hex | None = None  # one of those offered

    def offer(self, scenario: Scenario, places: Iterable[Hex] = (), moving: Hex | None = None) -> None:
        self.offered = frozenset(places)
        shown = [mark for place in self.offered for mark in marks.region([place], marks.GLOW, width=0.065)]
        if moving:
            shown += [marks.Connector(moving, place, marks.WHITE, arrow=True) for place in self.offered]
        self.show_scenario(scenario)
        self.show_marks(shown)
        self.hover(None)

    def hover(self, place: Hex | None) -> None:
        self._pointed = place if place in self.offered else None
        self.show_marks(marks.region(filter(None, [self._pointed]), marks.WHITE, 0.25), "pointer")
        self.setCursor(Qt.CursorShape.PointingHandCursor if self._pointed else Qt.CursorShape.ArrowCursor)

    def click(self, button: Qt.MouseButton) -> None:
        if button is Qt.MouseButton.LeftButton and self._pointed:
            self.chosen.emit(self._pointed)
