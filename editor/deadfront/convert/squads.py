"""The search for leaders and the hexes of their undead, over all armies at once since they share the room."""

from collections.abc import Sequence
from itertools import combinations
from math import inf
from operator import attrgetter
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.convert.costs import WARNING, PlacementCosts
from deadfront.rules.roles import candidates
from deadfront.rules.teams import Team, teams
from deadfront.scenario.model import Scenario

_BEAM = 200
_NO_SECOND_SQUAD = 100 * WARNING
_NO_FIRST_SQUAD = 100 * _NO_SECOND_SQUAD
_CROWDED, _MIN_SPACING = 300, 8  # two leaders of one army, fewer than this many hexes apart


class Squad(NamedTuple):
    cost: float
    leader: Hex
    undead: tuple[Hex, ...]
    team: Team


def possible_squads(scenario: Scenario, team: Team) -> list[Squad]:
    """Best first. A leader gets enough hexes to choose from that other squads cannot take them all."""
    pricing = PlacementCosts(scenario, team)
    most_undead = 2 * sum(each.size for each in teams(scenario))  # on Overlord
    squads = []
    for leader in candidates(scenario, team.leader):
        empty = [place for place in scenario.board.within(leader, team.reach) if place not in scenario.units]
        costs = sorted((pricing.hex_cost(leader, place), place) for place in empty)[:most_undead]
        own = pricing.leader_cost(leader)
        for chosen in combinations(costs, team.size):
            places = tuple(sorted(place for _, place in chosen))
            squads.append(Squad(own + sum(cost for cost, _ in chosen), leader, places, team))
    return sorted(squads)


class _Slot(NamedTuple):
    options: Sequence[Squad]  # cheapest first
    if_empty: float


class _Deployment(NamedTuple):
    cost: float
    squads: list[Squad]


def deployments(armies: Sequence[Sequence[Squad]], each: int, leaders: Sequence[Hex]) -> list[list[Squad]]:
    """The best ways to field up to `each` squads an army, fullest and then cheapest first.

    A beam search, since an exact one can take minutes on a crowded Overlord board. The slot with the
    fewest options goes first, so that the others fit round it.
    """
    slots = [slot for squads in armies for slot in _slots(squads, each, leaders)]
    best = [_Deployment(0, [])]
    for slot in sorted(slots, key=lambda slot: len(slot.options)):
        best = _filled(best, slot)
    return [deployment.squads for deployment in best]


def _filled(deployments: Sequence[_Deployment], slot: _Slot) -> list[_Deployment]:
    best: list[_Deployment] = []
    for cost, chosen in deployments:
        too_dear = best[-1].cost if len(best) == _BEAM else inf
        best.append(_Deployment(cost + slot.if_empty, chosen))
        for squad in slot.options:
            if cost + squad.cost >= too_dear:
                break
            if not any(_overlap(squad, other) for other in chosen):
                friction = sum(_closeness_cost(squad, other) for other in chosen)
                best.append(_Deployment(cost + squad.cost + friction, [*chosen, squad]))
        best = sorted(best, key=attrgetter("cost"))[:_BEAM]
    return best


def _slots(squads: Sequence[Squad], each: int, leaders: Sequence[Hex]) -> list[_Slot]:
    ranked = list(dict.fromkeys(squad.leader for squad in squads))
    chosen = [leader for leader in dict.fromkeys(leaders) if leader in ranked][:each]
    free = [leader for leader in ranked if leader not in chosen]
    # The better of two leaders may as well fill the earlier slot, so later slots leave the best out.
    pools = [[leader] for leader in chosen]
    pools += [free[rank:] for rank in range(min(each - len(chosen), len(free)))]
    slots = []
    for number, pool in enumerate(pools):
        options = [squad for squad in squads if squad.leader in pool]
        slots.append(_Slot(options, _NO_SECOND_SQUAD if number else _NO_FIRST_SQUAD))
    return slots


def _overlap(one: Squad, other: Squad) -> bool:
    return one.leader == other.leader or any(place in other.undead for place in one.undead)


def _closeness_cost(one: Squad, other: Squad) -> float:
    if one.team == other.team:
        return _CROWDED * (one.leader.distance(other.leader) < _MIN_SPACING)
    return 2 * WARNING * any(ours.distance(theirs) == 1 for ours in one.undead for theirs in other.undead)
