"""The board, the question and the hand, which between them take a person's answers."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from deadfront.board import plane
from deadfront.gui.game.board import GameBoard
from deadfront.gui.game.controller import GameController
from deadfront.gui.game.hand import HandView
from deadfront.gui.game.prompt_bar import ESCAPE, SPACE, BarButton, PromptBar
from deadfront.gui.playtest.replay import position_shown
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import column, row
from deadfront.i18n import tr
from deadfront.pieces.values import Side
from deadfront.playtest.live.values import Action, Answer, Card, GameState, Prompt
from deadfront.scenario.model import Scenario
from deadfront.scenario.wording import with_colon


class GameTable(QWidget):
    again_requested = Signal()
    close_requested = Signal()

    def __init__(self, game: GameController, scenario: Scenario) -> None:
        super().__init__()
        self.game, self._scenario = game, scenario
        width, height = plane.extent(scenario.board)
        self.board, self.bar = GameBoard(scenario), PromptBar()
        self.hand = HandView(scenario.top, upright=height > width)
        self.verdict = plain.label(look="title", wrap=True)
        self._revealed: Side | None = None  # at one screen, whose hand is face up
        self._card: Card | None = None  # picked, and waiting for the way to play it
        self._drawn: Scenario | None = None
        cards = row(self.hand, self.verdict, margins=(8, 0, 8, 3))
        if height > width:  # a deep board needs all the height
            column((row(cards, (self.board, 1)), 1), self.bar, on=self, spacing=0)
        else:
            column((self.board, 1), self.bar, cards, on=self, spacing=0)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.verdict.setMinimumSize(self.hand.minimumSize())
        self.verdict.hide()
        game.changed.connect(self._refresh)
        game.moved.connect(self._animate)
        game.failed.connect(self._show_failure)
        game.playtester.preparing_changed.connect(self._refresh)
        self.board.picked.connect(self._pick)
        self.board.clicked_elsewhere.connect(self._hurry)
        self.board.back_requested.connect(self.take_back)
        self.board.pointed.connect(self.bar.show_detail)
        self.bar.pointed.connect(
            lambda option: self.board.show_preview([option] if option else self._uses(self._card))
        )
        self.hand.picked.connect(self._pick_card)
        self.hand.pointed.connect(self._point_at_card)

    @property
    def prompt(self) -> Prompt | None:
        """The question that can be answered now."""
        state = self.game.state
        return state.prompt if state and self.game.is_settled and not self._is_curtained(state) else None

    @property
    def can_take_back(self) -> bool:
        state = self.game.state
        return bool(self._card or (state and state.can_take_back and not self.game.waiting))

    def press_number(self, number: int) -> None:
        if not self.bar.press(str(number)):
            self.hand.press(number - 1)

    def take_back(self) -> None:
        if self._card:
            self._pick_card(None)
        elif self.can_take_back:
            self.game.skip()
            self.game.act(Action("back"))

    def _is_curtained(self, state: GameState) -> bool:
        return len(state.record.people) > 1 and state.holder not in (None, self._revealed)

    def _uses(self, card: Card | None) -> list[Answer]:
        return [each for each in self.prompt.options if each.card == card] if self.prompt and card else []

    def _pick(self, option: Answer) -> None:
        if self.prompt:
            self._card = None
            self.game.act(option.action)
            if option.place:
                self.board.show_picked(option.place)

    def _hurry(self) -> None:
        """A click skips what is in motion. If that is only a person's own move, the click counts too."""
        steps, people = self.game.steps[self.game.shown - 1 :], self.game.record.people
        self.game.skip()
        if self.board.pointed_option and all(step.side in people and not step.dice for step in steps):
            self._pick(self.board.pointed_option)

    def _pick_card(self, card: Card | None) -> None:
        uses = self._uses(card)
        if len(uses) == 1 and uses[0].look != "idle":  # that one would end the turn for good
            self._pick(uses[0])
        else:
            self._card = card
            self.game.changed.emit()

    def _point_at_card(self, card: Card | None) -> None:
        uses = self._uses(card or self._card)
        self.board.show_preview(uses)
        self.bar.show_detail(uses[0].label if len(uses) == 1 else "")

    def _reveal(self, side: Side | None) -> None:
        self._revealed = side
        self.game.changed.emit()

    def _animate(self, done: float) -> None:
        if self.game.animation:
            self.board.show_motion(self.game.animation.marks(done))

    def _show_failure(self, message: str) -> None:
        self.bar.show_choices(
            tr("This game cannot go on."), [BarButton(tr("New Game"), self.again_requested.emit, "F5", True)]
        )
        self.bar.show_detail(message)

    def _refresh(self) -> None:
        state, prompt = self.game.state, self.prompt
        if state is None:
            done = self.game.playtester.preparing
            self.bar.show_choices(
                tr("Dealing…")
                if done is None
                else tr("Preparing the engine, once only: {done:.0%}", done=done)
            )
            return
        self._show_position()
        self._show_hand(state, prompt)
        if prompt:
            self._show_prompt(state, prompt)
        else:
            self._show_status(state)

    def _show_position(self) -> None:
        animation, step = self.game.animation, self.game.steps[self.game.shown - 1]
        board = animation.board if animation else step.scenario
        if board is not self._drawn:
            self._drawn = board
            self.board.show_scenario(position_shown(step._replace(scenario=board), self._scenario))
        if animation:
            self.board.reveal(step.hexes)
        else:
            self.board.show_motion(())

    def _show_hand(self, state: GameState, prompt: Prompt | None) -> None:
        people, over = self.game.record.people, state.end if self.game.is_settled else None
        self.hand.setVisible(not over)
        self.verdict.setVisible(bool(over))
        if over:
            self.verdict.setText(over.sentence)
        elif state.holder and people == state.record.people and not self._is_curtained(state):
            self.hand.show_cards(state.holder, state.hand)
        else:
            asked = state.prompt and state.prompt.side
            side = state.holder or asked or self.game.steps[self.game.shown - 1].side
            self.hand.show_cards(side or Side.ALLIES, [None] * state.hand_sizes[side] if side else [])
        options, notes = (
            prompt.options if prompt else (),
            {state.aside: tr("Set aside")} if state.aside else {},
        )
        notes |= {each.card: tr("Hint") for each in options if each.card and each.action == state.hint}
        self.hand.offer([each for each in options if each.card], notes)

    def _show_prompt(self, state: GameState, prompt: Prompt) -> None:
        text, uses = prompt.text, self._uses(self._card)
        if self._card and uses:
            text = tr("{card} can be played in several ways.", card=self._card.title)
            if all(each.look == "idle" for each in uses):
                text = tr("{card} would do nothing now. Play it all the same?", card=self._card.title)
            choices = [self._choice(state, each, str(number)) for number, each in enumerate(uses, 1)]
            choices.append(BarButton(tr("Cancel"), self.take_back, ESCAPE))
        else:
            buttons = [each for each in prompt.options if each.look in ("yes", "pass")]
            buttons.sort(key=lambda each: (each.look == "pass", -each.action.value))
            keys = iter("Y123456789")
            choices = [
                self._choice(state, each, SPACE if each.look == "pass" else next(keys)) for each in buttons
            ]
        self.bar.show_choices(
            with_colon(prompt.side.label, text) if len(state.record.people) > 1 else text, choices, prompt.tip
        )
        self.board.show_question(state, prompt)
        self.board.show_preview(uses)

    def _choice(self, state: GameState, option: Answer, key: str) -> BarButton:
        hinted = option.action == state.hint
        text = with_colon(tr("Hint"), option.label) if hinted else option.label
        return BarButton(text, partial(self._pick, option), key, hinted if state.hint else key == "Y", option)

    def _show_status(self, state: GameState) -> None:
        game = self.game
        if game.animation:
            self.bar.show_choices(
                game.steps[game.shown - 1].sentence, [BarButton(tr("Skip"), game.skip, ESCAPE)]
            )
        elif state.end and game.is_settled:
            choices = [
                BarButton(tr("Play Again"), self.again_requested.emit, "F5"),
                BarButton(tr("Back to the Editor"), self.close_requested.emit, "Ctrl+W", True),
            ]
            self.bar.show_choices(
                tr("The game is over, in round {round}.", round=game.steps[-1].round), choices
            )
        elif state.holder and game.is_settled:
            choice = BarButton(
                tr("Show the {side.adjective} Hand", side=state.holder),
                partial(self._reveal, state.holder),
                "Y",
                True,
            )
            self.bar.show_choices(tr("Pass to the {side.adjective} player.", side=state.holder), [choice])
        else:
            self.bar.show_choices(
                self.bar.text.text() if state.prompt else tr("The automatic player is thinking…")
            )
