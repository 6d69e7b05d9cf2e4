"""Experiments: what each value of one of the undead's numbers does to the wins and to their kills."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.meter import BalanceMeter
from deadfront.gui.playtest.trial_row import TrialList
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.inputs import combo_box
from deadfront.gui.widgets.layouts import column
from deadfront.i18n import tr
from deadfront.pieces.undead import keys_of
from deadfront.pieces.undead_choices import kind_name, values_to_try
from deadfront.playtest.experiments import Variation
from deadfront.playtest.key import playtest_key
from deadfront.playtest.results import Trial
from deadfront.scenario import aid, edits
from deadfront.scenario.model import Scenario
from deadfront.scenario.wording import with_colon

GAMES = 1000  # for each value: within about three points


def _number_name(kind: str, key: str) -> str:
    return with_colon(kind_name(kind), tr(aid.LABELS[key]).lower())


class ExperimentChart(QWidget):
    """It stays while the scenario differs only in its number, so that values can be tried in turn."""

    started = Signal()

    def __init__(self, meter: BalanceMeter) -> None:
        super().__init__()
        self._meter = meter
        self._numbers: list[tuple[str, str]] = []  # on offer: kind and key
        self._subject: tuple[Scenario, Variation] | None = None
        self.number = combo_box(tr("Number to try"), {})
        self.number.setPlaceholderText(tr("Pick a number to vary…"))
        self.number.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.number.setMaxVisibleItems(18)
        self.trials, self.message = TrialList(), plain.label(look="muted", wrap=True)
        column(self.number, self.trials.header, self.trials, self.message, on=self, spacing=5)
        self.trials.picked.connect(self._take)
        self.number.activated.connect(self._start)
        meter.outdated.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        scenario = self._meter.document.value if self._meter.document else Scenario()
        if self._subject:
            start, (kind, key, _) = self._subject
            value = scenario.undead.value(kind, key)
            if playtest_key(edits.update_undead(start, kind, **{key: value})) == playtest_key(scenario):
                for each in self.trials.rows:
                    each.setChecked(each.value == value)
                return
        self._clear()
        kinds = aid.undead_kinds(scenario) + aid.leaders(scenario)
        # How near its leader a unit starts plays no part in a game.
        self._numbers = [(kind, key) for kind in kinds for key in keys_of(kind) if key != "within"]
        self.number.clear()
        self.number.addItems([_number_name(*each) for each in self._numbers])
        self.number.setCurrentIndex(-1)

    def _clear(self) -> None:
        self._meter.playtester.cancel(self)
        self.trials.clear()
        self._subject = None
        self.message.hide()

    def _start(self, index: int) -> None:
        if not self._meter.document:
            return
        self._clear()
        scenario, (kind, key) = self._meter.document.value, self._numbers[index]
        variation = Variation(kind, key, values_to_try(key, scenario.undead.value(kind, key)))
        self._subject = scenario, variation
        for value in variation.values:
            self.trials.add(aid.in_words(key, value), value)
        self.trials.header.show_sides(scenario.dead_side)
        self.message.setText(tr("Each value is played {games:,} times. Click one to take it.", games=GAMES))
        self.message.show()
        self._follow()
        self._meter.playtester.submit(
            self,
            tasks.experiment,
            scenario,
            [variation],
            GAMES,
            each=self._on_trial,
            failed=self.message.setText,
        )
        self.trials.rows[0].setFocus()  # or the wheel would pick another number, and not scroll
        self.started.emit()

    def _on_trial(self, trial: Trial) -> None:
        self.trials.show_result(sum(each.result is not None for each in self.trials.rows), trial.result)

    def _take(self, index: int) -> None:
        self._meter.sync()  # an edit of a moment ago ends the experiment
        if (document := self._meter.document) and self._subject:
            start, (kind, key, values) = self._subject
            value = values[index]
            # From the start, since a value taken before may have made another number give way.
            undead = edits.update_undead(start, kind, **{key: value}).undead
            title = tr("Set {number} {value}", number=_number_name(kind, key), value=aid.in_words(key, value))
            document.apply(title, edits.set_undead(document.value, undead))
            self._meter.sync()
            self._follow()
