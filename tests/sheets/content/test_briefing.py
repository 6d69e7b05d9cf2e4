import pytest

from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Marker, Objective, Tile
from deadfront.scenario.model import Army, Paradrop, SuddenDeath
from deadfront.sheets.content import briefing
from support import at, build


def marked(marker):
    return edits.update_cell(build(), at("G5"), markers=(marker,))


def test_orders_come_from_the_data():
    scenario = build(A1="soviet-armor", allies=Army(1, 6, full_hand=4, medals_won=2), first="allies")
    orders = briefing.orders(scenario, Side.ALLIES)
    assert orders.nations == "Soviet Union"
    assert " ".join(orders.lines) == (
        "1 command card. Draw two a turn until you hold 4. 6 medals to win. You start with 2. You move first."
    )
    assert briefing.orders(scenario, Side.AXIS).lines == ("5 command cards.", "5 medals to win.")
    assert briefing.medal_target(scenario) == "6 medals for the Allies, 5 for the Axis."


@pytest.mark.parametrize(("first", "said"), [(None, "agree"), ("special", "special rules")])
def test_an_open_start_is_explained(first, said):
    assert said in briefing.opening(build(first=first))


def test_bare_medals_are_explained_only_where_the_author_is_silent():
    scenario = build(A1="allied-medal", G5="allied-medal")
    assert briefing.objectives(scenario, True) == [
        "Allies: 1 medal for holding each of A1, G5; kept while held."
    ]
    assert briefing.objectives(scenario, False) == []


@pytest.mark.parametrize(
    ("objective", "said"),
    [
        (
            Objective(2, 2, permanent=True),
            "Either side: 2 medals for holding any 2 of G5, H5, I5; kept for good.",
        ),
        (
            Objective(majority=True, turn_start=True),
            "more than the enemy of G5, H5, I5, at the start of its turn",
        ),
        (
            Objective(side=Side.AXIS, sole_control=True),
            "Axis: 1 medal for holding any 1 of G5, H5, I5, with no enemy",
        ),
        (Objective(worth=0), "0 medals"),
        (Objective(last_to_occupy=True), "kept until the enemy takes it"),
    ],
)
def test_objectives(objective, said):
    (line,) = briefing.objectives(
        marked(Marker("either-side-medal", group=(at("I5"), at("H5")), objective=objective)), False
    )
    assert said in line


def test_exits_and_sudden_death():
    leaving = marked(Marker("exit", side=Side.AXIS, group=(at("H5"),)))
    assert briefing.objectives(leaving, False) == ["Axis: 1 medal for each unit that leaves by G5, H5."]
    sudden = build(sudden_death=(SuddenDeath(Side.ALLIES, 1, (at("A1"), at("B1"))),))
    assert briefing.objectives(sudden, False) == ["Allies: victory at once on holding any 1 of A1, B1."]


def test_special_rules_name_their_hexes():
    scenario = build(
        house_rules=frozenset({"blitz"}),
        options={
            "russian_commissar_rule": "ALLIES",
            "gung_ho": "false",
            "deck_reshuffling": False,
            "hill317": "B1",
        },
        paradrops=(Paradrop("us-infantry", 2, at("C1")),),
    )
    scenario = edits.update_cell(
        scenario,
        at("G5"),
        terrain=Tile("hill", behaviour="cliff"),
        structure=Tile("bunker", owner=Side.AXIS),
        markers=(Marker("minefield", "minefield", Side.AXIS),),
    )
    assert [entry.name for entry in briefing.special_rules(scenario)] == [
        *("Blitz", "Commissar (Allies)", "Air spotters (B1)", "Reshuffle the deck (off)"),
        *("Paradrop", "Axis minefields", "Axis bunkers", "Cliff (G5)"),
    ]
    assert briefing.special_rules(scenario)[0].picture.id == "blitz"
    assert briefing.special_rules(build()) == []
