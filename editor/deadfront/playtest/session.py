"""A game that waits for its players, as a person or a search needs it to.

The engine asks from the middle of a turn and cannot wait there. So a session keeps the position as the turn
began and the choices made, and plays the turn again, uncompiled, up to the first question without an answer.
"""

from collections.abc import Collection, Iterable
from contextlib import suppress

from deadfront.engine.decisions import require_legal
from deadfront.engine.endings import is_over
from deadfront.engine.game import play_turn
from deadfront.engine.names import NONE
from deadfront.engine.state import Snapshot, View
from deadfront.playtest.match import Match, automatic_choice, begin_match
from deadfront.playtest.players.automatic import choose
from deadfront.playtest.players.memory import new_player
from deadfront.playtest.players.weights import DEFAULT_WEIGHTS
from deadfront.playtest.program import set_up
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.played import as_played


class _UnansweredError(Exception):
    pass


class Session:
    """The scenario, the seed, the game's number and `choices` are all that it takes to resume one."""

    def __init__(
        self,
        scenario: Scenario,
        automatic: Collection[int] = (),
        seed: int = 0,
        number: int = 0,
        choices: Iterable[int] = (),
    ) -> None:
        self.match = Match()  # with its secrets: players get `view`
        self.match.choose = self._answer  # type: ignore[method-assign]
        self.scenario = as_played(scenario).scenario
        self.pieces = set_up(self.match, self.scenario).pieces
        self.automatic, self.seed, self.number = automatic, seed, number
        self.choices = list(choices)  # of both sides, and those with one option too
        self._asked = 0
        self._turns: list[tuple[Snapshot, int]] = []  # as each began, with the choices made by then
        self._begin()

    @property
    def view(self) -> View:
        """With the question that is waiting, unless the game is over. It changes as the game goes on."""
        return View.from_buffer(self.match)

    @property
    def origin(self) -> tuple[Snapshot | None, list[int]]:
        """The way to the question: its turn's start, or None for the game's, and the choices made since."""
        start, made = self._turns[-1] if self._turns else (None, 0)
        return start, self.choices[made:]

    def choose(self, option: int) -> None:
        """Raises IllegalChoiceError, and changes nothing, unless it is among the options."""
        require_legal(self.match, option)
        self.choices.append(option)
        self.play_on()

    def hint(self) -> int:
        """What the automatic player would choose, coming to the question afresh."""
        return choose(self.view, new_player(DEFAULT_WEIGHTS))

    def play_on(self) -> None:
        match = self.match
        with suppress(_UnansweredError):
            if self._turns:
                start, self._asked = self._turns.pop()
                start.restore(match)
            else:
                self._asked = 0
                begin_match(match, self.seed, self.number)
                self._on_turn_end()
            while not is_over(match):
                self._turns.append((Snapshot.of(match), self._asked))
                play_turn(match)
                self._on_turn_end()
            match.options.count = 0

    def go_back(self, made: int) -> None:
        """To the question that followed so many choices."""
        del self.choices[made:]
        self._turns = [turn for turn in self._turns if turn[1] <= made]
        for player in self.match.players:
            player.turn = NONE
        self.play_on()

    def _answer(self) -> int:
        self._on_question(self._asked)
        if self._asked == len(self.choices):
            choice = self._unasked_choice()
            if choice is None:
                raise _UnansweredError
            self.choices.append(choice)
        self._asked += 1
        return self.choices[self._asked - 1]

    def _unasked_choice(self) -> int | None:
        """The answer to a new question, or None to wait for one."""
        if self.match.question.side in self.automatic:
            return automatic_choice(self.match)
        return self.match.options.items[0] if self.match.options.count == 1 else None

    def _begin(self) -> None:
        self.play_on()

    def _on_question(self, made: int) -> None:
        """Called at each question, after so many choices, and again whenever its turn is played again."""

    def _on_turn_end(self) -> None:
        """The same, after the set-up and each turn."""
