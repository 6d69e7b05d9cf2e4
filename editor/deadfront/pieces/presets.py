"""Named sets of the undead's numbers, to start experimenting from."""

from typing import Any, NamedTuple

from deadfront.pieces.dice import faces
from deadfront.pieces.undead import HOUSE_UNDEAD, KIND_NAMES, UndeadRules


class Preset(NamedTuple):
    name: str
    summary: str
    undead: UndeadRules


def _all_kinds(faster: int = 0, **values: Any) -> UndeadRules:
    undead = HOUSE_UNDEAD
    for kind in KIND_NAMES:
        undead = undead.updated(kind, move=max(undead.stats(kind).move + faster, 1), **values)
    return undead


_LIKE_INFANTRY = faces(["infantry", "grenade"])

PRESETS = (
    Preset("House rules", "The undead as their author wrote them.", HOUSE_UNDEAD),
    Preset("Sprinters", "Faster, but as easy to hit as infantry.", _all_kinds(2, hurt_by=_LIKE_INFANTRY)),
    Preset("Ravenous", "They hit on stars too.", _all_kinds(hits_on=faces(["grenade", "star"]))),
    Preset(
        "Shambling horde",
        "Slow and many, easy to hit, and deadly up close.",
        _all_kinds(-1, figures=8, most_figures=12, hits_on=_LIKE_INFANTRY, hurt_by=_LIKE_INFANTRY),
    ),
    Preset("Bounty", "Smaller units, each worth a medal.", _all_kinds(figures=2, most_figures=4, medals=1)),
)
