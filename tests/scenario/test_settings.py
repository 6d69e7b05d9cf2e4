import pytest

from deadfront.formats.files import load, save
from deadfront.pieces.values import Side
from deadfront.scenario import edits
from deadfront.scenario.model import Army
from deadfront.scenario.settings import Setting, balance_changes, rebalanced
from support import build

MEDALS, CARDS, DICE = Setting(Side.AXIS, "medals"), Setting(Side.ALLIES, "cards"), Setting("gas", "dice")


@pytest.mark.parametrize("suffix", ["z44", "m44"])
def test_what_was_changed_is_listed_after_saving_too(tmp_path, suffix):
    save(rebalanced(build(axis=Army(5, 6)), {MEDALS: 7, CARDS: 4, DICE: 4}), tmp_path / f"even.{suffix}")
    assert balance_changes(load(tmp_path / f"even.{suffix}")) == [
        "The Allied player takes 4 cards instead of 5.",
        "The Axis player needs 7 medals instead of 6.",
        "Gas zombies roll 4 dice instead of 3.",
    ]


def test_the_list_stays_true_through_later_changes():
    once = rebalanced(build(axis=Army(5, 6)), {MEDALS: 7})
    assert balance_changes(rebalanced(once, {MEDALS: 8})) == ["The Axis player needs 8 medals instead of 6."]
    assert rebalanced(once, {MEDALS: 6}).before_balancing == {}
    assert balance_changes(edits.update_army(once, Side.AXIS, medals=6)) == []
