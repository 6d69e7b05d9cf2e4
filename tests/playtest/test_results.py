import pickle
from collections import Counter

import pytest

from deadfront.engine.setup.game import has_undead
from deadfront.pieces.values import Side
from deadfront.playtest.comparison import without_undead
from deadfront.playtest.playing import Playtest
from deadfront.playtest.results import Result, Share
from deadfront.scenario.model import Army
from engine.table import position
from support import at


def test_shares_have_wilson_intervals():
    assert Share.of(50, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert Share.of(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)


def test_a_draw_counts_half_toward_the_balance():
    result = Result(10, Counter({Side.ALLIES: 6, None: 2, Side.AXIS: 2}))
    assert result.balance.value == pytest.approx(0.7)


def test_what_the_undead_did_is_counted():
    idle = Army(cards=0)
    result = Playtest(position(D1="stray", allies=idle, axis=idle)).play(50)
    assert result.wins == {Side.AXIS: 50} and result.margins == {-1: 50} and result.medals == {Side.AXIS: 50}
    assert (result.first_contact, result.undead_kills, result.friendly_fire) == (
        1,
        {Side.ALLIES: 200},
        {},
    )
    assert result.deaths == {at("A1"): 50} and result.roaming == {at("B1"): result.rounds}
    assert pickle.loads(pickle.dumps(result)) == result


def test_without_the_undead_their_leaders_stay_as_plain_units():
    haunted = position(
        "halloween", "blitz", G9="german-infantry controller", G7="zombie", G1="us-infantry anti-tank"
    )
    plain = without_undead(haunted)
    assert plain == position("blitz", G9="german-infantry", G1="us-infantry anti-tank")
    assert has_undead(haunted) and not has_undead(plain)
