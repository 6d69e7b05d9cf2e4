"""The rows that show how each sentence of the texts was taken, and what can be done about it."""

from collections.abc import Iterator
from textwrap import shorten

from deadfront.gui.forms.binding import Binding
from deadfront.gui.forms.click_editors import CheckBox, PushButton, TextLabel
from deadfront.gui.forms.row import FormRow, FormSection
from deadfront.gui.inspector.common_rows import hexes_row
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.entries.entry import Entry
from deadfront.scenario.prose.played import SentenceReading, Taken, described, readings, with_ignored
from deadfront.wording import counted

_VERDICTS = {
    Taken.NOTHING: ("Story, or already in the settings.", "muted"),
    Taken.RULE: ("Played, with the rest of its rule.", "good"),
    Taken.DISAGREES: ("The settings say otherwise, and are played. See Problems.", "warning"),
    Taken.QUOTED: ("Not played, so the estimate is partial.", "warning"),
    Taken.IGNORED: ("Not played.", "muted"),
}
_MAX_SHOWN, _MAX_QUOTE = 100, 300  # sentences, and characters of one


def reading_section(scenario: Scenario) -> FormSection:
    count = sum(len(each.missing) + (each.taken is Taken.QUOTED) for each in readings(scenario))
    title = "How the texts are read" + f" ({count})" * bool(count)
    return FormSection("reading", title, _reading_rows(scenario), folded=True)


def _reading_rows(scenario: Scenario) -> Iterator[FormRow]:
    found = readings(scenario)
    if not found:
        yield FormRow(TextLabel, "Rules in the briefing, victory conditions and special rules show here.")
    # Of too many, those that call for something are shown.
    shown = sorted(sorted(range(len(found)), key=lambda at: found[at].taken is Taken.NOTHING)[:_MAX_SHOWN])
    for index in shown:
        for number, row in enumerate(_sentence_rows(scenario, found[index])):
            yield row._replace(key=(index, number, row.editor))
    if len(found) > len(shown):
        yield FormRow(TextLabel, f"And {counted(len(found) - len(shown), 'more sentence')}.", key="more")


def _sentence_rows(scenario: Scenario, reading: SentenceReading) -> Iterator[FormRow]:
    yield FormRow(
        TextLabel, f"“{shorten(reading.words[: 2 * _MAX_QUOTE], _MAX_QUOTE, placeholder='…')}”", look="plain"
    )
    if not reading.missing:
        verdict, look = _VERDICTS[reading.taken]
        yield FormRow(TextLabel, verdict, look=look)
    for entry in reading.missing:
        yield from _entry_rows(scenario, entry)
    if reading.taken in (Taken.QUOTED, Taken.IGNORED):
        mark = Binding(reading.taken is Taken.IGNORED, lambda now, on: with_ignored(now, reading.words, on))
        yield FormRow(CheckBox, "It plays no part", mark, tip="It then does not make the estimate partial.")


def _entry_rows(scenario: Scenario, entry: Entry) -> Iterator[FormRow]:
    yield FormRow(TextLabel, f"Played: {described(scenario, entry)}.", look="good")
    if entry.guess and entry.enter:
        tip = "The words do not say which hexes. Type or pick others, and the rule is entered on those."
        yield hexes_row("Other hexes", Binding(entry.hexes, entry.enter), scenario.board, tip=tip)
    enter = Binding(None, lambda now, _: entry.applied(now))
    yield FormRow(
        PushButton,
        "Enter the guess" if entry.guess else "Enter the rule",
        enter,
        tip="Puts it in the settings.",
    )
