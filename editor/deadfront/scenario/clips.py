"""Groups of hexes: lifting, moving, turning and pasting what is on them."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from deadfront.board.hexes import Hex
from deadfront.pieces.values import Layer
from deadfront.scenario import edits, turning
from deadfront.scenario.cells import EMPTY, Cell
from deadfront.scenario.model import MAX_ARRIVALS, MAX_MARKERS, Scenario
from deadfront.scenario.references import cell_following, follow
from deadfront.scenario.turning import SAME, Symmetry

# The fields of a cell, from the top down.
Parts = tuple[str, ...]
EVERYTHING: Parts = ("unit", "arrivals", "markers", "obstacle", "structure", "terrain", "labels", "extra")


def part_of(layer: Layer) -> str:
    return "markers" if layer is Layer.MARKER else layer.value


def top_part(cell: Cell, parts: Parts = EVERYTHING) -> Parts:
    """The uppermost of those parts that the cell has; nothing if it has none."""
    return next(((part,) for part in parts if getattr(cell, part)), ())


def _fields(cell: Cell, parts: Parts) -> dict[str, Any]:
    return {part: getattr(cell, part) for part in parts}


def _laid_on(under: Cell, over: Cell) -> Cell:
    fields: dict[str, Any] = {part: value for part in EVERYTHING if (value := getattr(over, part))}
    if over.markers:
        kept = [old for old in under.markers if all(old.piece != new.piece for new in over.markers)]
        fields["markers"] = (*kept, *over.markers)[-MAX_MARKERS:]
    if over.arrivals:
        others = [old for old in under.arrivals if old not in over.arrivals]
        fields["arrivals"] = (*others, *over.arrivals)[-MAX_ARRIVALS:]
    return replace(under, **fields)


def clear(scenario: Scenario, places: Iterable[Hex], parts: Parts = EVERYTHING) -> Scenario:
    return edits.change_cells(scenario, places, lambda cell: replace(cell, **_fields(EMPTY, parts)))


def copy(scenario: Scenario, places: Iterable[Hex], parts: Parts = EVERYTHING) -> Scenario:
    """A clip: a scenario with nothing but those hexes, so that it can travel as a file does."""
    blank = Scenario(scenario.board, scenario.face, scenario.top, undead=scenario.undead)
    return edits.set_cells(blank, {place: Cell(**_fields(scenario.at(place), parts)) for place in places})


def central_hex(places: Collection[Hex]) -> Hex:
    """The one from which the others are nearest."""
    return min(sorted(places), key=lambda place: sum(place.distance(other) ** 2 for other in places))


def paste_map(clip: Scenario, target: Hex, symmetry: Symmetry = SAME) -> dict[Hex, Hex]:
    """Where each hex of a clip's board goes when the clip's middle is put on the target."""
    pivot = central_hex(clip.cells)
    rows, cols = target.row - pivot.row, target.col - pivot.col
    return {place: symmetry.about(pivot, place).shifted(rows, cols) for place in clip.board.hexes}


def paste(scenario: Scenario, clip: Scenario, target: Hex, symmetry: Symmetry = SAME) -> Scenario:
    """Each piece replaces any in its own layer. What would fall off the board is left out."""
    goes = {old: new for old, new in paste_map(clip, target, symmetry).items() if new in scenario.board}
    cells = {goes[old]: cell_following(cell, goes.get) for old, cell in clip.cells.items() if old in goes}
    return _lay(scenario, cells, symmetry)


def _lay(scenario: Scenario, cells: Mapping[Hex, Cell], symmetry: Symmetry) -> Scenario:
    if symmetry != SAME:
        turned = partial(turning.transformed, symmetry=symmetry)
        cells = {place: cell.with_tiles(turned) for place, cell in cells.items()}
    return edits.set_cells(scenario, {place: _laid_on(scenario.at(place), cells[place]) for place in cells})


def move(
    scenario: Scenario, goes: Mapping[Hex, Hex], parts: Parts = EVERYTHING, symmetry: Symmetry = SAME
) -> Scenario | None:
    """Moves those parts of some hexes to others; None if a piece would leave the board.

    A unit in the way goes to a hex that was vacated, so that none is stacked or lost.
    """
    lifted = copy(scenario, goes, parts).cells
    if any(goes[place] not in scenario.board for place in lifted):
        return None

    def hex_map(place: Hex) -> Hex:
        return new if (new := goes.get(place, place)) in scenario.board else place

    # References follow the ground. Markers that move without it take only their own groups.
    with_ground = "terrain" in parts
    cells = {
        goes[old]: cell if with_ground else cell_following(cell, hex_map) for old, cell in lifted.items()
    }
    came_from = {goes[place]: place for place, cell in lifted.items() if cell.unit}
    emptied = clear(scenario, lifted, parts)
    displaced, units_go = {}, {old: new for new, old in came_from.items()}
    for taken in came_from:
        if unit := emptied.at(place := taken).unit:
            while place in came_from:
                place = came_from[place]
            displaced[place], units_go[taken] = Cell(unit=unit), place
    moved = _lay(emptied, cells, symmetry)
    moved = _lay(moved, displaced, SAME) if displaced else moved
    moved = follow(moved, hex_map) if with_ground else moved
    by_unit = edits.follow_units(scenario, units_go).endings
    endings = (
        unit if unit.when == "destroyed" else ground
        for unit, ground in zip(by_unit, moved.endings, strict=True)
    )
    return replace(moved, endings=tuple(endings))


def shifted(places: Iterable[Hex], start: Hex, end: Hex) -> dict[Hex, Hex]:
    """Where hexes go when one is taken from `start` to `end`, keeping their shape."""
    return {place: place.shifted(end.row - start.row, end.col - start.col) for place in places}


def turn_tile(scenario: Scenario, place: Hex, steps: int) -> Scenario:
    """Turns the uppermost tile on a hex that can turn."""
    cell = scenario.at(place)
    tile = next((tile for tile in reversed(cell.tiles) if tile.kind.orientations > 1), None)
    if tile is None:
        return scenario
    return edits.update_cell(scenario, place, **{tile.kind.layer.value: turning.turned(tile, steps)})
