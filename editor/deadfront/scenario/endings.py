"""The ways in which a game ends besides medals, in words."""

from deadfront.pieces.house import ROLES
from deadfront.scenario.cells import UNDEAD
from deadfront.scenario.model import MOST_MEDALS, Ending, Scenario, SuddenDeath
from deadfront.scenario.wording import hex_list, landmark
from deadfront.wording import counted


def winner_of(scenario: Scenario, ending: Ending) -> str:
    """Against the dead, a win for their side is theirs."""
    return UNDEAD if ending.winner == scenario.dead_side else ending.winner


def last_round(scenario: Scenario) -> int | None:
    return min((each.round for each in scenario.endings if each.when == "round" and each.round), default=None)


def is_void(scenario: Scenario, ending: Ending) -> bool:
    """Whether it is about units that the scenario never has. Such an ending is not played."""
    # The dead may also rise where none starts.
    rising = not scenario.in_use.isdisjoint(("gas", "halloween"))
    if ending.when == "reached":
        living = (unit.side == ending.by and not unit.undead for unit in scenario.all_units)
        return not (
            rising or any(unit.undead for unit in scenario.all_units) if ending.by == UNDEAD else any(living)
        )
    if ending.when == "destroyed" and ending.role:
        return not any(unit.is_a(ending.role) for unit in scenario.all_units)
    return ending.when == "destroyed" and scenario.units.keys().isdisjoint(ending.hexes)


def ending_sentence(scenario: Scenario, ending: Ending) -> str:
    winners = {
        "allies": "The Allies win",
        "axis": "The Axis wins",
        UNDEAD: "The dead win" if scenario.dead_side else "The dead win, and both players lose,",
        MOST_MEDALS: "The side with more medals wins (a tie is a draw)",
    }
    return f"{winners[winner_of(scenario, ending)]} {condition(scenario, ending)}."


def condition(scenario: Scenario, ending: Ending) -> str:
    """To follow "The Allies win"."""
    if ending.when == "round":
        return f"at the end of round {ending.round}"
    if ending.when == "reached":
        who = {"allies": "an Allied", "axis": "an Axis", UNDEAD: "an undead"}[str(ending.by)]
        where = "any of " * (len(ending.hexes) > 1) + landmark(scenario, *ending.hexes)
        return f"when {who} unit ends a move on {where}"
    if ending.hexes:
        units = "every unit that starts" if len(ending.hexes) > 1 else "the unit that starts"
        return f"when {units} on {hex_list(scenario, ending.hexes)} is destroyed"
    who = "undead" if ending.role == UNDEAD else ROLES[str(ending.role)].noun
    due = any(wave.arrival.unit.is_a(str(ending.role)) for wave in scenario.arrivals)
    return f"when no {who} unit is left{' or due' * due}"


def sudden_death_sentence(scenario: Scenario, death: SuddenDeath) -> str:
    whole = death.needed == len(death.hexes) == 1
    share = "" if whole else f"any {counted(death.needed, 'hex', 'hexes')} of "
    goal = landmark(scenario, *death.hexes) if death.hexes else "a place that is not marked"
    return f"{death.side.title()}: victory at once on holding {share}{goal}."
