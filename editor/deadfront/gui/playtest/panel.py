"""The Balance panel: who wins, by how much, where, and what the undead have to do with it."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from deadfront.gui.documents.document import Document
from deadfront.gui.look import icons
from deadfront.gui.playtest.chart import MarginChart
from deadfront.gui.playtest.experiments import ExperimentChart
from deadfront.gui.playtest.heat_maps import HeatMapChooser
from deadfront.gui.playtest.meter import BalanceMeter
from deadfront.gui.playtest.share_bar import ShareBar
from deadfront.gui.playtest.suggestions import SuggestionList
from deadfront.gui.playtest.tasks import MeterReading
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import STRETCH, column, holding, row
from deadfront.i18n import N_, number, tr
from deadfront.pieces.values import Side
from deadfront.playtest.key import why_unplayable
from deadfront.playtest.results import CAVEAT, Result, short_name

# By how far from even a battle is, at most.
_VERDICTS = (
    (0.05, N_("An even battle")),
    (0.10, N_("Leans to {who:the Allies|the Axis|the living|the dead}")),
    (0.25, N_("Favours {who:the Allies|the Axis|the living|the dead}")),
    (1, N_("A walkover for {who:the Allies|the Axis|the living|the dead}")),
)
_VAGUE = 0.05  # so much luck that an even battle cannot be told from a leaning one
_ROW = "<tr><td align=right><b>{}</b>&nbsp;&nbsp;<td>{}"  # not translated

Facts = list[tuple[str, str]]


class _FactTable(QWidget):
    """Names on the left, figures on the right."""

    def __init__(self) -> None:
        super().__init__()
        self.names, self.figures = plain.label(look="muted"), plain.label()
        self.figures.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        row((self.names, 1), self.figures, on=self)

    def show_facts(self, facts: Facts) -> None:
        self.names.setText("\n".join(name for name, _ in facts))
        self.figures.setText("\n".join(figure for _, figure in facts))


def _section(title: str, *widgets: QWidget) -> QWidget:
    return holding(column(plain.label(title, "heading"), *widgets, margins=(0, 8, 0, 0), spacing=5))


class BalancePanel(QScrollArea):
    """While new games are awaited it keeps its shape, with the old figures greyed out."""

    def __init__(self, meter: BalanceMeter) -> None:
        super().__init__(widgetResizable=True)
        self._meter = meter
        self._document: Document | None = None
        self.verdict, self.note = plain.label(look="heading"), plain.label(look="muted", wrap=True)
        self.bar, self.baseline_bar, self.chart = ShareBar(), ShareBar(), MarginChart()
        self.figure, self.undead_effect = plain.label(wrap=True), plain.label(look="muted", wrap=True)
        self.games, self.undead = _FactTable(), _FactTable()
        self.unmodelled = plain.label(look="muted", wrap=True)
        self.from_text = plain.label(look="muted", wrap=True)
        self.endings = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.experiment = ExperimentChart(meter)
        self.experiments = _section(tr("Experiments"), self.experiment)
        self.heat, self.suggestions = HeatMapChooser(), SuggestionList(meter)
        self.retry = plain.button(tr("Try Again"), meter.measure)
        self.watch = plain.button(tr("Watch a Game…"), self._watch)
        self.watch.setIcon(icons.icon("play"))
        self.comparison = _section(tr("Without the undead"), self.baseline_bar, self.undead_effect)
        self.undead_section = _section(tr("What the undead did, per game"), self.undead)
        self.text_rules = _section(tr("Played from the texts"), self.from_text)
        self.omissions = _section(tr("Not in these games"), self.unmodelled)
        self.details = QWidget()
        self._lay_out()
        self._scroll_timer = DelayTimer(self, 30, lambda: self.ensureWidgetVisible(self.experiments, 0, 8))
        self.experiment.started.connect(self._scroll_timer.debounce)  # once it is laid out
        meter.changed.connect(self._refresh)

    def set_document(self, document: Document | None) -> None:
        self._document = document
        self._refresh()

    def _lay_out(self) -> None:
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.bar.setAccessibleName(tr("Estimated balance"))
        self.baseline_bar.setAccessibleName(tr("Estimated balance without the undead"))
        heat = _section(tr("Heat maps"), self.heat)
        lead = _section(tr("Lead in medals at the end"), self.chart, self.games)
        endings = _section(tr("How the automatic games ended"), self.endings)
        first = self.watch, self.suggestions, self.experiments, endings
        column(*first, heat, lead, self.undead_section, self.text_rules, self.omissions, on=self.details)
        parts = self.verdict, self.bar, self.figure, self.comparison, self.note, self.retry, self.details
        self.setWidget(holding(column(*parts, STRETCH, margins=(12, 10, 12, 10))))
        self._hide_figures()

    def _hide_figures(self) -> None:
        for widget in (self.figure, self.comparison, self.details):
            widget.hide()

    def _refresh(self) -> None:
        meter = self._meter
        reading = meter.reading if self._document is meter.document else None
        self.heat.show_result(reading and reading.result, self._document)
        if self._document is None:
            return
        self.bar.show_result(reading and reading.result, meter.status, meter.playtester.preparing)
        self.baseline_bar.show_result(reading and reading.baseline, meter.status)
        self.chart.show_result(reading.result if reading else Result())
        self.verdict.setText(_verdict(reading.result) if reading else tr("Who wins?"))
        self.retry.setVisible(bool(meter.error_message))
        tables = self.endings, self.games, self.undead, self.from_text, self.unmodelled
        for widget in (self.figure, self.undead_effect, *tables):
            widget.setEnabled(reading is not None)
        if reading:
            self._show_reading(reading)
        elif not meter.measuring or self.details.isHidden():
            self.note.setText(self._status_text())
            self._hide_figures()

    def _status_text(self) -> str:
        if self._meter.playtester.preparing is not None:
            return tr("The playtester is being compiled. That happens only once; carry on editing.")
        return (
            self._meter.error_message
            or (self._document and why_unplayable(self._document.value))
            or tr("Automatic players play the battle after each edit, and the estimate shows here.")
        )

    def _show_reading(self, reading: MeterReading) -> None:
        result = reading.result
        self.note.setText(tr(CAVEAT))
        self.figure.setText(_figure(result, self._meter.before_edit))
        self.figure.show()
        if reading.baseline:
            change = result.estimate.change_from(reading.baseline.estimate)
            self.undead_effect.setText(tr("The undead move the Allies by {change}.", change=change))
        self.endings.setText(_endings_table(result))
        self.games.show_facts(_game_facts(result))
        self.undead.show_facts(_undead_facts(result))
        self.from_text.setText("\n".join(f"• {line}" for line in result.from_text))
        self.text_rules.setVisible(bool(result.from_text))
        self.unmodelled.setText("\n".join(f"• {line}" for line in result.unmodelled))
        self.omissions.setVisible(bool(result.unmodelled))
        self.comparison.setVisible(reading.baseline is not None)
        self.undead_section.setVisible(bool(reading.baseline or result.dead_side))
        self.experiments.setVisible(self.experiment.number.count() > 0)
        self.details.show()

    def _watch(self) -> None:
        from deadfront.gui.playtest.replay import ReplayDialog

        if self._document:
            dialog = ReplayDialog(self._meter.playtester, self._document.value, self)
            dialog.taken_over.connect(self._meter.game_taken_over)
            dialog.finished.connect(dialog.deleteLater)
            dialog.open()


def _verdict(result: Result) -> str:
    estimate = result.estimate
    if estimate.luck > max(estimate.lean, _VAGUE):
        return tr("Too early to say")
    words = next(words for most, words in _VERDICTS if estimate.lean <= most)
    ahead = Side.ALLIES if estimate.allies > estimate.axis else Side.AXIS
    verdict = tr(words, who=2 + (ahead is result.dead_side) if result.dead_side else ahead)
    return tr("{verdict}, as far as played", verdict=verdict) if estimate.partial else verdict


def _figure(result: Result, before_edit: Result | None) -> str:
    estimate, dead = result.shown_estimate, bool(result.dead_side)
    lines = [tr("{living:Allies|Living} win {range} of games.", living=dead, range=estimate.range_text)]
    if before_edit and before_edit.dead_side is result.dead_side:
        lines.append(tr("Last change: {change}.", change=estimate.change_from(before_edit.shown_estimate)))
    if estimate.partial:
        lines.append(tr("Partial: {n:rule/rules} not played, listed below.", n=len(result.unmodelled)))
    return "\n".join(lines)


def _endings_table(result: Result) -> str:
    rows = (
        _ROW.format(_percent(result.per_game(games)), escape(end.sentence))
        for end, games in result.endings.most_common()
    )
    return f"<table cellspacing=2>{''.join(rows)}</table>"  # not translated


def _percent(share: float) -> str:
    return number(share, ".0%") if share > 0.005 else "&lt;" + number(0.01, ".0%")


def _game_facts(result: Result) -> Facts:
    def versus(figure: Callable[[Side], str]) -> str:
        return tr("{allies} to {axis}", allies=figure(Side.ALLIES), axis=figure(Side.AXIS))

    sides = versus(lambda side: short_name(side, result.dead_side))
    return [
        (tr("Games played"), number(result.games)),
        (tr("Won, {sides}", sides=sides), versus(lambda side: number(result.wins_of(side)))),
        (tr("Medals, {sides}", sides=sides), versus(lambda side: _mean(result, result.medals[side]))),
        (tr("Rounds a game"), f"{result.per_game(result.rounds):.0f}"),
        (tr("Draws"), number(result.share(None).value, ".0%")),
    ]


def _mean(result: Result, total: int) -> str:
    return number(result.per_game(total), ".1f")


def _undead_facts(result: Result) -> Facts:
    figures: dict[str, int] = {}
    for side in Side:
        if side is not result.dead_side:
            figures[tr("{side.adjective} figures killed", side=side)] = result.undead_kills[side]
        if not result.dead_side:
            figures["   " + tr("of those, by {side.adjective} dead", side=side)] = result.friendly_fire[side]
    figures[tr("Undead figures raised")] = result.undead_raised
    figures[tr("Undead figures destroyed")] = result.undead_destroyed
    first = result.first_contact
    return [
        (tr("Games with an attack"), number(result.per_game(result.contacts), ".0%")),
        (tr("First attack"), tr("round {round:.0f}", round=first) if first else tr("never")),
        *((name, _mean(result, total)) for name, total in figures.items()),
    ]
