"""The form of print options."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QSpacerItem, QWidget

from deadfront.gui.printing import saved_options
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.inputs import DecimalSpinBox, combo_box
from deadfront.gui.widgets.languages import language_name
from deadfront.i18n import LANGUAGES, tr
from deadfront.playtest.results import Result
from deadfront.scenario.model import Scenario
from deadfront.sheets.counters import needs_counters
from deadfront.sheets.options import (
    LARGEST_HEX_MM,
    LIFE_SIZE_MM,
    SMALLEST_HEX_MM,
    Paper,
    PrintOptions,
)
from deadfront.sheets.table_plan import needs_table_plan


class PrintOptionsForm(QWidget):
    changed = Signal()

    def __init__(self, scenarios: Sequence[Scenario], estimate: Result | None) -> None:
        super().__init__()
        self._estimate = estimate
        self.paper = combo_box(tr("Paper"), {"A4": Paper.A4.value, tr("US Letter"): Paper.LETTER.value})
        saved = saved_options.load_options(scenarios)
        codes = (saved.language, *(code for each in scenarios for code in each.texts), *LANGUAGES)
        self.language = combo_box(tr("Language"), {language_name(code): code for code in codes if code})
        self.ink_saver = _box(tr("&Ink saver"), tr("Outlines in place of coloured ground."))
        self.sheet = _box(
            tr("Scenario s&heet and player aid"), tr("The map, briefing, forces and rules in play.")
        )
        self.estimate = _box(tr("Balance &estimate"), tr("The playtester's latest result."), bool(estimate))
        self.counters = _box(
            tr("Cut-out &counters"),
            tr("For scenarios with undead or roles."),
            any(map(needs_counters, scenarios)),
        )
        self.table_plan = _box(
            tr("&Table plan in inches"),
            tr("For scenarios with the Halloween rules."),
            any(map(needs_table_plan, scenarios)),
        )
        self.life_size = _box(tr("Life-size &map"), tr("A board to play on, tiled over several pages."))
        self.units = _box(tr("Print the &units on it"), tr("Obstacles and markers too, where they start."))
        self.hex_size = DecimalSpinBox(SMALLEST_HEX_MM, LARGEST_HEX_MM, " mm")  # not translated
        self.hex_size.setToolTip(tr("Across the flats. The game's own are {size:g} mm.", size=LIFE_SIZE_MM))
        self._lay_out()
        self.sheet.setChecked(True)
        self.ink_saver.setChecked(saved.ink_saver)
        self.hex_size.setValue(saved.hex_mm)
        self.paper.setCurrentIndex(self.paper.findData(saved.paper.value))
        self._update()
        for box in self.findChildren(QCheckBox):
            box.toggled.connect(self._update)
        for combo in (self.paper, self.language):
            combo.currentIndexChanged.connect(self._update)
        self.hex_size.valueChanged.connect(self._update)

    def _lay_out(self) -> None:
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(10)
        form.addRow(plain.label(tr("Pages"), "heading"))
        form.addRow(tr("P&aper"), self.paper)
        form.addRow(tr("&Language"), self.language)
        form.addRow(self.ink_saver)
        form.addItem(QSpacerItem(0, 8))
        form.addRow(plain.label(tr("What to print"), "heading"))
        for box in (self.sheet, self.estimate, self.counters, self.table_plan, self.life_size):
            form.addRow(box)
        self._map_details = QWidget()
        details = QFormLayout(self._map_details)
        details.setContentsMargins(24, 0, 0, 0)
        details.addRow(tr("He&x size"), self.hex_size)
        details.addRow(self.units)
        form.addRow(self._map_details)

    def _update(self) -> None:
        self._map_details.setEnabled(self.life_size.isChecked())
        self.estimate.setEnabled(bool(self._estimate) and self.sheet.isChecked())
        self.changed.emit()

    def options(self) -> PrintOptions:
        return PrintOptions(
            paper=Paper(self.paper.currentData()),
            language=self.language.currentData(),
            ink_saver=self.ink_saver.isChecked(),
            sheet=self.sheet.isChecked(),
            counters=self.counters.isChecked(),
            table_plan=self.table_plan.isChecked(),
            life_size=self.life_size.isChecked(),
            hex_mm=self.hex_size.value(),
            life_size_units=self.units.isChecked(),
            estimate=self._estimate if self.estimate.isChecked() else None,
        )

    def remember(self) -> None:
        saved_options.save_options(self.options(), with_language=self.language.currentIndex() > 0)


def _box(text: str, tip: str, enabled: bool = True) -> QCheckBox:
    box = QCheckBox(text)
    box.setToolTip(tip)
    box.setEnabled(enabled)
    return box
