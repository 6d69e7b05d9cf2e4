"""Opening whatever the user hands over: scenarios, campaigns, folders, and drafts left by a crash."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from deadfront.formats.errors import FileError
from deadfront.formats.filenames import real_path
from deadfront.gui import background, plain
from deadfront.gui.desk import Desk
from deadfront.gui.document import Document
from deadfront.gui.filing import homes, places, recovery
from deadfront.gui.filing.recovery import Draft
from deadfront.gui.windows import bring_forward

if TYPE_CHECKING:
    from deadfront.gui.campaign.opening import Campaigns

_MOST_FAULTS_SHOWN = 12


class Opener:
    """The methods that give a list give what was wrong. One bad file does not stop the rest."""

    def __init__(self, desk: Desk, browse: Callable[[Path], object]) -> None:
        self._desk, self._browse = desk, browse
        self._campaigns: Campaigns | None = None

    @property
    def campaigns(self) -> "Campaigns":
        from deadfront.gui.campaign.opening import Campaigns

        self._campaigns = self._campaigns or Campaigns(self._desk.window(), self)
        return self._campaigns

    def choose(self) -> None:
        self.open(places.choose_files(self._desk.window(), "Open", places.EITHER))

    def open(self, paths: Iterable[Path]) -> None:
        self.report(self.open_quietly(paths))

    def open_quietly(self, paths: Iterable[Path]) -> list[str]:
        faults = []
        for path in paths:
            try:
                self._open(real_path(path))
            except FileError as error:
                faults += str(error).splitlines()
        return faults

    def new_campaign(self) -> None:
        self.campaigns.open()

    def raise_campaigns(self) -> None:
        for window in self._campaigns.windows if self._campaigns else ():
            bring_forward(window)

    def close_campaigns(self) -> bool:
        return self._campaigns is None or self._campaigns.close_all()

    def recover(self) -> list[str]:
        return _recover("z44", self._reopen) + _recover("c44", lambda draft: self.campaigns.recover(draft))

    def report(self, faults: list[str]) -> None:
        if faults:
            more = "\n".join(faults) if len(faults) > _MOST_FAULTS_SHOWN else ""
            plain.warn(
                self._desk, "This could not be opened.", "\n\n".join(faults[:_MOST_FAULTS_SHOWN]), more
            )

    def _reopen(self, draft: Draft) -> None:
        document = Document(Document.read(draft.path))
        document.home = draft.home()
        self._desk.add(document, draft)

    def _open(self, path: Path) -> None:
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises where there is no permission)
            self._browse(path)
            return
        if path.suffix.lower() == ".c44":
            self.campaigns.open(path)
        else:
            self._open_scenario(path)
        if not places.is_shipped(path):
            places.remember(places.RECENT_FILES, path)

    def _open_scenario(self, path: Path) -> None:
        if page := next((page for page in self._desk.pages() if page.document.path == path), None):
            self._desk.show_page(page)
        else:
            scenario, home = background.wait_for(partial(homes.read, path, Document.read))
            document = Document(scenario)
            document.home = home
            self._desk.add(document)
        if (window := self._desk.window()).isVisible() and not window.isActiveWindow():
            bring_forward(window)


def _recover(suffix: str, reopen: Callable[[Draft], None]) -> list[str]:
    faults = []
    for draft in recovery.abandoned(suffix):
        try:
            reopen(draft)
        except FileError as error:
            faults.append(f"{error} This unsaved work is kept as {draft.set_aside()}.")
    return faults
