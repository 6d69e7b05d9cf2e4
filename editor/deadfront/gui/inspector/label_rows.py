"""The rows for the labels on one hex."""

from collections.abc import Iterator
from textwrap import shorten

from deadfront.board.hexes import Hex
from deadfront.gui.canvas.label_editor import label_error
from deadfront.gui.forms.binding import Binding, EditTarget, ValidationError, spliced
from deadfront.gui.forms.click_editors import PushButton
from deadfront.gui.forms.row import FormRow
from deadfront.gui.forms.text_editors import TextEdit
from deadfront.gui.inspector.extra_rows import ExtraTargets
from deadfront.gui.widgets.languages import language_name
from deadfront.i18n import text_language, tr
from deadfront.scenario import edits
from deadfront.scenario.cells import Label
from deadfront.scenario.model import MAX_PROSE, Scenario
from deadfront.scenario.translations import reword_label, translate_label
from deadfront.scenario.wording import with_colon

_ORIGINAL = ""  # in place of a language


def label_rows(scenario: Scenario, place: Hex) -> Iterator[FormRow]:
    def add(now: Scenario, _: object) -> Scenario:
        return edits.update_cell(now, place, labels=(*now.at(place).labels, Label()))

    labels = scenario.at(place).labels
    for index in range(len(labels) or 1):
        label = _label(scenario, place, index)
        translations = label.objects[0].translations
        shown = text_language() if text_language() in translations else _ORIGINAL
        remove = label.removal if len(labels) > 1 or translations else None
        yield _row(label, shown, _name(index))._replace(hint=tr("A name to print on this hex"), remove=remove)
        for code in (_ORIGINAL, *translations):  # in sight, so that they are changed together
            if code != shown:
                yield _row(label, code, language_name(code) if code else tr("Original wording"))
    if labels and labels[-1].lines:
        yield FormRow(PushButton, tr("Add another label"), Binding(None, add))


def label_translation_rows(scenario: Scenario, language: str) -> Iterator[FormRow]:
    """For every label on the map."""
    for place in sorted(scenario.cells):
        for index, label in enumerate(scenario.cells[place].labels):
            text = _label(scenario, place, index).bind(
                lambda label: "\n".join(label.translations.get(language, ())),
                lambda label, text: translate_label(label, language, _checked(text)),
            )
            name = with_colon(scenario.board.name(place), shorten(" ".join(label.lines), 60, placeholder="…"))
            if label.lines:
                yield FormRow(TextEdit, name, text, limits=(0, MAX_PROSE), key=(place, index))


def label_extras(scenario: Scenario, place: Hex) -> ExtraTargets:
    indexes = range(len(scenario.at(place).labels))
    return {_name(index): _label(scenario, place, index).part("extra") for index in indexes}


def _name(index: int) -> str:
    return tr("Label {number}", number=index + 1) if index else tr("Label")


def _label(scenario: Scenario, place: Hex, index: int) -> EditTarget[Label]:
    """A hex with no label has a blank one to type into."""

    def put(now: Scenario, _: int, label: Label | None) -> Scenario:
        labels = spliced(now.at(place).labels, index, label)
        return edits.update_cell(now, place, labels=() if labels == (Label(),) else labels)

    return EditTarget(scenario, lambda now: {index: next(iter(now.at(place).labels[index:]), Label())}, put)


def _row(target: EditTarget[Label], language: str, name: str) -> FormRow:
    def reword(label: Label, text: str) -> Label:
        if label.translations and not text.strip():  # or clearing it to type afresh would lose the others
            raise ValidationError(tr("Type over it, or press × to remove the label in every language."))
        return reword_label(label, language, _checked(text))

    text = target.bind(lambda label: "\n".join(label.translations.get(language, label.lines)), reword)
    return FormRow(TextEdit, name, text, limits=(0, MAX_PROSE))


def _checked(text: str) -> str:
    if error := label_error(text):
        raise ValidationError(error)
    return text
