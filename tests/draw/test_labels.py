from importlib.resources import files
from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QRectF

from deadfront.board import plane
from deadfront.board.layout import BOARDS, STANDARD
from deadfront.draw.art import PlacedArt
from deadfront.draw.cells import cell_art
from deadfront.draw.counters import unit_art
from deadfront.draw.frame import board_rect
from deadfront.draw.ground import HexGround
from deadfront.draw.images import board_image, write_svg
from deadfront.draw.labels import MapNote, lay_out_labels, notes
from deadfront.draw.note_list import note_list
from deadfront.draw.rects import hex_rect
from deadfront.draw.sketch import TextShape
from deadfront.draw.style import DEFAULT_STYLE
from deadfront.formats.files import load
from deadfront.scenario import edits
from support import CORPUS, at, build, needs_corpus

LONG = (
    "Reinforcements enter here on turn 3: two armor units, one infantry unit and one artillery unit."
    " They may not battle on the turn that they arrive. Axis only, NOT after turn 6."
)


def texts(scene):
    return [part.text for placed in scene for part in placed.art.parts if isinstance(part, TextShape)]


def assert_nothing_is_hidden_or_lost(scenario):
    art, listed = lay_out_labels(scenario)
    rects = [placed.bounds for placed in art]
    board = QRectF(0, 0, *plane.extent(scenario.board)).adjusted(-1e-6, 0, 1e-6, 0)
    assert all(map(board.contains, rects))
    assert not any(one.intersects(other) for one, other in combinations(rects, 2))
    for place, unit in scenario.units.items():
        counter = PlacedArt(unit_art(unit, scenario.nation_of(unit), False), *plane.centre(place))
        assert not any(map(counter.bounds.intersects, rects))
    written = [line for cell in scenario.cells.values() for label in cell.labels for line in label.lines]
    shown = texts(art[len(listed) :]) + [note.text for note in listed]
    assert sorted(" ".join(shown).split()) == sorted(" ".join(written).split())
    assert texts(art[: len(listed)]) == [str(note.number) for note in listed]


@settings(max_examples=60)
@given(st.sampled_from(list(BOARDS.values())), st.data())
def test_no_label_hides_a_unit_or_another_label_or_loses_a_word(board, data):
    corner = data.draw(st.sampled_from([board.hexes[0], board.hexes[-1], board.hexes[56]]))
    places = st.sampled_from([corner, *board.within(corner, 2)])
    units = st.sampled_from(["us-armor", "zombie", "stray", "german-infantry controller axis-medal"])
    standing = data.draw(st.dictionaries(places.map(board.name), units, max_size=19))
    scenario = build(board, **standing)
    words = st.text("Wil \n-", max_size=60).map("X".__add__)
    for place, text in data.draw(st.dictionaries(places, words, max_size=8)).items():
        scenario = edits.set_label(scenario, place, text)
    assert_nothing_is_hidden_or_lost(scenario)


def test_a_label_leaves_the_pieces_on_its_hex_in_sight():
    scenario = edits.set_label(build(G5="town us-infantry axis-medal"), at("G5"), "Market square")
    (label,) = lay_out_labels(scenario).art
    pieces = cell_art(scenario.at(at("G5")), HexGround(), "US", DEFAULT_STYLE).above
    assert texts([label]) == ["Market square"]
    assert not any(label.bounds.intersects(PlacedArt(art, *plane.centre(at("G5"))).bounds) for art in pieces)


@pytest.mark.parametrize("name", ["matins", "cockcrow"])
def test_a_label_between_a_goals_tag_and_a_counter_leaves_the_tile_in_sight(name):
    scenario = load(files("deadfront.scenarios") / f"{name}.z44")
    [goal] = {place for ending in scenario.endings for place in ending.hexes if scenario.at(place).labels}
    assert not any(each.bounds.intersects(hex_rect(goal, 0.3, 0.3)) for each in lay_out_labels(scenario).art)


@pytest.mark.parametrize("text", [LONG, "\n".join(f"line{n}" for n in range(8)), "W" * 40])
def test_a_long_label_is_a_number_in_its_hex_and_a_note(text):
    scenario = edits.set_label(build(B9="german-armor"), at("b8"), text)
    (number,) = lay_out_labels(scenario).art
    assert (texts([number]), plane.hex_at(number.x, number.y)) == (["1"], at("b8"))
    assert notes(scenario) == [MapNote(1, at("b8"), text.replace("\n", " "))]


def test_a_label_with_no_room_is_a_note_and_notes_are_in_reading_order():
    crowd = {STANDARD.name(place): "zombie" for place in (at("G5"), *STANDARD.within(at("G5"), 2))}
    scenario = edits.set_label(edits.set_label(build(**crowd), at("G5"), "The mill"), at("A9"), LONG)
    assert notes(scenario) == [MapNote(1, at("A9"), LONG), MapNote(2, at("G5"), "The mill")]


@pytest.mark.parametrize("text", [LONG, "W" * 500])
def test_pictures_list_their_notes_under_the_board(text, tmp_path):
    scenario, board = edits.set_label(build(), at("G5"), text), board_rect(STANDARD, DEFAULT_STYLE)
    panel, *rows = note_list(scenario, board)
    assert all(panel.bounds.contains(row.bounds) for row in rows)
    height = (board.height() + panel.bounds.height()) * 1000 / board.width()
    assert board_image(scenario, 1000).height() == pytest.approx(height, abs=2)
    write_svg(scenario, tmp_path / "map.svg")
    written = "".join(each.text for each in ElementTree.parse(tmp_path / "map.svg").findall(".//{*}text"))
    assert f"G5:{text}".replace(" ", "") in written.replace(" ", "")


@needs_corpus
def test_published_maps_have_room_for_all_their_labels():
    for scenario in map(load, CORPUS):
        assert_nothing_is_hidden_or_lost(scenario)
        assert notes(scenario) == []
