"""What a test game asks of the worker process, which keeps the game between requests if it can."""

import threading
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from deadfront.playtest.live.values import Action, GameRecord, GameState
from deadfront.playtest.results import Progress, Result, Winner

if TYPE_CHECKING:
    from deadfront.playtest.live.game import LiveGame

ODDS_GAMES = 1000

_kept: "list[LiveGame]" = []
_lock = threading.Lock()


def _game(record: GameRecord, action: Action | None = None) -> "LiveGame":
    """The one that is kept, if it is that game."""
    from deadfront.playtest.live.game import LiveGame

    if action and action.verb == "watch":
        _kept[:] = [LiveGame(record, watched=action.value)]
    elif not _kept or _kept[0].record._replace(people=record.people) != record:
        _kept[:] = [LiveGame(record)]
    _kept[0].people = record.people
    return _kept[0]


def act(_: Progress, record: GameRecord, action: Action, known: int) -> Iterator[GameState]:
    """The window has so many steps."""
    with _lock:
        state = _game(record, action).act(action, known)
    yield state


def odds(progress: Progress, record: GameRecord) -> Iterator[Result]:
    from deadfront.playtest.live.lookahead import Rollouts
    from deadfront.playtest.sentences import winners

    with _lock:
        game = _game(record)
        rollouts = Rollouts(game)
    wins = Counter[Winner]()
    for winner, count in zip(winners(game.scenario), rollouts.wins(ODDS_GAMES, progress), strict=True):
        wins[winner] += count
    yield Result(ODDS_GAMES, wins, dead_side=game.scenario.dead_side)
