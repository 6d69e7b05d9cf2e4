"""The form for a scenario's texts, one language at a time."""

from collections.abc import Callable, Iterator
from itertools import chain
from textwrap import shorten

from deadfront.gui.forms.binding import Binding, EditTarget, root_target
from deadfront.gui.forms.click_editors import ComboBox, MenuButton
from deadfront.gui.forms.row import ComboItem, FormRow, FormSection
from deadfront.gui.forms.text_editors import TextEdit, WideLineEdit
from deadfront.gui.inspector.extra_rows import extras_section
from deadfront.gui.inspector.label_rows import label_translation_rows
from deadfront.gui.inspector.reading_rows import reading_section
from deadfront.gui.inspector.rule_rows import waiver_translation_rows
from deadfront.gui.widgets.languages import language_name, language_names
from deadfront.i18n import N_, tr
from deadfront.scenario import edits
from deadfront.scenario.model import MAX_LINE, MAX_PROSE, Scenario, Text
from deadfront.scenario.translations import move_language

_MAX_LANGUAGES = 50
_FIELDS = (
    (WideLineEdit, "title", N_("Title"), ""),
    (WideLineEdit, "subtitle", N_("Subtitle"), ""),
    (WideLineEdit, "date", N_("Date in words"), N_("Left empty, the battle's dates")),
    (TextEdit, "history", N_("History"), N_("What led to this battle")),
    (TextEdit, "briefing", N_("Briefing"), N_("Cards and first player are printed for you")),
    (TextEdit, "victory", N_("Victory conditions"), N_("Medals and objectives are printed for you")),
    (TextEdit, "rules", N_("Special rules"), N_("House rules and options are printed for you")),
    (TextEdit, "bibliography", N_("Bibliography"), ""),
)


def briefing_sections(
    scenario: Scenario, language: str, set_language: Callable[[str], None]
) -> list[FormSection]:
    """A language is in the scenario only once it has some text, so turning to one is no edit."""
    text = root_target(scenario).through(
        lambda now: now.texts.get(language, Text()), lambda now, new: edits.set_text(now, language, new)
    )
    return [
        FormSection("language", "", _language_rows(scenario, language, set_language)),
        FormSection("texts", "", _text_rows(scenario, language, text)),
        *_translation_sections(scenario, language),
        reading_section(scenario),
        extras_section({tr("These texts"): text.part("extra")}),
    ]


def _language_rows(
    scenario: Scenario, language: str, set_language: Callable[[str], None]
) -> Iterator[FormRow]:
    def switch(now: Scenario, code: str) -> Scenario:
        set_language(code)
        return now

    def remove(now: Scenario, _: None) -> Scenario:
        now = move_language(now, language, None)
        return switch(now, now.language())

    def move(now: Scenario, code: str) -> Scenario:
        return switch(move_language(now, language, code), code)

    codes = dict.fromkeys((*scenario.texts, language))
    present = tuple(ComboItem(code, language_name(code)) for code in codes)
    yield FormRow(ComboBox, tr("Language"), Binding(language, switch), present, remove=remove)
    absent = tuple(ComboItem(code, name) for code, name in language_names().items() if code not in codes)
    if len(scenario.texts) < _MAX_LANGUAGES:
        yield FormRow(MenuButton, tr("Add a language"), Binding(None, switch), absent)
    if language in scenario.texts:
        tip = tr("For texts that are filed under the wrong language. It translates nothing.")
        yield FormRow(MenuButton, tr("Move these texts to"), Binding(None, move), absent, tip=tip)


def _translation_sections(scenario: Scenario, language: str) -> Iterator[FormSection]:
    labelled = any(cell.labels for cell in scenario.cells.values())
    if scenario.texts.keys() - {language} and (labelled or scenario.waivers):
        rows = chain(label_translation_rows(scenario, language), waiver_translation_rows(scenario, language))
        yield FormSection("translations", tr("Labels and waivers in this language"), rows, folded=True)


def _text_rows(scenario: Scenario, language: str, text: EditTarget[Text]) -> Iterator[FormRow]:
    original = Text() if language == scenario.language() else scenario.text()
    for editor, name, label, advice in _FIELDS:
        # A translator sees the original's opening words.
        hint = shorten(getattr(original, name)[:200], 70, placeholder="…") or tr(advice)
        limits = (0, MAX_PROSE if editor is TextEdit else MAX_LINE)
        yield FormRow(editor, tr(label), text.field(name), limits=limits, hint=hint)
