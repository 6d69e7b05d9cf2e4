from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from deadfront.cli.batch import Batch, paths_argument, say
from deadfront.cli.destination import Destination, destination, force_option, out_option
from deadfront.cli.qt_libraries import require_qt
from deadfront.formats.campaign import is_campaign, load_campaign
from deadfront.formats.files import FORMATS, load, save
from deadfront.scenario.model import Scenario
from deadfront.wording import counted

if TYPE_CHECKING:
    from deadfront.sheets.options import PrintOptions

_ALL_FORMATS = ("pdf", "png", "svg", *FORMATS)

Write = Callable[[Scenario, Path], object]


@click.command()
@paths_argument
@out_option
@click.option("--format", "file_format", type=click.Choice(_ALL_FORMATS, False), help="For a folder.")
@click.option("--paper", type=click.Choice(["a4", "letter"], False), help="By default, your region's.")
@click.option("--lang", "language", metavar="CODE", help="The language of the scenario's texts, such as fr.")
@click.option("--width", type=int, metavar="PX", help="Of a PNG; 2570 by default.")
@click.option("--ink-saver", is_flag=True, help="Line art on white.")
@click.option("--life-size", is_flag=True, help="Add the map at table size, tiled over pages.")
@click.option("--hex-mm", type=float, metavar="MM", help="Life-size hexes, across the flats; 53 by default.")
@click.option("--counters", is_flag=True, help="Add cut-out counters for the undead and the roles.")
@click.option("--table-plan", is_flag=True, help="For Halloween, add a plan in inches and the roster.")
@force_option
def export(paths: tuple[Path, ...], out: Path, file_format: str | None, force: bool, **settings: Any) -> None:
    """Write scenarios as sheets, as pictures or in the other file format.

    Several scenarios, or a campaign, to one .pdf make a booklet.
    """
    to = destination(out, file_format, _ALL_FORMATS, force)
    given = {name: value for name, value in settings.items() if value is not None and value is not False}
    drawn = to.file_format not in FORMATS
    if drawn:
        require_qt()
    batch = Batch()
    inputs = batch.files(paths, keep_campaigns=to.file_format == "pdf", skip=out)
    if to.file_format == "pdf" and not to.is_folder and len(inputs) > 1:
        _write_booklet(batch, inputs, to, _print_options(given))
    else:
        write, outputs = _writer(to.file_format, given), to.outputs(inputs)
        jobs = {path: partial(_export, to, write, path, output) for path, output in outputs.items()}
        for path, _ in batch.run(jobs, "Exporting", heavy=drawn):
            say(f"{path} -> {outputs[path]}")
    batch.finish()


def _export(to: Destination, write: Callable[[Path, Path], object], path: Path, output: Path) -> None:
    to.make_way(output)
    write(path, output)


def _writer(file_format: str, given: dict[str, Any]) -> Callable[[Path, Path], object]:
    if file_format == "pdf":
        return partial(_write_pdf, _print_options(given))
    return partial(_rewrite, save if file_format in FORMATS else _picture_writer(file_format, given))


def _rewrite(write: Write, path: Path, output: Path) -> None:
    write(load(path), output)


def _picture_writer(file_format: str, given: dict[str, Any]) -> Write:
    from deadfront.draw import images
    from deadfront.draw.style import BoardStyle

    style, width = BoardStyle(ink_saver="ink_saver" in given), given.get("width", images.DEFAULT_WIDTH)
    if file_format == "svg":
        return partial(images.write_svg, style=style)
    if width not in images.WIDTHS:
        least, most = images.WIDTHS[0], images.WIDTHS[-1]
        raise click.BadParameter(f"must be from {least} to {most}", param_hint="--width")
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

    if is_campaign(path):
        pdf.write_campaign_pdf(load_campaign(path), output, options)
    else:
        pdf.write_pdf([_in_language(path, load(path), options)], output, options)


def _write_booklet(batch: Batch, inputs: Sequence[Path], to: Destination, options: "PrintOptions") -> None:
    from deadfront.sheets import pdf

    scenarios = [_in_language(*each, options) for each in batch.scenarios(batch.files(inputs), "Reading")]
    if scenarios:
        with batch.working_on(to.path):
            to.make_way(to.path)
            pages = pdf.write_pdf(scenarios, to.path, options)
            say(f"{counted(len(scenarios), 'scenario')} -> {to.path} ({counted(pages, 'page')})")


def _in_language(path: Path, scenario: Scenario, options: "PrintOptions") -> Scenario:
    if options.language and options.language not in scenario.texts:
        say(
            f'{path}: has no text in "{options.language}"; using "{scenario.language()}".', "yellow", err=True
        )
    return scenario
