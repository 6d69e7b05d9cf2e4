"""Opening campaigns, each in a window of its own, and finding the scenarios that they have lost."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from deadfront.formats.campaign import load_campaign
from deadfront.gui.campaign.document import CampaignDocument
from deadfront.gui.campaign.window import CampaignHost, CampaignWindow
from deadfront.gui.documents import file_dialogs, file_io
from deadfront.gui.documents.file_document import FileState
from deadfront.gui.documents.recovery import Draft
from deadfront.gui.widgets import dialogs
from deadfront.gui.widgets.windows import bring_forward
from deadfront.i18n import tr
from deadfront.scenario.campaign import Campaign


class CampaignOpener:
    """Their windows have no parent, which they would always lie in front of."""

    def __init__(self, editor: QWidget, host: CampaignHost, windows: list[CampaignWindow]) -> None:
        self._editor, self._host, self.windows = editor, host, windows

    def open(self, path: Path | None = None) -> CampaignWindow:
        """A new campaign, if there is no path. Raises FileError."""
        for window in self.windows:
            if path and window.document.path == path:
                bring_forward(window)
                return window
        return self._show(CampaignDocument(*self._read(path)) if path else CampaignDocument(Campaign()))

    def recover(self, draft: Draft) -> None:
        campaign, _ = self._read(draft.path)
        self._show(CampaignDocument(campaign, draft.file_state()), draft)

    def _show(self, document: CampaignDocument, draft: Draft | None = None) -> CampaignWindow:
        window = CampaignWindow(document, self._host, draft)
        self.windows.append(window)
        window.closed.connect(partial(self.windows.remove, window))
        bring_forward(window)
        return window

    def _read(self, path: Path) -> tuple[Campaign, FileState[Campaign]]:
        found: list[Path | None] = []

        def relocate(missing: Path) -> Path | None:
            if found and found[-1] is None:
                return None  # the user has given up
            # Scenarios tend to move together.
            nearby = (each.with_name(missing.name) for each in found if each)
            found.append(next(filter(Path.is_file, nearby), None) or self._find(missing))
            return found[-1]

        campaign, file_state = file_io.read(path, partial(load_campaign, relocate=relocate))
        if found:
            file_state.saved = None  # the file still has the old paths
        return campaign, file_state

    def _find(self, missing: Path) -> Path | None:
        question = tr("The scenario {file} is missing.", file=missing.name)
        if not dialogs.ask(self._editor, question, tr("It was at {path}.", path=missing), tr("Find It…")):
            return None
        title = tr("Find {file}", file=missing.name)
        return next(iter(file_dialogs.choose_files(self._editor, title, file_dialogs.SCENARIOS)), None)
