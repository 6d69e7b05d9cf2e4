"""The rows for the labels on one hex."""

from collections.abc import Iterator
from dataclasses import replace

from deadfront.board.hexes import Hex
from deadfront.gui.canvas.label_editor import label_error
from deadfront.gui.forms.binding import Binding, EditTarget, ValidationError, spliced
from deadfront.gui.forms.click_editors import PushButton
from deadfront.gui.forms.row import FormRow
from deadfront.gui.forms.text_editors import TextEdit
from deadfront.gui.inspector.extra_rows import ExtraTargets, extras
from deadfront.i18n import tr
from deadfront.scenario import edits
from deadfront.scenario.cells import Label
from deadfront.scenario.model import MAX_PROSE, Scenario


def label_rows(scenario: Scenario, place: Hex) -> Iterator[FormRow]:
    def add(now: Scenario, _: object) -> Scenario:
        return edits.update_cell(now, place, labels=(*now.at(place).labels, Label()))

    labels = scenario.at(place).labels
    for index in range(len(labels) or 1):
        label = _label(scenario, place, index)
        text: Binding = label.bind(lambda label: "\n".join(label.lines), _with_text)
        remove, hint = label.removal if len(labels) > 1 else None, tr("A name to print on this hex")
        yield FormRow(TextEdit, _name(index), text, limits=(0, MAX_PROSE), hint=hint, remove=remove)
    if labels and labels[-1].lines:
        yield FormRow(PushButton, tr("Add another label"), Binding(None, add))


def label_extras(scenario: Scenario, place: Hex) -> ExtraTargets:
    indexes = range(len(scenario.at(place).labels))
    return {_name(index): extras(_label(scenario, place, index)) for index in indexes}


def _name(index: int) -> str:
    return tr("Label {number}", number=index + 1) if index else tr("Label")


def _label(scenario: Scenario, place: Hex, index: int) -> EditTarget[Label]:
    """A hex with no label has a blank one to type into."""

    def put(now: Scenario, _: int, label: Label | None) -> Scenario:
        labels = spliced(now.at(place).labels, index, label)
        return edits.update_cell(now, place, labels=() if labels == (Label(),) else labels)

    return EditTarget(scenario, lambda now: {index: next(iter(now.at(place).labels[index:]), Label())}, put)


def _with_text(label: Label, text: str) -> Label:
    lines = tuple(text.splitlines()) if text.strip() else ()
    if error := label_error(text):
        raise ValidationError(error)
    return replace(label, lines=lines)
