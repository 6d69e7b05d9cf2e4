"""The kinds of fact that the catalogue holds."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from deadfront.board.hexes import Direction
from deadfront.i18n import pgettext, tr


class Side(StrEnum):
    ALLIES = "allies"
    AXIS = "axis"

    @property
    def label(self) -> str:
        return tr("{side:Allies|Axis}", side=self)

    def called(self, dead_side: "Side | None") -> str:
        return tr("The dead") if self is dead_side else self.label

    @property
    def adjective(self) -> str:
        return tr("Allied") if self is Side.ALLIES else pgettext("adjective", "Axis")

    @property
    def enemy(self) -> "Side":
        return Side.AXIS if self is Side.ALLIES else Side.ALLIES


class Layer(StrEnum):
    """Where on a hex a piece goes, from the ground up. A badge goes on a unit."""

    TERRAIN = "terrain"
    STRUCTURE = "structure"
    OBSTACLE = "obstacle"
    UNIT = "unit"
    MARKER = "marker"
    BADGE = "badge"


ARMS = ("infantry", "armor", "artillery")
ALL_FLAGS = 99
ADJECTIVE_FORMS, _MOST_FORMS = "adjective/forms", 24  # the context of their messages; genders by cases
WORD_KEYS = ("name", "adjective", "note", "summary", "origin", "title", "text")


def arm_name(arm: str) -> str:
    return pgettext("arm", "{arm:infantry|armor|artillery}", arm=ARMS.index(arm))


class Effects(NamedTuple):
    """What a piece does to play. `cover` and `handicap` are dice lost, by arm in the order of ARMS."""

    cover: tuple[int, ...] = (0, 0, 0)  # by a unit that attacks the hex
    handicap: tuple[int, ...] = (0, 0, 0)  # by a unit that attacks from it
    must_stop: tuple[str, ...] = ()
    no_battle_on_entry: tuple[str, ...] = ()
    impassable: tuple[str, ...] = ()
    blocks_sight: bool = False
    ignore_flags: int = 0
    elevation: int = 0
    all_water: bool = False
    english_note: str = ""  # a line for each message, where effects are combined

    @property
    def note(self) -> str:
        return " ".join(map(tr, self.english_note.splitlines()))


class Troops(NamedTuple):
    """How a kind of unit moves and fights. Ships and trains belong to no arm."""

    id: str
    english_name: str
    figures: int
    move: int
    arm: str | None = None
    move_and_battle: int = 0
    dice: tuple[int, ...] = ()  # by range, from 1
    mountain_dice: tuple[int, ...] = ()  # in their place, on a mountain
    late_dice: tuple[int, ...] = ()  # in their place, after 1942
    late_move_and_battle: int = 0  # the same
    medals: int = 1  # for destroying it
    retreat_reach: int = 1  # hexes a flag, at most
    needs_sight: bool = True
    ignores_cover: bool = False
    stars_hit: tuple[str, ...] = ()  # these arms
    set_up_only: bool = False  # the three above, and range beyond infantry's, only if it has not moved
    most_close_cover: int = 9  # the dice that cover can take off its close assault
    spares_armor: bool = False
    battles_on_entry: bool = False  # of any terrain
    takes_ground: bool = True
    overruns: bool = False
    marks_targets: bool = False  # a die more at one that it has hit, until that moves
    clears_obstacles: bool = False  # cuts wire as it battles, and clears mines
    only_grenades_hit: bool = False
    rerolls_hits: bool = False  # those on it stand only on a grenade
    imperial_rules: bool = True  # whether they apply, if it is Japanese infantry
    english_note: str = ""

    @property
    def name(self) -> str:
        return tr(self.english_name)

    @property
    def note(self) -> str:
        return tr(self.english_note)


class Piece(NamedTuple):
    id: str
    m44: str
    layer: Layer
    english_name: str
    family: str
    landscape: str | None = None
    box: str | None = None
    nation: str | None = None
    side: Side | None = None
    orientations: int = 1
    effects: str | None = None  # a key of EFFECTS
    troops: str | None = None  # a key of TROOPS; a badge gives them to the families in `worn_by`
    worn_by: tuple[str, ...] = ()
    sets_nation: bool = False
    # Each of these three has an entry for every orientation.
    edges: Mapping[str, tuple[str, ...]] = {}  # by network: water, lake, shore, sea, road, rail, span...
    axes: tuple[int, ...] = ()  # the long side, in degrees counter-clockwise from east
    facings: tuple[str, ...] = ()

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def name(self) -> str:
        return self.english_name if self.family == "unknown" else tr(self.english_name)

    def exits(self, network: str, turn: int) -> frozenset[Direction]:
        """The edges where a network leaves the hex. `turn` counts orientations from 0."""
        return _directions(self.edges[network][turn] if network in self.edges else "")


@cache
def _directions(names: str) -> frozenset[Direction]:
    return frozenset(Direction[name] for name in names.split())


class Behaviour(NamedTuple):
    """A special rule that a scenario may put on one piece of the given families."""

    id: str
    m44: str
    english_name: str
    families: tuple[str, ...]
    english_note: str

    @property
    def name(self) -> str:
        return tr(self.english_name)

    @property
    def note(self) -> str:
        return tr(self.english_note)


class Nation(NamedTuple):
    id: str
    english_name: str
    english_adjective: str

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return tr(self.english_name)

    @property
    def adjective(self) -> str:
        return self.forms[0]

    @property
    def forms(self) -> list[str]:
        """Of its adjective, for a language where it must agree: a message may have `{nation.forms[1]}`."""
        forms = pgettext(ADJECTIVE_FORMS, self.english_adjective).split("/")
        return forms if len(forms) > 1 else forms * _MOST_FORMS


def with_tuples(entry: dict[str, Any]) -> dict[str, Any]:
    """An entry of a data file, with tuples for its lists. Its words are kept to be translated when shown."""
    return {
        f"english_{key}" if key in WORD_KEYS else key: tuple(value) if isinstance(value, list) else value
        for key, value in entry.items()
    }
