"""The form for a scenario's texts, one language at a time."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from textwrap import shorten

from PySide6.QtCore import QLocale

from deadfront.gui.inspector import common_rows as common
from deadfront.gui.inspector.binding import Binding, Subject
from deadfront.gui.inspector.choosing import Choice, Menu
from deadfront.gui.inspector.editor import Item, Row, Section
from deadfront.gui.inspector.kept_rows import extras, kept_section
from deadfront.gui.inspector.typed import Prose, WideLine
from deadfront.scenario import edits
from deadfront.scenario.model import MOST_LINE, MOST_PROSE, Scenario, Text

_MOST_LANGUAGES = 50
_OTHER = Item("c", "Other")  # the official editor's code for any language that it does not list
_FIELDS = (
    (WideLine, "title", "Title", ""),
    (WideLine, "subtitle", "Subtitle", ""),
    (WideLine, "date", "Date in words", "Left empty, the battle's dates"),
    (Prose, "history", "History", "What led to this battle"),
    (Prose, "briefing", "Briefing", "Cards and first player are printed for you"),
    (Prose, "victory", "Victory conditions", "Medals and objectives are printed for you"),
    (Prose, "rules", "Special rules", "House rules and options are printed for you"),
    (Prose, "bibliography", "Bibliography", ""),
)


def briefing_sections(scenario: Scenario, language: str, turn_to: Callable[[str], None]) -> list[Section]:
    """A language is in the scenario only once it has some text, so turning to one is no edit."""
    return [
        Section("language", "", _language_rows(scenario, language, turn_to)),
        Section("texts", "", _text_rows(scenario, language)),
        kept_section({"These texts": extras(_text(scenario, language))}),
    ]


def _language_rows(scenario: Scenario, language: str, turn_to: Callable[[str], None]) -> Iterator[Row]:
    def turn(now: Scenario, code: str) -> Scenario:
        turn_to(code)
        return now

    def remove(now: Scenario, _: None) -> Scenario:
        now = replace(now, texts=common.without(now.texts, language))
        return turn(now, now.language())

    def move(now: Scenario, code: str) -> Scenario:
        texts = {code if old == language else old: text for old, text in now.texts.items()}
        return turn(replace(now, texts=texts), code)

    codes = dict.fromkeys((*scenario.texts, language))
    present = tuple(Item(code, _languages().get(code, code)) for code in codes)
    yield Row(Choice, "Language", Binding(language, turn), present, remove=remove)
    absent = tuple(Item(code, name) for code, name in _languages().items() if code not in codes)
    if len(scenario.texts) < _MOST_LANGUAGES:
        yield Row(Menu, "Add a language", Binding(None, turn), absent)
    tip = "For texts that are filed under the wrong language. It translates nothing."
    yield Row(Menu, "Move these texts to", Binding(None, move), absent, tip=tip)


@cache
def _languages() -> dict[str, str]:
    """The names of the languages that have a two-letter code, in order."""
    two_letters = QLocale.LanguageCodeType.ISO639Part1
    names = {
        code: QLocale.languageToString(language)
        for language in QLocale.Language
        if len(code := QLocale.languageToCode(language, two_letters)) == 2
    }
    return dict(sorted(({"no": "Norwegian"} | names).items(), key=lambda pair: pair[1])) | {
        _OTHER.value: _OTHER.name
    }


def _text(scenario: Scenario, language: str) -> Subject[Text]:
    return Subject(
        scenario,
        lambda now: {language: now.texts.get(language, Text())},
        lambda now, _, new: edits.set_text(now, language, new),
    )


def _text_rows(scenario: Scenario, language: str) -> Iterator[Row]:
    text = _text(scenario, language)
    original = Text() if language == scenario.language() else scenario.text()
    for editor, name, label, advice in _FIELDS:
        # A translator sees the original's opening words.
        hint = shorten(getattr(original, name)[:200], 70, placeholder="…") or advice
        yield Row(
            editor,
            label,
            text.field(name),
            limits=(0, MOST_PROSE if editor is Prose else MOST_LINE),
            hint=hint,
        )
