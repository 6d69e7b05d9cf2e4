"""Which marks belong on the board now: overlays, the glow of legal hexes, the selection and the pointer."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar, cast

from deadfront.board.hexes import Hex
from deadfront.draw.style import BoardStyle
from deadfront.gui.canvas import overlays
from deadfront.gui.canvas.editing import Editing
from deadfront.gui.canvas.marks import SELECTED, WHITE, Lasso, Mark, region
from deadfront.gui.canvas.overlays import OVERLAYS
from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.rules import guides
from deadfront.scenario.placing import Stamp

T = TypeVar("T")
_PICKED = "#ffd21f"


def style_for(toolbox: Toolbox) -> BoardStyle:
    return BoardStyle(hex_names="hex-names" in toolbox.overlays, sections="sections" in toolbox.overlays)


def _listed(work: Callable[..., Iterable[Mark]], *given: object) -> list[Mark]:
    return list(work(*given))


class MarkSource:
    def __init__(self, editing: Editing) -> None:
        self._editing = editing
        self._results: dict[str, tuple[tuple[object, ...], object]] = {}

    def overlays(self) -> Iterator[Mark]:
        scenario, chosen = self._editing.document.scenario, self._chosen_unit()
        for overlay in OVERLAYS.values():
            if overlay.marks and overlay.id in self._editing.toolbox.overlays:
                yield from self._cached(overlay.id, _listed, overlay.marks, scenario, chosen)

    def glow(self) -> list[Mark]:
        """Where the role that is held or dragged may go."""
        editing, settled = self._editing, self._editing.document.settled
        start = editing.outcome.carried_from if editing.dragging and editing.outcome else None
        unit = settled.at(start).unit if start else None
        held = Stamp(role=unit.role) if unit else self._held()
        if held.role is None:
            return []
        return self._cached("glow", overlays.glow, settled, held.role, start, held.kind and held.kind.nation)

    def advice(self) -> str:
        """Why nothing glows for the undead in hand."""
        role = self._held().role
        return (
            self._cached("advice", guides.want_of_leader, self._editing.document.settled, role)
            if role
            else ""
        )

    def selection_and_pointer(self) -> Iterator[Mark]:
        editing = self._editing
        places = editing.selection
        colour = _PICKED if editing.picking else SELECTED
        opacity = 0.3 if editing.picking else 0.16 if len(places) > 1 else 0.0
        yield from self._cached("selection", region, places, colour, opacity, 0.05)
        if editing.dragging and editing.outcome and editing.outcome.loop:
            yield Lasso(editing.outcome.loop)
        elif editing.floating and editing.outcome and editing.outcome.selection:
            board = editing.document.scenario.board
            yield from region(filter(board.__contains__, editing.outcome.selection), WHITE, width=0.03)
        elif editing.place and places != {editing.place}:
            yield from region([editing.place], WHITE, width=0.03)

    def _held(self) -> Stamp:
        editing = self._editing
        holding = editing.toolbox.tool.holds and not (editing.picking or editing.floating)
        return editing.toolbox.held if holding else Stamp()

    def _chosen_unit(self) -> Hex | None:
        document, selection = self._editing.document, self._editing.selection
        selected = min(selection) if len(selection) == 1 else None
        return next(
            (place for place in (selected, self._editing.place) if place in document.scenario.units), None
        )

    def _cached(self, name: str, work: Callable[..., T], *given: object) -> T:
        """The pointer moves far more often than anything that this work depends on."""
        if name not in self._results or self._results[name][0] != given:
            self._results[name] = (given, work(*given))
        return cast(T, self._results[name][1])
