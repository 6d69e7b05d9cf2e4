"""How zombies and packs close on their prey and attack."""

from deadfront.engine.attack import attack
from deadfront.engine.chance import draw_option
from deadfront.engine.endings import is_over
from deadfront.engine.medals import check_victory
from deadfront.engine.movement import follow_route
from deadfront.engine.names import NONE
from deadfront.engine.position import UnitState
from deadfront.engine.state import Game
from deadfront.engine.undead.prey import has_prey_beside, list_closest_prey, list_prey_beside, route_beside


def move_toward_prey(game: Game, hunter: UnitState) -> None:
    """On land and next to a target, it stays put."""
    if has_prey_beside(game, hunter) and not game.terrain[hunter.hex].water:
        return
    list_closest_prey(game, hunter, game.routes, game.options)
    prey = draw_option(game)
    if prey == NONE:
        return
    end = route_beside(game, game.units[prey].hex, True, game.routes)
    while game.routes.found[end].spent > hunter.move:
        end = game.routes.found[end].previous
    follow_route(game, hunter, end)
    check_victory(game)


def attack_prey(game: Game, hunter: UnitState, spared: int) -> None:
    """Attacks if it can. It goes for the `spared` side only when there is nobody else."""
    if hunter.hex != NONE and not is_over(game):
        list_prey_beside(game, hunter, spared, game.options)
        prey = draw_option(game)
        if prey != NONE:
            attack(game, hunter, game.units[prey])
