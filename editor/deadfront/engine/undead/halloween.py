"""How the risen run, and a werewolf that has lost its minder."""

from deadfront.engine.attack import attack
from deadfront.engine.board import is_alive, is_free
from deadfront.engine.chance import die, draw_option, random_below
from deadfront.engine.decisions import offer
from deadfront.engine.endings import check_reached, is_over
from deadfront.engine.firepower import battle_dice
from deadfront.engine.hazards import enter
from deadfront.engine.journal import note
from deadfront.engine.medals import check_victory
from deadfront.engine.movement import follow_route
from deadfront.engine.names import ANY_NUMBER, NONE, Arm, Decision, EventKind, RoleId
from deadfront.engine.position import UnitState, append
from deadfront.engine.routes import find_routes, step_cost
from deadfront.engine.state import Game, View
from deadfront.engine.undead.hunt import attack_prey
from deadfront.engine.undead.prey import list_prey_within
from deadfront.engine.undead.rising import terntadust_near
from deadfront.pieces.house import ROLES
from deadfront.pieces.undead import RISEN

SCENT, _ONE_HEX_FROM, _TWO_HEXES_FROM = RISEN.scent, RISEN.one_hex_from, RISEN.two_hexes_from
_VAMPHYR_REACH = ROLES["vamphyr"].reach
_WULFEN_REACH = ROLES["wulfen"].reach


def _roll_run(game: Game) -> int:
    inches = die(game) + die(game) + 2
    return 2 if inches >= _TWO_HEXES_FROM else 1 if inches >= _ONE_HEX_FROM else 0


def _steering_side(game: View, risen: UnitState) -> int:
    for unit in game.units[: game.unit_count]:
        steers = unit.role == RoleId.VAMPHYR and is_alive(unit)
        if steers and game.distance[unit.hex][risen.hex] <= _VAMPHYR_REACH:
            return unit.side
    return NONE


def _nearest_prey(game: Game, hunter: UnitState, side: int, reach: int) -> int:
    list_prey_within(game, hunter, side, reach, game.options)
    return draw_option(game)


def run_risen(game: Game, risen: UnitState) -> None:
    """It flees a Terntadust, or else obeys a Vamphyr, or else chases what it scents, or else wanders."""
    steps = _roll_run(game)
    ward, steering = terntadust_near(game, risen.hex), _steering_side(game, risen)
    unruled = ward == NONE and steering == NONE
    prey = _nearest_prey(game, risen, NONE, SCENT) if unruled else NONE
    heading = random_below(game.secrets.generator, 6) if unruled and prey == NONE else NONE
    for taken in range(steps):
        _list_steps(game, risen, ward != NONE, heading)
        if ward != NONE:
            near = _step_away(game, risen, game.units[ward].hex)
        elif steering != NONE:
            near = offer(game, Decision.STEER, steering, risen.id, NONE, taken)
        else:
            near = draw_option(game) if prey == NONE else step_toward(game, risen, game.units[prey].hex)
        if near == NONE:
            break
        note(game, EventKind.MOVE, risen, near, 0)
        if not enter(game, risen, near, False):
            break
    check_reached(game, risen)
    check_victory(game)
    if risen.hex != NONE and terntadust_near(game, risen.hex) == NONE:
        attack_prey(game, risen, steering)


def _list_steps(game: Game, risen: UnitState, fleeing: bool, heading: int) -> None:
    """In one direction, or with NONE in any. Only one that flees may come beside a Terntadust."""
    game.options.count = 0
    for direction, near in enumerate(game.terrain[risen.hex].near):
        is_open = is_free(game, near) and step_cost(game, Arm.INFANTRY, risen.hex, direction) > 0
        if is_open and heading in (NONE, direction) and (fleeing or terntadust_near(game, near) == NONE):
            append(game.options, near)


def step_toward(game: View, risen: UnitState, goal: int) -> int:
    """The option that brings it nearest a hex, or NONE if none brings it nearer."""
    best, walk = risen.hex, game.walk[Arm.INFANTRY][goal]
    for near in game.options.items[: game.options.count]:
        if near != NONE and walk[near] < walk[best]:
            best = near
    return NONE if best == risen.hex else best


def _step_away(game: View, risen: UnitState, ward: int) -> int:
    """The first option that is further from a hex, or NONE."""
    for near in game.options.items[: game.options.count]:
        if game.distance[ward][near] > game.distance[ward][risen.hex]:
            return near
    return NONE


def run_werewolf(game: Game, wolf: UnitState) -> None:
    """At the nearest enemy close by, else the nearest friend as close, else toward the nearest enemy."""
    index = _nearest_prey(game, wolf, 1 - wolf.side, _WULFEN_REACH)
    if index == NONE:
        index = _nearest_prey(game, wolf, wolf.side, _WULFEN_REACH)
    if index == NONE:
        index = _nearest_prey(game, wolf, 1 - wolf.side, ANY_NUMBER)
    if index == NONE:
        return
    prey, best = game.units[index], 0
    find_routes(game, wolf, game.routes)
    walk = game.walk[wolf.arm][prey.hex]
    for route in range(game.routes.count):
        if walk[game.routes.found[route].hex] < walk[game.routes.found[best].hex]:
            best = route
    arrived = follow_route(game, wolf, best)
    check_victory(game)
    beside = arrived and not is_over(game) and game.distance[wolf.hex][prey.hex] == 1
    if beside and battle_dice(game, wolf, wolf.hex, prey):
        attack(game, wolf, prey)
