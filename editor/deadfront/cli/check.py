from collections import Counter
from pathlib import Path
from typing import Any

import click

from deadfront.cli.batch import Batch, paths_argument, print_json, say
from deadfront.formats.files import save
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
    for path, scenario in batch.scenarios(batch.files(paths), tr("Checking")):
        fixed: list[str] = []
        if fix:
            with batch.reporting_errors(path):
                scenario, fixed = _fix_in_place(path, scenario, keep_text)
        findings = checker.check(scenario)
        if any(finding.fails(strict) for finding in findings):
            batch.fail()
        tally.update("waived" if finding.waiver else finding.severity for finding in findings)
        entries.append({"path": str(path), "findings": [], "fixed": fixed})
        if as_json:
            entries[-1]["findings"] = [_as_json(scenario, finding) for finding in findings]
        else:
            _print(path, findings, fixed)
    if as_json:
        print_json({"files": entries + _unusable(batch)})
    elif entries:
        counts = ", ".join(tr(words, n=tally[level]) for level, words in _COUNTS.items() if tally[level])
        say(
            tr(
                "Checked {n:scenario/scenarios}: {counts}.",
                n=len(entries),
                counts=counts or tr("no problems"),
            )
        )
    batch.finish()


def _fix_in_place(path: Path, scenario: Scenario, keep_text: bool) -> tuple[Scenario, list[str]]:
    corrected, fixes = checker.fix_all(scenario, keep_text)
    if fixes:
        save(corrected, path)
    return corrected, [fix.title for fix in fixes]


def _print(path: Path, findings: list[Finding], fixed: list[str]) -> None:
    for title in fixed:
        say(f"{path}: " + tr("fixed: {fix}.", fix=title), "green")
    for finding in findings:
        if finding.waiver:
            gaps = {"rule": finding.rule.id, "message": finding.message, "reason": finding.waiver}
            say(f"{path}: " + tr("waived [{rule}] {message} Reason: {reason}", **gaps))
            continue
        say(f"{path}: {finding}", _COLOURS[finding.severity])
        for index, fix in enumerate(finding.fixes()):
            how = N_("or, in the editor: {fix}.") if fix.rewords else N_("with --fix --keep-text: {fix}.")
            how = N_("in the editor: {fix}.") if fix.guess else how if index else N_("with --fix: {fix}.")
            say("    " + tr(how, fix=fix.title))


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
        {
            "path": str(path),
            "findings": [{"rule": "file", "severity": "error", "message": message, "hexes": []}],
        }
        for path, message in batch.errors.items()
    ]
