"""The rows that show how each sentence of the texts was taken, and what can be done about it."""

from collections.abc import Iterator
from textwrap import shorten

from deadfront.gui.forms.binding import Binding
from deadfront.gui.forms.click_editors import CheckBox, PushButton, TextLabel
from deadfront.gui.forms.row import FormRow, FormSection
from deadfront.gui.inspector.common_rows import hexes_row, title_with_count
from deadfront.i18n import N_, ngettext, tr
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.entries.entry import Entry
from deadfront.scenario.prose.played import SentenceReading, Taken, described, readings, with_ignored

_VERDICTS = {
    Taken.NOTHING: (N_("Story, or already in the settings."), "muted"),
    Taken.RULE: (N_("Played, with the rest of its rule."), "good"),
    Taken.DISAGREES: (N_("The settings say otherwise, and are played. See Problems."), "warning"),
    Taken.QUOTED: (N_("Not played, so the estimate is partial."), "warning"),
    Taken.IGNORED: (N_("Not played."), "muted"),
}
_MAX_SHOWN, _MAX_QUOTE = 100, 300  # sentences, and characters of one


def reading_section(scenario: Scenario) -> FormSection:
    count = sum(len(each.missing) + (each.taken is Taken.QUOTED) for each in readings(scenario))
    title = title_with_count(tr("How the texts are read"), count)
    return FormSection("reading", title, _reading_rows(scenario), folded=True)


def _reading_rows(scenario: Scenario) -> Iterator[FormRow]:
    found = readings(scenario)
    if not found:
        yield FormRow(TextLabel, tr("Rules in the briefing, victory conditions and special rules show here."))
    # Of too many, those that call for something are shown.
    shown = sorted(sorted(range(len(found)), key=lambda at: found[at].taken is Taken.NOTHING)[:_MAX_SHOWN])
    for index in shown:
        yield from (row._replace(key=index) for row in _sentence_rows(scenario, found[index]))
    if len(found) > len(shown):
        yield FormRow(
            TextLabel, ngettext("And {n} more sentence.", "And {n} more sentences.", len(found) - len(shown))
        )


def _sentence_rows(scenario: Scenario, reading: SentenceReading) -> Iterator[FormRow]:
    words = shorten(reading.words[: 2 * _MAX_QUOTE], _MAX_QUOTE, placeholder="…")
    yield FormRow(TextLabel, tr("“{words}”", words=words), look="plain")
    if not reading.missing:
        verdict, look = _VERDICTS[reading.taken]
        yield FormRow(TextLabel, tr(verdict), look=look)
    for entry in reading.missing:
        yield from _entry_rows(scenario, entry)
    if reading.taken in (Taken.QUOTED, Taken.IGNORED):
        mark = Binding(reading.taken is Taken.IGNORED, lambda now, on: with_ignored(now, reading.words, on))
        yield FormRow(
            CheckBox, tr("It plays no part"), mark, tip=tr("It then does not make the estimate partial.")
        )


def _entry_rows(scenario: Scenario, entry: Entry) -> Iterator[FormRow]:
    yield FormRow(TextLabel, tr("Played: {rule}.", rule=described(scenario, entry)), look="good")
    if entry.guess and entry.enter:
        tip = tr("The words do not say which hexes. Type or pick others, and the rule is entered on those.")
        yield hexes_row(tr("Other hexes"), Binding(entry.hexes, entry.enter), scenario.board, tip=tip)
    enter = Binding(None, lambda now, _: entry.applied(now))
    label = tr("Enter the guess") if entry.guess else tr("Enter the rule")
    yield FormRow(PushButton, label, enter, tip=tr("Puts it in the settings."))
