"""A campaign being edited: its value, its file and its undo history."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from deadfront.formats.campaign import load_battle, save_campaign
from deadfront.formats.errors import FileError
from deadfront.gui.filing.homes import stamp_of
from deadfront.scenario.campaign import Battle, Campaign


class CampaignDocument(QObject):
    changed = Signal()

    def __init__(self, campaign: Campaign, path: Path | None = None) -> None:
        super().__init__()
        self.campaign, self.path = campaign, path
        self.saved = campaign  # what closing would not lose
        self.past: list[Campaign] = []
        self.future: list[Campaign] = []
        self._stamp = stamp_of(path) if path else ()
        self._battle_stamps: dict[Path, tuple[int, ...]] = {}
        self._run: object = None

    @property
    def unsaved(self) -> bool:
        return self.campaign != self.saved

    @property
    def changed_outside(self) -> bool:
        return self.path is not None and stamp_of(self.path) not in (self._stamp, ())

    def apply(self, campaign: Campaign, merge_as: object = None) -> None:
        """Makes one undo step, or none if nothing differs. Steps in a row with one `merge_as` become one."""
        if campaign != self.campaign:
            if merge_as is None or merge_as is not self._run:
                self.past.append(self.campaign)
            self.future.clear()
            self._become(campaign, merge_as)

    def undo(self) -> None:
        self.future.append(self.campaign)
        self._become(self.past.pop())

    def redo(self) -> None:
        self.past.append(self.campaign)
        self._become(self.future.pop())

    def save(self, path: Path) -> None:
        save_campaign(self.campaign, path)
        self.path, self.saved, self._stamp = path, self.campaign, stamp_of(path)
        self._become(self.campaign)

    def reload_battles(self) -> None:
        """Takes up scenarios that were edited meanwhile. That is no edit, and no undo step."""
        fresh: dict[Path, Battle] = {}
        for path, _ in self.campaign.battles:
            if self._battle_stamps.get(path) != (stamp := stamp_of(path)):
                self._battle_stamps[path] = stamp
                with suppress(FileError):  # the copy that we hold still serves
                    fresh[path] = load_battle(path)

        def renewed(campaign: Campaign) -> Campaign:
            return replace(campaign, battles=tuple(fresh.get(each.path, each) for each in campaign.battles))

        if fresh:
            self.past, self.future = [*map(renewed, self.past)], [*map(renewed, self.future)]
            self.saved = renewed(self.saved)
            self._become(renewed(self.campaign))

    def _become(self, campaign: Campaign, run: object = None) -> None:
        self.campaign, self._run = campaign, run
        self.changed.emit()
