"""The playtester's speed and the strength of its players."""

import os
import sys
import tempfile
from pathlib import Path

from measure import CORPUS, DEADFRONT, command, medians, report, seconds

sys.path.insert(0, str(Path(__file__).parents[1]))


from deadfront.convert.converter import ConversionOptions, convert
from deadfront.formats.files import load
from deadfront.pieces.values import Side
from deadfront.playtest.players.weights import DEFAULT_WEIGHTS
from deadfront.playtest.playing import Playtest
from playtest.opponents import CHARGER, RANDOM_MOVER, mirror_image

GAMES = 10_000


def published(number):
    return load(next(CORPUS.glob(f"{number}-*")))


def compilation():
    with tempfile.TemporaryDirectory() as folder:
        script = f"import os; os.environ['XDG_CACHE_HOME'] = {folder!r}\n"
        script += "from deadfront.playtest import program; program.load()"
        report("First compilation", seconds(command(sys.executable, "-c", script)), "s", at_most=60)
    [whole] = medians(command(*DEADFRONT, "playtest", next(CORPUS.glob("3-*"))), runs=3)
    report("deadfront playtest, 2,000 games, whole process", whole, "s")


def speed(name, scenario, games, at_least=None):
    playtest = Playtest(scenario)
    [taken] = medians(lambda: playtest.play(games, jobs=2), runs=3)
    rounds = playtest.play(200).rounds / 200
    report(
        f"{name}, two cores", games / taken, "games/s", at_least=at_least, note=f"{rounds:.0f} rounds a game"
    )


def strength():
    mirror = mirror_image()
    report("Mirror image, Allies win", 100 * Playtest(mirror).play(GAMES).balance.value, "%")
    for name, opponent, least in (("a random mover", RANDOM_MOVER, 95), ("a charger", CHARGER, 70)):
        for side, players in (
            (Side.ALLIES, (DEFAULT_WEIGHTS, opponent)),
            (Side.AXIS, (opponent, DEFAULT_WEIGHTS)),
        ):
            share = Playtest(mirror, *players).play(GAMES).share(side).value
            report(f"Wins against {name}, as the {side.title()}", 100 * share, "%", at_least=least)


if __name__ == "__main__":
    print(f"{os.cpu_count()} cores")
    compilation()
    speed("Sainte-Mère-Église", published(3), GAMES, at_least=2000)
    speed("The same with zombies", convert(published(3), ConversionOptions()).scenario, GAMES)
    speed("Breakthrough (Operation Crusader)", published(3129), GAMES // 5)
    speed("Overlord (Omaha Beach)", published(13), GAMES // 2)
    strength()
