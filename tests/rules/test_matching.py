"""The matching rules against answers found by trying everything."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deadfront.board.hexes import Hex
from deadfront.board.layout import OVERLORD, STANDARD
from deadfront.rules.checker import RULES, fix_all
from deadfront.rules.guides import legal_hexes
from support import build


def holds(rule, scenario):
    return not list(RULES[rule].check(scenario))


@st.composite
def teams(draw, size, reach):
    """Nearly the right numbers, packed close, so that both answers are common."""
    room = STANDARD.within(Hex(4, 12), reach + 1)
    leaders = draw(st.integers(0, 3))
    undead = max(leaders * size + draw(st.sampled_from([0, 0, 0, 0, -1, 1])), 0)
    places = draw(st.permutations(room))
    return places[:leaders], places[leaders : leaders + undead]


def shareable(leaders, undead, size, reach):
    choices = [[leader for leader in leaders if leader.distance(unit) <= reach] for unit in undead]
    return any(all(picks.count(leader) == size for leader in leaders) for picks in product(*choices))


def with_teams(leaders, undead, leader_words, role):
    return build(
        **dict.fromkeys(STANDARD.names(leaders), leader_words), **dict.fromkeys(STANDARD.names(undead), role)
    )


@pytest.mark.parametrize(
    ("rule", "leader_words", "role", "size", "reach"),
    [
        ("controller-zombies", "german-infantry controller", "zombie", 2, 2),
        ("handler-dogs", "soviet-infantry handler", "dogs", 1, 1),
    ],
)
@settings(max_examples=300)
@given(data=st.data())
def test_teams(rule, leader_words, role, size, reach, data):
    leaders, undead = data.draw(teams(size, reach))
    assert holds(rule, with_teams(leaders, undead, leader_words, role)) == shareable(
        leaders, undead, size, reach
    )


@settings(max_examples=40)
@given(teams(2, 2))
def test_fixes_always_sort_out_controllers_where_there_is_room(drawn):
    mended, _ = fix_all(with_teams(*drawn, "german-infantry controller", "zombie"))
    assert holds("controller-zombies", mended)


@settings(max_examples=30)
@given(teams(2, 2))
def test_the_hexes_that_glow_are_those_that_keep_the_rule(drawn):
    leaders, undead = drawn
    if undead and shareable(leaders, undead, 2, 2):
        scenario = with_teams(leaders, undead, "german-infantry controller", "zombie")
        held, *others = undead
        free = set(STANDARD.hexes) - {*leaders, *others}
        assert legal_hexes(scenario, "zombie", held) == {
            at for at in free if shareable(leaders, [at, *others], 2, 2)
        }


def assignable(board, medals):
    return any(len(set(picks)) == len(medals) for picks in product(*map(board.sections_of, medals)))


@pytest.mark.parametrize("board", [STANDARD, OVERLORD], ids=str)
@settings(max_examples=200)
@given(data=st.data())
def test_gas_sectors(board, data):
    on_lines = [place for place in board.hexes if place.col in board.section_lines]
    held = data.draw(
        st.lists(st.sampled_from(on_lines) | st.sampled_from(board.hexes), max_size=8, unique=True)
    )
    medals = held[: data.draw(st.integers(0, len(board.sections) + 1))]
    words = {board.name(place): "sandbags japanese-infantry" + " gas" * (place in medals) for place in held}
    room_for_more = any(assignable(board, [*medals, place]) for place in held if place not in medals)
    scenario = build(board, **words)
    assert holds("gas-sectors", scenario) == (not medals or (assignable(board, medals) and not room_for_more))
    assert holds("gas-sectors", fix_all(scenario)[0])
