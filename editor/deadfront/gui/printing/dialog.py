"""The print dialog."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QCloseEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QDialog, QProgressBar, QWidget

from deadfront.formats.errors import FileError
from deadfront.gui.documents import file_dialogs, locations
from deadfront.gui.printing.options_form import PrintOptionsForm
from deadfront.gui.printing.preview import PagePreview
from deadfront.gui.printing.printer import PrinterError, paper_in, printing
from deadfront.gui.scheduling import background
from deadfront.gui.widgets import dialogs, plain
from deadfront.gui.widgets.layouts import STRETCH, column, row
from deadfront.i18n import ngettext, tr
from deadfront.playtest.results import Result
from deadfront.scenario.campaign import Campaign
from deadfront.scenario.model import Scenario
from deadfront.sheets.font_warning import font_warning
from deadfront.sheets.page import page_size
from deadfront.sheets.pdf import writing_pdf
from deadfront.sheets.printout import lay_out, title_of


class PrintDialog(QDialog):
    """It is accepted once something has been saved or printed."""

    def __init__(
        self,
        scenarios: Sequence[Scenario],
        parent: QWidget | None = None,
        campaign: Campaign | None = None,
        estimate: Result | None = None,
        folder: Path | None = None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Print"))
        self._subjects: Sequence[Scenario | Campaign] = [campaign] if campaign else list(scenarios)
        self._folder = folder
        self._page_count = 0
        self._busy = False  # saving or printing
        self.saved_to: Path | None = None
        self.form, self.preview = PrintOptionsForm(scenarios, estimate), PagePreview()
        self.summary = plain.label(look="muted", wrap=True)
        self.font_warning = plain.label(look="warning", wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.save_button = plain.button(tr("Save PDF…"), self._choose_file)
        self.print_button = plain.button(tr("Print…"), self._choose_printer, "primary")
        self.print_button.setDefault(True)
        self._lay_out()
        self.form.changed.connect(self._update_preview)
        self.preview.laid_out.connect(self._show_count)
        self._set_busy(False)
        self._update_preview()
        self.resize(self.screen().availableSize().boundedTo(QSize(1120, 1000)) * 0.9)

    def _lay_out(self) -> None:
        buttons = row(plain.button(tr("Cancel"), self.reject), self.save_button, self.print_button)
        status = self.font_warning, self.summary, self.progress
        side = column(self.form, STRETCH, *status, buttons, margins=(18, 16, 18, 16), spacing=10)
        row(side, (self.preview, 1), on=self, spacing=0)

    def _update_preview(self) -> None:
        self.preview.show_printout(partial(lay_out, self._subjects, self.form.options()))
        self.font_warning.setText(font_warning(self._subjects, self.form.options().language))

    def _show_count(self, pages: int) -> None:
        self._page_count = pages
        advice = tr("Print the map at 100%.") if self.form.options().life_size else ""
        count = ngettext("{n} page.", "{n} pages.", pages)
        self.summary.setText(f"{count} {advice}".strip() if pages else tr("Tick something to print."))
        self._set_busy(self._busy)

    def _set_busy(self, busy: bool) -> None:
        self._busy = busy
        self.form.setEnabled(not busy)
        self.progress.setVisible(busy)
        for button in (self.save_button, self.print_button):
            button.setEnabled(self._page_count > 0 and not busy)

    def _choose_file(self) -> None:
        stem = locations.file_stem(title_of(self._subjects, self.form.options()))
        suggested_path = (self._folder or locations.default_folder()) / f"{stem}.pdf"
        if path := file_dialogs.choose_target(self, tr("Save PDF"), suggested_path, ["pdf"]):
            self.save_pdf(path)

    def save_pdf(self, path: Path) -> None:
        def saved() -> None:
            self.saved_to = path
            self.accept()

        work = partial(writing_pdf, self._subjects, path, self.form.options())
        self._show_progress(0)
        background.Job(self, work, self._show_progress, saved, self._not_saved)

    def _show_progress(self, share: float) -> None:
        self._set_busy(True)
        self.progress.setValue(round(100 * share))

    def _not_saved(self, error: Exception) -> None:
        self._set_busy(False)
        if not isinstance(error, FileError):
            raise error
        dialogs.warn(self, tr("The PDF was not saved."), str(error))

    def _choose_printer(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(page_size(self.form.options().paper))
        printer.setDocName(title_of(self._subjects, self.form.options()))
        if dialogs.run_dialog(QPrintDialog(printer, self)):
            self.print_to(printer)

    def print_to(self, printer: QPrinter) -> None:
        """macOS prints from the GUI thread only, so the window is kept alive between pages."""
        options = self.form.options()
        options = replace(options, paper=paper_in(printer) or options.paper)
        self._show_progress(0)
        try:
            with closing(printing(printer, lay_out(self._subjects, options).pages)) as job:
                for share in job:
                    self._show_progress(share)
                    QApplication.processEvents()
                    if self.isHidden():  # by Cancel
                        return
            self.accept()
        except PrinterError as error:
            dialogs.warn(self, tr("The pages were not all printed."), str(error))
        finally:
            self._set_busy(False)

    def closeEvent(self, event: QCloseEvent) -> None:
        """Quitting closes every window, which would drop the job unseen. Only Cancel and Escape do that."""
        if self._busy:
            self.summary.setText(tr("Still at work. Wait for it to finish, or press Cancel."))
            event.ignore()
        else:
            super().closeEvent(event)

    def done(self, result: int) -> None:
        self.preview.stop()
        background.cancel(self)
        if result:
            self.form.remember()
        super().done(result)
