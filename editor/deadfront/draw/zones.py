"""Marks that concern several hexes: objectives, exits, endings, paradrops, and ranges in inches."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import ceil

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.board.layout import Board
from deadfront.caching import cache_by_language
from deadfront.draw.arrivals import round_tag
from deadfront.draw.art import UNITS, Art, PlacedArt, to_sketch
from deadfront.draw.library import drawing, recoloured
from deadfront.draw.outline import Outline, joined, polyline
from deadfront.draw.sketch import Shape, TextShape, boxed_text, transformed
from deadfront.i18n import N_, tr
from deadfront.pieces.house import INCHES_A_HEX, ROLES, Role
from deadfront.pieces.phrasing import on_a_table
from deadfront.pieces.values import Side
from deadfront.scenario.cells import UNDEAD
from deadfront.scenario.endings import winner_of
from deadfront.scenario.model import Scenario

_SIDE_COLOURS: dict[str | None, str] = {Side.ALLIES: "blue", Side.AXIS: "red", UNDEAD: "night"}
# For a hex to reach, then for a unit to destroy. The first space breaks the line.
_ENDING_WORDS: dict[str | None, tuple[str, str]] = {
    Side.ALLIES: (N_("ALLIED GOAL"), N_("ALLIED TARGET")),
    Side.AXIS: (N_("AXIS GOAL"), N_("AXIS TARGET")),
    UNDEAD: (N_("UNDEAD GOAL"), N_("UNDEAD TARGET")),
    None: (N_("KEY GOAL"), N_("KEY TARGET")),
}
_TAG_SLOTS = (45j, -45j, -27 + 23j, 27 + 23j)
_RANGE_COLOURS = ("purple", "red-", "blue")


def groups(scenario: Scenario) -> Iterator[PlacedArt]:
    """A ring inside each hex of a group. Its pattern tells the kind, and its colour the side."""
    for place, marker in scenario.markers:
        if marker.group and (marker.winners or marker.kind.family == "exit"):
            side = marker.winners[0] if len(marker.winners) == 1 else marker.side
            art = zone_art("zone-objective" if marker.winners else "zone-exit", side)
            yield from (PlacedArt(art, *plane.centre(each)) for each in dict.fromkeys((place, *marker.group)))
    for ending in scenario.endings:
        art = zone_art("zone-ending", ending.by or winner_of(scenario, ending))
        yield from (PlacedArt(art, *plane.centre(place)) for place in ending.hexes)
    for death in scenario.sudden_death:
        art = zone_art("zone-sudden-death", death.side)
        yield from (PlacedArt(art, *plane.centre(place)) for place in death.hexes)


def ending_tags(scenario: Scenario) -> Iterator[tuple[Hex, Art]]:
    """Who wants to reach a hex, or to destroy the unit on it. Sudden death takes the first slot."""
    taken = Counter({place for death in scenario.sudden_death for place in death.hexes})
    tags = (
        (place, each.by or winner_of(scenario, each), not each.by)
        for each in scenario.endings
        for place in each.hexes
    )
    for place, whose, target in dict.fromkeys(tags):
        yield place, _ending_tag(whose, target, _TAG_SLOTS[taken[place] % len(_TAG_SLOTS)])
        taken[place] += 1


def paradrops(scenario: Scenario) -> Iterator[PlacedArt]:
    for drop in scenario.all_paradrops:
        yield PlacedArt(_paradrop(drop.units, drop.round), *plane.centre(drop.target))


def ranges(scenario: Scenario) -> Iterator[PlacedArt]:
    for place, unit in scenario.units.items():
        if unit.role and ROLES[unit.role].inches:
            yield PlacedArt(_range(scenario.board, place, ROLES[unit.role]))


@cache_by_language(16)
def zone_art(name: str, side: str | None) -> Art:
    return Art(recoloured(drawing(name), side=_SIDE_COLOURS.get(side, "purple")))


@cache_by_language(64)
def _ending_tag(whose: str, target: bool, at: complex) -> Art:
    first, _, second = tr(_ENDING_WORDS.get(whose, _ENDING_WORDS[None])[target]).partition(" ")
    lines = ((first, -5j), (second, 5j))
    words = (TextShape(text, row, 10.5, "white").shrunk_to_fit(46) for text, row in lines)
    return Art(transformed((*zone_art("zone-ending-tag", whose).parts, *words), at))


@cache_by_language(16)
def _paradrop(units: int, round_number: int | None) -> Art:
    count = boxed_text(TextShape(f"×{units}", 33 - 9j, 10).shrunk_to_fit(20))
    when = boxed_text(TextShape(round_tag(round_number), 33 + 4.5j, 11), "gold++") if round_number else ()
    return Art(drawing("zone-paradrop") + count + when)


@cache_by_language(64)
def _range(board: Board, place: Hex, role: Role) -> Art:
    """The circle in inches, cut to the board, and thinly the hexes that it stands for."""
    import shapely

    from deadfront.board import shapes

    centre, radius = plane.centre(place), role.inches / INCHES_A_HEX
    arcs = shapely.Point(centre).buffer(radius).boundary & shapes.region(
        board.within(place, ceil(radius) + 1)
    )
    circle = _lines([(x, y) for x, y in arc.coords] for arc in shapely.get_parts(shapely.line_merge(arcs)))
    hexes = _lines(plane.outlines({place, *board.within(place, role.reach)}))
    colour_name = _RANGE_COLOURS[list(ROLES).index(role.id) % len(_RANGE_COLOURS)]
    inward = -1j if place.row > board.rows / 2 else 1j
    caption = TextShape(
        f"{role.name} {on_a_table(role.inches)}", to_sketch(centre) + radius * UNITS * inward, 11, "white"
    )
    lines = [
        Shape(hexes, None, colour_name, 1.8),
        Shape(circle, None, "white", 4.6, flat_cap=True),
        Shape(circle, None, colour_name, 2.8, (7, 4), flat_cap=True),
    ]
    return Art([*lines, *boxed_text(caption, colour_name, "white")], sprite=False)


def _lines(lines: Iterable[list[plane.Point]]) -> Outline:
    return joined(polyline([to_sketch(point) for point in points]) for points in lines)
