"""The engine and the automatic player, compiled together at their first use on a machine."""

from deadfront.engine.decisions import consult
from deadfront.engine.distances import fill_tables
from deadfront.engine.game import play_turn
from deadfront.engine.setup.game import lay_out_game
from deadfront.engine.setup.units import UnitBuilder
from deadfront.playtest.match import (
    Match,
    begin_match,
    play_games,
    play_out,
    roll_out,
    scripted_choice,
    think,
)
from deadfront.playtest.native.library import CompiledLibrary
from deadfront.playtest.players.memory import new_player
from deadfront.playtest.players.weights import DEFAULT_WEIGHTS, Weights
from deadfront.rules.hunt import leaders_of
from deadfront.scenario.model import Scenario

_LIBRARY = CompiledLibrary(
    [fill_tables, play_games, begin_match, play_turn, play_out, roll_out, think],
    replaced={consult: scripted_choice},
)

is_compiled = _LIBRARY.is_compiled
load = _LIBRARY.load
call = _LIBRARY.call


def set_up(
    match: Match, scenario: Scenario, allies: Weights = DEFAULT_WEIGHTS, axis: Weights = DEFAULT_WEIGHTS
) -> UnitBuilder:
    """Makes a blank record ready for any number of games."""
    builder = lay_out_game(match, scenario, leaders_of(scenario))
    match.players[:] = new_player(allies), new_player(axis)
    call(fill_tables, match)
    return builder
