"""The window's language, and changing it."""

import gettext
import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QLocale
from PySide6.QtGui import QRawFont, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QComboBox, QDialogButtonBox, QFileDialog, QMenu, QTabBar, QWidget

from deadfront import i18n
from deadfront.board.layout import Face
from deadfront.draw.fonts import font
from deadfront.formats.campaign import load_battle, save_campaign
from deadfront.gui.commands.search import CommandSearch
from deadfront.gui.documents.file_dialogs import choose_folder
from deadfront.gui.documents.locations import package_folder
from deadfront.gui.look import language
from deadfront.gui.shell.new_dialog import NewScenarioDialog
from deadfront.scenario.campaign import Campaign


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


def test_qts_file_dialog_has_no_english_label(qtbot, monkeypatch):
    language.set_choice("fr")
    qtbot.addWidget(dialog := QFileDialog(options=QFileDialog.Option.DontUseNativeDialog))
    monkeypatch.setattr(QApplication, "activeModalWidget", lambda: dialog)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: "")
    choose_folder(dialog, "")
    qtbot.waitUntil(lambda: "Voir dans" in dialog.labelText(QFileDialog.DialogLabel.LookIn))
    assert "Fichiers de type" in dialog.labelText(QFileDialog.DialogLabel.FileType)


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


@pytest.fixture
def french_window(launch, qapp):
    """With every panel built and every menu filled, a hex's too."""
    language.set_choice("fr")
    window = launch(package_folder("scenarios") / "matins.z44")
    view, document = window.tabs.view(), window.tabs.document()
    place = next(iter(document.value.units))
    view.menu_at(place)
    for dock in window.tabs.dock_area.docks.values():
        dock.reveal()
        qapp.processEvents()
    NewScenarioDialog(window)
    window.commands["start"].trigger()
    window.commands["next-tab"].trigger()
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()
    return window


def french_catalogue():
    return gettext.translation(i18n.DOMAIN, i18n.FOLDER, ["fr"])._catalog


def texts_in(window):
    for widget in window.findChildren(QWidget):
        for each in (widget, *widget.actions()):
            names = ("text", "title", "placeholderText", "windowTitle", "statusTip", "accessibleName")
            yield from (text for name in names if isinstance(text := each.property(name), str))
            yield from QTextDocumentFragment.fromHtml(each.toolTip()).toPlainText().splitlines()
        if isinstance(widget, QComboBox | QTabBar):
            text_at = widget.itemText if isinstance(widget, QComboBox) else widget.tabText
            yield from map(text_at, range(widget.count()))


def test_no_message_is_left_in_english_in_the_french_window(french_window):
    catalogue = french_catalogue()
    english = {(key[0] if isinstance(key, tuple) else key).rpartition("\x04")[2] for key in catalogue}
    shown = set(texts_in(french_window))
    assert {"&Fichier", "Pinceau", "Problèmes", "Nouveau scénario"} <= shown
    assert set(filter(re.compile("[a-z]").search, shown & english)) - set(catalogue.values()) == {
        "English"
    }  # its own name


def test_the_panels_tabs_have_room_for_their_names(french_window, qtbot):
    bars = french_window.tabs.dock_area.findChildren(QTabBar)
    [tabs] = [each for each in bars if each.isVisible() and each.count() == 5]
    qtbot.waitUntil(lambda: tabs.width() >= tabs.sizeHint().width())


def test_no_two_entries_of_a_menu_have_the_same_key(french_window):
    for menu in (french_window.menuBar(), *french_window.findChildren(QMenu)):
        titles = [action.text().replace("&&", "").casefold() for action in menu.actions()]
        keys = re.findall("&(.)", " ".join(titles))
        assert len(keys) == len(set(keys)), titles
    assert all(re.search("&[A-Za-z]", each.text()) for each in french_window.menuBar().actions())


@pytest.mark.parametrize(
    ("typed", "found"), [("retablir la", "Rétablir la disposition"), ("english", "English")]
)
def test_commands_are_found_without_their_accents(french_window, typed, found):
    search = CommandSearch(french_window.commands, french_window)
    search.field.setText(typed)
    assert search.results.item(0).text().endswith(found)


@pytest.mark.parametrize("style", [{}, {"bold": True}, {"italic": True}])
def test_our_typeface_has_every_french_letter_and_space(style):
    ours = QRawFont.fromFont(font(12, **style))
    letters = {*"".join(french_catalogue().values()), *"àâæçéèêëîïôœùûüÿÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ«»\u00a0\u202f"} - {
        "\n"
    }
    assert {each for each in letters if not ours.supportsCharacter(ord(each))} == set()


def test_a_campaign_opens_again_and_cancelling_its_question_changes_nothing(launch, switch, battle, user):
    path = battle.with_name("war.c44")
    save_campaign(Campaign("War", battles=(load_battle(battle),)), path)
    window = launch(path)
    [campaign] = [each.document for each in window.opener.campaign_windows]
    campaign.apply("Rename", replace(campaign.value, title="Peace"))
    window.commands["language-fr"].trigger()
    assert (len(user.read), i18n.language(), language.saved_choice()) == (1, "en", "system")
    user.answers = ["Save"]
    [reopened] = switch(window, "fr").opener.campaign_windows
    assert (reopened.document.path, reopened.document.value.title) == (path, "Peace")
