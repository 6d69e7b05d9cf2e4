"""What a designer is offered for the undead's numbers: named sets of them, and the values of each."""

from typing import Any, NamedTuple

from deadfront.i18n import N_, tr
from deadfront.pieces.dice import DIE_FACES, faces
from deadfront.pieces.house import ROLES
from deadfront.pieces.undead import HOUSE_UNDEAD, KIND_NAMES, LIMITS, UndeadRules


class Preset(NamedTuple):
    english_name: str
    english_summary: str
    undead: UndeadRules

    @property
    def name(self) -> str:
        return tr(self.english_name)

    @property
    def summary(self) -> str:
        return tr(self.english_summary)


def _all_kinds(faster: int = 0, **values: Any) -> UndeadRules:
    undead = HOUSE_UNDEAD
    for kind in KIND_NAMES:
        undead = undead.updated(kind, move=max(undead.stats(kind).move + faster, 1), **values)
    return undead


_LIKE_INFANTRY = faces(["infantry", "grenade"])

PRESETS = (
    Preset(N_("House rules"), N_("The undead as their author wrote them."), HOUSE_UNDEAD),
    Preset(
        N_("Sprinters"), N_("Faster, but as easy to hit as infantry."), _all_kinds(2, hurt_by=_LIKE_INFANTRY)
    ),
    Preset(N_("Ravenous"), N_("They hit on stars too."), _all_kinds(hits_on=faces(["grenade", "star"]))),
    Preset(
        N_("Shambling horde"),
        N_("Slow and many, easy to hit, and deadly up close."),
        _all_kinds(-1, figures=8, most_figures=12, hits_on=_LIKE_INFANTRY, hurt_by=_LIKE_INFANTRY),
    ),
    Preset(
        N_("Bounty"),
        N_("Smaller units, each worth a medal."),
        _all_kinds(figures=2, most_figures=4, medals=1),
    ),
)
# From one side of the die to five.
_FACES = (
    ("grenade",),
    ("grenade", "star"),
    ("infantry", "grenade"),
    ("infantry", "grenade", "star"),
    ("infantry", "armor", "grenade", "star"),
)


def kind_name(kind: str) -> str:
    return tr(KIND_NAMES[kind]) if kind in KIND_NAMES else ROLES[kind].name


def values_of(key: str) -> list[Any]:
    """All that a number can be, but for die faces."""
    return [True, False] if key == "grows" else list(range(LIMITS[key][0], LIMITS[key][1] + 1))


def values_to_try(key: str, current: Any) -> tuple[Any, ...]:
    if not isinstance(current, tuple):
        return tuple(values_of(key))
    choices = dict.fromkeys([*map(faces, _FACES), current])
    return tuple(sorted(choices, key=lambda choice: sum(face in choice for face in DIE_FACES)))
