import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

import click

from deadfront.cli.batch import Batch, paths_argument, print_json, say, with_progress
from deadfront.engine.names import ROUND_LIMIT
from deadfront.engine.setup.game import has_undead
from deadfront.pieces.values import Side
from deadfront.playtest.comparison import without_undead
from deadfront.playtest.key import why_unplayable
from deadfront.playtest.results import CAVEAT, Result, Suggestion
from deadfront.scenario.model import Scenario
from deadfront.wording import counted

_OUTCOMES = {"allies": Side.ALLIES, "axis": Side.AXIS, "draw": None}


class _Report(NamedTuple):
    path: Path
    title: str
    result: Result
    seconds: float
    plain: Result | None  # without the undead
    suggestions: list[Suggestion] | None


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
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
def playtest(
    paths: tuple[Path, ...], games: int, seed: int, jobs: int | None, suggest: bool, as_json: bool
) -> None:
    """Estimate who wins, and what the undead change.

    A PATH is a scenario, a campaign or a folder; several give a table. Exits with 1 if a scenario has
    nothing to play, and with 2 if a file cannot be read.
    """
    batch = Batch()
    files = batch.set_ups(paths)
    reports, unplayable = [], []
    for path, scenario in with_progress(files, "Playing"):
        if reason := why_unplayable(scenario):
            unplayable.append({"path": str(path), "error": reason})
            say(f"{path}: {reason}", "red", err=True)
            batch.fail()
        else:
            compile_engine()
            reports.append(_report(path, scenario, games, seed, jobs, suggest, alone=len(files) == 1))
    if as_json:
        unusable = [{"path": str(path), "error": message} for path, message in batch.errors.items()]
        print_json({"files": [*map(_as_json, reports)], "unreadable": unusable, "unplayable": unplayable})
    elif reports:
        (_print_one if len(files) == 1 else _print_table)(reports)
        say(f"{CAVEAT} Brackets are 95% intervals; a game of {ROUND_LIMIT} rounds is a draw.")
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
    path: Path, scenario: Scenario, games: int, seed: int, jobs: int | None, suggest: bool, alone: bool
) -> _Report:
    from deadfront.playtest.balance import suggestions
    from deadfront.playtest.playing import Playtest

    def play(label: str, version: Scenario) -> tuple[Result, float]:
        ready = Playtest(version)
        started = time.perf_counter()
        with _bar(label, shown=alone and games > 10_000) as bar:
            result = ready.play(games, seed, 0, jobs, lambda done: bar.update(round(done * 100) - bar.pos))
        return result, time.perf_counter() - started

    result, seconds = play("Playing", scenario)
    plain = play("Without the undead", without_undead(scenario))[0] if has_undead(scenario) else None
    return _Report(path, scenario.title, result, seconds, plain, suggestions(scenario) if suggest else None)


def _print_rows(rows: list[list[str]]) -> None:
    widths = [max(len(row[column]) for row in rows) for column in range(len(rows[0]))]
    for row in rows:
        say("  ".join(text.ljust(width) for text, width in zip(row, widths, strict=True)).rstrip())


def _figures(result: Result) -> dict[str, str]:
    return {
        "Allies win": str(result.share(Side.ALLIES)),
        "Axis wins": str(result.share(Side.AXIS)),
        "Draws": f"{result.share(None).value:.1%}",
        "Medals": " : ".join(f"{result.per_game(result.medals[side]):.1f}" for side in Side),
        "Rounds": f"{result.per_game(result.rounds):.1f}",
    }


def _print_one(reports: list[_Report]) -> None:
    [report] = reports
    result = report.result
    say(f"{report.title}: {counted(result.games, 'game')} in {report.seconds:.2f} s\n")
    columns = [_figures(each) for each in (result, report.plain) if each]
    heading = [["", "With the undead", "Without"]] if report.plain else []
    _print_rows([*heading, *([name, *(column[name] for column in columns)] for name in columns[0])])
    if report.plain:
        say("")
        _print_undead(result)
    say("")
    _print_remarks(report, "")


def _print_undead(result: Result) -> None:
    if result.first_contact is None:
        say("The undead never attack.")
        return
    mean = result.per_game
    say(f"The undead attack in {mean(result.contacts):.0%} of games, from round {result.first_contact:.1f}.")
    for side in Side:
        killed, own = mean(result.undead_kills[side]), mean(result.friendly_fire[side])
        say(f"They kill {killed:.1f} {side.adjective} figures a game, {own:.1f} of them in friendly fire.")
    say(f"They gain {mean(result.undead_raised):.1f} figures and lose {mean(result.undead_destroyed):.1f}.")


def _print_table(reports: list[_Report]) -> None:
    rows = [["File", *_figures(reports[0].result), "Allies without undead", "Undead kills"]]
    for path, _, result, _, plain, _ in reports:
        undead = ["", ""]
        if plain:
            undead = [str(plain.share(Side.ALLIES)), f"{result.per_game(result.undead_kills.total()):.1f}"]
        rows.append([path.name, *_figures(result).values(), *undead])
    _print_rows(rows if any(report.plain for report in reports) else [row[:-2] for row in rows])
    say("")
    for report in reports:
        _print_remarks(report, f"{report.path.name}: ")


def _print_remarks(report: _Report, prefix: str) -> None:
    for remark in report.result.unmodelled:
        say(f"{prefix}unmodelled: {remark}", "yellow")
    for each in report.suggestions or ():
        say(f"{prefix}try: {each.text}. Allies {each.before.balance.value:.0%} -> {each.after.balance}")
    if report.suggestions == []:
        say(f"{prefix}No small change to suggest.")


def _outcome(result: Result) -> dict[str, Any]:
    return {
        "games": result.games,
        "wins": {name: result.wins[side] for name, side in _OUTCOMES.items()},
        "shares": {name: result.share(side)._asdict() for name, side in _OUTCOMES.items()},
        "medals": {side: result.per_game(result.medals[side]) for side in Side},
        "rounds": result.per_game(result.rounds),
    }


def _as_json(report: _Report) -> dict[str, Any]:
    result = report.result
    entry = {"path": str(report.path), "seconds": report.seconds, **_outcome(result)}
    if report.plain:
        entry["without_undead"] = _outcome(report.plain)
        entry["undead"] = {
            "contact_share": result.per_game(result.contacts),
            "first_contact_round": result.first_contact,
            "kills": {side: result.per_game(result.undead_kills[side]) for side in Side},
            "friendly_fire": result.per_game(result.friendly_fire.total()),
            "friendly_fire_by_side": {side: result.per_game(result.friendly_fire[side]) for side in Side},
            "raised": result.per_game(result.undead_raised),
            "destroyed": result.per_game(result.undead_destroyed),
        }
    if report.suggestions is not None:
        entry["suggestions"] = [{"text": each.text, **_outcome(each.after)} for each in report.suggestions]
    return {**entry, "unmodelled": list(result.unmodelled)}
