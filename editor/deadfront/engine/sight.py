"""Obstruction of sight. What terrain hides is worked out once; units are looked for at each attack."""

from deadfront.engine.names import NONE, RANGE, Obstruction, TerrainKind
from deadfront.engine.state import View

_EVERY_BARRIER = Obstruction.NO_INFANTRY_FIRE | Obstruction.NO_FIRE


def is_blocked(obstructions: int) -> bool:
    """Along an edge, it takes an obstruction on each side."""
    sides = Obstruction.LEFT | Obstruction.RIGHT
    return obstructions & Obstruction.CROSSED != 0 or obstructions & sides == sides


def terrain_between(game: View, start: int, end: int) -> int:
    """A barrier to fire counts as an obstruction does: if it is crossed, or lies on both sides."""
    here, there = game.terrain[start], game.terrain[end]
    line = game.lines[there.row - here.row + RANGE][there.col - here.col + 2 * RANGE]
    obstructions = lakes = left = right = 0
    for index in range(line.length):
        place = game.hex_at[here.row + line.rows[index]][here.col + line.cols[index] + 1]
        part = line.parts[index]
        barrier = _EVERY_BARRIER if place == NONE else game.terrain[place].barrier
        left |= barrier if part != Obstruction.RIGHT else 0
        right |= barrier if part != Obstruction.LEFT else 0
        if place == NONE:
            obstructions |= part
            continue
        between = game.terrain[place]
        seen_over = between.bare_height and game.plateaus[start] == game.plateaus[place] == game.plateaus[end]
        if between.blocks_sight and not seen_over:
            obstructions |= part
        lakes += part == Obstruction.CROSSED and between.ground == TerrainKind.LAKE
    obstructions |= left & right
    return obstructions | Obstruction.CROSSED if lakes > 1 else obstructions


def can_see(game: View, start: int, end: int, viewer: int) -> bool:
    """The viewer never stands in its own way, so it may look from a hex that it has yet to move to."""
    obstructions = game.obstructions[start][end]
    if is_blocked(obstructions):
        return False
    here, there = game.terrain[start], game.terrain[end]
    line = game.lines[there.row - here.row + RANGE][there.col - here.col + 2 * RANGE]
    for index in range(line.length):
        place = game.hex_at[here.row + line.rows[index]][here.col + line.cols[index] + 1]
        if place != NONE and game.cells[place].unit != NONE and game.cells[place].unit != viewer:
            obstructions |= line.parts[index]
    return not is_blocked(obstructions)
