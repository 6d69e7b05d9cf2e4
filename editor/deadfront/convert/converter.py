"""Adding the undead to a scenario: which armies, in what way, or why not."""

import datetime
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Literal, NamedTuple

from deadfront.board.hexes import Hex
from deadfront.convert import metadata
from deadfront.convert.placements import Placement, placements
from deadfront.convert.squads import possible_squads
from deadfront.convert.story import with_story
from deadfront.i18n import N_, tr
from deadfront.pieces.house import ROLES
from deadfront.pieces.values import Layer
from deadfront.rules import gas
from deadfront.rules.roles import FIRST_DAY, candidates, infantry_adjective, infantry_named, too_early
from deadfront.rules.teams import Team, team_of
from deadfront.scenario import edits
from deadfront.scenario.model import Scenario
from deadfront.scenario.placing import qualifies
from deadfront.scenario.prose.played import described, entered, readings
from deadfront.scenario.wording import named
from deadfront.wording import listed

FACTIONS = {"german": "controller", "soviet": "handler", "japanese": "gas"}  # and each one's living role


class ConversionOptions(NamedTuple):
    factions: Sequence[str] = ()  # none: all that qualify
    date: datetime.date | None = None  # for a battle that is undated or before 1943
    caves: bool = False
    leaders: Sequence[Hex] = ()  # units that must be given their army's role


class Conversion(NamedTuple):
    scenario: Scenario
    report: list[str]


class ConversionError(Exception):
    """Why the undead cannot be added. `needs` is the part of the options that would change that."""

    def __init__(self, message: str, needs: Literal["date", "caves"] | None = None) -> None:
        super().__init__(message)
        self.needs = needs


def qualifying(scenario: Scenario) -> list[str]:
    """The factions that have living infantry on the board."""
    units = scenario.living().values()
    return [name for name, role in FACTIONS.items() if any(qualifies(scenario, unit, role) for unit in units)]


def possible_leaders(scenario: Scenario, faction: str) -> list[Hex]:
    """The units that could take the faction's role, best first."""
    bare = _without(scenario, faction)
    if team := team_of(scenario, FACTIONS[faction]):
        return list(dict.fromkeys(squad.leader for squad in possible_squads(bare, team)))
    return gas.likeliest_first(bare, gas.strongpoints(bare))


def convertible(scenario: Scenario) -> bool:
    """Whether `convert` would succeed with no options, without searching for a placement."""
    try:
        _prepared(_dated(scenario, None)[0], ConversionOptions())
    except ConversionError:
        return False
    return True


def convert(scenario: Scenario, request: ConversionOptions) -> Conversion:
    return next(alternatives(scenario, request))


def alternatives(scenario: Scenario, request: ConversionOptions) -> Iterator[Conversion]:
    """The best conversion, then others with as many undead and no more warnings. May raise."""
    dated, date_remarks = _dated(scenario, request.date)
    dated, text_remarks = with_text_rules(dated)
    ready, factions, remarks = _prepared(dated, request)
    teams = [team for name in factions if (team := team_of(scenario, FACTIONS[name]))]
    for placement in placements(ready, teams, "japanese" in factions, request.leaders):
        report = _report(ready, teams, placement) + remarks + date_remarks + text_remarks
        yield Conversion(with_story(metadata.as_new(placement.scenario)), report)


def rearrangements(scenario: Scenario) -> Iterator[Scenario]:
    """The same roles and undead in other places, with nothing else changed."""
    factions = [name for name, role in FACTIONS.items() if scenario.with_role(role)]
    bare = reduce(_without, factions, scenario)
    teams = [team for name in factions if (team := team_of(scenario, FACTIONS[name]))]

    def roles(version: Scenario) -> list[str]:
        return sorted(unit.role for unit in version.units.values() if unit.role)

    for placement in placements(bare, teams, "japanese" in factions, ()) if factions else ():
        if roles(placement.scenario) == roles(scenario) and placement.scenario.units != scenario.units:
            yield placement.scenario


def with_text_rules(scenario: Scenario) -> tuple[Scenario, list[str]]:
    entries = [entry for each in readings(scenario) for entry in each.missing]
    return entered(scenario, entries), [
        tr("Entered from the text: {rule}.", rule=described(scenario, each)) for each in entries
    ]


def _dated(scenario: Scenario, what_if: datetime.date | None) -> tuple[Scenario, list[str]]:
    if scenario.start and scenario.start >= FIRST_DAY:
        return scenario, []
    if what_if is None or what_if < FIRST_DAY:
        raise ConversionError(too_early(what_if or scenario.start), needs="date")
    return metadata.redated(scenario, what_if), [tr("Moved the battle to {date}.", date=what_if)]


def _prepared(scenario: Scenario, request: ConversionOptions) -> tuple[Scenario, list[str], list[str]]:
    """The board cleared for the armies that can raise the dead, those armies, and why the others cannot."""
    asked = [name for name in FACTIONS if name in (request.factions or FACTIONS)]
    present = [name for name in asked if name in qualifying(scenario)]
    if not present:
        nations = {scenario.nation_of(unit) for unit in scenario.living().values() if unit.is_infantry}
        found = sorted(infantry_adjective(code) for code in nations if code)
        message = (
            N_("No army qualifies: there is no {infantry}; the infantry here is {found}.")
            if found
            else N_("No army qualifies: there is no {infantry}.")
        )
        raise ConversionError(tr(message, infantry=_infantry(*asked), found=found and listed(found)))
    cleared = reduce(_without, present, scenario)
    if request.caves and "japanese" in present:
        cleared = edits.set_switch(cleared, gas.CAVES, True)
    refusals = {name: refusal for name in present if (refusal := _reason_against(cleared, name))}
    able = [name for name in present if name not in refusals]
    if not able:
        needs = next((refusal.needs for refusal in refusals.values() if refusal.needs), None)
        raise ConversionError(" ".join(map(str, refusals.values())), needs)
    if request.caves and "japanese" in able:
        scenario = edits.set_switch(scenario, gas.CAVES, True)
    scenario = reduce(_without, able, scenario)
    absent = [
        tr("There is no {infantry}.", infantry=_infantry(name))
        for name in request.factions
        if name not in present
    ]
    return scenario, able, [*map(str, refusals.values()), *absent]


def _infantry(*factions: str) -> str:
    return infantry_named(ROLES[FACTIONS[name]].nations[0] for name in factions)


def _reason_against(scenario: Scenario, faction: str) -> ConversionError | None:
    team = team_of(scenario, FACTIONS[faction])
    if team is None:
        if gas.strongpoints(scenario):
            return None
        if gas.strongpoints(edits.set_switch(scenario, gas.CAVES, True)):
            return ConversionError(
                tr("Japanese infantry holds no sandbags or bunker, only caves or trenches."), "caves"
            )
        return ConversionError(
            tr("Japanese infantry holds no strongpoint (sandbags or a bunker) to pipe gas into.")
        )
    leaders = candidates(scenario, team.leader)
    if not leaders:
        return ConversionError(
            tr(
                "All {team.dogs:German|Soviet} infantry has a role already, so none can be a "
                "{team.dogs:controller|handler}.",
                team=team,
            )
        )
    room = (set(scenario.board.within(leader, team.reach)).difference(scenario.units) for leader in leaders)
    return None if max(map(len, room)) >= team.size else ConversionError(_no_room(team))


def _no_room(team: Team) -> str:
    return tr(
        "There is no room for {units} near any unit that could be a {team.dogs:controller|handler}.",
        team=team,
        units=team.units(team.size),
    )


def _without(scenario: Scenario, faction: str) -> Scenario:
    """The scenario less a faction's roles and the undead that they lead. Strays stay."""
    role = FACTIONS[faction]
    scenario = edits.give_roles(scenario, dict.fromkeys(scenario.with_role(role)))
    for place in scenario.with_role(team.undead) if (team := team_of(scenario, role)) else []:
        scenario = edits.erase(scenario, place, Layer.UNIT)
    return scenario


def _report(before: Scenario, teams: Sequence[Team], placement: Placement) -> list[str]:
    lines = []
    for team in teams:
        lines += [
            tr(
                "Made the infantry on {hex} a {team.dogs:controller|handler}, with {units} on {hexes}.",
                hex=named(before, squad.leader),
                team=team,
                units=team.units(team.size),
                hexes=named(before, *squad.undead),
            )
            for squad in sorted(placement.squads, key=lambda squad: squad.leader.col)
            if squad.team == team
        ] or [_no_room(team)]
    if placement.medals:
        medals, hexes = len(placement.medals), named(before, *placement.medals)
        lines.append(tr("Put {medals:gas medal/gas medals} on {hexes}.", medals=medals, hexes=hexes))
    lines += [
        tr(
            "The unit on {hex} gave up its role ({role}) to take the gas.",
            hex=named(before, place),
            role=ROLES[role].name,
        )
        for place in placement.medals
        if (role := before.units[place].role)
    ]
    return lines
