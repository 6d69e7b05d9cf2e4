"""The undead's numbers. A scenario may change them; the checker, overlays, games and sheet read its copy."""

from typing import Any, NamedTuple

from deadfront.i18n import N_
from deadfront.pieces.dice import DieFace

Faces = tuple[DieFace, ...]  # in the order of DieFace


class UndeadStats(NamedTuple):
    move: int
    dice: int = 3
    hits_on: Faces = (DieFace.GRENADE,)
    hurt_by: Faces = (DieFace.GRENADE,)
    figures: int = 4  # at the start
    most_figures: int = 6
    grows: bool = True  # by a figure for each that it kills
    medals: int = 0  # for destroying a unit
    rises_on: Faces = ()  # gas only: a die is rolled for each figure lost


class TeamSize(NamedTuple):
    units: int  # that one leader has
    within: int  # hexes from it, at the start


class UndeadRules(NamedTuple):
    """Its defaults are the house rules."""

    zombie: UndeadStats = UndeadStats(move=2)  # German, and those that dogs raise
    dogs: UndeadStats = UndeadStats(move=3, figures=3, grows=False)
    gas: UndeadStats = UndeadStats(move=1, rises_on=(DieFace.INFANTRY,))  # Japanese
    controller: TeamSize = TeamSize(units=2, within=2)
    handler: TeamSize = TeamSize(units=1, within=1)

    def stats(self, kind: str) -> UndeadStats:
        return {"zombie": self.zombie, "dogs": self.dogs, "gas": self.gas}[kind]

    def value(self, kind: str, key: str) -> Any:
        return getattr(getattr(self, kind), key)

    def updated(self, kind: str, **values: Any) -> "UndeadRules":
        return self._replace(**{kind: getattr(self, kind)._replace(**values)})

    def changes(self) -> dict[str, dict[str, Any]]:
        """What differs from the house rules, by kind and key."""
        changes: dict[str, dict[str, Any]] = {}
        for kind in self._fields:
            for key in keys_of(kind):
                if self.value(kind, key) != HOUSE_UNDEAD.value(kind, key):
                    changes.setdefault(kind, {})[key] = self.value(kind, key)
        return changes


class RisenRules(NamedTuple):
    """Halloween's dead. Their dice are plain ones, with pips."""

    rise_from: int = 4  # on a d6
    one_hex_from: int = 3  # on 2d6
    two_hexes_from: int = 9
    scent: int = 2  # hexes within which they run at the living
    most_dice: int = 3
    most_figures: int = 6


HOUSE_UNDEAD = UndeadRules()
RISEN = RisenRules()
KIND_NAMES = {"zombie": N_("Zombies"), "dogs": N_("Dog packs"), "gas": N_("Gas zombies")}

# The least and the most of each number; for faces, of how many are chosen.
LIMITS = {
    "move": (1, 6),
    "dice": (1, 6),
    "hits_on": (1, len(DieFace)),
    "hurt_by": (0, len(DieFace)),
    "figures": (1, 12),
    "most_figures": (1, 12),
    "medals": (0, 3),
    "rises_on": (1, len(DieFace)),
    "units": (1, 4),
    "within": (1, 6),
}


def keys_of(kind: str) -> list[str]:
    """What a scenario may change for a kind of undead or of leader."""
    return [key for key in getattr(HOUSE_UNDEAD, kind)._fields if key != "rises_on" or kind == "gas"]
