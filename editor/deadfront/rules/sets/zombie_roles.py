"""The zombie set's errors: the date, and who may hold which role where."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from deadfront.board.hexes import Hex
from deadfront.pieces.catalogue import infantry_of, nation_named
from deadfront.pieces.house import ROLES
from deadfront.rules import gas
from deadfront.rules.roles import FIRST_DAY, ZOMBIE_ROLES, candidates, has_zombie_rules
from deadfront.rules.rule import Fix, Problem, Severity, rule
from deadfront.rules.team_problems import team_problems
from deadfront.rules.teams import team_of, teams
from deadfront.scenario import edits
from deadfront.scenario.cells import Unit
from deadfront.scenario.ground import effects_at, is_strongpoint
from deadfront.scenario.model import Scenario
from deadfront.scenario.placing import Stamp, qualifies, stamp
from deadfront.scenario.wording import named
from deadfront.wording import listed


@rule("zombie-date", Severity.ERROR, "zombies", "The battle starts in 1943 or later")
def zombie_date(scenario: Scenario) -> Iterator[Problem]:
    """No army raised the dead before 1 January 1943. A battle with any zombie role needs a start date on or
    after that day. For a what-if, change the date or waive the rule.
    """
    if has_zombie_rules(scenario) and (scenario.start or date.min) < FIRST_DAY:
        starts = f"starts on {scenario.start}" if scenario.start else "has no date"
        yield Problem(
            f"The battle {starts}, and the dead do not rise before 1943. Date it {FIRST_DAY} or later.",
            tuple(scenario.with_role(*ZOMBIE_ROLES)),
        )


@rule("role-unit", Severity.ERROR, "zombies", "Each role is on infantry of the right nation")
def role_unit(scenario: Scenario) -> Iterator[Problem]:
    """Every role, of any rule set, goes on infantry; special forces count. Controllers, zombies, Vamphyrs and
    Wulfen are German; handlers and dogs Soviet; gas is Japanese; a Terntadust is British; strays come from
    any of the three armies that raise the dead.

    Our ruling: the real nation counts, so Italians, Finns or Romanians shown with German figures do not
    qualify. If a unit's nation has been worked out wrongly, set it on the unit.
    """
    for place, unit in scenario.units.items():
        if unit.role and not qualifies(scenario, unit, unit.role):
            role = ROLES[unit.role]
            advice = "Change the unit" if role.undead else "Give it to another unit"
            yield Problem(
                f"{_meant_for(role.id)}, but {named(scenario, place)} holds "
                f"{_actual(scenario, unit)}. {advice}.",
                (place,),
                partial(_own_figures if role.undead else _hand_over, scenario, place, role.id),
            )
    for arrival, hexes in scenario.arrivals:
        if (unit := arrival.unit).role and not qualifies(scenario, unit, unit.role):
            yield Problem(
                f"{_meant_for(unit.role)}, but {_actual(scenario, unit)} arrives "
                f"with it on {named(scenario, *hexes)}. Change the unit.",
                hexes,
            )


def _meant_for(role: str) -> str:
    owners = listed([nation_named(code).adjective for code in ROLES[role].nations] or ["any"], "or")
    return f'The role "{ROLES[role].name}" is for {owners} infantry'


def _actual(scenario: Scenario, unit: Unit) -> str:
    nation = scenario.nation_of(unit)
    return f"{nation_named(nation).adjective} infantry" if unit.is_infantry and nation else unit.kind.name


def _own_figures(scenario: Scenario, place: Hex, role: str) -> Fix | None:
    if len(ROLES[role].nations) > 1:
        return None
    piece = infantry_of(ROLES[role].nations[0])
    edit = partial(edits.update_unit, place=place, piece=piece.id, nation=None)
    if not qualifies(scenario, edit(scenario).units[place], role):
        return None
    return Fix(f"Make {named(scenario, place)} {piece.name}", edit)


def _hand_over(scenario: Scenario, place: Hex, role: str) -> Fix | None:
    without = edits.give_role(scenario, place, None)
    if team := team_of(scenario, role):
        heirs = team.would_be_leaders(without)
    elif role == "gas":
        medals = without.with_role(role)
        free = [at for at in candidates(without, role) if gas.takes_gas(without, at)]
        heirs = [
            at
            for at in gas.assignable(without.board, medals + sorted(free, key=place.distance))
            if at in free
        ]
    else:
        heirs = [
            at for at in candidates(without, role) if without.units[at].side is without.units[place].side
        ]
    if not heirs:
        return None
    heir = min(heirs, key=place.distance)
    return Fix(
        f"Pass the role to {named(scenario, heir)}",
        lambda current: edits.give_role(edits.give_role(current, place, None), heir, role),
    )


@rule(
    "controller-zombies",
    Severity.ERROR,
    "zombies",
    "Each controller has {controller.units:zombie unit/zombie units} within {controller.within:hex/hexes}",
)
def controller_zombies(scenario: Scenario) -> Iterator[Problem]:
    """It must be possible to share out the zombie units so that every controller has exactly
    {controller.units}, none more than {controller.within:hex/hexes} from it. Terrain and other units do not
    matter. You never say who controls whom: any sharing that works will do. Strays need no
    controller, and nor do any in a game against the dead.
    """
    return team_problems(scenario, teams(scenario)[0])


@rule(
    "handler-dogs",
    Severity.ERROR,
    "zombies",
    "Each handler has {handler.units:dog pack/dog packs} within {handler.within:hex/hexes}",
)
def handler_dogs(scenario: Scenario) -> Iterator[Problem]:
    """It must be possible to share out the packs so that every handler has exactly {handler.units}, none more
    than {handler.within:hex/hexes} from it. A pack in reach of two handlers may belong to either.
    """
    return team_problems(scenario, teams(scenario)[1])


@rule("gas-strongpoint", Severity.ERROR, "zombies", "Each gas medal is in sandbags or a bunker")
def gas_strongpoint(scenario: Scenario) -> Iterator[Problem]:
    """The gas is piped into strongpoints: hexes with sandbags or any kind of bunker. The switch "Gas in caves
    and trenches" adds those two.
    """
    for place in scenario.with_role("gas"):
        if not gas.takes_gas(scenario, place):
            in_cave = is_strongpoint(scenario.at(place), caves=True)
            advice = "allow gas in caves and trenches" if in_cave else "add one"
            yield Problem(
                f"The gas medal on {named(scenario, place)} has no sandbags or bunker. Move it, or {advice}.",
                (place,),
                partial(_fortify, scenario, place),
            )


def _fortify(scenario: Scenario, place: Hex) -> Fix | None:
    cell = scenario.at(place)
    if is_strongpoint(cell, caves=True):
        return Fix("Allow gas in caves and trenches", partial(edits.set_switch, switch=gas.CAVES, on=True))
    if cell.obstacle or cell.has("ford") or effects_at(scenario, place).all_water:
        return None
    edit = partial(stamp, place=place, held=Stamp("sandbags"))
    return Fix(f"Add sandbags on {named(scenario, place)}", edit)


@rule("gas-sectors", Severity.ERROR, "zombies", "Each defended sector has exactly one gas medal")
def gas_sectors(scenario: Scenario) -> Iterator[Problem]:
    """A sector is a section of the board: three of them, or six on Overlord. It is defended if Japanese
    infantry holds a strongpoint there. Once there is any gas medal, no sector may have two and no defended
    sector may go without.

    Our ruling: a hex on a section line serves either sector, but only one. So each medal must have a sector
    of its own, and there must be no way to add another.
    """
    medals = scenario.with_role("gas")
    if not medals:
        return
    others = [place for place in gas.strongpoints(scenario) if place not in medals]
    best = gas.assignable(
        scenario.board, gas.likeliest_first(scenario, medals) + gas.likeliest_first(scenario, others)
    )
    surplus = [place for place in medals if place not in best]
    missing = [place for place in best if place not in medals]
    sentences = []
    if surplus:
        sentences.append(
            f"A sector has more than one gas medal. Remove the gas from {named(scenario, *surplus)}."
        )
    if missing:
        served = gas.sectors_served(scenario.board, best)
        sectors = listed([served[place].name for place in missing])
        sentences.append(
            f"A defended sector has no gas medal ({sectors}). Put gas on {named(scenario, *missing)}."
        )
    if sentences:
        yield Problem(" ".join(sentences), (*surplus, *missing), partial(_regas, scenario, surplus, missing))


def _regas(scenario: Scenario, surplus: list[Hex], missing: list[Hex]) -> Fix | None:
    if any(scenario.units[place].role for place in missing):
        return None

    def apply(current: Scenario) -> Scenario:
        for place in surplus + missing:
            current = edits.give_role(current, place, "gas" if place in missing else None)
        return current

    steps = [("remove gas from", surplus), ("put gas on", missing)]
    title = listed([f"{verb} {named(scenario, *places)}" for verb, places in steps if places])
    return Fix(title[0].upper() + title[1:], apply)
