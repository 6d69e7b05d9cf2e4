"""The three dock panels that edit a document's details."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from deadfront.board.hexes import Hex
from deadfront.formats.errors import FileError
from deadfront.formats.files import encode
from deadfront.gui.document import Document
from deadfront.gui.inspector.battle_rows import battle_sections
from deadfront.gui.inspector.binding import MIXED, Binding, Refusal, Write
from deadfront.gui.inspector.briefing_rows import briefing_sections
from deadfront.gui.inspector.choosing import Note
from deadfront.gui.inspector.editor import Row, Section
from deadfront.gui.inspector.form import Form
from deadfront.gui.inspector.hex_rows import hex_sections
from deadfront.gui.timers import Later
from deadfront.scenario.model import Scenario

PickHexes = Callable[[tuple[Hex, ...], Callable[[Iterable[Hex]], None]], object]

_DELAY_MS = 30  # a drag's many changes make one refresh, which waits until the map is painted


class Panel(Form):
    """Shows the document as its history has it, so the previews of a gesture cost nothing."""

    def __init__(self, name: str, parent: QWidget | None) -> None:
        super().__init__(name, parent)
        self.document: Document | None = None
        self._due = Later(self, _DELAY_MS, self.refresh)

    def sections(self, document: Document) -> list[Section]:
        raise NotImplementedError

    def set_document(self, document: Document | None) -> None:
        if self.document:
            self._finish()
            self.document.finishing.disconnect(self._finish)
            self.document.stood.disconnect(self._refresh_soon)
            self.document.selection_changed.disconnect(self._refresh_soon)
        self.document = document
        if document:
            document.finishing.connect(self._finish)
            document.stood.connect(self._refresh_soon)
            document.selection_changed.connect(self._refresh_soon)
        if self.isVisible():
            self.refresh()

    def describe(self) -> list[Section]:
        if self.document is None:
            return [Section("advice", "", [Row(Note, "No scenario is open.")])]
        return self.sections(self.document)

    def topic(self) -> object:
        return id(self.document)

    def refresh(self) -> None:
        self._due.stop()
        super().refresh()

    def commit(self, title: str, write: Write, value: Any, merge_as: object = None) -> None:
        if self.document:
            before = self.document.settled
            after = write(before, value)
            if (fault := _fault(after)) and not _fault(before):
                raise Refusal(f"The scenario could not be saved with this change: {fault}")
            self.document.apply(title, after, merge_as)
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        # Through the signal, an exception is reported; raised in the midst of showing, it would crash PySide.
        self._due.timeout.emit()
        super().showEvent(event)

    def _finish(self) -> None:
        for editor in list(self.editors.values()):
            editor.finish()

    def _refresh_soon(self) -> None:
        if self.isVisible():
            self._due.soon()


def _fault(scenario: Scenario) -> FileError | None:
    """Each field keeps to its own limit; this catches the limits on the whole, such as the file's size."""
    try:
        encode(scenario, "z44")
    except FileError as error:
        return error
    return None


class _MapPanel(Panel):
    """A panel with rows whose hexes can be picked on the map."""

    def __init__(self, name: str, pick_hexes: PickHexes, parent: QWidget | None) -> None:
        super().__init__(name, parent)
        self._pick_hexes = pick_hexes

    def pick(self, title: str, binding: Binding) -> None:
        # The selection, or the tab, may have changed by the time that the picking ends.
        def done(document: Document, places: Iterable[Hex]) -> None:
            picked = tuple(sorted(places))
            if binding.value is MIXED or picked != tuple(sorted(binding.value)):
                document.apply(title, binding.write(document.settled, picked))

        if self.document:
            self._pick_hexes(() if binding.value is MIXED else binding.value, partial(done, self.document))


class InspectorPanel(_MapPanel):
    def __init__(self, pick_hexes: PickHexes, parent: QWidget | None = None) -> None:
        super().__init__("Inspector", pick_hexes, parent)

    def sections(self, document: Document) -> list[Section]:
        return hex_sections(document.settled, _selected(document))

    def topic(self) -> object:
        return self.document and (super().topic(), self.document.selection)


class BattlePanel(_MapPanel):
    def __init__(self, pick_hexes: PickHexes, parent: QWidget | None = None) -> None:
        super().__init__("Battle", pick_hexes, parent)

    def sections(self, document: Document) -> list[Section]:
        return battle_sections(document.settled, _selected(document))


def _selected(document: Document) -> list[Hex]:
    return sorted(place for place in document.selection if place in document.settled.board)


class BriefingPanel(Panel):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__("Briefing", parent)
        self._languages: WeakKeyDictionary[Document, str] = WeakKeyDictionary()

    def sections(self, document: Document) -> list[Section]:
        turn_to = partial(self._languages.__setitem__, document)
        return briefing_sections(document.settled, self._language(document), turn_to)

    def topic(self) -> object:
        return self.document and (super().topic(), self._language(self.document))

    def _language(self, document: Document) -> str:
        return self._languages.setdefault(document, document.settled.language())
