from dataclasses import replace

from PySide6.QtCore import Qt

from deadfront.formats.parsing import MOST_BYTES
from deadfront.gui.documents.document import Document
from deadfront.scenario import edits
from deadfront.scenario.model import MAX_LINE, MAX_PROSE, Text
from filling import choose, field, has, press, retype, says
from support import at, build

ENGLISH = Text(title="Night", history="Long ago.")


def test_every_text_can_be_typed(briefing):
    panel, document = briefing()
    names = [
        "Title",
        "Subtitle",
        "Date in words",
        "History",
        "Briefing",
        "Victory conditions",
        "Special rules",
    ]
    for name in [*names, "Bibliography"]:
        retype(panel, name, name)
    assert document.scenario.texts == {"en": Text(*names, "Bibliography")}


def test_a_language_is_added_by_writing_in_it_and_removed_in_one_step(briefing):
    panel, document = briefing(build(texts={"en": ENGLISH}))
    choose(panel, "Add a language", "Polish")
    assert (field(panel, "Title").text(), field(panel, "Title").placeholderText()) == ("", "Night")
    assert not document.unsaved
    retype(panel, "Title", "Noc")
    assert document.scenario.texts == {"en": ENGLISH, "pl": Text(title="Noc")}
    press(panel, "Language: Remove")
    assert (document.scenario.texts, field(panel, "Title").text()) == ({"en": ENGLISH}, "Night")
    document.undo_stack.undo()
    assert "pl" in document.scenario.texts


def test_clearing_a_languages_only_text_does_not_turn_to_another(briefing):
    panel, document = briefing(build(texts={"fr": Text(title="Nuit"), "de": Text(title="Nacht")}))
    retype(panel, "Title", "")
    retype(panel, "Title", "Soir")
    assert document.scenario.texts == {"de": Text(title="Nacht"), "fr": Text(title="Soir")}


def test_each_document_keeps_its_language(briefing):
    panel, document = briefing(build(texts={"en": ENGLISH, "fr": Text(title="Nuit")}))
    choose(panel, "Language", "French")
    panel.set_document(Document(build(), parent=panel))
    assert field(panel, "Language").currentText() == "English"
    panel.set_document(document)
    assert field(panel, "Title").text() == "Nuit"


def test_editing_keeps_no_break_spaces_and_markup_as_typed(briefing, qtbot):
    panel, document = briefing(build(texts={"fr": Text(history="<b>Alerte</b>\u00a0!\n\tOui")}))
    qtbot.keyClick(field(panel, "History"), Qt.Key.Key_A)
    assert document.scenario.text().history == "a<b>Alerte</b>\u00a0!\n\tOui"


def test_text_over_its_limit_is_refused_whole(briefing):
    panel, document = briefing(build(texts={"en": ENGLISH}))
    field(panel, "Title").insert("x" * MAX_LINE)
    field(panel, "History").insertPlainText("word " * (MAX_PROSE // 5))
    assert not document.unsaved
    assert (field(panel, "Title").text(), field(panel, "History").toPlainText()) == ("Night", "Long ago.")
    assert says(panel, "the most is 50,000")


def test_so_is_text_that_would_make_the_file_too_large(briefing):
    nearly_full = replace(build(), extra={"padding": "x" * (MOST_BYTES - 1000)})
    panel, document = briefing(nearly_full)
    field(panel, "History").insertPlainText("word " * 400)
    assert not document.unsaved
    assert says(panel, "could not be saved")


def test_texts_filed_under_the_wrong_language_are_moved(briefing):
    panel, document = briefing(build(texts={"en": ENGLISH}))
    choose(panel, "Move these texts to", "Polish")
    assert (document.scenario.texts, field(panel, "Title").text()) == ({"pl": ENGLISH}, "Night")


def test_each_sentence_shows_how_it_was_taken_and_can_be_acted_on(briefing, picks):
    rules = "The northern hills are impassable. Use the night rules. Tigers are invulnerable."
    panel, document = briefing(build(C7="hill", J3="hill", texts={"en": Text(rules=rules)}))
    assert not says(panel, "Played: Night.")
    press(panel, "How the texts are read (3)")
    assert says(panel, "Played: Impassable (a guess: C7, J3).") and says(panel, "the estimate is partial")
    press(panel, "Enter the rule")
    assert document.value.options == {"night_visibility_rules": True}
    press(panel, "Other hexes: Pick on the map")
    picks[-1][1]([at("C7")])
    assert [document.value.at(at(name)).behaviours for name in ("C7", "J3")] == [["impassable"], []]
    press(panel, "It plays no part")
    assert document.value.ignored_sentences == {"Tigers are invulnerable."}
    assert not says(panel, "Played:") and not says(panel, "the estimate is partial")


def test_labels_and_waivers_are_translated_once_there_is_a_second_language(briefing):
    scenario = build(texts={"en": ENGLISH}, waivers={"open-terrain": "A marsh."})
    panel, document = briefing(edits.set_label(scenario, at("G5"), "Mill"))
    assert not has(panel, "Labels and waivers in this language")
    choose(panel, "Add a language", "French")
    assert not has(panel, "G5: Mill")
    press(panel, "Labels and waivers in this language")
    retype(panel, "G5: Mill", "Moulin")
    retype(panel, "open-terrain", "Un marais.")
    assert document.scenario.at(at("G5")).labels[0].wordings == (("Mill",), ("Moulin",))
    assert document.scenario.waiver_translations == {"open-terrain": {"fr": "Un marais."}}
    retype(panel, "G5: Mill", "")
    assert document.scenario.at(at("G5")).labels[0].translations == {}
