"""A printout is wholly in its own language, whatever the user's."""

import re
from dataclasses import replace
from datetime import date
from functools import cache

import pytest
from babel.messages.pofile import read_po

from deadfront.formats.campaign import load_campaign, save_campaign
from deadfront.formats.files import load
from deadfront.i18n import FOLDER, in_language
from deadfront.pieces.dice import DieFace
from deadfront.pieces.values import Side
from deadfront.scenario.campaign import BattleResult, CampaignText, set_text
from deadfront.scenario.campaign_roll import Die
from deadfront.scenario.model import TEXT_FIELDS, Text
from deadfront.sheets.content.story import story
from deadfront.sheets.options import PrintOptions
from deadfront.sheets.printout import lay_out
from support import CORPUS, EVEN, ROOT, build

SHIPPED = sorted((ROOT / "scenarios").glob("*.z44"))
WITH_FRENCH = [path for path in CORPUS if re.search(rb'"fr"\s*:', path.read_bytes())]
EVERYTHING = {"counters": True, "table_plan": True, "life_size": True, "hex_mm": 12, "estimate": EVEN}


def words(text):
    return " " + " ".join(re.findall(r"[^\W\d_]+", text.lower())) + " "


@cache
def phrases_only_in():
    """By language, the stretches of two words or more between the gaps of its messages."""
    with (FOLDER / "fr/LC_MESSAGES/deadfront.po").open("rb") as file:
        messages = [each for each in read_po(file) if each.id]
    found = {}
    for code, part in (("en", "id"), ("fr", "string")):
        forms = (getattr(each, part) if each.pluralizable else [getattr(each, part)] for each in messages)
        stretches = (stretch for each in forms for text in each for stretch in re.split(r"\{.*?\}", text))
        found[code] = {words(each) for each in stretches if words(each).count(" ") > 2}
    whole = {code: "".join(found[code]) for code in found}
    return {
        code: {each for each in found[code] if each not in whole[other]}
        for code, other in (("en", "fr"), ("fr", "en"))
    }


def authors_words(scenario):
    texts = [getattr(text, name) for text in scenario.texts.values() for name in TEXT_FIELDS]
    texts += [" ".join(label.lines) for cell in scenario.cells.values() for label in cell.labels]
    return words(" ".join([*texts, *scenario.waivers.values(), *scenario.options]))


@pytest.mark.parametrize("path", SHIPPED + WITH_FRENCH, ids=lambda path: path.stem)
@pytest.mark.parametrize(("own", "users"), [("fr", "en"), ("en", "fr")])
def test_a_sheet_holds_no_message_of_the_users_language(printed, path, own, users):
    scenario = load(path)
    with in_language(users):
        sheet = words(printed(scenario, language=own, **EVERYTHING).text)
    authors = authors_words(scenario)
    assert {each for each in phrases_only_in()[users] if each in sheet and each not in authors} == set()


@pytest.mark.parametrize("own", ["en", "fr"])
def test_a_campaign_is_the_same_for_every_user(printed, own):
    campaign = load_campaign(ROOT / "scenarios/operation-lantern.c44")
    campaign = replace(campaign, results=(BattleResult(None, 1, 0),), roll=(Die(Side.ALLIES, DieFace.STAR),))
    english = printed(campaign, language=own)
    with in_language("fr"):
        french = printed(campaign, language=own)
    assert (english.text, english.outline()) == (french.text, french.outline())
    assert (
        french.document.get_metadata_dict()["Title"]
        == {"en": "Operation Lantern", "fr": "Opération Lanterne"}[own]
    )
    assert ("Main de départ de l’Axe" in french.text) == (own == "fr")


@pytest.mark.parametrize(
    ("written", "users", "chosen", "expected"),
    [
        ("en fr", "fr", None, "fr"),
        ("en fr", "en", None, "en"),
        ("en", "fr", None, "en"),
        ("fr", "en", None, "fr"),
        ("", "fr", None, "fr"),
        ("de", "fr", None, "en"),
        ("en", "en", "fr", "fr"),
        ("en de", "fr", "de", "en"),
    ],
)
def test_the_language_of_the_headings(printed, written, users, chosen, expected):
    scenario = build(texts={code: Text("Night") for code in written.split()})
    with in_language(users):
        sheet = printed(scenario, language=chosen).text
    assert {"en": "CONDITIONS OF VICTORY", "fr": "CONDITIONS DE VICTOIRE"}[expected] in sheet
    assert "Nuit" not in sheet  # a title stays the author's, though it is a message too


def test_each_sheet_of_a_booklet_has_its_own_language(french):
    scenarios = [build(texts={code: Text("Night")}) for code in ("en", "fr")]
    printout = lay_out(scenarios, PrintOptions())
    assert printout.title == "Livret de scénarios"
    assert [page.language for page in printout.pages if page.bookmarks] == ["fr", "en", "fr"]


def test_french_dates_and_table_distances(printed):
    scenario = build(G5="vamphyr", start=date(1944, 8, 1), end=date(1944, 8, 3))
    assert story(scenario, "fr").date == "1er–3 août 1944"
    assert "2 hexagones (30 cm)" in printed(scenario, language="fr", table_plan=True).text


def test_a_campaign_keeps_the_translation_that_was_edited(french, tmp_path):
    campaign = load_campaign(ROOT / "scenarios/operation-lantern.c44")
    save_campaign(set_text(campaign, CampaignText("Fanal", "Trois batailles.")), tmp_path / "saved.c44")
    saved = load_campaign(tmp_path / "saved.c44")
    assert (saved.title, saved.text) == ("Operation Lantern", ("Fanal", "Trois batailles."))


def test_a_front_that_we_do_not_know_keeps_its_name(printed):
    assert "Arctic front" in printed(build(front="arctic")).text
    assert "Front : Arctic" in printed(build(front="arctic"), language="fr").text
