"""Save, Save As, Export, and the question asked on closing."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from deadfront.formats import files
from deadfront.formats.errors import FileError
from deadfront.gui import background, plain
from deadfront.gui.document import Document
from deadfront.gui.filing import homes, places
from deadfront.scenario.model import Scenario


class Saver:
    def __init__(self, window: QWidget, say: Callable[[str], object]) -> None:
        self._window, self._say = window, say

    def save(self, document: Document) -> bool:
        path = document.path
        if path is None or document.home.proposal:
            return self.save_as(document)
        if homes.stamp_of(path) not in (document.home.stamp, ()):
            question = f"{path.name} was changed by another program."
            answer = plain.ask(
                self._window, question, "Saving here loses those changes.", "Save As…", "Replace"
            )
            if answer != "Replace":
                return bool(answer) and self.save_as(document)
        return self._write(document, path)

    def save_as(self, document: Document) -> bool:
        proposal = places.proposal_for(document)
        path = places.choose_target(self._window, "Save As", proposal, list(files.FORMATS))
        return path is not None and self._write(document, path)

    def may_close(self, document: Document) -> bool:
        if not document.unsaved:
            return True
        question = f"Save the changes to {document.name}?"
        answer = plain.ask(self._window, question, "They are lost if you do not.", "Save", "Don't Save")
        return self.save(document) if answer == "Save" else answer is not None

    def export(self, document: Document, suffix: str) -> None:
        scenario = document.settled
        if path := places.choose_target(self._window, "Export", places.proposal_for(document), [suffix]):
            self._say(f"Exporting {path.name}…")
            background.run(
                self._window,
                lambda: _export(scenario, path, suffix),
                lambda _: self._say(f"Exported {path}"),
                self._export_failed,
            )

    def _export_failed(self, error: Exception) -> None:
        self._say("")
        if not isinstance(error, FileError):
            raise error
        plain.warn(self._window, "The scenario was not exported.", str(error))

    def _write(self, document: Document, path: Path) -> bool:
        scenario = document.settled
        try:
            document.rehome(background.wait_for(lambda: homes.write(scenario, path.resolve())))
        except FileError as error:
            plain.warn(self._window, "The scenario was not saved. Try Save As, in another place.", str(error))
            return False
        places.remember(places.RECENT_FILES, path.resolve())
        self._say(f"Saved {path}")
        return True


def _export(scenario: Scenario, path: Path, suffix: str) -> None:
    from deadfront.draw import images
    from deadfront.draw.style import Style
    from deadfront.sheets.options import PrintOptions
    from deadfront.sheets.pdf import write_pdf

    if suffix == "pdf":
        write_pdf([scenario], path, PrintOptions())
    elif suffix == "png":
        images.write_png(scenario, path, images.USUAL_WIDTH, Style())
    elif suffix == "svg":
        images.write_svg(scenario, path, Style())
    else:
        files.save(scenario, path)
