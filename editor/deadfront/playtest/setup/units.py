"""The units on the board, those that drop onto it, and the models for those that rise."""

from dataclasses import replace

from deadfront.pieces.catalogue import infantry_of
from deadfront.pieces.values import ARMS, Side, Troops
from deadfront.playtest.engine import state
from deadfront.playtest.engine.names import NONE, Nature, Role, Troop
from deadfront.playtest.engine.state import DROPS, Drop, Game
from deadfront.playtest.setup.sides import SIDES, side_number
from deadfront.rules.teams import teams
from deadfront.scenario import edits, options
from deadfront.scenario.cells import Unit
from deadfront.scenario.combat import dice_by_range, is_japanese_infantry, is_late_war, is_played, paradrops
from deadfront.scenario.model import Scenario

_ROLES = {role.name.lower().replace("_", "-"): role for role in Role}
_TROOPS = {troop.name.lower().replace("_", "-"): troop for troop in Troop}
_LIGHT_TROOPS = ("resistance", "sniper", "ski-troops")
_WEAPON_TEAMS = ("anti-tank-weapon", "mortar", "machine-gun")
_LONG_RETREAT = 3
_SLOW_ARMOR = 2


class Muster:
    """Fills in a game's units. `pieces` lists how they look, for a replay."""

    def __init__(self, game: Game, scenario: Scenario) -> None:
        self.scenario = scenario
        self.pieces: list[Unit] = []
        self.risen_looks: list[int] = []
        self._place_units(game)
        self._link_undead(game)
        self._list_drops(game)
        self._make_models(game)

    def _place_units(self, game: Game) -> None:
        for place, unit in self.scenario.units.items():
            if is_played(unit) and unit.troops:
                record = self._record(unit, dice_by_range(self.scenario, place, unit.troops))
                record.id, record.hex = game.first_unit_count, self.scenario.board.index[place]
                game.first_units[record.id] = record
                game.first_cells[record.hex].unit = record.id
                game.first_unit_count += 1
                game.first_armies[record.side].living += not unit.undead

    def _link_undead(self, game: Game) -> None:
        """As the checker pairs them. Those out of reach go to any leader with room; the rest run wild."""
        scenario = self.scenario
        units = {scenario.board.hexes[unit.hex]: unit for unit in game.first_units[: game.first_unit_count]}
        for team in teams(self.scenario):
            links = team.links(scenario) if team.undead in scenario.in_use else {}
            leaders = [place for place in scenario.with_role(team.leader) if place in units]
            for place in filter(units.__contains__, scenario.with_role(team.undead)):
                with_room = [each for each in leaders if list(links.values()).count(each) < team.size]
                if place not in links and with_room:
                    links[place] = min(with_room, key=place.distance)
                leader = units.get(links[place]) if place in links else None
                if leader and leader.side == units[place].side:
                    units[place].master, units[place].wild = leader.id, False

    def _list_drops(self, game: Game) -> None:
        for drop in paradrops(self.scenario):
            unit = Unit(drop.piece)
            if is_played(unit) and drop.target in self.scenario.board:
                record = Drop(self._record(unit), self.scenario.board.index[drop.target], drop.scatter)
                for _ in range(min(drop.units, DROPS - game.drop_count)):
                    game.drops[game.drop_count] = record
                    game.drop_count += 1

    def _make_models(self, game: Game) -> None:
        game.infantry = self._record(Unit(infantry_of("US").id))
        game.raised_zombies = self._record(edits.undead_unit("stray", "RU"))
        game.gas_zombies = self._record(edits.undead_unit("stray", "JP"))
        for side, nation in enumerate(("US", "DE")):
            game.risen[side] = self._record(edits.undead_unit("stray", nation))
            game.risen[side].nature = Nature.RISEN
            self.risen_looks.append(game.risen[side].looks)

    def _record(self, unit: Unit, dice: tuple[int, ...] = ()) -> state.Unit:
        troops = unit.troops
        assert troops is not None and troops.arm is not None
        dice = dice or troops.dice
        record = state.Unit(looks=len(self.pieces), hex=NONE, master=NONE, order=NONE, threat_from=NONE)
        self.pieces += [unit, replace(unit, role=None)]
        record.side, record.arm = side_number(unit.side), ARMS.index(troops.arm)
        record.role = _ROLES.get(unit.role or "", Role.PLAIN)
        if unit.undead:
            record.nature = Nature.DOGS if unit.role == "dogs" else Nature.ZOMBIE
        record.figures = record.full = unit.strength
        record.usual, record.medals, record.wild = troops.figures, unit.worth, unit.undead
        record.range, record.dice[1 : len(dice) + 1] = len(dice), dice
        record.move, record.move_and_battle = troops.move, troops.move_and_battle
        if not unit.undead:
            self._add_troop_rules(record, unit, troops)
            self._add_nation_rules(record, unit)
        return record

    def _add_troop_rules(self, record: state.Unit, unit: Unit, troops: Troops) -> None:
        record.troop = _TROOPS.get(troops.id, Troop.PLAIN)
        record.needs_sight = troops.arm != "artillery" or troops.id == "heavy-anti-tank"
        record.battles_on_entry = troops.id in _LIGHT_TROOPS
        record.retreat_reach = _LONG_RETREAT if troops.id in _LIGHT_TROOPS else 1
        record.takes_ground = troops.arm != "artillery" and troops.id not in _WEAPON_TEAMS
        record.overruns = troops.arm == "armor" or troops.id == "cavalry"
        record.werewolf = unit.role == "wulfen"
        record.ignores_a_flag = unit.behaviour == "ignores-a-flag" or (record.werewolf and unit.experienced)
        record.cannot_exit = unit.behaviour == "cannot-exit"
        if troops.id in _WEAPON_TEAMS and is_late_war(self.scenario):
            record.move_and_battle = 1

    def _add_nation_rules(self, record: state.Unit, unit: Unit) -> None:
        scenario, side = self.scenario, SIDES[record.side]
        record.japanese = is_japanese_infantry(scenario, unit)
        record.british = side is Side.ALLIES and options.flag(scenario, "british_commonwealth")
        if options.flag(scenario, "italy_royal_army") and scenario.nation_of(unit) == "IT":
            record.retreat_reach = _LONG_RETREAT
            record.ignores_a_flag |= ARMS[record.arm] == "artillery"
        blitzed = side is Side.ALLIES and "blitz" in scenario.house_rules
        slowed = options.choice(scenario, "partial_blitz_rules") in (side.upper(), "ALL")
        if ARMS[record.arm] == "armor" and (blitzed or slowed):
            record.move = record.move_and_battle = min(record.move, _SLOW_ARMOR)
