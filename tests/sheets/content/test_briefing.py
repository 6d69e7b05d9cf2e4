import pytest

from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.cells import Marker, Tile
from deadfront.scenario.model import Army, Paradrop
from deadfront.sheets.content import briefing, victory
from support import at, build


def test_orders_come_from_the_data():
    scenario = build(A1="soviet-armor", allies=Army(1, 6, full_hand=4, medals_won=2), first="allies")
    orders = briefing.orders(scenario, Side.ALLIES)
    assert orders.nations == "Soviet Union"
    assert " ".join(orders.lines) == ("1 command card. Draw two a turn until you hold 4. You move first.")
    assert briefing.orders(scenario, Side.AXIS).lines == ("5 command cards.",)
    assert (
        victory.medal_target(scenario)
        == "6 medals for the Allies, 5 for the Axis. Allies: a head start of 2."
    )


@pytest.mark.parametrize(("first", "said"), [(None, "agree"), ("special", "special rules")])
def test_an_open_start_is_explained(first, said):
    assert said in briefing.opening(build(first=first))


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
