"""Units that come on during the game: reinforcements, waves and paradrops."""

from deadfront.engine.board import add_unit, is_free
from deadfront.engine.chance import draw_option, random_below, roll, showing
from deadfront.engine.decisions import ask
from deadfront.engine.journal import note
from deadfront.engine.names import NONE, THE_DEAD, Arm, Decision, EventKind
from deadfront.engine.position import append
from deadfront.engine.state import Game
from deadfront.engine.tables import ArrivalRule
from deadfront.engine.undead.control import find_leader

_MAX_WAITING = 100  # of one arrival


def bring_on(game: Game, owner: int) -> None:
    """As a side's turn starts, or for THE_DEAD their phase. Those that waited do not roll again."""
    for index, arrival in enumerate(game.arrivals[: game.arrival_count]):
        if arrival.owner != owner:
            continue
        if _comes_now(game, arrival):
            game.waiting[index] = min(game.waiting[index] + 1, _MAX_WAITING)
        while game.waiting[index] and _arrive(game, arrival):
            game.waiting[index] -= 1
    game.arrived[owner] = game.round


def _comes_now(game: Game, arrival: ArrivalRule) -> bool:
    if not arrival.first <= game.round <= arrival.last or (game.round - arrival.first) % arrival.every:
        return False
    if arrival.roll == 0:
        return True
    roll(game, 1)
    note(game, EventKind.ROLL_TO_ARRIVE, arrival.unit, arrival.hex, 0)
    return showing(game, arrival.roll) > 0


def _arrive(game: Game, arrival: ArrivalRule) -> bool:
    """False if it must wait."""
    if arrival.scatter != NONE:
        drop(game, arrival)
        return True
    place = arrival.hex if is_free(game, arrival.hex) else _choose_neighbour(game, arrival)
    if place == NONE:
        note(game, EventKind.WAIT, arrival.unit, arrival.hex, 0)
        return False
    note(game, EventKind.ARRIVE, arrival.unit, place, 0)
    add_unit(game, arrival.unit, place, arrival.unit.figures)
    game.cells[place].gas = game.cells[place].gas or arrival.gas
    if arrival.owner == THE_DEAD and not is_free(game, place):
        unit = game.units[game.cells[place].unit]
        unit.since = 0  # unlike those that rise, it acts at once
        find_leader(game, unit)
    return True


def _choose_neighbour(game: Game, arrival: ArrivalRule) -> int:
    """A free one where it may stand. Its player picks, or for the undead, chance."""
    arm, undead = arrival.unit.arm, arrival.owner == THE_DEAD
    game.options.count = 0
    for near in game.terrain[arrival.hex].near:
        if not is_free(game, near):
            continue
        closed = game.terrain[near].impassable[arm] or (game.cells[near].cave and arm != Arm.INFANTRY)
        if undead or not closed:
            append(game.options, near)
    return draw_option(game) if undead else ask(game, Decision.ARRIVE, arrival.owner, NONE, arrival.hex, 0)


def drop(game: Game, arrival: ArrivalRule) -> None:
    """A figure drifts, perhaps off the board and back. It is lost unless it lands where it can stand."""
    row, col = game.terrain[arrival.hex].row + 0, game.terrain[arrival.hex].col + 0
    for _ in range(arrival.scatter):
        drift = game.drifts[random_below(game.secrets.generator, len(game.drifts))]
        row, col = row + drift[0], col + drift[1]
    on_board = 0 <= row < len(game.hex_at) and 0 <= col < len(game.hex_at[0]) - 1
    place = game.hex_at[row][col + 1] if on_board else NONE
    if is_free(game, place) and not game.terrain[place].impassable[arrival.unit.arm]:
        note(game, EventKind.LAND, arrival.unit, place, 0)
        add_unit(game, arrival.unit, place, arrival.unit.figures)
    else:
        note(game, EventKind.LOST_IN_DROP, arrival.unit, place, 0)
