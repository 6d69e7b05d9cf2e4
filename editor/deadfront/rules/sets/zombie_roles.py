"""The zombie set's errors: the date, and who may hold which role where."""

from collections.abc import Iterator
from functools import partial

from deadfront.board.hexes import Hex
from deadfront.i18n import tr
from deadfront.pieces.catalogue import infantry_of
from deadfront.pieces.house import ROLES, Role
from deadfront.rules import gas
from deadfront.rules.roles import (
    FIRST_DAY,
    ZOMBIE_ROLES,
    candidates,
    has_zombie_rules,
    infantry_named,
    too_early,
)
from deadfront.rules.rule import Fix, Problem, Severity, rule
from deadfront.rules.team_problems import team_problems
from deadfront.rules.teams import team_of, teams
from deadfront.scenario import edits
from deadfront.scenario.cells import Unit
from deadfront.scenario.ground import effects_at, is_strongpoint
from deadfront.scenario.model import Scenario
from deadfront.scenario.placing import Stamp, qualifies, stamp
from deadfront.scenario.wording import named, unit_name
from deadfront.wording import listed


@rule("zombie-date", Severity.ERROR, "zombies", "The battle starts in 1943 or later")
def zombie_date(scenario: Scenario) -> Iterator[Problem]:
    """No army raised the dead before 1 January 1943. A battle with any zombie role needs a start date on or
    after that day. For a what-if, change the date or waive the rule.
    """
    if has_zombie_rules(scenario) and (reason := too_early(scenario.start)):
        advice = tr("Date it {date} or later.", date=FIRST_DAY)
        yield Problem(f"{reason} {advice}", tuple(scenario.with_role(*ZOMBIE_ROLES)))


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
            message = tr(
                'The role "{role}" is for {wanted}, but {hex} holds {actual}. '
                "{undead:Give it to another unit|Change the unit}.",
                hex=named(scenario, place),
                undead=role.undead,
                **_mismatch(scenario, unit, role),
            )
            mend = _own_figures if role.undead else _hand_over
            yield Problem(message, (place,), partial(mend, scenario, place, role.id))
    for arrival, hexes in scenario.arrivals:
        if (unit := arrival.unit).role and not qualifies(scenario, unit, unit.role):
            message = tr(
                'The role "{role}" is for {wanted}, but {actual} arrives with it on {hexes}. '
                "Change the unit.",
                hexes=named(scenario, *hexes),
                **_mismatch(scenario, unit, ROLES[unit.role]),
            )
            yield Problem(message, hexes)


def _mismatch(scenario: Scenario, unit: Unit, role: Role) -> dict[str, str]:
    """The role, whom it is meant for and who has it, in words."""
    return {
        "role": role.name,
        "wanted": infantry_named(role.nations) if role.nations else tr("any infantry"),
        "actual": unit_name(scenario, Unit(unit.piece, nation=scenario.nation_of(unit))),
    }


def _own_figures(scenario: Scenario, place: Hex, role: str) -> Fix | None:
    if len(ROLES[role].nations) > 1:
        return None
    piece = infantry_of(ROLES[role].nations[0])
    edit = partial(edits.update_unit, place=place, piece=piece.id, nation=None)
    if not qualifies(scenario, edit(scenario).units[place], role):
        return None
    return Fix(tr("Make {hex} {piece}", hex=named(scenario, place), piece=piece.name), edit)


def _hand_over(scenario: Scenario, place: Hex, role: str) -> Fix | None:
    without = edits.give_role(scenario, place, None)
    if team := team_of(scenario, role):
        heirs = team.would_be_leaders(without)
    elif role == "gas":
        free = [at for at in candidates(without, role) if gas.takes_gas(without, at)]
        free.sort(key=place.distance)
        heirs = [at for at in gas.assignable(without.board, without.with_role(role) + free) if at in free]
    else:
        side = without.units[place].side
        heirs = [at for at in candidates(without, role) if without.units[at].side is side]
    if not heirs:
        return None
    heir = min(heirs, key=place.distance)
    edit = partial(edits.give_roles, roles={place: None, heir: role})
    return Fix(tr("Pass the role to {hex}", hex=named(scenario, heir)), edit)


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
            message = tr(
                "The gas medal on {hex} has no sandbags or bunker. Move it, or "
                "{in_cave:add one|allow gas in caves and trenches}.",
                hex=named(scenario, place),
                in_cave=is_strongpoint(scenario.at(place), caves=True),
            )
            yield Problem(message, (place,), partial(_fortify, scenario, place))


def _fortify(scenario: Scenario, place: Hex) -> Fix | None:
    cell = scenario.at(place)
    if is_strongpoint(cell, caves=True):
        allow = partial(edits.set_switch, switch=gas.CAVES, on=True)
        return Fix(tr("Allow gas in caves and trenches"), allow)
    if cell.obstacle or cell.has("ford") or effects_at(scenario, place).all_water:
        return None
    edit = partial(stamp, place=place, held=Stamp("sandbags"))
    return Fix(tr("Add sandbags on {hex}", hex=named(scenario, place)), edit)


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
        hexes = named(scenario, *surplus)
        sentences.append(
            tr("A sector has more than one gas medal. Remove the gas from {hexes}.", hexes=hexes)
        )
    if missing:
        served = gas.sectors_served(scenario.board, best)
        gaps = {
            "sectors": listed(served[place].label for place in missing),
            "hexes": named(scenario, *missing),
        }
        sentences.append(tr("A defended sector has no gas medal ({sectors}). Put gas on {hexes}.", **gaps))
    if sentences:
        yield Problem(" ".join(sentences), (*surplus, *missing), partial(_regas, scenario, surplus, missing))


def _regas(scenario: Scenario, surplus: list[Hex], missing: list[Hex]) -> Fix | None:
    if any(scenario.units[place].role for place in missing):
        return None
    apply = partial(edits.give_roles, roles=dict.fromkeys(surplus) | dict.fromkeys(missing, "gas"))
    old, new = (places and named(scenario, *places) for places in (surplus, missing))
    if old and new:
        return Fix(tr("Remove gas from {old} and put gas on {new}", old=old, new=new), apply)
    return Fix(tr("Remove gas from {old}", old=old) if old else tr("Put gas on {new}", new=new), apply)
