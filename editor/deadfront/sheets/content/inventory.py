"""What to take from the box, and where it goes."""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.pieces.catalogue import PIECES, lookup, nation_named
from deadfront.pieces.house import ROLES, Role
from deadfront.pieces.undead import RISEN
from deadfront.pieces.values import Layer, Side
from deadfront.scenario.boxes import dropped_units
from deadfront.scenario.cells import TILE_LAYERS, Cell, Unit, alone
from deadfront.scenario.edits import undead_unit
from deadfront.scenario.model import Scenario
from deadfront.scenario.placing import Stamp
from deadfront.scenario.wording import hex_list
from deadfront.sheets.content.wording import NO_BREAK, Entry
from deadfront.wording import counted, sentence

_CATALOGUE_ORDER = {piece: index for index, piece in enumerate(PIECES)}
_RISEN_UNITS = 5  # they have no limit, but a game seldom has more
_CROWDED = 3  # pieces on a hex


def set_up_order(scenario: Scenario) -> list[Entry]:
    """Tiles and markers from the ground up, and within a layer the commonest first."""
    counts: Counter[tuple[Layer, str]] = Counter()
    for cell in scenario.cells.values():
        counts.update((layer, tile.piece) for layer in TILE_LAYERS if (tile := getattr(cell, layer)))
        counts.update((Layer.MARKER, marker.piece) for marker in cell.markers)
    order = sorted(counts, key=lambda key: (list(Layer).index(key[0]), -counts[key], key[1]))
    return [
        Entry(lookup(piece, layer).name, "", alone(piece, layer), counts[layer, piece])
        for layer, piece in order
    ]


def unit_name(scenario: Scenario, unit: Unit) -> str:
    """By its real nation, with its badge and role."""
    if unit.role and unit.undead:
        return Stamp(unit.piece, unit.role).name
    name, nation = unit.kind.name, scenario.nation_of(unit)
    if nation and unit.kind.nation not in (nation, None):
        name = f"{nation_named(nation).adjective} {name.partition(' ')[2]}"
    details = [lookup(unit.badge, Layer.BADGE).name] if unit.badge else []
    if unit.role:
        details.append(ROLES[unit.role].name + (", experienced" if unit.experienced else ""))
    details += [unit.equipment] if unit.equipment else []
    return f"{name} ({'; '.join(details)})" if details else name


def forces(scenario: Scenario, side: Side | None) -> list[Entry]:
    """A side's units, like with like. Those of no side are pieces that we do not know."""
    groups: defaultdict[Unit, list[Hex | None]] = defaultdict(list)
    for place, unit in (*scenario.units.items(), *((None, unit) for unit in dropped_units(scenario))):
        if unit.side is side:
            groups[as_shown(scenario, unit)].append(place)
    entries = []
    for unit in sorted(groups, key=_roster_order):
        places = groups[unit]
        where = [hex_list(scenario, filter(None, places))]
        if None in places:
            where.append(f"{places.count(None)} by paradrop")
        figures = counted(unit.strength, "figure") + (" each" if len(places) > 1 else "")
        text = f"{figures}: {', '.join(filter(None, where))}"
        entries.append(Entry(unit_name(scenario, unit), text, Cell(unit=unit), len(places)))
    return entries


def as_shown(scenario: Scenario, unit: Unit) -> Unit:
    """With its nation and strength spelt out, so that it can be drawn and compared away from the board."""
    unit = unit.under(scenario.undead)
    return replace(unit, figures=unit.strength, nation=scenario.nation_of(unit), extra={})


def _roster_order(unit: Unit) -> tuple[bool, int, str, str]:
    return unit.undead, _CATALOGUE_ORDER.get(unit.piece, len(PIECES)), unit.role or "", unit.badge or ""


def figures_needed(scenario: Scenario, side: Side | None) -> str:
    figures: Counter[str] = Counter()
    for unit in sorted((*scenario.units.values(), *dropped_units(scenario)), key=_roster_order):
        if unit.side is side:
            figures[_figure_kind(unit)] += unit.strength
    return ", ".join(f"{number}{NO_BREAK}{kind}" for kind, number in figures.items())


def _figure_kind(unit: Unit) -> str:
    if unit.undead:
        return "undead"
    return (unit.troops and unit.troops.arm) or unit.kind.family.replace("unknown", "other")


class UndeadFigures(NamedTuple):
    name: str
    figure: Unit | None  # None for the risen, which are no army's
    number: int


def undead_figures(scenario: Scenario) -> list[UndeadFigures]:
    """Enough for every unit to grow to its full size, and for those that may rise."""
    figures: Counter[Unit] = Counter()

    def add(role: str, nation: str | None, stated: int | None = None, full: bool = False) -> None:
        unit = replace(undead_unit(role, nation), figures=stated).under(scenario.undead)
        figures[replace(unit, figures=1)] += (
            unit.stats.most_figures if full or unit.stats.grows else unit.strength
        )

    for unit in scenario.units.values():
        if unit.role and unit.undead:
            add(
                unit.role,
                unit.kind.nation if unit.kind.nation in ROLES[unit.role].nations else None,
                unit.figures,
            )
        if unit.role in ("dogs", "gas"):
            add("stray", "DE" if unit.role == "dogs" else "JP", full=True)
    nouns = {"dogs": "dogs", "stray": "strays", "zombie": "zombies"}
    found = [
        UndeadFigures(
            f"{nation_named(unit.kind.nation or '').adjective} {nouns[str(unit.role)]}", unit, number
        )
        for unit, number in figures.items()
    ]
    risen = UndeadFigures("The risen", None, _RISEN_UNITS * RISEN.most_figures)
    return found + [risen] * ("halloween" in scenario.house_rules)


def crowded_hexes(scenario: Scenario) -> list[Entry]:
    """Hexes whose pieces may hide one another, each read out from the ground up."""
    stacks: defaultdict[str, list[Hex]] = defaultdict(list)
    for place, cell in sorted(scenario.cells.items()):
        names = [each.kind.name for each in cell.tiles] + [each.kind.name for each in cell.markers]
        if cell.unit:
            names.append(unit_name(scenario, cell.unit))
        if len(names) >= _CROWDED:
            stacks[sentence(" + ".join(names))].append(place)
    return [Entry(hex_list(scenario, places), stack) for stack, places in stacks.items()]


class Priced(NamedTuple):
    place: Hex
    unit: Unit
    role: Role

    @property
    def points(self) -> int:
        return (self.unit.experienced and self.role.experienced_points) or self.role.points


def points_roster(scenario: Scenario) -> list[Priced]:
    """The units whose role costs points."""
    roster = (Priced(place, unit, ROLES[unit.role]) for place, unit in scenario.units.items() if unit.role)
    return [each for each in roster if each.points]


def points_by_side(roster: list[Priced]) -> str:
    totals = {side: sum(each.points for each in roster if each.unit.side is side) for side in Side}
    return ", ".join(f"{side.title()} {points}" for side, points in totals.items()) + "."
