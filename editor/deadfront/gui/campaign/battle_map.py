"""A battle's map, on which the hexes that a die may act on glow and can be clicked."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QMouseEvent

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.draw.style import BoardStyle
from deadfront.gui.canvas import marks
from deadfront.gui.canvas.board_canvas import BoardCanvas
from deadfront.i18n import tr
from deadfront.scenario.model import Scenario


class BattleMap(BoardCanvas):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__(Scenario())
        self.setAccessibleName(tr("Map of the battle"))
        self.setMouseTracking(True)
        self.offered: frozenset[Hex] = frozenset()
        self._marks: list[marks.Mark] = []

    def offer(self, scenario: Scenario, places: Iterable[Hex] = (), moving: Hex | None = None) -> None:
        self.offered = frozenset(places)
        self._marks = [
            mark for place in self.offered for mark in marks.region([place], marks.GLOW, width=0.065)
        ]
        if moving:
            self._marks += [marks.Connector(moving, place, marks.WHITE, arrow=True) for place in self.offered]
        self.show_scenario(scenario, BoardStyle())
        self._hover(None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._offered_at(event))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and (place := self._offered_at(event)):
            self.chosen.emit(place)

    def _offered_at(self, event: QMouseEvent) -> Hex | None:
        place = plane.hex_at(*self.point_at(event.position()))
        return place if place in self.offered else None

    def _hover(self, place: Hex | None) -> None:
        self.show_marks([*self._marks, *marks.region([place] if place else [], marks.WHITE, 0.25)])
        self.setCursor(Qt.CursorShape.PointingHandCursor if place else Qt.CursorShape.ArrowCursor)
