"""Upright rectangles, for the part of the drawing that does without Qt."""

from typing import NamedTuple


class Box(NamedTuple):
    """Its fields are in the order that QRectF takes them."""

    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def shifted(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def grown(self, across: float, down: float) -> "Box":
        """By this much on each side."""
        return Box(self.x - across, self.y - down, self.width + 2 * across, self.height + 2 * down)

    def overlap(self, other: "Box") -> float:
        """The area that they share."""
        right, other_right = self.x + self.width, other.x + other.width
        if right <= other.x or other_right <= self.x:
            return 0
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(down, 0) * (min(right, other_right) - max(self.x, other.x))


def around(centre: tuple[float, float], across: float, down: float) -> Box:
    return Box(*centre, 0, 0).grown(across, down)
