from dataclasses import replace

import pytest

from deadfront.board.layout import BREAKTHROUGH, OVERLORD, STANDARD, Face
from deadfront.formats import files
from deadfront.pieces.values import Side
from deadfront.scenario import clips, options
from deadfront.scenario.cells import Marker, Objective, Tile
from deadfront.scenario.edits import update_cell
from deadfront.scenario.model import Paradrop, SuddenDeath
from deadfront.scenario.path_tiles import PathKind
from deadfront.scenario.paths import lay_path
from deadfront.scenario.transforms import mirror, resize, retile, swap_sides
from joins import joins
from support import at, build, each_corpus_file


def pointing_at_the_hill(board=STANDARD, hill="B7"):
    """Every kind of reference names the hill; the medal stands on a town."""
    place = at(hill, board)
    scenario = build(
        board,
        **{hill: "hill"},
        sudden_death=(SuddenDeath(Side.AXIS, 1, (place,)),),
        paradrops=(Paradrop("us-infantry", 2, place),),
        options={"hill317": [hill], "airdrop": {"center": f"{hill} (the hill)", "range": 3}},
        extra={"board": {"groups": [{"group_id": "g", "hexes": [place._asdict()]}]}},
    )
    medal = Marker("allied-medal", group=(place,), objective=Objective(hexes_needed=2), extra={"odd": 1})
    return update_cell(scenario, at("G5", board), terrain=Tile("town", extra={"odd": 2}), markers=(medal,))


def moved_hill(scenario):
    return clips.move(scenario, {at("B7"): at("c4")})


@pytest.mark.parametrize(
    "edit", [mirror, swap_sides, moved_hill, lambda s: resize(s, OVERLORD), lambda s: resize(s, BREAKTHROUGH)]
)
def test_every_reference_follows_its_hex_and_unknown_keys_their_piece(edit):
    after = edit(pointing_at_the_hill())
    (hill,) = (place for place, cell in after.cells.items() if cell.has("hill"))
    ((town, medal),) = after.markers
    assert hill != at("B7")
    assert medal.group == after.sudden_death[0].hexes == (after.paradrops[0].target,) == (hill,)
    assert options.hexes(after, "hill317") == [hill]
    assert after.options["airdrop"] == {"center": f"{after.board.name(hill)} (the hill)", "range": 3}
    assert after.extra["board"]["groups"] == [{"group_id": "g", "hexes": [hill._asdict()]}]
    assert (medal.extra, after.at(town).terrain.extra) == ({"odd": 1}, {"odd": 2})


def test_references_to_hexes_that_no_longer_fit_are_dropped_and_the_rest_still_saves():
    after = resize(pointing_at_the_hill(OVERLORD, "Z5"), STANDARD)
    ((_, medal),) = after.markers
    assert (medal.group, medal.objective.hexes_needed) == ((), 1)
    assert (after.sudden_death, after.paradrops, after.extra["board"]["groups"][0]["hexes"]) == ((), (), [])
    assert "hill317" not in after.options
    assert files.decode(files.encode(after, "m44")).cells == after.cells


@pytest.mark.parametrize("groups", ["x", [1, {"hexes": 2}, {"hexes": [{}, [], {"row": "a", "col": 1}]}]])
def test_groups_of_a_strange_shape_are_left_alone(groups):
    scenario = build(extra={"board": {"groups": groups}}, options={"hill317": True, "airdrop": {"center": 4}})
    assert mirror(scenario) == scenario


@pytest.mark.parametrize("face", [Face.COUNTRYSIDE, Face.WINTER])
@pytest.mark.parametrize("edit", [mirror, swap_sides])
def test_a_mirrored_river_stays_joined_and_comes_back(face, edit):
    scenario = build(face=face)
    for network, names in [
        ("water", "A5 B5 C5 D5 E5 e6 F7 G7"),
        ("water", "D3 c4 C5"),
        ("road", "C3 b4 B5 a6 A7"),
        ("rail", "I3 J3 K3 L3"),
        ("road", "J1 j2 K3 k4"),
    ]:
        scenario = lay_path(scenario, list(map(at, names.split())), PathKind(network, face))
    after = edit(scenario)
    for network in ("water", "road", "rail"):
        assert len(joins(after, network)) == len(joins(scenario, network)) > 0
    assert after != scenario
    assert edit(after) == scenario


def test_swapping_the_sides_turns_the_board_round():
    after = swap_sides(build(A9="german-infantry sandbags:1"))
    assert after == build(M1="german-infantry sandbags:2", top=Side.ALLIES)


def test_on_a_beach_only_the_units_change_ends():
    after = swap_sides(build(A9="town german-infantry", face=Face.BEACH))
    assert after == build(A9="town", M1="german-infantry", face=Face.BEACH, top=Side.ALLIES)


@pytest.mark.parametrize("board", [OVERLORD, BREAKTHROUGH])
@pytest.mark.parametrize("face", [Face.COUNTRYSIDE, Face.BEACH])
def test_growing_and_shrinking_again_changes_nothing(board, face):
    scenario = replace(pointing_at_the_hill(), face=face)
    assert resize(resize(scenario, board), STANDARD) == scenario


def test_shrinking_keeps_the_part_with_the_pieces():
    assert len(resize(build(OVERLORD, A9="town", M1="hill"), STANDARD).cells) == 2


def test_a_longer_beach_keeps_its_boats_at_sea():
    after = resize(build(G1="us-infantry", face=Face.BEACH), BREAKTHROUGH)
    assert list(after.units) == [at("G1", BREAKTHROUGH)]


def test_tiles_follow_the_face_there_and_back():
    summer = {"A9": "forest", "B9": "town", "C9": "river-bend:4 bridge:3", "D9": "hedgerow bunker:2"}
    winter = {"A9": "winter-forest", "B9": "winter-village", "C9": "frozen-river-bend:4 winter-bridge:3"}
    snowed = retile(build(**summer, face=Face.WINTER))
    assert snowed == build(**summer | winter, face=Face.WINTER)
    assert retile(replace(snowed, face=Face.COUNTRYSIDE)) == build(**summer)
    dry = retile(replace(snowed, face=Face.DESERT))
    assert [dry.at(at(name)).terrain.piece for name in winter] == ["palm-forest", "desert-town", "river-bend"]


def test_a_level_crossing_that_would_not_join_is_not_exchanged():
    scenario = build(G5="level-crossing", face=Face.WINTER)
    assert retile(scenario) == scenario


@each_corpus_file
def test_published_maps_stay_joined_and_saveable(path):
    scenario = files.load(path)
    after = resize(swap_sides(mirror(scenario)), scenario.board)
    for network in ("water", "road", "rail"):
        assert len(joins(after, network)) == len(joins(scenario, network))
    assert files.encode(resize(after, STANDARD), "m44")


def test_a_bunker_that_gains_a_front_faces_the_enemy():
    snowed = retile(build(G1="field-bunker us-infantry", face=Face.WINTER))
    assert snowed == build(G1="winter-field-bunker:2 us-infantry", face=Face.WINTER)
