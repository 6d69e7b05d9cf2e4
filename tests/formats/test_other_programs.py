"""What other programs see in our .m44 files, and what we make of those files once they have saved them."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from deadfront.board.layout import OVERLORD
from deadfront.formats.files import decode, encode, load
from deadfront.i18n import in_language
from deadfront.pieces.house import ROLES, SWITCHES
from deadfront.pieces.undead import HOUSE_UNDEAD
from deadfront.rules.checker import check
from deadfront.scenario import aid, edits
from deadfront.scenario.cells import Label
from deadfront.scenario.model import Paradrop, Text
from support import ROOT, at, build, everything

CASES = Path(__file__).with_name("cases")
END = "[End of Deadfront house rules]"
SQUAD = build(
    G7="german-infantry controller",
    F7="zombie",
    H7="zombie",
    A9="german-infantry",
    G1="us-infantry",
    texts={"en": Text("Squad", rules="Fog.")},
)


def written(scenario):
    return json.loads(encode(scenario, "m44"))


def read(document):
    return decode(json.dumps(document).encode())


def dropped(value, keys=("deadfront", "deadfront_role")):
    """As saved by a program that keeps only the keys it knows."""
    if isinstance(value, dict):
        return {key: dropped(each, keys) for key, each in value.items() if key not in keys}
    return [dropped(each, keys) for each in value] if isinstance(value, list) else value


def roles(scenario):
    return {scenario.board.name(place): unit.role for place, unit in scenario.units.items() if unit.role}


def labels(scenario):
    return {scenario.board.name(place): cell.labels for place, cell in scenario.cells.items() if cell.labels}


def move(document, part, start, end):
    """Moves or, with no end, deletes what "hexagons" or "labels" has on a hex."""
    [entry] = [each for each in document["board"][part] if (each["row"], each["col"]) == at(start)]
    if end:
        entry.update(at(end)._asdict())
    else:
        document["board"][part].remove(entry)


def retyped(document, old, new):
    text = document["text"]["en"]
    assert re.search(old, text["rules"])
    text["rules"] = re.sub(old, new, text["rules"])
    return document


@pytest.mark.parametrize(
    "keys", [["deadfront"], ["deadfront_role"], ["deadfront", "deadfront_role", "options"]]
)
def test_everything_comes_back_after_our_keys_were_dropped(keys):
    assert read(dropped(written(everything()), keys)) == everything()


@pytest.mark.parametrize("path", sorted((ROOT / "scenarios").glob("*.z44")), ids=lambda path: path.stem)
def test_our_scenarios_come_back_whole_after_our_keys_were_dropped(path):
    assert read(dropped(written(load(path)))) == load(path)


def test_changed_undead_numbers_are_told_and_come_back():
    scenario = replace(SQUAD, undead=HOUSE_UNDEAD.updated("zombie", move=5, figures=8, most_figures=9))
    document = written(scenario)
    assert "Moves 5 hexes" in document["text"]["en"]["rules"]
    assert [each["unit"].get("nbr_units") for each in document["board"]["hexagons"]].count("8") == 2
    assert read(dropped(document)) == scenario


def test_a_file_of_the_first_release_comes_back_with_its_keys_or_without():
    document = json.loads((CASES / "first-release.m44").read_bytes())
    scenario = read(document)
    assert (sorted(roles(scenario).values()), scenario.house_rules) == (sorted(ROLES), set(SWITCHES))
    assert ([text.rules for text in scenario.texts.values()], labels(scenario)) == (["Fog.", ""], {})
    assert scenario.based_on == "Based on “St. Vith” by someone."
    assert read(dropped(document)) == scenario
    assert roles(load(CASES / "keys-dropped.m44")) == roles(load(CASES / "rule-in-notice.m44"))
    assert roles(load(CASES / "keys-dropped.m44"))["F7"] == "zombie"


GONE = {"F7": (Label(("Zombies", "(unit missing)")),)}


@pytest.mark.parametrize(
    ("keys_kept", "moves", "zombies", "left"),
    [
        (False, [("hexagons", "F7", "F5"), ("labels", "F7", "F5")], ["H7", "F5"], {}),
        (
            False,
            [("hexagons", "F7", "F5"), ("labels", "F7", "F5"), ("hexagons", "A9", "F7")],
            ["H7", "F5"],
            {},
        ),
        (False, [("hexagons", "F7", None), ("labels", "F7", None)], ["H7"], {}),
        (False, [("labels", "F7", None)], ["F7", "H7"], {}),
        (False, [("hexagons", "F7", "F5")], ["H7"], GONE),
        (False, [("hexagons", "F7", None), ("hexagons", "G1", "F7")], ["H7"], GONE),
        (True, [("hexagons", "F7", "F5"), ("hexagons", "A9", "F7")], ["H7", "F5"], {}),
        (True, [("hexagons", "F7", None)], ["H7"], {}),
    ],
)
def test_units_that_were_moved_or_deleted(keys_kept, moves, zombies, left):
    document = written(SQUAD) if keys_kept else dropped(written(SQUAD))
    for each in moves:
        move(document, *each)
    scenario = read(document)
    assert (roles(scenario), labels(scenario)) == (
        {"G7": "controller"} | dict.fromkeys(zombies, "zombie"),
        left,
    )
    assert (scenario.text().rules, read(written(scenario))) == ("Fog.", scenario)


def test_words_typed_into_our_label_stay():
    document = dropped(written(SQUAD))
    document["board"]["labels"][0]["text"] = ["The mill", "Zombies (Deadfront) ", ""]
    scenario = read(document)
    assert (roles(scenario), labels(scenario)) == (roles(SQUAD), {"F7": (Label(("The mill",)),)})


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        (re.escape(END), f"No air power\n{END}", "No air power"),
        (r"by radio\.", "by radio. Рация: 2 hexes, e.g. G5.", "Рация: 2 hexes, e.g. G5."),
        (r"Wired German", "Fast German", "Zombies (F7, H7): Fast German dead, steered by a controller."),
        (r"\nZombies \(", "\nZombies: they smell.\nZombies (", "Zombies: they smell."),
        (re.escape(END), "Rain.", "Rain."),
        (r"\nZombies \(.*", "", ""),
        (r"(?<!Fog\.)(?<!\n)\n", " ", ""),
        (r"\n(?!\n|\[Deadfront house)", "\r\n\t", ""),
        (r"['-]", "?", ""),
        (r"\[Deadfront code.*", "Rain.", "Rain."),
    ],
)
def test_only_our_own_words_are_taken_off(old, new, kept):
    scenario = read(retyped(written(SQUAD), old, new))
    assert scenario.text().rules == f"Fog.\n\n{kept}".strip()
    assert read(written(scenario)) == scenario


def test_a_rule_typed_into_the_first_releases_paragraph_stays():
    rules = load(CASES / "rule-in-notice.m44").text().rules
    assert rules.endswith("on stars in a close assault.\n\nMY NEW RULE: no air power.")


def test_the_wording_of_another_version_is_taken_off(monkeypatch):
    with monkeypatch.context() as other_version:
        other_version.setattr(aid, "as_text", lambda _: ["Shambling: They lurch. Nobody knows why."])
        document = written(SQUAD)
    assert "They lurch." in document["text"]["en"]["rules"]
    assert read(document) == read(dropped(document)) == SQUAD


def test_what_no_longer_fits_the_board_stays_as_words():
    scenario = build(OVERLORD, G7="zombie", paradrops=(Paradrop("us-infantry", 2, at("Z1", OVERLORD)),))
    document = dropped(written(scenario))
    document["board"]["type"] = "STANDARD"
    assert (roles(read(document)), "units on Z1" in read(document).text().rules) == ({"G7": "zombie"}, True)


def test_the_paragraph_gives_the_rules():
    rules = written(replace(everything(), texts={"de": Text("Nacht")}))["text"]["de"]["rules"]
    assert [line for line in aid.as_text(everything()) if line not in rules] == []
    for words in (
        "drop 4 ",
        "until they hold 4",
        "start with 1 medal",
        "holding Z1",
        "A1 is experienced",
    ):
        assert words in rules


@pytest.mark.parametrize("user", ["en", "fr"])
@pytest.mark.parametrize(
    "saved",
    [
        lambda rules: rules,
        lambda rules: rules.replace("\xa0", " "),
        lambda rules: rules.encode("ascii", "replace").decode(),
        lambda rules: rules.encode().decode("cp1252", "replace"),
        lambda rules: re.sub(r"\[Deadfront code.*\]", "", rules),
    ],
    ids=["as it was", "with plain spaces", "without accents", "in the wrong encoding", "without the code"],
)
def test_a_french_text_gets_a_french_paragraph_that_comes_off_again(user, saved):
    texts = {"fr": Text("Escouade", rules="Brume.")}
    scenario = replace(SQUAD, texts=texts, house_rules=frozenset({"battle-back"}))
    with in_language(user):
        document = dropped(written(scenario))
        text = document["text"]["fr"]
        assert "Contrôleur / Controller (G7)\xa0: Infanterie allemande" in text["rules"]
        text["rules"], document["board"]["labels"] = saved(text["rules"]), []
        assert read(document) == scenario


def test_figures_are_text_and_are_given_wherever_the_usual_number_is_wrong():
    scenario = build(
        A9="dogs",
        B9="us-infantry machine-gun",
        C9="german-infantry wulfen",
        D9="german-infantry german-sniper",
        E9="zombie",
        F9="dogs",
    )
    scenario = edits.update_cell(scenario, at("F9"), unit=replace(scenario.units[at("F9")], figures=3))
    document = written(scenario)
    units = [each["unit"] for each in document["board"]["hexagons"]]
    assert [unit.get("nbr_units") for unit in units] == ["3", "2", "2", "1", None, "3"]
    assert read(document) == scenario
    units[0]["nbr_units"] = "5"
    assert read(document).units[at("A9")].strength == 5


def test_packs_are_the_boxes_that_the_sheet_lists():
    scenario = build(G5="soviet-infantry", G7="japanese-infantry")
    assert written(scenario)["packs"] == {"eastern": 1, "pacific": 1}
    assert written(edits.update_cell(read(written(scenario)), at("G5"), unit=None))["packs"] == {"pacific": 1}
    assert written(build(OVERLORD))["packs"] == {"base": 2}


@pytest.mark.parametrize("piece", [{"name": ""}, {"name": None}, {"name": " "}, {"mood": "grim"}])
@pytest.mark.parametrize("key", ["unit", "terrain", "rect_terrain", "obstacle", "tags"])
def test_a_piece_without_a_name_is_warned_of_and_kept(key, piece):
    document = json.loads((CASES / "unit-no-name.m44").read_bytes())
    document["board"]["hexagons"][1] = {"row": 1, "col": 11, key: [piece] if key == "tags" else piece}
    scenario = decode(encode(read(document), "z44"))
    [finding] = [each for each in check(scenario) if each.rule.id == "unknown-piece"]
    assert (finding.hexes, "(no name)" in finding.message) == ((at("f8"),), True)
    kept = written(scenario)["board"]["hexagons"][1][key]
    assert (kept[0] if key == "tags" else kept) == piece | {"name": ""}


def test_a_z44_piece_without_a_name_is_kept_too():
    document = json.loads(encode(build(), "z44")) | {"hexes": {"G5": {"unit": {"piece": ""}}}}
    assert read(document).units[at("G5")].kind.name == "(no name)"


@pytest.mark.parametrize("credit", ["…", ". ."])
def test_a_line_of_ours_with_no_word_in_it_is_taken_off_too(credit):
    scenario = build(G5="stray", based_on=credit)
    assert decode(encode(scenario, "m44")) == scenario
