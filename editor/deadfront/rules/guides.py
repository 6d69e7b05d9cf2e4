"""What the editor draws to guide a designer: legal hexes, who leads whom, defended sectors."""

from deadfront.board.hexes import Hex
from deadfront.board.layout import Section
from deadfront.i18n import tr
from deadfront.pieces.house import ROLES
from deadfront.pieces.values import Layer
from deadfront.rules import gas
from deadfront.rules.roles import candidates
from deadfront.rules.start_hexes import start_faults
from deadfront.rules.teams import Team, team_of, teams
from deadfront.scenario import edits
from deadfront.scenario.model import Scenario


def legal_hexes(
    scenario: Scenario, role: str, moving_from: Hex | None = None, nation: str | None = None
) -> set[Hex]:
    """Where a unit with this role may be put; for a living role not yet given, who may take it.

    `nation` is that of new strays, which can be of either side.
    """
    held = scenario.at(moving_from).unit if moving_from else None
    if moving_from:
        scenario = edits.erase(scenario, moving_from, Layer.UNIT)
    empty = {place for place in scenario.board.hexes if place not in scenario.units}
    team = team_of(scenario, role)
    if ROLES[role].undead:
        side = (held or edits.undead_unit(role, nation)).side
        places = empty & _led_hexes(scenario, team) if team and side is not scenario.dead_side else empty
        return {place for place in places if not start_faults(scenario, place, side)}
    places = empty if held else set(candidates(scenario, role))
    if role == "gas":
        medals = gas.assignable(scenario.board, scenario.with_role("gas"))
        strong = [place for place in places if gas.takes_gas(scenario, place)]
        return {place for place in strong if gas.all_fit(scenario.board, [*medals, place])}
    return _leading_hexes(scenario, team, places) if team and held else places


def missing_leader_hint(scenario: Scenario, role: str) -> str:
    """Why no leader can take one more of these undead, and what to do first; nothing, if one can."""
    team = team_of(scenario, role)
    if team is None or role != team.undead or _led_hexes(scenario, team):
        return ""
    if edits.undead_unit(role).side is scenario.dead_side:
        return ""
    if scenario.with_role(team.leader):
        return tr(
            "Every {team.dogs:controller|dog handler} has its {units}.",
            team=team,
            units=team.units(team.size),
        )
    return tr(
        "Place a {team.dogs:controller|dog handler} first: give that role to {team.dogs:German|Soviet} "
        "infantry. Each {team.dogs:zombie unit|dog pack} starts {team.near} one.",
        team=team,
    )


def links(scenario: Scenario) -> list[tuple[Hex, Hex]]:
    """Each leader with each of its undead."""
    return [(leader, undead) for team in teams(scenario) for undead, leader in team.links(scenario).items()]


def defended_sectors(scenario: Scenario) -> list[Section]:
    held = {section for place in gas.strongpoints(scenario) for section in scenario.board.sections_of(place)}
    return [section for section in scenario.board.sections if section in held]


def _led_hexes(scenario: Scenario, team: Team) -> set[Hex]:
    """The hexes in reach of a leader that has room for one more, if need be by passing another on."""
    leaders, led = scenario.with_role(team.leader), team.led(scenario)
    with_room = [leader for leader in leaders if team.led(scenario, less_one=leader) == led]
    return {place for leader in with_room for place in scenario.board.within(leader, team.reach)}


def _leading_hexes(scenario: Scenario, team: Team, places: set[Hex]) -> set[Hex]:
    """The hexes from which one more leader would take on every undead unit that it has room for."""
    undead, led = scenario.with_role(team.undead), team.led(scenario)
    if led == len(undead):
        return places
    wanted = min(led + team.size, len(undead))
    near = {place for unit in undead for place in scenario.board.within(unit, team.reach)}
    return {place for place in places & near if team.led(scenario, place) == wanted}
