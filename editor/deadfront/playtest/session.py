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


class _UnansweredError(Exception):
    pass


class _ScriptedMatch(Match):
    choices: list[int]
    asked: int
    automatic: Collection[int]

    def choose(self) -> int:
        if self.asked == len(self.choices):
            if self.question.side in self.automatic:
                self.choices.append(automatic_choice(self))
            elif self.options.count == 1:
                self.choices.append(self.options.items[0])
            else:
                raise _UnansweredError
        self.asked += 1
        return self.choices[self.asked - 1]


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
        self._match = _ScriptedMatch()
        set_up(self._match, scenario)
        self._match.automatic = automatic
        self.choices = self._match.choices = list(choices)  # of both sides, and those with one option too
        self._seed, self._number = seed, number
        self._turns: list[tuple[Snapshot, int]] = []  # as each began, with the choices made by then
        self._answered: list[int] = []  # the indices in `choices` of those that came through `choose`
        self._play_on()

    @property
    def view(self) -> View:
        """With the question that is waiting, unless the game is over. It changes as the game goes on."""
        return View.from_buffer(self._match)

    def choose(self, option: int) -> None:
        """Raises IllegalChoiceError, and changes nothing, unless it is among the options."""
        require_legal(self._match, option)
        self._answered.append(len(self.choices))
        self.choices.append(option)
        self._play_on()

    def hint(self) -> int:
        """What the automatic player would choose, coming to the question afresh."""
        return choose(self.view, new_player(DEFAULT_WEIGHTS))

    def take_back(self) -> None:
        """Goes back to the last question that was answered through `choose`, if there is one."""
        if self._answered:
            del self.choices[self._answered.pop() :]
            self._turns = [(start, made) for start, made in self._turns if made <= len(self.choices)]
            for player in self._match.players:
                player.turn = NONE
            self._play_on()

    def _play_on(self) -> None:
        match = self._match
        with suppress(_UnansweredError):
            if self._turns:
                start, match.asked = self._turns.pop()
                start.restore(match)
            else:
                match.asked = 0
                begin_match(match, self._seed, self._number)
            while not is_over(match):
                self._turns.append((Snapshot.of(match), match.asked))
                play_turn(match)
            match.options.count = 0
