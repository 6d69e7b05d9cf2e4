"""The board's hexes: what they do to movement, sight and battle, and what lies on them at the start."""

from dataclasses import replace
from functools import cache, lru_cache

from deadfront.board.hexes import Direction, Hex
from deadfront.board.layout import Board, Face, Surface
from deadfront.engine.names import NONE, RANGE, Arm, Obstruction, TerrainKind
from deadfront.engine.position import HexState
from deadfront.engine.setup.sides import SIDES, side_number
from deadfront.engine.state import Game
from deadfront.engine.tables import COLUMNS, ROWS, Obstacle, SightOffsets, Terrain
from deadfront.pieces.catalogue import EFFECTS
from deadfront.pieces.values import ARMS, Side
from deadfront.scenario.cells import Cell, Tile
from deadfront.scenario.combat import bunker_owner
from deadfront.scenario.gas_labels import has_gas_label
from deadfront.scenario.ground import effects_at
from deadfront.scenario.model import Scenario

MOUNTAIN = EFFECTS["mountain"].elevation
SEALED = {"hill-cave": "hill", "mountain-cave": "mountain"}
_SEEN_OVER = ("hill", "ridge", "hill-road", "mountain")
_KINDS = {kind.name.lower().replace("_", "-"): kind for kind in TerrainKind}
_BARRIERS = {"impassable-blocking": Obstruction.NO_FIRE, "wide-river": Obstruction.NO_INFANTRY_FIRE}
_MINE_STRENGTHS = (0, 0, 0, 1, 1, 2, 2, 3, 4)


def lay_out_board(game: Game, scenario: Scenario) -> None:
    board = scenario.board
    game.hex_count = len(board.hexes)
    for columns, indices in zip(game.hex_at, hex_grid(board), strict=False):
        columns[:] = indices
    for place, index in board.index.items():
        game.terrain[index] = terrain_at(scenario, place)
        game.terrain[index].road |= _is_road_bridge(scenario, place)
        game.start.cells[index] = hex_state(scenario.at(place))
    for place in board.hexes:
        _price_steps(game, scenario, place)
    game.plateaus[: game.hex_count] = plateaus(scenario)
    for row, lines in enumerate(game.lines):
        lines[:] = [sight_offsets(row, col) for col in range(len(lines))]
    game.mine_markers[:] = _MINE_STRENGTHS
    for direction in Direction:
        game.drifts[direction][:] = Hex(0, 0).step(direction)
    game.sandbags, game.wire = obstacle_record("sandbags"), obstacle_record("wire")


@cache
def hex_grid(board: Board) -> list[list[int]]:
    """As `View.hex_at`."""
    return [[board.index.get(Hex(row, col - 1), NONE) for col in range(COLUMNS)] for row in range(ROWS)]


def is_removable(tile: Tile | None, family: str) -> bool:
    return tile is not None and tile.kind.family == family and tile.behaviour != "sea-wall"


def hex_state(cell: Cell) -> HexState:
    record = HexState(unit=NONE, cave=cell.has("cave"))
    record.gas = has_gas_label(cell) or (cell.unit is not None and cell.unit.role == "gas")
    record.sandbags = is_removable(cell.obstacle, "sandbags")
    record.wire = is_removable(cell.obstacle, "wire")
    for marker in cell.markers:
        if marker.kind.family == "minefield":
            record.mined, record.mines_of = True, side_number(marker.side)
    return record


def obstacle_record(name: str) -> Obstacle:
    return Obstacle(EFFECTS[name].cover, EFFECTS[name].handicap, EFFECTS[name].ignore_flags)


def terrain_at(scenario: Scenario, place: Hex) -> Terrain:
    """All that does not depend on its neighbours. The record is shared: change only a copy."""
    cell = scenario.at(place)
    tiles = cell.terrain, cell.structure, cell.obstacle
    return _terrain(scenario.board, scenario.face, place, bunker_owner(scenario, place), *tiles)


@lru_cache(maxsize=2048)
def _terrain(board: Board, face: Face, place: Hex, owner: Side | None, *tiles: Tile | None) -> Terrain:
    """Without what play may remove: wire, sandbags, mines and caves."""
    ground, structure, obstacle = tiles
    ground = ground and replace(ground, piece=SEALED.get(ground.piece, ground.piece))
    gone = is_removable(obstacle, "wire") or is_removable(obstacle, "sandbags")
    alone = Scenario(board, face, cells={place: Cell(ground, structure, None if gone else obstacle)})
    terrain = Terrain(*place)
    terrain.sections = sum(1 << board.sections.index(section) for section in board.sections_of(place))
    terrain.near[:] = [board.index.get(place.step(direction), NONE) for direction in Direction]
    _describe(terrain, alone, place, owner)
    return terrain


def _describe(terrain: Terrain, scenario: Scenario, place: Hex, owner: Side | None) -> None:
    cell, effects = scenario.at(place), effects_at(scenario, place)
    tile = cell.terrain
    name = tile.kind.effects if tile else scenario.board.surface(place, scenario.face)
    firm = cell.has("bridge", "ford") or "safe-ice" in cell.behaviours
    bridged = firm and name in (Surface.OCEAN, "frozen-river") and not effects.all_water
    terrain.ground = TerrainKind.PLAIN if bridged else _KINDS.get(name or "", TerrainKind.PLAIN)
    terrain.impassable[:] = [arm in effects.impassable for arm in ARMS]
    terrain.stops[:] = [arm in effects.must_stop for arm in ARMS]
    terrain.no_battle_on_entry[:] = [arm in effects.no_battle_on_entry for arm in ARMS]
    terrain.handicap[:] = effects.handicap
    terrain.elevation, terrain.water = effects.elevation, effects.all_water
    terrain.blocks_sight = any(each.effects.blocks_sight for each in cell.tiles)
    terrain.bare_height = name in _SEEN_OVER and not any(each.effects.blocks_sight for each in cell.tiles[1:])
    terrain.barrier = _BARRIERS.get(tile.behaviour or "", 0) if tile else 0
    terrain.road = name in ("road", "hill-road")
    terrain.cliff = tile is not None and tile.behaviour == "cliff"
    ford = cell.has("ford") or (tile and tile.behaviour == "ford")
    terrain.takes_sandbags = not (effects.all_water or ford or cell.has("sandbags"))
    for each in cell.tiles:
        _add_shelter(terrain, each, owner if each is cell.structure else None)


def _is_road_bridge(scenario: Scenario, place: Hex) -> bool:
    neighbours = scenario.board.neighbours[place]
    return scenario.at(place).has("bridge") and any(scenario.at(near).has("road") for near in neighbours)


def _add_shelter(terrain: Terrain, tile: Tile, owner: Side | None) -> None:
    effects = tile.effects
    from_outside_only = tile.kind.effects in _SEEN_OVER or tile.kind.family == "wadi"
    owner = tile.owner if tile.behaviour == "sea-wall" else owner
    for side in [side_number(owner)] if owner else range(len(SIDES)):
        for arm in Arm:
            cover = terrain.height_cover if from_outside_only else terrain.cover[side]
            cover[arm] = max(cover[arm], effects.cover[arm])
            if arm == Arm.INFANTRY or tile.kind.family != "trench":
                terrain.ignore_flags[side][arm] = max(terrain.ignore_flags[side][arm], effects.ignore_flags)


def _price_steps(game: Game, scenario: Scenario, place: Hex) -> None:
    here = game.terrain[scenario.board.index[place]]
    for direction in Direction:
        if here.near[direction] == NONE:
            continue
        there, near = game.terrain[here.near[direction]], place.step(direction)
        start, end = scenario.at(place), scenario.at(near)
        if not (_opens(start, there, direction) and _opens(end, here, direction.opposite)):
            continue
        for arm, cost in enumerate(_climb(here, there, start.terrain, end.terrain)):
            # Guns that start where none could go, in a bunker or on a mountain, never leave.
            fixed = arm == Arm.ARTILLERY and here.impassable[arm]
            here.cost[arm][direction] = 0 if there.impassable[arm] or fixed else cost


def _opens(cell: Cell, beyond: Terrain, direction: Direction) -> bool:
    """Whether a hex may be entered and left by this edge."""
    if cell.terrain and cell.terrain.kind.family == "wadi":
        return direction in cell.terrain.kind.exits("wadi", cell.terrain.turn)
    if cell.structure and cell.structure.behaviour == "bridge-section":
        return direction in cell.structure.kind.exits("span", cell.structure.turn)
    return not (cell.has("pier") and beyond.ground == TerrainKind.OCEAN)


def _climb(here: Terrain, there: Terrain, start: Tile | None, end: Tile | None) -> tuple[int, ...]:
    """The cost of a step by arm, as far as height decides it."""
    if abs(here.elevation - there.elevation) == MOUNTAIN:
        return (0, 0, 0)
    for tile, below in ((start, there), (end, here)):
        if tile and tile.behaviour in ("bluff", "cliff") and below.ground == TerrainKind.BEACH:
            return (2, 0, 0)
    steep = end is not None and end.behaviour == "steep-hill" and here.elevation < there.elevation
    return (2, 2, 2) if steep else (1, 1, 1)


def plateaus(scenario: Scenario) -> list[int]:
    """By hex, a number that connected high ground of one height shares; 0 for low ground."""
    board, numbers = scenario.board, [0] * len(scenario.board.hexes)
    heights = {place: height for place, cell in scenario.cells.items() if (height := cell.effects.elevation)}
    for number, (first, height) in enumerate(heights.items(), 1):
        if not numbers[board.index[first]]:
            for place in board.joined_to([first], (each for each in heights if heights[each] == height)):
                numbers[board.index[place]] = number
    return numbers


@cache
def sight_offsets(row: int, col: int) -> SightOffsets:
    """As `View.lines[row][col]`."""
    from deadfront.board.sight import line_from_origin

    end = Hex(row - RANGE, col - 2 * RANGE)
    if sum(end) % 2 or not 1 < Hex(0, 0).distance(end) <= RANGE:
        return SightOffsets()
    parts = zip(
        line_from_origin(end), (Obstruction.CROSSED, Obstruction.LEFT, Obstruction.RIGHT), strict=True
    )
    between = [(*place, part) for places, part in parts for place in places]
    return SightOffsets(len(between), *zip(*between, strict=True))
