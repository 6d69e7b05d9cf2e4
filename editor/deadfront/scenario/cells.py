"""What stands on one hex.

A field that is None was not stated, and its usual value applies. `extra` holds the keys of an .m44 file
that mean nothing to us; it travels with its piece and is written back unchanged.

What the checker asks of every hex is cached here, since an edit hands on all the cells that it leaves alone.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from deadfront.board.hexes import Hex
from deadfront.i18n import text_language
from deadfront.pieces.catalogue import EFFECTS, PIECES, TROOPS, lookup
from deadfront.pieces.effects import combined, effects_of
from deadfront.pieces.house import ROLES
from deadfront.pieces.undead import HOUSE_UNDEAD, Faces, UndeadRules, UndeadStats
from deadfront.pieces.values import Effects, Layer, Piece, Side, Troops

Extra = Mapping[str, Any]
TILE_LAYERS = (Layer.TERRAIN, Layer.STRUCTURE, Layer.OBSTACLE)
UNDEAD = "undead"
_CROSSINGS = ("bridge", "railway-bridge", "ford")


@dataclass(frozen=True)
class Tile:
    """Terrain, a structure (bunker, bridge, ship...) or an obstacle."""

    piece: str
    orientation: int | None = None  # from 1
    behaviour: str | None = None
    second_behaviour: str | None = None
    owner: Side | None = None
    extra: Extra = field(default_factory=dict, hash=False)

    @cached_property
    def kind(self) -> Piece:
        return lookup(self.piece, Layer.TERRAIN)

    @cached_property
    def effects(self) -> Effects:
        return effects_of(self.kind, self.behaviour)

    @property
    def turn(self) -> int:
        """The orientation as an index into the catalogue's lists."""
        return ((self.orientation or 1) - 1) % self.kind.orientations


@dataclass(frozen=True)
class Unit:
    piece: str
    badge: str | None = None
    figures: int | None = None
    role: str | None = None
    experienced: bool = False
    nation: str | None = None  # overrides what `Scenario.nation_of` would work out
    behaviour: str | None = None
    equipment: str | None = None
    extra: Extra = field(default_factory=dict, hash=False)
    no_medal: bool = False  # destroying it scores nothing
    # Never saved: a scenario gives its numbers to each undead unit that is put in it.
    undead_rules: UndeadRules = field(default=HOUSE_UNDEAD, hash=False, repr=False)

    @cached_property
    def kind(self) -> Piece:
        return lookup(self.piece, Layer.UNIT)

    @cached_property
    def side(self) -> Side | None:
        """None only for an unknown piece."""
        return self.kind.side

    @cached_property
    def undead(self) -> bool:
        return self.role is not None and ROLES[self.role].undead

    @property
    def undead_kind(self) -> str:
        """Whose numbers it has, if it is undead. Strays are as their army's zombies."""
        return "dogs" if self.role == "dogs" else "gas" if self.kind.nation == "JP" else "zombie"

    @property
    def stats(self) -> UndeadStats:
        return self.undead_rules.stats(self.undead_kind)

    def under(self, rules: UndeadRules) -> "Unit":
        """As it plays with those numbers."""
        own = rules if self.undead else HOUSE_UNDEAD
        return self if self.undead_rules == own else replace(self, undead_rules=own)

    def is_a(self, role: str) -> bool:
        """The role may be "undead", for any of theirs."""
        return self.undead if role == UNDEAD else self.role == role

    @property
    def oversized(self) -> bool:
        return self.undead and self.strength > self.stats.most_figures

    @property
    def is_infantry(self) -> bool:
        return self.kind.family in ("infantry", "special-forces")

    @cached_property
    def troops(self) -> Troops | None:
        """Its values with badge, behaviour and role; None where the rules are not known (planes, trucks)."""
        name = self._troops_name()
        if name is None:
            return None
        troops = TROOPS[name]
        if self.behaviour in ("slow-armor", "slow-elite-armor"):
            troops = troops._replace(move=2, move_and_battle=2)
        if self.role is None:
            return troops
        role = ROLES[self.role]
        if role.undead:
            move, dice, figures = self.stats.move, (self.stats.dice,), self.stats.figures
            return TROOPS["infantry"]._replace(move=move, move_and_battle=move, dice=dice, figures=figures)
        if self.role == "machine-gun":
            troops = TROOPS["infantry"]._replace(move_and_battle=0)
        return troops._replace(figures=role.figures or troops.figures, dice=role.dice or troops.dice)

    @property
    def strength(self) -> int:
        """The figures that it starts with."""
        return self.figures or (troops.figures if (troops := self.troops) else 1)

    @cached_property
    def worth(self) -> int:
        """The medals won by destroying it."""
        if self.no_medal:
            return 0
        if self.undead:
            return self.stats.medals
        if not TROOPS[self._troops_name() or "infantry"].medals:
            return 0
        return 2 if self.behaviour == "two-medals" else 1

    def _troops_name(self) -> str | None:
        kind = self.kind
        if self.behaviour == "resistance":
            return "resistance"
        if (badge := PIECES.get(self.badge or "")) and kind.family in badge.worn_by:
            return badge.troops or kind.troops
        if (self.piece, self.figures) == ("german-elite-armor", 1):
            return "tiger"
        return kind.troops


@dataclass(frozen=True)
class Arrival:
    """A unit that comes on during the game, once or again and again."""

    unit: Unit
    round: int
    every: int | None = None
    last: int | None = None  # with `every`; None: for ever
    roll: Faces = ()  # it comes only if a die shows one of these

    def rounds(self, until: int) -> range:
        last = (self.last or until) if self.every else self.round
        return range(self.round, min(last, until) + 1, self.every or 1)

    @property
    def endless(self) -> bool:
        return bool(self.every) and not self.last


@dataclass(frozen=True)
class Objective:
    """How a medal on the map is won."""

    worth: int | None = None  # usually 1
    hexes_needed: int | None = None  # usually 1
    permanent: bool | None = None
    majority: bool | None = None
    turn_start: bool | None = None
    any_hex: bool | None = None
    last_to_occupy: bool | None = None
    sole_control: bool | None = None
    side: Side | None = None
    extra: Extra = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Marker:
    """A medal, minefield, exit or other token."""

    piece: str
    behaviour: str | None = None
    side: Side | None = None  # who laid the mines, or may use the exit
    group: tuple[Hex, ...] = ()  # the further hexes of an objective or exit
    objective: Objective | None = None
    extra: Extra = field(default_factory=dict, hash=False)

    @property
    def kind(self) -> Piece:
        return lookup(self.piece, Layer.MARKER)

    @property
    def winners(self) -> tuple[Side, ...]:
        """The sides that can win this medal; none if it is not one."""
        if self.kind.family != "medal":
            return ()
        side = self.kind.side or (self.objective and self.objective.side)
        return (side,) if side else tuple(Side)

    @property
    def worth(self) -> int:
        return 1 if self.objective is None or self.objective.worth is None else self.objective.worth


@dataclass(frozen=True)
class Label:
    lines: tuple[str, ...] = ()
    extra: Extra = field(default_factory=dict, hash=False)
    translations: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)  # by language

    @property
    def shown(self) -> tuple[str, ...]:
        """Its lines in the language in use."""
        return self.translations.get(text_language(), self.lines)

    @property
    def wordings(self) -> tuple[tuple[str, ...], ...]:
        return (self.lines, *self.translations.values())


@dataclass(frozen=True)
class Cell:
    terrain: Tile | None = None
    structure: Tile | None = None
    obstacle: Tile | None = None
    unit: Unit | None = None
    markers: tuple[Marker, ...] = ()
    labels: tuple[Label, ...] = ()
    extra: Extra = field(default_factory=dict, hash=False)
    arrivals: tuple[Arrival, ...] = ()

    @cached_property
    def all_units(self) -> tuple[Unit, ...]:
        """The one that starts here, and those that arrive."""
        return (*filter(None, [self.unit]), *(arrival.unit for arrival in self.arrivals))

    def with_units(self, change: Callable[[Unit], Unit]) -> "Cell":
        arrivals = tuple(replace(arrival, unit=change(arrival.unit)) for arrival in self.arrivals)
        return replace(self, unit=self.unit and change(self.unit), arrivals=arrivals)

    def with_tiles(self, change: Callable[[Tile], Tile]) -> "Cell":
        tiles = (self.terrain, self.structure, self.obstacle)
        terrain, structure, obstacle = (tile and change(tile) for tile in tiles)
        return replace(self, terrain=terrain, structure=structure, obstacle=obstacle)

    def with_markers(self, change: Callable[[Marker], Marker]) -> "Cell":
        return replace(self, markers=tuple(map(change, self.markers)))

    @property
    def tiles(self) -> list[Tile]:
        return [tile for tile in (self.terrain, self.structure, self.obstacle) if tile]

    @property
    def behaviours(self) -> list[str]:
        """The special rules on any of its pieces."""
        first = [piece.behaviour for piece in (*self.tiles, self.unit, *self.markers) if piece]
        return list(filter(None, first + [tile.second_behaviour for tile in self.tiles]))

    def pieces(self) -> Iterator[Piece]:
        """Everything here, from the ground up, the unit's badge included."""
        for layer, tile in zip(TILE_LAYERS, (self.terrain, self.structure, self.obstacle), strict=True):
            if tile:
                yield lookup(tile.piece, layer)
        if self.unit:
            yield self.unit.kind
            if self.unit.badge:
                yield lookup(self.unit.badge, Layer.BADGE)
        for marker in self.markers:
            yield marker.kind

    @cached_property
    def families(self) -> frozenset[str]:
        return frozenset(piece.family for piece in self.pieces())

    def has(self, *families: str) -> bool:
        return not self.families.isdisjoint(families)

    @cached_property
    def effects(self) -> Effects:
        """On plain land; `ground.effects_at` knows of the beach and the ocean too."""
        return self.effects_on(Effects())

    def effects_on(self, surface: Effects) -> Effects:
        ground = self.terrain.effects if self.terrain else surface
        over_water = ground.all_water or (self.terrain and self.terrain.kind.family == "river")
        if over_water and self.structure and self.structure.kind.effects in _CROSSINGS:
            ground = Effects()
        on_it = [tile.effects for tile in (self.structure, self.obstacle) if tile]
        if self.markers and self.has("minefield"):
            on_it.append(EFFECTS["minefield"])
        return combined(ground, *on_it)


EMPTY = Cell()


def cell_with(piece: str, layer: Layer, orientation: int | None = None) -> Cell:
    """A hex with nothing but this tile or marker on it."""
    if layer is Layer.MARKER:
        return Cell(markers=(Marker(piece),))
    terrain, structure, obstacle = (
        Tile(piece, orientation) if each is layer else None for each in TILE_LAYERS
    )
    return Cell(terrain, structure, obstacle)
