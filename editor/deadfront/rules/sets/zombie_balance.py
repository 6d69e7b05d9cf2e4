"""The zombie set's warnings and notes: what is allowed, but plays badly."""

from collections.abc import Iterator
from functools import partial

from deadfront.board.hexes import Hex
from deadfront.i18n import ngettext, tr
from deadfront.pieces.values import Layer
from deadfront.rules.guides import legal_hexes
from deadfront.rules.rule import Fix, Problem, Severity, rule
from deadfront.rules.start_hexes import (
    MIN_ROUGH_SHARE,
    pack_turns_back,
    rough_share,
    start_faults,
    warnings_at,
)
from deadfront.rules.teams import teams, teams_allowed
from deadfront.scenario import edits
from deadfront.scenario.model import Scenario
from deadfront.scenario.wording import named
from deadfront.wording import listed

_UNDEAD = ("zombie", "stray", "dogs")


@rule("force-size", Severity.WARNING, "zombies", "An army has one team of undead, or two on Overlord")
def force_size(scenario: Scenario) -> Iterator[Problem]:
    """The rules' author advises one team an army: a controller with
    {controller.units:zombie unit/zombie units}, and a handler with {handler.units:pack/packs}; twice that on
    Overlord. Strays count as zombie units. Only what starts on the board is counted.

    Our ruling: Breakthrough allows no more than the standard board.
    """
    allowed = teams_allowed(scenario)
    for team, roles in zip(teams(scenario), (("zombie", "stray"), ("dogs",)), strict=True):
        leaders, undead = scenario.with_role(team.leader), scenario.with_role(*roles)
        if len(leaders) > allowed or len(undead) > allowed * team.size:
            message = ngettext(
                "{n} {team.dogs:controller|handler} and {units} are more than this board is meant for. "
                "Keep to {leaders} and {undead}.",
                "{n} {team.dogs:controllers|handlers} and {units} are more than this board is meant for. "
                "Keep to {leaders} and {undead}.",
                len(leaders),
                team=team,
                units=team.units(len(undead)),
                leaders=allowed,
                undead=allowed * team.size,
            )
            yield Problem(message, (*leaders, *undead))


@rule(
    "starting-figures",
    Severity.WARNING,
    "zombies",
    "Zombie units start with {zombie.figures:figure/figures}, packs with {dogs.figures}",
)
def starting_figures(scenario: Scenario) -> Iterator[Problem]:
    """A zombie unit, stray or not, starts with {zombie.figures:figure/figures} ({gas.figures} if it is
    Japanese) and a dog pack with {dogs.figures}. No file may give a unit more than its kind can hold:
    {zombie.most_figures} for zombies, {gas.most_figures} for Japanese ones and {dogs.most_figures} for packs.
    """
    for place in scenario.with_role(*_UNDEAD):
        unit = scenario.units[place]
        usual = unit.stats.figures
        if unit.figures not in (None, usual):
            gaps = {"hex": named(scenario, place), "figures": unit.strength, "usual": usual}
            title = tr("Give {hex} {usual:figure/figures}", **gaps)
            yield Problem(
                tr("The undead on {hex} start with {figures:figure/figures}. Give them {usual}.", **gaps),
                (place,),
                partial(Fix, title, partial(edits.update_unit, place=place, figures=None)),
            )


@rule(
    "undead-start",
    Severity.WARNING,
    "zombies",
    "No undead starts in water, on mines or an objective, or by an enemy",
)
def undead_start(scenario: Scenario) -> Iterator[Problem]:
    """Our ruling. Undead in ocean, lake or unbridged river cannot be fought; on mines they have already
    crossed them; on an objective they bar it; and next to an enemy they strike before anyone has played.
    """
    for place in scenario.with_role(*_UNDEAD):
        if faults := start_faults(scenario, place, scenario.units[place].side):
            message = tr(
                "The undead on {hex} start {where}. Move them.",
                hex=named(scenario, place),
                where=listed(faults),
            )
            yield Problem(message, (place,), partial(_relocate, scenario, place))


@rule("dogs-turn-back", Severity.WARNING, "zombies", "A pack can be released toward the enemy")
def dogs_turn_back(scenario: Scenario) -> Iterator[Problem]:
    """Our ruling. After the move of up to {dogs.move:hex/hexes} on which it is released, a pack hunts whoever
    is closest. If from every hex that it can reach that is one of its own side, it will turn and eat them.
    """
    for place in scenario.with_role("dogs"):
        if pack_turns_back(scenario, place):
            message = tr(
                "Wherever the pack on {hex} is released, its own side is closest. "
                "Start it and its handler nearer the enemy.",
                hex=named(scenario, place),
            )
            yield Problem(message, (place,), partial(_relocate, scenario, place))


def _relocate(scenario: Scenario, place: Hex) -> Fix | None:
    unit, without = scenario.units[place], edits.erase(scenario, place, Layer.UNIT)
    nearest_first = sorted(
        legal_hexes(scenario, unit.role or "", place), key=lambda end: (place.distance(end), end)
    )
    end = next((end for end in nearest_first if not warnings_at(without, end, unit)), None)
    if end is None:
        return None
    title = tr("Move them from {hex} to {to}", hex=named(scenario, place), to=named(scenario, end))
    return Fix(title, partial(edits.move_unit, start=place, end=end))


@rule("open-terrain", Severity.NOTE, "zombies", "The undead have rough ground around them")
def open_terrain(scenario: Scenario) -> Iterator[Problem]:
    """The author's main advice on balance: on open ground the living simply walk away from the undead.

    Our ruling: at least a quarter of the hexes within two moves of each undead unit should give cover or
    slow the living. A move is {zombie.move:hex/hexes} for zombies, {dogs.move} for packs and {gas.move} for
    Japanese zombies.
    """
    for place in scenario.with_role(*_UNDEAD):
        if (share := rough_share(scenario, place, scenario.units[place])) < MIN_ROUGH_SHARE:
            message = tr(
                "Only {share:.0%} of the ground around {hex} gives cover or slows the living, who can just "
                "walk away. Add woods, towns or water, up to {wanted:.0%}.",
                share=int(share * 100) / 100,
                hex=named(scenario, place),
                wanted=MIN_ROUGH_SHARE,
            )
            yield Problem(message, (place,))
