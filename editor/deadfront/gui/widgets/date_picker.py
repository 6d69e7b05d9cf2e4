"""A date that is typed, or chosen from a calendar."""

from datetime import date

from PySide6.QtCore import QDate, Signal
from PySide6.QtWidgets import QCalendarWidget, QLineEdit, QMenu, QWidget, QWidgetAction

from deadfront.gui.look import icons
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.inputs import line_edit
from deadfront.gui.widgets.languages import date_in_words, typed_date
from deadfront.gui.widgets.layouts import column
from deadfront.i18n import tr
from deadfront.wording import sentence

DEFAULT_DATE = date(1944, 10, 31)


class DatePicker(QWidget):
    changed = Signal()

    def __init__(self, name: str, day: date, earliest: date = date.min) -> None:
        super().__init__()
        self.day: date | None = day  # None while the text is no date
        self._earliest = earliest
        self.line, self.message = line_edit(name), plain.label(look="warning", wrap=True)
        self.line.setText(date_in_words(day))
        self.line.textChanged.connect(self._parse)
        button = self.line.addAction(icons.icon("down", "muted"), QLineEdit.ActionPosition.TrailingPosition)
        button.setToolTip(tr("Calendar"))
        button.triggered.connect(self._open_calendar)
        column(self.line, self.message, on=self)
        self.message.hide()

    def _show_day(self, day: QDate) -> None:
        self.line.setText(date_in_words(date(day.year(), day.month(), day.day())))

    def _parse(self, text: str) -> None:
        before = self.day
        try:
            day = typed_date(text)
            if day < self._earliest:
                raise ValueError(tr("the earliest date is {date}", date=date_in_words(self._earliest)))
            self.day = day
        except ValueError as error:
            self.day = None
            self.message.setText(sentence(str(error)))
        self.message.setVisible(self.day is None)
        if self.day != before:
            self.changed.emit()

    def _open_calendar(self) -> None:
        day, menu, calendar = self.day or DEFAULT_DATE, QMenu(self), QCalendarWidget()
        calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        calendar.setMinimumHeight(calendar.sizeHint().height() + 24)  # the theme pads its cells
        calendar.setSelectedDate(QDate(day.year, day.month, day.day))
        for chosen in (calendar.clicked, calendar.activated):
            chosen.connect(self._show_day)
            chosen.connect(menu.close)
        action = QWidgetAction(menu)
        action.setDefaultWidget(calendar)
        menu.addAction(action)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.line.mapToGlobal(self.line.rect().bottomLeft()))
