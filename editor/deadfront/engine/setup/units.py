"""The units on the board, those that come on later, and the models for those that rise."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice

from deadfront.board.hexes import Hex
from deadfront.engine.chance import symbol_of
from deadfront.engine.names import NONE, ROUND_LIMIT, THE_DEAD, Arm, Nature, RoleId, Symbol
from deadfront.engine.position import ARRIVALS, Position, UnitState
from deadfront.engine.setup.goals import played_endings
from deadfront.engine.setup.sides import SIDES, side_number
from deadfront.engine.setup.terrain import MOUNTAIN
from deadfront.engine.state import Game
from deadfront.engine.tables import ArrivalRule
from deadfront.pieces.catalogue import TROOPS, infantry_of
from deadfront.pieces.dice import DieFace
from deadfront.pieces.undead import RISEN
from deadfront.pieces.values import ARMS, Side, Troops
from deadfront.scenario import edits, options
from deadfront.scenario.cells import UNDEAD, Unit
from deadfront.scenario.combat import is_japanese_infantry, is_late_war, is_played
from deadfront.scenario.ground import effects_at
from deadfront.scenario.model import Scenario

INFANTRY = Unit(infantry_of("US").id)
_ROLES = {role.name.lower().replace("_", "-"): role for role in RoleId}
_COPIED_TRAITS = (set(Troops._fields) & set(dir(UnitState))) - {"id", "arm", "figures", "dice", "stars_hit"}
_ITALIAN_RETREAT = 3
_SLOW_ARMOR = 2


class UnitBuilder:
    """Fills in a game's units. `pieces` lists how they look, for a replay."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.pieces: list[Unit] = []
        self._indices: dict[tuple[Unit, int, bool], int] = {}
        self._endings = played_endings(scenario)

    def lay_out(self, game: Game, leaders: Mapping[Hex, Hex]) -> None:
        self._place_units(game.start, leaders)
        arrivals = list(islice(self.arrivals(), ARRIVALS))
        game.arrival_count, game.arrivals[: len(arrivals)] = len(arrivals), arrivals
        game.infantry = self._record(INFANTRY)
        strays = (edits.undead_unit("stray", nation).under(self.scenario.undead) for nation in ("RU", "JP"))
        game.raised_zombies, game.gas_zombies = (self._record(stray, rises=True) for stray in strays)
        for side, nation in enumerate(("US", "DE")):
            risen = self._record(edits.undead_unit("stray", nation), rises=True)
            risen.nature, risen.hit_by, risen.grows = Nature.RISEN, game.infantry.hit_by, False
            risen.dice[1], risen.most_figures = RISEN.most_dice, RISEN.most_figures
            game.risen[side] = risen

    def _place_units(self, start: Position, leaders: Mapping[Hex, Hex]) -> None:
        played = {place: unit for place, unit in self.scenario.units.items() if is_played(unit)}
        for index, (place, unit) in enumerate(played.items()):
            record = self._record(unit, place)
            record.id, record.wild = index, unit.undead and place not in leaders
            if place in leaders and record.nature == Nature.DOGS:
                record.handler = list(played).index(leaders[place])
            start.units[index], start.cells[record.hex].unit = record, index
            start.armies[record.side].living += not unit.undead
        start.unit_count = len(played)

    def arrivals(self) -> Iterator[ArrivalRule]:
        index = self.scenario.board.index
        for drop in self.scenario.all_paradrops:
            if is_played(Unit(drop.piece)) and drop.target in index:
                unit, when = self._record(Unit(drop.piece)), drop.round or 0
                record = ArrivalRule(unit, unit.side, index[drop.target], when, 1, when, 0, drop.scatter)
                yield from [record] * min(drop.units, ARRIVALS + 1)
        for arrival, hexes in self.scenario.arrivals:
            rounds = arrival.rounds(ROUND_LIMIT)
            if is_played(arrival.unit) and rounds:
                unit, gas = self._record(arrival.unit), arrival.unit.role == "gas"
                owner = THE_DEAD if arrival.unit.undead else unit.side
                timing = rounds.start, rounds.step, rounds[-1], symbols(arrival.roll)
                yield from (ArrivalRule(unit, owner, index[place], *timing, NONE, gas) for place in hexes)

    def _record(self, unit: Unit, place: Hex | None = None, rises: bool = False) -> UnitState:
        """Those that rise are undead, but have no role."""
        record = unit_record(self.scenario, unit, place)
        for index, ending in enumerate(self._endings):
            role = ending.role
            named = (role == UNDEAD if rises else unit.is_a(role)) if role else place in ending.hexes
            record.needed_by |= (ending.when == "destroyed" and named) << index
        record.piece = self._indices.setdefault((unit, record.range, rises), len(self.pieces))
        if record.piece == len(self.pieces):
            self.pieces += [unit, replace(unit, role=None)]
        return record


def symbols(faces: Iterable[DieFace]) -> int:
    return sum(Symbol[face.name] for face in faces)


def unit_record(scenario: Scenario, unit: Unit, place: Hex | None = None) -> UnitState:
    """Undead are uncontrolled. What the games leave out, such as a ship, counts as artillery."""
    troops = unit.troops or TROOPS["artillery"]._replace(dice=())
    record = UnitState(hex=NONE if place is None else scenario.board.index[place], handler=NONE, order=NONE)
    for name in _COPIED_TRAITS:
        setattr(record, name, getattr(troops, name))
    record.side, record.arm = side_number(unit.side or Side.ALLIES), ARMS.index(troops.arm or "artillery")
    record.role = _ROLES.get(unit.role or "", RoleId.PLAIN)
    record.figures = record.full = unit.strength
    record.usual, record.medals = troops.figures, unit.worth
    record.stars_hit[:] = [arm in troops.stars_hit for arm in ARMS]
    record.hit_by = Symbol.GRENADE | (0 if troops.only_grenades_hit else symbol_of(record.arm))
    dice = troops.dice
    if is_late_war(scenario):
        dice = troops.late_dice or dice
        record.move_and_battle = troops.late_move_and_battle or troops.move_and_battle
    if place is not None and effects_at(scenario, place).elevation == MOUNTAIN:
        dice = troops.mountain_dice or dice
    record.range, record.dice[1 : len(dice) + 1] = len(dice), dice
    if unit.undead:
        _add_undead_rules(record, unit)
    else:
        _add_scenario_rules(record, unit, scenario)
    return record


def _add_undead_rules(record: UnitState, unit: Unit) -> None:
    record.nature, record.wild = Nature.DOGS if unit.role == "dogs" else Nature.ZOMBIE, True
    record.hits_on, record.hit_by = symbols(unit.stats.hits_on), symbols(unit.stats.hurt_by)
    record.most_figures, record.grows = unit.stats.most_figures, unit.stats.grows


def _add_scenario_rules(record: UnitState, unit: Unit, scenario: Scenario) -> None:
    side = SIDES[record.side]
    record.werewolf = unit.role == "wulfen"
    record.ignores_a_flag = unit.behaviour == "ignores-a-flag" or (record.werewolf and unit.experienced)
    record.cannot_exit = unit.behaviour == "cannot-exit"
    record.japanese = is_japanese_infantry(scenario, unit)
    record.british = side is Side.ALLIES and options.flag(scenario, "british_commonwealth")
    if options.flag(scenario, "italy_royal_army") and scenario.nation_of(unit) == "IT":
        record.retreat_reach = _ITALIAN_RETREAT
        record.ignores_a_flag |= record.arm == Arm.ARTILLERY
    blitzed = side is Side.ALLIES and "blitz" in scenario.house_rules
    slowed = options.choice(scenario, "partial_blitz_rules") in (side.upper(), "ALL")
    if record.arm == Arm.ARMOR and (blitzed or slowed):
        record.move = record.move_and_battle = min(record.move, _SLOW_ARMOR)
