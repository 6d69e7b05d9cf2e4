"""A scenario being edited: its value, its file, its selection and its undo history."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from deadfront.board.hexes import Hex
from deadfront.rules.rule import Finding
from deadfront.scenario.model import Scenario


@dataclass(eq=False)
class Home:
    """How a document stands to the disk."""

    path: Path | None = None
    saved: Scenario | None = None  # what closing would not lose
    stamp: tuple[int, ...] = ()  # of the file, when last read or written
    proposal: Path | None = None  # if there is one, Save asks first and offers it


class Document(QObject):
    changed = Signal()  # the scenario shown, previews included
    selection_changed = Signal()
    stood = Signal()  # the settled scenario or its home

    def __init__(self, scenario: Scenario, path: Path | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.home = Home(path, scenario)
        self.history = QUndoStack(self)
        self.settled = scenario  # as the history has it
        self.scenario = scenario  # as shown: differs from `settled` during a preview
        self.selection: frozenset[Hex] = frozenset()
        self._findings: list[Finding] | None = None

    @property
    def path(self) -> Path | None:
        return self.home.path

    @property
    def name(self) -> str:
        return self.path.name if self.path else self.settled.title

    @property
    def unsaved(self) -> bool:
        return self.settled != self.home.saved

    @property
    def findings(self) -> list[Finding]:
        if self._findings is None:
            from deadfront.rules.checker import check  # the first frame does without the rules

            self._findings = check(self.scenario)
        return self._findings

    def apply(self, title: str, scenario: Scenario, merge_as: object = None) -> None:
        """Makes one undo step, or none if nothing differs. Steps in a row with one `merge_as` become one."""
        if scenario == self.settled:
            self.cancel_preview()
        else:
            self.history.push(_Change(self, title, scenario, merge_as))

    def fork(self, title: str, scenario: Scenario, proposal: Path | None) -> None:
        """One undo step to a new scenario, which has no claim on this one's file."""
        if scenario != self.settled:
            self.history.push(_Fork(self, title, scenario, Home(proposal=proposal)))

    def rehome(self, home: Home) -> None:
        self.home = home
        self.stood.emit()

    def preview(self, scenario: Scenario) -> None:
        """Shows a gesture's work so far. `apply` or `cancel_preview` ends it."""
        if scenario is not self.scenario:
            self.scenario, self._findings = scenario, None
            self.select(self.selection)
            self.changed.emit()

    def cancel_preview(self) -> None:
        self.preview(self.settled)

    def settle(self, scenario: Scenario) -> None:
        self.settled = scenario
        self.preview(scenario)
        self.stood.emit()

    def select(self, places: Iterable[Hex]) -> None:
        selection = frozenset(place for place in places if place in self.scenario.board)
        if selection != self.selection:
            self.selection = selection
            self.selection_changed.emit()


class _Change(QUndoCommand):
    def __init__(self, document: Document, title: str, after: Scenario, merge_as: object) -> None:
        super().__init__(title)
        self.document, self.before, self.after, self.merge_as = document, document.settled, after, merge_as

    def redo(self) -> None:
        self.document.settle(self.after)

    def undo(self) -> None:
        self.document.settle(self.before)

    def id(self) -> int:
        return -1 if self.merge_as is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Change) or other.merge_as != self.merge_as:
            return False
        self.after = other.after
        self.setObsolete(self.after == self.before)
        return True


class _Fork(_Change):
    def __init__(self, document: Document, title: str, after: Scenario, home: Home) -> None:
        super().__init__(document, title, after, None)
        self.other_home = home

    def redo(self) -> None:
        self._move()
        super().redo()

    def undo(self) -> None:
        self._move()
        super().undo()

    def _move(self) -> None:
        self.document.home, self.other_home = self.other_home, self.document.home
