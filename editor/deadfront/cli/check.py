from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import click

from deadfront.cli.batch import QUICK_JOBS, Batch, paths_argument, print_json, say
from deadfront.formats.errors import FileError
from deadfront.formats.files import load, save
from deadfront.i18n import N_, tr
from deadfront.rules import checker
from deadfront.rules.rule import Finding, Severity
from deadfront.scenario.model import Scenario

_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: None}
_COUNTS = {
    "error": N_("{n:error/errors}"),
    "warning": N_("{n:warning/warnings}"),
    "note": N_("{n:note/notes}"),
    "waived": N_("{n:waived/waived}"),
}


class _Report(NamedTuple):
    """Of one file, in values that can come from another process."""

    lines: list[tuple[str, str | None]]  # each with its colour
    entry: dict[str, Any]  # for --json
    levels: list[str]  # keys of _COUNTS
    fails: bool
    not_saved: str  # why, if the fixes were not


@click.command(
    help=N_(
        "Check scenarios against the house rules.\n\n"
        "A PATH is a scenario, a campaign or a folder. Exits with 1 if a rule is broken, and with 2 if a "
        "file cannot be read."
    )
)
@paths_argument
@click.option("--json", "as_json", is_flag=True, help=N_("Print the findings as JSON."))
@click.option("--strict", is_flag=True, help=N_("Fail on warnings too."))
@click.option("--fix", is_flag=True, help=N_("Apply every safe fix, and save the file in place."))
@click.option(
    "--keep-text", is_flag=True, help=N_("Where a text and a setting disagree, --fix changes the setting.")
)
def check(paths: tuple[Path, ...], as_json: bool, strict: bool, fix: bool, keep_text: bool) -> None:
    batch = Batch()
    entries: list[dict[str, Any]] = []
    tally: Counter[str] = Counter()
    jobs = {path: partial(_check_file, path, as_json, strict, fix, keep_text) for path in batch.files(paths)}
    with batch.results(jobs, tr("Checking"), jobs, QUICK_JOBS) as reports:
        for path, report in reports:
            if report.not_saved:
                batch.report_error(path, report.not_saved)
            if report.fails:
                batch.fail()
            for line in report.lines:
                say(*line)
            tally.update(report.levels)
            entries.append(report.entry)
    if as_json:
        print_json({"files": entries + _unusable(batch)})
    elif entries:
        counts = ", ".join(tr(words, n=tally[level]) for level, words in _COUNTS.items() if tally[level])
        counts = counts or tr("no problems")
        say(tr("Checked {n:scenario/scenarios}: {counts}.", n=len(entries), counts=counts))
    batch.finish()


def _check_file(path: Path, as_json: bool, strict: bool, fix: bool, keep_text: bool) -> _Report:
    scenario, fixed, not_saved = load(path), [], ""
    corrected, fixes = checker.fix_all(scenario, keep_text) if fix else (scenario, [])
    if fixes:
        try:
            save(corrected, path)
            scenario, fixed = corrected, [each.title for each in fixes]
        except FileError as error:
            not_saved = str(error)
    findings = checker.check(scenario)
    described = [_as_json(scenario, finding) for finding in findings] if as_json else []
    return _Report(
        [] if as_json else list(_lines(path, findings, fixed)),
        {"path": str(path), "findings": described, "fixed": fixed},
        ["waived" if finding.waiver else finding.severity for finding in findings],
        any(finding.fails(strict) for finding in findings),
        not_saved,
    )


def _lines(path: Path, findings: list[Finding], fixed: list[str]) -> Iterator[tuple[str, str | None]]:
    for title in fixed:
        yield f"{path}: " + tr("fixed: {fix}.", fix=title), "green"
    for finding in findings:
        if finding.waiver:
            gaps = {"rule": finding.rule.id, "message": finding.message, "reason": finding.waiver}
            yield f"{path}: " + tr("waived [{rule}] {message} Reason: {reason}", **gaps), None
            continue
        yield f"{path}: {finding}", _COLOURS[finding.severity]
        for index, fix in enumerate(finding.fixes()):
            how = N_("or, in the editor: {fix}.") if fix.rewords else N_("with --fix --keep-text: {fix}.")
            how = N_("in the editor: {fix}.") if fix.guess else how if index else N_("with --fix: {fix}.")
            yield "    " + tr(how, fix=fix.title), None


def _as_json(scenario: Scenario, finding: Finding) -> dict[str, Any]:
    fix, other_fix, *_ = [*(each.title for each in ([] if finding.waiver else finding.fixes())), None, None]
    return {
        "rule": finding.rule.id,
        "severity": finding.severity,
        "message": finding.message,
        "hexes": scenario.board.names(finding.hexes),
        "fix": fix,
        "other_fix": other_fix,
        "waived": finding.waiver,
    }


def _unusable(batch: Batch) -> list[dict[str, Any]]:
    """As findings, so that a script that only counts errors does not take a broken file for a clean one."""
    return [
        {"path": str(path), "findings": [{"rule": "file", "severity": "error", "message": why, "hexes": []}]}
        for path, why in batch.errors.items()
    ]
