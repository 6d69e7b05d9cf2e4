import inspect
import tomllib
from pathlib import Path

import pytest

from deadfront.draw import library
from deadfront.draw.colours import ColourScheme
from deadfront.draw.outline import parse
from deadfront.draw.sketch import Shape, TextShape


@pytest.fixture
def read(monkeypatch):
    def with_sources(**sources):
        monkeypatch.setattr(library, "_sources", lambda: sources)
        monkeypatch.setattr(library, "drawing", inspect.unwrap(library.drawing))  # without its cache
        return library.drawing("main")

    return with_sources


def test_a_line_gives_fill_pen_and_dashes(read):
    shape, words = read(main='roof/ink:2:4:3 M 0 0 9 9\n"TD" red 1 2 12')
    assert shape == Shape(parse("M 0 0 L 9 9"), "roof", "ink", 2, (4, 3), flat_cap=True)
    assert words == TextShape("TD", 1 + 2j, 12, "red")


def test_copies_are_moved_scaled_turned_mirrored_repainted_and_merged(read):
    (shape,) = read(dot="leaf-- M 1 0", main="@dot leaf=red 10 0; 0 0 2 90; 0 5 -1")
    assert shape.fill == "red--"
    assert shape.outline.points == pytest.approx((11, -2j, -1 + 5j))


def test_quadratic_curves_become_cubic():
    assert list(parse("M 0 0 Q 3 3 6 0 Z").commands(1)) == [
        ("M", [0, 0]),
        ("C", [2, 2, 4, 2, 6, 0]),
        ("Z", []),
    ]


def test_no_two_drawings_share_a_name():
    files = Path(library.__file__).parent.rglob("*.toml")
    names = [name for file in files for name in tomllib.loads(file.read_text("utf-8"))]
    assert sorted(names) == sorted(set(names))


def test_a_colour_follows_the_landscape_and_pales_to_save_ink():
    assert ColourScheme("winter").fill("roof") != ColourScheme().fill("roof")
    assert ColourScheme(pale=True).fill("ground") == "#ffffff"
    assert (
        ColourScheme(pale=True).stroke("roof", 1)
        == ColourScheme().fill("roof")
        < ColourScheme(pale=True).fill("roof")
    )
