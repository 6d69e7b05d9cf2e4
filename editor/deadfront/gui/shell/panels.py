"""The panels around the board. Each is imported when it is first seen, which is after the first frame."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from deadfront.board.hexes import Hex
from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.gui.canvas.view import BoardView
from deadfront.gui.shell.docks import Area, Panel, PanelSpec
from deadfront.i18n import pgettext, tr

if TYPE_CHECKING:
    from deadfront.gui.playtest.meter import BalanceMeter


def panel_specs(
    toolbox: Toolbox,
    current_view: Callable[[], BoardView | None],
    meter: Callable[[], "BalanceMeter"],
    reveal: Callable[[str], None],
) -> list[PanelSpec]:
    def highlight_hexes(hexes: Iterable[Hex]) -> None:
        if view := current_view():
            view.highlight_hexes(hexes)

    def pick_hexes(initial: Iterable[Hex], done: Callable[[list[Hex]], object]) -> None:
        if view := current_view():
            view.pick_hexes(initial, done)

    def pieces() -> Panel:
        from deadfront.gui.palette.panel import PalettePanel

        panel = PalettePanel(toolbox)
        panel.finished.connect(lambda: (view := current_view()) and view.setFocus())
        return panel

    def hex_panel() -> Panel:
        from deadfront.gui.inspector.panels import HexPanel

        return HexPanel(pick_hexes)

    def battle() -> Panel:
        from deadfront.gui.inspector.panels import BattlePanel

        panel = BattlePanel(pick_hexes)
        panel.hex_panel_requested.connect(lambda: reveal("inspector"))
        return panel

    def undead() -> Panel:
        from deadfront.gui.inspector.panels import UndeadPanel

        return UndeadPanel(pick_hexes)

    def briefing() -> Panel:
        from deadfront.gui.inspector.panels import BriefingPanel

        return BriefingPanel(pick_hexes)

    def problems() -> Panel:
        from deadfront.gui.problems.panel import ProblemsPanel

        return ProblemsPanel(highlight_hexes)

    def balance() -> Panel:
        from deadfront.gui.playtest.panel import BalancePanel

        return BalancePanel(meter(), current_view)

    return [
        PanelSpec("pieces", tr("Pieces"), Area.LeftDockWidgetArea, pieces, "Ctrl+1"),
        PanelSpec("problems", tr("Problems"), Area.BottomDockWidgetArea, problems, "Ctrl+2"),
        PanelSpec("inspector", tr("Hex"), Area.RightDockWidgetArea, hex_panel, "Ctrl+3"),
        PanelSpec("battle", tr("Battle"), Area.RightDockWidgetArea, battle, "Ctrl+4"),
        PanelSpec("briefing", tr("Briefing"), Area.RightDockWidgetArea, briefing, "Ctrl+5"),
        PanelSpec("balance", pgettext("panel", "Balance"), Area.RightDockWidgetArea, balance, "Ctrl+6"),
        PanelSpec("undead", tr("Undead"), Area.RightDockWidgetArea, undead, "Ctrl+7"),
    ]
