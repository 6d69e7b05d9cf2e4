from collections import Counter
from itertools import count

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from deadfront.board.layout import BREAKTHROUGH, OVERLORD, STANDARD, Face
from deadfront.formats.files import load
from deadfront.pieces.catalogue import PIECES
from deadfront.scenario import boxes, edits
from deadfront.scenario.boxes import box_fit
from deadfront.scenario.cells import Tile
from deadfront.scenario.model import Paradrop
from support import CORPUS, at, build, needs_corpus

TERRAIN = ["forest", "hill", "river", "river-bend", "town", "hedgerow"]


def laid(counts, **fields):
    names = STANDARD.names(STANDARD.hexes)
    return build(**dict(zip(names, Counter(counts).elements(), strict=False)), **fields)


def test_the_stock_is_that_of_the_catalogue():
    faces = {face for tray in ("stock", "badges") for kind in boxes._DATA[tray] for face in kind["faces"]}
    assert faces == {piece.id for piece in PIECES.values() if piece.box == "base"}
    assert {piece.box for piece in PIECES.values()} == {*boxes.BOX_NAMES, None}


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ({}, 1),
        ({"forest": 27}, 1),
        ({"forest": 28}, 2),
        ({"hill": 20}, 1),
        ({"forest": 27, "hill": 10}, 2),  # either alone fits, but they are on the same tiles
        ({"bunker": 3, "bridge": 2}, 2),
        ({"sandbags": 25}, 3),
        ({"us-infantry": 10}, 1),
        ({"us-infantry": 6, "us-special-forces": 5}, 2),
        ({"german-infantry": 10, "zombie": 2}, 1),
    ],
)
def test_base_boxes(counts, expected):
    assert box_fit(laid(counts)).base_boxes == expected


@given(st.dictionaries(st.sampled_from(TERRAIN), st.integers(1, 18)))
def test_the_count_agrees_with_a_maximum_flow(counts):
    def missing(number):
        flow = nx.DiGraph()
        for index, kind in enumerate(boxes._DATA["stock"]):
            flow.add_edge("box", index, capacity=kind["count"] * number)
            flow.add_edges_from((index, face) for face in kind["faces"])
        flow.add_edges_from((face, "table", {"capacity": counts.get(face, 0)}) for face in TERRAIN)
        return sum(counts.values()) - nx.maximum_flow_value(flow, "box", "table")

    fit = box_fit(laid(counts))
    assert fit.base_boxes == next(number for number in count(1) if not missing(number))
    assert sum(number for _, number in fit.shortages) == missing(1)


def test_paratroops_need_figures_too():
    drop = Paradrop("us-infantry", 4, at("G5"))
    assert box_fit(laid({"us-infantry": 7}, paradrops=(drop,))).base_boxes == 2


def test_a_stand_in_is_used_only_if_it_spares_a_box():
    alone = box_fit(laid({"church": 1}))
    assert (alone.summary, alone.remarks) == ("Fits 1 base box.", ["A town tile stands in for each church."])
    assert box_fit(laid({"church": 1, "town": 9})).base_boxes == 2
    with_road = box_fit(laid({"church": 1, "town": 9, "road": 1}))
    assert (with_road.summary, with_road.remarks) == ("Takes 1 base box, and draws on Terrain Pack.", [])


def test_nothing_is_claimed_of_how_much_an_expansion_holds():
    assert box_fit(laid({"jungle": 100})) == box_fit(laid({"jungle": 1}))


def test_boards():
    assert box_fit(build(OVERLORD)).summary == "Takes 2 base boxes."
    assert box_fit(build(face=Face.DESERT)).expansions == ("Winter/Desert Board Map",)
    assert box_fit(build(BREAKTHROUGH, face=Face.WINTER)).expansions == ("Breakthrough board",)


def test_pieces_of_no_known_box_are_named():
    fit = box_fit(edits.update_cell(build(A1="castle", B1="exit"), at("C1"), terrain=Tile("m44:swamp")))
    assert fit.unplaced == ("Castle", "swamp")
    assert "from elsewhere" in fit.summary


def test_too_few_badges_are_only_a_hint():
    fit = box_fit(laid({"us-special-forces us-rangers": 9}))
    assert (fit.base_boxes, fit.short_of_badges) == (1, True)
    assert not box_fit(laid({"us-special-forces us-rangers": 8})).short_of_badges


@needs_corpus
@pytest.mark.parametrize("number", [2, 3, 4, 5, 7, 11, 15, 16, 18, 19, 20, 22, 23, 24, 25, 29])
def test_the_base_games_scenarios_fit_its_box(number):
    path = next(path for path in CORPUS if path.name.startswith(f"{number}-"))
    assert box_fit(load(path)).summary == "Fits 1 base box."
