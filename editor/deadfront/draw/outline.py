"""Outlines, and the short notation in which the library writes them.

Points are complex numbers, in hundredths of a hex's width, with y downward. The notation is SVG's
absolute M, L, Q, C and Z, and these whole figures:

    P x y x y ...          polygon
    K x y x y ...          smooth closed curve, pulled toward each point
    O x y r [ry]           circle or ellipse
    R x y w h [r]          rectangle, its corners rounded by r
    S x y r inner points   star
    B x y r lobes          cloud
"""

import re
from cmath import pi, rect
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

_COMMAND = re.compile(r"([A-Z])([^A-Z]*)")
_NUMBER = re.compile(r"-?[\d.]+")
_VALUES = {"M": 2, "L": 2, "C": 6, "Z": 0}
_ARC = 0.5523  # how far a cubic's handles reach when it draws a quarter circle


class Outline(NamedTuple):
    steps: str = ""  # M and L take one point each, C takes three and Z none
    points: tuple[complex, ...] = ()

    def transformed(self, to: complex = 0, by: complex = 1, mirrored: bool = False) -> "Outline":
        """Mirrored left to right, then scaled and turned by a factor, then shifted."""
        points = [-point.conjugate() for point in self.points] if mirrored else self.points
        return Outline(self.steps, tuple([point * by + to for point in points]))

    def commands(self, precision: int) -> Iterator[tuple[str, list[int]]]:
        """Each step with its coordinates, in whole parts of a unit."""
        values = [round(value * precision) for point in self.points for value in (point.real, point.imag)]
        used = 0
        for step in self.steps:
            yield step, values[used : (used := used + _VALUES[step])]


def unit_vector(degrees: float) -> complex:
    """One step in a direction, counter-clockwise from east; as a factor, a turn by that much."""
    return rect(1, -degrees * pi / 180)


def joined(outlines: Iterable[Outline]) -> Outline:
    parts = list(outlines)
    return Outline("".join(part.steps for part in parts), sum((part.points for part in parts), ()))


def polyline(points: Sequence[complex]) -> Outline:
    return Outline("M" + "L" * (len(points) - 1), tuple(points))


def polygon(points: Sequence[complex]) -> Outline:
    return Outline(polyline(points).steps + "Z", tuple(points))


def quadratic(start: complex, control: complex, end: complex) -> Outline:
    """A quadratic curve that goes on from `start`."""
    return Outline("C", (start + (control - start) * 2 / 3, end + (control - end) * 2 / 3, end))


def smooth_curve(start: complex, controls: Sequence[complex], end: complex) -> Outline:
    """A curve without corners, pulled toward each point in turn."""
    stops = [start, *((one + other) / 2 for one, other in pairwise(controls)), end]
    return joined([polyline([start]), *map(quadratic, stops, controls, stops[1:])])


def closed_curve(controls: Sequence[complex]) -> Outline:
    seam = (controls[0] + controls[-1]) / 2
    return joined([smooth_curve(seam, controls, seam), Outline("Z")])


def ellipse(x: float, y: float, across: float, down: float | None = None) -> Outline:
    quarter = (complex(1, _ARC), complex(_ARC, 1), 1j)
    circle = [1, *(point * 1j**turn for turn in range(4) for point in quarter)]
    return Outline(
        "MCCCCZ", tuple(complex(x + p.real * across, y + p.imag * (down or across)) for p in circle)
    )


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> Outline:
    corners = [complex(x, y), complex(x + width, y), complex(x + width, y + height), complex(x, y + height)]
    if not radius:
        return polygon(corners)
    points = [
        corner + reach * 1j**turn
        for turn, corner in enumerate(corners)
        for reach in (radius * 1j, radius * (1 - _ARC) * 1j, radius * (1 - _ARC), radius)
    ]
    return Outline("MCLCLCLCZ", tuple(points))


def _ring(x: float, y: float, radii: Sequence[float]) -> list[complex]:
    return [complex(x, y) + r * unit_vector(90 - 360 * index / len(radii)) for index, r in enumerate(radii)]


def star(x: float, y: float, outer: float, inner: float, points: float) -> Outline:
    return polygon(_ring(x, y, [outer, inner] * int(points)))


def _cloud(x: float, y: float, radius: float, lobes: float) -> Outline:
    count, centre = int(lobes), complex(x, y)
    dips = _ring(0, 0, [radius * 0.82] * count)
    points = [dips[0]]
    for start, end in pairwise([*dips, dips[0]]):
        bulge = (end - start) * -0.5j
        points += [start + bulge, end + bulge, end]
    return Outline("M" + "C" * count + "Z", tuple(centre + point for point in points))


_FIGURES: dict[str, Callable[..., Outline]] = {"O": ellipse, "R": rectangle, "S": star, "B": _cloud}
_THROUGH_POINTS = {"M": polyline, "P": polygon, "K": closed_curve}


def numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def parse(text: str) -> Outline:
    parts: list[Outline] = []
    for command, rest in _COMMAND.findall(text):
        values = numbers(rest)
        points = list(map(complex, values[::2], values[1::2]))
        if command in _FIGURES:
            parts.append(_FIGURES[command](*values))
        elif command in _THROUGH_POINTS:
            parts.append(_THROUGH_POINTS[command](points))
        elif command == "Q":
            parts += map(quadratic, [parts[-1].points[-1], *points[1::2]], points[::2], points[1::2])
        else:
            count = {"L": len(points), "C": len(points) // 3, "Z": 1}[command]
            parts.append(Outline(command * count, tuple(points)))
    return joined(parts)
