"""Some files as cards, under a search box and filters."""

from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from deadfront.board.layout import BOARDS
from deadfront.gui import background, plain
from deadfront.gui.library.entries import LibraryEntry, LibraryFilter, read_in_batches
from deadfront.gui.library.shelf import Shelf
from deadfront.scenario.model import FRONTS
from deadfront.wording import counted

Lister = Callable[[], list[Path]]


class Browser(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._known: dict[Path, LibraryEntry] = {}
        self._entries: list[LibraryEntry] = []
        self._job: background.Job | None = None
        self._if_empty = ""
        self.heading, self.count = plain.label(look="title"), plain.label(look="muted")
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the scenarios")
        self.search.textChanged.connect(self._narrow)
        self.year, self.front, self.board = (
            self._filter("year", ()),
            self._filter("front", FRONTS),
            self._filter("board", BOARDS),
        )
        self.convertible = QCheckBox("Can take zombies")
        self.convertible.setToolTip("Only the battles that can be converted as they are")
        self.convertible.toggled.connect(self._narrow)
        self.shelf = Shelf()
        self.search.returnPressed.connect(self.shelf.setFocus)
        self._lay_out()

    def show_files(self, heading: str, lister: Lister, if_empty: str) -> None:
        if self._job:
            self._job.cancel()
        self._entries, self._if_empty, known = [], if_empty, dict(self._known)
        self.heading.setText(heading)
        self._job = background.stream(
            self, lambda: read_in_batches(lister(), known), self._take, self._end, self._fail
        )
        self._narrow()

    def read_again(self, lister: Lister) -> None:
        """Catches up with the disk, and leaves the cards where they are meanwhile."""
        known = dict(self._known)
        if not self._job:
            self._job = background.run(
                self,
                lambda: list(chain.from_iterable(read_in_batches(lister(), known))),
                self._replace,
                self._fail,
            )

    def clear_filters(self) -> None:
        self.search.clear()
        self.convertible.setChecked(False)
        for box in (self.year, self.front, self.board):
            box.setCurrentIndex(0)
        while self.year.count() > 1:
            self.year.removeItem(1)

    def _filter(self, fact: str, values: Iterable[str]) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(fact.title())
        box.addItem(f"Any {fact}")
        for value in values:
            box.addItem(value.title(), value)
        box.currentIndexChanged.connect(self._narrow)
        return box

    def _lay_out(self) -> None:
        top, filters = QHBoxLayout(), QHBoxLayout()
        self.heading.setMinimumWidth(1)
        top.addWidget(self.heading, 1)
        top.addWidget(self.count)
        filters.addWidget(self.search, 1)
        for widget in (self.year, self.front, self.board, self.convertible):
            filters.addWidget(widget)
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 18, 4, 0)
        column.setSpacing(10)
        for row in (top, filters):
            row.setContentsMargins(6, 0, 20, 0)
            column.addLayout(row)
        column.addWidget(self.shelf)

    def _wanted(self) -> LibraryFilter:
        facts = (box.currentData() for box in (self.year, self.front, self.board))
        return LibraryFilter(self.search.text(), *facts)._replace(convertible=self.convertible.isChecked())

    def _narrow(self) -> None:
        self.shelf.cards.show(self._wanted().narrow(self._entries))
        self._count()

    def _take(self, entries: list[LibraryEntry]) -> None:
        self._entries += entries
        self._learn(entries)
        self.shelf.cards.extend(self._wanted().narrow(entries))
        self._count()

    def _replace(self, entries: list[LibraryEntry]) -> None:
        self._entries, self._job, scrolled = entries, None, self.shelf.verticalScrollBar().value()
        self._learn(entries)
        self._narrow()
        self.shelf.doItemsLayout()
        self.shelf.verticalScrollBar().setValue(scrolled)

    def _learn(self, entries: list[LibraryEntry]) -> None:
        self._known.update((entry.path, entry) for entry in entries)
        years = [self.year.itemData(row) for row in range(1, self.year.count())]
        for year in sorted({entry.year for entry in entries if entry.year} - {*years}, reverse=True):
            self.year.insertItem(1 + sum(each < year for each in years), str(year), year)

    def _end(self) -> None:
        self._job = None
        self._count()

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, OSError):
            raise error
        self._if_empty = f"This folder cannot be read: {error.strerror or error}."
        self._end()

    def _count(self) -> None:
        shown, total = len(self.shelf.cards.entries), len(self._entries)
        words = counted(total, "file") if shown == total else f"{shown:,} of {counted(total, 'file')}"
        self.count.setText(f"Reading… {words}" if self._job else words if total else self._if_empty)
