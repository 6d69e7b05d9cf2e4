"""Opening whatever the user hands over: scenarios, campaigns, folders, and drafts left by a crash."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from deadfront.formats.errors import FileError
from deadfront.gui import background, plain, storage
from deadfront.gui.desk import Desk
from deadfront.gui.document import Document
from deadfront.gui.filing import homes, places, recovery

_MOST_FAULTS_SHOWN = 12


class Opener:
    def __init__(self, desk: Desk, browse: Callable[[Path], object]) -> None:
        self._desk, self._browse = desk, browse

    def open(self, paths: Iterable[Path]) -> None:
        self.report(self.open_quietly(paths))

    def open_quietly(self, paths: Iterable[Path]) -> list[str]:
        """One bad file does not stop the rest. Gives what was wrong."""
        faults = []
        for path in paths:
            try:
                self._open(Path(os.path.realpath(path)))
            except FileError as error:
                faults += str(error).splitlines()
        return faults

    def recover(self) -> list[str]:
        faults = []
        for draft in recovery.abandoned():
            try:
                page = self._desk.add(draft.read(), draft)
            except FileError as error:
                faults.append(f"{error} This unsaved work is kept as {draft.set_aside()}.")
            else:
                page.banner.tell(
                    "Deadfront did not close properly. This is your unsaved work: save it to keep it."
                )
        return faults

    def recover_campaigns(self) -> None:
        if any((storage.data_folder() / "campaign-drafts").glob("*")):
            from deadfront.gui.campaign.window import recover_campaigns

            recover_campaigns(self._desk.window())

    def report(self, faults: list[str]) -> None:
        if faults:
            more = "\n".join(faults) if len(faults) > _MOST_FAULTS_SHOWN else ""
            plain.warn(self._desk, "This could not be opened.", "\n".join(faults[:_MOST_FAULTS_SHOWN]), more)

    def campaign(self, path: Path | None = None) -> None:
        """A new one, if there is no path."""
        from deadfront.gui.campaign.window import open_campaign

        open_campaign(self._desk.window(), path)

    def _open(self, path: Path) -> None:
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises where there is no permission)
            self._browse(path)
            return
        if path.suffix.lower() == ".c44":
            self.campaign(path)
        elif page := next((page for page in self._desk.pages() if page.document.path == path), None):
            self._desk.show_page(page)
        else:
            scenario, home = background.wait_for(partial(homes.read, path))
            document = Document(scenario)
            document.home = home
            self._desk.add(document)
        if not places.is_shipped(path):
            places.remember(places.RECENT_FILES, path)
