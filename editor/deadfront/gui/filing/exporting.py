"""Exporting, which writes in the background and does not count as saving."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from deadfront.formats import files
from deadfront.formats.errors import FileError
from deadfront.formats.filenames import file_id
from deadfront.gui import background, plain
from deadfront.gui.document import Document
from deadfront.gui.filing import places
from deadfront.gui.filing.finishing import Finishing
from deadfront.scenario.model import Scenario

SUFFIXES = ("pdf", "png", "svg", "m44")


def export(window: QWidget, say: Callable[[str], object], suffix: str, document: Document) -> None:
    from deadfront.sheets.font_warning import font_warning

    finishing, scenario = Finishing.of(window), document.settled

    def done(path: Path) -> None:
        finishing.end(written=True)
        say(f"Exported {path}")
        if suffix != "m44" and (warning := font_warning([scenario], map_only=suffix != "pdf")):
            plain.warn(window, f"{path.name} was exported, but not all its text shows.", warning)

    def failed(error: Exception) -> None:
        finishing.end(written=False)
        say("")
        if not isinstance(error, FileError):
            raise error
        plain.warn(window, "The scenario was not exported.", str(error))

    proposal = places.proposal_for(document).with_suffix(f".{suffix}")
    if proposal == document.path:
        proposal = proposal.with_stem(f"{proposal.stem}-edited")
    if path := places.choose_target(window, "Export", proposal, [suffix]):
        if document.path and file_id(path) == file_id(document.path):
            reason = (
                f"{path} is the file that is open. Export under another name, or replace it with Save As."
            )
            plain.warn(window, "The scenario was not exported.", reason)
            return
        say(f"Exporting {path.name}…")
        background.run(window, _writing(scenario, path, suffix), lambda _: done(path), failed)
        finishing.begin()


def _writing(scenario: Scenario, path: Path, suffix: str) -> Callable[[], object]:
    from deadfront.draw import images
    from deadfront.draw.style import BoardStyle
    from deadfront.gui.printing.habits import usual_options
    from deadfront.sheets.pdf import write_pdf

    if suffix == "pdf":
        return partial(write_pdf, [scenario], path, usual_options())
    if suffix == "png":
        return partial(images.write_png, scenario, path, images.DEFAULT_WIDTH, BoardStyle())
    if suffix == "svg":
        return partial(images.write_svg, scenario, path, BoardStyle())
    return partial(files.save, scenario, path)
