"""How good a leader, or a starting hex for its undead, would be. Everything is a cost: lower is better."""

from functools import cache

from deadfront.board.hexes import Hex
from deadfront.rules.start_hexes import MIN_ROUGH_SHARE, rough_share, warnings_at
from deadfront.rules.teams import Team
from deadfront.scenario import edits
from deadfront.scenario.ground import effects_at
from deadfront.scenario.model import Scenario

# Each order of cost outweighs all those below it together.
WARNING = 100_000
_UNFIT = 2_000
_BEHIND = 250

_BEST_GAP = 3  # hexes from the enemy: near enough to matter, too far to strike on the first turn
_ORDERS_A_TURN = 3


class PlacementCosts:
    def __init__(self, scenario: Scenario, team: Team) -> None:
        self.scenario = scenario
        self.undead = edits.undead_unit(team.undead).under(scenario.undead)
        self.enemies = {
            at: unit for at, unit in scenario.living().items() if unit.side is not self.undead.side
        }
        self.ground_cost = cache(self._ground_cost)
        self.gap = cache(self._gap)

    def leader_cost(self, place: Hex) -> float:
        unit, effects = self.scenario.units[place], effects_at(self.scenario, place)
        badged = unit.badge or unit.kind.family != "infantry" or unit.behaviour or unit.equipment
        has_own_rules = unit.troops is not None and unit.troops.id not in ("infantry", "special-forces")
        losses = self._losses_next_turn(place, effects.cover[0]) / unit.strength
        doomed = self.gap(place) == 1 or losses >= 0.75 or unit.strength < 3 or effects.all_water
        return _UNFIT * (bool(badged) + has_own_rules / 2 + 1.25 * doomed) + 150 * losses

    def hex_cost(self, leader: Hex, place: Hex) -> float:
        lag = self.gap(place) - self.gap(leader)
        return self.ground_cost(place) + (_BEHIND * (1 + lag / 2) if lag >= 0 else 0)

    def _ground_cost(self, place: Hex) -> float:
        scenario, effects = self.scenario, effects_at(self.scenario, place)
        cell, share = scenario.at(place), rough_share(scenario, place, self.undead)
        cover_nearby = any(any(effects_at(scenario, near).cover) for near in scenario.board.neighbours[place])
        return (
            WARNING * warnings_at(scenario, place, self.undead)
            + 2 * _UNFIT * cell.has("ship", "train")
            + 100 * (share < MIN_ROUGH_SHARE)
            + 60 * (1 - share)
            + (0 if any(effects.cover) else 20 if cover_nearby else 50)
            + 15 * abs(self.gap(place) - _BEST_GAP)
            + 40 * bool(cell.structure or cell.obstacle or cell.markers or "infantry" in effects.impassable)
        )

    def _gap(self, place: Hex) -> int:
        """Hexes to the nearest enemy or, with none on the board, to the enemy's edge."""
        far_row = self.scenario.board.rows if self.undead.side is self.scenario.top else -1
        return min(map(place.distance, self.enemies), default=abs(far_row - place.row) + 1)

    def _losses_next_turn(self, place: Hex, cover: int) -> float:
        """Figures lost if the enemy's best few units close in and fire; half of all dice hit infantry."""
        volleys = []
        for at, unit in self.enemies.items():
            if troops := unit.troops:
                distance = max(at.distance(place) - troops.move_and_battle, 1)
                if distance <= len(troops.dice):
                    volleys.append(max(troops.dice[distance - 1] - cover, 0))
        return sum(sorted(volleys)[-_ORDERS_A_TURN:]) / 2
