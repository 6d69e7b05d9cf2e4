"""Tables where each kind of unit can go and fire on an empty board, for players to look up."""

from deadfront.engine.firepower import battle_dice
from deadfront.engine.names import DAYLIGHT, NONE, Nature
from deadfront.engine.position import UnitState
from deadfront.engine.routes import find_routes, range_after
from deadfront.engine.state import Game
from deadfront.engine.tables import MAP, MODELS, Reach


def fill_reaches(game: Game) -> None:
    """Before the first game, whose position it uses as scratch."""
    game.visibility = DAYLIGHT
    for place in range(game.hex_count):
        game.cells[place].unit = NONE
    for unit in game.start.units[: game.start.unit_count]:
        _find_model(game, unit)
    for arrival in game.arrivals[: game.arrival_count]:
        _find_model(game, arrival.unit)


def _traits(unit: UnitState) -> int:
    legs = (8 * unit.move + unit.move_and_battle) * 2 + unit.battles_on_entry
    return (((legs * 16 + unit.range) * 8 + unit.dice[1]) * 4 + unit.arm) * 2 + unit.side


def _find_model(game: Game, unit: UnitState) -> None:
    for index in range(game.model_count):
        if game.reaches[index].unit.arm == unit.arm:
            unit.model = index
        if _traits(game.reaches[index].unit) == _traits(unit):
            return
    if game.model_count < MODELS and unit.nature == Nature.LIVING:
        unit.model = game.model_count
        game.model_count += 1
        game.reaches[unit.model].unit = unit
        _fill_dice(game, game.reaches[unit.model])
        _fill_moves(game, game.reaches[unit.model])


def _fill_dice(game: Game, reach: Reach) -> None:
    game.units[0] = game.infantry
    unit, target = reach.unit, game.units[0]
    target.side = 1 - unit.side
    for start in range(game.hex_count):
        for end in range(game.hex_count):
            if 0 < game.distance[start][end] <= unit.range:
                unit.hex, target.hex = start, end
                reach.dice[start][end] = 9 * min(battle_dice(game, unit, start, target), 7)


def _fill_moves(game: Game, reach: Reach) -> None:
    unit = reach.unit
    unit.order, unit.pace, unit.battle_pace = NONE, unit.move, unit.move_and_battle
    for start in range(game.hex_count):
        unit.hex, moves, dice = start, reach.moves[start], reach.dice[start]
        find_routes(game, unit, game.routes)
        moves.count = min(game.routes.count - 1, len(moves.hexes))
        for index in range(moves.count):
            route = game.routes.found[index + 1]
            moves.hexes[index] = route.hex
            if range_after(game, unit, route):
                moves.hexes[index], moves.hexes[moves.battling] = moves.hexes[moves.battling], route.hex
                moves.battling += 1
                further = reach.dice[route.hex]
                for end in range(MAP):
                    dice[end] = max(dice[end], (further[end] & 7) << 3 | dice[end] & 7)
        for end in range(game.hex_count):
            reach.dice_at[end][start] = dice[end]
