import runpy

import pytest
from PySide6.QtGui import QFontMetricsF

from deadfront.draw.fonts import font
from deadfront.draw.text import WIDTHS_FILE, bold_width, printable
from support import ROOT


def test_the_widths_are_those_of_the_font():
    tool = runpy.run_path(ROOT / "tools" / "write_font_widths.py")
    assert WIDTHS_FILE.read_text(encoding="utf-8") == tool["widths_text"](), "run tools/write_font_widths.py"


@pytest.mark.parametrize("text", ["Sainte-Mère-Église", "Łódź · Курск", "WWW", "ill 12", "Hill 317…", "×2"])
def test_text_gets_about_the_room_that_qt_takes(text):
    taken = QFontMetricsF(font(100, bold=True)).horizontalAdvance(text) / 100
    assert 0.98 * taken <= bold_width(text) <= 1.06 * taken


def test_a_letter_from_another_font_gets_a_square():
    assert bold_width("硫黄島") == 3


def test_what_cannot_be_shown_becomes_a_space():
    assert printable("a\x00b\nc\x85d\u2028e\ud800f\uffffé") == "a b c d e f é"
