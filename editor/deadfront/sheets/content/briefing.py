"""The briefing and special rules, as the scenario's data has them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.i18n import LANGUAGES, N_, in_language, tr
from deadfront.pieces.catalogue import BEHAVIOURS, nation_named
from deadfront.pieces.house import ROLES, SWITCHES, Role
from deadfront.pieces.values import Side
from deadfront.rules.checker import RULES
from deadfront.scenario import options
from deadfront.scenario.arrivals import paradrop_sentence, wave_sentence
from deadfront.scenario.cells import Cell
from deadfront.scenario.combat import bunker_owner
from deadfront.scenario.model import SPECIAL_START, Scenario
from deadfront.scenario.special_rules import attrition_sentence, card_sentence, headquarters, recovery_dice
from deadfront.scenario.wording import hex_list, semicolons
from deadfront.sheets.content.inventory import resolved_unit
from deadfront.sheets.content.story import one_line
from deadfront.sheets.content.wording import Explained, ListEntry, as_written, reach
from deadfront.wording import sentence


class Orders(NamedTuple):
    """What one player is told."""

    country: str | None  # of most of its units
    nations: str
    lines: tuple[str, ...]


def orders(scenario: Scenario, side: Side, called: Sequence[str] = (), with_cards: bool = True) -> Orders:
    """`called` holds the author's names for the army."""
    if side is scenario.dead_side:
        return Orders(None, "", (tr("No player, no cards and no turn: they act in the undead phase."),))
    army = scenario.army(side)
    lines = [tr("{n:command card/command cards}.", n=army.cards)] if with_cards else []
    if with_cards and army.full_hand and army.full_hand > army.cards:
        lines.append(tr("Draw two a turn until you hold {cards}.", cards=army.full_hand))
    if scenario.first == side and not scenario.dead_side:
        lines.append(tr("You move first."))
    nations = Counter(scenario.nation_of(unit) for unit in scenario.living(side).values())
    codes = [code for code, _ in nations.most_common() if code] or list(filter(None, [army.country]))
    # US figures stand in for any of the Allies, so alone they do not say whose army it is.
    known = [] if codes == ["US"] and not army.country else [nation_named(code) for code in codes]
    said = {"russian", "russe", "russie"} if "RU" in codes else set()
    for language in LANGUAGES:  # the author's need not be the sheet's
        with in_language(language):
            said |= {_stem(word) for nation in known for word in (nation.id, nation.name, nation.adjective)}
    further = [name for name in called if _stem(name) not in said]
    names = ", ".join([*(nation.name for nation in known), *further])
    return Orders(next(iter(codes), None), names, tuple(lines))


def _stem(name: str) -> str:
    return name.lower().replace("-", " ").removesuffix("s")


def opening(scenario: Scenario) -> str:
    """Who starts, where that is not simply one of the sides."""
    if scenario.dead_side:
        return tr("For one player, or a team that shares a hand.")
    if scenario.first == SPECIAL_START:
        return tr("The special rules say who moves first.")
    return "" if scenario.first else tr("The players agree who moves first.")


def special_rules(scenario: Scenario, explained: Explained = ()) -> list[ListEntry]:
    switches = [
        ListEntry(each.name, each.summary, each)
        for each in SWITCHES.values()
        if each.id in scenario.house_rules
    ]
    return [
        *switches,
        *_theatre(scenario, explained),
        *_other_options(scenario),
        *_cards_and_attrition(scenario, explained),
        *_paradrops(scenario, explained),
        *_mines_and_bunkers(scenario),
        *_behaviours(scenario, explained),
    ]


def _theatre(scenario: Scenario, explained: Explained) -> Iterator[ListEntry]:
    for key, option in options.OPTIONS.items():
        if key in explained:
            continue
        if option.takes == "hexes" and (places := options.hexes(scenario, key)):
            yield ListEntry(f"{option.name} ({hex_list(scenario, places)})", option.summary)
        elif option.takes == "choice" and (choice := options.choice(scenario, key)) in option.choices:
            said = f" ({_whose(str(choice))})" if len(option.choices) > 1 else ""
            yield ListEntry(option.name + said, option.summary)
        elif option.takes == "flag" and (on := options.flag(scenario, key)) != options.flag(Scenario(), key):
            yield ListEntry(option.name if on else tr("{option} (off)", option=option.name), option.summary)


def _whose(choice: str) -> str:
    if choice.lower() in tuple(Side):
        return Side(choice.lower()).label
    return {"ALL": tr("Both sides"), "TERRAIN": tr("Terrain Pack"), "PACIFIC": tr("Pacific Theater")}[choice]


def _other_options(scenario: Scenario) -> Iterator[ListEntry]:
    others = [
        name
        for name, value in scenario.options.items()
        if options.is_on(value)
        and not options.is_understood(scenario, name)
        and not options.is_imported(scenario, name)
    ]
    if others:
        names = ", ".join(one_line(name.replace("_", " ")) for name in others)
        yield ListEntry(
            tr("Further options"),
            tr("The file also sets these, which only its text can explain: {options}.", options=names),
        )


def _cards_and_attrition(scenario: Scenario, explained: Explained) -> Iterator[ListEntry]:
    if rules := [rule for rule in scenario.card_rules if rule not in explained]:
        yield ListEntry(tr("Command cards"), " ".join(map(card_sentence, rules)))
    for side in Side:
        if (dice := scenario.army(side).attrition) and ("attrition", side) not in explained:
            yield ListEntry(tr("Attrition"), attrition_sentence(side, dice))


def _paradrops(scenario: Scenario, explained: Explained) -> Iterator[ListEntry]:
    lost = tr(
        "Let a figure for each fall from about 30 cm. One that ends off the board, on another unit or where "
        "it cannot stand is lost, for no medal."
    )
    if sentences := [paradrop_sentence(scenario, drop) for drop in scenario.all_paradrops]:
        yield ListEntry(tr("Paradrop"), " ".join(sentences + [lost] * ("paradrop" not in explained)))


def arrivals(scenario: Scenario, explained: Explained = ()) -> list[ListEntry]:
    entries = []
    for wave in scenario.arrivals:
        where = as_written(tr("On {hexes}", hexes=hex_list(scenario, wave.hexes)))
        words = where if wave.arrival in explained else wave_sentence(scenario, wave)
        entries.append(ListEntry("", words, Cell(unit=resolved_unit(scenario, wave.arrival.unit))))
    return entries


def _mines_and_bunkers(scenario: Scenario) -> Iterator[ListEntry]:
    mines = [(place, marker.side) for place, marker in scenario.markers if marker.kind.family == "minefield"]
    bunkers = [(place, bunker_owner(scenario, place)) for place in scenario.cells]
    for name, owners in (
        (N_("{side.adjective} minefields"), mines),
        (N_("{side.adjective} bunkers"), bunkers),
    ):
        for side in Side:
            if owned := [place for place, owner in owners if owner is side]:
                yield ListEntry(tr(name, side=side), f"{hex_list(scenario, owned)}.")


def _behaviours(scenario: Scenario, explained: Explained) -> Iterator[ListEntry]:
    places: defaultdict[str, list[Hex]] = defaultdict(list)
    for place, cell in sorted(scenario.cells.items()):
        for behaviour in cell.behaviours:
            places[behaviour].append(place)
    if recovering := recovery_dice(scenario):  # hospitals too
        places["recovery"] = list(recovering)
    told_elsewhere = ("minefield", "exit", "plain-hill", "plain-mountain")
    for each in BEHAVIOURS.values():
        if each.id in places and each.id not in told_elsewhere:
            where = _headquarters(scenario) if each.id == "headquarters" else ""
            note = tr("As the text says.") if each.id in explained else each.note
            yield ListEntry(f"{each.name} ({where or hex_list(scenario, places[each.id])})", note)


def _headquarters(scenario: Scenario) -> str:
    owners = headquarters(scenario)
    return semicolons(
        tr("{side.adjective}: {hexes}", side=side, hexes=hex_list(scenario, owned))
        for side in Side
        if (owned := [place for place in owners if owners[place] is side])
    )


def roles(scenario: Scenario) -> list[ListEntry]:
    later = tr("to arrive")
    return [
        ListEntry(
            f"{role.name} ({hex_list(scenario, scenario.with_role(role.id)) or later})",
            _role_summary(role),
            Cell(unit=resolved_unit(scenario, unit)),
        )
        for role in ROLES.values()
        if (unit := next((unit for unit in scenario.all_units if unit.role == role.id), None))
    ]


def _role_summary(role: Role) -> str:
    if not role.inches:
        return role.summary
    points = tr("{points:point/points}", points=role.points)
    if role.experienced_points:
        points = tr("{points}, or {more} if experienced", points=points, more=role.experienced_points)
    return role.summary + " " + tr("Range {reach}; {points}.", reach=reach(role), points=points)


def waivers(scenario: Scenario) -> list[str]:
    return [
        tr(
            "This battle sets aside the rule “{rule}”. The designer's reason: {reason}",
            rule=RULES[rule].of(scenario).summary,
            reason=sentence(one_line(scenario.waiver(rule) or "")),
        )
        for rule in scenario.waivers
    ]
