"""Leaders and their undead: a controller with zombie units, a handler with dog packs."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.board.layout import OVERLORD
from deadfront.i18n import ngettext, tr
from deadfront.rules.matching import match
from deadfront.rules.roles import candidates
from deadfront.scenario.model import Scenario


class Team(NamedTuple):
    leader: str
    undead: str
    size: int
    reach: int

    @property
    def dogs(self) -> bool:
        """Chooses the words of a message: `{team.dogs:controller|handler}`."""
        return self.undead == "dogs"

    @property
    def near(self) -> str:
        """Its reach in words."""
        # Translators: this and the next fill {team.near}, which the leader or its undead follow.
        return tr("next to") if self.reach == 1 else tr("within {reach:hex/hexes} of", reach=self.reach)

    def units(self, count: int) -> str:
        """So many of its undead, in words."""
        if self.dogs:
            return ngettext("{n} dog pack", "{n} dog packs", count)
        return ngettext("{n} zombie unit", "{n} zombie units", count)

    def assign(
        self, leaders: Sequence[Hex], undead: Sequence[Hex], less_one: Hex | None = None
    ) -> dict[Hex, Hex]:
        """The leader of each undead unit, for as many as can have one. `less_one` keeps a place free."""
        wishes = {
            unit: [
                (leader, slot)
                for leader in sorted(leaders, key=unit.distance)
                if unit.distance(leader) <= self.reach
                for slot in range(self.size - (leader == less_one))
            ]
            for unit in undead
        }
        return {unit: leader for unit, (leader, _) in match(wishes).items()}

    def links(self, scenario: Scenario) -> Mapping[Hex, Hex]:
        return _links(self, tuple(scenario.with_role(self.leader)), tuple(scenario.with_role(self.undead)))

    def led(self, scenario: Scenario, *more: Hex, less_one: Hex | None = None) -> int:
        """How many of its undead have a leader, counting any more leaders on those hexes."""
        leaders = [*scenario.with_role(self.leader), *more]
        return len(self.assign(leaders, scenario.with_role(self.undead), less_one))

    def would_be_leaders(self, scenario: Scenario) -> list[Hex]:
        """The units that, given the role, would have a full team out of undead that now lack a leader."""
        wanted = self.led(scenario) + self.size
        return [place for place in candidates(scenario, self.leader) if self.led(scenario, place) == wanted]


@lru_cache(maxsize=16)
def _links(team: Team, leaders: tuple[Hex, ...], undead: tuple[Hex, ...]) -> Mapping[Hex, Hex]:
    return team.assign(leaders, undead)


def teams(scenario: Scenario) -> tuple[Team, Team]:
    """The German and the Soviet one, with the scenario's numbers."""
    return (
        Team("controller", "zombie", *scenario.undead.controller),
        Team("handler", "dogs", *scenario.undead.handler),
    )


def team_of(scenario: Scenario, role: str) -> Team | None:
    return next((team for team in teams(scenario) if role in (team.leader, team.undead)), None)


def teams_allowed(scenario: Scenario) -> int:
    return 2 if scenario.board is OVERLORD else 1
