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
