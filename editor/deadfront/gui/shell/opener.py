"""Opening whatever the user hands over: scenarios, campaigns, folders, and drafts left by a crash."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from deadfront.formats.errors import FileError
from deadfront.formats.filenames import real_path
from deadfront.gui.documents import file_dialogs, file_io, locations, recovery
from deadfront.gui.documents.document import Document
from deadfront.gui.documents.recovery import Draft
from deadfront.gui.scheduling import background
from deadfront.gui.shell.tabs import DocumentTabs
from deadfront.gui.widgets import dialogs
from deadfront.gui.widgets.windows import bring_forward
from deadfront.i18n import tr

if TYPE_CHECKING:
    from deadfront.gui.campaign.opener import CampaignOpener
    from deadfront.gui.campaign.window import CampaignWindow

_MAX_ERRORS_SHOWN = 12


class FileOpener:
    """The methods that give a list give what was wrong. One bad file does not stop the rest."""

    def __init__(self, tabs: DocumentTabs) -> None:
        self._tabs = tabs
        self.campaign_windows: list[CampaignWindow] = []

    @property
    def campaigns(self) -> "CampaignOpener":
        from deadfront.gui.campaign.opener import CampaignOpener

        return CampaignOpener(self._tabs.window(), self, self.campaign_windows)

    def choose(self) -> None:
        self.open(file_dialogs.choose_files(self._tabs.window(), tr("Open"), file_dialogs.ALL_OURS))

    def open(self, paths: Iterable[Path]) -> None:
        self.report(self.open_quietly(paths))

    def open_quietly(self, paths: Iterable[Path]) -> list[str]:
        errors = []
        for path in paths:
            try:
                self._open(real_path(path))
            except FileError as error:
                errors += str(error).splitlines()
        return errors

    def new_campaign(self) -> None:
        self.campaigns.open()

    def close_campaigns(self) -> bool:
        """False if the user chose to keep one open."""
        return all(window.close() for window in list(self.campaign_windows))

    def recover(self) -> list[str]:
        return _recover("z44", self._reopen) + _recover("c44", lambda draft: self.campaigns.recover(draft))

    def report(self, errors: list[str]) -> None:
        if errors:
            more = "\n".join(errors) if len(errors) > _MAX_ERRORS_SHOWN else ""
            dialogs.warn(
                self._tabs, tr("This could not be opened."), "\n\n".join(errors[:_MAX_ERRORS_SHOWN]), more
            )

    def _reopen(self, draft: Draft) -> None:
        self._tabs.add(Document(Document.read(draft.path), draft.file_state()), draft)

    def _open(self, path: Path) -> None:
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises where there is no permission)
            self._tabs.browse(path)
            return
        if path.suffix.lower() == ".c44":
            self.campaigns.open(path)
        else:
            self._open_scenario(path)
        if not locations.is_shipped(path):
            locations.remember(locations.RECENT_FILES, path)

    def _open_scenario(self, path: Path) -> None:
        if page := next((page for page in self._tabs.pages() if page.document.path == path), None):
            self._tabs.show_page(page)
        else:
            scenario, file_state = background.wait_for(partial(file_io.read, path, Document.read))
            self._tabs.add(Document(scenario, file_state))
        if (window := self._tabs.window()).isVisible() and not window.isActiveWindow():
            bring_forward(window)


def _recover(suffix: str, reopen: Callable[[Draft], None]) -> list[str]:
    errors = []
    for draft in recovery.orphaned_drafts(suffix):
        try:
            reopen(draft)
        except FileError as error:
            errors.append(
                tr("{error} This unsaved work is kept as {path}.", error=error, path=draft.quarantine())
            )
    return errors
