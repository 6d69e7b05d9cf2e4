import shutil
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from deadfront.board.layout import OVERLORD
from deadfront.formats import files
from deadfront.gui.documents import locations
from deadfront.gui.library import card_view as cards
from deadfront.gui.library.entries import LibraryEntry
from deadfront.gui.library.start_page import StartPage
from deadfront.scenario.edits import update_text
from support import build


@pytest.fixture
def folder(battle):
    early = build(OVERLORD, G7="german-infantry", start=date(1941, 7, 1), front="eastern")
    files.save(update_text(early, "fr", title="L'Église"), battle.with_name("early.m44"))
    battle.with_stem("broken").write_text("{")
    return battle.parent


@pytest.fixture
def page(qtbot, folder, settle):
    page = StartPage(print, print)
    qtbot.addWidget(page)
    page.browse(folder)
    page.resize(1366, 700)
    page.show()
    settle()
    return page


def titles(page):
    return [entry.title for entry in page.browser.card_view.entries]


def test_first_launch_offers_our_scenarios_and_a_click_opens_one(launch, qtbot, settle):
    window = launch()
    settle()
    card_view = window.tabs.start_page.browser.card_view
    first = card_view.entries[0]
    qtbot.mouseClick(
        card_view.viewport(),
        Qt.MouseButton.LeftButton,
        pos=card_view.visualRect(card_view.model().index(0, 0)).center(),
    )
    assert locations.is_shipped(first.path)
    assert window.tabs.document().value.title == first.title


def test_recent_files_are_listed_while_they_exist(launch, battle, settle):
    gone = shutil.copy(battle, battle.with_stem("gone"))
    launch(battle, gone).close()
    gone.unlink()
    window = launch()
    window.tabs.start_page.sources.setCurrentRow(1)
    settle()
    assert titles(window.tabs.start_page) == ["The Orchard"]


def test_deeper_campaigns_and_utf16_files_are_listed(page, folder, battle, settle):
    (folder / "deeper").mkdir()
    (folder / "deeper" / "war.c44").write_text('{"format": "deadfront-campaign", "version": 1}')
    (folder / "wide.json").write_text(battle.read_text(encoding="utf-8"), encoding="utf-16")
    page.browse(folder / "deeper")
    page.browse(folder)
    settle()
    assert titles(page) == ["The Orchard", "broken.z44", "L'Église", "The Orchard", "war"]


def test_search_and_filters_narrow_the_cards(page):
    browser = page.browser
    assert titles(page) == ["The Orchard", "broken.z44", "L'Église"]
    browser.search.setText("EGLISE 1941")
    assert (titles(page), browser.count.text()) == (["L'Église"], "1 of 3 files")
    browser.search.clear()
    for box, choice in ((browser.year, "1941"), (browser.front, "Eastern"), (browser.board, "Overlord")):
        box.setCurrentText(choice)
        assert titles(page) == ["L'Église"]
        box.setCurrentIndex(0)
    browser.convertible.click()
    assert titles(page) == ["The Orchard"]


def test_a_changed_file_is_read_again(page, battle, settle):
    page.hide()
    files.save(update_text(build(), "en", title="The Mill"), battle)
    page.show()
    settle()
    assert titles(page)[0] == "The Mill"


def test_only_the_cards_in_sight_are_drawn(page, battle, settle, monkeypatch, qtbot):
    drawn, cover = [], cards.cover
    monkeypatch.setattr(cards, "cover", lambda path: drawn.append(path) or cover(path))
    page.hide()
    for number in range(100):
        shutil.copy(battle, battle.with_stem(f"copy-{number}"))
    page.show()
    qtbot.waitUntil(lambda: bool(drawn))
    settle()
    assert len(titles(page)) == 103
    assert len(drawn) < 20


def test_coming_back_keeps_the_place(page, battle, settle):
    bar = page.browser.card_view.verticalScrollBar()
    for copies, scrolled in ((range(40), 0), (range(41), 500)):
        bar.setValue(scrolled)
        page.hide()
        for number in copies:
            shutil.copy(battle, battle.with_stem(f"copy-{number}"))
        page.show()
        settle()
    assert (len(titles(page)), bar.value()) == (44, 500)


def test_the_rest_of_a_double_click_does_not_paint(launch, qtbot, settle):
    window = launch()
    settle()
    window.tabs.toolbox.set_tool("brush")
    card_view = window.tabs.start_page.browser.card_view
    spot = card_view.viewport().mapTo(window, card_view.visualRect(card_view.model().index(0, 0)).center())
    for _ in range(2):
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    assert window.tabs.document().undo_stack.count() == 0


def test_a_folder_is_remembered_until_it_is_removed(page, folder):
    assert locations.recent(locations.RECENT_FOLDERS) == [folder]
    page.forget.trigger()
    assert (locations.recent(locations.RECENT_FOLDERS), page.sources.count()) == ([], 2)


def test_a_folder_that_is_gone_says_so(page, folder, settle):
    page.browse(folder / "gone")
    settle()
    assert "cannot be read" in page.browser.count.text()


def test_each_picture_is_drawn_once_however_many_cards_are_in_sight(qtbot, monkeypatch, battle, settle):
    drawn = []
    monkeypatch.setattr(cards, "_MAX_CACHED", 2)
    monkeypatch.setattr(
        cards, "_draw", lambda key: drawn.append(key) or QImage(1, 1, QImage.Format.Format_RGB32)
    )
    view = cards.CardView()
    qtbot.addWidget(view)
    view.resize(900, 500)
    view.show_entries([LibraryEntry(battle, (), title, "", "") for title in "abcdef"])
    view.show()
    for _ in range(4):
        view.grab()
        qtbot.wait(1)
        settle()
    assert len(drawn) == len(set(drawn)) == 6
