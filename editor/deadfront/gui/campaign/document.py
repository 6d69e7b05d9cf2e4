"""A campaign being edited. Its battles follow their files, which is no edit and no undo step."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from deadfront.formats.campaign import SUFFIX, load_battle, load_campaign, save_campaign
from deadfront.formats.errors import FileError
from deadfront.gui.documents.file_document import FileDocument, FileState
from deadfront.gui.documents.file_io import file_signature
from deadfront.scenario.campaign import Battle, Campaign


class CampaignDocument(FileDocument[Campaign]):
    suffixes = (SUFFIX[1:],)
    read, write = staticmethod(load_campaign), staticmethod(save_campaign)

    def __init__(self, campaign: Campaign, file: FileState[Campaign] | None = None) -> None:
        super().__init__(campaign, file)
        self._signatures: dict[Path, tuple[int, ...]] = {}
        self._latest: dict[Path, Battle] = {}

    @property
    def title(self) -> str:
        return self.value.name

    @property
    def related_paths(self) -> list[Path]:
        return [battle.path for battle in self.value.battles]

    def set_value(self, value: Campaign) -> None:
        super().set_value(self._with_latest_battles(value))

    def reload_battles(self) -> None:
        """Takes up scenarios that were edited meanwhile."""
        for path in {*self.related_paths, *self._latest}:
            if self._signatures.get(path) != (signature := file_signature(path)):
                self._signatures[path] = signature
                with suppress(FileError):  # the copy that we hold still serves
                    self._latest[path] = load_battle(path)
        if self._with_latest_battles(self.value) != self.value:
            self.file_state.saved = self.file_state.saved and self._with_latest_battles(self.file_state.saved)
            self.set_value(self.value)

    def _with_latest_battles(self, campaign: Campaign) -> Campaign:
        return replace(
            campaign, battles=tuple(self._latest.get(each.path, each) for each in campaign.battles)
        )
