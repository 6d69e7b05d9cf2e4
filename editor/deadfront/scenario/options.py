"""The theatre options that a scenario may carry, under the names that .m44 files give them.

`Scenario.options` keeps any other option too, as it was read.
"""

from dataclasses import replace
from typing import Any, Literal, NamedTuple

from deadfront.board.hexes import Hex
from deadfront.i18n import N_, tr
from deadfront.pieces.values import Side
from deadfront.scenario.model import Scenario
from deadfront.scenario.special_rules import exits_needed


class Option(NamedTuple):
    english_name: str
    takes: Literal["flag", "choice", "hexes"]
    english_summary: str
    choices: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return tr(self.english_name)

    @property
    def summary(self) -> str:
        return tr(self.english_summary)


BLITZ = "blitz_rules"

_SIDES = ("ALLIES", "AXIS")

OPTIONS = {
    "british_commonwealth": Option(
        N_("British Commonwealth"),
        "flag",
        N_(
            "A unit that a close assault leaves in place with one figure strikes back with 1 die, ignoring "
            "cover."
        ),
    ),
    "gung_ho": Option(
        N_("US Marines"),
        "flag",
        N_(
            "The Marines' section cards order one more unit (one in all), and their tactic cards that order 1"
            " to 4 units order 2 to 5."
        ),
    ),
    "russian_commissar_rule": Option(
        N_("Commissar"),
        "choice",
        N_(
            "This side sets a card aside before play, and each turn plays it and sets another aside. A Recon "
            "or Counter-Attack may be played straight from the hand instead."
        ),
        _SIDES,
    ),
    "italy_royal_army": Option(
        N_("Italian Royal Army"),
        "flag",
        N_("Italians may retreat 1 to 3 hexes a flag; their guns may ignore one."),
    ),
    "italy_high_command": Option(
        N_("Italian High Command"), "flag", N_("The Italians lose a card for each unit destroyed, down to 3.")
    ),
    "north_african_desert_rules": Option(
        N_("North African desert"),
        "flag",
        N_("Armor that takes ground may go one hex further before its overrun."),
    ),
    "night_visibility_rules": Option(
        N_("Night"),
        "flag",
        N_(
            "Attacks reach 1 hex at first. As each Allied turn starts, roll 4 dice: each star adds a hex, and"
            " at 6 it is day. Until then Air Power and Barrage only order 1 unit."
        ),
    ),
    "night_visibility_reverse_rule": Option(
        N_("Dusk"),
        "flag",
        N_("With Night: visibility starts at 6 hexes, and each star takes one away, down to 1."),
    ),
    "night_visibility_team_turn": Option(
        N_("Visibility rolled by"), "choice", N_("Who rolls for the light."), _SIDES
    ),
    "partial_blitz_rules": Option(
        N_("Slow armor"), "choice", N_("This side's armor moves 2 at most."), (*_SIDES, "ALL")
    ),
    "air_strikes_rules": Option(
        N_("Air strikes"), "choice", N_("This side may play Recon as Air Power."), _SIDES
    ),
    "hill317": Option(
        N_("Air spotters"), "hexes", N_("The Allies may play Recon as Air Power while they hold this hill.")
    ),
    "infantry_exit_counts_2": Option(
        N_("Infantry exits count double"), "flag", N_("Infantry that exits wins 2 medals.")
    ),
    "deck_reshuffling": Option(
        N_("Reshuffle the deck"), "flag", N_("If off, the battle ends with the deck.")
    ),
    "deck_name": Option(
        N_("Command deck"),
        "choice",
        N_("Air Power is played as a second Artillery Bombard."),
        ("AIR_POWER_AS_ARTILLERY_BOMBARD_DECK",),
    ),
    "mine_deck_name": Option(
        N_("Mine markers"), "choice", N_("The box that they come from."), ("TERRAIN", "PACIFIC")
    ),
}

_ON_UNLESS_STATED = ("deck_reshuffling",)


def flag(scenario: Scenario, option: str) -> bool:
    return is_on(scenario.options.get(option, option in _ON_UNLESS_STATED))


def is_on(value: Any) -> bool:
    return bool(value) and str(value).lower() not in ("false", "0")


def with_blitz_as_switch(scenario: Scenario) -> Scenario:
    """The option `blitz_rules` is the same thing as our switch."""
    if not flag(scenario, BLITZ):
        return scenario
    others = {name: value for name, value in scenario.options.items() if name != BLITZ}
    return replace(scenario, options=others, house_rules=scenario.house_rules | {"blitz"})


def choice(scenario: Scenario, option: str) -> str | None:
    value = scenario.options.get(option)
    return value.upper() if value and isinstance(value, str) else None


def hexes(scenario: Scenario, option: str) -> list[Hex]:
    """The hexes that an option names, whether as one name or as a list."""
    value = scenario.options.get(option)
    names = value if isinstance(value, list) else [value]
    return [place for name in names if isinstance(name, str) and (place := scenario.board.find(name))]


def is_understood(scenario: Scenario, option: str) -> bool:
    """Whether it is one of ours, with a value of the kind that it takes."""
    if option not in OPTIONS:
        return False
    value, known = scenario.options[option], OPTIONS[option]
    if known.takes == "flag":
        return str(value).lower() in ("true", "false", "1", "0")
    if known.takes == "choice":
        return value is False or choice(scenario, option) in known.choices
    stated = len(value) if isinstance(value, list) else 1
    return value is False or 0 < len(hexes(scenario, option)) == stated


def is_imported(scenario: Scenario, option: str) -> bool:
    """Whether it is one of the online game's that has no field of ours, but is played and printed."""
    if option == "must_have_unit_exit":
        return any(exits_needed(scenario, side) for side in Side)
    return option == "airdrop" and bool(scenario.airdrops)
