"""What is wrong when leaders and undead do not pair off, and how to mend it."""

from collections.abc import Iterator, Sequence
from functools import partial

from deadfront.board.hexes import Hex
from deadfront.pieces.house import ROLES
from deadfront.rules.rule import Fix, Problem
from deadfront.rules.start_hexes import best_starts
from deadfront.rules.teams import Team
from deadfront.scenario import edits
from deadfront.scenario.model import Scenario
from deadfront.scenario.wording import named
from deadfront.wording import counted


def team_problems(scenario: Scenario, team: Team) -> Iterator[Problem]:
    """One problem for each mistake: a unit out of reach is not also reported as its leader's lack of one."""
    if scenario.dead_side and scenario.dead_side is edits.undead_unit(team.undead).side:
        return  # they are all uncontrolled
    links = team.links(scenario)
    loose = [place for place in scenario.with_role(team.undead) if place not in links]
    lacking = {}
    for leader in scenario.with_role(team.leader):
        missing = team.size - list(links.values()).count(leader)
        loose.sort(key=leader.distance)
        strayed, loose = loose[:missing], loose[missing:]
        if strayed:
            yield _out_of_reach(scenario, team, leader, strayed)
        if missing > len(strayed):
            lacking[leader] = missing - len(strayed)
    if lacking:
        yield _too_few(scenario, team, lacking)
    if loose:
        yield _leaderless(scenario, team, sorted(loose))


def _the(scenario: Scenario, noun: str, places: Sequence[Hex]) -> str:
    return f"{noun}{'s' if len(places) > 1 else ''} on {named(scenario, *places)}"


def _out_of_reach(scenario: Scenario, team: Team, leader: Hex, strayed: Sequence[Hex]) -> Problem:
    are, them = ("are", "them") if len(strayed) > 1 else ("is", "it")
    message = (
        f"The {_the(scenario, team.noun, strayed)} {are} too far from the "
        f"{_the(scenario, team.leader, [leader])}. Move {them} {team.near} the {team.leader}."
    )
    wanted = [(leader, place) for place in strayed]
    return Problem(message, (*strayed, leader), partial(_bring, scenario, team, wanted))


def _too_few(scenario: Scenario, team: Team, lacking: dict[Hex, int]) -> Problem:
    message = (
        f"The {_the(scenario, team.leader, list(lacking))} {'are' if len(lacking) > 1 else 'is'} "
        f"{counted(sum(lacking.values()), team.noun)} short: a {team.leader} needs {team.size} "
        f"{team.near} it. Add what is missing, or take the role away."
    )
    wanted = [(leader, None) for leader, missing in lacking.items() for _ in range(missing)]
    return Problem(message, tuple(lacking), partial(_bring, scenario, team, wanted))


def _leaderless(scenario: Scenario, team: Team, loose: Sequence[Hex]) -> Problem:
    them = "them" if len(loose) > 1 else "it"
    otherwise = f"let {them} stray" if team.undead == "zombie" else f"remove {them}"
    message = (
        f"No {team.leader} is free for the {_the(scenario, team.noun, loose)}; each leads exactly "
        f"{team.size}. Give the role to infantry {team.near} {them}, or {otherwise}."
    )
    return Problem(message, tuple(loose), partial(_find_leader, scenario, team, loose))


def _bring(scenario: Scenario, team: Team, wanted: Sequence[tuple[Hex, Hex | None]]) -> Fix | None:
    """For each leader, moves a unit from the given hex into reach, or adds one if none is given."""
    steps: list[tuple[Hex | None, Hex]] = []

    def apply(current: Scenario) -> Scenario:
        for start, end in steps:
            new = edits.undead_unit(team.undead)
            current = (
                edits.move_unit(current, start, end) if start else edits.update_cell(current, end, unit=new)
            )
        return current

    for leader, start in wanted:
        places = scenario.board.within(leader, team.reach)
        unit = scenario.units[start] if start else edits.undead_unit(team.undead).under(scenario.undead)
        ends = best_starts(apply(scenario), unit, places, near=start or leader)
        if not ends:
            return None
        steps.append((start, ends[0]))
    starts, ends = [start for start, _ in steps if start], [end for _, end in steps]
    if starts:
        return Fix(f"Move the {_the(scenario, team.noun, starts)} to {named(scenario, *ends)}", apply)
    return Fix(f"Add the missing {_the(scenario, team.noun, ends)}", apply)


def _find_leader(scenario: Scenario, team: Team, loose: Sequence[Hex]) -> Fix | None:
    if leaders := team.would_be_leaders(scenario):
        place = min(leaders, key=loose[0].distance)
        title = f"Make the infantry on {named(scenario, place)} a {ROLES[team.leader].name.lower()}"
        return Fix(title, partial(edits.give_role, place=place, role=team.leader))
    if team.undead != "zombie":
        return None

    def release(current: Scenario) -> Scenario:
        for place in loose:
            current = edits.give_role(current, place, "stray")
        return current

    return Fix(f"Turn {named(scenario, *loose)} into strays", release)
