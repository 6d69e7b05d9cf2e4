"""Small changes that would even a battle out, each with its measured effect."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QWidget

from deadfront.gui.playtest import tasks
from deadfront.gui.playtest.meter import BalanceMeter
from deadfront.gui.playtest.search_button import SearchButton
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import STRETCH, column, discard, row
from deadfront.i18n import N_, tr
from deadfront.playtest.results import Lock, Suggestion
from deadfront.scenario.wording import with_colon

_LOCKED = {
    Lock.CARDS: N_("Keep the Cards"),
    Lock.MEDALS: N_("Keep the Medals"),
    Lock.ROUNDS: N_("Keep the Last Round"),
    Lock.UNITS: N_("Keep the Living Units"),
    Lock.PLACEMENT: N_("Keep the Undead in Place"),
    Lock.NUMBERS: N_("Keep the Undead's Numbers"),
}


class SuggestionList(QWidget):
    def __init__(self, meter: BalanceMeter) -> None:
        super().__init__()
        self._meter = meter
        self.cards: list[QFrame] = []
        self.search = SearchButton(
            meter.playtester,
            tr("Suggest Changes"),
            tasks.suggest,
            self._search_arguments,
            self._show_suggestions,
        )
        self.locks = {lock: QAction(tr(what), self, checkable=True) for lock, what in _LOCKED.items()}
        menu = QMenu(self)
        menu.addActions(list(self.locks.values()))
        self.keep = QPushButton()
        self.keep.setMenu(menu)
        self.keep.setToolTip(tr("What the suggestions must leave alone"))
        for action in self.locks.values():
            action.toggled.connect(self._on_locked)
        self._on_locked()
        self._column = column(row((self.search, 1), column(self.keep, STRETCH)), on=self)
        meter.outdated.connect(self._clear)

    def _locked(self) -> list[Lock]:
        return [lock for lock, action in self.locks.items() if action.isChecked()]

    def _on_locked(self) -> None:
        self.keep.setText(tr("Keep") + (f" ({len(self._locked())})" if self._locked() else ""))
        self._clear()

    def _search_arguments(self) -> tuple[object, ...]:
        self._meter.sync()
        self._clear()
        return self._meter.document and self._meter.document.value, self._locked()

    def _clear(self) -> None:
        self.search.stop()
        discard(self.cards)
        self.cards = []

    def _show_suggestions(self, suggestions: list[Suggestion]) -> None:
        self.cards = [self._card(suggestion) for suggestion in suggestions]
        for card in self.cards:
            self._column.addWidget(card)
        if not suggestions:
            self.search.show_message(tr("No small change would bring this battle nearer to even."))

    def _card(self, suggestion: Suggestion) -> QFrame:
        effect = plain.label(suggestion.effect, "muted", wrap=True)
        effect.setToolTip(plain.tooltip(tr("After this change: {summary}", summary=suggestion.after.summary)))
        apply = plain.button(tr("Apply"), partial(self._apply, suggestion))
        apply.setAccessibleName(with_colon(apply.text(), suggestion.text))
        card = QFrame()
        card.setProperty("look", "card")
        column(plain.label(suggestion.text, wrap=True), row((effect, 1), apply), on=card, margins=9)
        return card

    def _apply(self, suggestion: Suggestion) -> None:
        meter = self._meter
        meter.sync()  # an edit of a moment ago withdraws the offer
        if meter.document and self.cards:
            meter.document.apply(suggestion.text.rstrip("."), suggestion.edit(meter.document.value))
            meter.sync()
            meter.document.highlight_requested.emit(suggestion.hexes)
