"""What is wrong when leaders and undead do not pair off, and how to mend it."""

from collections.abc import Iterator, Sequence
from functools import partial

from deadfront.board.hexes import Hex
from deadfront.i18n import ngettext, tr
from deadfront.rules.rule import Fix, Problem
from deadfront.rules.start_hexes import best_starts
from deadfront.rules.teams import Team
from deadfront.scenario import edits
from deadfront.scenario.model import Scenario
from deadfront.scenario.wording import named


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


def _out_of_reach(scenario: Scenario, team: Team, leader: Hex, strayed: Sequence[Hex]) -> Problem:
    message = ngettext(
        "The {team.dogs:zombie unit|dog pack} on {hexes} is too far from the {team.dogs:controller|handler} "
        "on {leader}. Move it {team.near} the {team.dogs:controller|handler}.",
        "The {team.dogs:zombie units|dog packs} on {hexes} are too far from the "
        "{team.dogs:controller|handler} on {leader}. Move them {team.near} the "
        "{team.dogs:controller|handler}.",
        len(strayed),
        team=team,
        hexes=named(scenario, *strayed),
        leader=named(scenario, leader),
    )
    wanted = [(leader, place) for place in strayed]
    return Problem(message, (*strayed, leader), partial(_bring, scenario, team, wanted))


def _too_few(scenario: Scenario, team: Team, lacking: dict[Hex, int]) -> Problem:
    message = ngettext(
        "The {team.dogs:controller|handler} on {hexes} is {units} short: a {team.dogs:controller|handler} "
        "needs {team.size} {team.near} it. Add what is missing, or take the role away.",
        "The {team.dogs:controllers|handlers} on {hexes} are {units} short: a {team.dogs:controller|handler} "
        "needs {team.size} {team.near} it. Add what is missing, or take the role away.",
        len(lacking),
        team=team,
        hexes=named(scenario, *lacking),
        units=team.units(sum(lacking.values())),
    )
    wanted = [(leader, None) for leader, missing in lacking.items() for _ in range(missing)]
    return Problem(message, tuple(lacking), partial(_bring, scenario, team, wanted))


def _leaderless(scenario: Scenario, team: Team, loose: Sequence[Hex]) -> Problem:
    message = ngettext(
        "No {team.dogs:controller|handler} is free for the {team.dogs:zombie unit|dog pack} on {hexes}; each "
        "leads exactly {team.size}. Give the role to infantry {team.near} it, or "
        "{team.dogs:let it stray|remove it}.",
        "No {team.dogs:controller|handler} is free for the {team.dogs:zombie units|dog packs} on {hexes}; "
        "each leads exactly {team.size}. Give the role to infantry {team.near} them, or "
        "{team.dogs:let them stray|remove them}.",
        len(loose),
        team=team,
        hexes=named(scenario, *loose),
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
    starts, to = [start for start, _ in steps if start], named(scenario, *(end for _, end in steps))
    if starts:
        title = ngettext(
            "Move the {team.dogs:zombie unit|dog pack} on {hexes} to {to}",
            "Move the {team.dogs:zombie units|dog packs} on {hexes} to {to}",
            len(starts),
            team=team,
            hexes=named(scenario, *starts),
            to=to,
        )
    else:
        title = ngettext(
            "Add the missing {team.dogs:zombie unit|dog pack} on {hexes}",
            "Add the missing {team.dogs:zombie units|dog packs} on {hexes}",
            len(steps),
            team=team,
            hexes=to,
        )
    return Fix(title, apply)


def _find_leader(scenario: Scenario, team: Team, loose: Sequence[Hex]) -> Fix | None:
    if leaders := team.would_be_leaders(scenario):
        place = min(leaders, key=loose[0].distance)
        title = tr(
            "Make the infantry on {hex} a {team.dogs:controller|dog handler}",
            hex=named(scenario, place),
            team=team,
        )
        return Fix(title, partial(edits.give_role, place=place, role=team.leader))
    if team.dogs:
        return None
    release = partial(edits.give_roles, roles=dict.fromkeys(loose, "stray"))
    return Fix(tr("Turn {hexes} into strays", hexes=named(scenario, *loose)), release)
