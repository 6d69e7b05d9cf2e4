"""Which marks belong on the board now: overlays, the glow of legal hexes, the selection and the pointer."""

from collections.abc import Iterator

from deadfront.board.hexes import Hex
from deadfront.draw.style import BoardStyle
from deadfront.gui.canvas import overlays
from deadfront.gui.canvas.edit_session import EditSession
from deadfront.gui.canvas.marks import SELECTED, WHITE, Lasso, Mark, region
from deadfront.gui.canvas.overlays import OVERLAYS
from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.scenario.placing import Stamp

_PICKED = "#ffd21f"


def style_for(toolbox: Toolbox) -> BoardStyle:
    return BoardStyle(hex_names="hex-names" in toolbox.overlays, sections="sections" in toolbox.overlays)


class MarkSource:
    def __init__(self, session: EditSession) -> None:
        self._session = session

    def overlays(self) -> Iterator[Mark]:
        scenario, chosen = self._session.document.scenario, self._chosen_unit()
        for overlay in OVERLAYS.values():
            if overlay.marks and overlay.id in self._session.toolbox.overlays:
                yield from overlay.marks(scenario, chosen)

    def glow(self) -> list[Mark]:
        """Where the role that is held or dragged may go."""
        session, scenario = self._session, self._session.document.value
        start = session.outcome.carried_from if session.dragging and session.outcome else None
        unit = scenario.at(start).unit if start else None
        stamp = Stamp(role=unit.role) if unit else self._stamp()
        if stamp.role is None:
            return []
        return overlays.glow(scenario, stamp.role, start, stamp.kind and stamp.kind.nation)

    def hint(self) -> str:
        """Why nothing glows for the undead in hand."""
        role = self._stamp().role
        scenario = self._session.document.value
        return overlays.missing_leader_hint(scenario, role) if role else ""

    def selection_and_pointer(self) -> Iterator[Mark]:
        session = self._session
        places = session.selection
        colour = _PICKED if session.picking else SELECTED
        opacity = 0.3 if session.picking else 0.16 if len(places) > 1 else 0.0
        yield from region(places, colour, opacity, 0.05)
        if session.dragging and session.outcome and session.outcome.loop:
            yield Lasso(session.outcome.loop)
        elif session.floating and session.outcome and session.outcome.selection:
            board = session.document.scenario.board
            yield from region(filter(board.__contains__, session.outcome.selection), WHITE, width=0.03)
        elif session.place and places != {session.place}:
            yield from region([session.place], WHITE, width=0.03)

    def _stamp(self) -> Stamp:
        session = self._session
        holding = session.toolbox.tool.uses_stamp and not (session.picking or session.floating)
        # An arrival needs no leader, and may come anywhere.
        return session.toolbox.stamp if holding and not session.toolbox.timing else Stamp()

    def _chosen_unit(self) -> Hex | None:
        document, selection = self._session.document, self._session.selection
        selected = min(selection) if len(selection) == 1 else None
        return next(
            (place for place in (selected, self._session.place) if place in document.scenario.units), None
        )
