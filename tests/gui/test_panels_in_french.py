from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import Qt

from deadfront.draw.images import write_svg
from deadfront.formats.files import save
from deadfront.gui.documents.document import Document
from deadfront.gui.forms.click_editors import SectionHeader
from deadfront.gui.inspector.panels import BattlePanel, BriefingPanel, HexPanel, UndeadPanel
from deadfront.gui.library.entries import read_in_batches
from deadfront.gui.printing.options_form import PrintOptionsForm
from deadfront.gui.widgets.languages import date_in_words, language_names, typed_date
from deadfront.i18n import LANGUAGES, in_language
from deadfront.scenario.model import Text
from filling import choose, field, press, retype
from support import build, everything

pytestmark = pytest.mark.usefixtures("french")
BOTH = build(texts={"en": Text("Night"), "fr": Text("Nuit")}, front="eastern")


def only(code):
    return build(texts={code: Text("Title")})


@pytest.fixture
def show(qtbot):
    def show(kind, scenario):
        panel = kind()
        qtbot.addWidget(panel)
        panel.set_document(Document(scenario, parent=panel))
        with qtbot.waitActive(panel):
            panel.show()
        return panel

    return show


@pytest.mark.parametrize("kind", [HexPanel, BattlePanel, BriefingPanel, UndeadPanel])
def test_rows_are_known_by_the_same_keys_in_every_language(show, kind):
    panel = show(kind, everything())
    panel.document.select(panel.document.value.cells)
    panel.refresh()
    for editor in list(panel.editors.values()):
        if isinstance(editor, SectionHeader) and editor.row.binding.value:
            editor.control.click()
    editors, labels = dict(panel.editors), [each.row.label for each in panel.editors.values()]
    with in_language("en"):
        panel.refresh()
    assert panel.editors == editors
    assert labels != [each.row.label for each in editors.values()]


def test_the_day_comes_first_and_the_date_is_shown_back_in_words(show, qtbot):
    panel = show(BattlePanel, build())
    line = retype(panel, "Premier jour", "06/07/1944")
    qtbot.keyClick(line, Qt.Key.Key_Tab)
    assert (panel.document.value.start, line.text()) == (date(1944, 7, 6), "6 juillet 1944")
    assert panel.document.undo_stack.undoText() == "Modifier «\xa0Premier jour\xa0»"


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_date_in_words_can_be_typed_again(code):
    days = [date(1944, month, 1) for month in range(1, 13)]
    with in_language(code):
        assert [typed_date(date_in_words(day)) for day in days] == days


@pytest.mark.parametrize(("scenario", "code"), [(build(), "fr"), (BOTH, "fr"), (only("en"), "en")])
def test_the_briefing_starts_on_the_windows_language_unless_the_texts_are_in_others(show, scenario, code):
    panel = show(BriefingPanel, scenario)
    retype(panel, "Titre", "Aube")
    assert panel.document.value.texts == {**scenario.texts, code: Text("Aube")}


def test_a_waivers_stock_reason_is_in_the_scenarios_language(show):
    panel = show(BattlePanel, only("en"))
    press(panel, "Dérogations")
    choose(panel, "Déroger à une règle", "force-size")
    assert panel.document.value.waivers == {"force-size": "No reason given."}
    assert field(panel, "force-size").text() == ""


def test_the_library_shows_the_french_title_where_there_is_one(tmp_path):
    paths = [tmp_path / "both.z44", tmp_path / "english.z44"]
    save(BOTH, paths[0])
    save(replace(BOTH, texts={"en": Text("Night")}), paths[1])
    entries = [entry for batch in read_in_batches(paths, {}) for entry in batch]
    assert [entry.title for entry in entries] == ["Nuit", "Night"]
    assert entries[0].details == "1944 · Est · Standard"


def print_languages(scenario):
    form = PrintOptionsForm([scenario], None)
    return [form.language.itemText(row) for row in range(form.language.count())], form.options().language


def test_printing_offers_the_scenarios_languages_and_ours():
    assert print_languages(BOTH) == (["Français", "Anglais"], "fr")
    assert print_languages(build()) == (["Français", "Anglais"], "fr")
    assert print_languages(only("de")) == (["Allemand", "Anglais", "Français"], "de")


def test_a_language_chosen_for_printing_is_kept_for_scenarios_that_have_it():
    PrintOptionsForm([only("en")], None).remember()  # which was no choice
    form = PrintOptionsForm([BOTH], None)
    assert form.options().language == "fr"
    form.language.setCurrentText("Anglais")
    form.remember()
    assert [print_languages(each)[1] for each in (BOTH, only("fr"))] == ["en", "fr"]


@pytest.mark.parametrize("code", LANGUAGES)
def test_an_exported_map_is_in_its_sheets_language(launch, user, settle, tmp_path, code):
    save(only(code), tmp_path / "map.z44")
    user.files = [tmp_path / "window.svg"]
    launch(tmp_path / "map.z44").commands["export-svg"].trigger()
    settle()
    for each in LANGUAGES:
        with in_language(each):
            write_svg(only(code), tmp_path / f"{each}.svg")
    exported = (tmp_path / "window.svg").read_bytes()
    assert [each for each in LANGUAGES if (tmp_path / f"{each}.svg").read_bytes() == exported] == [code]


def test_likely_languages_come_first_in_french_and_the_rest_under_their_own_names():
    names = language_names()
    assert [*names.values()][:2] == ["Allemand", "Anglais"]
    assert (names["cy"], names["bg"], names["ta"]) == ("Cymraeg (cy)", "български (bg)", "Tamil (ta)")
