from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from deadfront.cli.batch import DRAWING_JOBS, QUICK_JOBS, Batch, paths_argument, say, with_progress
from deadfront.cli.destination import FORCE_ADVICE, destination, force_option, out_option
from deadfront.cli.qt_libraries import require_qt
from deadfront.formats.campaign import is_campaign, load_campaign
from deadfront.formats.errors import FileError
from deadfront.formats.files import FORMATS, load, save
from deadfront.formats.outputs import OutputExists, check_output, make_folder
from deadfront.i18n import N_, in_language, tr
from deadfront.scenario.campaign import Campaign
from deadfront.scenario.model import Scenario

if TYPE_CHECKING:
    from deadfront.sheets.options import PrintOptions

_ALL_FORMATS = ("pdf", "png", "svg", *FORMATS)

Write = Callable[[Scenario, Path], object]


def _millimetres(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise ValueError(tr('"{text}" is not a number.', text=text)) from None


@click.command(
    help=N_(
        "Write scenarios as sheets, as pictures or in the other file format.\n\n"
        "Several scenarios, or a campaign, to one .pdf make a booklet."
    )
)
@paths_argument
@out_option
@click.option("--format", "file_format", type=click.Choice(_ALL_FORMATS, False), help=N_("For a folder."))
@click.option("--paper", type=click.Choice(["a4", "letter"], False), help=N_("By default, your region's."))
@click.option(
    "--lang", "language", metavar="CODE", help=N_("The language of the sheet or picture, such as fr.")
)
@click.option("--width", type=int, metavar="PX", help=N_("Of a PNG; 2570 by default."))
@click.option("--ink-saver", is_flag=True, help=N_("Line art on white."))
@click.option("--life-size", is_flag=True, help=N_("Add the map at table size, tiled over pages."))
@click.option(
    "--hex-mm", type=_millimetres, metavar="MM", help=N_("Life-size hexes, across the flats; 53 by default.")
)
@click.option("--counters", is_flag=True, help=N_("Add cut-out counters for the undead and the roles."))
@click.option("--table-plan", is_flag=True, help=N_("For Halloween, add a plan in inches and the roster."))
@force_option
def export(paths: tuple[Path, ...], out: Path, file_format: str | None, force: bool, **settings: Any) -> None:
    to = destination(out, file_format, _ALL_FORMATS)
    given = {name: value for name, value in settings.items() if value is not None and value is not False}
    drawn = to.file_format not in FORMATS
    if drawn:
        require_qt()
    batch = Batch()
    inputs = batch.files(paths, keep_campaigns=to.file_format == "pdf", skip=None if drawn else out)
    if to.file_format == "pdf" and not to.is_folder and len(inputs) > 1:
        _write_booklet(batch, inputs, out, _print_options(given))
    else:
        _write_each(batch, to.outputs(inputs), _writer(to.file_format, given), force, drawn)
    batch.finish()


def _write_each(
    batch: Batch, outputs: dict[Path, Path], write: Callable[[Path, Path], object], force: bool, drawn: bool
) -> None:
    jobs: dict[Path, Callable[[], object]] = {}
    for path, output in outputs.items():
        with batch.reporting_errors(path):
            _prepare(batch, output, replace=force or drawn)
            jobs[path] = partial(write, path, output)
    work = DRAWING_JOBS if drawn else QUICK_JOBS
    with batch.results(jobs, tr("Exporting"), outputs.values(), work) as done:
        for path, _ in done:
            say(f"{path} -> {outputs[path]}")


def _prepare(batch: Batch, output: Path, replace: bool) -> None:
    try:
        check_output(output, batch.input_ids, replace)
    except OutputExists as error:
        raise FileError(f"{error} {tr(FORCE_ADVICE)}") from error
    make_folder(output.parent)


def _writer(file_format: str, given: dict[str, Any]) -> Callable[[Path, Path], object]:
    if file_format == "pdf":
        return partial(_write_pdf, _print_options(given))
    if file_format in FORMATS:
        return _rewrite
    return partial(_write_picture, _picture_writer(file_format, given), given.get("language"))


def _rewrite(path: Path, output: Path) -> None:
    save(load(path), output)


def _write_picture(write: Write, wanted: str | None, path: Path, output: Path) -> None:
    from deadfront.sheets.options import sheet_language

    scenario = load(path)
    with in_language(sheet_language(scenario, wanted)):
        write(scenario, output)
    _warn_of_fonts(path, scenario, wanted, map_only=True)


def _warn_of_fonts(
    path: Path, subject: Scenario | Campaign, language: str | None = None, map_only: bool = False
) -> None:
    from deadfront.sheets.font_warning import font_warning

    if warning := font_warning([subject], language, map_only):
        say(f"{path}: {warning}", "yellow", err=True)


def _picture_writer(file_format: str, given: dict[str, Any]) -> Write:
    from deadfront.draw import images
    from deadfront.draw.style import BoardStyle

    style, width = BoardStyle(ink_saver="ink_saver" in given), given.get("width", images.DEFAULT_WIDTH)
    if file_format == "svg":
        return partial(images.write_svg, style=style)
    if width not in images.WIDTHS:
        least, most = images.WIDTHS[0], images.WIDTHS[-1]
        raise click.BadParameter(
            tr("must be from {least} to {most}", least=least, most=most), param_hint="--width"
        )
    return partial(images.write_png, width=width, style=style)


def _print_options(given: dict[str, Any]) -> "PrintOptions":
    from deadfront.sheets.options import Paper, PrintOptions

    settings = {name: value for name, value in given.items() if name != "width"}
    if "paper" in given:
        settings["paper"] = Paper(given["paper"])
    if "language" in given:
        settings["language"] = given["language"].lower()
    if "hex_mm" in given:
        settings["life_size"] = True
    try:
        return PrintOptions(**settings)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--hex-mm") from error


def _write_pdf(options: "PrintOptions", path: Path, output: Path) -> None:
    from deadfront.sheets import pdf

    pdf.write_pdf([_read_subject(path, options)], output, options)


def _write_booklet(batch: Batch, inputs: Sequence[Path], output: Path, options: "PrintOptions") -> None:
    from deadfront.sheets import pdf

    subjects = []
    for path in with_progress(inputs, tr("Reading")):
        with batch.reporting_errors(path):
            subjects.append(_read_subject(path, options))
    # A battle that is given on its own as well is printed once, with its campaign.
    in_campaigns = [
        each for subject in subjects if isinstance(subject, Campaign) for each in subject.scenarios
    ]
    if subjects := [subject for subject in subjects if subject not in in_campaigns]:
        with batch.reporting_errors(output):
            _prepare(batch, output, replace=True)
            pages = pdf.write_pdf(subjects, output, options)
            battles = sum(len(each.battles) if isinstance(each, Campaign) else 1 for each in subjects)
            gaps = {"n": battles, "file": output, "pages": pages}
            say(tr("{n:scenario/scenarios} -> {file} ({pages:page/pages})", **gaps))


def _read_subject(path: Path, options: "PrintOptions") -> Scenario | Campaign:
    subject = load_campaign(path) if is_campaign(path) else load(path)
    for file, scenario in subject.battles if isinstance(subject, Campaign) else [(path, subject)]:
        if options.language and options.language not in scenario.texts:
            gaps = {"wanted": options.language, "used": scenario.language()}
            say(f"{file}: " + tr('has no text in "{wanted}"; using "{used}".', **gaps), "yellow", err=True)
    _warn_of_fonts(path, subject, options.language)
    return subject
