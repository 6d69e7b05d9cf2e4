import sys
import time
from pathlib import Path
from typing import Any

import click

from deadfront.cli.batch import Batch, paths_argument, print_json, say, with_progress
from deadfront.cli.playtest_report import PlaytestReport, print_reports, report_json
from deadfront.engine.names import ROUND_LIMIT
from deadfront.playtest.experiments import MAX_TRIALS, Variation, experiment, trial_count
from deadfront.playtest.key import why_unplayable
from deadfront.playtest.results import CAVEAT, Lock, Result
from deadfront.scenario.model import Scenario


def _read_variations(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> list[Variation]:
    try:
        variations = [Variation.parse(text) for text in texts]
    except ValueError as error:
        raise click.BadParameter(str(error)) from error
    if len({each.name for each in variations}) < len(variations):
        raise click.BadParameter("name each number once, with all its values: zombie.move=1,2,3.")
    if trial_count(variations) > MAX_TRIALS:
        raise click.BadParameter(
            f"that is {trial_count(variations)} combinations, and {MAX_TRIALS} is the most."
        )
    return variations


@click.command()
@paths_argument
@click.option(
    "--games", type=click.IntRange(1, 10**7), default=2000, show_default=True, help="For each file."
)
@click.option(
    "--seed", type=click.IntRange(0, 2**32 - 1), default=0, help="The same seed plays the same games."
)
@click.option("--jobs", type=click.IntRange(1), help="Cores to use.  [default: all]")
@click.option("--suggest", is_flag=True, help="If a scenario is lopsided, try small changes to even it.")
@click.option(
    "--keep",
    "locks",
    multiple=True,
    type=click.Choice([*map(str, Lock)], False),
    help="What --suggest must leave alone; placement and numbers are the undead's. May be repeated.",
)
@click.option(
    "--vary",
    "variations",
    multiple=True,
    metavar="KIND.KEY=VALUES",
    callback=_read_variations,
    help="Also play each value of one of the undead's numbers, such as zombie.move=1,2,3 or "
    "gas.hits_on=grenade,grenade+star. Given twice, it plays every combination.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
def playtest(
    paths: tuple[Path, ...],
    games: int,
    seed: int,
    jobs: int | None,
    suggest: bool,
    locks: tuple[str, ...],
    variations: list[Variation],
    as_json: bool,
) -> None:
    """Estimate who wins, and what the undead change.

    A PATH is a scenario, a campaign or a folder; several give a table. Exits with 1 if a scenario has
    nothing to play, and with 2 if a file cannot be read.
    """
    if locks and not suggest:
        raise click.UsageError("--keep goes with --suggest.")
    batch, kept = Batch(), [*map(Lock, locks)] if suggest else None
    files = batch.set_ups(paths)
    reports, unplayable = [], []
    for path, scenario in with_progress(files, "Playing"):
        if reason := why_unplayable(scenario):
            unplayable.append({"path": str(path), "error": reason})
            say(f"{path}: {reason}", "red", err=True)
            batch.fail()
        else:
            compile_engine()
            reports.append(
                _report(path, scenario, games, seed, jobs, kept, variations, alone=len(files) == 1)
            )
    if as_json:
        unusable = [{"path": str(path), "error": message} for path, message in batch.errors.items()]
        print_json({"files": [*map(report_json, reports)], "unreadable": unusable, "unplayable": unplayable})
    elif reports:
        print_reports(reports, as_table=len(files) > 1)
        say(f"{CAVEAT} The other figures are of the games played; one of {ROUND_LIMIT} rounds is a draw.")
    batch.finish()


def compile_engine() -> None:
    """Says so, and shows progress, if this is the playtester's first use on the machine."""
    from deadfront.playtest import program

    if not program.is_compiled():
        say("Compiling the playtester. This happens once, and takes up to a minute.", err=True)
        with _bar("Compiling", shown=True) as bar:
            program.load(lambda done: bar.update(round(done * 100) - bar.pos))


def _bar(label: str, shown: bool) -> Any:
    return click.progressbar(
        length=100, label=label, file=sys.stderr, hidden=not (shown and sys.stderr.isatty())
    )


def _report(
    path: Path,
    scenario: Scenario,
    games: int,
    seed: int,
    jobs: int | None,
    kept: list[Lock] | None,  # by the suggestions, if any are wanted
    variations: list[Variation],
    alone: bool,
) -> PlaytestReport:
    from deadfront.playtest.balance import suggestions
    from deadfront.playtest.comparison import baseline_of
    from deadfront.playtest.playing import Playtest

    def play(label: str, version: Scenario) -> tuple[Result, float]:
        ready = Playtest(version)
        started = time.perf_counter()
        with _bar(label, shown=alone and games > 10_000) as bar:
            result = ready.play(games, seed, 0, jobs, lambda done: bar.update(round(done * 100) - bar.pos))
        return result, time.perf_counter() - started

    result, seconds = play("Playing", scenario)
    baseline = baseline_of(scenario)
    plain = play("Without the undead", baseline)[0] if baseline else None
    with _bar("Varying", shown=alone and bool(variations)) as bar:
        runs = experiment(
            scenario, variations, games, seed, jobs, lambda done: bar.update(round(done * 100) - bar.pos)
        )
        trials = list(runs) if variations else []
    advice = None if kept is None else suggestions(scenario, locks=kept)
    return PlaytestReport(path, scenario, result, seconds, plain, advice, trials)
