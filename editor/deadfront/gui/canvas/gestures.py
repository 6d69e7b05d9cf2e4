"""What each tool does with a press and a drag, in hexes and scenarios, without a window.

A gesture is a generator. It yields the outcome of the press, which is also the preview under the cursor, and
then the outcome so far for each pointer sent to it. The last one is kept, or on Escape none.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.i18n import pgettext, tr
from deadfront.pieces.values import Layer
from deadfront.scenario import arrival_edits, clips, paths, placing
from deadfront.scenario.arrival_edits import Timing
from deadfront.scenario.clips import EVERYTHING, Parts
from deadfront.scenario.model import Scenario
from deadfront.scenario.path_tiles import PathKind, path_kind
from deadfront.scenario.placing import Stamp
from deadfront.scenario.references import HexMap
from deadfront.scenario.transforms import landscape_of
from deadfront.scenario.turning import Symmetry


@dataclass(frozen=True)
class Pointer:
    point: plane.Point
    trail: tuple[Hex, ...] = ()  # the hexes entered since the last pointer

    @cached_property
    def place(self) -> Hex:
        return plane.hex_at(*self.point)

    def moved_to(self, point: plane.Point) -> "Pointer":
        """However fast the hand, the trail misses no hex."""
        start, end = complex(*self.point), complex(*point)
        steps = int(abs(end - start) * 4) + 1
        trail = [self.place]
        for step in range(1, steps + 1):
            between = start + (end - start) * step / steps if step < steps else end
            if (place := plane.hex_at(between.real, between.imag)) != trail[-1]:
                trail.append(place)
        return Pointer(point, tuple(trail[1:]))


class Press(NamedTuple):
    scenario: Scenario
    pointer: Pointer
    selection: frozenset[Hex] = frozenset()
    stamp: Stamp = Stamp()
    parts: Parts | None = None  # the layers to work on; None for whatever is on top
    shift: bool = False
    control: bool = False
    timing: Timing | None = None  # of the stamp, if it is an arrival


class Outcome(NamedTuple):
    scenario: Scenario
    title: str = ""  # of the undo step
    selection: frozenset[Hex] | None = None  # None leaves it as it was
    loop: tuple[plane.Point, ...] = ()  # a box or lasso being drawn
    carried_from: Hex | None = None  # where the unit being dragged stood
    hex_map: HexMap | None = None  # where moved pieces have gone
    picked: tuple[Stamp, Timing | None] | None = None
    label_at: Hex | None = None
    message: Callable[[], str] = str  # for the user, worked out only once the gesture is over


Gesture = Generator[Outcome, Pointer, None]
GestureFactory = Callable[[Press], Gesture]


def _on_release(press: Press, outcome_at: Callable[[Hex], Outcome]) -> Gesture:
    """For a tool that acts where the button is let go."""
    pointer = press.pointer
    while True:
        on_board = pointer.place in press.scenario.board
        outcome = outcome_at(pointer.place) if on_board else Outcome(press.scenario)
        while not (pointer := (yield outcome)).trail:
            pass


def _stroke(press: Press, title: str, dab: Callable[[Scenario, Hex], Scenario]) -> Gesture:
    """For a tool that acts once on each hex that it passes."""
    scenario, fresh = press.scenario, set(press.scenario.board.hexes)
    trail: tuple[Hex, ...] = (press.pointer.place,)
    while True:
        for place in trail:
            if place in fresh:
                fresh.remove(place)
                scenario = dab(scenario, place)
        trail = (yield Outcome(scenario, title)).trail


def _click_or_drag(click: Outcome, drag: Gesture) -> Gesture:
    """One outcome until the pointer leaves its hex, and then another gesture's."""
    next(drag)
    while not (pointer := (yield click)).trail:
        pass
    while True:
        pointer = yield drag.send(pointer)


def brush(press: Press) -> Gesture:
    stamp, piece, start = press.stamp, press.stamp.kind, press.pointer.place
    title = tr("Place {piece}", piece=stamp.name)
    if press.control:
        return eyedropper(press)
    if press.timing:
        return _arrival_brush(press)
    if press.shift and piece and piece.layer is not Layer.BADGE:
        return eraser(press._replace(parts=(clips.part_of(piece.layer),)))
    stroke = _stroke(press, title, lambda scenario, place: placing.stamp(scenario, place, stamp))
    if piece and (way := path_kind(piece)):
        return _click_or_drag(next(stroke), _path(press, way, tr("Draw {piece}", piece=stamp.name)))
    if start in press.scenario.units and (piece is None or piece.layer is Layer.UNIT):
        # Whoever has just put a unit down and drags it means to move it.
        return _click_or_drag(next(stroke), _move(press, {start}, ("unit",)))
    if piece is None:
        return _on_release(press, lambda place: Outcome(placing.stamp(press.scenario, place, stamp), title))
    return stroke


def _arrival_brush(press: Press) -> Gesture:
    if press.shift:
        return eraser(press._replace(parts=("arrivals",)))
    dab = partial(arrival_edits.stamp, held=press.stamp, timing=press.timing)
    title = tr("Place {piece} to arrive later", piece=press.stamp.name)
    stroke, start = _stroke(press, title, dab), press.pointer.place
    if press.scenario.at(start).arrivals:
        return _click_or_drag(next(stroke), _move(press, {start}, ("arrivals",)))
    return stroke


def fill(press: Press) -> Gesture:
    """Covers the selection if the press is in it, and otherwise a stretch of the same ground."""

    def filled(start: Hex) -> Outcome:
        scenario = press.scenario
        chosen = start in press.selection and len(press.selection) > 1
        for place in sorted(press.selection if chosen else placing.fill_region(scenario, start)):
            scenario = arrival_edits.stamp(scenario, place, press.stamp, press.timing)
        return Outcome(scenario, tr("Fill with {piece}", piece=press.stamp.name))

    return _on_release(press, filled)


def eraser(press: Press) -> Gesture:
    """Unless told a layer, a stroke keeps to that of the first thing it rubs out."""
    parts = press.parts

    def erase_at(scenario: Scenario, place: Hex) -> Scenario:
        nonlocal parts
        parts = parts or clips.top_part(scenario.at(place))
        return clips.clear(scenario, [place], parts)

    return _stroke(press, tr("Erase"), erase_at)


def eyedropper(press: Press) -> Gesture:
    return _on_release(
        press, lambda place: Outcome(press.scenario, picked=arrival_edits.sample(press.scenario.at(place)))
    )


def label(press: Press) -> Gesture:
    return _on_release(press, lambda place: Outcome(press.scenario, label_at=place))


def path(network: str, title: str) -> GestureFactory:
    return lambda press: _path(press, PathKind(network, landscape_of(press.scenario.face)), tr(title))


def _path(press: Press, way: PathKind, title: str) -> Gesture:
    line = [press.pointer.place]
    while True:
        laid = paths.lay_path(press.scenario, line, way)
        outcome = Outcome(laid, title, message=partial(_gap_message, laid, line, way))
        while not (trail := (yield outcome).trail):
            pass
        for place in trail:
            line = paths.extend(line, place)


def _gap_message(laid: Scenario, line: list[Hex], way: PathKind) -> str:
    place = paths.gap(laid, line, way.network)
    if place is None:
        return ""
    return tr(
        "It breaks off after {hex}, where no tile of the game fits. Try another way.",
        hex=laid.board.name(place),
    )


def paste(clip: Scenario, steps: int, title: str) -> GestureFactory:
    def pasted(scenario: Scenario, target: Hex) -> Outcome:
        symmetry = Symmetry(steps % 6)
        landing = clips.paste_map(clip, target, symmetry)
        selection = frozenset(landing[place] for place in clip.cells)
        return Outcome(clips.paste(scenario, clip, target, symmetry), title, selection)

    return lambda press: _on_release(press, lambda place: pasted(press.scenario, place))


def toggle(press: Press) -> Gesture:
    """Adds hexes to the selection, or takes them out if the first was in it."""
    chosen, adding = press.selection, press.pointer.place not in press.selection
    trail: tuple[Hex, ...] = (press.pointer.place,)
    while True:
        passed = {place for place in trail if place in press.scenario.board}
        chosen = chosen | passed if adding else chosen - passed
        trail = (yield Outcome(press.scenario, selection=chosen)).trail


def select(press: Press) -> Gesture:
    """A click selects. A drag moves the selection or the piece under it, and from bare ground draws a box."""
    start = press.pointer.place
    grabbed = clips.top_part(press.scenario.at(start), press.parts or EVERYTHING)
    if press.shift or press.control:
        return _click_or_drag(next(toggle(press)), _box(press))
    if start in press.selection and len(press.selection) > 1:
        drag = _move(press, set(press.selection), press.parts or EVERYTHING)
    else:
        drag = _move(press, {start}, press.parts or grabbed) if grabbed else _box(press)
    return _click_or_drag(Outcome(press.scenario, selection=frozenset({start})), drag)


def _move(press: Press, places: set[Hex], parts: Parts) -> Gesture:
    start, one_unit = press.pointer.place, parts == ("unit",) and len(places) == 1
    title, carried_from = (tr("Move unit"), start) if one_unit else (pgettext("drag", "Move"), None)
    outcome = Outcome(press.scenario, title, frozenset(places), carried_from=carried_from)
    while True:
        pointer = yield outcome
        # At the board's edge the pieces wait on the last hex where they fitted.
        for end in reversed(pointer.trail):
            destinations = clips.shifted(places, start, end)
            if moved := clips.move(press.scenario, destinations, parts):
                outcome = outcome._replace(
                    scenario=moved, selection=frozenset(destinations.values()), hex_map=destinations.get
                )
                break


def _selection_outcome(press: Press, places: list[Hex], loop: list[plane.Point]) -> Outcome:
    if press.control:
        selection = press.selection.difference(places)
    else:
        selection = press.selection.union(places) if press.shift else frozenset(places)
    return Outcome(press.scenario, selection=selection, loop=tuple(loop))


def _box(press: Press) -> Gesture:
    pointer, (x0, y0) = press.pointer, press.pointer.point
    centres = {place: plane.centre(place) for place in press.scenario.board.hexes}
    while True:
        x1, y1 = pointer.point
        (left, right), (top, bottom) = sorted((x0, x1)), sorted((y0, y1))
        # The slack takes in a row along which the box is drawn almost flat.
        inside = [
            place
            for place, (x, y) in centres.items()
            if left - 0.25 <= x <= right + 0.25 and top - 0.3 <= y <= bottom + 0.3
        ]
        pointer = yield _selection_outcome(press, inside, [(x0, y0), (x1, y0), (x1, y1), (x0, y1)])


def lasso(press: Press) -> Gesture:
    """A drag from inside the selection moves it, so that there is no need to change tools."""
    if press.pointer.place in press.selection and not (press.shift or press.control):
        return select(press)
    return _click_or_drag(next(select(press)), _loop(press))


def _loop(press: Press) -> Gesture:
    loop = [press.pointer.point]
    pointer = yield Outcome(press.scenario)
    from deadfront.board.shapes import hexes_inside

    while True:
        loop.append(pointer.point)
        pointer = yield _selection_outcome(press, hexes_inside(press.scenario.board, loop), loop)
