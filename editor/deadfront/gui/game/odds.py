"""Who wins from a position. These are plain shares: the meter's calibration is for whole games."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from deadfront.gui.game import tasks
from deadfront.gui.playtest.playtester import Playtester
from deadfront.i18n import N_, tr
from deadfront.pieces.values import Side
from deadfront.playtest.live.values import GameRecord
from deadfront.playtest.results import Result
from deadfront.scenario.cells import UNDEAD

_NAMES = {
    Side.ALLIES: N_("Allies {share:.0%}"),
    Side.AXIS: N_("Axis {share:.0%}"),
    UNDEAD: N_("the dead {share:.0%}"),
    None: N_("draws {share:.0%}"),
}


class OddsLabel(QLabel):
    """It shows only while the game stands where it was measured."""

    def __init__(self, playtester: Playtester) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._playtester = playtester
        self._choices: tuple[int, ...] | None = None
        self.setProperty("look", "heading")
        self.hide()

    def measure(self, record: GameRecord) -> None:
        self._choices = record.choices
        self._show_progress(0)
        self.show()
        self._playtester.submit(
            self,
            tasks.odds,
            record,
            each=self._show_result,
            failed=self.setText,
            progress=self._show_progress,
        )

    def follow(self, record: GameRecord) -> None:
        if record.choices != self._choices:
            self.stop()

    def stop(self) -> None:
        self._playtester.cancel(self)
        self.hide()

    def _show_progress(self, done: float) -> None:
        self.setText(
            tr(
                "Played {done} of {games:,} games…",
                done=round(done * tasks.ODDS_GAMES),
                games=tasks.ODDS_GAMES,
            )
        )

    def _show_result(self, result: Result) -> None:
        shares = (
            tr(name, share=result.per_game(result.wins[who]))
            for who, name in _NAMES.items()
            if result.wins[who]
        )
        self.setText(
            tr("Of {games:,} games from here: {shares}.", games=result.games, shares=", ".join(shares))
        )
