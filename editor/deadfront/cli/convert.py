import datetime
from functools import partial
from pathlib import Path
from typing import Any

import click

from deadfront.cli.batch import JOBS_ON_EVERY_CORE, QUICK_JOBS, Batch, paths_argument, say
from deadfront.cli.destination import FORCE_ADVICE, destination, force_option, out_option
from deadfront.convert import converter
from deadfront.convert.batch import FileReport, convert_file
from deadfront.convert.converter import FACTIONS, Conversion, ConversionOptions
from deadfront.formats.dates import parse_date
from deadfront.formats.files import FORMATS
from deadfront.i18n import N_, tr
from deadfront.rules.roles import FIRST_DAY
from deadfront.scenario.model import Scenario

_ADVICE = {
    "date": N_("For a what-if, add --date 1944-10-31 or another day."),
    "caves": N_("Add --caves to put the gas there."),
    "replace": FORCE_ADVICE,
}


def _parse_date_option(text: str) -> datetime.date:
    date = parse_date(text)
    if date < FIRST_DAY:
        raise ValueError(tr("the dead do not rise before {date}", date=FIRST_DAY))
    return date


@click.command(
    help=N_(
        "Add the undead of every army that qualifies.\n\n"
        "Exits with 1 if a scenario cannot take them, and with 2 if a file cannot be read or written."
    )
)
@paths_argument
@out_option
@click.option("--format", "file_format", type=click.Choice(list(FORMATS), False), help=N_("For a folder."))
@click.option(
    "--faction", "factions", multiple=True, type=click.Choice(list(FACTIONS), False), help=N_("Only these.")
)
@click.option(
    "--date",
    type=_parse_date_option,
    metavar=N_("YYYY-MM-DD"),
    help=N_("Move undated and pre-1943 battles to this day."),
)
@click.option("--caves", is_flag=True, help=N_("Let the gas into caves and trenches."))
@click.option(
    "--balance", is_flag=True, help=N_("Make an even game, by placement and then by cards and medals.")
)
@click.option(
    "--tune-undead", is_flag=True, help=N_("As --balance, which may also change their dice and moves.")
)
@force_option
def convert(
    paths: tuple[Path, ...],
    out: Path,
    file_format: str | None,
    factions: tuple[str, ...],
    date: datetime.date | None,
    caves: bool,
    balance: bool,
    tune_undead: bool,
    force: bool,
) -> None:
    to = destination(out, file_format or (None if out.suffix else "z44"), list(FORMATS))
    request, balance = ConversionOptions(factions, date, caves), balance or tune_undead
    conversion = (
        partial(_balanced, request, tune_undead) if balance else partial(converter.convert, request=request)
    )
    batch, converted = Batch(), False
    outputs = to.outputs(batch.files(paths, skip=out))
    jobs = {
        path: partial(_convert_file, path, outputs[path], conversion, batch.input_ids, force)
        for path in outputs
    }
    work = JOBS_ON_EVERY_CORE if balance else QUICK_JOBS
    with batch.results(jobs, tr("Converting"), outputs.values(), work) as reports:
        for path, (report, findings, fails) in reports:
            reason = " ".join([*report.lines, *([tr(_ADVICE[report.needs])] if report.needs else [])])
            if report.status == "converted":
                say("\n    ".join([f"{path} -> {outputs[path]}", *report.lines]))
                converted = True
            elif report.status == "refused":
                say(f"{path}: " + tr("not converted. {reason}", reason=reason), "yellow", err=True)
            else:
                batch.report_error(path, reason)
            for finding in findings:
                say(f"    {finding}", "yellow")
            if fails or report.status == "refused":
                batch.fail()
    if converted and not balance:
        say(tr("Not playtested: add --balance for an even game in which the undead matter."))
    batch.finish()


def _convert_file(*arguments: Any) -> tuple[FileReport, list[str], bool]:
    """With its findings in words, which can come from another process, and whether any is an error."""
    report = convert_file(*arguments)
    fails = any(finding.fails() for finding in report.findings)
    return report._replace(findings=()), [*map(str, report.findings)], fails


def _balanced(request: ConversionOptions, undead_too: bool, scenario: Scenario) -> Conversion:
    from deadfront.cli.playtest import compile_engine
    from deadfront.playtest.balance import balanced_conversion

    compile_engine()
    return balanced_conversion(scenario, request, undead_too).conversion
