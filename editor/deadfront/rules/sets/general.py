"""Checks for any scenario, with house rules or without."""

from collections.abc import Iterator
from functools import lru_cache

from deadfront.board.hexes import Hex
from deadfront.board.layout import Surface
from deadfront.pieces.catalogue import PIECES, in_layer
from deadfront.pieces.effects import effects_of
from deadfront.pieces.values import Layer, Side
from deadfront.rules.rule import Problem, Severity, rule
from deadfront.scenario.cells import Unit
from deadfront.scenario.model import Scenario
from deadfront.scenario.options import flag
from deadfront.scenario.wording import named
from deadfront.wording import counted, did_you_mean

_SPANNED = ("river", "lake", "dam", "coast", "marsh", "ravine", "wadi", "rail", "road", "unknown")
# Options of .m44 files that bring units or medals which are not on the map.
_MORE_THAN_THE_MAP = (
    "airdrop",
    "airdrop2",
    "armor_breakthrough_rules",
    "supply_train_rules",
    "empty_section_medals",
)


@rule("unit-footing", Severity.WARNING, "general", "Each unit stands where it can")
def unit_footing(scenario: Scenario) -> Iterator[Problem]:
    """A living unit should not start in a river or lake without a bridge, ford or boat, or on terrain that
    is barred to it. Any unit may start in the ocean or in a bunker, and guns may start dug in on ground
    that they could never drive onto.
    """
    for place, unit in scenario.living().items():
        if barrier := _barrier(scenario, place, unit):
            yield Problem(
                f"{unit.kind.name} cannot stand on {named(scenario, place)} ({barrier.lower()}). "
                "Move the unit, or change the terrain.",
                (place,),
            )


def _barrier(scenario: Scenario, place: Hex, unit: Unit) -> str | None:
    cell = scenario.at(place)
    if cell.terrain is None or not (troops := unit.troops) or cell.has("bunker", "ship"):
        return None
    if cell.effects.all_water:
        return None if unit.equipment == "boat" else cell.terrain.kind.name
    # A behaviour that bars a hex stops units entering it, not starting there.
    effects = effects_of(cell.terrain.kind)
    emplaced = troops.arm == "artillery" and "infantry" not in effects.impassable
    barred = troops.arm in effects.impassable and not effects.all_water and not emplaced
    return cell.terrain.kind.name if barred else None


@rule("bridge-footing", Severity.WARNING, "general", "Each bridge crosses something")
def bridge_footing(scenario: Scenario) -> Iterator[Problem]:
    """A bridge or ford belongs on water, marsh, a ravine, a road or a railway, or next to such a
    bridge as its ramp. Anywhere else it is probably left over from a river that has been moved.
    """
    spans = {
        place: cell.structure.kind
        for place, cell in scenario.cells.items()
        if cell.structure and cell.structure.kind.family in ("bridge", "ford")
    }
    footed = [place for place in spans if _crosses_something(scenario, place)]
    ramps = [place for place in spans if spans[place].family == "bridge"]
    for place in sorted(spans.keys() - scenario.board.joined_to(footed, ramps)):
        yield Problem(
            f"The {spans[place].name.lower()} on {named(scenario, place)} crosses nothing. "
            "Put a river under it, or remove it.",
            (place,),
        )


def _crosses_something(scenario: Scenario, place: Hex) -> bool:
    terrain = scenario.at(place).terrain
    if terrain:
        return terrain.kind.family in _SPANNED
    return scenario.board.surface(place, scenario.face) is Surface.OCEAN


@rule("medal-target", Severity.WARNING, "general", "Each side can win the medals that it needs")
def medal_target(scenario: Scenario) -> Iterator[Problem]:
    """A side's target should be no more than it can gain from enemy units, objectives and exits together;
    the undead are worth nothing. And its units should have a way to walk to each of its objectives. Rules
    that are given only in the text are not read, so waive this if they bring more medals.
    """
    for side in Side:
        if not scenario.living(side) or not scenario.living(side.enemy):
            continue
        needed, available = scenario.army(side).medals, _medals_available(scenario, side)
        open_ended = any(each.side is side for each in scenario.sudden_death) or any(
            option in scenario.options for option in _MORE_THAN_THE_MAP
        )
        if needed > available and not open_ended:
            yield Problem(
                f"The {side.adjective} side needs {counted(needed, 'medal')} but can win only {available}. "
                "Lower the target, or add enemy units or objectives."
            )
        for place in _cut_off_medals(scenario, side):
            yield Problem(
                f"No unit of the {side.adjective} side can walk to the medal on {named(scenario, place)}. "
                "Add a bridge or a ford, or move the medal.",
                (place,),
            )


def _medals_available(scenario: Scenario, side: Side) -> int:
    total = scenario.army(side).medals_won + sum(unit.worth for unit in scenario.living(side.enemy).values())
    total += sum(drop.units for drop in scenario.paradrops if PIECES[drop.piece].side is side.enemy)
    total += sum(marker.worth for _, marker in scenario.markers if side in marker.winners)
    if any(marker.kind.family == "exit" and marker.side in (None, side) for _, marker in scenario.markers):
        total += len(scenario.living(side)) * (2 if flag(scenario, "infantry_exit_counts_2") else 1)
    structures = [cell.structure for cell in scenario.cells.values() if cell.structure]
    return total + sum(
        tile.kind.family in ("ship", "train") or "medal-if-blown" in (tile.behaviour, tile.second_behaviour)
        for tile in structures
    )


def _cut_off_medals(scenario: Scenario, side: Side) -> list[Hex]:
    medals = [(place, marker) for place, marker in scenario.markers if side in marker.winners]
    units = scenario.living(side)
    if not medals or scenario.paradrops or any(unit.equipment == "boat" for unit in units.values()):
        return []
    barred = {place for place, cell in scenario.cells.items() if "infantry" in cell.effects.impassable}
    reached = scenario.board.joined_to(units, scenario.board.index.keys() - barred)
    # Designers put a medal on a river to mean its banks.
    near = scenario.board.neighbours
    return [
        place
        for place, marker in medals
        if reached.isdisjoint((place, *marker.group, *(near[place] if place in barred else ())))
    ]


@rule("empty-side", Severity.WARNING, "general", "Each side has units")
def empty_side(scenario: Scenario) -> Iterator[Problem]:
    """A side needs at least one living unit, on the board or dropped onto it, to play its cards on."""
    for side in Side:
        if not scenario.living(side) and not any(
            PIECES[drop.piece].side is side for drop in scenario.paradrops
        ):
            yield Problem(f"The {side.adjective} side has no living units. Place some.")


@rule("unknown-piece", Severity.WARNING, "general", "Every piece is in the catalogue")
def unknown_piece(scenario: Scenario) -> Iterator[Problem]:
    """An .m44 file may name a piece that Deadfront does not know. It is drawn as a placeholder, has no
    effect on play, and is saved again unchanged.
    """
    found: dict[tuple[str, Layer], list[Hex]] = {}
    for place, cell in scenario.cells.items():
        if cell.has("unknown"):
            for piece in cell.pieces():
                if piece.family == "unknown":
                    found.setdefault((piece.name, piece.layer), []).append(place)
    for (name, layer), places in found.items():
        places.sort()
        yield Problem(
            f'The {layer} "{name}" on {named(scenario, *places)} is not known.{_near_match(name, layer)} '
            "Replace it, or leave it as it is.",
            tuple(places),
        )


@lru_cache(maxsize=256)
def _near_match(name: str, layer: Layer) -> str:
    return did_you_mean(name[:40], [piece.m44 for piece in in_layer(layer)])
