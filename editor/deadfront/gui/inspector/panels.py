"""The dock panels that edit a document's details."""

from collections.abc import Iterable
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent

from deadfront.board.hexes import Hex
from deadfront.formats.errors import FileError
from deadfront.formats.files import encode
from deadfront.gui.documents.document import Document
from deadfront.gui.forms.binding import MIXED, Binding, ValidationError, Write
from deadfront.gui.forms.click_editors import TextLabel
from deadfront.gui.forms.form import Form
from deadfront.gui.forms.row import FormRow, FormSection
from deadfront.gui.inspector.battle_rows import battle_sections
from deadfront.gui.inspector.briefing_rows import briefing_sections
from deadfront.gui.inspector.hex_rows import hex_sections
from deadfront.gui.inspector.undead_rows import undead_sections
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.i18n import N_, tr
from deadfront.scenario.model import Scenario
from deadfront.sheets.options import sheet_language

_DELAY_MS = 30  # a drag's many changes make one refresh, which waits until the map is painted


class DocumentForm(Form):
    """Shows the document as its undo stack has it, so the previews of a gesture cost nothing."""

    name: str

    def __init__(self) -> None:
        super().__init__(tr(self.name))
        self.document: Document | None = None
        self._timer = DelayTimer(self, _DELAY_MS, self.refresh)

    def sections(self, document: Document) -> list[FormSection]:
        raise NotImplementedError

    def set_document(self, document: Document | None) -> None:
        if self.document:
            self._finish()
            self.document.finish_requested.disconnect(self._finish)
            self.document.committed.disconnect(self._refresh_soon)
            self.document.selection_changed.disconnect(self._refresh_soon)
        self.document = document
        if document:
            document.finish_requested.connect(self._finish)
            document.committed.connect(self._refresh_soon)
            document.selection_changed.connect(self._refresh_soon)
        # Behind another tab it keeps its rows, and so its place in them.
        if self.isVisible() and (document or not self.visibleRegion().isEmpty()):
            self.refresh()

    def build_sections(self) -> list[FormSection]:
        if self.document is None:
            return [FormSection("advice", "", [FormRow(TextLabel, tr("No scenario is open."))])]
        return self.sections(self.document)

    def subject_key(self) -> object:
        return id(self.document)

    def refresh(self) -> None:
        self._timer.stop()
        super().refresh()

    def commit(self, title: str, write: Write, value: Any, merge_key: object = None) -> None:
        if self.document:
            before = self.document.value
            after = write(before, value)
            if (error := _save_error(after)) and not _save_error(before):
                raise ValidationError(
                    tr("The scenario could not be saved with this change: {reason}", reason=error)
                )
            self.document.apply(title, after, merge_key)
            self.refresh()

    def pick(self, title: str, binding: Binding) -> None:
        # The selection, or the tab, may have changed by the time that the picking ends.
        def done(document: Document, places: Iterable[Hex]) -> None:
            picked = tuple(sorted(places))
            if binding.value is MIXED or picked != tuple(sorted(binding.value)):
                document.apply(title, binding.write(document.value, picked))

        if self.document:
            initial = () if binding.value is MIXED else binding.value
            self.document.pick_requested.emit(initial, partial(done, self.document))

    def showEvent(self, event: QShowEvent) -> None:
        # Through the signal, an exception is reported; raised in the midst of showing, it would crash PySide.
        self._timer.timeout.emit()
        super().showEvent(event)

    def _finish(self) -> None:
        for editor in list(self.editors.values()):
            editor.finish()

    def _refresh_soon(self) -> None:
        if self.isVisible():
            self._timer.throttle()


def _save_error(scenario: Scenario) -> FileError | None:
    """Each field keeps to its own limit; this catches the limits on the whole, such as the file's size."""
    try:
        encode(scenario, "z44")
    except FileError as error:
        return error
    return None


class HexPanel(DocumentForm):
    name = N_("Inspector")

    def sections(self, document: Document) -> list[FormSection]:
        return hex_sections(document.value, _selected(document))

    def subject_key(self) -> object:
        return self.document and (super().subject_key(), self.document.selection)


class BattlePanel(DocumentForm):
    hex_panel_requested = Signal()
    name = N_("Battle")

    def sections(self, document: Document) -> list[FormSection]:
        return battle_sections(document.value, _selected(document), partial(self._edit_hexes, document))

    def _edit_hexes(self, document: Document, places: Iterable[Hex]) -> None:
        document.select(places)
        self.hex_panel_requested.emit()


class UndeadPanel(DocumentForm):
    name = N_("Undead")

    def sections(self, document: Document) -> list[FormSection]:
        return undead_sections(document.value)


def _selected(document: Document) -> list[Hex]:
    return sorted(place for place in document.selection if place in document.value.board)


class BriefingPanel(DocumentForm):
    name = N_("Briefing")

    def __init__(self) -> None:
        super().__init__()
        self._languages: WeakKeyDictionary[Document, str] = WeakKeyDictionary()

    def sections(self, document: Document) -> list[FormSection]:
        set_language = partial(self._languages.__setitem__, document)
        return briefing_sections(document.value, self._language(document), set_language)

    def subject_key(self) -> object:
        return self.document and (super().subject_key(), self._language(self.document))

    def _language(self, document: Document) -> str:
        return self._languages.setdefault(document, sheet_language(document.value, None))
