"""How the automatic players land on a beach, and use a further card or way to win: `bench_players.py [SEED]`.

Each published standard board is played with each addition, for a side and on hexes drawn from the seed.
"""

import random
import statistics
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise
from math import sqrt

from measure import CORPUS, report

from deadfront.board.layout import STANDARD, Surface
from deadfront.formats.files import load, scenario_files
from deadfront.pieces.values import Side
from deadfront.playtest.estimate import Z95
from deadfront.playtest.playing import Playtest
from deadfront.playtest.replay import record
from deadfront.scenario import edits
from deadfront.scenario.cells import Marker, Objective
from deadfront.scenario.model import Ending, SuddenDeath
from deadfront.scenario.prose.played import as_played

GAMES, SECOND_LOOK = 1000, 6000
SUSPECT = -1.5  # points; such a change is played again, on other dice
NOISE = 3  # standard errors, since dozens are played again


def landing(seed):
    beach, seen = load(next(CORPUS.glob("4-*"))), Counter()

    def ashore(place):
        return beach.board.surface(place, beach.face) is not Surface.OCEAN

    for number in range(GAMES):
        steps = record(beach, number, seed).steps
        seen["at sea"] += sum(not ashore(place) for place in steps[-1].scenario.living(Side.ALLIES))
        for before, step in pairwise(steps):
            units = before.scenario.living(Side.ALLIES)
            if " attacks " in step.sentence and step.hexes[0] in units:
                start, one_die = step.hexes[0], len(step.dice) == 1
                alone = not any(0 < start.distance(place) <= 2 and ashore(place) for place in units)
                tank = units[start].troops.arm == "armor"
                seen.update({"attacks": 1, "one die": int(one_die), "lone": int(one_die and tank and alone)})
    report("Sword Beach: one-die shots by a tank alone", seen["lone"] / GAMES, "a game")
    report("Allied attacks of one die", 100 * seen["one die"] / seen["attacks"], "%")
    report("Allied units in the sea at the end", seen["at sea"] / GAMES, "")


def additions(scenario, side, dice):
    last = scenario.board.hexes[-1].row
    far = last if scenario.top is side else 0
    half = [place for place in scenario.board.hexes if abs(place.row - far) < last / 2]
    edge = [place for place in half if place.row == far]

    def medal(permanent):
        marker = Marker(f"{side.adjective.lower()}-medal", objective=Objective(permanent=permanent))
        return edits.add_marker(scenario, dice.choice(half), marker)

    def sudden_death(needed, among):
        chance = SuddenDeath(side, needed, tuple(dice.sample(half, among)))
        return replace(scenario, sudden_death=(*scenario.sudden_death, chance))

    def ending(kind, hexes, **more):
        return replace(scenario, endings=(*scenario.endings, Ending(kind, side, hexes=tuple(hexes), **more)))

    return {
        "A card": edits.update_army(scenario, side, cards=scenario.army(side).cards + 1),
        "A medal while held": medal(permanent=False),
        "A permanent medal": medal(permanent=True),
        "An exit": edits.add_marker(scenario, dice.choice(edge), Marker("exit", "exit", side)),
        "A sudden death, three of four hexes": sudden_death(3, 4),
        "A sudden death, two of two": sudden_death(2, 2),
        "A hex to reach": ending("reached", dice.sample(edge, 1), by=side),
        "Two units to destroy": ending("destroyed", dice.sample(list(scenario.living(side.enemy)), 2)),
    }


def wins(scenario, side, games, seed):
    return 100 * Playtest(scenario).play(games, seed).share(side).value


def further_ways(seed):
    gains, losses = defaultdict(list), 0
    for path in sorted(scenario_files(CORPUS)):
        scenario, dice = as_played(load(path)).scenario, random.Random(f"{seed} {path.name}")
        if scenario.board is not STANDARD:
            continue
        side = dice.choice(list(Side))
        usual = wins(scenario, side, GAMES, seed)
        for name, changed in additions(scenario, side, dice).items():
            gains[name].append(wins(changed, side, GAMES, seed) - usual)
            if gains[name][-1] < SUSPECT:
                before, after = (wins(each, side, SECOND_LOOK, seed + 1) for each in (scenario, changed))
                error = sqrt((before * (100 - before) + after * (100 - after)) / SECOND_LOOK)
                if after < before - NOISE * error:
                    losses += 1
                    print(f"{scenario.title}, {side.label}. {name}: {before:.1f}% to {after:.1f}%")
    for name, points in gains.items():
        doubt = Z95 * statistics.stdev(points) / sqrt(len(points))
        report(name, round(statistics.mean(points), 1), "points", note=f"± {doubt:.1f}")
    report("Losses beyond noise", losses, f"of {sum(map(len, gains.values()))}", at_most=0)


if __name__ == "__main__":
    for measurement in (landing, further_ways):
        measurement(int(sys.argv[1]) if sys.argv[1:] else 0)
