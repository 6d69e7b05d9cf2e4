"""The choices that make up a request to the converter."""

from collections.abc import Mapping
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from deadfront.board.hexes import Hex
from deadfront.convert.converter import FACTIONS, ConversionOptions
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.date_picker import DatePicker
from deadfront.gui.widgets.layouts import column
from deadfront.i18n import pgettext, tr
from deadfront.pieces.house import ROLES
from deadfront.rules.roles import FIRST_DAY


class ConversionForm(QWidget):
    changed = Signal()

    def __init__(self, what_if: date) -> None:
        super().__init__()
        self.armies = {
            "german": QCheckBox(pgettext("army", "German")),
            "soviet": QCheckBox(pgettext("army", "Soviet")),
            "japanese": QCheckBox(pgettext("army", "Japanese")),
        }
        self.leaders = {name: QComboBox() for name in FACTIONS}
        self.caves = QCheckBox(tr("Gas in caves and trenches too"))
        self.redate = QCheckBox(tr("Move the battle to a what-if date"))
        self.date = DatePicker(tr("What-if date"), what_if, FIRST_DAY)
        self.date.setEnabled(False)
        self.date.changed.connect(self.changed)
        self.redate.toggled.connect(self.date.setEnabled)
        self._places: dict[str, list[Hex]] = {}
        for name, role in FACTIONS.items():
            self.armies[name].setChecked(True)
            self.leaders[name].hide()
            self.armies[name].setToolTip(plain.tooltip(ROLES[role].summary))
            self.armies[name].toggled.connect(self.leaders[name].setEnabled)
            self.leaders[name].setAccessibleName(ROLES[role].name)
            self.leaders[name].activated.connect(self.changed)
        armies = [widget for name in FACTIONS for widget in (self.armies[name], self.leaders[name])]
        heading = plain.label(tr("Armies that raise the dead"), "heading")
        column(heading, *armies, self.caves, self.redate, self.date, on=self)
        for switch in (*self.armies.values(), self.caves, self.redate):
            switch.toggled.connect(self.changed)

    def offer_leaders(self, leaders: Mapping[str, Mapping[Hex, str]]) -> None:
        """By faction, each hex with its name."""
        for faction, names in leaders.items():
            box, role, chosen = self.leaders[faction], ROLES[FACTIONS[faction]].name, self._leader(faction)
            self._places[faction] = places = list(names)
            box.clear()
            box.addItem(tr("{role}: best place", role=role))
            box.addItems([tr("{role}: {hex}", role=role, hex=name) for name in names.values()])
            box.setCurrentIndex(places.index(chosen) + 1 if chosen and chosen in places else 0)
            box.setVisible(bool(places))
            if chosen and chosen not in places:
                self.changed.emit()

    def request(self) -> ConversionOptions | None:
        """None while no army is chosen."""
        factions = [name for name, box in self.armies.items() if box.isChecked()]
        what_if = self.date.day if self.redate.isChecked() else None
        leaders = [place for name in factions if (place := self._leader(name))]
        named = () if len(factions) == len(FACTIONS) else factions  # unnamed, an absent army earns no remark
        return ConversionOptions(named, what_if, self.caves.isChecked(), leaders) if factions else None

    def _leader(self, faction: str) -> Hex | None:
        row = self.leaders[faction].currentIndex()
        return self._places[faction][row - 1] if row > 0 else None
