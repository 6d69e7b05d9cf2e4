import os
import subprocess
import sys
import zlib
from xml.etree import ElementTree

import pypdfium2
import pytest
from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QColor, QImage, QPainter, QPalette, QPdfWriter
from PySide6.QtSvg import QSvgRenderer

from deadfront.board.layout import STANDARD, Face
from deadfront.draw.board import paint_board
from deadfront.draw.frame import board_rect
from deadfront.draw.images import board_image, write_png, write_svg
from deadfront.draw.png import encode_png
from deadfront.draw.style import DEFAULT_STYLE
from deadfront.formats.errors import FileError
from deadfront.formats.files import save
from deadfront.scenario import edits
from support import at, build

LABELS = ['<b>x</b> & "y"', "Łódź Курск Ωμέγα", "Office A-1 (fin)"]


@pytest.fixture
def scenario():
    made = build(face=Face.BEACH, G7="forest us-infantry", H7="river bridge", I7="hill zombie", J7="road")
    for name, text in zip(["B9", "F9", "K9"], LABELS, strict=True):
        made = edits.set_label(made, at(name), text)
    return made


def likeness(image, other):
    """The share of sampled pixels that are about the same colour in both."""
    pairs = [
        (image.pixelColor(x, y), other.pixelColor(x, y))
        for x in range(3, 1000, 13)
        for y in range(3, 660, 13)
    ]
    near = [
        max(abs(a - b) for a, b in zip(one.getRgb(), two.getRgb(), strict=True)) < 30 for one, two in pairs
    ]
    return sum(near) / len(near)


@pytest.mark.parametrize("width", [100, 333, 1001])
def test_a_png_holds_exactly_the_painted_pixels(scenario, tmp_path, width):
    write_png(scenario, tmp_path / "map.png", width)
    assert QImage(str(tmp_path / "map.png")) == board_image(scenario, width)


def test_a_pngs_joined_stream_has_the_right_checksum(scenario):
    image = board_image(scenario, 500)
    data = encode_png(image)
    assert len(zlib.decompress(data[data.index(b"IDAT") + 4 : -16])) == image.height() * (1 + 3 * 500)


@pytest.mark.parametrize("write", [write_png, write_svg])
def test_a_missing_folder_is_a_plain_error(scenario, tmp_path, write):
    with pytest.raises(FileError, match="cannot be written"):
        write(scenario, tmp_path / "absent" / "map")


def test_svg_keeps_text_as_text_whatever_is_in_it(scenario, tmp_path):
    scenario = edits.set_label(scenario, at("G1"), "bell\x07nul\x00\ud800\uffff]]>")
    write_svg(edits.update_text(scenario, "en", title="<i>\x01&"), tmp_path / "map.svg")
    root = ElementTree.parse(tmp_path / "map.svg").getroot()
    assert {element.text for element in root.findall(".//{*}text")} >= {*LABELS, "bell nul ]]>"}
    assert root.find("{*}title").text == "<i> &"
    assert root.get("font-family").endswith("sans-serif")


def test_svg_looks_like_the_png(scenario, tmp_path):
    write_svg(scenario, tmp_path / "map.svg")
    painted = board_image(scenario, 1000)
    rendered = QImage(painted.size(), painted.format())
    with QPainter(rendered) as painter:
        QSvgRenderer(str(tmp_path / "map.svg")).render(painter)
    assert likeness(painted, rendered) > 0.95


def test_a_pdf_is_all_vectors_with_text_that_can_be_searched(scenario, tmp_path):
    writer, rect = QPdfWriter(str(tmp_path / "map.pdf")), board_rect(STANDARD, DEFAULT_STYLE)
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        painter.scale(writer.width() / rect.width(), writer.width() / rect.width())
        painter.translate(-rect.topLeft())
        paint_board(painter, scenario)
    data = (tmp_path / "map.pdf").read_bytes()
    page = pypdfium2.PdfDocument(data)[0]
    assert b"/Subtype /Image" not in data
    text = " ".join(page.get_textpage().get_text_bounded().split())
    assert [label for label in LABELS if label not in text] == []
    bitmap = page.render(scale=1000 / page.get_width(), prefer_bgrx=True)
    rendered = QImage(bytes(bitmap.buffer), bitmap.width, bitmap.height, QImage.Format.Format_RGB32)
    assert likeness(board_image(scenario, 1000), rendered) > 0.93


def test_a_dark_theme_changes_nothing(scenario, qapp):
    usual, light = qapp.palette(), board_image(scenario, 400)
    qapp.setPalette(QPalette(QColor("black")))
    try:
        assert board_image(scenario, 400) == light
    finally:
        qapp.setPalette(usual)


def test_display_scale_changes_nothing_and_no_display_is_needed(scenario, tmp_path):
    save(scenario, tmp_path / "map.z44")
    script = (
        "from pathlib import Path; from deadfront.draw.images import write_png;"
        "from deadfront.formats.files import load; write_png(load(Path('map.z44')), Path('map.png'), 1000)"
    )
    bare = {key: value for key, value in os.environ.items() if key not in ("QT_QPA_PLATFORM", "DISPLAY")}

    def exported(scale):
        environment = bare | {"QT_SCALE_FACTOR": scale}
        subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True)
        return QImage(str(tmp_path / "map.png"))

    scaled = exported("1.25")
    assert scaled == exported("1")
    # Not the very same on Windows, where a command's letters are drawn by the system.
    assert likeness(scaled, board_image(scenario, 1000)) > 0.97
