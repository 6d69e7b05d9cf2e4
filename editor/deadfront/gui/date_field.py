"""A date chosen from a calendar."""

from datetime import date

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit

USUAL_DATE = date(1944, 10, 31)


class DateField(QDateEdit):
    def __init__(self, name: str, day: date, earliest: date | None = None) -> None:
        super().__init__(QDate(day.year, day.month, day.day))
        self.setAccessibleName(name)
        self.setCalendarPopup(True)
        self.setDisplayFormat("d MMMM yyyy")
        if earliest:
            self.setMinimumDate(QDate(earliest.year, earliest.month, earliest.day))

    @property
    def day(self) -> date:
        chosen = self.date()
        return date(chosen.year(), chosen.month(), chosen.day())
