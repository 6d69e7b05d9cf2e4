"""The board of a game, on which options glow and are picked."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.gui.canvas.board_canvas import BoardCanvas
from deadfront.gui.canvas.marks import (
    ALARM,
    GLOW,
    SELECTED,
    SHADOW,
    WHITE,
    Connector,
    DiceCount,
    Disc,
    HexFill,
    Mark,
    Tag,
    region,
)
from deadfront.gui.game.marks import Trail
from deadfront.gui.widgets.inputs import ENTER
from deadfront.i18n import number, tr
from deadfront.playtest.live.values import Answer, GameState, Prompt
from deadfront.scenario.model import Scenario

_HINT, _MARCH = "#7a3fa6", "#ffb020"
# By an option's look: the colour, the opacity of the tint and the width of the line.
_RINGS = {"target": (ALARM, 0.12, 0.06), "hazard": (_MARCH, 0.25, 0.07), "other": (GLOW, 0.0, 0.03)}
_KEY = Qt.Key
_ARROWS: dict[int, int] = {_KEY.Key_Left: -1, _KEY.Key_Up: -1, _KEY.Key_Right: 1, _KEY.Key_Down: 1}


def _way_marks(way: Answer) -> list[Mark]:
    return [Trail(way.path), *(Tag(plane.centre(place), "!", ALARM, 0.3) for place in way.hazards)]


class GameBoard(BoardCanvas):
    picked = Signal(object)  # an Answer
    clicked_elsewhere = Signal()
    back_requested = Signal()
    pointed = Signal(str)  # the label of the option under the pointer

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self.options: dict[Hex, Answer] = {}
        self._standing: list[Mark] = []
        self._preview: list[Mark] = []
        self._way: Answer | None = None  # the path that shows while no other is pointed at
        self._pointer: Hex | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Board"))
        self.setAccessibleDescription(tr("Arrows go through the hexes that glow, and Enter picks one."))

    @property
    def pointed_option(self) -> Answer | None:
        return self.options.get(self._pointer) if self._pointer else None

    def show_motion(self, marks: Iterable[Mark]) -> None:
        """With nothing to pick."""
        self.options, self._standing, self._preview = {}, list(marks), []
        self._way = None
        self._refresh()

    def show_question(self, state: GameState, prompt: Prompt) -> None:
        self.options = {option.place: option for option in prompt.options if option.place}
        self._way = next((each for each in prompt.options if each.path and not each.place), None)
        self._standing, self._preview = list(self._question_marks(state, prompt.hexes)), []
        self.reveal([*prompt.hexes, *self.options])
        self._refresh()

    def show_picked(self, place: Hex) -> None:
        """Until the answer comes."""
        self._preview = region([place], WHITE, 0.45, 0.075)
        self._refresh()

    def show_preview(self, options: Iterable[Answer]) -> None:
        """Where a card would act, and whom it could order."""
        options = list(options)
        self._preview = region({place for each in options for place in each.area}, SELECTED, 0.07, 0.035)
        for place in {place for each in options for place in each.units}:
            self._preview += region([place], GLOW, 0.1, 0.06)
        self._refresh()

    def _question_marks(self, state: GameState, about: tuple[Hex, ...]) -> Iterator[Mark]:
        for place, strength in state.mines.items():
            yield DiceCount(place, strength, SHADOW)
        for place in state.ordered:
            if place not in self.options or self.options[place].look == "idle":
                yield from region([place], SELECTED, 0.0, 0.035)
        for place, option in self.options.items():
            if option.look in _RINGS:
                yield from region([place], *_RINGS[option.look])
            elif option.look in ("plain", "yes") and self.scenario.at(place).unit:
                yield from region([place], GLOW if option.look == "plain" else ALARM, 0.1, 0.07)
            elif option.look in ("plain", "yes", "march"):
                colour = _MARCH if option.look == "march" else GLOW
                yield from (HexFill(frozenset([place]), colour, 0.24), Disc(place, 0.11, colour, SHADOW))
        yield from region(about[:1], SELECTED, 0.08, 0.09)
        if len(about) == 2 and not self._way:
            yield Connector(*about, WHITE, arrow=True)
        for place, option in self.options.items():
            x, y = plane.centre(place)
            if option.look == "target":  # over every outline
                yield DiceCount(place, option.dice, WHITE)
                yield Tag((x, y + 0.45), number(option.odds, ".0%"), ALARM)
            if option.action == state.hint:
                yield Tag((x, y - 0.6 if option.look == "target" else y - 0.4), tr("Hint"), _HINT, 0.26)

    def _refresh(self) -> None:
        option = self.pointed_option
        pointer = region([self._pointer], WHITE, 0.12, 0.075) if option and self._pointer else []
        way = option if option and option.path else self._way
        self.show_marks([*self._preview, *pointer, *self._standing, *(_way_marks(way) if way else ())])
        self.setCursor(Qt.CursorShape.PointingHandCursor if option else Qt.CursorShape.ArrowCursor)
        self.pointed.emit(option.label if option else "")

    def hover(self, place: Hex | None) -> None:
        if place != self._pointer:
            self._pointer = place
            self._refresh()

    def click(self, button: Qt.MouseButton) -> None:
        if button is Qt.MouseButton.RightButton:
            self.back_requested.emit()
        elif button is Qt.MouseButton.LeftButton:
            self._pick()

    def has_tooltip(self, place: Hex) -> bool:
        """It would cover the hexes around an option just as one is being picked."""
        option = self.options.get(place)
        return super().has_tooltip(place) and (not option or option.look == "target")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click would answer the next question."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        places = sorted(
            self.options,
            key=lambda place: (self.options[place].look in ("other", "idle"), place.col, place.row),
        )
        if event.key() in _ARROWS and places:
            step = _ARROWS[event.key()]
            at = places.index(self._pointer) + step if self._pointer in places else min(step, 0)
            self.hover(places[at % len(places)])
            self.reveal([places[at % len(places)]])
        elif event.key() in ENTER and not event.isAutoRepeat():
            self._pick()
        else:
            super().keyPressEvent(event)

    def _pick(self) -> None:
        if self.pointed_option:
            self.picked.emit(self.pointed_option)
        else:
            self.clicked_elsewhere.emit()
