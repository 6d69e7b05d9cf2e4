"""Hits and attrition, and the figures and units that they cost."""

from deadfront.engine.board import is_alive, take_off
from deadfront.engine.chance import roll, showing
from deadfront.engine.decisions import ask
from deadfront.engine.deck import lose_command
from deadfront.engine.endings import is_over
from deadfront.engine.journal import announce, note
from deadfront.engine.medals import check_victory, medals_for
from deadfront.engine.names import NONE, Decision, EventKind, Nature, Symbol
from deadfront.engine.position import UnitState, append
from deadfront.engine.state import Game
from deadfront.engine.undead.control import lose_leader
from deadfront.engine.undead.rising import rise_at_halloween, rise_from_gas

_SHRUGGED_OFF = 2


def take_hits(game: Game, unit: UnitState, faces: int, by: int) -> None:
    """Applies the last roll, in which these faces hit, for a side or NONE. It may roll further dice."""
    hits = showing(game, faces)
    if hits and unit.werewolf:
        shrugged = min(hits - showing(game, faces & Symbol.GRENADE), _SHRUGGED_OFF - unit.shrugged)
        unit.shrugged += shrugged
        hits -= shrugged
        if shrugged:
            note(game, EventKind.SAVE, unit, unit.hex, shrugged)
    elif hits and unit.rerolls_hits:
        roll(game, hits)
        saved = hits - showing(game, Symbol.GRENADE)
        hits -= saved
        note(game, EventKind.SAVE, unit, unit.hex, saved)
    lose_figures(game, unit, hits, by)


def lose_figures(game: Game, unit: UnitState, count: int, by: int) -> None:
    fallen = min(count, unit.figures)
    if fallen == 0:
        return
    if unit.nature == Nature.LIVING:
        game.quiet = 0
        _pick_out_werewolf(game, unit, fallen)
        rise_from_gas(game, unit, fallen)
        if game.rules.halloween:
            rise_at_halloween(game, unit, fallen)
    else:
        game.tally.undead_destroyed += fallen
    _remove_figures(game, unit, fallen, by)


def _remove_figures(game: Game, unit: UnitState, count: int, by: int) -> None:
    unit.figures -= count
    if unit.figures == 0:
        _destroy(game, unit, by)


def _pick_out_werewolf(game: Game, unit: UnitState, fallen: int) -> None:
    """A hit falls on the minder on an infantry face, and otherwise on the werewolf."""
    if unit.werewolf and fallen < unit.figures:
        roll(game, fallen)
        unit.werewolf = showing(game, Symbol.INFANTRY) == fallen


def _destroy(game: Game, unit: UnitState, by: int) -> None:
    """Whatever destroyed it, its opponent scores; but for uncontrolled undead, the side that did."""
    winner = (NONE if by == game.rules.dead_side else by) if unit.wild else 1 - unit.side
    medals = 0 if winner == NONE else medals_for(game, winner, unit)
    note(game, EventKind.FALL, unit, unit.hex, medals)
    if medals:
        game.armies[winner].medals += medals
    if unit.nature == Nature.LIVING:
        game.tally.deaths[unit.hex] += 1
        if game.armies[unit.side].high_command:
            lose_command(game, unit.side)
    elif unit.nature == Nature.RISEN and game.rules.restless_risen:
        game.spare_actions += 1
    take_off(game, unit)
    lose_leader(game, unit)


def suffer_attrition(game: Game) -> None:
    """Each grenade rolled for the weather costs a figure, of the player's choice. It does not rise."""
    if game.armies[game.side].attrition == 0 or is_over(game):
        return
    roll(game, game.armies[game.side].attrition)
    announce(game, EventKind.ROLL_FOR_ATTRITION, NONE, 0)
    for left in range(showing(game, Symbol.GRENADE), 0, -1):
        game.options.count = 0
        for unit in game.units[: game.unit_count]:
            if unit.side == game.side and is_alive(unit) and not is_over(game):
                append(game.options, unit.id)
        chosen = ask(game, Decision.ATTRITION, game.side, NONE, NONE, left)
        if chosen != NONE:
            note(game, EventKind.ATTRITION, game.units[chosen], game.units[chosen].hex, 1)
            _remove_figures(game, game.units[chosen], 1, NONE)
            check_victory(game)
