"""The language in use, and messages in it, from the gettext catalogues in locale/.

A message is a whole sentence with named gaps, as for `str.format`. A gap may also choose its words:

    {dice:die/dice}                 "2 dice", by the language's plural forms
    {side:The Allies win|The Axis wins}    by the member of an enum, or by False and True
"""

import gettext
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

DOMAIN = "deadfront"
FOLDER = Path(__file__).with_name("locale")
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted(path.parts[-3] for path in FOLDER.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")))


def best_language(*locales: str) -> str:
    """The first that has a catalogue, of names such as "fr_CA.UTF-8" or "fr-BE"."""
    codes = (name.replace("-", "_").partition("_")[0].partition(".")[0].lower() for name in locales)
    return next((code for code in codes if code in LANGUAGES), ENGLISH)


def system_language() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):  # in gettext's order
        if locales := os.environ.get(variable):
            return best_language(*locales.split(":"))
    if sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        return best_language(windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), ""))
    return ENGLISH


_default = system_language()
_override: ContextVar[tuple[str, str]] = ContextVar("language", default=("", ""))  # of messages; of texts


def language() -> str:
    return _override.get()[0] or _default


def text_language() -> str:
    """The one for an author's words, which needs no catalogue: "de" on a German sheet."""
    return _override.get()[1] or _default


def set_language(code: str) -> None:
    """For the whole process, and for those that it starts."""
    global _default
    _default = os.environ["LANGUAGE"] = best_language(code)


@contextmanager
def in_language(code: str) -> Iterator[None]:
    """For this thread alone: a sheet's own language, or English for what goes into a file."""
    token = _override.set((best_language(code), code))
    try:
        yield
    finally:
        _override.reset(token)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, FOLDER, [code], fallback=True)


def N_(message: str) -> str:
    """Marks a message in a constant, which is given to `tr` where it is shown."""
    return message


def tr(message: str, /, **values: Any) -> str:
    text = message and _catalogue(language()).gettext(message)  # "" would give the catalogue's header
    return fill(text, values) if values else text


def ngettext(singular: str, plural: str, n: int, /, **values: Any) -> str:
    """Either may have the gap `{n}`."""
    return fill(_catalogue(language()).ngettext(singular, plural, n), {"n": n, **values})


def pgettext(context: str, message: str, /, **values: Any) -> str:
    """For English that has two meanings."""
    return fill(_catalogue(language()).pgettext(context, message), values)


def number(value: float, spec: str = ",") -> str:
    """As `format` writes it, with the language's own separators and percent sign."""
    return format(value, spec).translate(_number_marks(language()))


@cache
def _number_marks(code: str) -> dict[int, str]:
    marks = pgettext("between thousands", ","), pgettext("before decimals", "."), pgettext("per cent", "%")
    return dict(zip(b",.%", marks, strict=True))


class MessageFormatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            chosen = list(type(value)).index(value) if isinstance(value, Enum) else int(value)
            return format_spec.split("|")[chosen]
        if "/" in format_spec:
            form = getattr(_catalogue(language()), "plural", lambda n: n != 1)(value)
            return f"{number(value)} {format_spec.split('/')[form]}"
        return number(value, format_spec) if isinstance(value, int | float) else format(value, format_spec)


def fill(text: str, values: Mapping[str, Any]) -> str:
    """The gaps of a message that is already translated."""
    return MessageFormatter().vformat(text, (), values)
