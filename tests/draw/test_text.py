import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QFont, QRawFont

from deadfront.draw import text
from deadfront.draw.fonts import FAMILY, bold_width, font
from deadfront.draw.images import write_svg
from deadfront.draw.text import missing_fonts, printable
from support import build


@pytest.fixture
def only_our_font(monkeypatch):
    def alone(size):
        chosen = font(size)
        chosen.setStyleStrategy(QFont.StyleStrategy.NoFontMerging)
        return chosen

    monkeypatch.setattr(text, "font", alone)
    text._is_lacking.cache_clear()
    yield
    text._is_lacking.cache_clear()


@pytest.mark.parametrize("style", [{}, {"weight": QFont.Weight.Bold}, {"italic": True}], ids=str)
def test_small_l_has_a_tail_and_capital_i_has_serifs_with_no_feature_asked_for(style):
    raw = QRawFont.fromFont(QFont(FAMILY, 100, **style))
    small, capital, stem = map(raw.pathForGlyph, raw.glyphIndexesForString("lIı"))
    assert raw.familyName() == FAMILY
    assert any(small.elementAt(index).isCurveTo() for index in range(small.elementCount()))
    assert capital.boundingRect().width() > 1.4 * stem.boundingRect().width()


def test_an_svg_carries_its_own_l_and_i(tmp_path):
    write_svg(build(), tmp_path / "map.svg")
    root = ElementTree.parse(tmp_path / "map.svg").getroot()
    small, capital = (root.find(f".//{{*}}path[@id='c{ord(letter)}']").get("d") for letter in "lI")
    assert "C" in small
    assert capital.count("L") >= 11
    assert {each.get("fill-opacity") for each in root.findall(".//{*}text")} == {"0"}


def test_text_is_measured_with_its_kerning():
    assert 1 < bold_width("AV") < bold_width("A") + bold_width("V")


def test_what_cannot_be_shown_becomes_a_space():
    assert printable("a\x00b\nc\x85d\u2028e\ud800f\uffffé\ufffc") == "a b c d e f é "


def test_a_word_processors_signs_become_ours(only_our_font):
    pasted = "\uf0b7\tOne \uf0a7 \uf0d8 \uf0e0 \uf0fc \ue000 \ufffd ▪◦ Łódź"
    assert printable(pasted) == "• One • • → ✓ • ? ▪◦ Łódź"
    assert missing_fonts([pasted, "e\u0301\u200b\ufeff"]) == ""


def test_a_sign_that_no_font_has_is_a_bullet_and_is_named(only_our_font):
    assert printable("Run 🧟") == "Run •"
    assert "no font for 🧟" in missing_fonts(["Run 🧟"])


@pytest.mark.parametrize(
    ("words", "script"), [("인천", "Korean"), ("สะพานแคว", "Thai"), ("硫黄島の", "Chinese or Japanese")]
)
def test_a_script_without_a_font_is_named(only_our_font, words, script):
    assert f"no font for {script} text" in missing_fonts(["Курск Ωμέγα", words])


@pytest.mark.system
@pytest.mark.skipif(sys.platform == "linux", reason="it need have no fonts")
def test_commands_see_the_systems_fonts():
    """Windows and macOS have Hebrew, which our own font lacks."""
    script = "from deadfront.draw.text import missing_fonts; print(missing_fonts([chr(0x5D0)]))"
    bare = {key: value for key, value in os.environ.items() if "QT_QPA" not in key}
    done = subprocess.run([sys.executable, "-c", script], env=bare, capture_output=True, text=True)
    assert (done.returncode, done.stdout.strip()) == (0, "")
