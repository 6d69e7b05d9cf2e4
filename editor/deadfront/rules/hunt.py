"""Where the undead can go, and whom they go for."""

from functools import lru_cache

from deadfront.board.hexes import Hex
from deadfront.board.layout import Board
from deadfront.scenario.model import Scenario

_OUT_OF_REACH = 999


def reach(scenario: Scenario, undead: Hex) -> set[Hex]:
    """The hexes that it can move to. No terrain hinders it, but units do."""
    troops = scenario.units[undead].troops
    steps = _walks(
        scenario.board, frozenset([undead]), frozenset(scenario.units), troops.move if troops else 0
    )
    return steps.keys() - {undead}


def release_hexes(scenario: Scenario, pack: Hex) -> list[Hex]:
    """Where a pack can be let loose so that its closest target is an enemy; the nearest to one first."""
    side = scenario.units[pack].side
    living = scenario.living()
    enemies = frozenset(place for place, unit in living.items() if unit.side is not side)
    others = frozenset(scenario.units) - {pack}
    to_enemy = _walks(scenario.board, enemies, others)
    to_friend = _walks(scenario.board, frozenset(living) - enemies, others)
    ends = [end for end in (pack, *sorted(reach(scenario, pack))) if end in to_enemy]
    return sorted(
        (end for end in ends if to_enemy[end] <= to_friend.get(end, _OUT_OF_REACH)), key=to_enemy.__getitem__
    )


def first_prey(scenario: Scenario, undead: Hex) -> Hex | None:
    """The unit that it would go for as things stand; for a pack, once it is released to the best hex."""
    hunter = scenario.units[undead]
    start = next(iter(release_hexes(scenario, undead)), undead) if hunter.role == "dogs" else undead
    steps = _walks(scenario.board, frozenset([start]), frozenset(scenario.units) - {undead})
    ranked = [
        (min(beside), unit.side is hunter.side, unit.strength, place)
        for place, unit in scenario.living().items()
        if hunter.role != "zombie" or unit.side is not hunter.side
        if (beside := [steps[near] for near in scenario.board.neighbours[place] if near in steps])
    ]
    return min(ranked)[-1] if ranked else None


@lru_cache(maxsize=64)  # painting terrain changes no walk
def _walks(
    board: Board, starts: frozenset[Hex], barred: frozenset[Hex], limit: int | None = None
) -> dict[Hex, int]:
    from deadfront.board.graph import steps_from

    return steps_from(board, starts, barred, limit)
