"""`convert --balance` on the published standard boards, with each result played again on another seed.

Any arguments are the numbers of the files to take; `--what-if` adds those that need a date or caves.
"""

import statistics
import sys
import time
from datetime import date

from measure import CORPUS, report

from deadfront.board.layout import STANDARD
from deadfront.convert.converter import ConversionError, ConversionOptions
from deadfront.formats.files import load
from deadfront.playtest import program
from deadfront.playtest.balance import balanced_conversion
from deadfront.playtest.placements import KILLS_THAT_MATTER, net_kills
from deadfront.playtest.playing import Playtest
from deadfront.scenario.settings import SETTINGS

GAMES, SEED, WITHIN = 2000, 777, 0.06


def balance(path, options):
    """Its seconds, its seconds of processor time, what was changed, and how it plays."""
    scenario = load(path)
    if scenario.board is not STANDARD:
        return None
    started, working = time.perf_counter(), time.process_time()
    try:
        balanced = balanced_conversion(scenario, options).conversion.scenario
    except ConversionError:
        return None
    seconds, processor = time.perf_counter() - started, time.process_time() - working
    changed = {
        each.name: each.value(balanced) - balanced.before_balancing[each.name]
        for each in SETTINGS
        if each.name in balanced.before_balancing
    }
    result = Playtest(balanced).play(GAMES, SEED)
    print(
        f"{path.stem[:30]:<30} {seconds:5.1f} s, processor {processor:4.1f} s"
        f"  estimate {result.estimate.allies:.0%}  won {result.balance.value:.0%}"
        f"  kills {result.kills:4.1f}  net {net_kills(result):4.1f} ",
        *(f"{name}{step:+}" for name, step in changed.items()),
        flush=True,
    )
    return seconds, processor, changed, result


def main(arguments):
    what_if = ConversionOptions(date=date(1944, 10, 31), caves=True)
    options = what_if if "--what-if" in arguments else ConversionOptions()
    numbers = set(arguments) - {"--what-if"}
    paths = [
        path for path in sorted(CORPUS.glob("*.m44")) if not numbers or path.name.split("-")[0] in numbers
    ]
    program.load()
    seconds, processor, changed, results = zip(
        *filter(None, (balance(path, options) for path in paths)), strict=True
    )

    def share(test):
        return 100 * statistics.mean(map(test, results))

    report("Boards", len(results), "")
    report("Estimate within 6 points of even", share(lambda each: each.estimate.lean <= WITHIN), "%")
    report(
        "The players' own wins within 6 points",
        share(lambda each: abs(each.balance.value - 0.5) <= WITHIN),
        "%",
    )
    lively = share(lambda each: each.estimate.lean <= WITHIN and each.kills >= KILLS_THAT_MATTER)
    report("Even, with two kills a game", lively, "%", at_least=90)
    report("By placement alone", sum(not each for each in changed), "boards")
    report(
        "Steps of cards and medals, mean",
        statistics.mean(sum(map(abs, each.values())) for each in changed),
        "",
    )
    report("Processor time, median", statistics.median(processor), "s")
    report("Processor time, most", max(processor), "s")
    report("Time, median", statistics.median(seconds), "s")
    report("Time, most", max(seconds), "s", at_most=10)


if __name__ == "__main__":
    main(sys.argv[1:])
