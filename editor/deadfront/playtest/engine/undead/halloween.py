"""How the risen run, and a werewolf that has lost its minder."""

from deadfront.pieces.house import ROLES
from deadfront.playtest.engine.attack import attack
from deadfront.playtest.engine.board import is_alive, is_free, nearest_living
from deadfront.playtest.engine.chance import below, die
from deadfront.playtest.engine.firepower import battle_dice
from deadfront.playtest.engine.hazards import enter
from deadfront.playtest.engine.journal import note
from deadfront.playtest.engine.medals import is_over, judge
from deadfront.playtest.engine.movement import follow_route
from deadfront.playtest.engine.names import ANY_NUMBER, NONE, Arm, Deed, Role
from deadfront.playtest.engine.routes import find_routes, step_cost
from deadfront.playtest.engine.state import Game, Unit
from deadfront.playtest.engine.undead.hunt import bite, nearest_prey
from deadfront.playtest.engine.undead.rising import warding_unit

SCENT = 2  # hexes, or 12 inches
_VAMPHYR_REACH = ROLES["vamphyr"].reach
_WULFEN_REACH = ROLES["wulfen"].reach


def _roll_run(game: Game) -> int:
    inches = die(game) + die(game) + 2
    return 0 if inches == 2 else 1 if inches <= 8 else 2


def _steering_side(game: Game, risen: Unit) -> int:
    for index in range(game.unit_count):
        unit = game.units[index]
        if (
            unit.role == Role.VAMPHYR
            and is_alive(unit)
            and game.distance[unit.hex][risen.hex] <= _VAMPHYR_REACH
        ):
            return unit.side
    return NONE


def run_risen(game: Game, risen: Unit) -> None:
    steps = _roll_run(game)
    ward, steering = warding_unit(game, risen.hex), _steering_side(game, risen)
    if ward != NONE:
        _flee(game, risen, game.units[ward].hex, steps)
    else:
        if steering == NONE:
            prey = nearest_prey(game, risen, NONE, SCENT)
        else:
            prey = nearest_living(game, risen.hex, 1 - steering, ANY_NUMBER)
        if prey == NONE:
            _wander(game, risen, steps)
        else:
            _chase(game, risen, game.units[prey].hex, steps)
    if risen.hex != NONE and warding_unit(game, risen.hex) == NONE:
        bite(game, risen, steering)


def _way_open(game: Game, risen: Unit, direction: int) -> int:
    near = game.terrain[risen.hex].near[direction]
    return near if is_free(game, near) and step_cost(game, Arm.INFANTRY, risen.hex, direction) else NONE


def _shamble(game: Game, risen: Unit, place: int) -> bool:
    note(game, Deed.MOVE, risen, place, 0)
    return enter(game, risen, place, False)


def _wander(game: Game, risen: Unit, steps: int) -> None:
    direction = below(game, 6)
    for _ in range(steps):
        near = _way_open(game, risen, direction)
        if near == NONE or warding_unit(game, near) != NONE or not _shamble(game, risen, near):
            return


def _chase(game: Game, risen: Unit, goal: int, steps: int) -> None:
    for _ in range(steps):
        best, walk = risen.hex, game.walk[Arm.INFANTRY][goal]
        for direction in range(6):
            near = _way_open(game, risen, direction)
            if near != NONE and walk[near] < walk[best] and warding_unit(game, near) == NONE:
                best = near
        if best == risen.hex or not _shamble(game, risen, best):
            return


def _flee(game: Game, risen: Unit, ward: int, steps: int) -> None:
    for _ in range(steps):
        best = risen.hex
        for direction in range(6):
            near = _way_open(game, risen, direction)
            if near != NONE and game.distance[ward][near] > game.distance[ward][best]:
                best = near
        if best == risen.hex or not _shamble(game, risen, best):
            return


def run_werewolf(game: Game, wolf: Unit) -> None:
    """At the nearest enemy close by, else the nearest friend as close, else toward the nearest enemy."""
    index = nearest_prey(game, wolf, 1 - wolf.side, _WULFEN_REACH)
    if index == NONE:
        index = nearest_prey(game, wolf, wolf.side, _WULFEN_REACH)
    if index == NONE:
        index = nearest_prey(game, wolf, 1 - wolf.side, ANY_NUMBER)
    if index == NONE:
        return
    prey, best = game.units[index], 0
    wolf.pace = wolf.move
    find_routes(game, wolf)
    walk = game.walk[wolf.arm][prey.hex]
    for route in range(game.route_count):
        if walk[game.routes[route].hex] < walk[game.routes[best].hex]:
            best = route
    arrived = follow_route(game, wolf, best)
    judge(game)
    beside = arrived and not is_over(game) and game.distance[wolf.hex][prey.hex] == 1
    if beside and battle_dice(game, wolf, wolf.hex, prey):
        attack(game, wolf, prey)
