from functools import partial
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter

from deadfront.board.layout import Face, Surface
from deadfront.draw import emblems, previews
from deadfront.draw.colours import is_dark, nation_colour
from deadfront.draw.library import first_name
from deadfront.draw.previews import app_icon_image
from deadfront.draw.sketch import TextShape
from deadfront.draw.style import DEFAULT_STYLE, BoardStyle
from deadfront.pieces.catalogue import BEHAVIOURS, NATIONS, PIECES, in_layer, lookup
from deadfront.pieces.house import ROLES, SWITCHES, Role
from deadfront.pieces.values import Layer, Side
from deadfront.scenario.cells import Cell, Marker, Tile, Unit

both_styles = pytest.mark.parametrize(
    "style", [DEFAULT_STYLE, BoardStyle(ink_saver=True)], ids=["colour", "ink-saver"]
)


def grey(paint, size=72):
    """As a black and white printer would show it."""
    image = QImage(size, size, QImage.Format.Format_RGB32)
    image.fill(0xFFFFFFFF)
    with QPainter(image) as painter:
        painter.drawImage(0, 0, previews.preview_image(paint, size))
    image = image.convertToFormat(QImage.Format.Format_Grayscale8)
    return np.frombuffer(image.constBits(), np.uint8).astype(np.int16)


def lookalikes(painters, size=72, least=8):
    """The pairs in which fewer than `least` pixels differ clearly."""
    pictures = {name: grey(paint, size) for name, paint in painters.items()}
    return [
        (one, other)
        for one, other in combinations(pictures, 2)
        if np.count_nonzero(abs(pictures[one] - pictures[other]) > 32) < least
    ]


@both_styles
def test_every_piece_can_be_told_from_every_other_in_greyscale(style):
    painters = {id: partial(previews.paint_piece, piece=piece, style=style) for id, piece in PIECES.items()}
    painters["nothing"] = partial(previews.paint_ground, face=Face.COUNTRYSIDE, style=style)
    assert lookalikes(painters) == []


def test_badges_differ_at_the_size_they_have_on_a_counter():
    painters = {piece.id: partial(previews.paint_piece, piece=piece) for piece in in_layer(Layer.BADGE)}
    assert lookalikes(painters, size=24, least=20) == []


def test_each_orientation_of_a_piece_looks_different():
    for piece in PIECES.values():
        turns = range(1, piece.orientations + 1)
        painters = {(piece.id, n): partial(previews.paint_piece, piece=piece, orientation=n) for n in turns}
        assert lookalikes(painters) == []


@both_styles
@pytest.mark.parametrize("layer", [Layer.TERRAIN, Layer.STRUCTURE, Layer.OBSTACLE])
def test_tiles_can_be_told_apart_under_a_unit(layer, style):
    cells = {piece.id: Cell(**{layer: Tile(piece.id)}, unit=Unit("us-armor")) for piece in in_layer(layer)}
    cells["nothing"] = Cell(unit=Unit("us-armor"))
    painters = {id: partial(previews.paint_cell, cell=cell, style=style) for id, cell in cells.items()}
    assert lookalikes(painters, size=96) == []


def test_each_piece_on_a_crowded_hex_shows():
    pieces = {
        "terrain": Tile("church"),
        "structure": Tile("bunker"),
        "obstacle": Tile("sandbags"),
        "unit": Unit("german-infantry", "german-elite", role="controller"),
        "markers": (Marker("allied-medal"), Marker("minefield")),
    }
    cells = {
        layer: Cell(**{key: pieces[key] for key in pieces.keys() - {layer}}) for layer in [*pieces, "all"]
    }
    painters = {name: partial(previews.paint_cell, cell=cell) for name, cell in cells.items()}
    assert lookalikes(painters, least=60) == []


@pytest.mark.parametrize("family", ["hill", "river", "bridge", "sandbags", "town"])
def test_behaviours_show(family):
    piece = next(piece for piece in PIECES.values() if piece.family == family)
    special = [each.id for each in BEHAVIOURS.values() if family in each.families and each.id != "plain-hill"]
    cells = {name: Cell(**{piece.layer: Tile(piece.id, behaviour=name)}) for name in [None, *special]}
    assert special
    assert lookalikes({name: partial(previews.paint_cell, cell=cell) for name, cell in cells.items()}) == []


@both_styles
def test_counters_show_role_strength_badge_nation_and_experience(style):
    units = {role: (Unit("german-infantry", figures=4, role=role), "DE") for role in [None, *ROLES]}
    units["weak"] = Unit("german-infantry", figures=3), "DE"
    units["badge"] = Unit("german-infantry", "mortar"), "DE"
    units["italian"] = Unit("german-infantry"), "IT"
    units["experienced"] = Unit("german-infantry", figures=4, role="wulfen", experienced=True), "DE"
    painters = {
        name: partial(previews.paint_unit, unit=unit, nation=nation, style=style)
        for name, (unit, nation) in units.items()
    }
    painters["risen"] = partial(previews.paint_risen, figures=4, style=style)
    assert lookalikes(painters) == []


def test_the_sides_differ_in_tone_whatever_the_nation():
    for nation in [*NATIONS, "XX", None]:
        assert is_dark(nation_colour(nation, Side.AXIS))
        assert not is_dark(nation_colour(nation, Side.ALLIES))
    assert len({nation_colour(nation, Side.ALLIES) for nation in NATIONS}) == len(NATIONS)


@both_styles
def test_every_role_and_switch_has_an_emblem_of_its_own(style):
    painters = {f"role-{id}": partial(previews.paint_role, role=id, style=style) for id in ROLES}
    painters |= {f"switch-{id}": partial(previews.paint_switch, switch=id, style=style) for id in SWITCHES}
    assert [name for name in painters if not first_name(name)] == []
    assert lookalikes(painters, size=24, least=20) == []


def test_a_role_without_art_is_lettered(monkeypatch):
    monkeypatch.setitem(ROLES, "sky-pirate", Role("sky-pirate", "sixth", "Sky pirate", ""))
    assert [part.text for part in emblems.role_emblem("sky-pirate") if isinstance(part, TextShape)] == ["SP"]
    plain, pirate = (Unit("us-infantry", role=role) for role in (None, "sky-pirate"))
    assert (
        lookalikes({unit: partial(previews.paint_unit, unit=unit, nation="US") for unit in (plain, pirate)})
        == []
    )


@pytest.mark.parametrize("layer", Layer)
def test_unknown_pieces_bear_their_names(layer):
    names = ["m44:dragon", "m44:wyvern", "m44:" + "long" * 50, "m44:\0"]
    assert (
        lookalikes({name: partial(previews.paint_piece, piece=lookup(name, layer)) for name in names}) == []
    )


def test_each_kind_of_bare_ground_differs():
    grounds = [(face, Surface.LAND) for face in (Face.COUNTRYSIDE, Face.WINTER, Face.DESERT)]
    grounds += [(Face.BEACH, Surface.BEACH), (Face.BEACH, Surface.OCEAN)]
    images = [
        previews.preview_image(partial(previews.paint_ground, face=face, surface=surface), 32)
        for face, surface in grounds
    ]
    assert len({image.pixel(16, 16) for image in images}) == len(grounds)


def test_the_icon_is_a_shape_on_a_clear_square():
    icon = app_icon_image(64)
    assert (icon.width(), icon.height()) == (64, 64)
    assert (icon.pixelColor(0, 0).alpha(), icon.pixelColor(32, 32).alpha()) == (0, 255)
