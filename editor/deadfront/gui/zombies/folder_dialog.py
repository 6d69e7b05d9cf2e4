"""Adding zombies to a whole folder, with progress and a report."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QListWidgetItem, QProgressBar, QWidget

from deadfront.convert.batch import FileReport, convert_file
from deadfront.convert.converter import ConversionOptions, convert
from deadfront.formats import files
from deadfront.formats.filenames import expand_home, file_id, real_path
from deadfront.formats.outputs import output_paths
from deadfront.gui.documents import file_dialogs
from deadfront.gui.look import icons
from deadfront.gui.scheduling import background
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.gui.widgets import plain
from deadfront.gui.widgets.date_picker import DEFAULT_DATE
from deadfront.gui.widgets.inputs import combo_box, line_edit
from deadfront.gui.widgets.item_views import list_widget
from deadfront.gui.widgets.layouts import STRETCH, column, holding, row
from deadfront.gui.zombies.conversion_form import ConversionForm
from deadfront.i18n import ngettext, tr

_ICONS = {"converted": "good", "refused": "warning", "skipped": "note", "failed": "error"}


class ConvertFolderDialog(QDialog):
    """Accepted if the user wants to see the results."""

    def __init__(self, source: Path, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Add Zombies to a Folder"))
        self._source = real_path(source)
        self._counts: Counter[str] = Counter()
        self.options = ConversionForm(DEFAULT_DATE)
        self.options.redate.setText(tr("Move early or undated battles to"))
        self.into = line_edit(tr("Folder for the results"))
        self.into.setText(str(self._source / "Zombies"))  # not translated
        formats = {f"{tr(file_dialogs.KINDS[suffix])} (.{suffix})": suffix for suffix in files.FORMATS}
        self.format = combo_box(tr("File format"), formats)
        self.replace = QCheckBox(tr("Replace files that are there"))
        self.progress = QProgressBar(value=0, textVisible=False)
        self.progress.setAccessibleName(tr("Progress"))
        self.summary = plain.label(tr("The originals are left as they are."), "muted", wrap=True)
        self.report = list_widget(tr("Report"), wrap=True)
        self._unlisted: list[QListWidgetItem] = []
        self._list_timer = DelayTimer(self, 250, self._list_reports)
        self.convert_button = plain.button(tr("Convert"), self._start_or_stop, "primary")
        self.results_button = plain.button(tr("Show Results"), self.accept)
        self.results_button.setEnabled(False)
        self._lay_out()
        self.convert_button.setDefault(True)
        self.finished.connect(self._stop)
        self.resize(900, 540)

    @property
    def target(self) -> Path:
        return real_path(self._source / expand_home(Path(self.into.text().strip())))

    def _lay_out(self) -> None:
        into = (
            plain.label(tr("Save into"), "heading"),
            row(self.into, plain.button(tr("Choose…"), self._choose_target)),
        )
        choices = column(self.options, 10, *into, self.format, self.replace, STRETCH, margins=(0, 0, 10, 0))
        self._choices = holding(choices, 300)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        for button in (self.convert_button, self.results_button):
            buttons.addButton(button, QDialogButtonBox.ButtonRole.ActionRole)
        heading = plain.label(str(self._source), "heading", True)
        results = column(heading, self.report, self.progress, self.summary, buttons)
        row(self._choices, (results, 1), on=self, margins=16)

    def _choose_target(self) -> None:
        if folder := file_dialogs.choose_folder(self, tr("Save Into"), self._source):
            self.into.setText(str(folder))

    def _start_or_stop(self) -> None:
        if background.is_busy(self):
            self._stop()
            self.summary.setText(tr("Stopped. {progress}", progress=self.summary.text()))
        elif request := self.options.request():
            suffix, replace = self.format.currentData(), self.replace.isChecked()
            work = partial(_convert_folder, self._source, self.target, suffix, request, replace)
            self._counts.clear()
            self.report.clear()
            self.progress.setValue(0)
            self.summary.setText(tr("Looking for scenarios…"))
            background.Job(self, work, self._on_result, self._on_finished, self._on_failed)
            self._show_state()
        else:
            self.summary.setText(tr("Choose at least one army."))

    def _show_state(self) -> None:
        busy = background.is_busy(self)
        self._list_reports()
        self.convert_button.setText(tr("Stop") if busy else tr("Convert"))
        self._choices.setEnabled(not busy)
        self.results_button.setEnabled(not busy and bool(self._counts["converted"] + self._counts["skipped"]))

    def _stop(self) -> None:
        background.cancel(self)
        self._show_state()

    def _on_result(self, step: tuple[Path, FileReport, int]) -> None:
        path, report, total = step
        self._counts[report.status] += 1
        look = _ICONS[report.status]
        if report.findings:
            look = "error" if any(finding.fails() for finding in report.findings) else "warning"
        problems = [
            tr("{severity:Error|Warning|Note}: {problem}", severity=each.severity, problem=each.message)
            for each in report.findings
        ]
        lines = [
            str(path.relative_to(self._source)),
            re.sub(rf"{re.escape(str(path))}\s?: ", "", " ".join(report.lines)),
            *problems,
        ]
        self._unlisted.append(QListWidgetItem(icons.icon(look, look), "\n".join(lines)))
        self._list_timer.throttle()
        self.progress.setMaximum(total)
        self.progress.setValue(self._counts.total())
        counts = {
            "converted": ngettext("{n:,} converted", "{n:,} converted", self._counts["converted"]),
            "refused": ngettext("{n:,} refused", "{n:,} refused", self._counts["refused"]),
            "skipped": ngettext("{n:,} skipped", "{n:,} skipped", self._counts["skipped"]),
            "failed": ngettext("{n:,} failed", "{n:,} failed", self._counts["failed"]),
        }
        numbers = ", ".join(words for status, words in counts.items() if self._counts[status])
        self.summary.setText(tr("Of {total:file/files}: {numbers}.", total=total, numbers=numbers))

    def _list_reports(self) -> None:
        """Many at a time, since the list then wraps the text of all its rows again."""
        for item in self._unlisted:
            self.report.addItem(item)
        self._unlisted.clear()

    def _on_finished(self) -> None:
        self._show_state()
        if not self._counts:
            self.summary.setText(tr("There is no scenario in this folder."))

    def _on_failed(self, error: Exception) -> None:
        self._show_state()
        raise error


def _convert_folder(
    source: Path, target: Path, suffix: str, request: ConversionOptions, replace: bool
) -> Iterator[tuple[Path, FileReport, int]]:
    """Each file with its report, and the number of files. It runs in the background."""
    inputs = files.scenario_files(source, skip=target)
    input_ids, conversion = set(map(file_id, inputs)), partial(convert, request=request)
    for path, output in output_paths(inputs, target, suffix).items():
        yield path, convert_file(path, output, conversion, input_ids, replace), len(inputs)
