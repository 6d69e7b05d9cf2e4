"""A campaign being edited. Its battles follow their files, which is no edit and no undo step."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from deadfront.formats.campaign import SUFFIX, load_battle, load_campaign, save_campaign
from deadfront.formats.errors import FileError
from deadfront.gui.filed import Filed
from deadfront.gui.filing.homes import stamp_of
from deadfront.scenario.campaign import Battle, Campaign


class CampaignDocument(Filed[Campaign]):
    noun, suffixes = "campaign", (SUFFIX[1:],)
    read, write = staticmethod(load_campaign), staticmethod(save_campaign)

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._stamps: dict[Path, tuple[int, ...]] = {}
        self._latest: dict[Path, Battle] = {}

    @property
    def title(self) -> str:
        return self.settled.name

    @property
    def companions(self) -> list[Path]:
        return [battle.path for battle in self.settled.battles]

    def settle(self, value: Campaign) -> None:
        super().settle(self._renewed(value))

    def reload_battles(self) -> None:
        """Takes up scenarios that were edited meanwhile."""
        for path in {*self.companions, *self._latest}:
            if self._stamps.get(path) != (stamp := stamp_of(path)):
                self._stamps[path] = stamp
                with suppress(FileError):  # the copy that we hold still serves
                    self._latest[path] = load_battle(path)
        if self._renewed(self.settled) != self.settled:
            self.home.saved = self.home.saved and self._renewed(self.home.saved)
            self.settle(self.settled)

    def _renewed(self, campaign: Campaign) -> Campaign:
        return replace(
            campaign, battles=tuple(self._latest.get(each.path, each) for each in campaign.battles)
        )
