from deadfront.pieces.values import Side
from deadfront.scenario.model import Army, Paradrop
from deadfront.sheets.content import inventory
from support import at, build


def test_the_set_up_goes_from_the_ground_up():
    scenario = build(A1="hill bunker axis-medal", B1="forest sandbags", C1="forest us-armor")
    assert [(entry.number, entry.name) for entry in inventory.set_up_order(scenario)] == [
        *((2, "Forest"), (1, "Hill"), (1, "Bunker"), (1, "Sandbags"), (1, "Axis medal"))
    ]


def test_forces_go_by_their_real_nation_and_count_paratroops():
    scenario = build(
        B1="us-infantry",
        A1="us-infantry",
        C1="us-armor",
        allies=Army(country="CA"),
        paradrops=(Paradrop("us-infantry", 2, at("G5")),),
    )
    assert [(entry.number, entry.name, entry.text) for entry in inventory.forces(scenario, Side.ALLIES)] == [
        (4, "Canadian infantry", "4 figures each: A1, B1; 2 by paradrop"),
        (1, "Canadian armor", "3 figures: C1"),
    ]
    assert inventory.figures_needed(scenario, Side.ALLIES) == "16\xa0infantry, 3\xa0armor"


def test_crowded_hexes_are_read_out():
    scenario = build(A1="hill bunker german-artillery", B1="hill bunker german-artillery", C1="hill us-armor")
    assert [entry[:2] for entry in inventory.crowded_hexes(scenario)] == [
        ("A1, B1", "Hill + Bunker + German artillery.")
    ]
