"""The author's own texts, made ready to print."""

import re
from datetime import date

from PySide6.QtCore import QLocale

from deadfront.draw.text import printable
from deadfront.i18n import in_language, language, pgettext
from deadfront.scenario.model import TEXT_FIELDS, Scenario, Text
from deadfront.sheets.options import sheet_language

_ONE_LINE = ("title", "subtitle", "date")


def story(scenario: Scenario, chosen: str | None) -> Text:
    """The texts in the sheet's language. What was never translated comes in the scenario's main one."""
    code = sheet_language(scenario, chosen)
    wanted, main = scenario.text(code), scenario.text()
    texts = {name: tidy(getattr(wanted, name)) or tidy(getattr(main, name)) for name in TEXT_FIELDS}
    texts.update({name: one_line(texts[name]) for name in _ONE_LINE})
    with in_language(code):
        texts["title"] = texts["title"] or one_line(scenario.title)
        texts["date"] = texts["date"] or _dates(scenario, code if code in scenario.texts else language())
    return Text(**texts, extra={})


def tidy(text: str) -> str:
    """Without stray tabs, control characters and runs of blank lines."""
    lines = (" ".join(filter(None, printable(line).split(" "))) for line in text.splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def one_line(text: str) -> str:
    return " ".join(tidy(text).splitlines())


def _dates(scenario: Scenario, code: str) -> str:
    if (first := scenario.start) is None:
        return ""

    def words(day: date, parts: int = 3) -> str:
        number = pgettext("day of the month", "1") if day.day == 1 else str(day.day)
        return " ".join((number, QLocale(code).monthName(day.month), str(day.year))[:parts])

    last = scenario.end or first
    if last <= first:
        return words(first)
    if (first.year, first.month) == (last.year, last.month):
        return f"{words(first, 1)}–{words(last)}"
    return f"{words(first, 2 if first.year == last.year else 3)} – {words(last)}"
