"""Units that are not there yet: faded counters in a dashed outline, each tagged with its rounds."""

from deadfront.caching import cache_by_language
from deadfront.draw.art import Art
from deadfront.draw.colours import WHITE, mixed
from deadfront.draw.counters import unit_art
from deadfront.draw.library import drawing
from deadfront.draw.sketch import Sketch, TextShape, boxed_text, transformed, with_colours
from deadfront.draw.tiles import COUNTER_AT
from deadfront.i18n import pgettext, tr
from deadfront.scenario.cells import Arrival, Cell
from deadfront.scenario.model import MAX_ROUNDS

# The centre and the scale of each, by how many there are.
_Places = tuple[tuple[tuple[complex, float], ...], ...]
_ALONE: _Places = (((-4j, 0.66),), ((-23, 0.52), (23, 0.52)), ((-23 + 9j, 0.5), (23 + 9j, 0.5), (-34j, 0.42)))
_ABOVE_A_UNIT: _Places = (((-39j, 0.42),), ((-18 - 35j, 0.38), (18 - 35j, 0.38)))
_FADE = 0.38


@cache_by_language(256)
def arrivals_art(arrivals: tuple[tuple[Arrival, str | None], ...], occupied: bool, ink_saver: bool) -> Art:
    """Each comes with its nation. Where there are too many, the last place counts the rest."""
    places = (_ABOVE_A_UNIT if occupied else _ALONE)[: len(arrivals)][-1]
    shown = len(places) - (len(arrivals) > len(places))
    soonest = sorted(arrivals, key=lambda each: each[0].round)[:shown]
    room = 74 if len(places) == 1 else 70 * places[0][1] + 2  # for a tag
    sketch: Sketch = ()
    for (arrival, nation), (at, scale) in zip(soonest, places, strict=False):
        counter = transformed(unit_art(arrival.unit, nation, ink_saver).parts, -COUNTER_AT)
        faded = with_colours(counter, lambda colour: mixed(colour, WHITE, _FADE))
        sketch += transformed(drawing("arrival") + faded, at, scale)
        sketch += _tag(arrival, at + 40j * scale, scale, room, large=len(arrivals) == 1 and not occupied)
    if rest := len(arrivals) - shown:
        sketch += boxed_text(TextShape(f"+{rest}", places[-1][0], 14), "white")
    return Art(sketch)


def round_tag(rounds: object) -> str:
    return pgettext("short for Round", "R{rounds}", rounds=rounds)


def fill_the_top(cell: Cell) -> bool:
    """Whether its arrivals stand where a hex's name and first markers would."""
    return len(cell.arrivals) > (0 if cell.unit else 2)


def _tag(arrival: Arrival, at: complex, scale: float, room: float, large: bool) -> Sketch:
    rounds = arrival.rounds(MAX_ROUNDS)
    numbers = _numbers(rounds, arrival.endless)
    words = tr("Round {number}", number=numbers) if large and len(rounds) == 1 else round_tag(numbers)
    text = TextShape(words, at, 16 if large else 13).shrunk_to_fit(room)
    die = transformed(drawing("arrival-roll"), at + (34 - 66j) * scale, 0.06 + 0.19 * scale)
    return boxed_text(text, "gold++") + (die if arrival.roll else ())


def _numbers(rounds: range, endless: bool) -> str:
    """Few enough to fit a tag: of many, the first two and any last."""
    comma = pgettext("between rounds, with no room for a space", ",")
    if rounds.step == 1 and len(rounds) > 2 and not endless:
        return f"{rounds[0]}–{rounds[-1]}"
    if len(rounds) <= 3:
        return comma.join(map(str, rounds))
    return f"{rounds[0]}{comma}{rounds[1]}…{'' if endless else rounds[-1]}"
