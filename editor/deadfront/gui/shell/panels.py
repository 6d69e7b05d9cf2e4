"""The panels around the board. Each is imported when it is first seen, which is after the first frame."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from deadfront.gui.canvas.toolbox import Toolbox
from deadfront.gui.shell.docks import Area, Panel, PanelSpec
from deadfront.i18n import pgettext, tr

if TYPE_CHECKING:
    from deadfront.gui.playtest.meter import BalanceMeter


def _lazy(name: str) -> Callable[[], Panel]:
    """For a panel that needs nothing but its document, by its module and class."""
    return lambda: resolve_name(f"deadfront.gui.{name}")()


def panel_specs(
    toolbox: Toolbox,
    focus_board: Callable[[], None],
    meter: Callable[[], "BalanceMeter"],
    reveal: Callable[[str], None],
) -> list[PanelSpec]:
    def pieces() -> Panel:
        from deadfront.gui.palette.panel import PalettePanel

        panel = PalettePanel(toolbox)
        panel.finished.connect(focus_board)
        return panel

    def battle() -> Panel:
        from deadfront.gui.inspector.panels import BattlePanel

        panel = BattlePanel()
        panel.hex_panel_requested.connect(lambda: reveal("inspector"))
        return panel

    def balance() -> Panel:
        from deadfront.gui.playtest.panel import BalancePanel

        return BalancePanel(meter())

    left, bottom, right = Area.LeftDockWidgetArea, Area.BottomDockWidgetArea, Area.RightDockWidgetArea
    return [
        PanelSpec("pieces", tr("Pieces"), left, pieces, "Ctrl+1"),
        PanelSpec("problems", tr("Problems"), bottom, _lazy("problems.panel:ProblemsPanel"), "Ctrl+2"),
        PanelSpec("inspector", tr("Hex"), right, _lazy("inspector.panels:HexPanel"), "Ctrl+3"),
        PanelSpec("battle", tr("Battle"), right, battle, "Ctrl+4"),
        PanelSpec("briefing", tr("Briefing"), right, _lazy("inspector.panels:BriefingPanel"), "Ctrl+5"),
        PanelSpec("balance", pgettext("panel", "Balance"), right, balance, "Ctrl+6"),
        PanelSpec("undead", tr("Undead"), right, _lazy("inspector.panels:UndeadPanel"), "Ctrl+7"),
    ]
