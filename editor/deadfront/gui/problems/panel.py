"""The live list of findings. A click shows the hexes; one more fixes or waives."""

from collections import Counter
from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QListWidget, QListWidgetItem, QWidget

from deadfront.gui.documents.document import Document
from deadfront.gui.forms.click_editors import set_wrapped_text
from deadfront.gui.look import icons
from deadfront.gui.scheduling import background
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.gui.widgets import dialogs, plain
from deadfront.gui.widgets.item_views import list_widget
from deadfront.gui.widgets.layouts import STRETCH, column, holding, row
from deadfront.i18n import in_language, ngettext, tr
from deadfront.rules.rule import Finding, Fix, Severity
from deadfront.scenario.edits import waive
from deadfront.scenario.model import MAX_LINE

_BUTTONS_WIDTH = 230
_NARROW = 460  # in less width, as at the side of the window, the buttons go under the list


def summarise(findings: Iterable[Finding]) -> tuple[str, str]:
    """The worst of the findings, as the name of an icon and colour; and their numbers in words."""
    numbers = Counter(finding.severity for finding in findings if finding.waiver is None)
    found = [severity for severity in Severity if numbers[severity]]
    counts = {
        Severity.ERROR: ngettext("{n} error", "{n} errors", numbers[Severity.ERROR]),
        Severity.WARNING: ngettext("{n} warning", "{n} warnings", numbers[Severity.WARNING]),
        Severity.NOTE: ngettext("{n} note", "{n} notes", numbers[Severity.NOTE]),
    }
    words = ", ".join(counts[severity] for severity in found)
    return (found[0], words) if found else ("good", tr("No problems"))


class ProblemsPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._document: Document | None = None
        self._findings: list[Finding] = []
        self._fixes: list[Fix] = []
        self._refresh_timer = DelayTimer(self, 80, self._refresh)
        self._fix_timer = DelayTimer(self, 150, self._find_fix)
        self.list = list_widget(tr("Problems"), "flat", wrap=True)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.currentRowChanged.connect(self._on_row_changed)
        self.list.itemClicked.connect(self._highlight)
        self.list.itemActivated.connect(self._highlight)
        self.fix_button = plain.button(tr("Fix"), lambda: self._apply_fix(0), "primary")
        self.other_fix_button = plain.button("", lambda: self._apply_fix(1))
        self.waive_button = plain.button(tr("Waive…"), self._waive)
        self.why_button = plain.button(tr("Why?"), self._explain)
        pair = row(self.waive_button, self.why_button)
        self._buttons = holding(column(self.fix_button, self.other_fix_button, pair, STRETCH), _BUTTONS_WIDTH)
        self._layout = row((self.list, 1), self._buttons, on=self, margins=(6, 0, 10, 4))
        self._buttons.hide()
        self.other_fix_button.hide()

    def set_document(self, document: Document | None) -> None:
        if self._document:
            self._document.changed.disconnect(self._changed)
            self._document.committed.disconnect(self._refresh_timer.debounce)
        self._document = document
        if document:
            document.changed.connect(self._changed)
            # A drop changes nothing that its preview had not.
            document.committed.connect(self._refresh_timer.debounce)
        self._findings = []
        self.list.clear()
        self._changed()

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways = QBoxLayout.Direction
        self._layout.setDirection(ways.TopToBottom if self.width() < _NARROW else ways.LeftToRight)

    @property
    def _current(self) -> Finding | None:
        row = self.list.currentRow()
        return self._findings[row] if 0 <= row < len(self._findings) else None

    def _changed(self) -> None:
        self._clear_fix()
        self._refresh_timer.debounce()  # the board marks problems at once; the list can wait for a pause

    def _refresh(self) -> None:
        if not self._document:
            return
        before, chosen = list(map(_identity, self._findings)), self._current
        self._findings = self._document.findings
        if not self.list.count() or before != list(map(_identity, self._findings)):
            self._fill(_identity(chosen) if chosen and not self._is_outranked(chosen, before) else None)
        if finding := self._current:
            self._update_buttons(finding)
            self._fix_timer.debounce()
        self._buttons.setVisible(finding is not None)

    def _is_outranked(self, chosen: Finding, before: list[object]) -> bool:
        """Whether the last edit brought a graver problem, whose fix should be the one at hand."""
        worst = self._findings[0] if self._findings else chosen
        return worst.waiver is None and worst.severity != chosen.severity and _identity(worst) not in before

    def _fill(self, keep: object) -> None:
        identities = list(map(_identity, self._findings))
        self.list.blockSignals(True)
        self.list.clear()
        for finding in self._findings:
            self.list.addItem(_item(finding))
        if identities:
            self.list.setCurrentRow(identities.index(keep) if keep in identities else 0)
        else:
            item = QListWidgetItem(
                icons.icon("good", "good"), tr("No problems: this scenario keeps every rule.")
            )
            item.setFlags(Qt.ItemFlag.ItemIsEnabled)
            self.list.addItem(item)
        self.list.blockSignals(False)

    def _on_row_changed(self) -> None:
        if finding := self._current:
            self._clear_fix()
            self._update_buttons(finding)
            self._find_fix()
            self._highlight()

    def _highlight(self) -> None:
        if self._document and (finding := self._current):
            self._document.highlight_requested.emit(finding.hexes)

    def _update_buttons(self, finding: Finding) -> None:
        self.waive_button.setText(tr("Waive…") if finding.waiver is None else tr("Enforce"))
        self.why_button.setToolTip(plain.tooltip(finding.rule.summary))

    def _clear_fix(self) -> None:
        self._fixes = []
        self.fix_button.setEnabled(False)
        self.other_fix_button.setEnabled(False)
        background.cancel(self)

    def _find_fix(self) -> None:
        document, finding, listed = self._document, self._current, not self._refresh_timer.isActive()
        if finding and finding.waiver is not None:  # it is as the designer meant it
            self._found([], tr("Waived"))
        elif document and finding and document.scenario is document.value and listed:
            background.run(self, finding.fixes, self._found)

    def _found(self, fixes: list[Fix], if_none: str = "") -> None:
        self._fixes = fixes
        self.other_fix_button.setVisible(len(fixes) > 1)
        titles = [fix.title for fix in fixes] or [if_none or tr("No automatic fix")]
        for button, title in zip((self.fix_button, self.other_fix_button), titles, strict=False):
            set_wrapped_text(button, title, _BUTTONS_WIDTH - 30)
            button.setToolTip(plain.tooltip(title))
            button.setEnabled(bool(fixes))

    def _apply_fix(self, index: int) -> None:
        if self._document and self._fixes:
            fix = self._fixes[index]
            self.list.setFocus()
            self._document.apply(fix.title, fix.apply(self._document.value))

    def _waive(self) -> None:
        document, finding = self._document, self._current
        if not document or not finding:
            return
        rule = finding.rule.id
        if finding.waiver is not None:
            document.apply(tr("Enforce {rule}", rule=rule), waive(document.value, rule, ""))
            return
        prompt = tr("Why does this scenario set {rule} aside? The reason is printed on its sheet.", rule=rule)
        with in_language(document.value.language()):  # it is printed with the scenario's texts
            usual = tr("Meant by the designer")
        if (reason := dialogs.ask_line(self, tr("Waive a Rule"), prompt, MAX_LINE, usual)) is not None:
            document.apply(tr("Waive {rule}", rule=rule), waive(document.value, rule, reason or usual))

    def _explain(self) -> None:
        if finding := self._current:
            dialogs.inform(self, f"{finding.rule.id}: {finding.rule.summary}", finding.rule.explanation)


def _identity(finding: Finding) -> object:
    return finding.rule.id, finding.message, finding.waiver


def _item(finding: Finding) -> QListWidgetItem:
    waived = finding.waiver is not None
    text = (
        tr("Waived ({reason}): {problem}", reason=finding.waiver, problem=finding.message)
        if waived
        else finding.message
    )
    item = QListWidgetItem(icons.icon(finding.severity, "faint" if waived else finding.severity), text)
    item.setToolTip(plain.tooltip(f"{finding.rule.id}: {finding.rule.summary}"))
    item.setData(
        Qt.ItemDataRole.AccessibleTextRole,
        tr("{severity:Error|Warning|Note}: {problem}", severity=finding.severity, problem=text),
    )
    return item
