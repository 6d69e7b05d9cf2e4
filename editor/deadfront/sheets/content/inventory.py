"""What to take from the box, and where it goes."""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.i18n import N_, ngettext, tr
from deadfront.pieces.catalogue import PIECES, lookup, nation_named
from deadfront.pieces.house import ROLES, Role
from deadfront.pieces.undead import RISEN
from deadfront.pieces.values import Layer, Side
from deadfront.scenario.cells import TILE_LAYERS, Cell, Unit, cell_with
from deadfront.scenario.edits import undead_unit
from deadfront.scenario.model import Scenario
from deadfront.scenario.roster import RosterEntry, roster
from deadfront.scenario.wording import hex_list, semicolons, unit_name
from deadfront.sheets.content.wording import NO_BREAK, ListEntry
from deadfront.wording import sentence

_CATALOGUE_ORDER = {piece: index for index, piece in enumerate(PIECES)}
_RISEN_UNITS = 5  # they have no limit, but a game seldom has more
_CROWDED = 3  # pieces on a hex
_FIGURES = {
    "infantry": N_("{n:infantry/infantry}"),
    "armor": N_("{n:armor/armor}"),
    "artillery": N_("{n:artillery/artillery}"),
    "plane": N_("{n:plane/planes}"),
    "vehicle": N_("{n:vehicle/vehicles}"),
    "unknown": N_("{n:other/others}"),
}
_UNDEAD_OF_A_NATION = {
    "dogs": N_("{nation.adjective} dogs"),
    "stray": N_("{nation.adjective} strays"),
    "zombie": N_("{nation.adjective} zombies"),
}


def set_up_order(scenario: Scenario) -> list[ListEntry]:
    """Tiles and markers from the ground up, and within a layer the commonest first."""
    counts: Counter[tuple[Layer, str]] = Counter()
    for cell in scenario.cells.values():
        counts.update((layer, tile.piece) for layer in TILE_LAYERS if (tile := getattr(cell, layer)))
        counts.update((Layer.MARKER, marker.piece) for marker in cell.markers)
    order = sorted(counts, key=lambda key: (list(Layer).index(key[0]), -counts[key], key[1]))
    return [
        ListEntry(lookup(piece, layer).name, "", cell_with(piece, layer), counts[layer, piece])
        for layer, piece in order
    ]


def forces(scenario: Scenario, side: Side | None) -> list[ListEntry]:
    """A side's units, like with like. Those of no side are pieces that we do not know."""
    groups: defaultdict[Unit, list[RosterEntry]] = defaultdict(list)
    for entry in roster(scenario):
        if entry.unit.side is side:
            groups[resolved_unit(scenario, entry.unit)].append(entry)
    entries = []
    for unit in sorted(groups, key=_roster_order):
        alike = groups[unit]
        number = sum(each.number for each in alike)
        dropped = sum(each.number for each in alike if each.dropped)
        places = [each.place for each in alike if each.place]
        where = [hex_list(scenario, places), tr("{n} by paradrop", n=dropped) * bool(dropped)]
        if later := number - dropped - len(places):
            endless = any(each.endless for each in alike)
            where.append(tr("{n} or more to arrive", n=later) if endless else tr("{n} to arrive", n=later))
        text = ngettext(
            "{figures:figure/figures}: {where}",
            "{figures:figure/figures} each: {where}",
            number,
            figures=unit.strength,
            where=semicolons(filter(None, where)),
        )
        entries.append(ListEntry(unit_name(scenario, unit), text, Cell(unit=unit), number))
    return entries


def resolved_unit(scenario: Scenario, unit: Unit) -> Unit:
    """With its nation and strength spelt out, so that it can be drawn and compared away from the board."""
    unit = unit.under(scenario.undead)
    return replace(unit, figures=unit.strength, nation=scenario.nation_of(unit), extra={})


def _roster_order(unit: Unit) -> tuple[bool, int, str, str]:
    return unit.undead, _CATALOGUE_ORDER.get(unit.piece, len(PIECES)), unit.role or "", unit.badge or ""


def figures_needed(scenario: Scenario, side: Side | None) -> str:
    figures: Counter[str] = Counter()
    for unit, number, *_ in sorted(roster(scenario), key=lambda each: _roster_order(each.unit)):
        if unit.side is side and not unit.undead:  # theirs are counted with room to grow
            figures[(unit.troops and unit.troops.arm) or unit.kind.family] += unit.strength * number
    return ", ".join(tr(_FIGURES[kind], n=number).replace(" ", NO_BREAK) for kind, number in figures.items())


class UndeadFigures(NamedTuple):
    name: str
    figure: Unit | None  # None for the risen, which are no army's
    number: int


def undead_figures(scenario: Scenario) -> list[UndeadFigures]:
    """Enough for those on the board to grow to full size, and for all that arrive or may rise."""
    figures: Counter[Unit] = Counter()

    def add(unit: Unit, full: bool, times: int) -> None:
        role = str(unit.role)
        single = undead_unit(role, unit.kind.nation if unit.kind.nation in ROLES[role].nations else None)
        figures[replace(single, figures=1)] += times * (unit.stats.most_figures if full else unit.strength)

    for unit, number, place, *_ in roster(scenario):
        if unit.undead:
            add(unit, full=unit.stats.grows and place is not None, times=number)
        if unit.role in ("dogs", "gas"):
            victims = undead_unit("stray", "DE" if unit.role == "dogs" else "JP")
            add(victims.under(scenario.undead), full=True, times=number)
    found = [
        UndeadFigures(
            tr(_UNDEAD_OF_A_NATION[str(unit.role)], nation=nation_named(unit.kind.nation or "")), unit, number
        )
        for unit, number in figures.items()
    ]
    risen = UndeadFigures(tr("The risen"), None, _RISEN_UNITS * RISEN.most_figures)
    return found + [risen] * ("halloween" in scenario.house_rules)


def crowded_hexes(scenario: Scenario) -> list[ListEntry]:
    """Hexes whose pieces may hide one another, each read out from the ground up."""
    stacks: defaultdict[str, list[Hex]] = defaultdict(list)
    for place, cell in sorted(scenario.cells.items()):
        names = [each.kind.name for each in cell.tiles] + [each.kind.name for each in cell.markers]
        if cell.unit:
            names.append(unit_name(scenario, cell.unit))
        if len(names) >= _CROWDED:
            stacks[sentence(" + ".join(names))].append(place)
    return [ListEntry(hex_list(scenario, places), stack) for stack, places in stacks.items()]


class PricedUnit(NamedTuple):
    place: Hex
    unit: Unit
    role: Role

    @property
    def points(self) -> int:
        return (self.unit.experienced and self.role.experienced_points) or self.role.points


def points_roster(scenario: Scenario) -> list[PricedUnit]:
    """The units whose role costs points."""
    priced = (
        PricedUnit(place, unit, ROLES[unit.role]) for place, unit in scenario.units.items() if unit.role
    )
    return [each for each in priced if each.points]


def points_by_side(priced: list[PricedUnit]) -> str:
    totals = {side: sum(each.points for each in priced if each.unit.side is side) for side in Side}
    return ", ".join(f"{side.label} {points}" for side, points in totals.items()) + "."
