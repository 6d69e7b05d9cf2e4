"""Whatever the data says is on the sheet, and nothing else passes for it."""

import re
from dataclasses import replace
from random import Random

import pytest

from deadfront.board.layout import BOARDS
from deadfront.formats.files import load
from deadfront.pieces.dice import faces
from deadfront.pieces.values import Side
from deadfront.rules.checker import check
from deadfront.scenario import edits, placing, transforms
from deadfront.scenario.cells import Marker
from deadfront.scenario.model import Army, Paradrop, SuddenDeath, Text
from deadfront.scenario.prose.played import as_printed
from deadfront.scenario.prose.statements import with_texts_in_step
from support import CORPUS, EVEN, FAULTS, ROOT, at, build

SHIPPED = sorted((ROOT / "scenarios").glob("*.z44"))
WORDS = ["Mill", "of", "the", "drowned", "Kerlouët", "hold", "until", "relieved", "by", "quartermasters"]
# What to look for on a sheet in each language.
MARKS = {
    "en": (
        "CONDITIONS OF VICTORY",
        "SPECIAL RULES|ROLES|Forces .*Figures:",
        "Sudden death.",
        "drop",
        "This text differs",
    ),
    "fr": (
        "CONDITIONS DE VICTOIRE",
        "RÈGLES SPÉCIALES|RÔLES|Forces en présence",
        "Mort subite.",
        "parachutez",
        "Ce texte diffère",
    ),
}


def between(text, first, later):
    rest = text.partition(first)[2]
    return re.split(later, rest)[0]


def random_edit(scenario, random):
    place, side = random.choice(scenario.board.hexes), random.choice(list(Side))
    hexes = tuple(random.sample(scenario.board.hexes, random.randint(1, 3)))
    label = "\n".join(" ".join(random.choices(WORDS, k=3)) for _ in range(random.randint(1, 10)))
    medal = Marker(random.choice(["allied-medal", "axis-medal", "either-side-medal"]), group=hexes[1:])
    drop = Paradrop("us-infantry", random.randint(1, 4), place)
    return random.choice(
        [
            lambda: edits.update_army(scenario, side, cards=random.randint(1, 9)),
            lambda: edits.update_army(scenario, side, medals=random.randint(1, 14)),
            lambda: replace(scenario, first=side),
            lambda: edits.update_cell(scenario, place, markers=(medal,)),
            lambda: edits.update_cell(
                scenario, place, markers=(Marker("exit", side=random.choice([side, None])),)
            ),
            lambda: placing.stamp(scenario, place, placing.Stamp("church")),
            lambda: edits.set_label(scenario, place, label),
            lambda: replace(scenario, sudden_death=(*scenario.sudden_death, SuddenDeath(side, 1, hexes))),
            lambda: replace(scenario, paradrops=(*scenario.paradrops, drop)),
            lambda: transforms.mirror(scenario),
            lambda: transforms.swap_sides(scenario),
            lambda: transforms.resize(scenario, random.choice(list(BOARDS.values()))),
        ]
    )()


def figures_given(text, noun):
    """In the wordings of a target or a hand, found without the reader that is under test."""
    cards = r"(?:Take|Prenez|:|\]) (\d+) (?:[Cc]ommand )?cards?|(\d+) command cards?"
    cards += r"|(\d+) cartes? de Commandement"
    medals = r"(?:VICTORY|\.|=>|Player:) (\d+) [Mm]edals?(?:\.| to win| for the A| [A-Z])|(\d+) for the Axis"
    medals += r"|VICTOIRE (\d+) médailles?|(\d+) pour l’Axe"
    return {
        int(figure)
        for both in re.findall(cards if noun == "cards" else medals, text)
        for figure in both
        if figure
    }


@pytest.mark.parametrize("language", MARKS)
@pytest.mark.parametrize("path", SHIPPED + CORPUS, ids=lambda path: path.stem)
def test_after_random_edits_the_sheet_has_all_the_data_and_no_other_figure(printed, path, language):
    heading, later, sudden, drops, differs = MARKS[language]
    scenario, random = load(path), Random(path.stem)
    for _ in range(8):
        edited = random_edit(scenario, random)
        # Some edits are made to the file by hand, and leave the texts behind.
        scenario = with_texts_in_step(scenario, edited) if random.random() < 0.8 else edited
    sheet = printed(scenario, language=language).text.replace("\xa0", " ")
    name = scenario.board.name

    victory = between(sheet, heading, later)
    goals = [
        (place, *marker.group)
        for place, marker in scenario.markers
        if marker.kind.family in ("medal", "exit")
    ]
    goals += [each.hexes for each in scenario.sudden_death]
    assert {name(place) for group in goals for place in group} <= set(re.findall(r"\w+", victory))
    assert victory.count(sudden) == len(as_printed(scenario, None).scenario.sudden_death)
    for drop in scenario.paradrops:
        assert re.search(rf"{drops} {drop.units} [^;]*\b{name(drop.target)}\b", sheet)
    every_label = (each for cell in scenario.cells.values() for each in cell.labels)
    labels = " ".join(line for each in every_label for line in each.translations.get(language, each.lines))
    unspaced = re.sub(r"[\s\ufffe\x02-]", "", sheet)  # a line may end at a hyphen
    assert [word for word in labels.split() if word.replace("-", "") not in unspaced] == []

    disagrees = any(finding.rule.id == "text-disagrees" for finding in check(scenario))
    if not disagrees:
        assert differs not in sheet
        armies = (scenario.allies, scenario.axis)
        hands = {army.cards for army in armies} | (
            {2} if scenario.text().title == "Pegasus Bridge" else set()
        )
        assert figures_given(sheet, "cards") <= hands
        assert figures_given(victory, "medals") <= {army.medals for army in armies}


def test_an_objective_is_listed_with_its_terrain_or_label_whatever_the_text_says(printed):
    sheet = printed(load(FAULTS / "bells.z44")).text
    assert "Allies: 1 medal for holding Saint-Mort (G7); kept while held" in sheet
    assert "Either side: 1 medal for holding the bridge (G5); kept while held" in sheet
    assert "for holding Cider press (G7); kept for good" in printed(load(SHIPPED[-1])).text


def test_the_authors_hand_and_names_are_kept_and_a_difference_is_told(printed):
    surprised = "Axis Player: Take 2 command cards. You will later hold 4 command cards."
    text = Text(briefing=f"{surprised}\n\nUS Marine Player [Fiji]: Take 6 cards.", victory="15 Medals.")
    sheet = printed(build(axis=Army(4, 9), allies=Army(6, 9), texts={"en": text})).text
    assert sheet.count("4 command cards") == sheet.count("6 command cards") == 1
    assert "US Marine, Fiji" in sheet
    assert "9 medals. 15 Medals. This text differs" in sheet


@pytest.mark.parametrize("title", ["My title", "mon titre "])
def test_the_official_editors_placeholders_count_as_empty(printed, title):
    scenario = load(FAULTS / "placeholders.m44")
    french = Text(title, history="Mon contexte historique", briefing="Ma description", rules="Mes règles")
    scenario = edits.set_text(scenario, "fr", replace(french, victory="Mes conditions de victoire"))
    for language in ("en", "fr"):
        assert not re.search(r"(?i)\b(my|mon|ma|mes) ", printed(scenario, language=language).text)
    assert scenario.texts["en"].rules == "My rules"
    assert replace(scenario, texts={"fr": french}).title == "Untitled"


def test_a_japanese_stray_moves_one_on_its_card(printed):
    sheet = printed(load(FAULTS / "japanese-stray.z44")).text
    assert "Gas zombies Moves 1 hex" in sheet
    assert "Moves 2 hexes Dice" not in sheet


def test_a_card_marks_what_differs_from_the_house_rules(printed):
    scenario = edits.update_undead(build(G5="stray"), "zombie", move=3, hits_on=faces(["star", "grenade"]))
    sheet = printed(scenario).text
    assert "3 hexes usually 2 hexes" in sheet
    assert "grenade or star usually grenade" in sheet


def test_the_undead_are_counted_once_for_the_box_and_the_counters(printed):
    bells = replace(load(FAULTS / "bells.z44"), texts={})
    sheet = printed(edits.set_switch(bells, "halloween", True), counters=True).text
    assert "Have 54 figures ready" in sheet
    assert sum(map(int, re.findall(r"(?:ZOMBIES|STRAYS|RISEN) \((\d+)\)", sheet))) == 54


def test_a_waiver_is_a_sentence_with_no_rule_id(printed):
    sheet = printed(load(FAULTS / "bells.z44")).text
    assert "force-size" not in sheet
    assert "or two on Overlord”. The designer's reason: Halloween night: more dead is the point." in sheet


def test_what_balancing_changed_is_listed(printed):
    sheet = printed(build(before_balancing={"axis.medals": 4})).text
    assert re.search(r"(?i)Changed for balance • The Axis player needs 5 medals instead of 4\.", sheet)


def test_an_estimate_says_what_it_left_out(printed):
    sheet = printed(build(options={"boats": True}), estimate=EVEN).text
    assert re.search(r"Allies win about 50%.*left out or guessed: • The option “boats” is not played", sheet)


def test_the_pieces_that_call_for_a_second_box_are_named(printed):
    names = build().board.names(build().board.hexes)
    scenario = build(**dict.fromkeys(names[:14], "sandbags"), **dict.fromkeys(names[20:31], "us-infantry"))
    assert "short of 2 × Sandbags, 2 × US infantry figure." in printed(scenario).text


def test_the_designer_and_the_version_stand_under_the_title(printed):
    assert (
        "Designed by J. Doe · Version 1.2" in printed(build(designer="J. Doe", scenario_version="1.2")).text
    )


def test_an_exit_says_what_it_is_worth_or_that_it_has_no_side(printed):
    scenario = build(options={"infantry_exit_counts_2": True}, A1="exit")
    scenario = edits.update_cell(scenario, at("G1"), markers=(Marker("exit", side=Side.AXIS),))
    sheet = printed(scenario).text
    assert "Axis: 1 medal (2 for infantry) for each unit that leaves by G1." in sheet
    assert "Exits, of no stated side: A1." in sheet


def test_a_rule_of_the_text_is_printed_once_and_as_it_is_played(printed):
    text = Text(
        victory="The bridge is a permanent medal for the Allies. The Axis wins at the end of turn 9.",
        rules="The Axis may not play Barrage. The hills are steep. Climbing them costs 2 hexes.",
    )
    scenario = build(C5="river bridge allied-medal", J5="hill", texts={"en": text})
    for version in (scenario, as_printed(scenario, None).scenario):
        sheet = printed(version).text
        assert "the bridge (C5); kept for good" in sheet and "while held" not in sheet
        assert "Steep hill (J5)" in sheet and "The climb takes" not in sheet
        assert sheet.count("Barrage") == sheet.count("The Axis wins") == 1
