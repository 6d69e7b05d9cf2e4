"""Putting pieces and roles on the board, each the way a designer most likely wants it."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from deadfront.board.hexes import Hex
from deadfront.i18n import tr
from deadfront.pieces.catalogue import BEHAVIOURS, PIECES, infantry_of, nation_named
from deadfront.pieces.house import ROLES, SWITCHES, Role
from deadfront.pieces.values import Layer, Piece, Side
from deadfront.scenario import edits, turning
from deadfront.scenario.cells import Cell, Marker, Objective, Tile, Unit
from deadfront.scenario.crossings import best_turn
from deadfront.scenario.model import MAX_MARKERS, Scenario
from deadfront.scenario.nations import STAND_INS


class Stamp(NamedTuple):
    """What a brush holds: a piece, a role, or both for the undead, whose piece is their army's infantry."""

    piece: str | None = None
    role: str | None = None
    orientation: int | None = None  # None: whichever suits the hex
    sample: Tile | Unit | Marker | None = None  # picked off the board, and copied with all its settings

    @property
    def kind(self) -> Piece | None:
        return self.sample.kind if self.sample else PIECES.get(self.piece or "")

    @property
    def name(self) -> str:
        kind = self.kind
        if not self.role:
            return kind.name if kind else ""
        role = ROLES[self.role]
        if kind and kind.nation and role.undead and len(role.nations) > 1:
            return tr(
                "{nation.adjective} {strays}", nation=nation_named(kind.nation), strays=role.name.lower()
            )
        return role.name

    @property
    def plain(self) -> "Stamp":
        """As it lies in the palette."""
        return Stamp(self.piece, self.role)


def sample(cell: Cell) -> Stamp | None:
    """The uppermost piece on a hex."""
    top = cell.unit or next(reversed(cell.markers), None) or next(reversed(cell.tiles), None)
    if isinstance(top, Unit):
        return Stamp(top.piece, top.role, sample=top)
    if isinstance(top, Marker):
        return Stamp(top.piece, sample=replace(top, group=()))
    if top is None or top.piece not in PIECES:
        return None
    return Stamp(top.piece, orientation=top.turn + 1 if top.kind.orientations > 1 else None, sample=top)


def stamp(scenario: Scenario, place: Hex, held: Stamp) -> Scenario:
    piece = held.kind
    if piece is None:
        return assign_role(scenario, place, held.role)
    if piece.layer is Layer.BADGE:
        return edits.place_piece(scenario, place, piece.id)
    if piece.layer is Layer.UNIT:
        unit = held.sample if isinstance(held.sample, Unit) else Unit(piece.id, role=held.role)
        return _put_unit(scenario, place, unit)
    if piece.layer is Layer.MARKER:
        marker = held.sample if isinstance(held.sample, Marker) else _marker(scenario, place, piece)
        return _put_marker(scenario, place, marker)
    return edits.update_cell(scenario, place, **{piece.layer.value: _tile(scenario, place, piece, held)})


def assign_role(scenario: Scenario, place: Hex, role: str | None) -> Scenario:
    """Gives the unit on a hex a role, or takes it away. Where none is alive, infantry comes with it."""
    unit = scenario.at(place).unit
    if role is None:
        return change_role(scenario, place, None) if unit else scenario
    if unit is None or (unit.undead and not ROLES[role].undead):
        scenario = _put_unit(scenario, place, Unit(_infantry_for(scenario, place, ROLES[role])))
    return change_role(scenario, place, role)


def change_role(scenario: Scenario, place: Hex, role: str | None) -> Scenario:
    """For the unit as it stands. A role that needs its rules switched on switches them on."""
    if scenario.units[place].role == role:
        return scenario
    if role and ROLES[role].rule_set in SWITCHES:
        scenario = edits.set_switch(scenario, ROLES[role].rule_set, True)
    return edits.give_role(scenario, place, role)


def with_figures(unit: Unit, figures: int) -> Unit:
    usual = replace(unit, figures=None)
    return usual if figures == usual.strength else replace(unit, figures=figures)


def with_side(marker: Marker, side: Side | None) -> Marker:
    """Other programs heed a mine's or an exit's side only if it has the behaviour of that name too."""
    family = marker.kind.family
    usual = family if side and family in BEHAVIOURS else None
    return replace(marker, side=side, behaviour=marker.behaviour or usual)


def qualifies(scenario: Scenario, unit: Unit, role: str) -> bool:
    nations = ROLES[role].nations
    return unit.is_infantry and (not nations or scenario.nation_of(unit) in nations)


def roles_for(scenario: Scenario, unit: Unit) -> list[Role]:
    """The roles that a unit may take as it is."""
    return [
        role for role in ROLES.values() if role.undead == unit.undead and qualifies(scenario, unit, role.id)
    ]


def controlling_side(scenario: Scenario, place: Hex) -> Side:
    """Whose ground a hex is: the nearest unit's if one is close, and otherwise the nearer player's."""
    for near in (place, *scenario.board.neighbours[place]):
        unit = scenario.at(near).unit
        if unit and unit.side:
            return unit.side
    return _home_side(scenario, place)


def _home_side(scenario: Scenario, place: Hex) -> Side:
    board = scenario.board
    # On a beach the defenders hold all the dry land.
    last_row = board.land_rows + 2 if scenario.face == "beach" else board.rows // 2
    return scenario.top if place.row <= last_row else scenario.top.enemy


def _infantry_for(scenario: Scenario, place: Hex, role: Role) -> str:
    if role.nations:
        return infantry_of(role.nations[0]).id
    side = controlling_side(scenario, place)
    nations = Counter(unit.kind.nation for unit in scenario.living(side).values() if unit.kind.nation)
    return infantry_of(nations.most_common(1)[0][0] if nations else STAND_INS[side]).id


def enemy_facing(scenario: Scenario, piece: Piece, side: Side) -> int | None:
    facing = "bottom" if side is scenario.top else "top"
    return piece.facings.index(facing) if facing in piece.facings else None


def _tile(scenario: Scenario, place: Hex, piece: Piece, held: Stamp) -> Tile:
    old: Tile | None = getattr(scenario.at(place), piece.layer)
    turn = (
        held.orientation - 1
        if held.orientation
        else enemy_facing(scenario, piece, controlling_side(scenario, place))
    )
    if turn is None:
        turn = best_turn(scenario, place, piece)
    if isinstance(held.sample, Tile):
        return turning.with_orientation(held.sample, piece, turn)
    if old and old.piece == piece.id:  # painting over a cliff with the hill brush leaves it a cliff
        return turning.with_orientation(old, piece, turn)
    return Tile(piece.id, turn + 1 if piece.orientations > 1 else None)


def _put_unit(scenario: Scenario, place: Hex, unit: Unit) -> Scenario:
    """Sandbags or a bunker laid before their unit turn to face its enemy."""
    cell = scenario.at(place)
    turned = {
        tile.kind.layer.value: turning.with_orientation(tile, tile.kind, turn)
        for tile in cell.tiles
        if unit.side and (turn := enemy_facing(scenario, tile.kind, unit.side)) is not None
    }
    return edits.update_cell(scenario, place, unit=unit, **turned)


def _marker(scenario: Scenario, place: Hex, piece: Piece) -> Marker:
    old = next((marker for marker in scenario.at(place).markers if marker.piece == piece.id), None)
    if old:
        return old
    if piece.family == "minefield":
        # One side lays the mines in nearly every battle.
        layers = (marker.side for _, marker in scenario.markers if marker.piece == piece.id and marker.side)
        return with_side(Marker(piece.id), next(layers, None) or controlling_side(scenario, place))
    if piece.family == "exit":
        return with_side(Marker(piece.id), _home_side(scenario, place).enemy)
    # The Hex panel shows how a medal is won, so one placed here is no guess.
    return Marker(piece.id, objective=Objective(permanent=False) if piece.family == "medal" else None)


def _put_marker(scenario: Scenario, place: Hex, marker: Marker) -> Scenario:
    markers = scenario.at(place).markers
    others = [old for old in markers if old.piece != marker.piece]
    if marker in markers or len(others) >= MAX_MARKERS:
        return scenario
    return edits.update_cell(scenario, place, markers=(*others, marker))


def fill_region(scenario: Scenario, start: Hex) -> set[Hex]:
    """The stretch of the same ground around a hex: what a fill covers."""

    def ground(place: Hex) -> str:
        terrain = scenario.at(place).terrain
        if terrain is None:
            return scenario.board.surface(place, scenario.face)
        return terrain.kind.family if terrain.kind.edges else terrain.piece

    board, wanted = scenario.board, ground(start)
    return board.joined_to([start], (place for place in board.hexes if ground(place) == wanted))
