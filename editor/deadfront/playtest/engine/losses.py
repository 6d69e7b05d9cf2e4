"""Hits, and the figures and units that they cost."""

from deadfront.playtest.engine.board import take_off
from deadfront.playtest.engine.chance import roll, showing
from deadfront.playtest.engine.deck import lose_command
from deadfront.playtest.engine.journal import note
from deadfront.playtest.engine.medals import win_medals
from deadfront.playtest.engine.names import Deed, Face, Nature, Troop
from deadfront.playtest.engine.state import Game, Unit
from deadfront.playtest.engine.undead.rising import rise_at_halloween, rise_from_gas, run_wild

_SHRUGGED_OFF = 2


def take_hits(game: Game, unit: Unit, faces: int) -> None:
    """Applies the last roll, in which these faces hit. It may roll further dice."""
    hits = showing(game, faces)
    if hits and unit.werewolf:
        shrugged = min(hits - showing(game, faces & Face.GRENADE), _SHRUGGED_OFF - unit.shrugged)
        unit.shrugged += shrugged
        hits -= shrugged
        if shrugged:
            note(game, Deed.SAVE, unit, unit.hex, shrugged)
    elif hits and unit.troop == Troop.TIGER:
        roll(game, hits)
        saved = hits - showing(game, Face.GRENADE)
        hits -= saved
        if saved:
            note(game, Deed.SAVE, unit, unit.hex, saved)
    lose_figures(game, unit, hits)


def lose_figures(game: Game, unit: Unit, count: int) -> None:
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
    unit.figures -= fallen
    if unit.figures == 0:
        _destroy(game, unit)


def _pick_out_werewolf(game: Game, unit: Unit, fallen: int) -> None:
    """A hit falls on the minder on an infantry face, and otherwise on the werewolf."""
    if unit.werewolf and fallen < unit.figures:
        roll(game, fallen)
        unit.werewolf = showing(game, Face.INFANTRY) == fallen


def _destroy(game: Game, unit: Unit) -> None:
    """Whatever destroyed it, the medal goes to its opponent."""
    note(game, Deed.FALL, unit, unit.hex, unit.medals)
    win_medals(game, 1 - unit.side, unit.medals)
    if unit.nature == Nature.LIVING:
        game.tally.deaths[unit.hex] += 1
        if game.armies[unit.side].high_command:
            lose_command(game, game.armies[unit.side])
    elif unit.nature == Nature.RISEN and game.rules.restless_risen:
        game.spare_actions += 1
    take_off(game, unit)
    run_wild(game, unit)
