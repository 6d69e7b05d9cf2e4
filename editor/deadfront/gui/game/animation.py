"""One step of a game in motion: counters slide, the undead sway, dice land and figures fall."""

from dataclasses import replace
from math import pi, sin

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.draw.art import Art
from deadfront.draw.counters import unit_art
from deadfront.gui.canvas.marks import ALARM, Mark, Tag
from deadfront.gui.game.marks import LooseCounter, Roll
from deadfront.gui.playtest.replay import step_marks
from deadfront.playtest.results import Step
from deadfront.scenario import edits
from deadfront.scenario.cells import Unit
from deadfront.scenario.model import Scenario

_PAUSE, _CARD, _MOVE, _SHAMBLE, _ROLL = 450, 900, 320, 520, 1100  # ms
_GAIN = "#2f7d32"


class StepAnimation:
    def __init__(self, before: Step, step: Step) -> None:
        self._step, self._old, self.board = step, before.scenario, step.scenario
        self._way = _way_moved(self._old, step.scenario)
        self.duration = _CARD if step.card and step.card != before.card else _PAUSE
        if self._way:
            end = self._way[1]
            self.board = edits.set_cells(step.scenario, {end: replace(step.scenario.at(end), unit=None)})
            self.duration = _SHAMBLE if step.scenario.units[end].undead else _MOVE
        if step.dice:
            self.duration = _ROLL

    def marks(self, done: float) -> list[Mark]:
        """With `done` from 0 to 1. They go over `board`."""
        if not self._way:
            return self._event_marks(done)
        if not self._step.dice:
            return [self._mover(self._way, done)]
        # It has met ice, mines or a machine gun, and goes on once the dice have been seen.
        return [self._mover(self._way, max(3 * done - 2, 0)), *self._event_marks(done)]

    def _mover(self, way: tuple[Hex, Hex], done: float) -> Mark:
        unit, part = self._step.scenario.units[way[1]], done * done * (3 - 2 * done)
        (x, y), (to_x, to_y) = map(plane.centre, way)
        tilt = 11 * sin(4 * pi * done) if unit.undead else 0
        return LooseCounter(self._art(unit), (x + (to_x - x) * part, y + (to_y - y) * part), tilt)

    def _event_marks(self, done: float) -> list[Mark]:
        step = self._step
        marks = step_marks(step)
        for place in () if self._way else step.hexes:
            marks += self._losses(place, done)
        return [*marks, Roll(_clear_of(step.hexes, step.scenario), step.dice)] if step.dice else marks

    def _art(self, unit: Unit) -> Art:
        return unit_art(unit, self._old.nation_of(unit), False)

    def _losses(self, place: Hex, done: float) -> list[Mark]:
        old, new, (x, y) = self._old.at(place).unit, self.board.at(place).unit, plane.centre(place)
        if old and not new:
            return [LooseCounter(self._art(old), (x, y + 0.15 * done), 70 * done, 1 - done)]
        if old and new and (change := new.strength - old.strength):
            text = f"{change:+}".replace("-", "−")
            return [Tag((x + 0.25, y - 0.25 * done), text, ALARM if change < 0 else _GAIN, 0.34)]
        return []


def _way_moved(old: Scenario, new: Scenario) -> tuple[Hex, Hex] | None:
    """From and to. A move that meets a hazard is told in several steps, so a step's own hexes do not say."""
    left, reached = old.units.keys() - new.units.keys(), new.units.keys() - old.units.keys()
    return (left.pop(), reached.pop()) if len(left) == len(reached) == 1 else None


def _clear_of(places: tuple[Hex, ...], scenario: Scenario) -> plane.Point:
    """Where dice can lie beside the last of these hexes, on the side away from the first."""
    width, height = plane.extent(scenario.board)
    if not places:
        return width / 2, height / 2
    (_, from_y), (x, y) = plane.centre(places[0]), plane.centre(places[-1])
    below = y < 1.2 or (from_y < y < height - 1.2)
    return min(max(x, 1.1), width - 1.1), y + (0.85 if below else -0.85)
