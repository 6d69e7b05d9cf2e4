"""The test game's opponent against the meter's player: `bench_opponent.py [GAMES [SECONDS_A_TURN]]`.

It takes each side of our scenarios in turn, on the same deals. It thinks by processor time, so that the
result does not depend on what else the machine is doing.
"""

import sys
import time
from pathlib import Path

from deadfront.engine.names import DRAW, THE_DEAD
from deadfront.formats.files import load
from deadfront.playtest import program
from deadfront.playtest.live.lookahead import SECONDS, Opponent
from deadfront.playtest.match import think
from deadfront.playtest.results import Share
from deadfront.playtest.session import Session


class Duel(Session):
    def __init__(self, scenario, side, number, seconds):
        self.side, self.seconds = side, seconds
        super().__init__(scenario, seed=15, number=number)

    def _begin(self):
        self.opponent = Opponent(self, self.seconds, time.process_time)
        super()._begin()

    def _unasked_choice(self):
        if self.match.question.side == self.side:
            return self.opponent.choose()
        program.call(think, self.match)
        return self.match.script.answer


def main(games=400, seconds=SECONDS):
    scenarios = map(load, sorted((Path(__file__).parents[2] / "scenarios").glob("*.z44")))
    scenarios = [each for each in scenarios if not each.dead_side]
    wins = 0
    for played in range(1, int(games) + 1):
        number, side = divmod(played - 1, 2)
        winner = Duel(scenarios[number % len(scenarios)], side, number, float(seconds)).match.winner
        wins += 0.5 if winner in (THE_DEAD, DRAW) else winner == side
        if played % (2 * len(scenarios)) == 0:
            share = Share.of(wins, played)
            print(f"{played} games: {share.value:.1%} ({share.low:.1%} to {share.high:.1%})", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
