"""The briefing, victory conditions and special rules, as the scenario's data has them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.pieces.catalogue import BEHAVIOURS, lookup, nation_named
from deadfront.pieces.house import ROLES, SWITCHES, Role
from deadfront.pieces.values import Layer, Side
from deadfront.rules.checker import RULES
from deadfront.scenario import options
from deadfront.scenario.cells import Cell, Marker, Objective
from deadfront.scenario.combat import bunker_owner
from deadfront.scenario.model import SPECIAL_START, Scenario
from deadfront.scenario.wording import hex_list
from deadfront.sheets.content.inventory import as_shown
from deadfront.sheets.content.story import one_line
from deadfront.sheets.content.wording import Entry, reach
from deadfront.wording import counted


class Orders(NamedTuple):
    """What one player is told."""

    country: str | None  # of most of its units
    nations: str
    lines: tuple[str, ...]


def orders(scenario: Scenario, side: Side, called: Sequence[str] = (), with_cards: bool = True) -> Orders:
    """`called` holds the author's names for the army."""
    army = scenario.army(side)
    lines = [f"{counted(army.cards, 'command card')}."] if with_cards else []
    if army.full_hand and army.full_hand > army.cards:
        lines.append(f"Draw two a turn until you hold {army.full_hand}.")
    lines.append(f"{counted(army.medals, 'medal')} to win.")
    if army.medals_won:
        lines.append(f"You start with {army.medals_won}.")
    if scenario.first == side:
        lines.append("You move first.")
    nations = Counter(scenario.nation_of(unit) for unit in scenario.living(side).values())
    codes = [code for code, _ in nations.most_common() if code] or list(filter(None, [army.country]))
    # US figures stand in for any of the Allies, so alone they do not say whose army it is.
    known = [] if codes == ["US"] and not army.country else [nation_named(code) for code in codes]
    said = {word for nation in known for word in (nation.id, nation.name, nation.adjective)}
    said |= {"Russian"} if "RU" in said else set()
    further = [name for name in called if name.replace("-", " ") not in said]
    names = ", ".join([*(nation.name for nation in known), *further])
    return Orders(next(iter(codes), None), names, tuple(lines))


def opening(scenario: Scenario) -> str:
    """Who starts, where that is not simply one of the sides."""
    if scenario.first == SPECIAL_START:
        return "The special rules say who moves first."
    return "" if scenario.first else "The players agree who moves first."


def medal_target(scenario: Scenario) -> str:
    allies, axis = scenario.allies.medals, scenario.axis.medals
    if allies == axis:
        return f"{counted(allies, 'medal')}."
    return f"{counted(allies, 'medal')} for the Allies, {axis} for the Axis."


def objectives(scenario: Scenario, with_bare_medals: bool) -> list[str]:
    """A bare medal says nothing of how it is won, so its usual meaning is given only if no author speaks."""
    alike: defaultdict[str, list[Hex]] = defaultdict(list)
    lines = []
    for place, marker in scenario.markers:
        if not marker.winners or not (marker.objective or with_bare_medals):
            continue
        if {*marker.group} - {place}:
            lines.append(_objective(marker, grouped=True).format(hex_list(scenario, (place, *marker.group))))
        else:
            alike[_objective(marker, grouped=False)].append(place)
    for line, places in alike.items():
        lines.append(line.format(("each of " if len(places) > 1 else "") + hex_list(scenario, places)))
    return [*dict.fromkeys(lines), *_exits(scenario), *_sudden_deaths(scenario)]


def _objective(marker: Marker, grouped: bool) -> str:
    """With a gap for the hexes."""
    objective = marker.objective or Objective()
    who = marker.winners[0].title() if len(marker.winners) == 1 else "Either side"
    share = ""
    if grouped and objective.majority:
        share = "more than the enemy of "
    elif grouped:
        share = f"any {1 if objective.any_hex else objective.hexes_needed or 1} of "
    terms = [f"{who}: {counted(marker.worth, 'medal')} for holding {share}{{}}"]
    if objective.sole_control:
        terms.append("with no enemy there")
    if objective.turn_start:
        terms.append("at the start of its turn")
    kept = "while held"
    if objective.permanent:
        kept = "for good"
    elif objective.last_to_occupy:
        kept = "until the enemy takes it"
    return f"{', '.join(terms)}; kept {kept}."


def _exits(scenario: Scenario) -> Iterator[str]:
    for side in Side:
        exits = [
            place
            for start, marker in scenario.markers
            if marker.kind.family == "exit" and marker.side is side
            for place in (start, *marker.group)
        ]
        if exits:
            yield f"{side.title()}: 1 medal for each unit that leaves by {hex_list(scenario, exits)}."


def _sudden_deaths(scenario: Scenario) -> Iterator[str]:
    for each in scenario.sudden_death:
        if each.hexes:
            share = "" if each.needed == len(each.hexes) == 1 else f"any {each.needed} of "
            goal = share + hex_list(scenario, each.hexes)
            yield f"{each.side.title()}: victory at once on holding {goal}."


def special_rules(scenario: Scenario) -> list[Entry]:
    switches = [
        Entry(each.name, each.summary, each) for each in SWITCHES.values() if each.id in scenario.house_rules
    ]
    parts = (_theatre, _paradrops, _mines, _bunker_owners, _behaviours)
    return switches + [entry for part in parts for entry in part(scenario)]


def _theatre(scenario: Scenario) -> Iterator[Entry]:
    for key, option in options.OPTIONS.items():
        if option.takes == "hexes" and (places := options.hexes(scenario, key)):
            yield Entry(f"{option.name} ({hex_list(scenario, places)})", option.summary)
        elif option.takes == "choice" and (choice := options.choice(scenario, key)) in option.choices:
            said = f" ({str(choice).title()})" if len(option.choices) > 1 else ""
            yield Entry(option.name + said, option.summary)
        elif option.takes == "flag" and (on := options.flag(scenario, key)) != options.flag(Scenario(), key):
            yield Entry(option.name if on else f"{option.name} (off)", option.summary)


def _paradrops(scenario: Scenario) -> Iterator[Entry]:
    for drop in scenario.paradrops:
        units = counted(drop.units, f"{lookup(drop.piece, Layer.UNIT).name} unit")
        scatter = counted(drop.scatter, "hex", "hexes")
        target = hex_list(scenario, [drop.target])
        yield Entry(
            "Paradrop", f"Before the first turn, drop {units} on {target}; each drifts {scatter} at random."
        )


def _mines(scenario: Scenario) -> Iterator[Entry]:
    for side in Side:
        mined = [
            at for at, marker in scenario.markers if (marker.kind.family, marker.side) == ("minefield", side)
        ]
        if mined:
            yield Entry(f"{side.adjective} minefields", f"{hex_list(scenario, mined)}.")


def _behaviours(scenario: Scenario) -> Iterator[Entry]:
    places: defaultdict[str, list[Hex]] = defaultdict(list)
    for place, cell in sorted(scenario.cells.items()):
        for behaviour in cell.behaviours:
            places[behaviour].append(place)
    told_elsewhere = ("minefield", "exit", "plain-hill", "plain-mountain")
    for each in BEHAVIOURS.values():
        if each.id in places and each.id not in told_elsewhere:
            yield Entry(f"{each.name} ({hex_list(scenario, places[each.id])})", each.note)


def _bunker_owners(scenario: Scenario) -> Iterator[Entry]:
    for side in Side:
        if owned := [place for place in scenario.cells if bunker_owner(scenario, place) is side]:
            yield Entry(f"{side.adjective} bunkers", f"{hex_list(scenario, owned)}.")


def roles(scenario: Scenario) -> list[Entry]:
    return [
        Entry(
            f"{role.name} ({hex_list(scenario, places)})",
            _role_summary(role),
            Cell(unit=as_shown(scenario, scenario.units[places[0]])),
        )
        for role in ROLES.values()
        if (places := scenario.with_role(role.id))
    ]


def _role_summary(role: Role) -> str:
    if not role.inches:
        return role.summary
    dearer = f", or {role.experienced_points} if experienced" if role.experienced_points else ""
    return f"{role.summary} Range {reach(role)}; {role.points} points{dearer}."


def waivers(scenario: Scenario) -> list[Entry]:
    return [
        Entry(rule, f"{RULES[rule].summary if rule in RULES else ''} Waived: {one_line(reason)}".strip())
        for rule, reason in scenario.waivers.items()
    ]
