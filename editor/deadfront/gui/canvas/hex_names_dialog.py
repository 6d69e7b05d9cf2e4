"""Offers to make the hex names in the texts follow an edit that moves hexes."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidgetItem, QWidget

from deadfront.gui.widgets import dialogs, plain
from deadfront.gui.widgets.item_views import list_widget
from deadfront.gui.widgets.layouts import STRETCH, column, row
from deadfront.i18n import tr
from deadfront.scenario.model import Scenario
from deadfront.scenario.prose.hex_names import Renaming, renamed, renamings
from deadfront.scenario.references import HexMap


def offer_renaming(parent: QWidget | None, before: Scenario, after: Scenario, hex_map: HexMap) -> Scenario:
    """The edited scenario, with the changes to its texts that the user agrees to."""
    offered = list(renamings(before, hex_map, after.board))
    if not offered:
        return after
    dialog = HexNamesDialog(parent, offered)
    return renamed(after, dialog.chosen() if dialogs.run_dialog(dialog) else [])


class HexNamesDialog(QDialog):
    def __init__(self, parent: QWidget | None, offered: Sequence[Renaming]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Hex Names in the Texts"))
        self._offered = offered
        self.list = list_widget(tr("Hex names to change"), wrap=True)
        for each in offered:
            words = f"{each.old} → {each.splice.words}:   {each.before}{each.old}{each.after}"
            item = QListWidgetItem(" ".join(words.split()), self.list)
            item.setCheckState(Qt.CheckState.Checked if each.sure else Qt.CheckState.Unchecked)
        change = plain.button(tr("Change the Ticked Names"), self.accept, "primary")
        change.setDefault(True)
        buttons = row(STRETCH, plain.button(tr("Leave the Texts"), self.reject), change)
        advice = tr("The texts name hexes that have moved. Untick any that is not a hex, such as an M3 tank.")
        column(plain.label(advice, wrap=True), self.list, buttons, on=self, margins=11)
        self.resize(640, 320)

    def chosen(self) -> list[Renaming]:
        ticked = (
            self.list.item(row).checkState() is Qt.CheckState.Checked for row in range(self.list.count())
        )
        return [each for each, on in zip(self._offered, ticked, strict=True) if on]
