"""A whole game, from the deal to the tally."""

from deadfront.engine.arrivals import drop
from deadfront.engine.chance import random_below
from deadfront.engine.deck import deal
from deadfront.engine.endings import check_round_end, is_over
from deadfront.engine.journal import note_changes
from deadfront.engine.medals import check_victory
from deadfront.engine.names import ALLIES, AXIS, NONE
from deadfront.engine.position import Position
from deadfront.engine.state import MARGIN, Game
from deadfront.engine.turn import player_turn, set_aside
from deadfront.engine.undead.phase import undead_phase
from deadfront.engine.undead.rising import settle_gas


def begin_game(game: Game, number: int) -> None:
    """The game must have been seeded. Its number says who starts, where the scenario does not."""
    _copy_start(game, game.start)
    game.first = number % 2 if game.rules.first == NONE else game.rules.first
    _lay_mines(game)
    deal(game)
    for arrival in game.arrivals[: game.arrival_count]:
        if arrival.first == 0:
            drop(game, arrival)
    check_victory(game)
    for side in range(2):
        if game.armies[side].commissar:
            game.side = side
            start_turn(game)
            set_aside(game)
    game.side = NONE
    if game.journal.kept:
        note_changes(game)


def play_turn(game: Game) -> None:
    """The next of a round's parts: the first player's turn, the second's, or the phase of the undead."""
    if game.side == game.first and game.rules.dead_side == NONE:
        game.side = 1 - game.first
    elif game.side != NONE and game.rules.undead:
        game.side = NONE
    else:
        check_round_end(game)
        if is_over(game):
            return
        game.side = game.first
        game.round += 1
    start_turn(game)
    if game.side == NONE:
        undead_phase(game)
    else:
        game.quiet += 1
        player_turn(game)
    end_turn(game)


def start_turn(game: Game) -> None:
    game.turn += 1
    game.ordered.count = 0
    for unit in game.units[: game.unit_count]:
        unit.order, unit.bonus, unit.battle_range, unit.shrugged = NONE, 0, 0, 0
        unit.pace, unit.battle_pace = unit.move, unit.move_and_battle
        unit.move_due = unit.battle_due = False
        unit.moved = unit.halted = unit.has_battled = unit.has_fired = False


def end_turn(game: Game) -> None:
    if game.rules.undead and not is_over(game):
        settle_gas(game)
        check_victory(game)
    if game.journal.kept:
        note_changes(game)


def _copy_start(game: Game, start: Position) -> None:
    game.round = game.turn = game.quiet = game.spare_actions = game.escaped = 0
    game.side = game.winner = NONE
    game.contact = game.zombies_have_attacked = False
    game.visibility, game.unit_count = start.visibility, start.unit_count
    for index in range(game.unit_count):
        game.units[index] = start.units[index]
    game.cells, game.armies, game.held = start.cells, start.armies, start.held
    game.waiting, game.arrived = start.waiting, start.arrived


def _lay_mines(game: Game) -> None:
    """Strengths are drawn from the pool of markers, which is refilled when it is empty."""
    pool, drawn = len(game.mine_markers), 0
    for place in range(game.hex_count):
        if game.cells[place].mined:
            marker = random_below(game.secrets.generator, pool)
            while drawn >> marker & 1:
                marker = random_below(game.secrets.generator, pool)
            game.secrets.mines[place] = game.mine_markers[marker]
            drawn = (drawn | 1 << marker) % ((1 << pool) - 1)


def count_result(game: Game) -> None:
    allies, axis = game.armies[ALLIES].medals, game.armies[AXIS].medals
    game.tally.wins[game.winner] += 1
    game.tally.end_reasons[game.winner][game.end_reason] += 1
    game.tally.medals[ALLIES] += allies
    game.tally.medals[AXIS] += axis
    game.tally.margins[min(max(allies - axis, -MARGIN), MARGIN) + MARGIN] += 1
    game.tally.rounds += game.round
