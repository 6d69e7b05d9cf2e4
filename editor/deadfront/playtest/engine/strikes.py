"""The dice of Barrage, Air Power and an air strike."""

from deadfront.playtest.engine.firepower import usual_hits, with_stars
from deadfront.playtest.engine.names import Card
from deadfront.playtest.engine.state import Game, Unit

AIR_TARGETS = 4
_BARRAGE_DICE = 4


def strike_dice(game: Game, kind: int) -> int:
    if kind == Card.BARRAGE:
        return _BARRAGE_DICE
    return game.armies[game.side].air_dice if kind == Card.AIR_POWER else 1


def strike_faces(game: Game, kind: int, target: Unit) -> int:
    return usual_hits(target) if kind == Card.BARRAGE and not game.rules.breakthrough else with_stars(target)
