"""The author's own texts, made ready to print."""

import re
from dataclasses import replace

from PySide6.QtCore import QDate, QLocale

from deadfront.draw.text import printable
from deadfront.scenario.model import TEXT_FIELDS, Scenario, Text

_ONE_LINE = ("title", "subtitle", "date")


def story(scenario: Scenario, language: str | None) -> Text:
    """The texts in a language. What was never translated comes in the scenario's main one."""
    wanted, main = scenario.text(language), scenario.text()
    texts = {name: tidy(getattr(wanted, name)) or tidy(getattr(main, name)) for name in TEXT_FIELDS}
    texts.update({name: one_line(texts[name]) for name in _ONE_LINE})
    text = Text(**texts, extra={})
    return replace(
        text,
        title=text.title or one_line(scenario.title),
        date=text.date or _dates(scenario, scenario.language(language)),
    )


def tidy(text: str) -> str:
    """Without stray tabs, control characters and runs of blank lines."""
    lines = (" ".join(filter(None, printable(line).split(" "))) for line in text.splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def one_line(text: str) -> str:
    return " ".join(tidy(text).splitlines())


def _dates(scenario: Scenario, language: str) -> str:
    start, end = scenario.start, scenario.end
    if start is None:
        return ""
    locale = QLocale(language)
    first, last = (QDate(day.year, day.month, day.day) for day in (start, end or start))
    whole = "d MMMM yyyy"
    if last <= first:
        return locale.toString(first, whole)
    if (first.year(), first.month()) == (last.year(), last.month()):
        return f"{first.day()}–{locale.toString(last, whole)}"
    opening = locale.toString(first, "d MMMM" if first.year() == last.year() else whole)
    return f"{opening} – {locale.toString(last, whole)}"
