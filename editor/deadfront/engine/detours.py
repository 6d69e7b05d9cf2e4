"""Which way a unit goes to the hex that its player has picked, where ice, mines or machine guns lie between.

A detour is found by searching again with some hexes blocked, so it is as legal as any other route.
"""

from deadfront.engine.decisions import ask_route, offer
from deadfront.engine.flags import find_retreats
from deadfront.engine.hazards import risk_on
from deadfront.engine.names import NONE, Decision
from deadfront.engine.position import UnitState, append
from deadfront.engine.routes import find_open_routes, find_routes, may_exit, range_after, route_to
from deadfront.engine.state import Detour, Game, RouteList, View


def ask_way(game: Game, decision: int, unit: UnitState, shortest: int) -> int:
    """As `ask_route`, by the safest way. While a risk is left that another way changes, the player steers."""
    routes, detour = game.routes, game.detour
    end = ask_route(game, decision, unit, shortest)
    detour.decision, detour.place = decision, routes.found[end].hex
    end = find_safest(game, unit, detour, routes)
    while detour.hazards.count and not game.no_detours:
        risk = _risk(game, unit, detour, routes, end)
        game.options.count = 0
        for hazard in detour.hazards.items[: detour.hazards.count]:
            other = _search_without(game, unit, detour, routes, hazard)
            if other != NONE and _risk(game, unit, detour, routes, other) != risk:
                append(game.options, hazard)
        end = _search(game, unit, detour, routes)
        avoided = offer(game, Decision.AVOID, unit.side, unit.id, detour.place, 0)
        if avoided == NONE:
            break
        end = avoid(game, unit, detour, routes, avoided)
    return end


def avoid(game: View, unit: UnitState, detour: Detour, routes: RouteList, place: int) -> int:
    append(detour.avoided, place)
    end = _search(game, unit, detour, routes)
    _list_hazards(game, unit, detour, routes, end)
    return end


def find_safest(game: View, unit: UnitState, detour: Detour, routes: RouteList) -> int:
    """The route to `detour.place` with the least risk that costs no battle or exit.

    `routes` holds the usual search at first, and is searched again only if that way has a hazard.
    """
    detour.avoided.count = detour.unasked = 0
    end = route_to(routes, detour.place)
    least, kept, index = _list_hazards(game, unit, detour, routes, end), 0, 0
    if least == 0 or game.no_detours:
        return end
    rights = _rights(game, unit, detour, routes, end)
    while index < detour.hazards.count:
        hazard = detour.hazards.items[index]
        end = _search_without(game, unit, detour, routes, hazard)
        index += 1
        # A way that is no safer may yet lead to one that is.
        if end != NONE and _rights(game, unit, detour, routes, end) == rights:
            append(detour.avoided, hazard)
            risk, index = _list_hazards(game, unit, detour, routes, end), 0
            if risk < least:
                least, kept = risk, detour.avoided.count
    detour.avoided.count = detour.unasked = kept
    end = _search(game, unit, detour, routes)
    _list_hazards(game, unit, detour, routes, end)
    return end


def _search(game: View, unit: UnitState, detour: Detour, routes: RouteList) -> int:
    first = detour.unasked if detour.avoided.count > detour.unasked else 0  # a player's picks overrule
    for place in detour.avoided.items[first : detour.avoided.count]:
        game.cells[place].unit = unit.id
    if detour.decision == Decision.MOVE:
        find_routes(game, unit, routes)
    elif detour.decision == Decision.RETREAT:
        find_retreats(game, unit, game.distance[unit.hex][detour.place], routes)
    else:
        find_open_routes(game, unit.hex, unit.move, routes)
    for place in detour.avoided.items[: detour.avoided.count]:
        game.cells[place].unit = NONE
    return route_to(routes, detour.place)


def _search_without(game: View, unit: UnitState, detour: Detour, routes: RouteList, place: int) -> int:
    append(detour.avoided, place)
    end = _search(game, unit, detour, routes)
    detour.avoided.count -= 1
    return end


def _rights(game: View, unit: UnitState, detour: Detour, routes: RouteList, end: int) -> int:
    """The range of its battle after the move, and whether it may leave the board, in one number."""
    if detour.decision != Decision.MOVE:
        return 0
    return 2 * range_after(game, unit, routes.found[end]) + may_exit(game, unit, routes.found[end])


def _risk(game: View, unit: UnitState, detour: Detour, routes: RouteList, end: int) -> int:
    """Of the hexes between the two ends, which every way shares."""
    risk, index = 0, routes.found[end].previous
    while index > 0:
        risk += risk_on(game, unit, routes.found[index].hex, detour.decision == Decision.RETREAT)
        index = routes.found[index].previous
    return risk


def _list_hazards(game: View, unit: UnitState, detour: Detour, routes: RouteList, end: int) -> int:
    """Returns their risk."""
    detour.hazards.count, index = 0, routes.found[end].previous
    while index > 0:
        if risk_on(game, unit, routes.found[index].hex, detour.decision == Decision.RETREAT):
            append(detour.hazards, routes.found[index].hex)
        index = routes.found[index].previous
    return _risk(game, unit, detour, routes, end) if detour.hazards.count else 0
