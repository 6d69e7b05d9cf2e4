"""What the engine's rules make of the undead as they are set up: who leads them, their reach, their prey."""

from deadfront.board.hexes import Hex
from deadfront.caching import cache_by_identity
from deadfront.engine.position import IndexList
from deadfront.engine.routes import find_open_routes
from deadfront.engine.setup.lazy_view import lazy_view, vacated
from deadfront.engine.setup.units import unit_record
from deadfront.engine.state import RouteList, View
from deadfront.engine.undead.prey import list_closest_prey
from deadfront.rules.teams import teams
from deadfront.scenario.combat import is_played
from deadfront.scenario.model import Scenario


@cache_by_identity
def leaders_of(scenario: Scenario) -> dict[Hex, Hex]:
    """For the undead that start under control. Those out of any leader's reach go to one with room."""
    units, found = scenario.units, {}
    for team in teams(scenario):
        links = dict(team.links(scenario)) if team.undead in scenario.in_use else {}
        leaders = [place for place in scenario.with_role(team.leader) if is_played(units[place])]
        for place in (each for each in scenario.with_role(team.undead) if is_played(units[each])):
            with_room = [each for each in leaders if list(links.values()).count(each) < team.size]
            if place not in links and with_room:
                links[place] = min(with_room, key=place.distance)
            if links.get(place) in leaders and units[links[place]].side is units[place].side:
                found[place] = links[place]
    return found


@cache_by_identity
def _played(scenario: Scenario) -> tuple[list[Hex], View]:
    units = {place: unit for place, unit in scenario.units.items() if is_played(unit)}
    return list(units), lazy_view(scenario, units)


class Hunt:
    """One undead unit, lifted off the board so that it can be tried on any hex."""

    def __init__(self, scenario: Scenario, place: Hex, controlled: bool = False) -> None:
        self._scenario, self._place, self._board = scenario, place, scenario.board
        self._units, view = _played(scenario)
        self._view = vacated(view, scenario.board.index[place])
        self._hunter = unit_record(scenario, scenario.units[place], place)
        self._hunter.wild = not controlled
        self._routes, self._prey = RouteList(), IndexList()

    def reach(self) -> list[Hex]:
        """The hexes that it can end a move on, its own first."""
        find_open_routes(self._view, self._board.index[self._place], self._hunter.move, self._routes)
        return [self._board.hexes[route.hex] for route in self._routes.found[: self._routes.count]]

    def prey_from(self, start: Hex) -> list[Hex]:
        """The unit that it would go for from there, or all of those that chance would pick among."""
        self._hunter.hex = self._board.index[start]
        list_closest_prey(self._view, self._hunter, self._routes, self._prey)
        return [self._units[index] for index in self._prey]

    def release_hex(self) -> Hex | None:
        """The hex nearest an enemy to which a pack can be let loose so that it goes for one."""
        side = self._scenario.units[self._place].side
        enemies = [place for place, unit in self._scenario.living().items() if unit.side is not side]
        # An enemy further off than the nearest by more than two moves is the nearest to no hex in reach.
        horizon = min(map(self._place.distance, enemies), default=0) + 2 * self._hunter.move
        near = [place for place in enemies if self._place.distance(place) <= horizon]
        ends = sorted(self.reach(), key=lambda end: min(map(end.distance, near))) if near else []
        return next((end for end in ends if set(self.prey_from(end)) & set(enemies)), None)


def first_prey(scenario: Scenario, undead: Hex) -> list[Hex]:
    """Whom it would go for as things stand; a pack on the leash, once it is released to the best hex."""
    led = undead in leaders_of(scenario)
    if led and scenario.units[undead].role == "dogs":
        hunt = Hunt(scenario, undead)
        return hunt.prey_from(hunt.release_hex() or undead)
    return Hunt(scenario, undead, led).prey_from(undead)
