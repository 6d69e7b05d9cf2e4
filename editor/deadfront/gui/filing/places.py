"""Choosing files, and remembering where the user has been."""

import os
import re
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from deadfront.gui import plain, storage
from deadfront.gui.filed import Filed

KINDS = {
    "z44": "Deadfront scenario",
    "m44": "Memoir '44 scenario",
    "c44": "Deadfront campaign",
    "pdf": "PDF sheet",
    "png": "PNG picture",
    "svg": "SVG drawing",
}
SCENARIOS, CAMPAIGNS = "Scenarios (*.z44 *.m44 *.json)", "Campaigns (*.c44)"
EITHER = "Scenarios and campaigns (*.z44 *.m44 *.c44 *.json)"
RECENT_FILES, RECENT_FOLDERS = "recent/files", "recent/folders"
_MOST_RECENT = 12
_NOT_IN_NAMES = re.compile(r'[\\/:*?"<>|\s\x00-\x1f]+')


def package_folder(name: str) -> Path:
    return Path(import_module(f"deadfront.{name}").__path__[0]).resolve()


def is_shipped(path: Path) -> bool:
    return path.is_relative_to(package_folder("scenarios"))


def recent(key: str) -> list[Path]:
    stored = storage.settings().value(key) or []
    return [Path(each) for each in (stored if isinstance(stored, list) else [stored])]


def remember(key: str, path: Path) -> None:
    _store(key, [path, *(each for each in recent(key) if each != path)])


def forget(key: str, path: Path) -> None:
    _store(key, [each for each in recent(key) if each != path])


def _store(key: str, paths: list[Path]) -> None:
    storage.settings().setValue(key, [str(each) for each in paths[:_MOST_RECENT]])


def usual_folder() -> Path:
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    folders = [*(path.parent for path in recent(RECENT_FILES)[:1]), documents]
    return next(filter(os.path.isdir, folders), Path.home())  # Path.is_dir raises where it may not look


def file_stem(title: str) -> str:
    return _NOT_IN_NAMES.sub(" ", title)[:80].strip(" .") or "Untitled"


def proposal_for(document: Filed[Any]) -> Path:
    """Where the document would be saved. Its exports are offered beside that."""
    folder = next((path.parent for path in document.companions if not is_shipped(path)), None)
    name = f"{file_stem(document.title)}.{document.suffixes[0]}"
    return (folder or usual_folder()) / (document.home.proposal or document.path or name)


def choose_files(parent: QWidget, title: str, kinds: str, start: Path | None = None) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(
        parent, title, str(start or usual_folder()), f"{kinds};;All files (*)"
    )
    return [Path(name) for name in names]


def choose_folder(parent: QWidget, title: str, start: Path | None = None) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(start or usual_folder()))
    return Path(name) if name else None


def choose_target(parent: QWidget, title: str, proposal: Path, suffixes: Sequence[str]) -> Path | None:
    """A file to write, with one of the suffixes. The user has agreed to replace any that is there."""
    filters = {f"{KINDS[suffix]} (*.{suffix})": suffix for suffix in suffixes}
    offered = proposal.with_suffix(f".{suffixes[0]}")
    name, chosen = QFileDialog.getSaveFileName(parent, title, str(offered), ";;".join(filters))
    if not name:
        return None
    if Path(name).suffix.lower()[1:] in suffixes:
        return Path(name)
    path = Path(f"{name}.{filters.get(chosen, suffixes[0])}")
    if os.path.lexists(path) and not plain.ask(
        parent, f"Replace {path.name}?", "It exists already.", "Replace"
    ):
        return None
    return path
