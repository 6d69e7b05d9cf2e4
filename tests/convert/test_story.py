from dataclasses import replace

import pytest

from deadfront.convert.converter import ConversionOptions, convert
from deadfront.formats.files import load, save
from deadfront.scenario import edits
from deadfront.scenario.model import MAX_PROSE, Text
from support import build

ARMIES = {"G7": "forest german-infantry", "G1": "town soviet-infantry"}


def converted(scenario, *factions):
    return convert(scenario, ConversionOptions(factions)).scenario


def test_each_history_gains_a_paragraph_on_this_battles_dead_in_its_language():
    texts = {"en": Text("Ford", history="It rained."), "fr": Text("Gué", history="Il pleuvait.")}
    english, french = (text.history for text in converted(build(**ARMIES, texts=texts)).texts.values())
    assert english.startswith("It rained.\n\nIn our telling")
    assert "stopped under the trees" in english and "waited among the shuttered houses" in english
    assert french.startswith("Il pleuvait.\n\nDans notre récit") and "sous les arbres" in french
    assert "pipes" not in english


@pytest.mark.parametrize("suffix", ["z44", "m44"])
@pytest.mark.parametrize("history", ["", "It rained."])
def test_converting_again_replaces_the_paragraph(tmp_path, suffix, history):
    original = build(**ARMIES, texts={"en": Text("Ford", history=history), "fr": Text("Gué")})
    save(converted(original, "german"), tmp_path / f"once.{suffix}")
    assert converted(load(tmp_path / f"once.{suffix}")).text().history == converted(original).text().history


def test_a_paragraph_that_was_rewritten_stays_and_gets_no_other():
    once = converted(build(**ARMIES))
    rewritten = edits.update_text(once, "en", history=once.text().history.replace("lorry", "hearse"))
    assert converted(rewritten).text().history == rewritten.text().history


def test_it_hides_no_history_that_a_translation_borrows_and_overfills_none():
    texts = {"en": Text("Ford", history="x" * MAX_PROSE), "fr": Text("Gué")}
    result = converted(build(**ARMIES, texts=texts))
    assert [text.history for text in result.texts.values()] == ["x" * MAX_PROSE, ""]


def test_a_placeholder_gives_way():
    scenario = replace(build(**ARMIES), texts={"en": Text("Ford", history="My historical background")})
    assert converted(scenario).texts["en"].history.startswith("In our telling")
