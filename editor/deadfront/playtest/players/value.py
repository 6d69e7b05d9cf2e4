"""What a position is worth, for training and for looking ahead. Unlike a player, it sees both hands."""

from deadfront.engine.names import ALLIES, AXIS
from deadfront.engine.state import Game
from deadfront.playtest.players.appraisal import appraise_army, describe_order, describe_unit
from deadfront.playtest.players.hand import describe_card
from deadfront.playtest.players.memory import Player, Topic
from deadfront.playtest.players.network import rate

MOST = 6.0  # medals, that a game can be worth
WOUND = 0.65  # the part of a unit's medal that goes with its figures
WIN, _MARGIN = 2.5, 0.4


def result_worth(game: Game) -> float:
    """To the Allies. The margin tells the better play sooner than wins alone would."""
    if game.winner != ALLIES and game.winner != AXIS:
        return 0.0 if game.rules.dead_side < 0 else WIN * (1 if game.rules.dead_side == ALLIES else -1)
    loser = game.armies[1 - game.winner]
    return (WIN + _MARGIN * min(max(loser.target - loser.medals - 1, 0), 4)) * (1 - 2 * game.winner)


def _assets(game: Game, player: Player, side: int) -> float:
    """Of one side, as `game.side` begins its turn."""
    game.hand, army = game.secrets.hands[side], game.armies[side]
    appraise_army(game, player, side)
    total = 0.0 - min(army.target - army.medals, 12)
    describe_order(player, side == game.side, Topic.UNIT)
    for index in player.friends.items[: player.friends.count]:
        unit = game.units[index]
        describe_unit(game, player, unit, 0)
        total += rate(player) - WOUND * unit.medals * (unit.full - unit.figures) / max(unit.full, unit.usual)
    describe_order(player, side == game.side, Topic.CARD)
    for card in game.hand.cards[: game.hand.size]:
        describe_card(game, player, card)
        total += rate(player)
    return total


def position_worth(game: Game, allies: Player, axis: Player) -> float:
    """To the Allies. A lead counts for less the greater it is."""
    lead = _assets(game, allies, ALLIES) - _assets(game, axis, AXIS)
    return float(lead / (1 + (lead / MOST) ** 2) ** 0.5)
