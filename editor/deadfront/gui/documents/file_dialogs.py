"""Asking the user for files and folders."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from deadfront.gui.documents.locations import default_folder
from deadfront.gui.widgets import dialogs
from deadfront.i18n import N_, tr

KINDS = {
    "z44": N_("Deadfront scenario"),
    "m44": N_("Memoir '44 scenario"),
    "c44": N_("Deadfront campaign"),
    "pdf": N_("PDF sheet"),
    "png": N_("PNG picture"),
    "svg": N_("SVG drawing"),
}
SCENARIOS, CAMPAIGNS = N_("Scenarios (*.z44 *.m44 *.json)"), N_("Campaigns (*.c44)")
ALL_OURS = N_("Scenarios and campaigns (*.z44 *.m44 *.c44 *.json)")


def choose_files(parent: QWidget, title: str, kinds: str, start: Path | None = None) -> list[Path]:
    QTimer.singleShot(0, _translate_labels)
    names, _ = QFileDialog.getOpenFileNames(
        parent, title, str(start or default_folder()), tr(kinds) + ";;" + tr("All files (*)")
    )
    return [Path(name) for name in names]


def choose_folder(parent: QWidget, title: str, start: Path | None = None) -> Path | None:
    QTimer.singleShot(0, _translate_labels)
    name = QFileDialog.getExistingDirectory(parent, title, str(start or default_folder()))
    return Path(name) if name else None


def choose_target(parent: QWidget, title: str, suggested_path: Path, suffixes: Sequence[str]) -> Path | None:
    """A file to write, with one of the suffixes. The user has agreed to replace any that is there."""
    filters = {f"{tr(KINDS[suffix])} (*.{suffix})": suffix for suffix in suffixes}
    offered = suggested_path.with_suffix(f".{suffixes[0]}")
    QTimer.singleShot(0, _translate_labels)
    name, chosen = QFileDialog.getSaveFileName(parent, title, str(offered), ";;".join(filters))
    if not name:
        return None
    if Path(name).suffix.lower()[1:] in suffixes:
        return Path(name)
    path = Path(f"{name}.{filters.get(chosen, suffixes[0])}")
    if os.path.lexists(path) and not dialogs.ask(
        parent, tr("Replace {name}?", name=path.name), tr("It exists already."), tr("Replace")
    ):
        return None
    return path


def _translate_labels() -> None:
    """In Qt's own dialog. Qt gave these two an & key, and its catalogues know them only without."""
    dialog = QApplication.activeModalWidget()
    if isinstance(dialog, QFileDialog):
        for label in (QFileDialog.DialogLabel.LookIn, QFileDialog.DialogLabel.FileType):
            english = dialog.labelText(label).replace("&", "")
            if (words := QApplication.translate("QFileDialog", english)) != english:
                dialog.setLabelText(label, words)
