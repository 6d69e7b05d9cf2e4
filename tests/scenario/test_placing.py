import pytest

from deadfront.board.layout import Face
from deadfront.formats import files
from deadfront.pieces.values import Side
from deadfront.scenario import placing
from deadfront.scenario.cells import Marker, Tile, Unit
from deadfront.scenario.edits import update_cell
from deadfront.scenario.model import MAX_MARKERS
from deadfront.scenario.palette_items import STAMPS
from deadfront.scenario.placing import Stamp
from support import at, build


def put(scenario, name, *stamp, **more):
    return placing.stamp(scenario, at(name), Stamp(*stamp, **more))


def facing(scenario, name):
    tile = scenario.at(at(name)).tiles[-1]
    return tile.kind.facings[tile.turn]


@pytest.mark.parametrize("piece", ["sandbags", "bunker"])
def test_defences_face_the_enemy(piece):
    assert facing(put(build(), "G9", piece), "G9") == "bottom"
    assert facing(put(build(), "G1", piece), "G1") == "top"
    assert facing(put(build(G9="us-infantry"), "G9", piece), "G9") == "top"
    assert facing(put(build(G9="us-infantry", top=Side.ALLIES), "G9", piece), "G9") == "bottom"
    assert facing(put(put(build(), "G9", piece), "G9", "us-infantry"), "G9") == "top"
    assert facing(put(build(), "G9", piece, orientation=2), "G9") == "top"


@pytest.mark.parametrize("piece", ["bridge", "ford"])
@pytest.mark.parametrize("turn", range(3))
def test_a_crossing_lies_square_to_its_river(piece, turn):
    tile = put(build(G5=f"river:{turn + 1}"), "G5", piece).at(at("G5")).structure
    assert tile.kind.axes[tile.turn] == (60 * turn + 90) % 180


def test_a_bridge_meets_the_roads():
    tile = put(build(G5="river", f4="road:2", g6="road:2"), "G5", "bridge").at(at("G5")).structure
    assert tile.kind.axes[tile.turn] == 60


def test_a_tile_joins_its_neighbours_a_train_its_track_and_a_block_bars_its_road():
    assert put(build(f4="river:2"), "G5", "river").at(at("G5")).terrain == Tile("river", 2)
    assert put(build(G5="railway:2"), "G5", "railway-wagon").at(at("G5")).structure.orientation == 3
    assert put(build(G5="road:2"), "G5", "road-block").at(at("G5")).structure.orientation == 2


def test_mines_and_exits_get_their_behaviour_and_a_side():
    mined = put(build(), "G7", "minefield")
    assert mined.markers == [(at("G7"), Marker("minefield", "minefield", Side.AXIS))]
    assert put(mined, "G1", "minefield").markers[1][1].side is Side.AXIS
    assert put(build(), "G1", "minefield").markers[0][1].side is Side.ALLIES
    assert put(build(), "G9", "exit").markers == [(at("G9"), Marker("exit", "exit", Side.ALLIES))]


def test_painting_over_the_same_piece_keeps_its_settings():
    scenario = update_cell(
        build(),
        at("G5"),
        terrain=Tile("hill", behaviour="cliff"),
        markers=(Marker("exit", group=(at("A9"),)),),
    )
    assert put(put(scenario, "G5", "hill"), "G5", "exit") == scenario


def test_a_role_goes_to_the_unit_there_or_brings_its_own():
    assert put(build(G5="german-special-forces"), "G5", role="controller").units[at("G5")] == Unit(
        "german-special-forces", role="controller"
    )
    assert put(build(), "G5", role="handler").units[at("G5")] == Unit("soviet-infantry", role="handler")
    assert put(build(A1="british-armor"), "G1", role="anti-tank").units[at("G1")].piece == "british-infantry"


def test_a_halloween_role_switches_its_rules_on():
    assert put(build(), "G5", role="vamphyr").house_rules == {"halloween"}
    assert put(build(), "G5", role="controller").house_rules == set()


def test_a_unit_is_offered_only_the_roles_it_may_take():
    def offered(words):
        scenario = build(G5=words)
        return {role.id for role in placing.roles_for(scenario, scenario.units[at("G5")])}

    assert offered("soviet-infantry") == {"handler", "machine-gun", "anti-tank"}
    assert offered("zombie") == {"zombie", "stray"}
    assert offered("german-armor") == set()


def test_a_sample_is_copied_with_all_its_settings():
    unit = Unit("german-infantry", "german-elite", 3, "controller")
    scenario = update_cell(build(G5="forest"), at("G5"), unit=unit)
    assert placing.stamp(scenario, at("A9"), placing.sample(scenario.at(at("G5")))).units[at("A9")] == unit
    assert placing.sample(scenario.at(at("A1"))) is None


def test_a_stretch_ends_at_other_ground():
    assert placing.fill_region(build(F5="forest", G5="forest", I5="forest"), at("F5")) == {at("F5"), at("G5")}
    assert {place.row for place in placing.fill_region(build(face=Face.BEACH), at("G1"))} == {7, 8}


def test_whatever_is_put_down_can_be_saved():
    scenario = update_cell(build(), at("A9"), markers=tuple(Marker(f"m44:{n}") for n in range(MAX_MARKERS)))
    scenario = put(scenario, "A9", "exit")
    for number, stamp in enumerate(STAMPS):
        scenario = placing.stamp(scenario, scenario.board.hexes[number % 100], stamp)
    assert files.decode(files.encode(scenario, "z44")) == scenario
