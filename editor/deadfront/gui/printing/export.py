"""Exporting, which writes in the background and does not count as saving."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from deadfront.formats import files
from deadfront.formats.errors import FileError
from deadfront.formats.filenames import file_id
from deadfront.gui.documents import file_dialogs, locations
from deadfront.gui.documents.document import Document
from deadfront.gui.printing.close_blocker import CloseBlocker
from deadfront.gui.scheduling import background
from deadfront.gui.widgets import dialogs
from deadfront.i18n import in_language, tr
from deadfront.scenario.model import Scenario

SUFFIXES = ("pdf", "png", "svg", "m44")


def export(window: QWidget, show_message: Callable[[str], object], suffix: str, document: Document) -> None:
    from deadfront.sheets.font_warning import font_warning

    blocker, scenario = CloseBlocker.of(window), document.value

    def done(path: Path) -> None:
        blocker.end(written=True)
        show_message(tr("Exported {path}", path=path))
        if suffix != "m44" and (warning := font_warning([scenario], map_only=suffix != "pdf")):
            dialogs.warn(
                window, tr("{file} was exported, but not all its text shows.", file=path.name), warning
            )

    def failed(error: Exception) -> None:
        blocker.end(written=False)
        show_message("")
        if not isinstance(error, FileError):
            raise error
        dialogs.warn(window, tr("The scenario was not exported."), str(error))

    suggested_path = locations.suggested_path_for(document).with_suffix(f".{suffix}")
    if suggested_path == document.path:
        suggested_path = suggested_path.with_stem(f"{suggested_path.stem}-edited")
    if path := file_dialogs.choose_target(window, tr("Export"), suggested_path, [suffix]):
        if document.path and file_id(path) == file_id(document.path):
            reason = tr(
                "{path} is the file that is open. Export under another name, or replace it with Save As.",
                path=path,
            )
            dialogs.warn(window, tr("The scenario was not exported."), reason)
            return
        show_message(tr("Exporting {file}…", file=path.name))
        background.run(window, _writer(scenario, path, suffix), lambda _: done(path), failed)
        blocker.begin()


def _writer(scenario: Scenario, path: Path, suffix: str) -> Callable[[], object]:
    from deadfront.draw import images
    from deadfront.gui.printing.saved_options import load_options
    from deadfront.sheets.options import sheet_language
    from deadfront.sheets.pdf import write_pdf

    if suffix == "pdf":
        return partial(write_pdf, [scenario], path, load_options([scenario]))
    if suffix == "m44":
        return partial(files.save, scenario, path)

    def write_picture() -> None:
        with in_language(sheet_language(scenario, None)):
            (images.write_png if suffix == "png" else images.write_svg)(scenario, path)

    return write_picture
