"""The languages that a scenario's texts can be in, and dates as the window's language has them."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from deadfront.caching import cache_by_language
from deadfront.formats.dates import parse_date
from deadfront.i18n import N_, language, tr
from deadfront.wording import fold

_OTHER = "c"  # the official editor's code for any language that it does not list
_SCRIPTS = (QLocale.Script.LatinScript, QLocale.Script.CyrillicScript)
# Qt names languages in English alone, so the likely ones are in the catalogue.
_NAMES = {
    "cs": N_("Czech"), "da": N_("Danish"), "de": N_("German"), "el": N_("Greek"), "en": N_("English"),
    "es": N_("Spanish"), "fi": N_("Finnish"), "fr": N_("French"), "hu": N_("Hungarian"), "it": N_("Italian"),
    "ja": N_("Japanese"), "ko": N_("Korean"), "nl": N_("Dutch"), "no": N_("Norwegian"), "pl": N_("Polish"),
    "pt": N_("Portuguese"), "ro": N_("Romanian"), "ru": N_("Russian"), "sk": N_("Slovak"),
    "sv": N_("Swedish"), "tr": N_("Turkish"), "uk": N_("Ukrainian"), "zh": N_("Chinese"),
}  # fmt: skip


@cache_by_language()
def language_names() -> dict[str, str]:
    """The likely ones in order, then by its code every other that has one of two letters."""
    likely = {code: tr(name).capitalize() for code, name in _NAMES.items()}
    others = {
        code: f"{_own_name(each)} ({code})"
        for each in QLocale.Language
        if len(code := QLocale.languageToCode(each, QLocale.LanguageCodeType.ISO639Part1)) == 2
        and code not in likely
    }
    ordered = sorted(likely.items(), key=lambda pair: fold(pair[1])) + sorted(others.items())
    return dict(ordered) | {_OTHER: tr("Other")}


def _own_name(each: QLocale.Language) -> str:
    """Or its English one, where Qt has no other or our typeface lacks its letters."""
    locale = QLocale(each)
    written = locale.language() == each and locale.script() in _SCRIPTS
    return (written and locale.nativeLanguageName()) or QLocale.languageToString(each)


def language_name(code: str) -> str:
    return language_names().get(code, code)


def typed_date(text: str) -> date:
    """06/07/1944 is in July where the day comes first. English has both orders, and refuses it."""
    return parse_date(
        text, day_first=QLocale(language()).dateFormat(QLocale.FormatType.ShortFormat)[0] == "d"
    )


def date_in_words(day: date) -> str:
    return QLocale(language()).toString(QDate(day.year, day.month, day.day), "d MMMM yyyy")  # not translated
