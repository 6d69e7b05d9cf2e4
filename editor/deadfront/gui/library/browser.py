"""Some files as cards, under a search box and filters."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from deadfront.board.layout import BOARDS
from deadfront.gui.library.card_view import CardView
from deadfront.gui.library.entries import LibraryEntry, read_in_batches
from deadfront.gui.scheduling import background
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.inputs import combo_box, line_edit
from deadfront.gui.widgets.layouts import column, row
from deadfront.i18n import ngettext, tr
from deadfront.scenario.model import FRONTS
from deadfront.wording import fold

Lister = Callable[[], list[Path]]


class LibraryBrowser(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._known: dict[Path, LibraryEntry] = {}
        self._entries: list[LibraryEntry] = []
        self._if_empty = ""
        self.heading, self.count = plain.label(look="title"), plain.label(look="muted")
        self.search = line_edit(tr("Search the scenarios"), tr("Search"))
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self._apply_filter)
        self.year = self._filter_box(tr("Year"), tr("Any year"), {})
        self.front = self._filter_box(
            tr("Front"), tr("Any front"), {tr(each.title()): each for each in FRONTS}
        )
        self.board = self._filter_box(
            tr("Board"), tr("Any board"), {each.label: each.size for each in BOARDS.values()}
        )
        self.convertible = QCheckBox(tr("Can take zombies"))
        self.convertible.setToolTip(tr("Only the battles that can be converted as they are"))
        self.convertible.toggled.connect(self._apply_filter)
        self.card_view = CardView()
        self.search.returnPressed.connect(self.card_view.setFocus)
        self._lay_out()

    def show_files(self, heading: str, lister: Lister, if_empty: str) -> None:
        background.cancel(self)
        self._entries, self._if_empty = [], if_empty
        self.heading.setText(heading)
        self._read(lister, self._add, self._count)
        self._apply_filter()

    def read_again(self, lister: Lister) -> None:
        """Catches up with the disk, and leaves the cards where they are meanwhile."""
        found: list[LibraryEntry] = []
        if not background.is_busy(self):
            self._read(lister, found.extend, lambda: self._replace(found))

    def _read(
        self, lister: Lister, each: Callable[[list[LibraryEntry]], None], done: Callable[[], None]
    ) -> None:
        known = dict(self._known)
        background.Job(self, lambda: read_in_batches(lister(), known), each, done, self._on_failed)

    def clear_filters(self) -> None:
        self.search.clear()
        self.convertible.setChecked(False)
        for box in (self.year, self.front, self.board):
            box.setCurrentIndex(0)
        while self.year.count() > 1:
            self.year.removeItem(1)

    def _filter_box(self, name: str, unset: str, entries: dict[str, str]) -> QComboBox:
        box = combo_box(name, {unset: None} | entries)
        box.currentIndexChanged.connect(self._apply_filter)
        return box

    def _lay_out(self) -> None:
        self.heading.setMinimumWidth(1)
        top = row((self.heading, 1), self.count, margins=(6, 0, 20, 0))
        filters = row(
            (self.search, 1), self.year, self.front, self.board, self.convertible, margins=(6, 0, 20, 0)
        )
        column(top, filters, self.card_view, on=self, margins=(18, 18, 4, 0), spacing=10)

    def _apply_filter(self) -> None:
        year, front, board = (box.currentData() for box in (self.year, self.front, self.board))
        words, convertible = fold(self.search.text()).split(), self.convertible.isChecked()
        matching = [
            entry
            for entry in self._entries
            if year in (None, entry.year)
            and front in (None, entry.front)
            and board in (None, entry.board)
            and entry.convertible >= convertible
            and all(word in entry.words for word in words)
        ]
        self.card_view.show_entries(matching)
        self._count()

    def _add(self, entries: list[LibraryEntry]) -> None:
        self._entries += entries
        self._known.update((entry.path, entry) for entry in entries)
        years = [self.year.itemData(row) for row in range(1, self.year.count())]
        for year in sorted({entry.year for entry in entries if entry.year} - {*years}, reverse=True):
            self.year.insertItem(1 + sum(each < year for each in years), str(year), year)
        self._apply_filter()

    def _replace(self, entries: list[LibraryEntry]) -> None:
        self._entries, scrolled = [], self.card_view.verticalScrollBar().value()
        self._add(entries)
        self.card_view.doItemsLayout()
        self.card_view.verticalScrollBar().setValue(scrolled)

    def _on_failed(self, error: Exception) -> None:
        if not isinstance(error, OSError):
            raise error
        self._if_empty = tr("This folder cannot be read: {reason}.", reason=str(error.strerror or error))
        self._count()

    def _count(self) -> None:
        shown, total = self.card_view.count(), len(self._entries)
        words = ngettext("{n:,} file", "{n:,} files", total)
        if shown < total:
            words = ngettext("{shown:,} of {n:,} file", "{shown:,} of {n:,} files", total, shown=shown)
        busy = background.is_busy(self)
        self.count.setText(
            tr("Reading… {files}", files=words) if busy else words if total else self._if_empty
        )
