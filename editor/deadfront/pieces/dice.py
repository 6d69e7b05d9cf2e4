"""The battle die."""

from enum import StrEnum


class DieFace(StrEnum):
    INFANTRY = "infantry"
    ARMOR = "armor"
    GRENADE = "grenade"
    STAR = "star"
    FLAG = "flag"


DIE_FACES = (DieFace.INFANTRY, *DieFace)
