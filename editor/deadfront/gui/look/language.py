"""The window's language: the user's choice, or else the system's."""

import os
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from deadfront import i18n
from deadfront.gui import storage
from deadfront.i18n import pgettext, tr

SYSTEM = "system"
CHOICES = (SYSTEM, *i18n.LANGUAGES)


def saved_choice() -> str:
    return storage.saved_choice("language", CHOICES)


def set_choice(choice: str) -> None:
    storage.settings().setValue("language", choice)
    install()


def code_for(choice: str) -> str:
    system = _system_language()  # asked before any choice is installed, which overwrites LANGUAGE
    return system if choice == SYSTEM else choice


def name_of(choice: str) -> str:
    """A language's name is in that language, for whoever cannot read the present one."""
    if choice == SYSTEM:
        return pgettext("language", "System")
    return QLocale(QLocale(choice).language(), QLocale.Country.World).nativeLanguageName().capitalize()


def menu_title() -> str:
    """In the present language, then in those that a user who cannot read it is most likely to know."""
    titles = []
    for code in (i18n.language(), _system_language(), i18n.ENGLISH):
        with i18n.in_language(code):
            titles.append(tr("Language"))
    return " / ".join(dict.fromkeys(titles))


def install() -> None:
    """For our messages, and for Qt's own buttons, dialogs, key names, dates and numbers."""
    code = code_for(saved_choice())
    i18n.set_language(code)
    system = QLocale.system()
    QLocale.setDefault(system if system.language() == QLocale(code).language() else QLocale(code))
    _translator().load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    QCoreApplication.removeTranslator(_translator())
    QCoreApplication.installTranslator(_translator())


@cache
def _system_language() -> str:
    asked = os.environ.get("LANGUAGE")
    return i18n.best_language(*(asked.split(":") if asked else QLocale.system().uiLanguages()))


@cache
def _translator() -> QTranslator:
    return QTranslator(QCoreApplication.instance())
