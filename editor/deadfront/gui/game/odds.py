"""Who wins from a position. These are plain shares: the meter's calibration is for whole games."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from deadfront.gui.game import tasks
from deadfront.gui.playtest.playtester import Playtester
from deadfront.pieces.values import Side
from deadfront.playtest.live.values import GameRecord
from deadfront.playtest.results import Result
from deadfront.scenario.cells import UNDEAD

_NAMES = {Side.ALLIES: "Allies", Side.AXIS: "Axis", UNDEAD: "the dead", None: "draws"}


class OddsLabel(QLabel):
    """It shows only while the game stands where it was measured."""

    def __init__(self, playtester: Playtester) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._playtester = playtester
        self._request: int | None = None
        self._choices: tuple[int, ...] | None = None
        self.setProperty("look", "heading")
        self.hide()

    def measure(self, record: GameRecord) -> None:
        self.stop()
        self._choices = record.choices
        self._show_progress(0)
        self.show()
        self._request = self._playtester.submit(
            tasks.odds, record, each=self._show_result, failed=self.setText, progress=self._show_progress
        )

    def follow(self, record: GameRecord) -> None:
        if record.choices != self._choices:
            self.stop()

    def stop(self) -> None:
        self._playtester.cancel(self._request)
        self.hide()

    def _show_progress(self, done: float) -> None:
        self.setText(f"Played {round(done * tasks.ODDS_GAMES)} of {tasks.ODDS_GAMES:,} games…")

    def _show_result(self, result: Result) -> None:
        shares = (
            f"{name} {result.wins[who] / result.games:.0%}"
            for who, name in _NAMES.items()
            if result.wins[who]
        )
        self.setText(f"Of {result.games:,} games from here: {', '.join(shares)}.")
