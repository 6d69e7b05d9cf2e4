"""The compiled engine. The first use on a machine compiles it; later ones load it from the cache."""

from deadfront.playtest.engine.game import begin_game, play_games, play_turn
from deadfront.playtest.engine.survey import survey
from deadfront.playtest.native.library import Library

_LIBRARY = Library(survey, play_games, begin_game, play_turn)

is_compiled = _LIBRARY.is_compiled
load = _LIBRARY.load
call = _LIBRARY.call
