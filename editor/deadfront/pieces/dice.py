"""The battle die."""

from collections.abc import Iterable
from enum import StrEnum


class DieFace(StrEnum):
    INFANTRY = "infantry"
    ARMOR = "armor"
    GRENADE = "grenade"
    STAR = "star"
    FLAG = "flag"


DIE_FACES = (DieFace.INFANTRY, *DieFace)


def faces(names: Iterable[str]) -> tuple[DieFace, ...]:
    """Each once and in one order, so that the same choice is always the same value."""
    chosen = set(names)
    return tuple(face for face in DieFace if face in chosen)
