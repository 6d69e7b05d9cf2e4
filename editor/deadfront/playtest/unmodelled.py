"""What a scenario uses that the engine leaves out or has to guess."""

from collections import defaultdict
from collections.abc import Iterator

from deadfront.board.hexes import Hex
from deadfront.board.layout import OVERLORD
from deadfront.engine.names import NONE
from deadfront.engine.position import ARRIVALS, GOALS
from deadfront.engine.setup.game import rules_field
from deadfront.engine.setup.goals import objectives, played_endings
from deadfront.engine.setup.sides import side_number
from deadfront.engine.setup.units import UnitBuilder
from deadfront.i18n import ngettext, tr
from deadfront.pieces.catalogue import BEHAVIOURS
from deadfront.pieces.house import ROLES, SWITCHES, Role, Switch
from deadfront.scenario import options
from deadfront.scenario.cells import Cell, Marker, Tile, Unit
from deadfront.scenario.combat import is_played
from deadfront.scenario.endings import ending_sentence
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.played import as_played

_UNPLAYED = ("can-be-blown", "medal-if-blown", "held-back", "decoy-medal", "tank-ace")
_PLAYED_SETS = ("zombies", "battle-back", "weapons", "blitz", "halloween")
_HEXES_NAMED = 6


def unmodelled(scenario: Scenario) -> tuple[str, ...]:
    """With the sentences of its texts that are not understood. It plays no game, and needs no numba."""
    scenario, _, quoted = as_played(scenario)
    places = defaultdict(list)
    for place in sorted(scenario.cells):
        for remark in dict.fromkeys(_on_hex(scenario, place, scenario.cells[place])):
            places[remark].append(scenario.board.name(place))
    return (
        *(f"{remark} ({_some(names)})." for remark, names in places.items()),
        *_in_battle(scenario),
        *quoted,
    )


def _some(names: list[str]) -> str:
    first, more = ", ".join(names[:_HEXES_NAMED]), len(names) - _HEXES_NAMED
    return ngettext("{hexes} and {n} more", "{hexes} and {n} more", more, hexes=first) if more > 0 else first


def _on_hex(scenario: Scenario, place: Hex, cell: Cell) -> Iterator[str]:
    for tile in cell.tiles:
        if tile.kind.effects is None:
            yield tr("{piece}: played as if it were not there", piece=tile.kind.name)
        yield from _special_rules(tile, tile.behaviour, tile.second_behaviour)
    for unit in cell.all_units:
        yield from _of_unit(unit)
    for marker in cell.markers:
        yield from _of_marker(scenario, place, marker)
    if cell.unit and cell.unit.badge and list(cell.pieces())[len(cell.tiles) + 1].family == "unknown":
        yield tr("An unknown badge: the unit plays without it")


def _special_rules(piece: Tile | Unit | Marker, *behaviours: str | None) -> Iterator[str]:
    for behaviour in filter(None, behaviours):
        if behaviour in _UNPLAYED or behaviour not in BEHAVIOURS:
            name = BEHAVIOURS[behaviour].name if behaviour in BEHAVIOURS else behaviour
            yield tr("{piece}: the rule “{name}” is not played", piece=piece.kind.name, name=name)
    if "properties" in piece.extra:
        yield tr("{piece}: its altered properties are not played", piece=piece.kind.name)


def _of_unit(unit: Unit) -> Iterator[str]:
    if not is_played(unit):
        yield tr("{piece}: left off the board", piece=unit.kind.name)
    if unit.equipment:
        yield tr(
            "{piece}: its equipment ({equipment}) is not played",
            piece=unit.kind.name,
            equipment=unit.equipment,
        )
    yield from _special_rules(unit, unit.behaviour)


def _of_marker(scenario: Scenario, place: Hex, marker: Marker) -> Iterator[str]:
    family = marker.kind.family
    if family == "medal" and marker.objective is None:
        yield tr("A medal with no stated rule: guessed to be worth 1 while its hex is held")
    elif family == "minefield" and marker.side is None:
        yield tr("A minefield of no stated side: guessed to attack both")
    elif family == "exit" and marker.side is None:
        if not any(other.kind.family == "exit" and place in other.group for _, other in scenario.markers):
            yield tr("An exit of no stated side: nobody leaves by it")
    elif family not in ("medal", "minefield", "exit") and marker.behaviour not in _UNPLAYED:
        yield tr("{piece}: has no effect", piece=marker.kind.name)
    yield from _special_rules(marker, marker.behaviour)


def _in_battle(scenario: Scenario) -> Iterator[str]:
    for name, value in scenario.options.items():
        if options.is_on(value) and not _is_option_played(scenario, name):
            yield tr("The option “{name}” is not played.", name=name)
    house_rules: list[Role | Switch] = [*ROLES.values(), *SWITCHES.values()]
    for rule in house_rules:
        if rule.id in scenario.in_use and rule.rule_set not in _PLAYED_SETS and not rules_field(rule.id):
            yield tr("The house rule “{name}” is not played.", name=rule.name)
    if side_number(scenario.first) == NONE and not scenario.dead_side:
        yield tr("No plain first player is stated: the sides take turns to start.")
    if sum(1 for _ in objectives(scenario)) > GOALS:
        yield tr("Only the first {n} objectives are played.", n=GOALS)
    if not all(is_played(Unit(drop.piece)) for drop in scenario.all_paradrops):
        yield tr("Some of the paradropped units are left out.")
    if sum(1 for _ in UnitBuilder(scenario).arrivals()) > ARRIVALS:
        yield tr("Only the first {n} paradropped units and hexes of arrivals are played.", n=ARRIVALS)
    for ending in scenario.endings:
        if ending not in played_endings(scenario):
            yield tr("This ending is not played: {ending}", ending=ending_sentence(scenario, ending))


def _is_option_played(scenario: Scenario, name: str) -> bool:
    if options.is_imported(scenario, name):
        return True
    if name not in options.OPTIONS:
        return False
    if name == "russian_commissar_rule" and scenario.board is OVERLORD:
        return False
    choices = options.OPTIONS[name].choices
    return not choices or options.choice(scenario, name) in choices
