"""Dates as people type them."""

import re
from contextlib import suppress
from datetime import date

from deadfront.i18n import tr
from deadfront.wording import fold, listed

# How the months begin in English, French, German, Dutch, Spanish, Portuguese, Italian, Polish and Czech.
_MONTHS = (
    "jan|ene|gen|sty|led|i$", "fe[bv]|lut|uno|ii$", "ma[ra]|maer|mrz|mrt|bre|iii$", "a[pvb]r|kwi|dub|iv$",
    "ma[yijg]|mei|kve|v$", "jun|juin|giu|cze|cerv(en|na)$|cvn|vi$", "jul|juil|lug|lip|cervene?c|cvc|vii$",
    "aug|aou|ago|sie|srp|viii$", "se[pt]|wrz|zar|ix$", "o[cktu]t|paz|rij|x$", "nov|lis|xi$",
    "de[cz]|dic|gru|pro|xii$",
)  # fmt: skip
# The endings of ordinals, little words, and the days of the week.
_FILLER = re.compile(
    "st|nd|rd|th|er|o|of|the|on|le|de[nl]?|am|el|il|r|roku"
    "|mon|tues?|wed|thu(rs?)?|fri|sat|sun|[a-z]+(day|tag|dag|di)|dimanche|mittwoch"
    "|lunes|martes|miercoles|jueves|viernes|sabado|domingo|sabato|domenica"
)


def parse_date(text: str, day_first: bool = False) -> date:
    """The one date that the text can mean. Raises ValueError, with advice, if there is not exactly one.

    With `day_first`, 06/07/1944 is in July.
    """
    day_part = re.sub(r"[T ]\d\d?:\d\d.*", "", text.strip())
    day_part = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", day_part)
    unaccented = fold(day_part)
    words = [word for word in re.findall(r"[a-z]+|\d+", unaccented) if not _FILLER.fullmatch(word)]
    readings: list[date] = []
    if len(words) == 3:
        first, second, third = words
        for year, month, day in ((first, second, third), (third, second, first), (third, first, second)):
            with suppress(ValueError, OverflowError):
                if len(year) == 4:
                    readings.append(date(int(year), _month(month), int(day)))
    if not readings:
        raise ValueError(
            tr('"{text}" is not a date; write it as YYYY-MM-DD, such as 1944-06-06', text=text[:60])
        )
    if len(set(readings)) > 1 and not day_first:
        either = listed(sorted(map(date.isoformat, readings)), "or")
        raise ValueError(tr('the date "{text}" is ambiguous; write {dates}', text=text[:60], dates=either))
    return readings[0]


def _month(word: str) -> int:
    """Raises ValueError for a word that is neither a name nor a number."""
    return next((number for number, start in enumerate(_MONTHS, 1) if re.match(start, word)), 0) or int(word)
