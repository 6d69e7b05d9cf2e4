"""Whole placements of roles and undead: the best one, then others that differ in ways worth seeing."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.convert.costs import WARNING
from deadfront.convert.squads import Squad, deployments, possible_squads
from deadfront.rules import gas
from deadfront.rules.checker import RULES
from deadfront.rules.teams import Team, teams_allowed
from deadfront.scenario import edits
from deadfront.scenario.model import Scenario

_WAYS_A_LEADER = 3


class Placement(NamedTuple):
    scenario: Scenario
    squads: list[Squad]
    medals: list[Hex]
    warnings: int


def placements(
    scenario: Scenario, teams: Sequence[Team], with_gas: bool, leaders: Collection[Hex]
) -> Iterator[Placement]:
    armies = [possible_squads(scenario, team) for team in teams]
    held = gas.likeliest_first(scenario, gas.strongpoints(scenario)) if with_gas else []

    def place(choices: Sequence[Sequence[Squad]], leading: Collection[Hex]) -> Placement:
        in_order = sorted(held, key=lambda at: (at not in leaders, at not in leading))
        medals = sorted(gas.assignable(scenario.board, in_order))
        return _best(scenario, choices, [*leaders, *leading], medals)

    best = place(armies, ())
    yield best
    seen = [(sorted(best.squads), best.medals)]
    variations = [_distinct(squads) for squads in armies]
    free = [at for at in held if not scenario.units[at].role]
    for turn in range(max([len(free), *map(len, variations)])):
        # Each army's list is gone through in step with the others, the shorter ones again from the start.
        pinned = [ways[turn % len(ways)] for ways in variations if ways]
        led = [squad.leader for squad in pinned]
        narrowed = [[each for each in army if each in pinned or each.leader not in led] for army in armies]
        other = place(narrowed, led + free[turn % max(len(free), 1) :][:1])
        as_good = len(other.squads) == len(best.squads) and other.warnings <= best.warnings
        if as_good and (sorted(other.squads), other.medals) not in seen:
            seen.append((sorted(other.squads), other.medals))
            yield other


def _distinct(squads: Sequence[Squad]) -> list[Squad]:
    """Every leader's best squad, then every leader's best on other hexes, and so on."""
    by_leader: dict[Hex, list[Squad]] = {}
    for squad in squads:
        kept = by_leader.setdefault(squad.leader, [])
        if len(kept) < _WAYS_A_LEADER and all(set(squad.undead).isdisjoint(each.undead) for each in kept):
            kept.append(squad)
    return [kept[rank] for rank in range(_WAYS_A_LEADER) for kept in by_leader.values() if rank < len(kept)]


def _best(
    scenario: Scenario, armies: Sequence[Sequence[Squad]], leaders: Sequence[Hex], medals: list[Hex]
) -> Placement:
    """Costs are worked out a squad at a time, so the checker has the last word: zombies may block a pack."""
    scenario = edits.give_roles(scenario, dict.fromkeys(medals, "gas"))
    unavoidable = _warnings(scenario)
    tried: list[Placement] = []
    for squads in deployments(armies, teams_allowed(scenario), leaders):
        if tried and len(squads) < len(tried[0].squads):
            break
        result = _deployed(scenario, squads)
        tried.append(Placement(result, squads, medals, _warnings(result)))
        if tried[-1].warnings <= unavoidable + sum(squad.cost // WARNING for squad in tried[0].squads):
            break
    return min(tried, key=lambda placement: placement.warnings)


def _deployed(scenario: Scenario, squads: Sequence[Squad]) -> Scenario:
    for squad in squads:
        scenario = edits.give_role(scenario, squad.leader, squad.team.leader)
        for place in squad.undead:
            scenario = edits.update_cell(scenario, place, unit=edits.undead_unit(squad.team.undead))
    return scenario


def _warnings(scenario: Scenario) -> int:
    return sum(len(list(RULES[rule].check(scenario))) for rule in ("undead-start", "dogs-turn-back"))
