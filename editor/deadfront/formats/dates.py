"""Dates as people type them."""

import re
from contextlib import suppress
from datetime import date

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def parse_date(text: str) -> date:
    """The one date that the text can mean. Raises ValueError, with advice, if there is not exactly one."""
    day_part = re.sub(r"[T ]\d\d?:\d\d.*", "", text.strip())
    day_part = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", day_part)
    words = re.findall(r"[a-z]+|\d+", re.sub(r"(?<=\d)(st|nd|rd|th)\b|\bof\b", "", day_part.lower()))
    readings = set()
    if len(words) == 3:
        first, second, third = words
        for year, month, day in ((first, second, third), (third, first, second), (third, second, first)):
            with suppress(ValueError, OverflowError):
                number = int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1
                if len(year) == 4:
                    readings.add(date(int(year), number, int(day)))
    if not readings:
        raise ValueError(f'"{text[:60]}" is not a date; write it as YYYY-MM-DD, such as 1944-06-06')
    if len(readings) > 1:
        either = " or ".join(sorted(map(date.isoformat, readings)))
        raise ValueError(f'the date "{text[:60]}" is ambiguous; write {either}')
    return readings.pop()
