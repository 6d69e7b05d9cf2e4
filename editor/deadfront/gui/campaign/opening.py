"""Opening campaigns, each in a window of its own, and finding the scenarios that they have lost."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from deadfront.formats.campaign import load_campaign
from deadfront.gui import plain
from deadfront.gui.campaign.document import CampaignDocument
from deadfront.gui.campaign.window import CampaignWindow, Host
from deadfront.gui.filing import homes, places
from deadfront.gui.filing.recovery import Draft
from deadfront.gui.windows import bring_forward
from deadfront.scenario.campaign import Campaign


class Campaigns:
    """Their windows have no parent, which they would always lie in front of."""

    def __init__(self, editor: QWidget, host: Host) -> None:
        self._editor, self._host = editor, host
        self.windows: list[CampaignWindow] = []

    def open(self, path: Path | None = None) -> CampaignWindow:
        """A new campaign, if there is no path. Raises FileError."""
        for window in self.windows:
            if path and window.document.path == path:
                bring_forward(window)
                return window
        return self._show(self._read(path) if path else CampaignDocument(Campaign()))

    def recover(self, draft: Draft) -> None:
        document = self._read(draft.path)
        document.home = draft.home()
        self._show(document, draft)

    def close_all(self) -> bool:
        """False if the user chose to keep one open."""
        return all(window.close() for window in list(self.windows))

    def _show(self, document: CampaignDocument, draft: Draft | None = None) -> CampaignWindow:
        window = CampaignWindow(document, self._host, draft)
        self.windows.append(window)
        window.closed.connect(partial(self.windows.remove, window))
        bring_forward(window)
        return window

    def _read(self, path: Path) -> CampaignDocument:
        found: list[Path | None] = []

        def relocate(missing: Path) -> Path | None:
            if found and found[-1] is None:
                return None  # the user has given up
            # Scenarios tend to move together.
            nearby = (each.with_name(missing.name) for each in found if each)
            found.append(next(filter(Path.is_file, nearby), None) or self._find(missing))
            return found[-1]

        campaign, home = homes.read(path, partial(load_campaign, relocate=relocate))
        document = CampaignDocument(campaign)
        document.home = home
        if found:
            home.saved = None  # the file still has the old paths
        return document

    def _find(self, missing: Path) -> Path | None:
        question = f"The scenario {missing.name} is missing."
        if not plain.ask(self._editor, question, f"It was at {missing}.", "Find It…"):
            return None
        return next(iter(places.choose_files(self._editor, f"Find {missing.name}", places.SCENARIOS)), None)
