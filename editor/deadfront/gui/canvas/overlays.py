"""What can be shown over the board. It is cached, as the pointer moves more often than anything changes."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.caching import cache_by_identity
from deadfront.gui.canvas.marks import (
    ALARM,
    GLOW,
    SHADOW,
    WHITE,
    Connector,
    DiceCount,
    HexFill,
    Mark,
    SectionFill,
    Tag,
    region,
)
from deadfront.i18n import N_, tr
from deadfront.rules import guides
from deadfront.scenario.model import Scenario

_GAS, _REACH = "#8e2fd6", "#ff9a2e"


class Overlay(NamedTuple):
    id: str  # also its icon
    name: str  # in English, as is the tip
    key: str
    tip: str
    default: bool = False
    # Given the scenario and the chosen unit's hex. None for those that the board painter draws.
    marks: Callable[[Scenario, Hex | None], list[Mark]] | None = None


def _sectors(scenario: Scenario, roles: Collection[str]) -> Iterator[Mark]:
    """Only where they matter, lest every Pacific map be tinted."""
    board = scenario.board
    width, height = plane.extent(board)
    for section in guides.defended_sectors(scenario) if "gas" in roles else ():
        left = plane.centre(Hex(1, section.first_col))[0] if section.first_col else 0
        right = plane.centre(Hex(1, section.last_col))[0] if section.last_col < board.last_col else width
        yield SectionFill(left, right, height, _GAS)
        yield Tag(((left + right) / 2, 0.27), tr("Defended sector"), _GAS, 0.17)


@cache_by_identity
def _control(scenario: Scenario, _: Hex | None) -> list[Mark]:
    return [
        *_sectors(scenario, scenario.in_use),
        *(Connector(*link, GLOW) for link in guides.links(scenario)),
    ]


@cache_by_identity
def _sight(scenario: Scenario, chosen: Hex | None) -> list[Mark]:
    if chosen is None:
        return []
    from deadfront.rules.fire import field_of_fire

    shots = list(field_of_fire(scenario, chosen))
    return [
        *region([chosen, *(shot.place for shot in shots)], WHITE, width=0.025),
        HexFill(frozenset(shot.place for shot in shots if not shot.seen), SHADOW, 0.45),
        *(DiceCount(at, dice, ALARM if at in scenario.units else WHITE) for at, _, dice in shots if dice),
    ]


@cache_by_identity
def _reach(scenario: Scenario, chosen: Hex | None) -> list[Mark]:
    from deadfront.rules.hunt import OUTLOOKS

    undead = [place for place, unit in scenario.units.items() if unit.undead]
    shown = OUTLOOKS.of(scenario, [chosen] if chosen in undead else undead)
    return [
        *region({end for each in shown.values() for end in each.reach}, _REACH, 0.26),
        *(Connector(at, prey, ALARM, arrow=True) for at, each in shown.items() for prey in each.prey),
    ]


@cache_by_identity
def glow(scenario: Scenario, role: str, moving_from: Hex | None, nation: str | None) -> list[Mark]:
    legal = guides.legal_hexes(scenario, role, moving_from, nation)
    return [*_sectors(scenario, [role]), *region(legal, GLOW, 0.34, 0.03)]


missing_leader_hint = cache_by_identity(guides.missing_leader_hint)

OVERLAYS = {
    overlay.id: overlay
    for overlay in (
        Overlay("hex-names", N_("Hex Names"), "N", N_("Name every hex")),
        Overlay("sections", N_("Sections"), "S", N_("Draw the section lines"), default=True),
        Overlay(
            "links",
            N_("Control and Sectors"),
            "C",
            N_("Who leads whom, and which sectors need gas"),
            True,
            _control,
        ),
        Overlay(
            "sight",
            N_("Line of Sight and Dice"),
            "O",
            N_("From the unit selected or pointed at"),
            False,
            _sight,
        ),
        Overlay(
            "reach",
            N_("Undead Reach and Prey"),
            "U",
            N_("Where each can go, and whom it goes for"),
            False,
            _reach,
        ),
    )
}
