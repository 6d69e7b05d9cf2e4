"""What the engine's rules make of the undead as they are set up: who leads them, their reach, their prey."""

from collections.abc import Iterable
from dataclasses import fields
from typing import NamedTuple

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

_SETTINGS = [field.name for field in fields(Scenario) if field.name != "cells"]


class Outlook(NamedTuple):
    reach: list[Hex]
    prey: list[Hex]  # as things stand; for a pack on the leash, once it is released to the best hex
    radius: int  # no hex further off has a say in either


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
        self.longest_walk = self._hunter.move  # that it has tried

    def reach(self) -> list[Hex]:
        """The hexes that it can end a move on, its own first."""
        find_open_routes(self._view, self._board.index[self._place], self._hunter.move, self._routes)
        return [self._board.hexes[route.hex] for route in self._routes.found[: self._routes.count]]

    def prey_from(self, start: Hex) -> list[Hex]:
        """The unit that it would go for from there, or all of those that chance would pick among."""
        self._hunter.hex = self._board.index[start]
        list_closest_prey(self._view, self._hunter, self._routes, self._prey)
        self.longest_walk = max(self.longest_walk, self._routes.found[self._routes.count - 1].spent)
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


def outlook(scenario: Scenario, undead: Hex) -> Outlook:
    led = undead in leaders_of(scenario)
    leashed = led and scenario.units[undead].role == "dogs"
    hunt = Hunt(scenario, undead, led and not leashed)
    released = hunt.release_hex() if leashed else None
    prey = hunt.prey_from(released or undead)
    # A pack searches from a move away. With no enemy to go for, it may not have searched at all.
    aside = scenario.units[undead].stats.move * (1 if released else 2) if leashed else 0
    return Outlook(hunt.reach(), prey, aside + hunt.longest_walk + 1)


class Outlooks:
    """Follows a scenario through its edits, and searches again only for the undead that an edit is near."""

    def __init__(self) -> None:
        self._scenario = Scenario()
        self._known: dict[tuple[Hex, bool], Outlook] = {}

    def of(self, scenario: Scenario, places: Iterable[Hex]) -> dict[Hex, Outlook]:
        before, self._scenario = self._scenario, scenario
        alike = all(getattr(before, name) == getattr(scenario, name) for name in _SETTINGS)
        old, new = before.cells.get, scenario.cells.get
        changed = [place for place in scenario.board.hexes if old(place) is not new(place)]
        self._known = {
            (place, led): known
            for (place, led), known in self._known.items()
            if alike and all(place.distance(each) > known.radius for each in changed)
        }
        hunters = [(place, place in leaders_of(scenario)) for place in places]
        self._known |= {
            (at, led): outlook(scenario, at) for at, led in hunters if (at, led) not in self._known
        }
        return {place: self._known[place, led] for place, led in hunters}


OUTLOOKS = Outlooks()
