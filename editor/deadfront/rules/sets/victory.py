"""Whether each side is there, and can win."""

from collections.abc import Iterator
from math import inf

from deadfront.board.hexes import Hex
from deadfront.i18n import N_, tr
from deadfront.pieces.values import Side
from deadfront.rules.rule import Problem, Severity, rule
from deadfront.scenario.cells import UNDEAD
from deadfront.scenario.endings import ending_sentence, is_void, winner_of
from deadfront.scenario.model import MOST_MEDALS, Scenario
from deadfront.scenario.options import flag
from deadfront.scenario.prose.played import as_played
from deadfront.scenario.roster import roster
from deadfront.scenario.wording import named

# Options of .m44 files that bring units or medals which are not on the map.
_MORE_THAN_THE_MAP = (
    "airdrop2",
    "armor_breakthrough_rules",
    "supply_train_rules",
    "empty_section_medals",
)


@rule("medal-target", Severity.WARNING, "general", "Each side can win the medals that it needs")
def medal_target(scenario: Scenario) -> Iterator[Problem]:
    """A side's target should be no more than it can gain from enemy units, objectives and exits together,
    unless it has another way to win. And its units should have a way to walk to each of its objectives. Waive
    this if a rule that Deadfront cannot play brings more medals.
    """
    for side in Side:
        if not scenario.living(side) or not (scenario.dead_side or _has_living(scenario, side.enemy)):
            continue
        if not scenario.dead_side and (shortfall := _shortfall_as_played(scenario, side)):
            message = N_(
                "The {side.adjective} side needs {needed:medal/medals} but can win only {available}. "
                "Lower the target, or add enemy units or objectives."
            )
            yield Problem(tr(message, side=side, **shortfall))
        for place in _cut_off_medals(scenario, side):
            message = tr(
                "No unit of the {side.adjective} side can walk to the medal on {hex}. "
                "Add a bridge or a ford, or move the medal.",
                side=side,
                hex=named(scenario, place),
            )
            yield Problem(message, (place,))


@rule("no-way-to-win", Severity.ERROR, "general", "Against the dead, each side has a way to win")
def no_way_to_win(scenario: Scenario) -> Iterator[Problem]:
    """A scenario with undead and only one living side is a game against the dead, who take the other side's
    medal target. The undead are usually worth no medal, so the living need objectives or an ending in their
    favour, such as lasting to a certain round. The dead need enough living units to destroy, or an ending.
    """
    for side in Side if scenario.dead_side else ():
        if shortfall := _shortfall_as_played(scenario, side):
            message = (
                N_(
                    "The dead need {needed:medal/medals} but can win only {available}, and no ending is "
                    "theirs. Lower the {side.adjective} target, or add one."
                )
                if side is scenario.dead_side
                else N_(
                    "The {side.adjective} side needs {needed:medal/medals} but can win only {available}, "
                    "and no ending is theirs. Add one, such as lasting to a certain round, or add "
                    "objectives; or place an enemy army."
                )
            )
            yield Problem(tr(message, side=side, **shortfall))


def _shortfall_as_played(scenario: Scenario, side: Side) -> dict[str, float]:
    return _shortfall(scenario, side) and _shortfall(as_played(scenario).scenario, side)


def _shortfall(scenario: Scenario, side: Side) -> dict[str, float]:
    """What it needs and what it can get, if that is too little and it cannot win otherwise."""
    dead = side is scenario.dead_side
    winners = {winner_of(scenario, each) for each in scenario.endings}
    if winners & {UNDEAD if dead else side, MOST_MEDALS}:
        return {}
    if not dead and any(each.side is side for each in scenario.sudden_death):
        return {}
    if any(option in scenario.options for option in _MORE_THAN_THE_MAP):
        return {}
    needed, available = scenario.army(side).medals, _medals_available(scenario, side)
    return {"needed": needed, "available": available} if needed > available else {}


def _medals_available(scenario: Scenario, side: Side) -> float:
    dead, units = side is scenario.dead_side, roster(scenario)
    prey = [each for each in units if (not dead if each.unit.undead else each.unit.side is side.enemy)]
    if scenario.army(side).kills_score_nothing:
        prey = []
    if any(each.endless and each.unit.worth for each in prey):
        return inf
    total = scenario.army(side).medals_won + sum(each.unit.worth * each.number for each in prey)
    if dead:
        return total
    total += sum(marker.worth for _, marker in scenario.markers if side in marker.winners)
    if any(marker.kind.family == "exit" and marker.side in (None, side) for _, marker in scenario.markers):
        own = sum(each.number for each in units if each.unit.side is side and not each.unit.undead)
        total += own * (2 if flag(scenario, "infantry_exit_counts_2") else 1)
    structures = [cell.structure for cell in scenario.cells.values() if cell.structure]
    return total + sum(
        tile.kind.family in ("ship", "train") or "medal-if-blown" in (tile.behaviour, tile.second_behaviour)
        for tile in structures
    )


def _cut_off_medals(scenario: Scenario, side: Side) -> list[Hex]:
    medals = [(place, marker) for place, marker in scenario.markers if side in marker.winners]
    units = scenario.living(side)
    if not medals or scenario.all_paradrops or any(unit.equipment == "boat" for unit in units.values()):
        return []
    barred = {place for place, cell in scenario.cells.items() if "infantry" in cell.effects.impassable}
    if not barred:
        return []
    reached = scenario.board.joined_to(units, scenario.board.index.keys() - barred)
    # Designers put a medal on a river to mean its banks.
    near = scenario.board.neighbours
    return [
        place
        for place, marker in medals
        if reached.isdisjoint((place, *marker.group, *(near[place] if place in barred else ())))
    ]


def _has_living(scenario: Scenario, side: Side) -> bool:
    return any(unit.side is side and not unit.undead for unit in scenario.all_units)


@rule("empty-side", Severity.WARNING, "general", "Each side has units")
def empty_side(scenario: Scenario) -> Iterator[Problem]:
    """A side needs at least one living unit, on the board or due to come onto it, to play its cards on. In a
    game against the dead, one side has none.
    """
    for side in Side:
        if not _has_living(scenario, side) and side is not scenario.dead_side:
            yield Problem(tr("The {side.adjective} side has no living units. Place some.", side=side))


@rule("ending-target", Severity.WARNING, "general", "Each ending is about units that the scenario has")
def ending_target(scenario: Scenario) -> Iterator[Problem]:
    """An ending that waits for a controller to be destroyed, say, means nothing in a scenario that has none.
    Such an ending is not played.
    """
    for each in scenario.endings:
        if is_void(scenario, each):
            message = tr(
                "{ending} But there is no such unit. Add one, or change the ending.",
                ending=ending_sentence(scenario, each),
            )
            yield Problem(message, each.hexes)
