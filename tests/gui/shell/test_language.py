"""The window's language, and changing it."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QLocale
from PySide6.QtWidgets import QDialogButtonBox

from deadfront import i18n
from deadfront.board.layout import Face
from deadfront.gui.look import language


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    language._system_language.cache_clear()
    language.set_choice("en")


@pytest.fixture
def switch(qtbot, qapp, user):
    """Call it with a window and a choice, for the window that takes its place."""
    windows = []

    def switch(window, choice):
        window.replaced.connect(windows.append)
        window.commands[f"language-{choice}"].trigger()
        qtbot.waitUntil(lambda: hasattr(windows[-1], "status"), timeout=60_000)
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return windows[-1]

    yield switch
    user.answers = [i18n.tr("Don't Save")] * 9
    for window in windows[-1:]:
        window.close()
        window.deleteLater()


@pytest.mark.parametrize(
    ("variable", "system", "code"),
    [("", "fr_CA", "fr"), ("", "de_DE", "en"), ("en", "fr_FR", "en"), ("br:fr", "en_GB", "fr")],
)
def test_it_is_the_systems_unless_the_variable_says_otherwise(monkeypatch, variable, system, code):
    monkeypatch.setenv("LANGUAGE", variable)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    language._system_language.cache_clear()
    language.install()
    assert i18n.language() == code


def test_qt_speaks_it_too():
    for code, cancel, month in (("fr", "Annuler", "août"), ("en", "Cancel", "August")):
        language.set_choice(code)
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        assert (box.buttons()[0].text().replace("&", ""), QLocale().monthName(8)) == (cancel, month)


def test_each_language_is_offered_under_its_own_name(launch):
    assert [each.text() for each in launch().commands.menus["view/language"].actions()][1:3] == [
        "English",
        "Français",
    ]


def test_a_change_keeps_the_work_its_undo_steps_its_draft_and_the_layout(
    launch, switch, battle, home, settle
):
    window = launch(battle)
    document = window.tabs.document()
    document.apply("Snow", replace(document.value, face=Face.WINTER))
    window.tabs.dock_area.docks["problems"].close()
    window.tabs.toolbox.assign(4)
    favourites = window.tabs.toolbox.state()
    window = switch(window, "fr")
    settle()
    assert (i18n.language(), language.saved_choice()) == ("fr", "fr")
    assert window.tabs.document() is document and document.unsaved and document.path == battle
    assert len(list(home.glob("recovery/*.z44"))) == 1
    assert window.tabs.dock_area.docks["problems"].isHidden()
    assert window.tabs.toolbox.state() == favourites
    window = switch(window, "en")
    window.commands["undo"].trigger()
    assert window.tabs.view().document.value.face is Face.COUNTRYSIDE and not window.isWindowModified()
    assert not list(home.glob("recovery/*.z44"))
