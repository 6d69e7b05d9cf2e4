"""Arrivals, endings and games against the dead, as the map shows them."""

from dataclasses import replace

import pytest

from deadfront.board import plane
from deadfront.draw.arrivals import arrivals_art
from deadfront.draw.art import PlacedArt
from deadfront.draw.board import board_scene, changed_rects
from deadfront.draw.frame import board_rect
from deadfront.draw.labels import lay_out_labels
from deadfront.draw.rects import hex_rect
from deadfront.draw.sketch import TextShape
from deadfront.draw.style import DEFAULT_STYLE, BoardStyle
from deadfront.draw.zones import ending_tags
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Arrival, Unit
from deadfront.scenario.model import Ending, Paradrop, SuddenDeath, Wave
from support import at, build

G5, TANK = at("G5"), Unit("us-armor")


def words(scenario, place=None):
    scene = board_scene(scenario, DEFAULT_STYLE)
    arts = [art for art, *where in scene if place is None or tuple(where) == plane.centre(place)]
    return [part.text for art in arts for part in art.parts if isinstance(part, TextShape)]


def arriving(*arrivals, **given):
    return edits.with_waves(build(**given), [Wave(each, (G5,)) for each in arrivals])


@pytest.mark.parametrize(
    ("timing", "tag"),
    [
        ((3,), "Round 3"),
        ((3, 3, 7), "R3,6"),
        ((1, 4, 9), "R1,5,9"),
        ((3, 1, 9), "R3–9"),
        ((3, 2, 10), "R3,5…9"),
        ((3, 2), "R3,5…"),
    ],
)
def test_an_arrival_shows_its_unit_and_its_rounds(timing, tag):
    assert words(arriving(Arrival(TANK, *timing)), G5) == ["US", "3", tag]


def test_only_one_that_is_rolled_for_has_a_die():
    plain, rolled = (
        arrivals_art(((Arrival(TANK, 3, roll=roll), "US"),), False, False) for roll in ((), ("star",))
    )
    assert len(rolled.parts) > len(plain.parts)


def test_on_a_crowded_hex_the_soonest_are_shown_and_the_rest_counted():
    arrivals = [Arrival(TANK, number) for number in (7, 2, 5, 9)]
    assert {"R2", "R5", "+2"} <= {*words(arriving(*arrivals), G5)}
    assert {"R2", "+3", "DE"} <= {*words(arriving(*arrivals, G5="german-infantry"), G5)}


@pytest.mark.parametrize("occupied", [False, True])
@pytest.mark.parametrize("count", [1, 2, 3, 10])
def test_arrivals_keep_to_what_an_edit_repaints(count, occupied):
    widest = Arrival(Unit("us-infantry", "us-rangers", 12, "machine-gun"), 10, 10, 90, ("star",))
    art = arrivals_art(((widest, "US"),) * count, occupied, False)
    assert hex_rect(G5).contains(PlacedArt(art, *plane.centre(G5)).bounds)


@pytest.mark.parametrize(("count", "unit"), [(1, ""), (3, ""), (1, "zombie")])
def test_a_hexs_name_hides_no_arrival(count, unit):
    scene = board_scene(arriving(*[Arrival(TANK, 3)] * count, G5=unit), BoardStyle(hex_names=True))
    name, arrivals = (
        next(each for each in scene if any(getattr(part, "text", "") == text for part in each.art.parts))
        for text in ("G5", "US")
    )
    assert not name.bounds.intersects(arrivals.bounds)


def test_an_arrival_follows_its_sides_country():
    before = arriving(Arrival(TANK, 3))
    after = edits.update_army(before, Side.ALLIES, country="FR")
    assert ("FR" in words(after, G5), changed_rects(before, after)) == (True, [hex_rect(G5)])


def test_endings_and_sudden_death_share_a_hex_and_a_label_hides_none_of_it():
    scenario = build(
        endings=(Ending("reached", "undead", by="undead", hexes=(G5,)),),
        sudden_death=(SuddenDeath(Side.AXIS, 1, (G5,)),),
    )
    assert {"UNDEAD", "GOAL", "SUDDEN"} <= {*words(scenario, G5)}
    ((_, tag),) = ending_tags(scenario)
    assert tag.bounds.bottom() < 0
    (label,) = lay_out_labels(edits.set_label(scenario, G5, "Old church"), False).art
    assert not label.bounds.intersects(PlacedArt(tag, *plane.centre(G5)).bounds)


def test_a_unit_to_be_destroyed_is_marked_for_the_side_that_wins_by_it():
    scenario = build(G5="german-armor", endings=(Ending("destroyed", "allies", hexes=(G5,)),))
    assert words(scenario, G5)[-2:] == ["ALLIED", "TARGET"]


def test_a_later_paradrop_shows_its_round():
    assert words(build(paradrops=(Paradrop("us-infantry", 4, G5, round=6),)), G5) == ["×4", "R6"]


def test_against_the_dead_their_edge_names_no_player():
    two = build(A1="us-infantry", G5="stray", M9="german-armor")
    solo = replace(two, cells={place: cell for place, cell in two.cells.items() if place != at("M9")})
    assert [sum("AXIS" in text for text in words(each)) for each in (two, solo)] == [3, 0]
    assert {"THE DEAD", "ALLIES · LEFT"} <= {*words(solo)}
    assert changed_rects(two, solo) == [board_rect(two.board, DEFAULT_STYLE)]
