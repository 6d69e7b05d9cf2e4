"""The board's hexes: what they do to movement, sight and battle, and what lies on them at the start."""

from dataclasses import replace
from functools import cache

from deadfront.board.hexes import Direction, Hex
from deadfront.board.layout import Board, Surface
from deadfront.pieces.catalogue import EFFECTS
from deadfront.pieces.values import ARMS, Effects, Side
from deadfront.playtest.engine.hexes import Cell, Obstacle, SightLine, Terrain
from deadfront.playtest.engine.names import NONE, RANGE, Arm, Ground, Line
from deadfront.playtest.engine.state import Game
from deadfront.playtest.setup.sides import SIDES, side_number
from deadfront.scenario import cells, edits
from deadfront.scenario.combat import MOUNTAIN, SEEN_OVER, bunker_owner
from deadfront.scenario.ground import effects_at
from deadfront.scenario.model import Scenario

_GROUNDS = {ground.name.lower().replace("_", "-"): ground for ground in Ground}
_BARRIERS = {"impassable-blocking": Line.NO_FIRE, "wide-river": Line.NO_INFANTRY_FIRE}
SEALED = {"hill-cave": "hill", "mountain-cave": "mountain"}
_MINE_STRENGTHS = (0, 0, 0, 1, 1, 2, 2, 3, 4)


def lay_out_board(game: Game, scenario: Scenario) -> None:
    board, bare = scenario.board, _stripped(scenario)
    game.hex_count = len(board.hexes)
    for row, columns in enumerate(game.hex_at):
        columns[:] = [board.index.get(Hex(row, col - 1), NONE) for col in range(len(columns))]
    for place, index in board.index.items():
        _locate(game.terrain[index], board, place)
        _describe(game.terrain[index], bare, place)
        _furnish(game.first_cells[index], scenario.at(place))
    for place in board.hexes:
        _price_steps(game, bare, place)
    _number_plateaus(game, board)
    for (rows, cols), line in _sight_lines().items():
        game.lines[rows + RANGE][cols + 2 * RANGE] = line
    game.mine_markers[:] = _MINE_STRENGTHS
    for direction in Direction:
        game.drifts[direction][:] = Hex(0, 0).step(direction)
    game.sandbags, game.wire = _obstacle(EFFECTS["sandbags"]), _obstacle(EFFECTS["wire"])


def is_removable(tile: cells.Tile | None, family: str) -> bool:
    return tile is not None and tile.kind.family == family and tile.behaviour != "sea-wall"


def _stripped(scenario: Scenario) -> Scenario:
    """Without what play may remove: wire, sandbags, mines and caves."""
    changes = {}
    for place, cell in scenario.cells.items():
        if cell.has("wire", "sandbags", "minefield", "cave"):
            gone = is_removable(cell.obstacle, "wire") or is_removable(cell.obstacle, "sandbags")
            terrain = cell.terrain and replace(
                cell.terrain, piece=SEALED.get(cell.terrain.piece, cell.terrain.piece)
            )
            changes[place] = replace(
                cell, terrain=terrain, obstacle=None if gone else cell.obstacle, markers=()
            )
    return edits.set_cells(scenario, changes)


def _furnish(record: Cell, cell: cells.Cell) -> None:
    record.unit = NONE
    record.sandbags, record.wire = (
        is_removable(cell.obstacle, "sandbags"),
        is_removable(cell.obstacle, "wire"),
    )
    record.cave = cell.has("cave")
    record.gas = cell.unit is not None and cell.unit.role == "gas"
    for marker in cell.markers:
        if marker.kind.family == "minefield":
            record.mined, record.mines_of = True, side_number(marker.side)


def _obstacle(effects: Effects) -> Obstacle:
    return Obstacle(effects.cover, effects.handicap, effects.ignore_flags)


def _locate(terrain: Terrain, board: Board, place: Hex) -> None:
    terrain.row, terrain.col = place
    terrain.sections = sum(1 << board.sections.index(section) for section in board.sections_of(place))
    terrain.near[:] = [board.index.get(place.step(direction), NONE) for direction in Direction]


def _describe(terrain: Terrain, scenario: Scenario, place: Hex) -> None:
    cell, effects = scenario.at(place), effects_at(scenario, place)
    tile = cell.terrain
    name = tile.kind.effects if tile else scenario.board.surface(place, scenario.face)
    bridged = cell.has("bridge", "ford") and name in (Surface.OCEAN, "frozen-river") and not effects.all_water
    terrain.ground = Ground.PLAIN if bridged else _GROUNDS.get(name or "", Ground.PLAIN)
    terrain.impassable[:] = [arm in effects.impassable for arm in ARMS]
    terrain.stops[:] = [arm in effects.must_stop for arm in ARMS]
    terrain.no_battle_on_entry[:] = [arm in effects.no_battle_on_entry for arm in ARMS]
    terrain.handicap[:] = effects.handicap
    terrain.elevation, terrain.water = effects.elevation, effects.all_water
    terrain.blocks_sight = any(each.effects.blocks_sight for each in cell.tiles)
    terrain.bare_height = name in SEEN_OVER and not any(each.effects.blocks_sight for each in cell.tiles[1:])
    terrain.barrier = _BARRIERS.get(tile.behaviour or "", 0) if tile else 0
    terrain.road = name in ("road", "hill-road") or _is_road_bridge(scenario, place)
    terrain.cliff = tile is not None and tile.behaviour == "cliff"
    terrain.takes_sandbags = not (
        effects.all_water or cell.has("ford", "sandbags") or (tile and tile.behaviour == "ford")
    )
    for each in cell.tiles:
        _add_shelter(terrain, each, bunker_owner(scenario, place) if each is cell.structure else None)


def _is_road_bridge(scenario: Scenario, place: Hex) -> bool:
    neighbours = scenario.board.neighbours[place]
    return scenario.at(place).has("bridge") and any(scenario.at(near).has("road") for near in neighbours)


def _add_shelter(terrain: Terrain, tile: cells.Tile, owner: Side | None) -> None:
    effects = tile.effects
    from_outside_only = tile.kind.effects in SEEN_OVER or tile.kind.family == "wadi"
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


def _opens(cell: cells.Cell, beyond: Terrain, direction: Direction) -> bool:
    """Whether a hex may be entered and left by this edge."""
    if cell.terrain and cell.terrain.kind.family == "wadi":
        return direction in cell.terrain.kind.exits("wadi", cell.terrain.turn)
    if cell.structure and cell.structure.behaviour == "bridge-section":
        return direction in cell.structure.kind.exits("span", cell.structure.turn)
    return not (cell.has("pier") and beyond.ground == Ground.OCEAN)


def _climb(
    here: Terrain, there: Terrain, start: cells.Tile | None, end: cells.Tile | None
) -> tuple[int, ...]:
    """The cost of a step by arm, as far as height decides it."""
    if abs(here.elevation - there.elevation) == MOUNTAIN:
        return (0, 0, 0)
    for tile, below in ((start, there), (end, here)):
        if tile and tile.behaviour in ("bluff", "cliff") and below.ground == Ground.BEACH:
            return (2, 0, 0)
    steep = end is not None and end.behaviour == "steep-hill" and here.elevation < there.elevation
    return (2, 2, 2) if steep else (1, 1, 1)


def _number_plateaus(game: Game, board: Board) -> None:
    """Each hex of high ground takes the number of the first in its connected group."""
    terrains = dict(zip(board.hexes, game.terrain, strict=False))
    for number, (first, terrain) in enumerate(terrains.items(), 1):
        if terrain.elevation and not terrain.plateau:
            level = [place for place, other in terrains.items() if other.elevation == terrain.elevation]
            for place in board.joined_to([first], level):
                terrains[place].plateau = number


@cache
def _sight_lines() -> dict[Hex, SightLine]:
    from deadfront.board.sight import line_from_origin

    origin, lines = Hex(0, 0), {}
    for end in (
        Hex(row, col) for row in range(-RANGE, RANGE + 1) for col in range(-2 * RANGE, 2 * RANGE + 1)
    ):
        if sum(end) % 2 == 0 and 1 < origin.distance(end) <= RANGE:
            parts = zip(line_from_origin(end), (Line.CROSSED, Line.LEFT, Line.RIGHT), strict=True)
            between = [(*place, part) for places, part in parts for place in places]
            lines[end] = SightLine(len(between), *zip(*between, strict=True))
    return lines
