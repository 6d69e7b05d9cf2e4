"""The battle die."""

from collections.abc import Iterable
from enum import StrEnum

from deadfront.i18n import pgettext


class DieFace(StrEnum):
    INFANTRY = "infantry"
    ARMOR = "armor"
    GRENADE = "grenade"
    STAR = "star"
    FLAG = "flag"

    @property
    def label(self) -> str:
        """In lower case."""
        return pgettext("die face", "{face:infantry|armor|grenade|star|flag}", face=self)


DIE_FACES = (DieFace.INFANTRY, *DieFace)


def faces(names: Iterable[str]) -> tuple[DieFace, ...]:
    """Each once and in one order, so that the same choice is always the same value."""
    chosen = set(names)
    return tuple(face for face in DieFace if face in chosen)
