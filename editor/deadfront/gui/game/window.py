"""The window of a test game."""

import random
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent, QKeySequence
from PySide6.QtWidgets import QPushButton, QWidget

from deadfront.gui.game import saved, tasks
from deadfront.gui.game.board import GameBoard
from deadfront.gui.game.controller import GameController
from deadfront.gui.game.hand import HandView
from deadfront.gui.game.prompt_bar import Choice, PromptBar
from deadfront.gui.game.side_panel import GameLog, Scoreboard
from deadfront.gui.playtest.playtester import Playtester
from deadfront.gui.playtest.replay import position_shown
from deadfront.gui.playtest.share_bar import ShareBar
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import column, holding, row
from deadfront.gui.widgets.number_row import NumberRowFilter
from deadfront.gui.widgets.windows import fit_to_screen
from deadfront.pieces.values import Side
from deadfront.playtest.live.values import Action, Card, GameRecord, GameState, Option, Prompt
from deadfront.scenario.model import Scenario

_SIZE, _SIDE_WIDTH = QSize(1440, 900), 320


def new_seed() -> int:
    return random.randrange(2**31)


class GameWindow(QWidget):
    def __init__(self, playtester: Playtester, record: GameRecord, first: Action, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._scenario = scenario = saved.scenario_of(record)
        self.setWindowTitle(f"Test Game – {scenario.title}".replace("[*]", "[*][*]"))
        self.game = GameController(playtester, record, self)
        self.board, self.bar, self.hand = GameBoard(scenario), PromptBar(), HandView(scenario.top)
        self.scoreboard, self.log, self.odds = (
            Scoreboard(scenario, self.game.swap_player),
            GameLog(),
            ShareBar(),
        )
        self.verdict = plain.label(look="title", wrap=True)
        self.back = self._tool("Take Back", self._take_back, "Backspace", "Ctrl+Z")
        self.hint = self._tool("Hint", self._ask_hint, "H")
        self.odds_button = self._tool("Odds from Here", self._ask_odds, "O")
        self._revealed: Side | None = None  # at one screen, whose hand is face up
        self._card: Card | None = None  # picked, with several ways to play it
        self._odds_request: int | None = None
        self._odds_for: tuple[int, ...] | None = None  # the choices made
        self._drawn: Scenario | None = None
        self._lay_out()
        self._connect()
        fit_to_screen(self, _SIZE)
        self.board.setFocus()
        self.game.act(first)
        self._refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.game.playtester.cancel(self._odds_request)
        self.game.stop()

    def _lay_out(self) -> None:
        tools = row(self.back, self.hint, self.odds_button, spacing=6)
        side = column(self.scoreboard, (self.log, 1), self.odds, tools, margins=10, spacing=8)
        table = column(
            (self.board, 1), self.bar, row(self.hand, self.verdict, margins=(8, 0, 8, 3)), spacing=0
        )
        row((table, 1), holding(side, _SIDE_WIDTH), on=self, spacing=0)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.verdict.setFixedHeight(self.hand.height())
        self.verdict.hide()
        self.odds.hide()

    def _connect(self) -> None:
        self.game.changed.connect(self._refresh)
        self.game.moved.connect(self._animate)
        self.game.failed.connect(self._show_failure)
        self.game.playtester.preparing_changed.connect(self._refresh)
        self.board.picked.connect(self._pick)
        self.board.clicked_elsewhere.connect(self._hurry)
        self.board.back_requested.connect(self._take_back)
        self.board.pointed.connect(self.bar.show_detail)
        self.bar.pointed.connect(
            lambda option: self.board.show_preview([option] if option else self._uses(self._card))
        )
        self.hand.picked.connect(self._pick_card)
        self.hand.pointed.connect(self._point_at_card)
        for key in ("Space", "Y", "Esc"):
            self._on_keys(partial(self.bar.press, key), key)
        for number in range(1, 10):
            self._on_keys(partial(self._press_number, number), str(number))
        self._on_keys(self.board.zoom_in, "+", "=")
        self._on_keys(self.board.zoom_out, "-")
        self._on_keys(self.close, "Ctrl+W")
        NumberRowFilter(self)

    def _on_keys(self, act: Callable[[], object], *keys: str) -> None:
        action = QAction(self, autoRepeat=False)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(lambda: self._press_focused(keys) or act())
        self.addAction(action)

    def _press_focused(self, keys: Sequence[str]) -> bool:
        """Space belongs to a button or card that has been reached with Tab."""
        focused = self.focusWidget()
        if "Space" in keys and hasattr(focused, "click"):
            self.board.setFocus()
            focused.click()
            return True
        return False

    def _tool(self, text: str, act: Callable[[], object], *keys: str) -> QPushButton:
        button = plain.button(text, act)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setToolTip(f"{text} ({keys[0]})")
        self._on_keys(button.click, *keys)
        return button

    @property
    def _prompt(self) -> Prompt | None:
        """The question that can be answered now."""
        state = self.game.state
        return state.prompt if state and self.game.is_settled and not self._is_curtained(state) else None

    def _is_curtained(self, state: GameState) -> bool:
        return len(state.record.people) > 1 and state.holder not in (None, self._revealed)

    def _uses(self, card: Card | None) -> list[Option]:
        return [each for each in self._prompt.options if each.card == card] if self._prompt and card else []

    def _pick(self, option: Option) -> None:
        if self._prompt:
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
            self._refresh()

    def _point_at_card(self, card: Card | None) -> None:
        uses = self._uses(card or self._card)
        self.board.show_preview(uses)
        self.bar.show_detail(uses[0].label if len(uses) == 1 else "")

    def _press_number(self, number: int) -> None:
        if not self.bar.press(str(number)):
            self.hand.press(number - 1)

    def _take_back(self) -> None:
        if self._card:
            self._pick_card(None)
        elif self.back.isEnabled() and self.game.request is None:
            self.game.skip()
            self.game.act(Action("back"))

    def _ask_hint(self) -> None:
        if self._prompt:
            self.game.act(Action("hint"))

    def _ask_odds(self) -> None:
        if not self._prompt:
            return
        playtester, working = self.game.playtester, partial(self.odds.show_result, None)
        playtester.cancel(self._odds_request)
        self._odds_for, message = self.game.record.choices, f"Playing {tasks.ODDS_GAMES:,} games from here…"
        working(message)
        self.odds.show()
        self._odds_request = playtester.submit(
            tasks.odds,
            self.game.record,
            each=self.odds.show_result,
            failed=working,
            progress=partial(working, message),
        )

    def _reveal(self, side: Side | None) -> None:
        self._revealed = side
        self._refresh()

    def _play_again(self) -> None:
        record, parent = self.game.record._replace(seed=new_seed(), number=0, choices=()), self.parentWidget()
        self.close()
        if parent:
            GameWindow(self.game.playtester, record, Action("show"), parent).show()

    def _animate(self, done: float) -> None:
        if self.game.animation:
            self.board.show_motion(self.game.animation.marks(done))

    def _show_failure(self, message: str) -> None:
        self.bar.show_choices("This game cannot go on.", [Choice("New Game", self._play_again, "Y", True)])
        self.bar.show_detail(message)

    def _refresh(self) -> None:
        game, state, prompt = self.game, self.game.state, self._prompt
        self.back.setEnabled(bool(self._card or (state and state.can_take_back and game.request is None)))
        self.hint.setEnabled(bool(prompt))
        self.odds_button.setEnabled(bool(prompt))
        if self._odds_for not in (None, game.record.choices):
            game.playtester.cancel(self._odds_request)
            self.odds.hide()
        if state is None:
            done = game.playtester.preparing
            self.bar.show_choices(
                "Dealing…" if done is None else f"Preparing the engine, once only: {done:.0%}"
            )
            return
        self._show_position(state)
        self._show_hand(state, prompt)
        if prompt:
            self._show_prompt(state, prompt)
        else:
            self._show_status(state)

    def _show_position(self, state: GameState) -> None:
        game, steps = self.game, self.game.steps[: self.game.shown]
        step = steps[-1]
        board = game.animation.board if game.animation else step.scenario
        if board is not self._drawn:
            self._drawn = board
            self.board.show_position(position_shown(step._replace(scenario=board), self._scenario))
        if game.animation:
            self.board.reveal(step.hexes)
        else:
            self.board.show_motion(())
        self.scoreboard.show_players(game.record.people, state.hand_sizes, bool(state.end))
        self.scoreboard.show_step(step, next((each.dice for each in reversed(steps) if each.dice), ()))
        self.log.show_steps(steps)

    def _show_hand(self, state: GameState, prompt: Prompt | None) -> None:
        people, over = self.game.record.people, state.end if self.game.is_settled else None
        self.hand.setVisible(not over)
        self.verdict.setVisible(bool(over))
        if over:
            self.verdict.setText(over.sentence)
        elif state.holder and people == state.record.people and not self._is_curtained(state):
            self.hand.show_cards(state.holder, state.hand)
        else:
            side = (
                state.holder
                or (state.prompt and state.prompt.side)
                or self.game.steps[self.game.shown - 1].side
            )
            self.hand.show_cards(side or Side.ALLIES, [None] * state.hand_sizes[side] if side else [])
        options, notes = prompt.options if prompt else (), {state.aside: "Set aside"} if state.aside else {}
        notes |= {each.card: "Hint" for each in options if each.card and each.action == state.hint}
        self.hand.offer([each.card for each in options if each.card], notes)

    def _show_prompt(self, state: GameState, prompt: Prompt) -> None:
        text, uses = prompt.text, self._uses(self._card)
        if self._card and uses:
            idle = all(each.look == "idle" for each in uses)
            text = f"{self._card.title} {'would do nothing now. Play it all the same?' if idle else 'can be played in several ways.'}"
            choices = [self._choice(state, each, str(number)) for number, each in enumerate(uses, 1)]
            choices.append(Choice("Cancel", self._take_back, "Esc"))
        else:
            buttons = [each for each in prompt.options if each.look in ("yes", "pass")]
            buttons.sort(key=lambda each: (each.look == "pass", -each.action.value))
            keys = iter("Y123456789")
            choices = [
                self._choice(state, each, "Space" if each.look == "pass" else next(keys)) for each in buttons
            ]
        self.bar.show_choices(
            f"{prompt.side.title()}: {text}" if len(state.record.people) > 1 else text, choices
        )
        self.board.show_question(state, prompt.options)
        self.board.show_preview(uses)

    def _choice(self, state: GameState, option: Option, key: str) -> Choice:
        hinted = option.action == state.hint
        text = f"Hint: {option.label}" if hinted else option.label
        return Choice(text, partial(self._pick, option), key, hinted if state.hint else key == "Y", option)

    def _show_status(self, state: GameState) -> None:
        game = self.game
        if game.animation:
            self.bar.show_choices(game.steps[game.shown - 1].sentence, [Choice("Skip", game.skip, "Esc")])
        elif state.end and game.is_settled:
            choices = [
                Choice("Play Again", self._play_again, "Y"),
                Choice("Back to the Editor", self.close, "Esc", True),
            ]
            self.bar.show_choices(f"The game is over, in round {game.steps[-1].round}.", choices)
        elif state.holder and game.is_settled:
            choice = Choice(
                f"Show the {state.holder.adjective} Hand", partial(self._reveal, state.holder), "Y", True
            )
            self.bar.show_choices(f"Pass to the {state.holder.adjective} player.", [choice])
        else:
            self.bar.show_choices(
                self.bar.text.text() if state.prompt else "The automatic player is thinking…"
            )
