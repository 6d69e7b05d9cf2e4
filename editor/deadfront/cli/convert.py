import datetime
from pathlib import Path

import click

from deadfront.cli.batch import Batch, paths_argument, say
from deadfront.cli.destination import destination, force_option, out_option
from deadfront.convert import converter
from deadfront.convert.converter import FACTIONS, Conversion, Refusal, Request
from deadfront.formats.dates import parse_date
from deadfront.formats.files import FORMATS, save
from deadfront.rules.checker import check
from deadfront.rules.roles import FIRST_DAY
from deadfront.rules.rule import Severity
from deadfront.scenario.model import Scenario

_WAYS_OUT = {
    "date": " For a what-if, add --date 1944-10-31 or another day.",
    "caves": " Add --caves to put the gas there.",
    None: "",
}


def _what_if(text: str) -> datetime.date:
    date = parse_date(text)
    if date < FIRST_DAY:
        raise ValueError(f"the dead do not rise before {FIRST_DAY}")
    return date


@click.command()
@paths_argument
@out_option
@click.option("--format", "file_format", type=click.Choice(list(FORMATS), False), help="For a folder.")
@click.option(
    "--faction", "factions", multiple=True, type=click.Choice(list(FACTIONS), False), help="Only these."
)
@click.option(
    "--date", type=_what_if, metavar="YYYY-MM-DD", help="Move undated and pre-1943 battles to this day."
)
@click.option("--caves", is_flag=True, help="Let the gas into caves and trenches.")
@click.option("--balance", is_flag=True, help="Playtest the placements, and take the one nearest even.")
@force_option
def convert(
    paths: tuple[Path, ...],
    out: Path,
    file_format: str | None,
    factions: tuple[str, ...],
    date: datetime.date | None,
    caves: bool,
    balance: bool,
    force: bool,
) -> None:
    """Add the undead of every army that qualifies.

    Exits with 1 if a scenario cannot take them, and with 2 if a file cannot be read or written.
    """
    to = destination(out, file_format or (None if out.suffix else "z44"), list(FORMATS), force)
    request = Request(factions, date, caves)
    batch = Batch()
    outputs = to.outputs(batch.files(paths, skip=out))
    for path, scenario in batch.scenarios(list(outputs), "Converting"):
        with batch.working_on(path):
            try:
                conversion = _balanced(scenario, request) if balance else converter.convert(scenario, request)
            except Refusal as refusal:
                say(f"{path}: not converted. {refusal}{_WAYS_OUT[refusal.needs]}", "yellow", err=True)
                batch.fail()
                continue
            to.make_way(outputs[path])
            save(conversion.scenario, outputs[path])
            say(f"{path} -> {outputs[path]}")
            for line in conversion.report:
                say(f"    {line}")
            for finding in check(conversion.scenario):
                if finding.severity is not Severity.NOTE and not finding.waiver:
                    say(f"    {finding.severity} [{finding.rule.id}] {finding.message}", "yellow")
                if finding.fails():
                    batch.fail()
    batch.finish()


def _balanced(scenario: Scenario, request: Request) -> Conversion:
    from deadfront.cli.playtest import compile_engine
    from deadfront.playtest.balance import balanced_conversion

    compile_engine()
    return balanced_conversion(scenario, request).conversion
