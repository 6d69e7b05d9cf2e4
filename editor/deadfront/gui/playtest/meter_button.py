"""The balance meter in small, for the tool bar."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton

from deadfront.gui.playtest.meter import BalanceMeter
from deadfront.gui.playtest.share_bar import ShareBar
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.layouts import row
from deadfront.i18n import tr
from deadfront.playtest.results import CAVEAT

_WIDTH = 220


class MeterButton(QToolButton):
    def __init__(self, meter: BalanceMeter, show_details: Callable[[], object]) -> None:
        super().__init__()
        self._meter = meter
        self.bar = ShareBar()
        self.bar.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName(tr("Estimated balance"))
        self.setFixedSize(_WIDTH, self.bar.height() + 4)
        row(self.bar, on=self, margins=(8, 0, 8, 0))
        self.clicked.connect(lambda: show_details())
        meter.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        meter = self._meter
        self.bar.show_result(meter.reading and meter.reading.result, meter.status, meter.playtester.preparing)
        words = self.bar.accessibleDescription()
        self.setAccessibleDescription(words)
        self.setToolTip(plain.tooltip("\n".join([words, tr(CAVEAT), tr("Click for details.")])))
