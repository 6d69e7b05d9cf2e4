from dataclasses import replace

from deadfront.pieces.dice import DieFace
from deadfront.scenario import edits
from deadfront.scenario.cells import Arrival, Unit
from deadfront.scenario.model import Army, Ending, Paradrop, Wave
from support import at, build

STRAYS = Wave(Arrival(edits.undead_unit("stray"), 2, 2, roll=(DieFace.STAR,)), (at("A9"), at("B9")))
TANKS = Wave(Arrival(Unit("us-armor"), 1, 1, 9), (at("G1"),))
SIEGE = edits.with_waves(
    build(G5="us-infantry", axis=Army(0, 4), endings=(Ending("round", "allies", round=6),)), [STRAYS, TANKS]
)


def test_the_round_track_runs_to_the_last_round_and_shows_what_comes_in_each(printed):
    track = printed(SIEGE).text.partition("ROUNDS")[2].partition("Move a token")[0]
    assert (track.count("×2?"), track.count("×1")) == (3, 6)
    assert "6 End" in track
    assert "7" not in track


def test_there_is_a_track_only_where_rounds_count(printed):
    assert "ROUNDS" not in printed(build(G5="stray")).text
    later = printed(build(paradrops=(Paradrop("us-infantry", 2, at("G5"), round=3),))).text
    assert "ROUNDS" in later
    assert "As the Allied turn of round 3 starts, drop 2 US infantry units on G5" in later


def test_counters_and_boxes_include_what_arrives_before_the_end(printed):
    sheet = printed(SIEGE, counters=True).text
    assert "6 × US armor 3 figures each: 6 to arrive" in sheet
    assert "Have 24 figures ready" in sheet
    assert "GERMAN STRAYS (24)" in sheet
    assert "short of 3 × US armor figure" in printed(replace(SIEGE, endings=())).text


def test_against_the_dead_the_sheet_has_one_player(printed):
    sheet = printed(SIEGE).text
    assert "5 medals for the Allies, 4 for the dead." in sheet
    assert "The Allies win at the end of round 6." in sheet
    assert "Axis player" not in sheet
    assert "both players" not in sheet
    assert "1. The Allied player's turn. Arrivals come on first. 2. The undead phase: arrivals" in sheet
