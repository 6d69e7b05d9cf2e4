"""Saving a campaign, keeping a draft of it meanwhile, and the question asked on closing."""

from pathlib import Path

from PySide6.QtWidgets import QMainWindow

from deadfront.formats.campaign import SUFFIX
from deadfront.formats.errors import FileError
from deadfront.gui import plain
from deadfront.gui.campaign import drafts
from deadfront.gui.campaign.document import CampaignDocument
from deadfront.gui.filing import places
from deadfront.gui.filing.recovery import Draft
from deadfront.gui.timers import Later

_MOST_MILLISECONDS_UNSAVED = 1500


class Filing:
    def __init__(self, window: QMainWindow, document: CampaignDocument, draft: Draft) -> None:
        self._window, self._document, self._draft = window, document, draft
        self.proposal: Path | None = None  # what Save offers for a campaign that has no file
        self.autosave = Later(window, _MOST_MILLISECONDS_UNSAVED, self._keep_draft)
        document.changed.connect(self.autosave.soon)

    @property
    def folder(self) -> Path:
        """Where the campaign is, or else its scenarios; but never among the shipped ones."""
        known = [self._document.path, *(battle.path for battle in self._document.campaign.battles)]
        own = (path.parent for path in known if path and not places.is_shipped(path))
        return next(own, None) or places.usual_folder()

    def save(self) -> bool:
        path = self._document.path
        if path is None or places.is_shipped(path):
            return self.save_as()
        if self._document.changed_outside:
            question = f"{path.name} was changed by another program."
            answer = plain.ask(self._window, question, "Saving here loses that.", "Save As…", "Replace")
            if answer != "Replace":
                return bool(answer) and self.save_as()
        return self._write(path)

    def save_as(self) -> bool:
        path = self._document.path
        proposal = self.proposal or self.folder / (path.name if path else f"Campaign{SUFFIX}")
        path = places.choose_target(self._window, "Save the Campaign As", proposal, [SUFFIX[1:]])
        return path is not None and self._write(path.resolve())

    def may_close(self) -> bool:
        if self._document.unsaved:
            question = f"Save the changes to {self._document.campaign.name}?"
            answer = plain.ask(self._window, question, "They are lost if you do not.", "Save", "Don't Save")
            if answer is None or (answer == "Save" and not self.save()):
                return False
        self.autosave.stop()
        self._draft.discard()
        return True

    def _write(self, path: Path) -> bool:
        try:
            self._document.save(path)
        except FileError as error:
            plain.warn(self._window, "The campaign was not saved. Try Save As, in another place.", str(error))
            return False
        self.proposal = None
        self._draft.discard()
        places.remember(places.RECENT_FILES, path)
        self._window.statusBar().showMessage(f"Saved {path}")
        return True

    def _keep_draft(self) -> None:
        if not self._document.unsaved:
            self._draft.discard()
            return
        try:
            drafts.write(self._draft, self._document.campaign, self._document.path or self.proposal)
        except FileError as error:
            self._window.statusBar().showMessage(f"Autosave is not working, so save often. {error}")
