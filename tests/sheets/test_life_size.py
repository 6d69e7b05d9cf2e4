import re
from collections import Counter, defaultdict
from ctypes import c_float
from itertools import pairwise

import pytest
from pypdfium2 import raw
from PySide6.QtCore import QRectF, QSizeF

from deadfront.sheets.life_size import OVERLAP_MM, Tiling
from deadfront.sheets.options import Paper, PrintOptions
from deadfront.sheets.page import MM, Page
from support import build


def outlines(page):
    """The points of each path on a page, in millimetres."""
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        points, matrix = [], path.get_matrix()
        for index in range(raw.FPDFPath_CountSegments(path)):
            x, y = c_float(), c_float()
            raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
            points.append([each * 25.4 / 72 for each in matrix.on_point(x.value, y.value)])
        yield points


def hex_width(page):
    """The commonest distance between upright edges that stand side by side."""
    rows = defaultdict(set)
    for points in outlines(page):
        for (x, y), (next_x, next_y) in pairwise(points):
            if abs(x - next_x) < 0.01 and abs(y - next_y) > 15:
                rows[round(min(y, next_y)), round(max(y, next_y))].add(round(x, 1))
    gaps = Counter(round(b - a, 1) for xs in rows.values() for a, b in pairwise(sorted(xs)) if b - a > 2)
    return gaps.most_common(1)[0][0]


@pytest.mark.parametrize(
    ("paper", "size", "mm"), [(Paper.A4, {}, 53), (Paper.LETTER, {}, 53), (Paper.A4, {"hex_mm": 40}, 40)]
)
def test_hexes_measure_true(printed, paper, size, mm):
    pdf = printed(build(), paper, sheet=False, life_size=True, **size)
    assert hex_width(pdf.pages[2]) == pytest.approx(mm, abs=0.3)


def test_the_scale_bar_measures_what_it_says(printed):
    pdf = printed(build(), sheet=False, life_size=True)
    assert "This bar must measure 50 mm" in pdf.texts[1]
    bar = [x for points in list(outlines(pdf.pages[1]))[-5:] for x, _ in points]
    assert max(bar) - min(bar) == pytest.approx(50, abs=0.1)


def test_the_key_names_every_tile(printed):
    key, *tiles = printed(build(), sheet=False, life_size=True).texts
    names = [re.search(r"Tile (\S+)", text)[1] for text in tiles]
    assert len(set(names)) == len(tiles)
    assert f"{len(tiles)} tiles" in key
    assert all(name in key for name in names)


@pytest.mark.parametrize("size", [(100, 100), (2000, 1300), (773, 700), (4100, 1400)])
def test_tiles_cover_the_map_and_overlap(size):
    tiling = Tiling(Page(Paper.A4, landscape=True), QSizeF(*size))
    tiles, (_, columns) = list(tiling.tiles().values()), tiling.shape
    assert tiles[0] | tiles[-1] == QRectF(0, 0, *size)
    sideways = [(a & b).width() for a, b in pairwise(tiles) if a.top() == b.top()]
    down = [(a & b).height() for a, b in zip(tiles, tiles[columns:], strict=False)]
    assert all(overlap == pytest.approx(OVERLAP_MM * MM) for overlap in sideways + down)


def test_units_are_left_off_unless_asked_for(printed):
    def shapes(scenario, **options):
        page = printed(scenario, sheet=False, life_size=True, **options).pages[1]
        return len(list(page.get_objects()))

    manned = build(A9="us-infantry sandbags")
    assert shapes(build()) == shapes(manned) < shapes(manned, life_size_units=True)


@pytest.mark.parametrize("mm", [0, 9, 201, float("nan")])
def test_absurd_sizes_are_refused(mm):
    with pytest.raises(ValueError, match="10 to 200 mm"):
        PrintOptions(hex_mm=mm)
