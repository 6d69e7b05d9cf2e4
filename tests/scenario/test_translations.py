"""Labels and waivers in a scenario's other languages."""

import json
from dataclasses import replace

import pytest

from deadfront.draw.labels import notes
from deadfront.formats import files
from deadfront.i18n import in_language
from deadfront.playtest.key import playtest_key
from deadfront.scenario import clips, edits
from deadfront.scenario.cells import Label, Unit
from deadfront.scenario.model import Text
from deadfront.scenario.prose.played import as_played
from deadfront.scenario.translations import move_language, translate_waiver
from deadfront.scenario.wording import landmark, unit_name
from support import at, build

MILL = Label(("Oakmill",), translations={"fr": ("Chênemoulin",), "de": ("Eichmühle",)})


def labelled(scenario, **labels):
    for name, label in labels.items():
        scenario = edits.update_cell(scenario, at(name), labels=(label,))
    return scenario


@pytest.fixture
def scenario():
    plain = build(G5="town", C3="town", texts={"en": Text("Night"), "fr": Text("Nuit")})
    waived = edits.waive(labelled(plain, G5=MILL), "open-terrain", "A marsh.")
    return translate_waiver("open-terrain", "fr", waived, "Un marais.")


@pytest.mark.parametrize(
    ("code", "name", "reason"),
    [("en", "Oakmill", "A marsh."), ("fr", "Chênemoulin", "Un marais."), ("de", "Eichmühle", "A marsh.")],
)
def test_each_language_has_its_own_wording_or_else_the_original(scenario, code, name, reason):
    with in_language(code):
        assert name in landmark(scenario, at("G5"))
        assert scenario.waiver("open-terrain") == reason


def test_one_map_is_drawn_in_one_language_after_another(qapp, scenario):
    long = Label(("a",) * 5, translations={"fr": ("b",) * 5, "de": ("c",) * 5})
    scenario = labelled(scenario, G5=long)
    for code, letter in (("en", "a"), ("de", "c"), ("fr", "b")):
        with in_language(code):
            assert [note.text for note in notes(scenario)] == [" ".join(letter * 5)]


@pytest.mark.parametrize("suffix", ["z44", "m44"])
def test_they_are_saved_even_where_two_labels_have_the_same_words(scenario, suffix, tmp_path):
    scenario = labelled(scenario, A9=Label(MILL.lines), C3=replace(MILL, translations={"fr": ("Autre",)}))
    files.save(scenario, tmp_path / f"a.{suffix}")
    assert files.load(tmp_path / f"a.{suffix}") == scenario


def test_after_another_program_they_follow_a_moved_label_but_not_a_reworded_one(scenario, tmp_path):
    path = tmp_path / "a.m44"
    files.save(edits.set_switch(scenario, "battle-back", True), path)  # so that it has our paragraph
    document = json.loads(path.read_text("utf-8"))
    del document["deadfront"]
    document["board"]["labels"][0]["col"] += 2
    path.write_text(json.dumps(document))
    assert files.load(path).at(at("H5")).labels == (MILL,)
    assert files.load(path).waiver_translations == scenario.waiver_translations
    document["board"]["labels"][0]["text"] = ["Farm"]
    path.write_text(json.dumps(document))
    assert files.load(path).at(at("H5")).labels == (Label(("Farm",)),)


def test_an_edit_changes_only_the_wording_that_is_shown(scenario):
    with in_language("fr"):
        scenario = edits.set_label(scenario, at("G5"), "Moulin")
    (label,) = edits.set_label(scenario, at("G5"), "Mill").at(at("G5")).labels
    assert label.wordings == (("Mill",), ("Moulin",), ("Eichmühle",))


def test_they_move_and_go_with_what_they_translate(scenario):
    assert clips.move(scenario, {at("G5"): at("A1")}).at(at("A1")).labels == (MILL,)
    anew = edits.set_label(edits.set_label(scenario, at("G5"), ""), at("G5"), "Oakmill")
    assert anew.at(at("G5")).labels == (Label(MILL.lines),)
    assert edits.waive(scenario, "open-terrain", "").waiver_translations == {}


def test_they_move_and_go_with_their_language(scenario):
    moved, removed = move_language(scenario, "fr", "it"), move_language(scenario, "fr", None)
    assert list(moved.at(at("G5")).labels[0].translations) == ["it", "de"]
    assert moved.waiver_translations == {"open-terrain": {"it": "Un marais."}}
    assert list(removed.at(at("G5")).labels[0].translations) == ["de"]
    assert removed.waiver_translations == {}


@pytest.mark.parametrize("name", ["Oakmill", "Chênemoulin"])
def test_a_text_finds_a_place_by_either_wording(scenario, name):
    text = Text(victory=f"The town of {name} is a Temporary Medal Objective for the Allied forces.")
    played = as_played(replace(scenario, texts={"en": text})).scenario
    assert [place for place, _ in played.markers] == [at("G5")]


def test_they_call_for_no_new_playtest(scenario):
    assert playtest_key(scenario) == playtest_key(move_language(scenario, "fr", None))


@pytest.mark.parametrize(
    ("unit", "name"),
    [
        (Unit("german-infantry", nation="IT"), "Infanterie italienne"),
        (Unit("us-armor", nation="NZ"), "Blindés néo-zélandais"),
        (Unit("us-armor", nation="XX"), "Blindés XX"),
        (Unit("german-infantry", role="stray"), "Zombies errants allemands"),
    ],
)
def test_a_nation_agrees_with_its_unit_in_french(french, unit, name):
    assert unit_name(build(), unit) == name
