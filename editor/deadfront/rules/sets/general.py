"""Checks for any scenario, with house rules or without."""

from collections.abc import Iterator

from deadfront.board.hexes import Hex
from deadfront.board.layout import Surface
from deadfront.caching import cache_by_language
from deadfront.i18n import tr
from deadfront.pieces.catalogue import in_layer
from deadfront.pieces.effects import effects_of
from deadfront.pieces.values import Layer
from deadfront.rules.rule import Problem, Severity, rule
from deadfront.scenario.cells import Unit
from deadfront.scenario.model import Scenario
from deadfront.scenario.wording import common_noun, named
from deadfront.wording import did_you_mean

_SPANNED = ("river", "lake", "dam", "coast", "marsh", "ravine", "wadi", "rail", "road", "unknown")


@rule("unit-footing", Severity.WARNING, "general", "Each unit stands where it can")
def unit_footing(scenario: Scenario) -> Iterator[Problem]:
    """A living unit should not start in a river or lake without a bridge, ford or boat, or on terrain that
    is barred to it. Any unit may start in the ocean or in a bunker, and guns may start dug in on ground
    that they could never drive onto.
    """
    for place, unit in scenario.living().items():
        if (barrier := _barrier(scenario, place, unit)) and not scenario.at(place).has("bunker", "ship"):
            message = tr(
                "{unit} cannot stand on {hex} ({terrain}). Move the unit, or change the terrain.",
                unit=unit.kind.name,
                hex=named(scenario, place),
                terrain=common_noun(barrier),
            )
            yield Problem(message, (place,))


def _barrier(scenario: Scenario, place: Hex, unit: Unit) -> str | None:
    cell = scenario.at(place)
    if cell.terrain is None or not (troops := unit.troops):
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
        message = tr(
            "The {bridge} on {hex} crosses nothing. Put a river under it, or remove it.",
            bridge=common_noun(spans[place].name),
            hex=named(scenario, place),
        )
        yield Problem(message, (place,))


def _crosses_something(scenario: Scenario, place: Hex) -> bool:
    terrain = scenario.at(place).terrain
    if terrain:
        return terrain.kind.family in _SPANNED
    return scenario.board.surface(place, scenario.face) is Surface.OCEAN


@rule("unknown-piece", Severity.WARNING, "general", "Every piece is in the catalogue")
def unknown_piece(scenario: Scenario) -> Iterator[Problem]:
    """An .m44 file may name a piece that Deadfront does not know. It is drawn as a placeholder, has no
    effect on play, and is saved again unchanged.
    """
    found: dict[tuple[str, Layer], list[Hex]] = {}
    for place, cell in scenario.cells.items():
        if cell.has("unknown") or cell.arrivals:
            for piece in (*cell.pieces(), *(arrival.unit.kind for arrival in cell.arrivals)):
                if piece.family == "unknown":
                    found.setdefault((piece.name, piece.layer), []).append(place)
    for (name, layer), places in found.items():
        places.sort()
        message = tr(
            'The {layer:terrain|structure|obstacle|unit|marker|badge} "{name}" on {hexes} is not known.'
            "{guess} Replace it, or leave it as it is.",
            layer=layer,
            name=name,
            hexes=named(scenario, *places),
            guess=_near_match(name, layer),
        )
        yield Problem(message, tuple(places))


@cache_by_language(maxsize=256)
def _near_match(name: str, layer: Layer) -> str:
    return did_you_mean(name[:40], [piece.m44 for piece in in_layer(layer)])
