"""Beside the board of a replay or a test game: each side's medals and player, the round, card and dice."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from deadfront.draw.colours import ColourScheme
from deadfront.draw.previews import paint_dice
from deadfront.gui.look import theme
from deadfront.gui.playtest.share_bar import side_colour
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import column, row
from deadfront.i18n import tr
from deadfront.pieces.dice import DieFace
from deadfront.pieces.values import Side
from deadfront.playtest.results import Step
from deadfront.scenario.endings import ending_sentence, is_void, last_round, sudden_death_sentence
from deadfront.scenario.model import Scenario

_MEDAL, _DIE = 19, 44  # pixels, with the gap to the next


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


class MedalTrack(QWidget):
    def __init__(self, needed: int) -> None:
        super().__init__()
        self.needed, self.won = needed, 0
        self.setFixedHeight(_MEDAL)
        self.setAccessibleName(tr("Medals"))

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = min(_MEDAL, self.width() / max(self.needed, 1))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(self.needed):
                won, paints = index < self.won, ColourScheme()
                painter.setPen(QPen(QColor(paints.fill("gold---") if won else theme.colours().faint), 1.3))
                painter.setBrush(QColor(paints.fill("gold")) if won else Qt.BrushStyle.NoBrush)
                painter.drawEllipse(QPointF((index + 0.5) * pitch, _MEDAL / 2), pitch * 0.38, pitch * 0.38)


class Seat(QWidget):
    """Its button shows once it is told who plays."""

    def __init__(self, scenario: Scenario, side: Side) -> None:
        super().__init__()
        self._side, self._dead_side = side, scenario.dead_side
        self.name = plain.label(side.called(scenario.dead_side), "heading")
        self.player, self.score = plain.label(look="muted"), plain.label()
        self.medals, self.button = MedalTrack(scenario.army(side).medals), QPushButton()
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        widths = (QPushButton(text).sizeHint().width() for text in (tr("Hand Over"), tr("Take Over")))
        self.button.setFixedWidth(max(widths))
        heading = row(self.name, (self.player, 1), spacing=6)
        lines = column(heading, row((self.medals, 1), self.score), spacing=2)
        row((lines, 1), self.button, on=self, margins=(10, 0, 0, 0), spacing=8)
        self.button.hide()

    def show_player(self, person: bool, cards: int) -> None:
        if self._side is not self._dead_side:
            self.player.setText(tr("{person:automatic|you}, {cards:card/cards}", person=person, cards=cards))
            self.button.show()
        self.button.setText(tr("Hand Over") if person else tr("Take Over"))
        self.button.setToolTip(
            tr("Let the automatic player have this side") if person else tr("Play this side yourself")
        )

    def show_medals(self, won: int) -> None:
        self.score.setText(f"{won}/{self.medals.needed}")
        self.medals.won = won
        self.medals.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, 0, 4, self.height(), side_colour(self._side, self._dead_side))


class Scoreboard(QFrame):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self._last_round = last_round(scenario)
        self.setProperty("look", "card")
        self.turn, self.command = plain.label(look="heading"), plain.label(look="muted")
        self.tray = DiceTray()
        self.seats = {side: Seat(scenario, side) for side in (scenario.top, scenario.top.enemy)}
        goals = [ending_sentence(scenario, each) for each in scenario.endings if not is_void(scenario, each)]
        goals += [sudden_death_sentence(scenario, each) for each in scenario.sudden_death]
        self.goals = plain.label(" ".join(goals[:3]), "muted", wrap=True)
        self.goals.setToolTip(plain.tooltip("\n".join(goals)))
        parts = self.goals, self.turn, self.command, self.tray
        column(*self.seats.values(), *parts, on=self, margins=10, spacing=6)
        self.goals.setVisible(bool(goals))

    def show_players(self, people: Collection[Side], cards: dict[Side, int], over: bool) -> None:
        for side, seat in self.seats.items():
            seat.show_player(side in people, cards[side])
            seat.button.setEnabled(not over)

    def clear(self) -> None:
        self.turn.setText(" ")
        self.command.setText(" ")
        self.tray.show_dice(())
        for seat in self.seats.values():
            seat.show_medals(0)

    def show_step(self, step: Step, dice: tuple[DieFace, ...]) -> None:
        self.turn.setText(_turn_text(step, self._last_round))
        self.command.setText(step.card or " ")
        self.tray.show_dice(dice)
        for side, seat in self.seats.items():
            seat.show_medals(step.medals[side])


def _turn_text(step: Step, last: int | None) -> str:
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
