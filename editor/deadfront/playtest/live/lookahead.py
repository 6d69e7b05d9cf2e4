"""Playing on from a session's question: for the odds, and for an opponent that tries its answers first."""

import time
from collections.abc import Callable
from math import ceil, log2

from deadfront.engine.names import NONE, Decision
from deadfront.engine.state import Tally
from deadfront.playtest import program
from deadfront.playtest.match import Match, begin_match, play_out, roll_out, think
from deadfront.playtest.results import Progress
from deadfront.playtest.session import Session

SECONDS = 0.7  # of thought in a turn, which leaves time to play it and tell it
# Of the time that is left, for each kind of question.
_SHARES = {
    Decision.PLAY: 0.35,
    Decision.ORDER: 0.2,
    Decision.MOVE: 0.35,
    Decision.TARGET: 0.3,
    Decision.OVERRUN: 0.3,
    Decision.TAKE_GROUND: 0.3,
}
_ROUNDS = 1  # that a rollout lasts
_RIVALS, _DOUBT = 6, 0.25  # so many answers are tried, if rated within so many medals of the best
_TRUST = 100  # rollouts that the automatic player's rating counts as


class Rollouts:
    """A copy of a session's game, on which anything can be tried."""

    def __init__(self, session: Session) -> None:
        self.match = Match.from_buffer_copy(session.match)
        self.match.journal.kept = False
        self._seed, self._number = session.seed, session.number
        self.go_to(session)

    def go_to(self, session: Session) -> None:
        self._start, choices = session.origin
        self.match.script.count, self.match.script.choices[: len(choices)] = len(choices), choices

    def rewind(self, number: int, answer: int | None = None) -> None:
        script = self.match.script
        script.running, script.made, script.number = True, 0, number
        script.forced, script.answer = answer is not None, answer or 0
        if self._start:
            self._start.restore(self.match)
        else:
            program.call(begin_match, self.match, self._seed, self._number)

    def wins(self, games: int, progress: Progress) -> list[int]:
        """Of so many games played to the end, in the order in which the engine numbers the winners."""
        self.match.tally = Tally()
        for number in range(games):
            if number % 50 == 0:
                progress(number / games)
            self.rewind(number)
            for player in self.match.players:
                player.turn = NONE
            program.call(play_out, self.match)
        return list(self.match.tally.wins)


class Opponent:
    """It tries the answers that the automatic player likes best, and gives that whose rollouts end best."""

    def __init__(
        self, session: Session, seconds: float = SECONDS, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self._session, self._seconds, self._clock = session, seconds, clock
        self._rollouts = Rollouts(session)
        self._turn, self._left = NONE, seconds

    def choose(self) -> int:
        match, question = self._session.match, self._session.match.question
        if match.turn != self._turn:
            self._turn, self._left = match.turn, self._seconds
        program.call(think, match)
        usual, player = match.script.answer, match.players[question.side]
        ratings = dict(zip(player.options, player.worths, strict=False))
        share = _SHARES.get(Decision(question.decision), 0) / (3 if match.rules.overlord else 1)
        if not share or not ratings or max(ratings, key=ratings.__getitem__) != usual:
            return usual  # as when it cuts wire or leaves the board
        if question.decision == Decision.ORDER and match.orders_left > 1:
            return usual  # a rival would most often be ordered next
        rivals = [each for each in match.options if ratings.get(each, -99) > ratings[usual] - _DOUBT]
        start = self._clock()
        best = self._race({each: _TRUST * ratings[each] for each in rivals}, start + share * self._left)
        self._left -= self._clock() - start
        if best != usual:
            player.turn = NONE  # what it has noted is for its own answer
        return best

    def _race(self, totals: dict[int, float], deadline: float) -> int:
        """Successive halving: all meet the same guesses and dice, and the worse half drops out."""
        rollouts, sign = self._rollouts, 1 - 2 * self._session.match.question.side
        rollouts.go_to(self._session)
        answers, number = sorted(totals, key=lambda each: -totals[each])[:_RIVALS], 0
        while len(answers) > 1:
            now = self._clock()
            until = now + (deadline - now) / ceil(log2(len(answers)))
            while self._clock() < until:
                number += 1
                for answer in answers:
                    rollouts.rewind(number, answer)
                    program.call(roll_out, rollouts.match, _ROUNDS)
                    totals[answer] += sign * rollouts.match.script.score
            answers = sorted(answers, key=lambda each: -totals[each])[: ceil(len(answers) / 2)]
        return answers[0]
