"""The ways in which a game ends besides medals, in words."""

from deadfront.i18n import N_, ngettext, tr
from deadfront.pieces.house import ROLES
from deadfront.pieces.values import Side
from deadfront.scenario.cells import UNDEAD
from deadfront.scenario.model import MOST_MEDALS, Ending, Scenario, SuddenDeath
from deadfront.scenario.wording import hex_list, landmark

_NONE_OF_A_ROLE = {
    UNDEAD: N_("no undead unit"),
    "controller": N_("no controller unit"),
    "zombie": N_("no zombie unit"),
    "handler": N_("no handler unit"),
    "dogs": N_("no dog unit"),
    "gas": N_("no gas-medal unit"),
    "stray": N_("no stray unit"),
}


def winner_of(scenario: Scenario, ending: Ending) -> str:
    """Against the dead, a win for their side is theirs."""
    return UNDEAD if ending.winner == scenario.dead_side else ending.winner


def last_round(scenario: Scenario) -> int | None:
    return min((each.round for each in scenario.endings if each.when == "round" and each.round), default=None)


def is_void(scenario: Scenario, ending: Ending) -> bool:
    """Whether it is about units that the scenario never has. Such an ending is not played."""
    if ending.when == "reached" and ending.by == UNDEAD:
        rising = not scenario.in_use.isdisjoint(("gas", "halloween"))  # where none may start
        return not (rising or any(unit.undead for unit in scenario.all_units))
    if ending.when == "reached":
        return not any(unit.side == ending.by and not unit.undead for unit in scenario.all_units)
    if ending.when == "destroyed" and ending.role:
        return not any(unit.is_a(ending.role) for unit in scenario.all_units)
    return ending.when == "destroyed" and scenario.units.keys().isdisjoint(ending.hexes)


def ending_sentence(scenario: Scenario, ending: Ending) -> str:
    winner, when = winner_of(scenario, ending), condition(scenario, ending)
    if winner == MOST_MEDALS:
        return tr("The side with more medals wins (a tie is a draw) {condition}.", condition=when)
    if winner != UNDEAD:
        return tr("{side:The Allies win|The Axis wins} {condition}.", side=Side(winner), condition=when)
    if scenario.dead_side:
        return tr("The dead win {condition}.", condition=when)
    return tr("The dead win, and both players lose, {condition}.", condition=when)


def condition(scenario: Scenario, ending: Ending) -> str:
    """To follow "The Allies win"."""
    if ending.when == "round":
        return tr("at the end of round {round}", round=ending.round)
    if ending.when == "reached":
        place = landmark(scenario, *ending.hexes)
        place = tr("any of {hexes}", hexes=place) if len(ending.hexes) > 1 else place
        if ending.by == UNDEAD:
            return tr("when an undead unit ends a move on {place}", place=place)
        return tr(
            "when an {side.adjective} unit ends a move on {place}", side=Side(str(ending.by)), place=place
        )
    if ending.hexes:
        return ngettext(
            "when the unit that starts on {hexes} is destroyed",
            "when every unit that starts on {hexes} is destroyed",
            len(ending.hexes),
            hexes=hex_list(scenario, ending.hexes),
        )
    role = str(ending.role)
    none = (
        tr(_NONE_OF_A_ROLE[role]) if role in _NONE_OF_A_ROLE else tr("no {role} unit", role=ROLES[role].name)
    )
    if any(wave.arrival.unit.is_a(role) for wave in scenario.arrivals):
        return tr("when {no_unit} is left or due", no_unit=none)
    return tr("when {no_unit} is left", no_unit=none)


def sudden_death_sentence(scenario: Scenario, death: SuddenDeath) -> str:
    place = landmark(scenario, *death.hexes) if death.hexes else tr("a place that is not marked")
    if not death.needed == len(death.hexes) == 1:
        place = tr("any {needed:hex/hexes} of {place}", needed=death.needed, place=place)
    return tr("{side:Allies|Axis}: victory at once on holding {place}.", side=death.side, place=place)
