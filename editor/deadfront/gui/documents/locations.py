"""Where files are: our own, the recent ones, and the place to offer for a new one."""

import os
import re
from importlib import import_module
from pathlib import Path
from typing import Any

from PySide6.QtCore import QStandardPaths

from deadfront.gui import storage
from deadfront.gui.documents.file_document import FileDocument
from deadfront.i18n import tr

RECENT_FILES, RECENT_FOLDERS = "recent/files", "recent/folders"
_MAX_RECENT = 12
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
    storage.settings().setValue(key, [str(each) for each in paths[:_MAX_RECENT]])


def default_folder() -> Path:
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    folders = [*(path.parent for path in recent(RECENT_FILES)[:1]), documents]
    return next(filter(os.path.isdir, folders), Path.home())  # Path.is_dir raises where it may not look


def file_stem(title: str) -> str:
    return _NOT_IN_NAMES.sub(" ", title)[:80].strip(" .") or tr("Untitled")


def suggested_path_for(document: FileDocument[Any]) -> Path:
    """Where the document would be saved. Its exports are offered beside that."""
    folder = next((path.parent for path in document.related_paths if not is_shipped(path)), None)
    name = f"{file_stem(document.title)}.{document.suffixes[0]}"
    return (folder or default_folder()) / (document.file_state.suggested_path or document.path or name)
