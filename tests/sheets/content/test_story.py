from datetime import date

import pytest

from deadfront.scenario.model import Text
from deadfront.sheets.content.story import story
from support import build


def read(**text):
    return story(build(texts={"en": Text(**text)}), None)


def test_stray_white_space_goes():
    text = read(title="\tTwo\nlines\t", subtitle="\t\t", history="One\t two. \r\n\r\n\r\n\r\nThree\0.")
    assert (text.title, text.subtitle, text.history) == ("Two lines", "", "One two.\n\nThree .")


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        (
            "Axis Player: Take 9 command cards\nYou move first.\n\nUS Player [USA]\nTake 4 Command cards.",
            "",
        ),
        (
            "Allied Player: Captain Gale\nTake 6 command cards.\nYou move first.",
            "Allied Player: Captain Gale",
        ),
        ("Axis Player: Take 2 command cards (surprised).", "Axis Player: Take 2 command cards (surprised)."),
        ("If the bridge falls, take 2 command cards.", "If the bridge falls, take 2 command cards."),
        ("Axis Player\n[Germany]\nTake 4 Command cards.", ""),
        ("Axis player (Italy): 5 command cards, you move first.\nAllies:\n- Take 4 cards.", ""),
        ("Ask the other player", "Ask the other player"),
        ("On a star, you move first.", "On a star, you move first."),
        ("Axis Player: Take 4 command cards.\nHide them.", "Axis Player:\nHide them."),
        ("Axis Player [Germany]\nTake 4 command cards.\n\nHide them.", "Hide them."),
    ],
)
def test_a_briefing_loses_only_what_the_data_says(written, kept):
    assert read(briefing=written).briefing == kept


def test_a_stock_medal_count_gives_way_to_the_data():
    assert read(victory="9 Medals.\n\nHold the hill.").victory == "Hold the hill."
    assert read(victory="9 médailles").victory == ""
    assert read(victory="9 medals for the Axis.").victory == "9 medals for the Axis."


@pytest.mark.parametrize(
    ("start", "end", "said"),
    [
        (None, None, ""),
        (date(1944, 6, 6), date(1944, 6, 6), "6 June 1944"),
        (date(1944, 6, 6), date(1944, 6, 8), "6–8 June 1944"),
        (date(1944, 6, 6), date(1944, 7, 8), "6 June – 8 July 1944"),
        (date(1944, 12, 6), date(1945, 1, 8), "6 December 1944 – 8 January 1945"),
    ],
)
def test_dates(start, end, said):
    assert story(build(start=start, end=end), None).date == said


def test_the_authors_own_date_comes_first():
    assert read(date="Halloween night").date == "Halloween night"
