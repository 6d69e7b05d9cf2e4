"""Our scenarios are even, and their undead are more than scenery."""

import pytest

from deadfront.formats import files
from deadfront.playtest.playing import Playtest
from support import ROOT

GAMES = 1000


@pytest.mark.parametrize("path", sorted((ROOT / "scenarios").glob("*.z44")), ids=lambda path: path.stem)
def test_either_side_wins_between_40_and_60_percent_and_the_undead_take_part(path):
    result = Playtest(files.load(path)).play(GAMES, seed=44)
    assert 0.4 <= result.balance.value <= 0.6
    assert result.share(None).value < 0.01
    assert result.per_game(result.contacts) > 0.8
    assert result.per_game(result.undead_kills.total()) > 2
    assert [line for line in result.unmodelled if "prose" not in line] == []


@pytest.mark.parametrize("name", ["matins", "cockcrow", "greyhounds"])
def test_a_scenario_with_endings_is_ended_in_several_ways_and_played_whole(name):
    result = Playtest(files.load(ROOT / "scenarios" / f"{name}.z44")).play(GAMES, seed=44)
    shares = sorted(map(result.per_game, result.endings.values()), reverse=True)
    assert shares[0] < 0.6
    assert shares[2] > 0.1
    assert result.unmodelled == ()
