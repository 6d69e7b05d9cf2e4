import pytest
from PySide6.QtCore import Qt

from deadfront.formats.files import load
from deadfront.scenario.model import Text
from support import FAULTS, build


def answering(user, accept, tick=()):
    offered = []

    def answer(dialog):
        offered.extend(dialog.list.item(row).text() for row in range(dialog.list.count()))
        for row in tick:
            dialog.list.item(row).setCheckState(Qt.CheckState.Checked)
        dialog.accept() if accept else dialog.reject()

    user.steps = [answer]
    return offered


@pytest.mark.parametrize(("accept", "name"), [(True, "h6"), (False, "e6")])
def test_mirroring_offers_to_carry_a_name_along_in_the_same_undo_step(edit, user, accept, name):
    hand, offered = edit(load(FAULTS / "windfall-axis3.z44")), answering(user, accept)
    hand.run("mirror")
    assert offered == ["e6 → h6: Three US infantry units drop around e6 before the first turn."]
    assert f"drop around {name} before" in hand.scenario.text().rules
    assert hand.steps == 1


@pytest.mark.parametrize(
    ("act", "names"),
    [
        (lambda hand: hand.run("swap-sides"), "K3"),
        (lambda hand: hand.run("size-overlord"), "I7"),
        (lambda hand: hand.drag("C7", "D7", "E7"), "E7"),
    ],
)
def test_swapping_resizing_and_moving_offer_it_too(edit, user, act, names):
    hand = edit(build(C7="church", texts={"en": Text(victory="Hold the church (C7).")}))
    answering(user, accept=True)
    act(hand)
    assert hand.scenario.text().victory == f"Hold the church ({names})."
    assert hand.scenario.board.names(hand.scenario.cells) == [names]


@pytest.mark.parametrize(("tick", "rules"), [((), "One M3 is left."), ((0,), "One A3 is left.")])
def test_what_may_be_a_tank_changes_only_if_it_is_ticked(edit, user, tick, rules):
    hand = edit(build(C7="church", texts={"en": Text(rules="One M3 is left.")}))
    answering(user, accept=True, tick=tick)
    hand.run("mirror")
    assert hand.scenario.text().rules == rules
