import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from deadfront.board import plane
from deadfront.board.layout import BOARDS, STANDARD, Face
from deadfront.draw import zones
from deadfront.draw.board import board_scene, changed_rects, paint_board
from deadfront.draw.frame import board_rect
from deadfront.draw.ground import ground_at
from deadfront.draw.images import board_image
from deadfront.draw.previews import paint_cell, paint_unit, preview_image
from deadfront.draw.rects import hex_rect
from deadfront.draw.sketch import TextShape
from deadfront.draw.style import DEFAULT_STYLE, BoardStyle
from deadfront.pieces.catalogue import PIECES
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Arrival, Cell, Marker, Objective, Tile
from deadfront.scenario.model import Ending, Paradrop, SuddenDeath, Wave
from support import at, build

WIDTH = 700


def busy():
    scenario = build(G5="town german-infantry vamphyr", H5="river:2 bridge:3", g4="hill us-armor sandbags")
    return edits.set_label(edits.set_label(scenario, at("G5"), "Old town"), at("H5"), "The bridge")


def pixels(image):
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4).astype(np.int16)


def texts(scene):
    return [part.text for placed in scene for part in placed.art.parts if isinstance(part, TextShape)]


def words_at(scenario, text, style=DEFAULT_STYLE):
    return [(placed.x, placed.y) for placed in board_scene(scenario, style) if text in texts([placed])]


EDITS = st.one_of(
    st.tuples(
        st.just(edits.place_piece),
        st.sampled_from(["forest", "river", "church", "us-infantry", "axis-medal"]),
    ),
    st.tuples(st.just(edits.set_label), st.sampled_from(["", "Ford", "A much longer name\nin two lines"])),
    st.tuples(st.just(lambda scenario, place, _: edits.update_cell(scenario, place, unit=None)), st.none()),
    st.tuples(
        st.just(
            lambda scenario, place, each: edits.with_waves(scenario, [Wave(each, (place,))] * each.round)
        ),
        st.builds(Arrival, st.just(edits.undead_unit("stray")), st.integers(1, 4), roll=st.just(("star",))),
    ),
    st.tuples(
        st.just(
            lambda scenario, place, by: replace(
                scenario, endings=(Ending("reached", by, by=by, hexes=(place,)),)
            )
        ),
        st.sampled_from(["allies", "undead"]),
    ),
)


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from([at("G5"), *STANDARD.within(at("G5"), 2)]), EDITS), max_size=4))
def test_repainting_what_changed_gives_the_same_picture_as_painting_all(steps):
    scenario, rect = busy(), board_rect(STANDARD, DEFAULT_STYLE)
    image = board_image(scenario, WIDTH)
    with QPainter(image) as painter:
        painter.scale(WIDTH / rect.width(), WIDTH / rect.width())
        painter.translate(-rect.topLeft())
        for place, (edit, value) in steps:
            before, scenario = scenario, edit(scenario, place, value)
            for dirty in changed_rects(before, scenario):
                paint_board(painter, scenario, only=dirty)
    # Qt shades a clipped line a few levels differently.
    assert abs(pixels(image) - pixels(board_image(scenario, WIDTH))).max() < 24


def test_an_edit_dirties_only_what_it_touches():
    before = busy()
    assert changed_rects(before, edits.place_piece(before, at("A1"), "forest")) == [hex_rect(at("A1"))]
    assert changed_rects(before, edits.update_text(before, "en", title="Renamed")) == []
    assert changed_rects(before, edits.update_army(before, Side.ALLIES, country="FR")) == [hex_rect(at("g4"))]
    assert changed_rects(before, replace(before, top=Side.ALLIES)) == [board_rect(STANDARD, DEFAULT_STYLE)]


def spills(cell):
    """Whether anything of a cell is painted outside the rectangle that an edit would repaint."""
    place = at("G5")
    image = QImage(140, 140, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.translate(70, 70)
        painter.scale(100, 100)
        paint_cell(painter, cell)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.fillRect(hex_rect(place).translated(-QPointF(*plane.centre(place))), Qt.GlobalColor.black)
    return pixels(image).any()


@pytest.mark.parametrize("under", ["", "german-infantry"])
def test_no_piece_spills_past_its_hex_rect(under):
    scenario, place = build(G5=under), at("G5")
    turns = [(piece.id, turn + 1) for piece in PIECES.values() for turn in range(piece.orientations)]
    assert [each for each in turns if spills(edits.place_piece(scenario, place, *each).at(place))] == []


def test_a_crowd_of_markers_and_captions_stays_within_the_hex_rect():
    markers = (Marker("allied-medal", objective=Objective(worth=2)),) * 12
    assert not spills(Cell(Tile("hill", behaviour="m44:" + "W" * 99), markers=markers))


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_the_frame_names_every_row_and_column_beside_its_hexes(board):
    scenario = build(board)
    for place in board.hexes[:: len(board.hexes) // 9]:
        name, (x, y) = board.name(place), plane.centre(place)
        assert [spot[0] for spot in words_at(scenario, name[0])] == [x, x]
        assert [spot[1] for spot in words_at(scenario, name[1:])] == [y, y]


def test_each_side_sees_the_sections_from_its_own_edge():
    scenario = build(top=Side.ALLIES)
    ((allied_x, allied_y),), ((axis_x, axis_y),) = (
        words_at(scenario, f"{side} · LEFT") for side in ("ALLIES", "AXIS")
    )
    assert allied_y < 0 < axis_y
    assert axis_x < allied_x


def test_the_beach_runs_from_grass_to_open_sea():
    strips = [ground_at(STANDARD, Face.BEACH, place).strip for place in STANDARD.hexes if place.col < 2]
    assert strips == ["land"] * 3 + ["dunes", "beach", "beach", "surf", "shallows", "ocean"]


@pytest.mark.parametrize(
    "switch", ["ink_saver", "frame", "hex_names", "sections", "units", "labels", "ranges"]
)
def test_each_switch_of_the_style_changes_the_picture(switch):
    style = replace(DEFAULT_STYLE, **{switch: not getattr(DEFAULT_STYLE, switch)})
    assert board_image(busy(), 300, style) != board_image(busy(), 300)


@pytest.mark.parametrize("face", Face)
def test_ink_saver_uses_a_fraction_of_the_ink(face):
    full, saved = (
        (255 - pixels(board_image(replace(busy(), face=face), 400, BoardStyle(ink_saver=on)))).sum()
        for on in (False, True)
    )
    assert saved < full / 3


def test_groups_mark_each_of_their_hexes():
    medal = Marker("allied-medal", group=(at("A1"),))
    way_out = Marker("exit-line", side=Side.AXIS, group=(at("C1"),))
    scenario = build(sudden_death=(SuddenDeath(Side.AXIS, 1, (at("M9"),)),), L9="axis-medal")
    scenario = edits.update_cell(
        edits.update_cell(scenario, at("B1"), markers=(medal,)), at("D1"), markers=(way_out,)
    )
    marks = {STANDARD.name(plane.hex_at(x, y)): art for art, x, y in zones.groups(scenario)}
    assert marks.keys() == {"A1", "B1", "C1", "D1", "M9"}
    assert len({marks["A1"], marks["C1"], marks["M9"]}) == 3


def test_a_sudden_death_hex_says_so():
    scenario = build(sudden_death=(SuddenDeath(Side.AXIS, 1, (at("M9"),)),))
    assert words_at(scenario, "SUDDEN") == words_at(scenario, "DEATH") == [plane.centre(at("M9"))]


@pytest.mark.parametrize("ink_saver", [False, True])
def test_a_stray_is_named_and_unlike_a_controlled_zombie_in_greyscale(ink_saver):
    def middle(role):
        paint = partial(paint_unit, unit=edits.undead_unit(role), nation="DE", style=BoardStyle(ink_saver))
        return np.median(pixels(preview_image(paint, 100))[33:67, 27:73, :3].mean(axis=2))

    assert abs(middle("stray") - middle("zombie")) > 80
    assert words_at(build(G5="stray", H5="zombie"), "STRAY") == [plane.centre(at("G5"))]


def test_a_paradrop_shows_its_target_and_size():
    assert words_at(build(paradrops=(Paradrop("us-infantry", 4, at("C3")),)), "×4") == [
        plane.centre(at("C3"))
    ]


@pytest.mark.parametrize(("role", "hexes"), [("terntadust", 1.5), ("vamphyr", 2), ("wulfen", 2)])
def test_a_range_is_a_circle_of_six_inches_a_hex(role, hexes):
    (ring,) = zones.ranges(build(G5=f"german-infantry {role}"))
    centre = complex(*plane.centre(at("G5")))
    circle = next(shape for shape in ring.art.parts if shape.dashes)
    assert [abs(point / 100 - centre) for point in circle.outline.points] == pytest.approx(
        [hexes] * len(circle.outline.points)
    )


def test_a_range_stops_at_the_edge_of_the_board():
    (ring,) = zones.ranges(build(A1="german-infantry vamphyr"))
    assert QRectF(0, 0, *plane.extent(STANDARD)).adjusted(-0.05, -0.05, 0.05, 0.05).contains(ring.bounds)


def test_sprites_and_vectors_agree():
    """Upside down, the painter cannot use sprites."""
    rect, upright = board_rect(STANDARD, DEFAULT_STYLE), board_image(busy(), 1400)
    turned = QImage(upright.size(), upright.format())
    with QPainter(turned) as painter:
        painter.translate(turned.width(), turned.height())
        painter.scale(-1400 / rect.width(), -1400 / rect.width())
        painter.translate(-rect.topLeft())
        paint_board(painter, busy())
    assert abs(pixels(upright) - pixels(turned)[::-1, ::-1]).mean() < 2


def test_a_high_density_screen_gets_the_same_pixels():
    rect, plain = board_rect(STANDARD, DEFAULT_STYLE), board_image(busy(), WIDTH)
    dense = QImage(plain.size(), plain.format())
    dense.setDevicePixelRatio(2)
    with QPainter(dense) as painter:
        painter.scale(WIDTH / 2 / rect.width(), WIDTH / 2 / rect.width())
        painter.translate(-rect.topLeft())
        paint_board(painter, busy())
    assert abs(pixels(dense) - pixels(plain))[1:-1, 1:-1].max() < 24


def test_threads_can_paint_at_once():
    with ThreadPoolExecutor(4) as pool:
        images = list(pool.map(board_image, [busy()] * 8, [431] * 8))
    assert all(image == board_image(busy(), 431) for image in images)


def test_an_ordinary_board_needs_no_slow_library():
    script = (
        "import sys; from deadfront.draw.images import board_image;"
        "from deadfront.scenario.model import Scenario;"
        "board_image(Scenario(), 200); print({'shapely', 'numpy', 'networkx'} & sys.modules.keys())"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"
