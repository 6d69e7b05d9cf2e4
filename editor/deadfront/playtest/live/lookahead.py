"""Playing on from a session's question: for the odds, and for an opponent that tries its plans first."""

import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, log2

from deadfront.engine.names import NONE, Decision
from deadfront.engine.state import Tally
from deadfront.playtest import program
from deadfront.playtest.match import Match, automatic_choice, begin_match, play_out
from deadfront.playtest.players.weights import DEFAULT_WEIGHTS, WeightTable
from deadfront.playtest.results import Progress
from deadfront.playtest.rollouts import roll_out
from deadfront.playtest.session import Origin, Session

SECONDS = 0.7  # of thought in a turn, which leaves time to play it and tell it
_ROUNDS = 2  # that a rollout lasts
_STYLES = 24
_SPREAD = 0.6  # of the logarithm of each weight, among the styles
_CARDS_KEPT = 3  # the best are tried in every style
_CARD_SHARE = 0.25  # of the time, for finding them


class Rollouts:
    """A copy of a session's game, on which anything can be tried."""

    def __init__(self, session: Session) -> None:
        self.match = Match.from_buffer_copy(session.match)
        self.match.journal.kept = False
        for player in self.match.players:
            player.weights = WeightTable(**DEFAULT_WEIGHTS)
        self._seed, self._number = session.seed, session.number
        self.go_to(session.origin)

    def go_to(self, origin: Origin) -> None:
        script, self._start = self.match.script, origin.start
        script.count = len(origin.choices)
        script.choices[: script.count] = origin.choices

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


@dataclass
class _Plan:
    answer: int
    style: WeightTable
    total: float = 0.0
    tries: int = 0


def _styles() -> list[WeightTable]:
    """The automatic player, and others whose tastes differ from its own."""
    chance = random.Random(0)
    return [
        WeightTable(
            **{name: weight * chance.lognormvariate(0, spread) for name, weight in DEFAULT_WEIGHTS.items()}
        )
        for spread in (0, *[_SPREAD] * _STYLES)
    ]


class Opponent:
    """It plans its turn with each card and in many styles, and plays the plan whose rollouts end best."""

    def __init__(
        self, session: Session, seconds: float = SECONDS, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self._session, self._seconds, self._clock = session, seconds, clock
        self._rollouts, self._styles = Rollouts(session), _styles()
        rules = session.match.rules
        self._turns = _ROUNDS * (1 + (rules.dead_side == NONE) + rules.undead)

    def choose(self) -> int:
        match = self._session.match
        if match.question.decision != Decision.PLAY:
            return automatic_choice(match)
        # On Overlord a turn has up to three cards, and the player's own work takes longer.
        plan = self._best_plan(self._seconds / (5 if match.rules.overlord else 1))
        match.players[match.question.side].weights = plan.style
        return plan.answer

    def _best_plan(self, seconds: float) -> _Plan:
        start = self._clock()
        self._rollouts.go_to(self._session.origin)
        cards = [_Plan(answer, self._styles[0]) for answer in self._session.match.options]
        cards = self._race(cards, _CARDS_KEPT, start + _CARD_SHARE * seconds)
        plans: dict[tuple[int, int], _Plan] = {}
        for plan in (_Plan(card.answer, style) for style in self._styles for card in cards):
            if plans and self._clock() > start + 2 * _CARD_SHARE * seconds:
                break
            self._try(plan, 0, 1)
            plans.setdefault((plan.answer, self._rollouts.match.script.plan), plan)
        return self._race(list(plans.values()), 1, start + seconds)[0]

    def _race(self, plans: list[_Plan], kept: int, deadline: float) -> list[_Plan]:
        """Successive halving: all meet the same guesses and dice, and the worse half drops out."""
        while len(plans) > kept:
            now = self._clock()
            until = now + (deadline - now) / ceil(log2(len(plans) / kept))
            while not plans[0].tries or self._clock() < until:
                for plan in plans:
                    plan.total += self._try(plan, plan.tries, self._turns)
                    plan.tries += 1
            plans = sorted(plans, key=lambda plan: -plan.total)[: max(ceil(len(plans) / 2), kept)]
        return plans

    def _try(self, plan: _Plan, number: int, turns: int) -> float:
        match, side = self._rollouts.match, self._session.match.question.side
        self._rollouts.rewind(number, plan.answer)
        match.players[side].weights = plan.style
        program.call(roll_out, match, side, turns)
        return match.script.score
