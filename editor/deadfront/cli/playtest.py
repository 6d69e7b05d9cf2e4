import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from deadfront.cli.batch import Batch, paths_argument, print_json, say, with_progress
from deadfront.cli.playtest_report import PlaytestReport, print_reports, report_json
from deadfront.engine.names import ROUND_LIMIT
from deadfront.i18n import N_, pgettext, tr
from deadfront.playtest.experiments import MAX_TRIALS, Variation, experiment, trial_count
from deadfront.playtest.key import why_unplayable
from deadfront.playtest.results import CAVEAT, Lock, Progress, Result
from deadfront.scenario.model import Scenario


def _read_variations(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> list[Variation]:
    try:
        variations = [Variation.parse(text) for text in texts]
    except ValueError as error:
        raise click.BadParameter(str(error)) from error
    if len({each.name for each in variations}) < len(variations):
        raise click.BadParameter(tr("name each number once, with all its values: zombie.move=1,2,3."))
    if (trials := trial_count(variations)) > MAX_TRIALS:
        message = tr(
            "that is {n:combination/combinations}, and {most} is the most.", n=trials, most=MAX_TRIALS
        )
        raise click.BadParameter(message)
    return variations


@click.command(
    help=N_(
        "Estimate who wins, and what the undead change.\n\n"
        "A PATH is a scenario, a campaign or a folder; several give a table. Exits with 1 if a scenario has "
        "nothing to play, and with 2 if a file cannot be read."
    )
)
@paths_argument
@click.option(
    "--games", type=click.IntRange(1, 10**7), default=2000, show_default=True, help=N_("For each file.")
)
@click.option(
    "--seed", type=click.IntRange(0, 2**32 - 1), default=0, help=N_("The same seed plays the same games.")
)
@click.option("--jobs", type=click.IntRange(1), help=N_("Cores to use.  [default: all]"))
@click.option("--suggest", is_flag=True, help=N_("If a scenario is lopsided, try small changes to even it."))
@click.option(
    "--keep",
    "locks",
    multiple=True,
    type=click.Choice([*map(str, Lock)], False),
    help=N_("What --suggest must leave alone; placement and numbers are the undead's. May be repeated."),
)
@click.option(
    "--vary",
    "variations",
    multiple=True,
    metavar=N_("KIND.KEY=VALUES"),
    callback=_read_variations,
    help=N_(
        "Also play each value of one of the undead's numbers, such as zombie.move=1,2,3 or "
        "gas.hits_on=grenade,grenade+star. Given twice, it plays every combination."
    ),
)
@click.option("--json", "as_json", is_flag=True, help=N_("Print the results as JSON."))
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
    if locks and not suggest:
        raise click.UsageError(tr("--keep goes with --suggest."))
    batch = Batch()
    files = batch.set_ups(paths)

    def play(label: str, version: Scenario) -> tuple[Result, float]:
        from deadfront.playtest.playing import Playtest

        ready = Playtest(version)
        started = time.perf_counter()
        with _progress_bar(label, shown=len(files) == 1 and games > 10_000) as progress:
            return ready.play(games, seed, 0, jobs, progress), time.perf_counter() - started

    def report(path: Path, scenario: Scenario) -> PlaytestReport:
        from deadfront.playtest.balance import suggestions
        from deadfront.playtest.comparison import baseline_of

        compile_engine()
        result, seconds = play(pgettext("progress", "Playing"), scenario)
        baseline = baseline_of(scenario)
        plain = play(tr("Without the undead"), baseline)[0] if baseline else None
        with _progress_bar(tr("Varying"), shown=len(files) == 1 and bool(variations)) as progress:
            trials = list(experiment(scenario, variations, games, seed, jobs, progress)) if variations else []
        advice = suggestions(scenario, locks=[*map(Lock, locks)]) if suggest else None
        return PlaytestReport(path, scenario, result, seconds, plain, advice, trials)

    reports, unplayable = [], []
    for path, scenario in with_progress(files, pgettext("progress", "Playing")):
        if reason := why_unplayable(scenario):
            unplayable.append({"path": str(path), "error": reason})
            say(f"{path}: {reason}", "red", err=True)
            batch.fail()
        else:
            reports.append(report(path, scenario))
    if as_json:
        unusable = [{"path": str(path), "error": message} for path, message in batch.errors.items()]
        print_json({"files": [*map(report_json, reports)], "unreadable": unusable, "unplayable": unplayable})
    elif reports:
        print_reports(reports, as_table=len(files) > 1)
        rest = tr(
            "The other figures are of the games played; one of {rounds} rounds is a draw.", rounds=ROUND_LIMIT
        )
        say(f"{tr(CAVEAT)} {rest}")
    batch.finish()


def compile_engine() -> None:
    """Says so, and shows progress, if this is the playtester's first use on the machine."""
    from deadfront.playtest import program

    if not program.is_compiled():
        say(tr("Compiling the playtester. This happens once, and takes up to a minute."), err=True)
        with _progress_bar(tr("Compiling"), shown=True) as progress:
            program.load(progress)


@contextmanager
def _progress_bar(label: str, shown: bool) -> Iterator[Progress]:
    hidden = not (shown and sys.stderr.isatty())
    with click.progressbar(length=100, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield lambda done: bar.update(round(done * 100) - bar.pos)
