"""The engine numbers the sides."""

from deadfront.engine.names import NONE
from deadfront.pieces.values import Side

SIDES = (Side.ALLIES, Side.AXIS)


def side_number(side: str | None) -> int:
    """Of a side's name in either case, as options have it; NONE for anything else."""
    return SIDES.index(Side(side.lower())) if side and side.lower() in SIDES else NONE


def side_numbered(number: int) -> Side | None:
    return SIDES[number] if 0 <= number < len(SIDES) else None
