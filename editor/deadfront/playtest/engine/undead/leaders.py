"""Controllers and handlers: an order to one may set its undead going."""

from deadfront.playtest.engine.journal import note
from deadfront.playtest.engine.medals import is_over, judge
from deadfront.playtest.engine.movement import follow_route
from deadfront.playtest.engine.names import NONE, Card, Deed, Nature, Role
from deadfront.playtest.engine.orders import enlist
from deadfront.playtest.engine.state import Game, Unit
from deadfront.playtest.engine.undead.hunt import stalk
from deadfront.playtest.players.leading import choose_release, choose_zombies, wants_to_lead

ACTIVATED = 2  # zombie units, by one controller


def lead(game: Game, leader: Unit) -> None:
    """A leader that uses its undead may move or battle, but not both."""
    if (leader.role != Role.CONTROLLER and leader.role != Role.HANDLER) or not wants_to_lead(game, leader):
        return
    leader.battle_pace = 0
    if leader.role == Role.HANDLER:
        _release(game, leader)
        return
    for _ in range(ACTIVATED):
        zombies = choose_zombies(game, leader)
        if zombies != NONE and not is_over(game):
            enlist(game, game.units[zombies], Card.ANY_UNIT)
            stalk(game, game.units[zombies])


def _release(game: Game, handler: Unit) -> None:
    for index in range(game.unit_count):
        pack = game.units[index]
        if pack.hex != NONE and pack.nature == Nature.DOGS and pack.master == handler.id:
            note(game, Deed.RELEASE, handler, pack.hex, 0)
            pack.master, pack.released = NONE, True
            enlist(game, pack, Card.ANY_UNIT)
            follow_route(game, pack, choose_release(game, pack))
            judge(game)
