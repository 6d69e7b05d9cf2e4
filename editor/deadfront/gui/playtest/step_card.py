"""One step of a replay: whose turn it is, the score, the card in play and the dice rolled."""

from math import sin

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from deadfront.draw.previews import paint_die
from deadfront.gui.canvas.marks import ALARM, WHITE, Connector, Mark, region
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import column
from deadfront.i18n import tr
from deadfront.pieces.dice import DieFace
from deadfront.pieces.values import Side
from deadfront.playtest.results import Step, short_name
from deadfront.scenario.endings import last_round
from deadfront.scenario.model import Scenario
from deadfront.scenario.wording import with_colon

_DIE = 44  # pixels, with the gap to the next


def paint_dice(painter: QPainter, room: QRectF, dice: tuple[str, ...], size: float, tilt: float = 0) -> None:
    """In a row from the left, and smaller if they must be."""
    pitch = min(size, room.width() / max(1, len(dice)))
    for index, face in enumerate(dice):
        painter.save()
        painter.translate(room.left() + (index + 0.5) * pitch, room.center().y())
        painter.rotate(tilt * sin(index * 2.4 + len(dice)))
        painter.scale(0.92 * pitch, 0.92 * pitch)
        paint_die(painter, face)
        painter.restore()


def step_marks(step: Step) -> list[Mark]:
    """Where it happened."""
    colour = ALARM if step.dice else WHITE
    marks = region(step.hexes[-1:], colour, 0.15, 0.06)
    return [*marks, Connector(*step.hexes, colour, arrow=True)] if len(step.hexes) == 2 else marks


class DiceTray(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.dice: tuple[DieFace, ...] = ()
        self.setFixedHeight(_DIE)
        self.setAccessibleName(tr("Dice"))

    def show_dice(self, dice: tuple[DieFace, ...]) -> None:
        self.dice = dice
        self.setAccessibleDescription(", ".join(face.label for face in dice))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_dice(painter, QRectF(self.rect()), self.dice, _DIE)


class StepCard(QFrame):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self._scenario = scenario  # as the game began
        self.setProperty("look", "card")
        self.turn, self.score = plain.label(look="muted"), plain.label(look="heading")
        self.command, self.tray = plain.label(look="title", wrap=True), DiceTray()
        column(self.turn, self.command, self.tray, self.score, on=self, margins=(12, 10, 12, 10))

    def show_step(self, step: Step | None) -> None:
        self.tray.show_dice(step.dice if step else ())
        self.turn.setText(turn_text(step, last_round(self._scenario)) if step else "")
        self.command.setText((step.card or "") if step else "")
        self.score.setText(_score(step, self._scenario.dead_side) if step else "")


def turn_text(step: Step, last: int | None) -> str:
    if not step.round:
        return tr("Set-up")
    now = (
        tr("Round {round} of {last}", round=step.round, last=last)
        if last
        else tr("Round {round}", round=step.round)
    )
    if step.side:
        return tr("{round}, {side.adjective} turn", round=now, side=step.side)
    return tr("{round}, the undead", round=now)


def with_key(text: str, key: str | Qt.Key) -> str:
    """The key has the name that Qt's translation gives it."""
    return f"{text} ({QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)})"


def _score(step: Step, dead_side: Side | None) -> str:
    sides = (
        tr(
            "{who} {won} of {needed}",
            who=short_name(side, dead_side),
            won=step.medals[side],
            needed=step.scenario.army(side).medals,
        )
        for side in Side
    )
    return with_colon(tr("Medals"), ", ".join(sides))
