"""Round tokens: badges, markers, and the emblems of roles and switches. Each is 100 across."""

from deadfront.draw.library import first_drawing
from deadfront.draw.outline import ellipse
from deadfront.draw.sketch import Shape, Sketch, TextShape
from deadfront.draw.text import printable
from deadfront.pieces.house import ROLES, SWITCHES
from deadfront.pieces.values import Piece


def piece_emblem(piece: Piece) -> Sketch:
    if piece.family == "unknown":
        disc = Shape(ellipse(0, 0, 47), "white", "red", 6, (14, 8), flat_cap=True)
        return (
            disc,
            TextShape("?", -22j, 36, "red"),
            TextShape(printable(piece.name[:12]), 10j, 30).shrunk_to_fit(84),
        )
    return first_drawing(piece.id) or _initials(piece.name)


def role_emblem(role: str) -> Sketch:
    return first_drawing(f"role-{role}") or _initials(ROLES[role].name)


def switch_emblem(switch: str) -> Sketch:
    return first_drawing(f"switch-{switch}") or _initials(SWITCHES[switch].name)


def _initials(name: str) -> Sketch:
    """For whatever has no drawing yet."""
    initials = "".join(word[0] for word in name.upper().split()[:2])
    return Shape(ellipse(0, 0, 47), "paper", "ink", 5), TextShape(initials, 0, 56).shrunk_to_fit(72)
