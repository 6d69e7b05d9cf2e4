import pytest

from deadfront.scenario.combat import battle_dice, can_see
from support import at, build


@pytest.mark.parametrize(
    ("pieces", "end", "seen"),
    [
        ({"D5": "forest"}, "E5", False),
        ({"D5": "us-infantry"}, "E5", False),
        ({"C5": "forest", "E5": "town"}, "E5", True),
        ({"b6": "forest"}, "C7", True),
        ({"b6": "forest", "c6": "town"}, "C7", False),
        ({"D5": "hill", "E5": "hill"}, "E5", False),
        ({"C5": "hill", "D5": "hill", "E5": "hill"}, "E5", True),
        ({"C5": "hill", "D5": "hill bunker", "E5": "hill"}, "E5", False),
        ({"C5": "hill", "D5": "hill", "F5": "hill"}, "F5", False),
        ({"D5": "lake-side"}, "F5", True),
        ({"D5": "lake-side", "E5": "lake-side"}, "F5", False),
    ],
)
def test_sight(pieces, end, seen):
    assert can_see(build(**pieces), at("C5"), at(end)) is seen


def test_the_boards_edge_obstructs_one_side():
    assert can_see(build(), at("A5"), at("A7"))
    assert not can_see(build(a6="forest"), at("A5"), at("A7"))


@pytest.mark.parametrize(
    ("attacker", "target", "pieces", "dice"),
    [
        ("us-infantry", "F5", "", 1),
        ("us-infantry", "G5", "", 0),
        ("us-armor", "D5", "town german-infantry", 1),
        ("town us-armor", "D5", "german-infantry", 1),
        ("us-artillery", "D5", "forest german-infantry", 3),
        ("us-infantry", "D5", "hill", 2),
        ("hill us-infantry", "D5", "hill", 3),
        ("hill us-infantry", "D5", "hill sandbags", 2),
        ("us-infantry us-engineers", "D5", "bunker german-infantry", 3),
        ("us-infantry", "D5", "hill-cave japanese-infantry", 1),
        ("japanese-infantry", "D5", "", 4),
        ("zombie", "D5", "forest us-infantry", 2),
        ("zombie", "E5", "us-infantry", 0),
        ("zombie", "D5", "dogs", 0),
        ("us-infantry", "D5", "river zombie", 0),
    ],
)
def test_dice(attacker, target, pieces, dice):
    assert battle_dice(build(C5=attacker, **{target: pieces}), at("C5"), at(target)) == dice
