"""Adding zombies to one scenario: the choices, beside a map that shows their result."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QScrollArea, QWidget

from deadfront.board.hexes import Hex
from deadfront.convert import converter
from deadfront.convert.converter import Conversion, ConversionError, ConversionOptions
from deadfront.gui.canvas.view import BoardView
from deadfront.gui.documents.document import Document
from deadfront.gui.look import icons, theme
from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.playtester import Playtester
from deadfront.gui.playtest.search_button import SearchButton
from deadfront.gui.playtest.trial_row import TrialList
from deadfront.gui.scheduling import background
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.gui.widgets import dialogs, plain
from deadfront.gui.widgets.date_picker import DEFAULT_DATE
from deadfront.gui.widgets.layouts import column, holding, row
from deadfront.gui.zombies.conversion_form import ConversionForm
from deadfront.i18n import N_, tr
from deadfront.playtest.key import why_unplayable
from deadfront.playtest.placements import EVEN, fault, outcome
from deadfront.playtest.results import Balanced, Result
from deadfront.rules.gas import CAVES
from deadfront.rules.roles import FIRST_DAY
from deadfront.scenario.edits import set_switch
from deadfront.scenario.model import Scenario

_MAX_ALTERNATIVES = 12
_SIDE_WIDTH = 350
_HINTS = {
    "date": N_("Tick the what-if date to go on."),
    "caves": N_("Tick caves and trenches to go on."),
    None: "",
}


class AddZombiesDialog(QDialog):
    def __init__(self, scenario: Scenario, playtester: Playtester, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Add Zombies"))
        self._original, self._playtester = scenario, playtester
        self._found: list[Conversion] = []
        self._shown = 0
        self._chosen = False  # by the user, after which new figures leave the choice alone
        self.preview = Document(scenario, parent=self)
        self.view = BoardView(self.preview)
        self.options = ConversionForm(_what_if(scenario.start))
        self.report = plain.label(wrap=True)
        self.placements = TrialList()
        self._scroller = QScrollArea(widgetResizable=True)
        self._scroller.setWidget(self.placements)
        self._scroll_timer = DelayTimer(self, 30, self._scroll_to_shown)  # once a new row is laid out
        self.placements.picked.connect(self._choose)
        self.previous = plain.button("", lambda: self._choose(self._shown - 1))
        self.next = plain.button(tr("Another"), lambda: self._choose(self._shown + 1))
        self.tune_undead = QCheckBox(tr("It may change the undead's numbers"))
        self.balance = SearchButton(
            playtester,
            tr("Find the Best Balance"),
            tasks.balance,
            lambda: (scenario, self.options.request(), self.tune_undead.isChecked()),
            self._on_balanced,
        )
        self.balance.button.setToolTip(
            tr("Makes an even game by placement and, if need be, by cards and medals.")
        )
        self.tune_undead.toggled.connect(self.balance.stop)
        self.finished.connect(self._stop)
        self._choices = QWidget()
        self._buttons, self.add = dialogs.button_box(self, tr("Add Zombies"))
        self._lay_out()
        self._fit_options()
        self.options.changed.connect(self._search)
        self.resize(parent.window().size() * 0.88)
        self._search()

    @property
    def conversion(self) -> Conversion | None:
        return self._found[self._shown] if self._found else None

    def _lay_out(self) -> None:
        self.previous.setIcon(icons.icon("previous"))
        self.previous.setAccessibleName(tr("Previous placement"))
        self.next.setIcon(icons.icon("next"))
        steps = row((plain.label(tr("Placement"), "heading"), 1), self.previous, self.next)
        note = plain.label(tr("No saved file is changed."), "muted", True)
        self.report.setAlignment(Qt.AlignmentFlag.AlignTop)
        told = QScrollArea(widgetResizable=True)
        told.setWidget(self.report)
        placements = column(self.placements.header, self._scroller, spacing=0)
        column(steps, (placements, 1), self.balance, self.tune_undead, on=self._choices, spacing=8)
        parts = self.options, (self._choices, 3), (told, 2), note
        side = holding(column(*parts, self._buttons, margins=16, spacing=8), _SIDE_WIDTH)
        row((self.view, 1), side, on=self, spacing=0)

    def _fit_options(self) -> None:
        """Offers only what can matter in this battle."""
        present, start = converter.qualifying(self._original), self._original.start
        for name, box in self.options.armies.items():
            if name not in present:
                box.setText(tr("{army} (no infantry here)", army=box.text()))
                box.setChecked(not present)  # so that the converter says why none will do
                box.setEnabled(False)
        self.options.caves.setVisible("japanese" in present)
        for widget in (self.options.redate, self.options.date):
            widget.setVisible(start is None or start < FIRST_DAY)
        self.options.redate.setChecked(start is None)  # no date is changed by giving it one

    def _stop(self) -> None:
        background.cancel(self)
        self._playtester.cancel(self)
        self.balance.stop()

    def _search(self) -> None:
        self._stop()
        self._found, self._shown, self._chosen = [], 0, False
        self.placements.clear()
        self._update_buttons()
        scenario, request = self._original, self.options.request()
        if request is None:
            self._on_refused(ConversionError(tr("Choose at least one army.")))
            return
        self.report.setText(tr("Searching…"))
        self._choices.show()
        work = partial(_alternatives, scenario, request)
        background.Job(self, work, self._on_result, self._rate, self._on_refused)
        background.run(self, lambda: _leaders(scenario, request), self.options.offer_leaders)

    def _on_result(self, conversion: Conversion) -> None:
        self._found.append(conversion)
        leaders = conversion.scenario.board.names(conversion.scenario.with_role(*converter.FACTIONS.values()))
        self.placements.add(f"{len(self._found)}. {' '.join(leaders)}")
        if len(self._found) == 1:
            self._show(0)
        self._update_buttons()

    def _rate(self) -> None:
        scenarios = [each.scenario for each in self._found]
        if scenarios and not why_unplayable(scenarios[0]):
            self._playtester.submit(
                self, tasks.rate, scenarios, each=self._on_rated, failed=self.balance.show_message
            )

    def _on_rated(self, results: list[Result]) -> None:
        for index, result in enumerate(results):
            self.placements.show_result(index, result)
        best = min(results, key=fault)
        self._show(self._shown if self._chosen else results.index(best))
        uneven = tr("No placement is enough. This tries cards and medals.")
        self.balance.show_message(uneven if best.estimate.lean > EVEN else "")

    def _on_balanced(self, balanced: Balanced) -> None:
        self._found.append(balanced.conversion)
        self.placements.add(tr("Balanced"))
        if balanced.result.games:
            self.placements.show_result(len(self._found) - 1, balanced.result)
        self._choose(len(self._found) - 1)

    def _choose(self, number: int) -> None:
        self._chosen = True
        self._show(number)

    def _show(self, number: int) -> None:
        self._shown = number % len(self._found)
        scenario, report = self._found[self._shown]
        self.preview.set_value(scenario)
        self.preview.select(
            place
            for place, unit in scenario.units.items()
            if unit.role and unit != self._original.units.get(place)
        )
        result = self.placements.rows[self._shown].result
        if result and result.summary not in report:
            report = [*outcome(scenario, result), *report]
        self.report.setText("\n\n".join(report))
        theme.set_look(self.report, "")
        for index, each in enumerate(self.placements.rows):
            each.setChecked(index == self._shown)
        self._scroll_timer.debounce()
        self._update_buttons()

    def _scroll_to_shown(self) -> None:
        if self._found:
            self._scroller.ensureWidgetVisible(self.placements.rows[self._shown], 0, 0)

    def _update_buttons(self) -> None:
        self.add.setEnabled(bool(self._found))
        self.balance.setEnabled(bool(self._found))
        for button in (self.previous, self.next):
            button.setEnabled(len(self._found) > 1)

    def _on_refused(self, error: Exception) -> None:
        if not isinstance(error, ConversionError):
            raise error
        self.preview.set_value(self._original)
        self.preview.select(())
        self._choices.hide()
        self.report.setText(f"{error} {tr(_HINTS[error.needs])}".strip())
        theme.set_look(self.report, "warning")


def _what_if(start: date | None) -> date:
    """The same season, so that the weather still suits the map."""
    return start.replace(year=DEFAULT_DATE.year) if start else DEFAULT_DATE


def _alternatives(scenario: Scenario, request: ConversionOptions) -> Iterator[Conversion]:
    return islice(converter.alternatives(scenario, request), _MAX_ALTERNATIVES)


def _leaders(scenario: Scenario, request: ConversionOptions) -> dict[str, dict[Hex, str]]:
    if request.caves:
        scenario = set_switch(scenario, CAVES, True)
    return {
        faction: {at: scenario.board.name(at) for at in converter.possible_leaders(scenario, faction)}
        for faction in converter.qualifying(scenario)
    }
