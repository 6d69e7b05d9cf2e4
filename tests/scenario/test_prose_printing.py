from dataclasses import replace

import pytest

from deadfront.pieces.values import Side
from deadfront.scenario.model import Army, Text
from deadfront.scenario.prose.played import as_printed
from deadfront.scenario.prose.printing import for_print
from support import build

BATTLE = build(axis=Army(4, 9), allies=Army(6, 9), first=Side.ALLIES)
SURPRISED = "Axis Player: Take 2 command cards. You will later hold 4 command cards."


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("Axis Player: Take 4 command cards\n\nUS Player [USA]\nTake 6 Command cards.\nYou move first.", ""),
        (
            "Allied Player: Captain Gale\nTake 6 command cards.\nYou move first.",
            "Allied Player: Captain Gale",
        ),
        ("Joueur allemand :\n- Prenez 4 cartes de Commandement", ""),
        ("The Allies move first. It is dark.", "It is dark."),
        ("Axis Player\n[Germany]\nTake 4 Command cards.", ""),
        ("Axis player (Italy): 4 command cards.\nAllies:\n- Take 6 cards, you move first.", ""),
        ("Axis Player: Take 4 command cards.\nHide them.", "Axis Player:\nHide them."),
        ("Axis Player [Germany]\nTake 4 command cards.\n\nHide them.", "Hide them."),
    ],
)
def test_a_briefing_loses_only_what_the_data_says(written, kept):
    told = for_print(BATTLE, written)
    assert (told.prose, told.differs) == (kept, False)


@pytest.mark.parametrize(
    "written",
    [
        "Axis Player: Take 4 command cards (surprised).",
        "If the bridge falls, take 2 command cards.",
        "Ask the other player",
        "On a star, you move first.",
        "Red Player: Take 4 command cards.",
        SURPRISED,
    ],
)
def test_a_line_that_says_more_is_kept(written):
    told = for_print(BATTLE, written)
    assert (told.prose, told.differs) == (written, False)


@pytest.mark.parametrize(
    "written",
    [
        "Axis Player: Take 6 command cards.",
        "Axis Player: Take 2 command cards (surprised).",
        "Japanese Player:\nYou move first.",
        "Joueur allié :\n- Prenez 4 cartes de Commandement",
        "Achsenspieler: Nehmen Sie 7 Kommandokarten.",
    ],
)
def test_a_line_that_differs_from_the_data_is_kept_and_marked(written):
    told = for_print(BATTLE, written)
    assert (told.prose, told.differs) == (written, True)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("9 Medals.\n\nHold the hill.", ("Hold the hill.", False)),
        ("9 medals. Hold the hill.", ("Hold the hill.", False)),
        ("9 médailles", ("", False)),
        ("9 medals for the Axis.", ("", False)),
        ("The Allies win with 9 medals, the Axis with 9.", ("", False)),
        ("The hill is worth 2 medals.", ("The hill is worth 2 medals.", False)),
        ("15 Medals.", ("15 Medals.", True)),
        ("8 medals, the hill among them.", ("8 medals, the hill among them.", True)),
    ],
)
def test_a_medal_count_gives_way_only_to_the_same_one(written, expected):
    assert for_print(BATTLE, written)[:2] == expected


def test_a_sheet_takes_as_explained_only_what_its_own_language_explains():
    english = Text(rules="The hills are steep. Climbing them costs 2 hexes.")
    scenario = replace(
        build(C5="hill"), texts={"en": english, "fr": Text(rules="Les collines sont escarpées.")}
    )
    in_english, in_french = as_printed(scenario, "en"), as_printed(scenario, "fr")
    assert in_english.scenario == in_french.scenario != scenario
    assert (in_english.explained, in_french.explained) == ({"steep-hill"}, set())
