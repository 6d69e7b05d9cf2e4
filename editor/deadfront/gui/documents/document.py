"""A scenario being edited: besides its file and undo stack, it has a selection and a preview."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from deadfront.board.hexes import Hex
from deadfront.formats import files
from deadfront.gui.documents.file_document import FileDocument, FileState
from deadfront.rules.rule import Finding
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.statements import with_texts_in_step


class Document(FileDocument[Scenario]):
    changed = Signal()  # the scenario shown, previews included
    selection_changed = Signal()
    # What panels ask of its board: see `highlight_hexes`, `pick_hexes` and `show_marks` there.
    highlight_requested = Signal(object)
    pick_requested = Signal(object, object)
    marks_requested = Signal(object, str)
    finish_requested = Signal()  # whatever holds an edit that is not on the undo stack yet must make it now

    suffixes = tuple(files.FORMATS)
    read, write = staticmethod(files.load), staticmethod(files.save)

    def __init__(
        self, scenario: Scenario, file: FileState[Scenario] | None = None, parent: QObject | None = None
    ) -> None:
        super().__init__(scenario, file, parent)
        self.scenario = scenario  # as shown: differs from `value` during a preview
        self.selection: frozenset[Hex] = frozenset()
        self._findings: list[Finding] | None = None

    @property
    def title(self) -> str:
        return self.value.title

    @property
    def findings(self) -> list[Finding]:
        if self._findings is None:
            from deadfront.rules.checker import check  # the first frame does without the rules

            self._findings = check(self.scenario)
        return self._findings

    def apply(self, title: str, value: Scenario, merge_key: object = None) -> None:
        super().apply(title, with_texts_in_step(self.value, value), merge_key)
        self.cancel_preview()  # which is left over if there was no step to make

    def preview(self, scenario: Scenario) -> None:
        """Shows a gesture's work so far. `apply` or `cancel_preview` ends it."""
        if scenario is not self.scenario:
            self.scenario, self._findings = scenario, None
            self.select(self.selection)
            self.changed.emit()

    def finish_edits(self) -> None:
        """To be called before the scenario is saved, closed or handed on."""
        self.finish_requested.emit()

    def disconnect_all(self) -> None:
        """From the window that it leaves."""
        for sender in (self, self.undo_stack):
            QObject.disconnect(sender, None, None, None)  # type: ignore[call-overload]

    def cancel_preview(self) -> None:
        self.preview(self.value)

    def set_value(self, value: Scenario) -> None:
        self.value = value
        self.preview(value)
        self.committed.emit()

    def select(self, places: Iterable[Hex]) -> None:
        selection = frozenset(place for place in places if place in self.scenario.board)
        if selection != self.selection:
            self.selection = selection
            self.selection_changed.emit()
